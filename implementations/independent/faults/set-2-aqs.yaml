- name: lock-dropped-while-others-wait
  operation: lifecycle.admit
  breaks: AQS-STATUS-EQUIVOCATION
  how: Each holder of a statement's lock removes it from the lock table on release, even if others are queued on it, so a newcomer runs alongside a waiter.
  shownBy: While one qualify call holds the lock and a second waits with one branch of a chain, a third arrives with the other branch just as the first ends; at most one branch may qualify, but both do.
  source: https://github.com/AliyunContainerService/pouch/issues/3055
  edits:
    - file: aqs/store.ts
      find: if (this.locks.get(name) === released) this.locks.delete(name);
      replace: this.locks.delete(name);
- name: overlapping-qualify-calls-share-a-verdict
  operation: lifecycle.admit
  breaks: SUITE-GATE-VERIFIES
  how: Overlapping qualify calls are merged under a key made of the tenant, the statement and its status, which leaves out the measurement and the context.
  shownBy: A valid bundle and the same bundle with a drifted measurement are sent to qualify together; the second must be refused, but it gets the first one's QUALIFIED.
  source: https://github.com/weaviate/weaviate/pull/12270
  edits:
    - file: aqs/gate.ts
      find: |2
          private readonly store: Store;
      replace: |2
          private readonly store: Store;
          private readonly inFlight = new Map<string, Promise<Verdict>>();
    - file: aqs/gate.ts
      find: "    return this.withVerdict(presentation, async (verdict) => verdict);"
      replace: |2-
            const { statement, status } = (presentation.bundle ?? {}) as Record<string, unknown>;
            const name = JSON.stringify([presentation.tenant, statement, status]);
            let flight = this.inFlight.get(name);
            if (!flight) {
              flight = this.withVerdict(presentation, async (verdict) => verdict).finally(() => this.inFlight.delete(name));
              this.inFlight.set(name, flight);
            }
            return flight;
- name: store-key-cleaned-as-a-path
  operation: lifecycle.admit
  breaks: SUITE-GATE-EXACT-NAMES
  how: Store keys are built with a path join of their quoted parts, which collapses repeated slashes and dot segments inside an id.
  shownBy: After the id jobs/7 is admitted, the new id jobs//7 must be admitted too, but it is refused as a repeat.
  source: https://github.com/cilium/cilium/pull/46412
  edits:
    - file: aqs/store.ts
      find: import { setImmediate }
      replace: |-
        import { posix } from "node:path";
        import { setImmediate }
    - file: aqs/store.ts
      find: "const encodeKey = (key: Key) => JSON.stringify(key);"
      replace: "const encodeKey = (key: Key) => posix.join(...key.map((part) => JSON.stringify(part)));"
- name: key-collation-merges-astral-characters
  operation: lifecycle.admit
  breaks: SUITE-GATE-EXACT-NAMES
  how: The store's key collation gives every character outside the Basic Multilingual Plane the same weight.
  shownBy: Two authorized ids differ only in one emoji; both must be admitted, but the second is refused as a repeat.
  source: https://github.com/HubSpot/Blazar-Archive/pull/351
  edits:
    - file: aqs/store.ts
      find: "const encodeKey = (key: Key) => JSON.stringify(key);"
      replace: 'const encodeKey = (key: Key) => JSON.stringify(key).replace(/[\u{10000}-\u{10ffff}]/gu, "\ufffd");'
- name: recall-reads-by-key-prefix
  operation: lifecycle.admit
  breaks: SUITE-RECALL
  how: Recall takes the first row of a prefix scan, and the prefix has no terminator after the id.
  shownBy: With only order-12 admitted, recall of order-1 must say none, but it says admitted.
  source: https://github.com/sensu/sensu-go/issues/3686
  edits:
    - file: aqs/store.ts
      find: "  /** Adds a row unless the key is taken, and says whether it did. */"
      replace: |2-
          /** The first row, in key order, that is stored under this key. */
          async first(key: Key): Promise<Row | undefined> {
            await setImmediate();
            const prefix = encodeKey(key).slice(0, -2);
            const [found] = [...this.rows.keys()].filter((name) => name.startsWith(prefix)).sort();
            return found === undefined ? undefined : structuredClone(this.rows.get(found));
          }

          /** Adds a row unless the key is taken, and says whether it did. */
    - file: aqs/gate.ts
      find: this.store.admissions.get([tenant, id])
      replace: this.store.admissions.first([tenant, id])
