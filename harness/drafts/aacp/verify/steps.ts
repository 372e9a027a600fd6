// The steps and helpers that the cases of aacp.verify are built from.

import fc, { type Arbitrary } from "fast-check";
import { type Change, changesOf, type Mutation, type Step } from "../../../engine/change.ts";
import type { KeyRole, SigningKey } from "../../../jose/keys.ts";
import { type Signer, signerFor } from "../../../jose/sign.ts";
import { base64url, type Part, type Segments, segmentsOf, type Token } from "../../../jose/token.ts";
import type { VerifyRequest } from "../messages.ts";
import type { VerifyFamily, VerifyStages } from "./encoder.ts";
import { type Credential, hasKey, keyIn, type Scenario, type Status } from "./scenario.ts";

export type VerifyStep = Step<VerifyStages>;
export type VerifyChange = Change<VerifyStages>;

export const { defect, variation, either, mutation } = changesOf<VerifyStages>();

export const REJECTS = "AACP-FAILURE-REJECTS";

/** Keeps a family of many similar cases out of the exported vectors. */
export const unexported = (family: VerifyFamily): VerifyFamily => ({
  ...family,
  groups: family.groups.map(({ twin, changes }) => ({
    twin: { ...twin, steps: [...twin.steps, { unexported: true }] },
    changes,
  })),
});

export const validCredential = variation("valid", "SUITE-ACCEPT-VALID", "A valid credential");

type Json = string | number | boolean | null | undefined | readonly unknown[] | { [name: string]: unknown };
/** A value, or a function of the scenario and the current value. `undefined` removes the member. */
export type Value = Json | ((scenario: Scenario, current: unknown) => unknown);

// Each of these edits one part of the scenario or of the request.
export const onScenario = (scenario: (scenario: Scenario) => unknown): VerifyStep => ({ scenario });
export const request = (sealed: (request: VerifyRequest, scenario: Scenario) => unknown): VerifyStep => ({ sealed });
export const issued = (edit: (scenario: Scenario) => Partial<Credential>) =>
  onScenario((scenario) => Object.assign(scenario.credential, edit(scenario)));
export const editStatus = (edit: (scenario: Scenario) => Partial<Status>) =>
  onScenario((scenario) => Object.assign(scenario.status, edit(scenario)));
export const required = (edit: Partial<Scenario["require"]>) =>
  onScenario(({ require }) => Object.assign(require, edit));
export const trusted = (edit: (scenario: Scenario) => Partial<Scenario["trust"]>) =>
  onScenario((scenario) => Object.assign(scenario.trust, edit(scenario)));
export const evidence = (edit: (scenario: Scenario) => Partial<Scenario["runtime"]>) =>
  onScenario((scenario) => Object.assign(scenario.runtime, edit(scenario)));
export const permit = (alg: (scenario: Scenario) => string) =>
  trusted((scenario) => ({ algorithms: [...new Set([...scenario.trust.algorithms, alg(scenario)])] }));

/** Sets members of the status list, such as the credential's index and its status. */
export const entry = (status: Partial<Status>) => editStatus(() => status);
export const withStatus: VerifyStep = { ...entry({ referenced: true }), needs: { feature: "status-list" } };

/** The key in a role, by default under the algorithm that the case is signed with. */
export const keyOf = (scenario: Scenario, role: KeyRole, algorithm = scenario.credential.key.alg) =>
  keyIn(scenario.world, algorithm, role);

const SETUP_FLAGS: Partial<Record<KeyRole, string>> = { spare: "--second-key", partner: "--second-issuer" };

/** The same step, for a case that needs the issuer's second key or the second issuer. */
export const needingKey = (role: KeyRole, step: VerifyStep): VerifyStep => ({
  ...step,
  needs: {
    ...step.needs,
    check: ({ world }) =>
      SETUP_FLAGS[role] && !hasKey(world, role) ? `needs a world from setup ${SETUP_FLAGS[role]}` : undefined,
  },
});

export const issuedWithKey = (role: KeyRole) =>
  needingKey(
    role,
    issued((scenario) => ({ key: keyOf(scenario, role) })),
  );
export const listSignedWith = (role: KeyRole) =>
  needingKey(
    role,
    editStatus((scenario) => ({ key: keyOf(scenario, role) })),
  );

