// Every member is hashed, whatever its name or value means to a programming language.
import {
  alreadyCanonical,
  canonicalizes,
  type DigestCase,
  type DigestFamily,
  JCS,
  mayRefuse,
  validManifest,
} from "./case.ts";

const AS_ARRAY = "An object is written as an array, as PHP does with one that it decoded to an array.";

const repeated = (name: string, description: string, manifest: string, ...canonical: string[]): DigestCase => ({
  ...mayRefuse(
    "RFC 8785, section 3.1, forbids a duplicate key, but does not say who must detect one or which value counts.",
    canonicalizes(name, JCS, description, manifest, canonical),
  ),
  onlyWarns: true,
});

export const members: DigestFamily = {
  name: "members",
  groups: [
    {
      twin: validManifest,
      cases: [
        alreadyCanonical("literals", JCS, "An array contains the three literals", '{"a":[true,false,null]}'),
        alreadyCanonical("null", JCS, "A member is null", '{"a":null,"b":"x"}', {
          '{"b":"x"}': "A null member is dropped.",
        }),
        alreadyCanonical("false-and-empty", JCS, "Members are false and an empty string", '{"a":false,"b":""}', {
          "{}": "A member whose value counts as false is dropped.",
        }),
        alreadyCanonical("empty-containers", JCS, "Members are an empty array and an empty object", '{"a":[],"b":{}}', {
          '{"a":[],"b":[]}': AS_ARRAY,
          '{"a":null,"b":{}}': "An empty array is written as null, as Go writes a nil slice.",
          "{}": "An empty member is dropped.",
        }),
        alreadyCanonical("empty-name", JCS, "A name is empty", '{"":"x"}'),
        alreadyCanonical("index-names", JCS, "An object's names are 0 and 1", '{"a":{"0":"x","1":"y"}}', {
          '{"a":["x","y"]}': AS_ARRAY,
        }),
        alreadyCanonical(
          "names-differ-in-case",
          ["JCS-MEMBER-ORDER", JCS],
          "Two names differ only in letter case",
          '{"A":"x","a":"y"}',
        ),
        alreadyCanonical("repeated-elements", JCS, "An array contains one value twice", '{"a":["x","x"]}', {
          '{"a":["x"]}': "An array is treated as a set.",
        }),
        alreadyCanonical("proto", JCS, "A member is named `__proto__`", '{"__proto__":{"a":"x"},"b":"y"}', {
          '{"b":"y"}': "`__proto__` is lost, as it is when members are assigned to a new JavaScript object.",
        }),
        alreadyCanonical("to-json", JCS, "A member is named `toJSON`", '{"a":"x","toJSON":"y"}'),
        alreadyCanonical(
          "constructor",
          JCS,
          "Members have names that objects inherit",
          '{"constructor":"x","valueOf":"y"}',
          {
            "{}": "A name that every JavaScript object inherits is dropped.",
          },
        ),
        alreadyCanonical("length", JCS, "An object has a member named `length`", '{"a":{"length":0}}', {
          '{"a":[]}': "An object with a `length` is treated as an array.",
        }),
        repeated("repeated", "An object has a duplicate key", '{"a":"x","a":"y"}', '{"a":"x"}', '{"a":"y"}'),
      ],
    },
  ],
};