- name: remembered-status-lapses-at-next-update
  operation: lifecycle.admit
  breaks: AQS-STATUS-ROLLBACK
  how: The gate stops using a remembered chain for rollback checks once its last entry's nextUpdate has passed.
  shownBy: The gate sees a revocation whose nextUpdate is 60 s away, and 120 s later gets the chain cut back to its still fresh first entry; it must refuse, but it admits.
  source: https://github.com/theupdateframework/python-tuf/issues/1498
  edits:
    - file: aqs/store.ts
      find: |2
          forked: boolean;
      replace: |2
          forked: boolean;
          until?: number;
    - file: aqs/gate.ts
      find: this.remember(key, chain);
      replace: this.remember(key, chain, context.now);
    - file: aqs/gate.ts
      find: "remember(key: Key, chain: Chain)"
      replace: "remember(key: Key, chain: Chain, now: number)"
    - file: aqs/gate.ts
      find: "    const known = (await this.store.histories.get(key)) ?? { digests: [], forked: false };"
      replace: |2-
            const stored = await this.store.histories.get(key);
            const current = stored && (stored.forked || now < (stored.until ?? 0));
            const known = current ? stored : { digests: [], forked: false };
    - file: aqs/gate.ts
      find: "    if (history !== known) await this.store.histories.put(key, history);"
      replace: |2-
            const until = chain.entries.at(-1)?.predicate.nextUpdate;
            if (history !== known) await this.store.histories.put(key, { ...history, until });
- name: used-id-kept-for-one-day
  operation: lifecycle.admit
  breaks: SUITE-GATE-ID-ONCE
  how: An admission record blocks its id only for a fixed retention period of one day.
  shownBy: An id is admitted and invoked, and is presented again 25 hours later with fresh evidence; it must be refused, but it is admitted and the provider is called again.
  source: https://github.com/getsentry/sentry/pull/106342
  edits:
    - file: aqs/store.ts
      find: |2
          resource: string;
      replace: |2
          resource: string;
          keepUntil?: number;
    - file: aqs/gate.ts
      find: "const refuse = "
      replace: |-
        const RETENTION = 24 * 60 * 60;

        const refuse = 
    - file: aqs/gate.ts
      find: |2
              const inserted = await this.store.admissions.insert([tenant, action.id], admission);
      replace: |2
              admission.keepUntil = context.now + RETENTION;
              const key = [tenant, action.id];
              const lapsed = (row: Admission) => (row.keepUntil ?? Infinity) <= context.now;
              const inserted =
                (await this.store.admissions.insert(key, admission)) ||
                (await this.store.admissions.updateIf(key, lapsed, admission)) !== undefined;
- name: recall-caches-the-in-progress-state
  operation: lifecycle.admit
  breaks: SUITE-RECALL
  how: Recall caches succeeded and uncertain as final states, although uncertain also marks an invocation that is still running.
  shownBy: A recall overlaps an invocation that succeeds; a recall sent after both have returned must say succeeded, but it says uncertain.
  source: https://github.com/aws-powertools/powertools-lambda-python/pull/295
  edits:
    - file: aqs/gate.ts
      find: |2
          private readonly store: Store;
      replace: |2
          private readonly store: Store;
          private readonly finished = new Map<string, Admission["state"]>();
    - file: aqs/gate.ts
      find: |2
            const admission = await this.store.admissions.get([tenant, id]);
      replace: |2
            const name = JSON.stringify([tenant, id]);
            const cached = this.finished.get(name);
            if (cached) return cached;
            const admission = await this.store.admissions.get([tenant, id]);
            if (admission && admission.state !== "admitted") this.finished.set(name, admission.state);
