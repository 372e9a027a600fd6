import { createPrivateKey, createPublicKey, sign } from "node:crypto";
import { type Claims, checkEvidence, hash, type Input, NotQualified, need, needTerms, open, same } from "./checks.ts";

function checkStatus(statement: Claims, input: Input): void {
  const { now, lastSeen, maxStatusAge } = input.context;
  const chain = input.bundle.status.map((jws) => open(jws, "status", input));
  for (const [at, entry] of chain.entries()) {
    const before = chain[at - 1];
    const linked = entry.sequence === at && (entry.previous ?? null) === (before ? hash(before) : null);
    need(
      linked && entry.statement === hash(statement) && entry.issuedAt >= (before?.issuedAt ?? 0),
      "a complete chain",
    );
  }
  const head = chain.at(-1);
  need(head?.state === "QUALIFIED", "a status that qualifies", NotQualified);
  need(!chain.some(({ state }) => state === "REVOKED" || state === "SUPERSEDED"), "no revocation", NotQualified);
  need(!lastSeen || hash(chain[lastSeen.sequence]) === lastSeen.digest, "the last status seen", NotQualified);
  need(head.issuedAt <= now && now < head.nextUpdate && now - head.issuedAt <= maxStatusAge, "a fresh status");
}

function checkRuntime(input: Input): void {
  const { now, request, assignment, vocabulary, measurementMethods, maxMeasurementAge } = input.context;
  const measured = open(input.bundle.measurement, "measurement", input);
  const age = now - measured.measuredAt;
  need(measurementMethods.includes(measured.method) && age >= 0 && age <= maxMeasurementAge, "a fresh measurement");
  needTerms(measured, input);
  const running = (elements: Claims[]) =>
    elements
      .filter(({ kind }) => kind !== "environment")
      .map(hash)
      .sort();
  need(same(running(measured.elements), running(input.bundle.manifest.elements)), "an exact match", NotQualified);
  need(vocabulary.includes(request.action), "a known action");
  const inScope = assignment.scope.some(
    ({ action, resource }) => action === request.action && resource === request.resource,
  );
  need(inScope && measured.request === hash(request), "this request, in scope", NotQualified);
}

// A test key: the last 32 bytes are the secret.
const pkcs8 = Buffer.from(`302e020100300506032b657004220420${"07".repeat(32)}`, "hex");
const key = createPrivateKey({ key: pkcs8, format: "der", type: "pkcs8" });
const ISSUER = "https://issuer.example.org";
const LIFETIME = 30 * 86_400;

export const describe = {
  ...{ protocol: 1, name: "plain-jws-example", version: "1.0.0" },
  ...{ operations: ["aqs.verify", "aqs.issue"], bindings: ["plain-jws"] },
  issuer: { iss: ISSUER, keys: [{ ...createPublicKey(key).export({ format: "jwk" }), kid: "test", alg: "EdDSA" }] },
};

export const aqs = {
  verify(input: Input) {
    try {
      const { now, policy } = input.context;
      const statement = open(input.bundle.statement, "statement", input);
      need(same(statement.subjects, checkEvidence(input, statement.createdAt)), "exactly the three subjects");
      needTerms({ ...statement, manifest: statement.subjects[0].digest }, input);
      need(
        statement.policy === hash(policy) && statement.result === "QUALIFIED",
        "a statement that qualifies",
        NotQualified,
      );
      need(statement.createdAt <= now && now < statement.expiresAt, "a current statement");
      checkStatus(statement, input);
      checkRuntime(input);
      return { result: "QUALIFIED" };
    } catch (error) {
      return {
        result: error instanceof NotQualified ? "NOT_QUALIFIED" : "INDETERMINATE",
        reason: `needs ${(error as Error).message}`,
      };
    }
  },

  issue(input: Input) {
    try {
      const { now, tenant, policy, assignment } = input.context;
      const terms = {
        tenant,
        policy: hash(policy),
        assignment: hash(assignment),
        createdAt: now,
        expiresAt: now + LIFETIME,
      };
      const claims = {
        type: "statement",
        issuer: ISSUER,
        result: "QUALIFIED",
        subjects: checkEvidence(input, now),
        ...terms,
      };
      const [header, payload] = [{ alg: "EdDSA" }, claims].map((part) =>
        Buffer.from(JSON.stringify(part)).toString("base64url"),
      );
      const signature = sign(null, Buffer.from(`${header}.${payload}`), key).toString("base64url");
      return { statement: { payload, signatures: [{ protected: header, signature }] } };
    } catch (error) {
      return { refused: `needs ${(error as Error).message}` };
    }
  },
};
