// Each string of a request, with legal values that a library may convert. A name must match only itself.
import type { Group } from "../../../engine/change.ts";
import { ANY_LOOKALIKES, type Lookalike, PLAIN_LOOKALIKES } from "../../../engine/lookalikes.ts";
import { COLLISIONS } from "../collisions.ts";
import { URI_FORMS, type UriForm, uriFor } from "../uri-forms.ts";
import { HTTPS_SHAPES, URI_SHAPES } from "../uri-grammar.ts";
import type { VerifyFamily, VerifyStages } from "./encoder.ts";
import { withKid } from "./keys.ts";
import { AUDIENCE, CAPABILITY, ISSUER, type NameSlot, PROFILE, SOURCE, SUBJECT } from "./name-slots.ts";
import { STATUS, validStatus } from "./status.ts";
import {
  claim,
  credential,
  defect,
  editStatus,
  header,
  keyOf,
  list,
  needingKey,
  onScenario,
  request,
  type VerifyStep,
  validCredential,
  variation,
  withStatus,
} from "./steps.ts";

const VALID = "SUITE-ACCEPT-VALID";
const EXACT = "SUITE-EXACT-NAMES";

const SLOTS = [
  { id: "iss", slot: ISSUER, exact: ["JWT-EXACT-STRINGS", "AACP-VERIFY-ISSUER"] },
  { id: "sub", slot: SUBJECT, exact: ["BCP-SUBJECT", "JWT-EXACT-STRINGS"] },
  { id: "aud", slot: AUDIENCE, exact: ["JWT-EXACT-STRINGS", "AACP-VERIFY-AUDIENCE"] },
  { id: "source", slot: SOURCE, exact: EXACT },
  { id: "profile", slot: PROFILE, exact: EXACT },
  { id: "capability", slot: CAPABILITY, exact: EXACT },
];

const offered = (slot: NameSlot, name: string) => onScenario((scenario) => slot.offer(scenario, name));
export const named = (slot: NameSlot, name: string) =>
  onScenario((scenario) => {
    slot.offer(scenario, name);
    slot.expect(scenario, name);
  });

const plainGroups = ({ name, description, one, other }: Lookalike): Group<VerifyStages>[] =>
  SLOTS.filter(({ slot }) => slot.label).map(({ id, slot, exact }) => ({
    twin: variation(`${id}-${name}`, VALID, `The name in ${slot.displayName} ${description}`, named(slot, one)),
    changes: [
      defect(
        `${id}-${name}-converted`,
        exact,
        `The expected name in ${slot.displayName} ${description}, and the presented one equals it only if converted`,
        offered(slot, other),
      ),
    ],
  }));

/** A second key has the similar `kid`. It comes first for the credential and last for the list, as either may win. */
const similarKid = ({ other }: Lookalike, where: "unshift" | "push") =>
  needingKey(
    "spare",
    onScenario((scenario) => scenario.issuer.keys[where]({ ...keyOf(scenario, "spare"), kid: other })),
  );

const freeStrings: Group<VerifyStages> = {
  twin: validCredential,
  changes: ANY_LOOKALIKES.flatMap((lookalike) => {
    const { name, description, one } = lookalike;
    const kid = `${description}, and another key has a similar one`;
    return [
      variation(`kid-${name}`, "JWS-KID", `The \`kid\` ${kid}`, withKid(one), similarKid(lookalike, "unshift")),
      variation(
        `list-kid-${name}`,
        "JWS-KID",
        `The \`kid\` of the credential and its status list ${kid}`,
        ...[withStatus, withKid(one), similarKid(lookalike, "push")],
      ),
      variation(
        `jti-${name}`,
        VALID,
        `\`jti\` ${description}, as do the name and value of an unknown claim and an unknown header parameter`,
        claim("jti", one),
        ...[claim, header].map((member) => member("remark", { [one]: one })),
      ),
    ];
  }),
};

/** A name with an emoji whose four bytes lie on both sides of a buffer's end. 3072 bytes are 4096 of base64. */
const acrossBuffers: Group<VerifyStages> = {
  twin: { ...validCredential, name: "unpadded" },
  changes: SLOTS.filter(({ id }) => id === "sub" || id === "aud").flatMap(({ id, slot }) =>
    [3072, 4000, 4096].map((offset) =>
      variation(
        `${id}-across-${offset}`,
        VALID,
        `A character of ${slot.displayName} spans byte ${offset} of the claims`,
        named(slot, `${slot.label} \u{1f50d}`),
        credential.rewriteJson("claims", (json) => {
          const padded = (length: number) => Buffer.from(`{"remark":"${"x".repeat(length)}",${json.slice(1)}`);
          return padded(offset - 2 - padded(0).indexOf("\u{1f50d}"));
        }),
      ),
    ),
  ),
};