const normalized = (name: string) => (URL.canParse(name) ? new URL(name).href : name).replace(/\/*(#.*)?$/s, "");

/** An operator's URI may have no path. Many edits then change its host, and only produce an equivalent URI. */
export const needsDistinctName = (
  nameIn: (scenario: Scenario) => string,
  edit: (name: string) => string,
): VerifyStep => ({
  needs: {
    check(scenario) {
      const name = nameIn(scenario);
      const hasPath = /^[^/]+\/\/[^/]+\/.*[^/]$/.test(name);
      const isEquivalent = scenario.world && !hasPath && normalized(edit(name)) === normalized(name);
      return isEquivalent ? "only produces an equivalent spelling of this world's name" : undefined;
    },
  },
});

/** Adds a key to the issuer, and signs with it. */
export const withIssuerKey = (key: (scenario: Scenario) => SigningKey) =>
  onScenario((scenario) => {
    scenario.credential.key = key(scenario);
    scenario.issuer.keys.push(scenario.credential.key);
  });

function setMember(root: Record<string, unknown>, path: string, value: Value, scenario: Scenario): void {
  const names = path.split(".");
  const last = names.pop() ?? path;
  const parent = names.reduce((object, name) => object[name] as Record<string, unknown>, root);
  parent[last] = typeof value === "function" ? value(scenario, parent[last]) : value;
}

/** Steps that work the same way on the credential and on the status list. */
function tokenSteps(
  edit: (change: (token: Token, scenario: Scenario) => void) => VerifyStep,
  rewrite: (change: (compact: string, scenario: Scenario) => string) => VerifyStep,
) {
  const member = (part: Part) => (path: string, value: Value) =>
    edit((token, scenario) => setMember(token[part], path, value, scenario));
  const rewriteJson = (part: Part, rewrite: (json: string, scenario: Scenario) => string | Buffer) =>
    edit((token, scenario) => {
      token.serialize[part] = (json) => rewrite(json, scenario);
    });
  const signer = (make: (scenario: Scenario, original: Signer) => Signer) =>
    edit((token, scenario) => {
      token.sign = make(scenario, token.sign);
    });
  return {
    edit,
    rewriteJson,
    signer,
    /** `path` may reach inside a claim: "aacp_profile.id". */
    claim: member("claims"),
    header: member("header"),
    /** Adds a member as raw text, after all others or before them, so that it can be a duplicate or invalid JSON. */
    append: (part: Part, text: (scenario: Scenario) => string) =>
      rewriteJson(part, (json, scenario) => `${json.slice(0, -1)},${text(scenario)}}`),
    prepend: (part: Part, text: (scenario: Scenario) => string) =>
      rewriteJson(part, (json, scenario) => `{${text(scenario)},${json.slice(1)}`),
    signedBy: (role: KeyRole) =>
      needingKey(
        role,
        signer((scenario) => signerFor(keyOf(scenario, role))),
      ),
    signature: (alter: (original: Buffer, scenario: Scenario) => Buffer) =>
      signer((scenario, original) => (input) => alter(original(input), scenario)),
    unsigned: signer(() => () => Buffer.alloc(0)),
    // The remaining steps apply after signing.
    text: rewrite,
    segments: (join: (segments: Segments, scenario: Scenario) => string) =>
      rewrite((compact, scenario) => join(segmentsOf(compact), scenario)),
    tampered: (part: Part, members: (scenario: Scenario) => object) =>
      rewrite((compact, scenario) => {
        const segments = segmentsOf(compact);
        const signed = JSON.parse(Buffer.from(segments[part], "base64url").toString());
        segments[part] = base64url(JSON.stringify({ ...signed, ...members(scenario) }));
        return `${segments.header}.${segments.claims}.${segments.signature}`;
      }),
  };
}

export const credential = tokenSteps(
  (change) => ({ linked: (linked, scenario) => change(linked.credential, scenario) }),
  (change) => request((sent, scenario) => Object.assign(sent, { credential: change(sent.credential, scenario) })),
);

export const list = tokenSteps(
  (change) => ({ linked: (linked, scenario) => linked.list && change(linked.list, scenario) }),
  (change) =>
    request(({ statusLists }, scenario) => {
      for (const [uri, token] of Object.entries(statusLists)) statusLists[uri] = change(token, scenario);
    }),
);

export const { claim, header } = credential;

/** A copy with one bit changed. A negative position counts from the end. */
export function flipBit(bytes: Uint8Array, position: number): Buffer {
  const flipped = Buffer.from(bytes);
  const at = (position + bytes.length) % bytes.length;
  flipped.writeUInt8(flipped.readUInt8(at) ^ 1, at);
  return flipped;
}

// The rest is for generated cases.

export type VerifyMutation = Mutation<VerifyStages>;

export const STATUS_LIST: VerifyStep = { needs: { feature: "status-list" } };
export const MAX_AGE: VerifyStep = { needs: { feature: "max-age" } };

export const onStatusList = fc.constant(mutation("the credential has a status list", withStatus));

/** Draws one of the named changes of a fixed family, without the steps of its twin. */
export function fromFixedCases(family: VerifyFamily, ...names: string[]): Arbitrary<VerifyMutation> {
  const changes = family.groups.flatMap((group) => group.changes);
  const chosen = names.map((name) => {
    const change = changes.find((each) => each.name === name);
    if (!change) throw new Error(`The family ${family.name} has no change named ${name}`);
    const description = change.description.replace(/^[A-Z](?![A-Z])/, (capital) => capital.toLowerCase());
    return mutation(description, ...change.steps);
  });
  return fc.constantFrom(...chosen);
}
