// A small AQS wire format that you can copy. Each artifact is a JWS in the general JSON serialization, signed with EdDSA.
import type { Artifact, Binding, Bound, Context, LinkedRequest, PublicJwk, Tools } from "../../harness/api/binding.ts";

export interface Jws {
  payload: string;
  signatures: { protected: string; signature: string }[];
}

const base64url = (content: string | Buffer) => Buffer.from(content).toString("base64url");

function writer(tools: Tools) {
  const hash = (value: unknown) => tools.sha256(tools.canonical(value));
  // Cached, because a long chain would otherwise be hashed again for each of its links.
  const digests = new Map<Artifact, string>();
  const digest = (artifact?: Artifact): string | null => {
    if (artifact && !digests.has(artifact)) digests.set(artifact, hash(claims(artifact)));
    return (artifact && digests.get(artifact)) ?? null;
  };

  /** The artifact's members, with a digest in place of each object that it refers to. */
  function claims(artifact: Artifact): object {
    const { signatures, mislabelled, extension, ...own } = artifact;
    const written: Record<string, unknown> = { ...own, type: mislabelled ?? own.type, extension };
    for (const name of ["manifest", "assignment", "policy", "request"])
      if (name in own) written[name] = hash(written[name]);
    if ("previous" in own) written.previous = digest(own.previous);
    if (own.type === "campaign") written.results = own.results.map(digest);
    if (own.type === "status") written.statement = digest(own.statement);
    if (own.type !== "statement") return written;
    const { manifest, head, graph, ...rest } = written;
    const named = { manifest, head: digest(own.head), graph: hash(own.graph.map(digest)), other: hash("other") };
    return { ...rest, subjects: own.subjects.map((role) => ({ role, digest: named[role] })) };
  }

  function signed(artifact: Artifact): Jws {
    const payload = base64url(tools.canonical(claims(artifact)));
    const signatures = artifact.signatures.map((signature) => {
      const header = base64url(JSON.stringify({ alg: "EdDSA", kid: signature.keyId }));
      return { protected: header, signature: base64url(tools.sign(signature, Buffer.from(`${header}.${payload}`))) };
    });
    return { payload, signatures };
  }

  const trust = ({ lastSeen, evaluators, issuers, statusAuthorities, measurers, resolvers, ...rest }: Context) => {
    const parties = Object.entries({ evaluators, issuers, statusAuthorities, measurers }).map(([role, pinned]) => [
      role,
      pinned.map(({ keys, ...party }) => ({ ...party, keys: keys.map(({ key }) => tools.publicJwk(key)) })),
    ]);
    return {
      ...rest,
      ...Object.fromEntries(parties),
      lastSeen: lastSeen && { sequence: lastSeen.sequence, digest: digest(lastSeen) },
    };
  };
  return { hash, digest, signed, trust };
}

function encode({ bundle, context }: LinkedRequest, tools: Tools) {
  const { signed, trust } = writer(tools);
  const { manifest, results, campaigns, statement, status, measurement, smuggled } = bundle;
  return {
    bundle: {
      ...{ manifest, results: results.map(signed), campaigns: campaigns.map(signed), status: status.map(signed) },
      ...{ statement: statement && signed(statement), measurement: measurement && signed(measurement) },
      context: smuggled && trust(smuggled),
    },
    context: trust(context),
  };
}

function bound({ bundle: { manifest, campaigns }, context }: LinkedRequest, tools: Tools): Bound {
  const { hash, digest } = writer(tools);
  const { tenant, policy, assignment } = context;
  const [head, graph] = [digest(campaigns.at(-1)) ?? "", hash(campaigns.map(digest))];
  return { manifest: hash(manifest), head, graph, policy: hash(policy), assignment: hash(assignment), tenant };
}

function decode(statement: unknown, keys: readonly PublicJwk[], tools: Tools) {
  const { payload, signatures } = statement as Jws;
  const claims = JSON.parse(Buffer.from(payload, "base64url").toString());
  const signed = signatures.some(({ protected: header, signature }) =>
    keys.some((key) => tools.verify(key, Buffer.from(`${header}.${payload}`), Buffer.from(signature, "base64url"))),
  );
  return {
    subjects: [],
    ...claims,
    signed,
    flaws: claims.type === "statement" ? [] : ["Its type is not `statement`."],
  };
}

export default {
  format: 1,
  name: "plain-jws",
  facts: [
    "policy-replay",
    "statement-expiry",
    "closed-result",
    "manifest-environment",
    "request-scope",
    "last-seen-digest",
    "wide-numbers",
  ],
  encode,
  issuing: {
    encode: ({ bundle, context }, tools) =>
      encode({ bundle: { ...bundle, statement: undefined, status: [], measurement: undefined }, context }, tools),
    bound,
    decode,
  },
} satisfies Binding;