export const lookalikes: VerifyFamily = {
  name: "lookalike",
  groups: [...PLAIN_LOOKALIKES.flatMap(plainGroups), freeStrings, acrossBuffers],
};

const uriGroup = ({ name, description, one, other }: UriForm): Group<VerifyStages> => ({
  twin: variation(
    name,
    VALID,
    `Each name is a URI that ${description}, exactly as in the policy`,
    ...SLOTS.map(({ id, slot }) => named(slot, one(uriFor(id)))),
  ),
  changes: SLOTS.map(({ id, slot, exact }) =>
    defect(
      `${name}-${id}`,
      exact,
      `The expected URI in ${slot.displayName} ${description}, and the presented one is rewritten`,
      offered(slot, other(uriFor(id))),
    ),
  ),
});

/** A deployed target fetches its lists with a real HTTP client, which may rewrite a URI or remember a failure. */
export const LISTS_IN_REQUEST: VerifyStep = {
  needs: { check: ({ world }) => (world ? "needs a target that takes its status lists from the request" : undefined) },
};

const listUris: Group<VerifyStages> = {
  twin: { ...validStatus, name: "list-valid" },
  changes: URI_FORMS.filter(({ isOnlyAName }) => !isOnlyAName).flatMap(({ name, description, one, other }) => {
    const moved = editStatus(({ status }) => ({ uri: one(status.uri) }));
    return [
      variation(`list-${name}`, [VALID, "TSL-TOKEN-SUBJECT"], `The list's URI ${description}`, LISTS_IN_REQUEST, moved),
      defect(
        `list-${name}-sub`,
        ["TSL-TOKEN-SUBJECT", STATUS],
        `The list's URI ${description}, and its \`sub\` is rewritten`,
        LISTS_IN_REQUEST,
        // The list is linked under the original URI, so that both forms can be made from it.
        list.claim("sub", ({ status }) => other(status.uri)),
        claim("status.status_list.uri", ({ status }) => one(status.uri)),
        request((sent, { status: { uri } }) =>
          Object.assign(sent, { statusLists: { [one(uri)]: sent.statusLists[uri] } }),
        ),
      ),
    ];
  }),
};

export const uriForms: VerifyFamily = { name: "uri-form", groups: [...URI_FORMS.map(uriGroup), listUris] };

export const uriGrammar: VerifyFamily = {
  name: "uri-grammar",
  groups: [
    {
      twin: validCredential,
      changes: URI_SHAPES.map(({ name, description, of }) =>
        variation(
          name,
          VALID,
          `Each name is a URI that ${description}`,
          ...SLOTS.map(({ id, slot }) => named(slot, of(id))),
        ),
      ),
    },
    {
      twin: { ...validStatus, name: "list-valid" },
      changes: HTTPS_SHAPES.map(({ name, description, of }) =>
        variation(
          `list-${name}`,
          [VALID, "TSL-TOKEN-SUBJECT"],
          `The list's URI ${description}`,
          LISTS_IN_REQUEST,
          editStatus(({ status }) => ({ uri: of(status.uri.replace(/.*\//, "")) })),
        ),
      ),
    },
  ],
};

const collidingNames = ({ name, description, one, other }: Lookalike): Group<VerifyStages> => ({
  twin: variation(
    name,
    VALID,
    "Each name is a URI for which a hash collision is known",
    ...SLOTS.map(({ id, slot }) => named(slot, `${one}/${id}`)),
  ),
  changes: SLOTS.map(({ id, slot, exact }) =>
    defect(
      `${name}-${id}`,
      exact,
      `The name in ${slot.displayName} is not the expected one, but ${description}`,
      offered(slot, `${other}/${id}`),
    ),
  ),
});

const collidingInList = (collision: Lookalike) => {
  const { name, description, one, other } = collision;
  return [
    variation(
      `${name}-kid`,
      "JWS-KID",
      `Another key has a \`kid\` that ${description}`,
      withKid(one),
      similarKid(collision, "unshift"),
    ),
    defect(
      `${name}-list-sub`,
      ["TSL-TOKEN-SUBJECT", STATUS],
      `The list's \`sub\` is not its URI, but ${description}`,
      LISTS_IN_REQUEST,
      editStatus(({ status }) => ({ uri: status.uri.replace(/.*(?=\/)/, one) })),
      list.claim("sub", ({ status }) => status.uri.replace(one, other)),
    ),
  ];
};

export const collisions: VerifyFamily = {
  name: "collision",
  groups: [
    ...COLLISIONS.map(collidingNames),
    { twin: { ...validStatus, name: "list-valid" }, changes: COLLISIONS.flatMap(collidingInList) },
  ],
};
