// Every member is hashed, whatever its name or value means to a programming language.
import { type DigestFamily, gives, JCS, kept, mayRefuse, plain, type Sample } from "./sample.ts";

const AS_ARRAY = "An object is written as an array, as PHP does with one that it decoded to an array.";

const repeated = (name: string, description: string, manifest: string, ...canonical: string[]): Sample => ({
  ...mayRefuse(
    "RFC 8785, section 3.1, bars a repeated name, but does not say who must notice one or which value counts.",
    gives(name, JCS, description, manifest, canonical),
  ),
  advisory: true,
});

export const members: DigestFamily = {
  name: "members",
  groups: [
    {
      twin: plain,
      samples: [
        kept("literals", JCS, "An array holds the three literals", '{"a":[true,false,null]}'),
        kept("null", JCS, "A member is null", '{"a":null,"b":"x"}', { '{"b":"x"}': "A null member is dropped." }),
        kept("false-and-empty", JCS, "Members are false and an empty string", '{"a":false,"b":""}', {
          "{}": "A member whose value counts as false is dropped.",
        }),
        kept("empty-containers", JCS, "Members are an empty array and an empty object", '{"a":[],"b":{}}', {
          '{"a":[],"b":[]}': AS_ARRAY,
          '{"a":null,"b":{}}': "An empty array is written as null, as Go writes a nil slice.",
          "{}": "An empty member is dropped.",
        }),
        kept("empty-name", JCS, "A name is empty", '{"":"x"}'),
        kept("index-names", JCS, "An object's names are 0 and 1", '{"a":{"0":"x","1":"y"}}', {
          '{"a":["x","y"]}': AS_ARRAY,
        }),
        kept(
          "names-differ-in-case",
          ["JCS-MEMBER-ORDER", JCS],
          "Two names differ only in letter case",
          '{"A":"x","a":"y"}',
        ),
        kept("repeated-elements", JCS, "An array holds one value twice", '{"a":["x","x"]}', {
          '{"a":["x"]}': "An array is treated as a set.",
        }),
        kept("proto", JCS, "A member is named `__proto__`", '{"__proto__":{"a":"x"},"b":"y"}', {
          '{"b":"y"}': "`__proto__` is lost, as it is when members are assigned to a new JavaScript object.",
        }),
        kept("to-json", JCS, "A member is named `toJSON`", '{"a":"x","toJSON":"y"}'),
        kept("constructor", JCS, "Members have names that objects inherit", '{"constructor":"x","valueOf":"y"}', {
          "{}": "A name that every JavaScript object inherits is dropped.",
        }),
        kept("length", JCS, "An object has a member named `length`", '{"a":{"length":0}}', {
          '{"a":[]}': "An object with a `length` is taken for an array.",
        }),
        repeated("repeated", "A name stands twice", '{"a":"x","a":"y"}', '{"a":"x"}', '{"a":"y"}'),
      ],
    },
  ],
};
