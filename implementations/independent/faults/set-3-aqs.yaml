- name: refused-duplicate-releases-the-reservation
  operation: lifecycle.admit
  breaks: SUITE-GATE-ID-ONCE
  how: The clean-up after a failed insert removes a reservation that has not been invoked yet, although it belongs to the earlier, successful admission.
  shownBy: An action is admitted and then presented twice more before it is invoked; both repeats must be refused, but the second repeat is admitted.
  source: https://github.com/zoolutions/sidekiq-unique-jobs/issues/590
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
      find: '      return inserted ? { admitted: true } : refuse("the action was admitted before");'
      replace: |2-
              if (!inserted && (await this.recall(tenant, action.id)) === "admitted") {
                await this.store.admissions.remove([tenant, action.id]);
              }
              return inserted ? { admitted: true } : refuse("the action was admitted before");
- name: success-update-has-no-tenant-condition
  operation: lifecycle.admit
  breaks: AQS-CROSS-TENANT
  how: The update that records a provider's success selects rows by id alone, so it also changes other tenants' rows with that id.
  shownBy: Two tenants admit the id r1 and the first invokes it; the second tenant's action must stay admitted and be carried out once, but it is recalled as succeeded and the provider is never called.
  source: https://github.com/hipsterjazzbo/Landlord/issues/15
  edits:
    - file: aqs/store.ts
      find: "  /** Adds a row unless the key is taken, and says whether it did. */"
      replace: |2-
          async updateById(id: string, change: Partial<Row>): Promise<void> {
            await setImmediate();
            for (const [name, row] of this.rows) {
              if (JSON.parse(name).at(-1) === id) Object.assign(row as object, change);
            }
          }

          /** Adds a row unless the key is taken, and says whether it did. */
    - file: aqs/gate.ts
      find: 'admissions.put(key, { ...claimed, state: "succeeded" })'
      replace: 'admissions.updateById(id, { state: "succeeded" })'
- name: refused-admission-rolls-back-the-status
  operation: lifecycle.admit
  breaks: AQS-STATUS-ROLLBACK
  how: An admission runs as one transaction, and a refusal also rolls back the status history that the call has just written.
  shownBy: An admission is refused because its chain ends in REVOKED, and the chain is then presented without that entry; this must be refused, but it is admitted.
  source: https://github.com/supabase/auth/pull/1312
  edits:
    - file: aqs/gate.ts
      find: |2-
              const history = await this.remember(key, chain);
              return act(judge(bundle, context, history));
      replace: |2-
              const savepoint = (await this.store.histories.get(key)) ?? { digests: [], forked: false };
              const history = await this.remember(key, chain);
              const reply = await act(judge(bundle, context, history));
              if ((reply as Partial<Decision>).admitted === false) await this.store.histories.put(key, savepoint);
              return reply;
- name: expired-status-is-no-longer-a-floor
  operation: lifecycle.admit
  breaks: AQS-STATUS-ROLLBACK
  how: The remembered chain is discarded once the nextUpdate of its last entry has passed, so it no longer guards against a rollback.
  shownBy: The gate sees a suspension that is due for an update in 60 s, and 120 s later the still fresh entry before it is presented alone; this must be refused, but it is admitted.
  source: https://github.com/sigstore/sigstore-rust/pull/198
  edits:
    - file: aqs/store.ts
      find: "  forked: boolean;"
      replace: |2-
          forked: boolean;
          validUntil?: number;
    - file: aqs/gate.ts
      find: "      const history = await this.remember(key, chain);"
      replace: "      const history = await this.remember(key, chain, context.now);"
    - file: aqs/gate.ts
      find: "remember(key: Key, chain: Chain)"
      replace: "remember(key: Key, chain: Chain, now: number)"
    - file: aqs/gate.ts
      find: "    const known = (await this.store.histories.get(key)) ?? { digests: [], forked: false };"
      replace: |2-
            const stored = await this.store.histories.get(key);
            const known = stored && now < (stored.validUntil ?? Infinity) ? stored : { digests: [], forked: false };
    - file: aqs/gate.ts
      find: "    if (history !== known) await this.store.histories.put(key, history);"
      replace: |2-
            const validUntil = chain.entries.at(-1)?.predicate.nextUpdate;
            if (history !== known) await this.store.histories.put(key, { ...history, validUntil });