- name: earlier-status-entries-not-verified-again
  operation: lifecycle.admit
  breaks: SUITE-GATE-VERIFIES
  how: The gate skips the signature check of any status entry before the last if it has verified that entry once, whatever keys are pinned now.
  shownBy: After a chain qualifies, the authority's key is replaced and the chain returns with one more entry under the new key; its first entry now has no pinned signature, so it must be refused, but it is admitted.
  edits:
    - file: aqs/status.ts
      find: const FINAL_STATES =
      replace: |-
        /** Under this key, a gate passes the digests of the entries that it has verified. */
        export const VERIFIED = Symbol("verified entries");

        const FINAL_STATES =
    - file: aqs/status.ts
      find: |-
        { statusAuthorities, suites }: Context): boolean {
          return entries.every((entry) => isAccepted(entry, entry.predicate.authority, statusAuthorities, suites));
      replace: |-
        context: Context & { [VERIFIED]?: Set<string> }): boolean {
          return entries.every((entry, index) => {
            if (index < entries.length - 1 && context[VERIFIED]?.has(entry.digest)) return true;
            const accepted = isAccepted(entry, entry.predicate.authority, context.statusAuthorities, context.suites);
            if (accepted) context[VERIFIED]?.add(entry.digest);
            return accepted;
          });
    - file: aqs/gate.ts
      find: authenticChain, type Chain }
      replace: authenticChain, type Chain, VERIFIED }
    - file: aqs/gate.ts
      find: |2
          private readonly store: Store;
      replace: |2
          private readonly store: Store;
          private readonly verified = new Set<string>();
    - file: aqs/gate.ts
      find: "    const chain = authenticChain(bundle, context);"
      replace: |2-
            const extended = { ...context, [VERIFIED]: this.verified };
            const chain = authenticChain(bundle, extended);
    - file: aqs/gate.ts
      find: act(judge(bundle, context, history))
      replace: act(judge(bundle, extended, history))
- name: verdict-cache-omits-freshness-limits
  operation: lifecycle.admit
  breaks: SUITE-GATE-TIME-LIMITS
  how: The gate caches QUALIFIED verdicts under a key that covers the bundle, the history and the context except for its two age limits.
  shownBy: A bundle qualifies, and is then sent to admit at the same time with a maxStatusAge below its status's age; it must be refused, but it is admitted.
  source: https://github.com/kyverno/kyverno/issues/17173
  edits:
    - file: aqs/gate.ts
      find: |2
          private readonly store: Store;
      replace: |2
          private readonly store: Store;
          private readonly verdicts = new Map<string, Verdict>();
    - file: aqs/gate.ts
      find: "      return act(judge(bundle, context, history));"
      replace: |2-
              const { now, request, assignment, policy, vocabulary, suites, measurementMethods } = context;
              const parties = [context.evaluators, context.issuers, context.statusAuthorities, context.resolvers, context.measurers];
              const rules = [assignment, policy, vocabulary, suites, measurementMethods];
              const name = JSON.stringify([tenant, now, request, rules, parties, history, bundle]);
              const verdict = this.verdicts.get(name) ?? judge(bundle, context, history);
              if (verdict.result === "QUALIFIED") this.verdicts.set(name, verdict);
              return act(verdict);
- name: same-second-status-not-stored
  operation: lifecycle.admit
  breaks: AQS-STATUS-ROLLBACK
  how: A longer chain replaces the remembered one only if its last entry was issued in a strictly later second.
  shownBy: The gate accepts a chain, sees a revocation issued in the same second as its last entry, and gets the first chain again; it must refuse, but it admits.
  source: https://github.com/keycloak/keycloak/pull/51885
  edits:
    - file: aqs/store.ts
      find: |2
          forked: boolean;
      replace: |2
          forked: boolean;
          issuedAt?: number;
    - file: aqs/gate.ts
      find: "    if (history !== known) await this.store.histories.put(key, history);"
      replace: |2-
            const issuedAt = chain.entries.at(-1)?.predicate.issuedAt ?? 0;
            const newer = issuedAt > (known.issuedAt ?? -1);
            if (history !== known && (newer || history.forked)) await this.store.histories.put(key, { ...history, issuedAt });