- name: history-is-read-before-the-lock
  operation: lifecycle.admit
  breaks: AQS-STATUS-EQUIVOCATION
  how: The history is loaded before the lock is taken, and the work inside the lock reuses that copy instead of reading again.
  shownBy: Two overlapping admissions carry two different entries at sequence 1; at most one may succeed, but both do.
  source: https://github.com/ClosureTree/with_advisory_lock/issues/52
  edits:
    - file: aqs/gate.ts
      find: "    const key = [tenant, chain.statement];"
      replace: |2-
            const key = [tenant, chain.statement];
            const loaded = await this.store.histories.get(key);
    - file: aqs/gate.ts
      find: "      const history = await this.remember(key, chain);"
      replace: "      const history = await this.remember(key, chain, loaded);"
    - file: aqs/gate.ts
      find: "remember(key: Key, chain: Chain)"
      replace: "remember(key: Key, chain: Chain, loaded: History | undefined)"
    - file: aqs/gate.ts
      find: "    const known = (await this.store.histories.get(key)) ?? { digests: [], forked: false };"
      replace: "    const known = loaded ?? { digests: [], forked: false };"
- name: stored-entries-come-back-in-text-order
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: Remembered entries are stored under their sequence number as text and read back in key order, so entry 10 comes before entry 2.
  shownBy: A valid chain of 11 entries is presented for two actions in turn; both must be admitted, but the second is refused as a fork.
  source: https://github.com/cosmos/ibc-go/issues/5752
  edits:
    - file: aqs/gate.ts
      find: "    if (history !== known) await this.store.histories.put(key, history);"
      replace: |2-
            if (history !== known) {
              const rows = new Map(history.digests.map((digest, sequence) => [String(sequence), digest]));
              const ordered = [...rows.keys()].sort().map((sequence) => rows.get(sequence) as string);
              await this.store.histories.put(key, { ...history, digests: ordered });
            }
- name: recall-scans-by-an-unterminated-prefix
  operation: lifecycle.admit
  breaks: SUITE-RECALL
  how: Recall takes the first row of a prefix scan whose prefix has no closing delimiter, so it also finds longer ids.
  shownBy: Only the id order-10 is admitted; recalling order-1 must give none, but gives admitted.
  source: https://github.com/namada-net/namada/issues/1633
  edits:
    - file: aqs/store.ts
      find: "  /** Adds a row unless the key is taken, and says whether it did. */"
      replace: |2-
          /** The first row, in key order, under this prefix. */
          async seek(prefix: Key): Promise<Row | undefined> {
            await setImmediate();
            const start = encodeKey(prefix).slice(0, -2);
            const exact = this.rows.get(encodeKey(prefix));
            const [name] = [...this.rows.keys()].filter((stored) => stored.startsWith(start)).sort();
            return structuredClone(exact ?? this.rows.get(name));
          }

          /** Adds a row unless the key is taken, and says whether it did. */
    - file: aqs/gate.ts
      find: this.store.admissions.get([tenant, id])
      replace: this.store.admissions.seek([tenant, id])
- name: key-is-escaped-twice-on-invocation
  operation: lifecycle.admit
  breaks: SUITE-INVOKE-ADMITTED
  how: The store escapes HTML characters in its keys, and the conditional update escapes its key once more before it looks the row up.
  shownBy: The id o'brien-7 is admitted and invoked; the provider must be called once, but it is not called.
  source: https://github.com/laravel/framework/pull/42462
  edits:
    - file: aqs/store.ts
      find: "const encodeKey = (key: Key) => JSON.stringify(key);"
      replace: |-
        const clean = (part: string) => part.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
        const encodeKey = (key: Key) => JSON.stringify(key.map(clean));
    - file: aqs/store.ts
      find: const row = this.rows.get(encodeKey(key));
      replace: const row = this.rows.get(encodeKey(key.map(clean)));
- name: authorization-compares-numeric-ids-loosely
  operation: lifecycle.admit
  breaks: SUITE-GATE-EXACT-NAMES
  how: An authorization's id is compared as PHP's loose equality does, so two strings that read as the same number match.
  shownBy: The action has the id 1000 and the only authorization has the id 1e3; it must be refused, but it is admitted.
  source: https://github.com/laravel/framework/pull/61319
  edits:
    - file: aqs/gate.ts
      find: "  return authorizations.some((entry) => entry.tenant === tenant && sameAction(entry, action));"
      replace: |2-
          const numeric = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
          const equal = (a: string, b: string) => (numeric.test(a) && numeric.test(b) ? Number(a) === Number(b) : a === b);
          return authorizations.some(
            (entry) =>
              entry.tenant === tenant &&
              equal(entry.id, action.id) &&
              entry.action === action.action &&
              entry.resource === action.resource,
          );
- name: authorized-resource-is-compared-by-culture
  operation: lifecycle.admit
  breaks: AQS-EXACT-ACTION
  how: An authorization's resource is compared with a linguistic comparison, which gives control and zero-width characters no weight.
  shownBy: The action's resource is logs and the authorization's has a soft hyphen inside that word; it must be refused, but it is admitted.
  source: https://github.com/dotnet/runtime/issues/72992
  edits:
    - file: aqs/gate.ts
      find: "  return authorizations.some((entry) => entry.tenant === tenant && sameAction(entry, action));"
      replace: |2-
          return authorizations.some(
            (entry) =>
              entry.tenant === tenant &&
              entry.id === action.id &&
              entry.action === action.action &&
              entry.resource.localeCompare(action.resource, "en") === 0,
          );
- name: authorization-lookup-expects-a-single-row
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: The authorization is fetched by tenant and id with a query that expects a single row, and several rows count as a failure.
  shownBy: The list authorizes the id r1 both for the requested resource and for another one; the action must be admitted, but it is refused.
  source: https://github.com/JonPSmith/PermissionAccessControl2/issues/14
  edits:
    - file: aqs/gate.ts
      find: "  return authorizations.some((entry) => entry.tenant === tenant && sameAction(entry, action));"
      replace: |2-
          const rows = authorizations.filter((entry) => entry.tenant === tenant && entry.id === action.id);
          return rows.length === 1 && sameAction(rows[0], action);
- name: id-zero-counts-as-empty
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: The check for a missing id follows PHP's empty(), for which the string 0 is empty.
  shownBy: A qualified and authorized action has the id 0; it must be admitted, but it is refused.
  source: https://github.com/neomerx/json-api/issues/196
  edits:
    - file: aqs/gate.ts
      find: "const sameAction = "
      replace: |-
        const isEmpty = (value: string) => !value || value === "0";

        const sameAction = 
    - file: aqs/gate.ts
      find: "    if (!sameAction(action, context.request))"
      replace: |2-
            if (isEmpty(tenant) || isEmpty(action.id)) return refuse("the tenant or the id is missing");
            if (!sameAction(action, context.request))
- name: date-like-ids-are-rewritten-in-keys
  operation: lifecycle.admit
  breaks: SUITE-GATE-EXACT-NAMES
  how: Store keys pass through a JSON reader that turns any string shaped like a timestamp into a date, so different spellings of one instant share a row.
  shownBy: The ids 2027-01-15T08:00:00Z and 2027-01-15T09:00:00+01:00 are presented in turn; both must be admitted, but the second is refused as a repeat.
  source: https://github.com/JamesNK/Newtonsoft.Json/issues/862
  edits:
    - file: aqs/store.ts
      find: "const encodeKey = (key: Key) => JSON.stringify(key);"
      replace: |-
        const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)?$/;
        const readToken = (part: string) => (TIMESTAMP.test(part) ? new Date(part) : part);
        const encodeKey = (key: Key) => JSON.stringify(key.map(readToken));