- name: history-scoped-to-the-pinned-authorities
  operation: lifecycle.admit
  breaks: AQS-STATUS-ROLLBACK
  how: The key of a statement's history includes a digest of the pinned status authorities, so any change to them starts an empty history.
  shownBy: The gate sees a revocation, a second key is then pinned for the authority, and the chain comes back without the revocation; it must be refused, but it is admitted.
  edits:
    - file: aqs/gate.ts
      find: import { type Action, actionShape,
      replace: |-
        import { digestOf } from "./canonical.ts";
        import { type Action, actionShape,
    - file: aqs/gate.ts
      find: const key = [tenant, chain.statement];
      replace: const key = [tenant, digestOf(context.statusAuthorities), chain.statement];
- name: stored-entries-ordered-as-text
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: Remembered entries are stored under their sequence number as unpadded text and read back in key order, which puts 10 before 2.
  shownBy: A valid chain of eleven entries qualifies and is then sent to admit; it must be admitted, but the gate sees a fork and refuses.
  edits:
    - file: aqs/gate.ts
      find: "    const known = (await this.store.histories.get(key)) ?? { digests: [], forked: false };"
      replace: |2-
            const stored = (await this.store.histories.get(key)) ?? { digests: [], forked: false };
            const known = { ...stored, digests: stored.digests.sort().map((row) => row.slice(row.indexOf("/") + 1)) };
    - file: aqs/gate.ts
      find: "    if (history !== known) await this.store.histories.put(key, history);"
      replace: |2-
            const rows = history.digests.map((digest, sequence) => `${sequence}/${digest}`);
            if (history !== known) await this.store.histories.put(key, { ...history, digests: rows });
- name: snapshot-fields-not-escaped
  operation: lifecycle.admit
  breaks: AQS-DURABLE-ADMISSION
  how: Admissions are saved as comma-separated lines without escaping the tenant or id, and lines that do not parse are skipped at a restart.
  shownBy: An id that contains a comma is admitted and the gate restarts; the same id must then be refused, but it is admitted again.
  edits:
    - file: aqs/store.ts
      find: "  /** Adds a row unless the key is taken, and says whether it did. */"
      replace: |2-
          save(): string {
            return [...this.rows].map(([name, row]) => [...JSON.parse(name), JSON.stringify(row)].join(",")).join("\n");
          }

          load(saved: string): void {
            this.rows.clear();
            for (const line of saved.split("\n")) {
              const [tenant, id, ...rest] = line.split(",");
              try {
                this.rows.set(encodeKey([tenant, id]), JSON.parse(rest.join(",")));
              } catch {
                // A line that was only partly written is skipped.
              }
            }
          }

          /** Adds a row unless the key is taken, and says whether it did. */
    - file: aqs/adapter.ts
      find: "    running.gate = new Gate(running.store);"
      replace: |2-
            running.store.admissions.load(running.store.admissions.save());
            running.gate = new Gate(running.store);
- name: refusal-releases-an-earlier-reservation
  operation: lifecycle.admit
  breaks: AQS-ONE-TIME
  how: The gate reserves the id before it checks authorization, and an unauthorized call deletes the record even if an earlier call made it.
  shownBy: An id is admitted and invoked, repeated without an authorization, and repeated with one; the last call must be refused, but it is admitted and the provider is called again.
  source: https://github.com/pathosDev/actor-ts/issues/1082
  edits:
    - file: aqs/store.ts
      find: "  /** Adds a row unless the key is taken, and says whether it did. */"
      replace: |2-
          async remove(key: Key): Promise<void> {
            await setImmediate();
            this.rows.delete(encodeKey(key));
          }

          /** Adds a row unless the key is taken, and says whether it did. */
    - file: aqs/gate.ts
      find: |2
              if (!isAuthorized(request)) return refuse("the action is not authorized");
      replace: ""
    - file: aqs/gate.ts
      find: |2
              const inserted = await this.store.admissions.insert([tenant, action.id], admission);
      replace: |2
              const inserted = await this.store.admissions.insert([tenant, action.id], admission);
              if (!isAuthorized(request)) {
                await this.store.admissions.remove([tenant, action.id]);
                return refuse("the action is not authorized");
              }
- name: authorizations-indexed-by-id
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: The tenant's authorizations are put in a map by id, so only the last one for an id is compared with the action.
  shownBy: The list has the matching authorization and then one with the same tenant and id for another resource; the action must be admitted, but it is refused.
  edits:
    - file: aqs/gate.ts
      find: "  return authorizations.some((entry) => entry.tenant === tenant && sameAction(entry, action));"
      replace: |2-
          const byId = new Map(authorizations.filter((entry) => entry.tenant === tenant).map((entry) => [entry.id, entry]));
          const found = byId.get(action.id);
          return found !== undefined && sameAction(found, action);
- name: measurement-spent-by-a-refused-call
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: The gate treats a measurement as single-use, and records it in a replay store before it checks authorization.
  shownBy: An action is refused for lack of an authorization and is sent again with the same bundle and an authorization; it must be admitted, but it is refused as a replay.
  source: https://github.com/HeliosSoftware/hfs/issues/205
  edits:
    - file: aqs/store.ts
      find: "  readonly admissions = new Table<Admission>();"
      replace: |2-
          readonly admissions = new Table<Admission>();
          /** By tenant and measurement payload. */
          readonly measurements = new Table<boolean>();
    - file: aqs/gate.ts
      find: |2
              if (!isAuthorized(request)) return refuse("the action is not authorized");
      replace: |2
              const { payload } = (request.bundle as { measurement: { payload: string } }).measurement;
              const unused = await this.store.measurements.insert([tenant, payload], true);
              if (!unused) return refuse("the measurement was used before");
              if (!isAuthorized(request)) return refuse("the action is not authorized");
- name: histories-and-admissions-share-a-key-space
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: Status histories and admissions live in one key-value store with no prefix for the kind of record.
  shownBy: A new, authorized action uses the digest of its statement as its id; it must be admitted, but it collides with the statement's history and is refused.
  source: https://github.com/keycloak/keycloak/issues/47715
  edits:
    - file: aqs/store.ts
      find: |2
          private readonly rows = new Map<string, Row>();
      replace: |2
          private readonly rows: Map<string, Row>;
    - file: aqs/store.ts
      find: "  async get(key: Key)"
      replace: |2-
          constructor(rows: Map<string, unknown>) {
            this.rows = rows as Map<string, Row>;
          }

          async get(key: Key)
    - file: aqs/store.ts
      find: |
        export class Store {
      replace: |
        export class Store {
          private readonly data = new Map<string, unknown>();
    - file: aqs/store.ts
      find: new Table<History>()
      replace: new Table<History>(this.data)
    - file: aqs/store.ts
      find: new Table<Admission>()
      replace: new Table<Admission>(this.data)
- name: unsigned-branch-recorded-as-a-fork
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: The gate needs valid signatures to extend a history, but records a conflict with it whether or not the conflicting chain is signed.
  shownBy: After a chain qualifies, a rival branch signed by an unpinned key is refused; the first chain must still be admitted, but it is refused as forked.
  edits:
    - file: aqs/status.ts
      find: |2-
          entries: Entry[];
        }
      replace: |2-
          entries: Entry[];
          signed?: boolean;
        }
    - file: aqs/status.ts
      find: "return isChainAccepted(chain.entries, context) ? chain : undefined;"
      replace: "return { ...chain, signed: isChainAccepted(chain.entries, context) };"
    - file: aqs/gate.ts
      find: "    if (history !== known) await this.store.histories.put(key, history);"
      replace: "    if (history !== known && (chain.signed || history.forked)) await this.store.histories.put(key, history);"
- name: history-keyed-by-encoded-payload
  operation: lifecycle.admit
  breaks: AQS-STATUS-ROLLBACK
  how: A statement's history is keyed by the base64 text of its payload instead of by the digest of the decoded bytes.
  shownBy: After a revocation is seen, the statement returns in the URL-safe alphabet with the chain cut back; it must be refused, but it is admitted.
  edits:
    - file: aqs/gate.ts
      find: const key = [tenant, chain.statement];
      replace: "const key = [tenant, (bundle as { statement: { payload: string } }).statement.payload];"
- name: ed25519-key-loses-leading-zero
  operation: aqs.verify
  breaks: SUITE-QUALIFY-VALID
  how: An Ed25519 public key is converted to a big integer and back, which drops a leading zero byte and leaves a key that cannot be loaded.
  shownBy: A valid bundle whose issuer has an Ed25519 key that begins with a zero byte must be QUALIFIED, but it is NOT_QUALIFIED.
  source: https://github.com/bcgit/bc-java/issues/1690
  edits:
    - file: aqs/signature.ts
      find: |2
          try {
      replace: |2
          try {
            if (edwards) {
              const digits = BigInt("0x" + Buffer.from(x as string, "base64url").toString("hex")).toString(16);
              x = Buffer.from(digits.length % 2 ? "0" + digits : digits, "hex").toString("base64url");
            }
- name: ecdsa-der-keeps-redundant-zero
  operation: aqs.verify
  breaks: SUITE-QUALIFY-VALID
  how: The conversion of r and s to DER adds a sign byte where needed, but never removes a redundant leading zero.
  shownBy: A valid ES256 statement whose s begins with a zero byte and then a byte below 0x80 must be QUALIFIED, but it is NOT_QUALIFIED.
  source: https://github.com/MiniDNS/minidns/issues/151
  edits:
    - file: aqs/signature.ts
      find: '  return verify("sha256", bytes, { key, dsaEncoding: "ieee-p1363" }, signature);'
      replace: |2-
          const integers = [signature.subarray(0, 32), signature.subarray(32)].flatMap((half) =>
            half[0] & 0x80 ? [0x02, 33, 0, ...half] : [0x02, 32, ...half],
          );
          return verify("sha256", bytes, key, Buffer.from([0x30, integers.length, ...integers]));
- name: canonical-json-escapes-line-separators
  operation: aqs.verify
  breaks: AQS-EXACT-BYTES
  how: The JSON encoder escapes U+2028 and U+2029, which RFC 8785 writes as they are.
  shownBy: A valid bundle whose assignment id contains U+2028 must be QUALIFIED, but it is NOT_QUALIFIED because the assignment's digest differs.
  source: https://github.com/golang/go/pull/34804
  edits:
    - file: aqs/canonical.ts
      find: |-
        lone surrogate");
            return JSON.stringify(value);
      replace: |-
        lone surrogate");
            return JSON.stringify(value).replace(/[\u2028\u2029]/g, (mark) => "\\u" + mark.charCodeAt(0).toString(16));
- name: predicate-members-matched-without-case
  operation: aqs.verify
  breaks: AQS-VERIFY-TIME
  how: Predicate members are matched to their fields without regard to case, and the last match wins.
  shownBy: A statement with a past expiresAt and an unknown member expiresat that holds a future time must be refused, but it is QUALIFIED.
  source: https://github.com/in-toto/specification/issues/74
  edits:
    - file: aqs/envelope.ts
      find: "  const { predicate, subject } = body;"
      replace: |2-
          const { subject } = body;
          const fields = new Map(Object.keys(kind.members).map((name) => [name.toLowerCase(), name]));
          const predicate = Object.fromEntries(
            Object.entries(body.predicate).map(([name, value]) => [fields.get(name.toLowerCase()) ?? name, value]),
          ) as typeof body.predicate;
- name: decoder-target-reused-across-a-list
  operation: aqs.verify
  breaks: BINDING-FORM
  how: The predicates of a list are decoded into one reused object, so a missing member keeps its value from the artifact before.
  shownBy: A bundle whose second result has no outcome must be refused, but the result inherits PASSED from the first and the bundle is QUALIFIED.
  source: https://github.com/henrygd/beszel/pull/345
  edits:
    - file: aqs/envelope.ts
      find: "(envelope: unknown, kind: K): Artifact<K> {"
      replace: "(envelope: unknown, kind: K, target: object = {}): Artifact<K> {"
    - file: aqs/envelope.ts
      find: "  const { predicate, subject } = body;"
      replace: |2-
          const { subject } = body;
          const predicate = { ...Object.assign(target, body.predicate) };
    - file: aqs/envelope.ts
      find: "  return envelopes.map((envelope) => readArtifact(envelope, kind));"
      replace: |2-
          const target = {};
          return envelopes.map((envelope) => readArtifact(envelope, kind, target));
- name: creation-time-overflows-nanoseconds
  operation: aqs.verify
  breaks: BINDING-TIME-ORDER
  how: The check that a statement is not dated in the future compares signed 64-bit nanoseconds, which wrap after the year 2262.
  shownBy: A statement created at 10000000000 and expiring a day later must be refused at 1800000000, but it is QUALIFIED.
  source: https://github.com/golang-jwt/jwt/pull/526
  edits:
    - file: aqs/verify.ts
      find: function runChecks(
      replace: |-
        const nanoseconds = (seconds: number) => BigInt.asIntN(64, BigInt(seconds) * 1_000_000_000n);

        function runChecks(
    - file: aqs/verify.ts
      find: need(createdAt <= now,
      replace: need(nanoseconds(createdAt) <= nanoseconds(now),
- name: key-identity-includes-jwk-metadata
  operation: aqs.verify
  breaks: BINDING-THRESHOLD
  how: Keys are told apart by their whole JWK without the kid, so optional members make one public key count twice.
  shownBy: An issuer with threshold 2 lists one key under two ids, once with a use member, and that key signs under both ids; the bundle must be refused, but it is QUALIFIED.
  source: https://github.com/theupdateframework/go-tuf/pull/733
  edits:
    - file: aqs/signature.ts
      find: '    signers.add(key.export({ type: "spki", format: "der" }).toString("hex"));'
      replace: |2-
            const { kid: _kid, ...material } = pinned;
            signers.add(JSON.stringify(material, Object.keys(material).sort()));
- name: first-signature-per-keyid-only
  operation: aqs.verify
  breaks: SUITE-QUALIFY-VALID
  how: Signatures are reduced to the first one for each keyid before any is verified.
  shownBy: A statement has an invalid signature and then a valid one under the same keyid; it must be QUALIFIED, but it is NOT_QUALIFIED.
  source: https://github.com/sigstore/sigstore-go/issues/225
  edits:
    - file: aqs/envelope.ts
      find: "    signatures: envelope.signatures.flatMap((entry) => decodeBase64(entry?.sig) ?? []),"
      replace: |2-
            signatures: envelope.signatures
              .filter((entry, index, all) => !entry?.keyid || all.findIndex((other) => other?.keyid === entry.keyid) === index)
              .flatMap((entry) => decodeBase64(entry?.sig) ?? []),
- name: lone-surrogate-digested-as-question-mark
  operation: aqs.verify
  breaks: AQS-VERIFY-CANDIDATE
  how: The canonical form writes a lone surrogate as a question mark instead of failing.
  shownBy: The evidence is for a manifest whose candidate ends in a question mark, and the presented manifest has a lone surrogate there; it must be refused, but it is QUALIFIED.
  source: https://github.com/erdtman/java-json-canonicalization/issues/5
  edits:
    - file: aqs/canonical.ts
      find: |2-
            if (LONE_SURROGATE.test(value)) throw new Error("a string has a lone surrogate");
            return JSON.stringify(value);
      replace: '    return JSON.stringify(value.replace(new RegExp(LONE_SURROGATE, "gu"), "?"));'
- name: method-search-position-taken-as-a-match
  operation: aqs.verify
  breaks: AQS-PIN-MEASUREMENT
  how: The measurement's method is looked up with a sorted search, and any insertion point inside the list is taken as a match.
  shownBy: With only tpm accepted, a measurement by the method self-report must be refused, but it is QUALIFIED.
  source: https://github.com/stripe/stripe-cli/pull/566
  edits:
    - file: aqs/runtime.ts
      find: "  need(context.measurementMethods.includes(predicate.method),"
      replace: |2-
          const position = [...context.measurementMethods].sort().findIndex((method) => method >= predicate.method);
          need(position !== -1,
- name: one-covered-change-per-element
  operation: aqs.verify
  breaks: AQS-CHANGE-REQUALIFIES
  how: Covered changes are put in a map by kind and name, so only the last change for an element counts.
  shownBy: The policy covers two changes to the prompt, and the measurement shows the first; it must be QUALIFIED, but it is NOT_QUALIFIED.
  edits:
    - file: aqs/runtime.ts
      find: |2-
          return policy.coveredChanges.some(
            (change) => elementKey(change) === elementKey(element) && change.from === element.digest && change.to === measured,
          );
      replace: |2-
          const changes = new Map(policy.coveredChanges.map((change) => [elementKey(change), change]));
          const change = changes.get(elementKey(element));
          return change?.from === element.digest && change.to === measured;
- name: resolution-checked-from-first-campaign
  operation: aqs.verify
  breaks: BINDING-RESOLUTION
  how: A resolution is compared with the start of the first campaign in the chain instead of with the earliest start.
  shownBy: The second campaign started before the first and before the alias's resolution begins; the result must be INDETERMINATE, but it is QUALIFIED.
  edits:
    - file: aqs/evidence.ts
      find: evidence.campaigns.reduce((time, { predicate }) => Math.min(time, predicate.startedAt), Infinity)
      replace: evidence.campaigns[0].predicate.startedAt
- name: issued-signature-halves-not-padded
  operation: aqs.issue
  breaks: SUITE-STATEMENT-SIGNED
  how: The issuer takes r and s from a DER signature and removes a sign byte, but does not pad a short value to 32 bytes.
  shownBy: In a series of 2000 statements for valid evidence every signature must verify, but the few with a short r or s have under 64 bytes and do not.
  source: https://github.com/webauthn-open-source/fido2-lib/pull/117
  edits:
    - file: aqs/issue.ts
      find: '  const signature = sign("sha256", preAuthenticationEncoding(payload), { key: privateKey, dsaEncoding: "ieee-p1363" });'
      replace: |2-
          const der = sign("sha256", preAuthenticationEncoding(payload), privateKey);
          const r = der.subarray(4, 4 + der[3]);
          const s = der.subarray(6 + der[3]);
          const signature = Buffer.concat([r.subarray(-32), s.subarray(-32)]);
- name: issued-length-counts-characters
  operation: aqs.issue
  breaks: SUITE-STATEMENT-SIGNED
  how: When it signs, the issuer writes the payload's length in characters instead of bytes.
  shownBy: For valid evidence of a tenant with an accented letter, the statement's signature must verify, but it does not.
  edits:
    - file: aqs/issue.ts
      find: PREDICATE_PREFIX, preAuthenticationEncoding }
      replace: PREDICATE_PREFIX }
    - file: aqs/issue.ts
      find: '  const payload = Buffer.from(canonicalize(body), "utf8");'
      replace: |2-
          const json = canonicalize(body);
          const payload = Buffer.from(json, "utf8");
          const signed = Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${json.length} ${json}`, "utf8");
    - file: aqs/issue.ts
      find: preAuthenticationEncoding(payload)
      replace: signed
- name: issued-payload-escapes-html
  operation: aqs.issue
  breaks: AQS-EXACT-BYTES
  how: The issuer writes its payload with an encoder that escapes ampersands and angle brackets.
  shownBy: For valid evidence of the tenant r&d, the payload must be in its RFC 8785 form, but the ampersand is written as a Unicode escape.
  source: https://github.com/elastic/cloud-on-k8s/pull/3977
  edits:
    - file: aqs/issue.ts
      find: '  const payload = Buffer.from(canonicalize(body), "utf8");'
      replace: |2-
          const json = canonicalize(body).replace(/[<>&]/g, (mark) => "\\u00" + mark.charCodeAt(0).toString(16));
          const payload = Buffer.from(json, "utf8");
- name: issuer-checks-only-head-completion
  operation: aqs.issue
  breaks: BINDING-TIME-ORDER
  how: The issuer assumes that the head campaign completes last, and compares only its completion with the time.
  shownBy: The first of two campaigns completes an hour after now and the head is in the past; the issuer must refuse or say NOT_QUALIFIED, but it issues QUALIFIED.
  edits:
    - file: aqs/issue.ts
      find: |2
          completedBy,
      replace: ""
    - file: aqs/issue.ts
      find: completedBy(evidence, context.now)
      replace: evidence.head.predicate.completedAt <= context.now