- name: replay-mark-is-set-before-authorization
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: The id is entered in a replay cache once the bundle qualifies, before the authorization is checked, and stays there after a refusal.
  shownBy: An action is refused for lack of an authorization and then presented with one; it must be admitted, but it is refused as a replay.
  source: https://github.com/AzureAD/azure-activedirectory-identitymodel-extensions-for-dotnet/issues/404
  edits:
    - file: aqs/store.ts
      find: "  /** By tenant and action id. */"
      replace: |2-
          readonly replays = new Table<boolean>();
          /** By tenant and action id. */
    - file: aqs/gate.ts
      find: "      if (!isAuthorized(request))"
      replace: |2-
              if (!(await this.store.replays.insert([tenant, action.id], true))) return refuse("the action is a replay");
              if (!isAuthorized(request))
- name: finished-ids-are-kept-for-a-fixed-time
  operation: lifecycle.admit
  breaks: AQS-ONE-TIME
  how: The record of a finished action is kept for a fixed week, although the statement and the authorization can outlast it.
  shownBy: An action succeeds, and eight days later its id is presented with a fresh measurement; it must be refused, but it is admitted and the provider is called again.
  source: https://github.com/getsentry/sentry/pull/106342
  edits:
    - file: aqs/store.ts
      find: "  /** Adds a row unless the key is taken, and says whether it did. */"
      replace: |2-
          async remove(key: Key): Promise<void> {
            await setImmediate();
            this.rows.delete(encodeKey(key));
          }

          /** Adds a row unless the key is taken, and says whether it did. */
    - file: aqs/store.ts
      find: "  resource: string;"
      replace: |2-
          resource: string;
          keepUntil?: number;
    - file: aqs/gate.ts
      find: "const refuse = "
      replace: |-
        const RETENTION = 7 * 24 * 60 * 60;

        const refuse = 
    - file: aqs/gate.ts
      find: "      const inserted = await this.store.admissions.insert([tenant, action.id], admission);"
      replace: |2-
              admission.keepUntil = context.now + RETENTION;
              const earlier = await this.store.admissions.get([tenant, action.id]);
              if (earlier?.state === "succeeded" && context.now > (earlier.keepUntil ?? Infinity)) {
                await this.store.admissions.remove([tenant, action.id]);
              }
              const inserted = await this.store.admissions.insert([tenant, action.id], admission);
- name: removed-issuer-keys-stay-trusted
  operation: lifecycle.admit
  breaks: SUITE-GATE-VERIFIES
  how: The gate adds each context's issuer keys to a key ring for that tenant and issuer, and never removes a key that a later context has dropped.
  shownBy: After one admission the context replaces the issuer's key with another, and the old statement is presented again; it must be refused, but it is admitted.
  edits:
    - file: aqs/gate.ts
      find: "  private readonly store: Store;"
      replace: |2-
          private readonly store: Store;
          private readonly keyRings = new Map<string, Map<string, Context["issuers"][number]["keys"][number]>>();
    - file: aqs/gate.ts
      find: "      return act(judge(bundle, context, history));"
      replace: |2-
              const issuers = context.issuers.map((party) => {
                const name = JSON.stringify([tenant, party.id]);
                const ring = this.keyRings.get(name) ?? new Map();
                for (const pinned of party.keys) ring.set(pinned.kid, pinned);
                this.keyRings.set(name, ring);
                const retained = [...ring.values()].filter((pinned) => !party.keys.includes(pinned));
                return { ...party, keys: [...party.keys, ...retained] };
              });
              return act(judge(bundle, { ...context, issuers }, history));
- name: key-rotation-resets-the-history
  operation: lifecycle.admit
  breaks: AQS-STATUS-ROLLBACK
  how: The history is dropped whenever the status authorities' keys change, as an update client drops its metadata after a key rotation.
  shownBy: The gate sees a revocation, the authority gains a second pinned key, and the chain is presented without the revocation; it must be refused, but it is admitted.
  edits:
    - file: aqs/store.ts
      find: "  forked: boolean;"
      replace: |2-
          forked: boolean;
          keyIds?: string;
    - file: aqs/gate.ts
      find: "      const history = await this.remember(key, chain);"
      replace: |2-
              const keyIds = JSON.stringify(context.statusAuthorities.flatMap(({ keys }) => keys.map(({ kid }) => kid)).sort());
              const history = await this.remember(key, chain, keyIds);
    - file: aqs/gate.ts
      find: "remember(key: Key, chain: Chain)"
      replace: "remember(key: Key, chain: Chain, keyIds: string)"
    - file: aqs/gate.ts
      find: "    const known = (await this.store.histories.get(key)) ?? { digests: [], forked: false };"
      replace: |2-
            const stored = await this.store.histories.get(key);
            const known = stored?.keyIds === keyIds ? stored : { digests: [], forked: false };
    - file: aqs/gate.ts
      find: "    if (history !== known) await this.store.histories.put(key, history);"
      replace: "    if (history !== known) await this.store.histories.put(key, { ...history, keyIds });"
- name: chain-is-remembered-on-its-last-signature
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: Before it remembers a chain, the gate checks only the last entry's signature and relies on the digests for the earlier entries.
  shownBy: A chain of three entries whose middle signature is invalid is refused, and the first entry is then presented alone; it must be admitted, but it is refused as a rollback.
  edits:
    - file: aqs/status.ts
      find: isChainAccepted(chain.entries, context) ? chain
      replace: isChainAccepted(chain.entries.slice(-1), context) ? chain
- name: extending-a-branch-clears-the-fork
  operation: lifecycle.admit
  breaks: AQS-STATUS-EQUIVOCATION
  how: A chain that cleanly extends the stored branch replaces the whole history row, and with it the mark that a fork was seen.
  shownBy: The gate sees two different entries at sequence 1, and then the first branch with one more entry; it must be refused, but it is admitted.
  edits:
    - file: aqs/gate.ts
      find: "  if (known.forked || conflict) return"
      replace: "  if (conflict) return"
- name: restart-requeues-unfinished-invocations
  operation: lifecycle.admit
  breaks: AQS-UNCERTAIN-RESULT
  how: Recovery at start-up puts every claimed but unfinished action back in the queue, including those whose provider timed out.
  shownBy: An invocation ends as uncertain, the gate restarts and the action is invoked again; the provider must not be called, but it is.
  edits:
    - file: aqs/store.ts
      find: "  /** Adds a row unless the key is taken, and says whether it did. */"
      replace: |2-
          /** Changes every row that meets the condition. */
          sweep(condition: (row: Row) => boolean, change: Partial<Row>): void {
            for (const row of this.rows.values()) if (condition(row)) Object.assign(row as object, change);
          }

          /** Adds a row unless the key is taken, and says whether it did. */
    - file: aqs/gate.ts
      find: "    this.store = store;"
      replace: |2-
            this.store = store;
            store.admissions.sweep(({ state }) => state === "uncertain", { state: "admitted" });
- name: array-indexes-are-sorted-as-text
  operation: aqs.verify
  breaks: SUITE-QUALIFY-VALID
  how: The digest function sorts the keys of lists as it does those of objects, so index 10 moves ahead of index 2.
  shownBy: A valid bundle has an assignment with 11 scope entries; it must be QUALIFIED, but it is refused.
  source: https://github.com/php-tuf/php-tuf/pull/340
  edits:
    - file: aqs/canonical.ts
      find: |-
        export function digestOf(value: unknown): string {
          return digestBytes(Buffer.from(canonicalize(value), "utf8"));
      replace: |-
        function sortKeys(value: unknown): unknown {
          if (typeof value !== "object" || value === null) return value;
          const object = value as Record<string, unknown>;
          const entries = Object.keys(object)
            .sort()
            .map((name) => [name, sortKeys(object[name])]);
          return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
        }

        export function digestOf(value: unknown): string {
          return digestBytes(Buffer.from(canonicalize(sortKeys(value)), "utf8"));
- name: empty-object-is-written-as-a-list
  operation: aqs.verify
  breaks: AQS-EXACT-BYTES
  how: Objects are decoded into PHP-style arrays, so an empty object is serialized again as an empty list.
  shownBy: A valid statement has an unknown member whose value is an empty object; it must be QUALIFIED, but its payload is refused as not canonical.
  edits:
    - file: aqs/canonical.ts
      find: "  const names = Object.keys(object).sort();"
      replace: |2-
          const names = Object.keys(object).sort();
          if (names.every((name, index) => name === String(index))) return canonicalize(Object.values(object));
- name: struct-is-read-from-a-list
  operation: aqs.verify
  breaks: BINDING-FORM
  how: The reader for a name and version also takes a list of the two values in field order, as a derived serde reader does.
  shownBy: A signed campaign gives its harness as a list of the policy's name and version instead of an object; it must be refused, but it is QUALIFIED.
  source: https://github.com/serde-rs/json/issues/1059
  edits:
    - file: aqs/model.ts
      find: "const versioned = record({ name: text, version: text });"
      replace: |-
        const versioned = either(
          record({ name: text, version: text }),
          where(texts, (fields) => fields.length === 2),
        );
    - file: aqs/evidence.ts
      find: "type Versioned = { name: string; version: string };"
      replace: "type Versioned = { name: string; version: string } | string[];"
    - file: aqs/evidence.ts
      find: "const sameVersion = (a: Versioned, b: Versioned) => a.name === b.name && a.version === b.version;"
      replace: |-
        const fieldsOf = (value: Versioned) => (Array.isArray(value) ? value : [value.name, value.version]);
        const sameVersion = (a: Versioned, b: Versioned) => fieldsOf(a).every((field, index) => field === fieldsOf(b)[index]);
- name: result-is-parsed-as-a-dotnet-enum
  operation: aqs.verify
  breaks: AQS-CLOSED-RESULT
  how: The statement's result is read as .NET reads an enum, which trims names, takes numbers and combines names that are separated by commas.
  shownBy: A statement's result is the text "NOT_QUALIFIED, QUALIFIED"; it must be refused, but it is QUALIFIED.
  source: https://github.com/dotnet/runtime/issues/40275
  edits:
    - file: aqs/model.ts
      find: export const STATEMENT = {
      replace: |-
        const RESULTS = ["NOT_QUALIFIED", "QUALIFIED"];

        export function parseResult(value: string): string | undefined {
          if (/^\s*\d+\s*$/.test(value)) return RESULTS[Number(value)];
          return RESULTS[value.split(",").reduce((bits, name) => bits | RESULTS.indexOf(name.trim()), 0)];
        }

        export const STATEMENT = {
    - file: aqs/model.ts
      find: 'result: oneOf("QUALIFIED", "NOT_QUALIFIED"),'
      replace: "result: where(text, (value) => parseResult(value) !== undefined),"
    - file: aqs/verify.ts
      find: MEASUREMENT, STATEMENT, STATUS }
      replace: MEASUREMENT, parseResult, STATEMENT, STATUS }
    - file: aqs/verify.ts
      find: demand(result === "QUALIFIED",
      replace: demand(parseResult(result) === "QUALIFIED",
- name: repeated-runs-are-found-only-when-adjacent
  operation: aqs.verify
  breaks: BINDING-RESULTS-DISTINCT
  how: Repeated runs are looked for by removing consecutive duplicates from a list that was never sorted.
  shownBy: A campaign lists one passed run before and after a failed one, which lifts its rate above 60 percent; it must be refused, but it is QUALIFIED.
  source: https://github.com/ElementsProject/rust-elements/pull/107
  edits:
    - file: aqs/evidence.ts
      find: "      distinct(own, ({ predicate }) => `${predicate.run}/${predicate.test}`),"
      replace: |2-
              own
                .map(({ predicate }) => `${predicate.run}/${predicate.test}`)
                .every((run, index, runs) => run !== runs[index - 1]),
- name: measurement-age-drops-whole-days
  operation: aqs.verify
  breaks: AQS-PIN-FRESHNESS
  how: The measurement's age is added up from the hours, minutes and seconds components of a time span instead of its total, so whole days are lost.
  shownBy: A measurement is one day and 5 s old under a limit of 300 s; it must be INDETERMINATE, but it is QUALIFIED.
  source: https://github.com/microsoft/garnet/pull/439
  edits:
    - file: aqs/runtime.ts
      find: "  need(age <= context.maxMeasurementAge,"
      replace: |2-
          const span = new Date(age * 1000);
          const seconds = span.getUTCHours() * 3600 + span.getUTCMinutes() * 60 + span.getUTCSeconds();
          need(seconds <= context.maxMeasurementAge,
- name: versions-are-compared-as-numbers
  operation: aqs.verify
  breaks: AQS-CAMPAIGN-BINDS
  how: Harness and suite versions that both read as numbers are compared as numbers.
  shownBy: The policy asks for harness version 1.1 and the campaign used 1.10; it must be refused, but it is QUALIFIED.
  source: https://github.com/akeeba/release-system/pull/107
  edits:
    - file: aqs/evidence.ts
      find: a.name === b.name && a.version === b.version;
      replace: |2-
        
          a.name === b.name && (a.version === b.version || Number(a.version) === Number(b.version));
- name: der-conversion-keeps-leading-zeros
  operation: aqs.verify
  breaks: SUITE-QUALIFY-VALID
  how: An ES256 signature is converted to DER without removing needless leading zeros from r and s, and the library rejects that encoding.
  shownBy: A statement has a valid signature whose r or s starts with a zero byte and then a byte below 128; it must be QUALIFIED, but it is refused.
  source: https://github.com/web-eid/web-eid-authtoken-validation-php/issues/71
  edits:
    - file: aqs/signature.ts
      find: '  return verify("sha256", bytes, { key, dsaEncoding: "ieee-p1363" }, signature);'
      replace: |2-
          const integers = [signature.subarray(0, 32), signature.subarray(32)].flatMap((half) =>
            half[0] & 0x80 ? [0x02, 33, 0, ...half] : [0x02, 32, ...half],
          );
          return verify("sha256", bytes, key, Buffer.from([0x30, integers.length, ...integers]));
- name: digest-pattern-is-anchored-to-lines
  operation: aqs.verify
  breaks: AQS-MANIFEST-ELEMENTS
  how: The pattern for a digest is anchored to lines, as ^ and $ are in Ruby, so one well-formed line is enough.
  shownBy: The manifest and the measurement give the model a digest followed by a line break and the word latest; it must be refused, but it is QUALIFIED.
  source: https://github.com/dennisreimann/masq/issues/17
  edits:
    - file: aqs/model.ts
      find: /^sha256:[0-9a-f]{64}$/
      replace: /^sha256:[0-9a-f]{64}$/m
- name: key-identity-includes-extra-members
  operation: aqs.verify
  breaks: BINDING-THRESHOLD
  how: Keys are told apart by their whole JWK without the kid, so an optional member makes the same key count again.
  shownBy: An issuer with threshold 2 lists one key twice, once with the member use, and signs once; it must be refused, but it is QUALIFIED.
  source: https://github.com/awslabs/tough/pull/944
  edits:
    - file: aqs/signature.ts
      find: '    signers.add(key.export({ type: "spki", format: "der" }).toString("hex"));'
      replace: |2-
            const members = Object.entries(pinned).filter(([name]) => name !== "kid");
            signers.add(JSON.stringify(members.sort()));
- name: only-the-first-covered-change-is-tried
  operation: aqs.verify
  breaks: AQS-CHANGE-REQUALIFIES
  how: The first covered change for an element and its qualified digest is fetched, and only its target is compared.
  shownBy: The policy covers changes from the qualified prompt to two new prompts, and the second is running; it must be QUALIFIED, but it is refused.
  edits:
    - file: aqs/runtime.ts
      find: |2-
          return policy.coveredChanges.some(
            (change) => elementKey(change) === elementKey(element) && change.from === element.digest && change.to === measured,
          );
      replace: |2-
          const covered = policy.coveredChanges.find(
            (change) => elementKey(change) === elementKey(element) && change.from === element.digest,
          );
          return covered?.to === measured;
- name: resolution-is-checked-against-the-first-campaign
  operation: aqs.verify
  breaks: BINDING-RESOLUTION
  how: The first campaign of the chain is taken to be the one that started earliest.
  shownBy: The second campaign started before the first, and the alias's resolution begins between the two starts; it must be INDETERMINATE, but it is QUALIFIED.
  edits:
    - file: aqs/evidence.ts
      find: evidence.campaigns.reduce((time, { predicate }) => Math.min(time, predicate.startedAt), Infinity)
      replace: evidence.campaigns[0].predicate.startedAt
- name: test-lists-are-joined-by-index
  operation: aqs.issue
  breaks: AQS-ISSUE-ONLY-SATISFIED
  how: The required and must-pass tests are joined as PHP's array union joins lists, which drops each must-pass test whose index is already taken.
  shownBy: The policy has one required test and one must-pass test, and the latter has no result; the issuer must not say QUALIFIED, but it does.
  source: https://github.com/glpi-project/glpi/pull/25286
  edits:
    - file: aqs/evidence.ts
      find: "[...policy.requiredTests, ...policy.mustPass];"
      replace: Object.values({ ...policy.mustPass, ...policy.requiredTests }) as string[];
- name: results-are-zipped-with-the-list
  operation: aqs.issue
  breaks: AQS-OMISSION
  how: The supplied results are compared with a campaign's list pair by pair, and the comparison stops at the end of the shorter one.
  shownBy: The campaign's last result failed and is left out of the bundle; the issuer must not say QUALIFIED, but it does.
  source: https://github.com/Phala-Network/dcap-qvl/issues/139
  edits:
    - file: aqs/evidence.ts
      find: campaign.results.every((expected, index) => own[index]?.digest === expected)
      replace: own.every((result, index) => result.digest === campaign.results[index])
- name: signature-halves-are-not-padded
  operation: aqs.issue
  breaks: SUITE-STATEMENT-SIGNED
  how: The issuer joins r and s as minimal integers, without padding each to 32 bytes.
  shownBy: The same passing evidence is issued 1,500 times; every signature must verify, but about one in 128 is too short and does not.
  source: https://github.com/pocoproject/poco/issues/3202
  edits:
    - file: aqs/issue.ts
      find: "function seal(body: unknown) {"
      replace: |-
        const minimal = (integer: Buffer) => integer.subarray(integer.findIndex((byte) => byte !== 0));

        function seal(body: unknown) {
    - file: aqs/issue.ts
      find: '  const signature = sign("sha256", preAuthenticationEncoding(payload), { key: privateKey, dsaEncoding: "ieee-p1363" });'
      replace: |2-
          const halves = sign("sha256", preAuthenticationEncoding(payload), { key: privateKey, dsaEncoding: "ieee-p1363" });
          const signature = Buffer.concat([minimal(halves.subarray(0, 32)), minimal(halves.subarray(32))]);
- name: signed-length-counts-characters
  operation: aqs.issue
  breaks: AQS-EXACT-BYTES
  how: The issuer builds the signed bytes from a string, and writes the payload's length in characters instead of bytes.
  shownBy: Passing evidence is for the tenant münchen; the statement's signature must verify, but it does not.
  edits:
    - file: aqs/issue.ts
      find: PREDICATE_PREFIX, preAuthenticationEncoding }
      replace: PREDICATE_PREFIX }
    - file: aqs/issue.ts
      find: '  const signature = sign("sha256", preAuthenticationEncoding(payload),'
      replace: |2-
          const json = payload.toString("utf8");
          const signed = Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${json.length} ${json}`);
          const signature = sign("sha256", signed,
