- name: store-key-joined-with-colon
  operation: lifecycle.admit
  breaks: SUITE-GATE-EXACT-NAMES
  how: The store joins the parts of a key with a colon and does not escape them.
  shownBy: After tenant org:eu admits id 7, tenant org must be able to admit id eu:7, but is refused.
  source: https://github.com/hyperlocalise/hyperlocalise/pull/755
  edits:
    - file: aqs/store.ts
      find: "const encodeKey = (key: Key) => JSON.stringify(key);"
      replace: 'const encodeKey = (key: Key) => key.join(":");'
- name: store-key-ignores-trailing-spaces
  operation: lifecycle.admit
  breaks: SUITE-GATE-EXACT-NAMES
  how: The store compares keys as a space-padding collation does, so trailing spaces do not count.
  shownBy: After id job is admitted, invoking the same id with a trailing space must make no call, but makes one.
  source: https://github.com/inclusionAI/Avernet/pull/789
  edits:
    - file: aqs/store.ts
      find: "const encodeKey = (key: Key) => JSON.stringify(key);"
      replace: 'const encodeKey = (key: Key) => JSON.stringify(key.map((part) => part.replace(/ +$/, "")));'
- name: store-key-numeric-affinity
  operation: lifecycle.admit
  breaks: SUITE-GATE-EXACT-NAMES
  how: The store turns a key part that looks like a number into a number, as a column with numeric affinity does.
  shownBy: After id 42 is admitted, the new id 0042 must be admitted, but is refused.
  source: https://github.com/tuxmobil/CampFahrplan/issues/178
  edits:
    - file: aqs/store.ts
      find: "const encodeKey = (key: Key) => JSON.stringify(key);"
      replace: |-
        const toColumn = (part: string) => (/^-?\d+(\.\d+)?$/.test(part) ? Number(part) : part);
        const encodeKey = (key: Key) => JSON.stringify(key.map(toColumn));
- name: store-key-ignores-accents
  operation: lifecycle.admit
  breaks: AQS-CROSS-TENANT
  how: The store compares keys under a default collation that ignores accents and case.
  shownBy: After tenant cafe admits an action, recalling its id for the tenant spelled with an accented e must give none, but gives admitted.
  source: https://github.com/unkeyed/unkey/issues/4091
  edits:
    - file: aqs/store.ts
      find: "const encodeKey = (key: Key) => JSON.stringify(key);"
      replace: |-
        const collate = (part: string) => part.normalize("NFD").replace(/\p{Mark}/gu, "").toLowerCase();
        const encodeKey = (key: Key) => JSON.stringify(key.map(collate));
- name: encoded-key-cut-to-file-name-length
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: The store percent-encodes each key part like a file name and cuts it to 255 characters, forgetting that encoding lengthens it.
  shownBy: Two ids of 91 bytes that share their first 30 Japanese characters must both be admitted, but the second is refused.
  edits:
    - file: aqs/store.ts
      find: "const encodeKey = (key: Key) => JSON.stringify(key);"
      replace: |-
        const MAX_NAME = 255;
        const encodeKey = (key: Key) => key.map((part) => encodeURIComponent(part).slice(0, MAX_NAME)).join("/");
- name: admissions-evict-oldest
  operation: lifecycle.admit
  breaks: SUITE-GATE-ID-ONCE
  how: The table of admissions is bounded at 256 rows and drops its oldest row to make room.
  shownBy: After 257 admissions, a repeat of the first id must be refused, but is admitted.
  source: https://github.com/KanishJebaMathewM/Truxify/issues/11992
  edits:
    - file: aqs/store.ts
      find: "const encodeKey = (key: Key) => JSON.stringify(key);"
      replace: |-
        const encodeKey = (key: Key) => JSON.stringify(key);
        const CAPACITY = 256;
    - file: aqs/store.ts
      find: if (this.rows.has(id)) return false;
      replace: |-
        if (this.rows.has(id)) return false;
            if (this.rows.size >= CAPACITY) this.rows.delete(this.rows.keys().next().value as string);
- name: uncertain-record-expires
  operation: lifecycle.admit
  breaks: AQS-UNCERTAIN-RESULT
  how: An uncertain action counts as an abandoned attempt after 15 minutes, and its id can then be admitted again.
  shownBy: An id with an uncertain result is presented again an hour later and must be refused, but is admitted.
  source: https://github.com/aws-powertools/powertools-lambda-python/issues/8049
  edits:
    - file: aqs/store.ts
      find: "  resource: string;"
      replace: |2-
          resource: string;
          leaseEnd: number;
    - file: aqs/gate.ts
      find: "resource: action.resource };"
      replace: "resource: action.resource, leaseEnd: context.now + 900 };"
    - file: aqs/gate.ts
      find: const inserted = await this.store.admissions.insert([tenant, action.id], admission);
      replace: |-
        const { admissions } = this.store;
              const abandoned = (row: Admission) => row.state === "uncertain" && row.leaseEnd < context.now;
              const inserted =
                (await admissions.insert([tenant, action.id], admission)) ||
                (await admissions.updateIf([tenant, action.id], abandoned, admission));
- name: admission-check-then-write
  operation: lifecycle.admit
  breaks: SUITE-GATE-ID-ONCE
  how: The gate reads and then writes the admission, relying on a lock that covers only one statement.
  shownBy: Of two overlapping admissions of one id under different statements at most one may succeed, but both do.
  source: https://github.com/SandeepVashishtha/Eventra/issues/17853
  edits:
    - file: aqs/gate.ts
      find: const inserted = await this.store.admissions.insert([tenant, action.id], admission);
      replace: |-
        const inserted = !(await this.store.admissions.get([tenant, action.id]));
              if (inserted) await this.store.admissions.put([tenant, action.id], admission);
- name: lock-dropped-while-waiter-holds-it
  operation: lifecycle.admit
  breaks: AQS-STATUS-EQUIVOCATION
  how: Each holder removes the lock's entry when it finishes, even if another call is queued behind it.
  shownBy: Three calls overlap and a fourth, with a branch that conflicts with the third's, is sent as the first returns; at most one branch may qualify, but both do.
  source: https://github.com/MCSManager/MCSManager/issues/2242
  edits:
    - file: aqs/store.ts
      find: if (this.locks.get(name) === released) this.locks.delete(name);
      replace: this.locks.delete(name);
- name: lock-wakes-all-waiters
  operation: lifecycle.admit
  breaks: AQS-STATUS-EQUIVOCATION
  how: A call waits for the current holder before it registers itself, so all waiters enter together.
  shownBy: Three calls overlap, with a chain and two conflicting extensions of it; at most one extension may qualify, but both do.
  source: https://github.com/coder/xum/pull/1385
  edits:
    - file: aqs/store.ts
      find: const result = (this.locks.get(name) ?? Promise.resolve()).then(work);
      replace: |-
        const holder = this.locks.get(name);
            if (holder) await holder;
            const result = work();
- name: overlapping-qualifications-share-verdict
  operation: lifecycle.admit
  breaks: SUITE-GATE-VERIFIES
  how: Overlapping qualifications of one tenant's identical bundle share one verdict, although their contexts differ.
  shownBy: One bundle is sent twice at once, the second time with no pinned issuer; the second must be refused, but qualifies.
  source: https://github.com/lgriffin/ESI.ts/pull/355
  edits:
    - file: aqs/gate.ts
      find: "  private readonly store: Store;"
      replace: |2-
          private readonly store: Store;
          private readonly pending = new Map<string, Promise<Verdict>>();
    - file: aqs/gate.ts
      find: return this.withVerdict(presentation, async (verdict) => verdict);
      replace: |-
        const name = JSON.stringify([presentation.tenant, presentation.bundle]);
            let flight = this.pending.get(name);
            if (!flight) {
              flight = this.withVerdict(presentation, async (verdict) => verdict).finally(() => this.pending.delete(name));
              this.pending.set(name, flight);
            }
            return flight;
- name: refused-admission-rolls-back-status
  operation: lifecycle.admit
  breaks: AQS-STATUS-ROLLBACK
  how: A refused admission rolls back its whole transaction, including the status that it has just seen.
  shownBy: After an admission is refused for a revocation, the earlier chain must be refused, but is admitted.
  source: https://github.com/NorthlandPositronics/Cogtrix/issues/2164
  edits:
    - file: aqs/gate.ts
      find: const history = await this.remember(key, chain);
      replace: |-
        const before = (await this.store.histories.get(key)) ?? { digests: [], forked: false };
              const history = await this.remember(key, chain);
    - file: aqs/gate.ts
      find: return act(judge(bundle, context, history));
      replace: |-
        const outcome = await act(judge(bundle, context, history));
              if ((outcome as Partial<Decision>).admitted === false) await this.store.histories.put(key, before);
              return outcome;
- name: expired-status-not-used-for-rollback
  operation: lifecycle.admit
  breaks: AQS-STATUS-ROLLBACK
  how: The remembered chain is discarded once the next-update time of its last entry has passed.
  shownBy: A revocation due for an update in 60 seconds is seen, and two minutes later the earlier, still fresh chain must be refused, but qualifies.
  source: https://github.com/theupdateframework/python-tuf/issues/1498
  edits:
    - file: aqs/store.ts
      find: "  forked: boolean;"
      replace: |2-
          forked: boolean;
          expiresAt?: number;
    - file: aqs/gate.ts
      find: const history = await this.remember(key, chain);
      replace: const history = await this.remember(key, chain, context.now);
    - file: aqs/gate.ts
      find: "chain: Chain): Promise<History> {"
      replace: "chain: Chain, now: number): Promise<History> {"
    - file: aqs/gate.ts
      find: "const known = (await this.store.histories.get(key)) ?? { digests: [], forked: false };"
      replace: |-
        const stored = await this.store.histories.get(key);
            const known = stored && (stored.forked || now < (stored.expiresAt ?? 0)) ? stored : { digests: [], forked: false };
    - file: aqs/gate.ts
      find: histories.put(key, history);
      replace: "histories.put(key, { ...history, expiresAt: chain.entries.at(-1)?.predicate.nextUpdate });"
- name: stored-sequence-compared-as-text
  operation: lifecycle.admit
  breaks: AQS-STATUS-ROLLBACK
  how: The gate compares the new and the stored sequence number as strings, so 10 is not later than 9.
  shownBy: After sequence 9 and then a revocation at sequence 10 are seen, the chain that ends at 9 must be refused, but qualifies.
  source: https://github.com/santinic/how2/issues/43
  edits:
    - file: aqs/gate.ts
      find: return digests.length > known.digests.length ?
      replace: |-
        const [offered, stored] = [digests, known.digests].map((list) => String(list.length - 1));
          return offered > stored ?
- name: verdict-cache-outlives-pinned-keys
  operation: lifecycle.admit
  breaks: SUITE-GATE-VERIFIES
  how: The gate caches a positive verdict under a key that names the pinned parties by id and leaves out their keys.
  shownBy: A bundle qualifies and is sent again after its issuer's key has been replaced; it must be refused, but qualifies.
  source: https://github.com/nearform/fast-jwt/issues/5
  edits:
    - file: aqs/gate.ts
      find: "  private readonly store: Store;"
      replace: |2-
          private readonly store: Store;
          private readonly verdicts = new Map<string, Verdict>();
    - file: aqs/gate.ts
      find: return act(judge(bundle, context, history));
      replace: |-
        const name = JSON.stringify([bundle, context, history], (member, value) => (member === "keys" ? undefined : value));
              const verdict = this.verdicts.get(name) ?? judge(bundle, context, history);
              if (verdict.result === "QUALIFIED") this.verdicts.set(name, verdict);
              return act(verdict);
- name: signature-failure-cached-by-bundle
  operation: lifecycle.admit
  breaks: SUITE-QUALIFY-VALID
  how: The gate caches a bundle's failure to match the pinned keys, although the keys can change from call to call.
  shownBy: A bundle is refused while its issuer is not pinned and must qualify once it is, but is refused again.
  source: https://github.com/nearform/fast-jwt/issues/275
  edits:
    - file: aqs/gate.ts
      find: "  private readonly store: Store;"
      replace: |2-
          private readonly store: Store;
          private readonly untrusted = new Map<string, Verdict>();
    - file: aqs/gate.ts
      find: return act(judge(bundle, context, history));
      replace: |-
        const name = JSON.stringify(bundle);
              const verdict = this.untrusted.get(name) ?? judge(bundle, context, history);
              if (verdict.claims?.ACCEPTED === false) this.untrusted.set(name, verdict);
              return act(verdict);
- name: accepted-methods-merged-by-index
  operation: lifecycle.admit
  breaks: SUITE-GATE-VERIFIES
  how: The gate merges each call's lists of suites, methods and actions by index into the tenant's earlier ones, so the tail of a longer list survives.
  shownBy: After a call that accepts two measurement methods, a call that accepts only the first must refuse a measurement by the second, but qualifies it.
  source: https://github.com/pierreb-devkit/Node/issues/3198
  edits:
    - file: aqs/gate.ts
      find: "  private readonly store: Store;"
      replace: |2-
          private readonly store: Store;
          private readonly settings = new Map<string, Record<string, string[]>>();
    - file: aqs/gate.ts
      find: return act(judge(bundle, context, history));
      replace: |-
        const settings = this.settings.get(tenant) ?? {};
              for (const name of ["suites", "measurementMethods", "vocabulary"] as const) {
                settings[name] = Object.assign([], settings[name], context[name]);
              }
              this.settings.set(tenant, settings);
              return act(judge(bundle, { ...context, ...settings }, history));
- name: authorizations-only-accumulate
  operation: lifecycle.admit
  breaks: AQS-EXACT-ACTION
  how: The gate adds each call's authorizations to those that it already holds, so a withdrawn one stays in force.
  shownBy: One call lists authorizations for ids a and b, and a later admission of b with an empty list must be refused, but succeeds.
  source: https://github.com/yzhao062/anywhere-agents/issues/70
  edits:
    - file: aqs/gate.ts
      find: "  private readonly store: Store;"
      replace: |2-
          private readonly store: Store;
          private readonly grants: AdmissionRequest["authorizations"] = [];
    - file: aqs/gate.ts
      find: if (!isAuthorized(request))
      replace: |-
        for (const entry of request.authorizations) this.grants.push(entry);
              if (!isAuthorized({ ...request, authorizations: this.grants }))
- name: attempt-marker-kept-in-memory
  operation: lifecycle.admit
  breaks: AQS-DURABLE-ADMISSION
  how: The mark that an action has been attempted is held in memory, and only a success is stored.
  shownBy: After an uncertain result and a restart, invoking again must make no call, but makes one.
  source: https://github.com/RaoFoundation/bittensor/pull/1754
  edits:
    - file: aqs/gate.ts
      find: "  private readonly store: Store;"
      replace: |2-
          private readonly store: Store;
          private readonly attempted = new Set<string>();
    - file: aqs/gate.ts
      find: |-
        const claimed = await admissions.updateIf(key, ({ state }) => state === "admitted", { state: "uncertain" });
            if (!claimed) return;
      replace: |-
        const claimed = await admissions.get(key);
            if (claimed?.state !== "admitted" || this.attempted.has(JSON.stringify(key))) return;
            this.attempted.add(JSON.stringify(key));
    - file: aqs/gate.ts
      find: return admission?.state ?? "none";
      replace: |-
        if (admission?.state === "admitted" && this.attempted.has(JSON.stringify([tenant, id]))) return "uncertain";
            return admission?.state ?? "none";
- name: extension-clears-fork
  operation: lifecycle.admit
  breaks: AQS-STATUS-EQUIVOCATION
  how: A chain that extends the stored branch is written as a fresh record, which clears the mark of a fork.
  shownBy: After two branches of equal length are seen, an extension of the first must be refused, but qualifies.
  edits:
    - file: aqs/gate.ts
      find: if (known.forked || conflict) return
      replace: if (conflict) return
- name: history-kept-per-authority
  operation: lifecycle.admit
  breaks: AQS-STATUS-ROLLBACK
  how: The gate keeps a separate history for each status authority of a statement.
  shownBy: After one pinned authority's revocation is seen, a new chain from another pinned authority must be refused, but qualifies.
  edits:
    - file: aqs/gate.ts
      find: const key = [tenant, chain.statement];
      replace: const key = [tenant, chain.statement, chain.entries[0].predicate.authority];
- name: history-keyed-by-base64-text
  operation: lifecycle.admit
  breaks: AQS-STATUS-ROLLBACK
  how: The gate files a history under the statement's base64 text instead of the digest of its decoded payload.
  shownBy: After a revocation is seen, the earlier chain with the statement's payload in the URL-safe alphabet must be refused, but qualifies.
  edits:
    - file: aqs/gate.ts
      find: const key = [tenant, chain.statement];
      replace: "const key = [tenant, (bundle as { statement: { payload: string } }).statement.payload];"
- name: remembers-chain-on-last-signature
  operation: lifecycle.admit
  breaks: SUITE-QUALIFY-VALID
  how: Before it remembers a chain, the gate checks only the last entry's signature and trusts the links for the rest.
  shownBy: A three-entry chain whose middle signature fails is refused, and its valid first entry alone must then qualify, but is refused.
  edits:
    - file: aqs/status.ts
      find: return isChainAccepted(chain.entries, context) ?
      replace: return isChainAccepted(chain.entries.slice(-1), context) ?
- name: gate-clock-never-goes-back
  operation: lifecycle.admit
  breaks: SUITE-GATE-TIME-LIMITS
  how: The gate judges every call at the latest time that any tenant's context has given it.
  shownBy: After another tenant's call an hour ahead, a bundle that is valid at its own context's time must be admitted, but is refused.
  edits:
    - file: aqs/gate.ts
      find: "  private readonly store: Store;"
      replace: |2-
          private readonly store: Store;
          private clock = 0;
    - file: aqs/gate.ts
      find: return act(judge(bundle, context, history));
      replace: |-
        this.clock = Math.max(this.clock, context.now);
              return act(judge(bundle, { ...context, now: this.clock }, history));
- name: conflicting-repeat-overwrites-record
  operation: lifecycle.admit
  breaks: AQS-ONE-TIME
  how: When an id is repeated with another action or resource, the gate refuses it but saves the new details over the stored record.
  shownBy: An id succeeds and is then refused for another resource; invoking it again must make no call, but makes one.
  edits:
    - file: aqs/gate.ts
      find: const inserted = await this.store.admissions.insert([tenant, action.id], admission);
      replace: |-
        const inserted = await this.store.admissions.insert([tenant, action.id], admission);
              if (!inserted) {
                const differs = (row: Admission) => row.action !== action.action || row.resource !== action.resource;
                await this.store.admissions.updateIf([tenant, action.id], differs, admission);
              }
- name: early-invocation-keeps-its-claim
  operation: lifecycle.admit
  breaks: SUITE-INVOKE-ADMITTED
  how: An invocation takes its once-only claim before it looks for the admission, and keeps the claim if there is none.
  shownBy: An id is invoked before its admission, then admitted and invoked; the provider must be called once, but is never called.
  edits:
    - file: aqs/store.ts
      find: "  /** By tenant and action id. */"
      replace: |2-
          readonly claims = new Table<boolean>();
          /** By tenant and action id. */
    - file: aqs/gate.ts
      find: 'const claimed = await admissions.updateIf(key, ({ state }) => state === "admitted", { state: "uncertain" });'
      replace: |-
        if (!(await this.store.claims.insert(key, true))) return;
            const claimed = await admissions.updateIf(key, ({ state }) => state === "admitted", { state: "uncertain" });
- name: recall-cache-keeps-state-after-failure
  operation: lifecycle.admit
  breaks: SUITE-RECALL
  how: Recall caches an admission's state, and only a successful invocation clears that cache.
  shownBy: An action is admitted, recalled and invoked with an uncertain result; recall must then give uncertain, but gives admitted.
  edits:
    - file: aqs/gate.ts
      find: "  private readonly store: Store;"
      replace: |2-
          private readonly store: Store;
          private readonly recalled = new Map<string, Admission>();
    - file: aqs/gate.ts
      find: 'await admissions.put(key, { ...claimed, state: "succeeded" });'
      replace: |-
        await admissions.put(key, { ...claimed, state: "succeeded" });
            this.recalled.delete(JSON.stringify(key));
    - file: aqs/gate.ts
      find: const admission = await this.store.admissions.get([tenant, id]);
      replace: |-
        const name = JSON.stringify([tenant, id]);
            const admission = this.recalled.get(name) ?? (await this.store.admissions.get([tenant, id]));
            if (admission) this.recalled.set(name, admission);
- name: authorizations-indexed-by-id
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: The gate indexes the tenant's authorizations by id, so a later entry hides an earlier one with the same id.
  shownBy: The matching authorization is followed by one with the same id for another resource; the action must be admitted, but is refused.
  edits:
    - file: aqs/gate.ts
      find: return authorizations.some((entry) => entry.tenant === tenant && sameAction(entry, action));
      replace: |-
        const byId = new Map(authorizations.filter((entry) => entry.tenant === tenant).map((entry) => [entry.id, entry]));
          const entry = byId.get(action.id);
          return entry !== undefined && sameAction(entry, action);
- name: circuit-breaker-never-closes
  operation: lifecycle.admit
  breaks: SUITE-INVOKE-ADMITTED
  how: After five provider failures in a row the gate stops calling it, and only a success, which can no longer occur, resets the count.
  shownBy: After five actions end uncertain, a sixth admitted action must reach the provider once, but does not.
  edits:
    - file: aqs/gate.ts
      find: "  private readonly store: Store;"
      replace: |2-
          private readonly store: Store;
          private failures = 0;
    - file: aqs/gate.ts
      find: 'const claimed = await admissions.updateIf(key, ({ state }) => state === "admitted", { state: "uncertain" });'
      replace: |-
        if (this.failures >= 5) return;
            const claimed = await admissions.updateIf(key, ({ state }) => state === "admitted", { state: "uncertain" });
    - file: aqs/gate.ts
      find: |2-
            } catch {
              return;
            }
      replace: |2-
              this.failures = 0;
            } catch {
              this.failures += 1;
              return;
            }
- name: authorized-resource-compared-as-url
  operation: lifecycle.admit
  breaks: SUITE-GATE-EXACT-NAMES
  how: The gate parses resources as URLs where it can, and compares an authorization's resource in its normalized form.
  shownBy: An authorization for https://x.example:443/a must not admit an action on https://x.example/a, but does.
  edits:
    - file: aqs/gate.ts
      find: return authorizations.some((entry) => entry.tenant === tenant && sameAction(entry, action));
      replace: |-
        const normal = (item: Action) => ({ ...item, resource: URL.canParse(item.resource) ? new URL(item.resource).href : item.resource });
          return authorizations.some((entry) => entry.tenant === tenant && sameAction(normal(entry), normal(action)));
- name: invocation-key-held-in-shared-field
  operation: lifecycle.admit
  breaks: SUITE-RECALL
  how: The gate keeps the key of the running invocation in a field, which an overlapping invocation overwrites.
  shownBy: Two actions are invoked at once, and the first succeeds while the second is uncertain; recalling the first must give succeeded, but gives uncertain.
  edits:
    - file: aqs/gate.ts
      find: "  private readonly store: Store;"
      replace: |2-
          private readonly store: Store;
          private current: Key = [];
    - file: aqs/gate.ts
      find: const key = [tenant, id];
      replace: |-
        const key = [tenant, id];
            this.current = key;
    - file: aqs/gate.ts
      find: 'await admissions.put(key, { ...claimed, state: "succeeded" });'
      replace: 'await admissions.put(this.current, { ...claimed, state: "succeeded" });'
- name: gate-strips-unknown-request-members
  operation: lifecycle.admit
  breaks: SUITE-ADMIT-VALID
  how: The gate rebuilds the protected request from its three known members, so its digest leaves out any others.
  shownBy: A context whose request has an extra member, with a measurement of that whole request, must be admitted, but is refused.
  edits:
    - file: aqs/gate.ts
      find: return verifyBundle(bundle, { ...context, lastSeen });
      replace: |-
        const { id, action, resource } = context.request;
          return verifyBundle(bundle, { ...context, request: { id, action, resource }, lastSeen });
- name: history-window-loses-offset
  operation: lifecycle.admit
  breaks: SUITE-QUALIFY-VALID
  how: The gate stores only the newest 32 digests of a chain, but still compares them from position 0.
  shownBy: A valid chain of 33 entries must qualify each time that it is presented, but is refused as a fork the second time.
  edits:
    - file: aqs/gate.ts
      find: histories.put(key, history);
      replace: "histories.put(key, { ...history, digests: history.digests.slice(-HISTORY_LIMIT) });"
    - file: aqs/gate.ts
      find: "const refuse = "
      replace: |-
        const HISTORY_LIMIT = 32;

        const refuse = 
- name: revocation-deletes-pending-admissions
  operation: lifecycle.admit
  breaks: AQS-SUPERSESSION
  how: When a statement is revoked or superseded, the gate cancels its admissions that have not been invoked by deleting their records.
  shownBy: An action is admitted and its statement is then superseded; recall must still give admitted, but gives none.
  edits:
    - file: aqs/store.ts
      find: "  resource: string;"
      replace: |2-
          resource: string;
          statement?: string;
    - file: aqs/store.ts
      find: "  /** Adds a row unless"
      replace: |2-
          async deleteWhere(condition: (row: Row) => boolean): Promise<void> {
            await setImmediate();
            for (const [id, row] of this.rows) if (condition(row)) this.rows.delete(id);
          }

          /** Adds a row unless
    - file: aqs/gate.ts
      find: const inserted = await this.store.admissions.insert([tenant, action.id], admission);
      replace: |-
        admission.statement = authenticChain(request.bundle, context)?.statement;
              const inserted = await this.store.admissions.insert([tenant, action.id], admission);
    - file: aqs/gate.ts
      find: const history = await this.remember(key, chain);
      replace: |-
        const history = await this.remember(key, chain);
              if (chain.entries.some(({ predicate }) => ["REVOKED", "SUPERSEDED"].includes(predicate.state))) {
                await this.store.admissions.deleteWhere((row) => row.statement === chain.statement && row.state === "admitted");
              }
- name: canonical-copy-drops-proto-member
  operation: aqs.verify
  breaks: AQS-VERIFY-CANDIDATE
  how: The canonicalizer copies members into a plain object by assignment, which loses one named __proto__.
  shownBy: A manifest to which a __proto__ member was added after signing must be refused, but qualifies.
  source: https://github.com/mastra-ai/mastra/issues/23912
  edits:
    - file: aqs/canonical.ts
      find: const object = value as Record<string, unknown>;
      replace: "const object: Record<string, unknown> = Object.assign({}, value);"
- name: members-sorted-by-code-point
  operation: aqs.verify
  breaks: SUITE-QUALIFY-VALID
  how: The canonicalizer sorts member names by code point instead of by UTF-16 code unit.
  shownBy: A valid manifest with extra members named by an emoji and a full-width letter must qualify, but is refused.
  source: https://github.com/jagmarques/asqav-sdk/pull/444
  edits:
    - file: aqs/canonical.ts
      find: Object.keys(object).sort();
      replace: Object.keys(object).sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
- name: delete-character-escaped
  operation: aqs.verify
  breaks: SUITE-QUALIFY-VALID
  how: The canonicalizer escapes U+007F to U+009F as it does the other control characters.
  shownBy: A valid bundle whose test name contains U+007F must qualify, but is refused as not canonical.
  source: https://github.com/mirkokiefer/canonical-json/issues/11
  edits:
    - file: aqs/canonical.ts
      find: |-
        surrogate");
            return JSON.stringify(value);
      replace: |-
        surrogate");
            return JSON.stringify(value).replace(/\p{Cc}/gu, (control) => "\\u" + control.charCodeAt(0).toString(16).padStart(4, "0"));
- name: digest-pattern-allows-final-newline
  operation: aqs.verify
  breaks: BINDING-FORM
  how: The pattern for a digest is anchored at the end of a line instead of the end of the text.
  shownBy: A manifest whose environment digest ends in a line feed must be refused, but qualifies.
  source: https://github.com/agentrust-io/trace-spec/pull/154
  edits:
    - file: aqs/model.ts
      find: matching(/^sha256:[0-9a-f]{64}$/);
      replace: matching(/^sha256:[0-9a-f]{64}$/m);
- name: payload-byte-order-mark-stripped
  operation: aqs.verify
  breaks: AQS-EXACT-BYTES
  how: The payload is checked for canonical form after a decoder has silently removed its byte-order mark.
  shownBy: A signed measurement whose payload starts with a byte-order mark must be refused, but qualifies.
  source: https://github.com/smart-on-fhir/health-cards-dev-tools/issues/173
  edits:
    - file: aqs/envelope.ts
      find: 'const parsed: unknown = JSON.parse(payload.toString("utf8"));'
      replace: |-
        const decoded = new TextDecoder("utf-8", { fatal: true }).decode(payload);
          const parsed: unknown = JSON.parse(decoded);
    - file: aqs/envelope.ts
      find: payload.equals(Buffer.from(canonicalize(parsed)))
      replace: decoded === canonicalize(parsed)
- name: raw-signature-mistaken-for-der
  operation: aqs.verify
  breaks: SUITE-QUALIFY-VALID
  how: An ES256 signature whose first byte is 0x30 is taken to be DER.
  shownBy: A statement with a valid signature whose r starts with 0x30 must qualify, but is refused.
  source: https://github.com/trustknots/vcknots/issues/260
  edits:
    - file: aqs/signature.ts
      find: 'return verify("sha256", bytes, { key, dsaEncoding: "ieee-p1363" }, signature);'
      replace: |-
        const dsaEncoding = signature[0] === 0x30 ? "der" : "ieee-p1363";
          return verify("sha256", bytes, { key, dsaEncoding }, signature);
- name: der-conversion-keeps-leading-zero
  operation: aqs.verify
  breaks: SUITE-QUALIFY-VALID
  how: The conversion of an ES256 signature to DER keeps a redundant leading zero in r or s.
  shownBy: A statement with a valid signature whose s starts with a zero byte and a byte below 0x80 must qualify, but is refused.
  source: https://github.com/MiniDNS/minidns/issues/151
  edits:
    - file: aqs/signature.ts
      find: 'return verify("sha256", bytes, { key, dsaEncoding: "ieee-p1363" }, signature);'
      replace: |-
        const integer = (half: Buffer) => (half[0] & 0x80 ? [0x02, 33, 0, ...half] : [0x02, 32, ...half]);
          const body = [...integer(signature.subarray(0, 32)), ...integer(signature.subarray(32))];
          return verify("sha256", bytes, key, Buffer.from([0x30, body.length, ...body]));
- name: key-identity-includes-jwk-metadata
  operation: aqs.verify
  breaks: BINDING-THRESHOLD
  how: Keys count as distinct if their JWKs differ in anything but kid, instead of only in key material.
  shownBy: One key pinned twice, once with a use member, must not meet a threshold of two, but does.
  source: https://github.com/theupdateframework/python-tuf/pull/1091
  edits:
    - file: aqs/signature.ts
      find: 'signers.add(key.export({ type: "spki", format: "der" }).toString("hex"));'
      replace: "signers.add(JSON.stringify({ ...pinned, kid: undefined }, Object.keys(pinned).sort()));"
- name: key-cache-by-party-and-kid
  operation: aqs.verify
  breaks: SUITE-AQS-STATELESS
  how: Loaded keys are cached by party id and kid, whatever key material a later context pins under those names.
  shownBy: After a valid call, the same bundle with another key pinned under the issuer's kid must be refused, but qualifies.
  source: https://github.com/hyprstream/hyprstream/pull/1234
  edits:
    - file: aqs/signature.ts
      find: const SIGNATURE_BYTES = 64;
      replace: |-
        const SIGNATURE_BYTES = 64;
        const loaded = new Map<string, KeyObject>();
    - file: aqs/signature.ts
      find: |-
        const key = loadKey(pinned);
            if (!key) continue;
      replace: |-
        const name = JSON.stringify([party.id, pinned.kid, pinned.alg]);
            const key = loaded.get(name) ?? loadKey(pinned);
            if (!key) continue;
            loaded.set(name, key);
- name: zero-measurement-age-means-no-limit
  operation: aqs.verify
  breaks: AQS-PIN-FRESHNESS
  how: A maximum measurement age of zero is treated as no limit.
  shownBy: A measurement five seconds old under a limit of zero must be refused, but qualifies.
  source: https://github.com/auth0/node-jsonwebtoken/pull/28
  edits:
    - file: aqs/runtime.ts
      find: need(age <= context.maxMeasurementAge,
      replace: need(!context.maxMeasurementAge || age <= context.maxMeasurementAge,
- name: pass-rate-rounded-before-comparison
  operation: aqs.verify
  breaks: AQS-VERIFY-REPLAY
  how: The pass rate is rounded to a whole percent before it is compared.
  shownBy: Two passes in three results must not meet a minimum of 67 percent, but qualify.
  source: https://github.com/coveragepy/coveragepy/issues/631
  edits:
    - file: aqs/evidence.ts
      find: passed * 100 >= policy.minPassPercent * results.length
      replace: Math.round((passed * 100) / results.length) >= policy.minPassPercent
- name: payload-decoded-chunk-by-chunk
  operation: aqs.verify
  breaks: SUITE-QUALIFY-VALID
  how: The payload is decoded in separate 4 KiB pieces, which corrupts a character that spans two of them.
  shownBy: A valid statement with a 9 KB note in Japanese must qualify, but is refused.
  source: https://github.com/inngest/inngest-js/pull/1460
  edits:
    - file: aqs/envelope.ts
      find: 'const parsed: unknown = JSON.parse(payload.toString("utf8"));'
      replace: |-
        let json = "";
          for (let offset = 0; offset < payload.length; offset += 4096) json += payload.subarray(offset, offset + 4096);
          const parsed: unknown = JSON.parse(json);
- name: resolution-ends-checked-separately
  operation: aqs.verify
  breaks: BINDING-RESOLUTION
  how: The start and the end of an alias's period may each be covered by a different resolution.
  shownBy: An alias with one resolution that has ended and another that began after the campaign must be refused, but qualifies.
  edits:
    - file: aqs/evidence.ts
      find: resolutions.some(({ predicate }) => predicate.from <= start && now < predicate.until);
      replace: resolutions.some(({ predicate }) => predicate.from <= start) && resolutions.some(({ predicate }) => now < predicate.until);
- name: first-covered-change-decides
  operation: aqs.verify
  breaks: AQS-CHANGE-REQUALIFIES
  how: Only the first covered change that starts from an element's digest is compared with the measurement.
  shownBy: A policy covers two replacements of the prompt and the second is running; the bundle must qualify, but is refused.
  edits:
    - file: aqs/runtime.ts
      find: return policy.coveredChanges.some(
      replace: const covered = policy.coveredChanges.find(
    - file: aqs/runtime.ts
      find: |2-
         && change.to === measured,
          );
      replace: |-
        ,
          );
          return covered?.to === measured;
- name: test-and-run-joined-without-separator
  operation: aqs.verify
  breaks: BINDING-RESULTS-DISTINCT
  how: The check for repeated runs joins the test name and the run number with nothing between them.
  shownBy: A campaign with run 10 of case-1 and run 0 of case-11 must qualify, but is refused.
  edits:
    - file: aqs/evidence.ts
      find: "`${predicate.run}/${predicate.test}`"
      replace: predicate.test + predicate.run
- name: critical-name-found-on-prototype
  operation: aqs.verify
  breaks: AQS-CRITICAL-MEMBER
  how: A critical name is looked up with the in operator, which also finds inherited properties.
  shownBy: A statement that marks an unknown member named constructor as critical must be refused, but qualifies.
  edits:
    - file: aqs/envelope.ts
      find: Object.hasOwn(kind.members, name)
      replace: name in kind.members
- name: version-build-suffix-ignored
  operation: aqs.verify
  breaks: AQS-CAMPAIGN-BINDS
  how: Harness and suite versions are compared as semantic versions, which ignores a build suffix.
  shownBy: A campaign with harness version 1.1+patched under a policy that names 1.1 must be refused, but qualifies.
  edits:
    - file: aqs/evidence.ts
      find: a.version === b.version;
      replace: a.version.split("+")[0] === b.version.split("+")[0];
- name: status-time-compared-with-first-entry
  operation: aqs.verify
  breaks: BINDING-STATUS-WHOLE
  how: Each status entry's time is compared with the first entry's instead of its predecessor's.
  shownBy: A chain whose third entry is dated between the first and the second must be refused, but qualifies.
  edits:
    - file: aqs/status.ts
      find: issuedAt >= before.predicate.issuedAt
      replace: issuedAt >= entries[0].predicate.issuedAt
- name: signatures-deduplicated-by-keyid
  operation: aqs.verify
  breaks: BINDING-THRESHOLD
  how: Signatures are collected in a map by keyid, so of several without a keyid only the last is kept.
  shownBy: A statement signed by two pinned keys with no keyid must meet a threshold of two, but is refused.
  edits:
    - file: aqs/envelope.ts
      find: "signatures: envelope.signatures.flatMap("
      replace: "signatures: [...new Map(envelope.signatures.map((entry) => [entry?.keyid, entry])).values()].flatMap("
- name: alias-period-starts-at-first-listed-campaign
  operation: aqs.verify
  breaks: AQS-MUTABLE-ALIAS
  how: The period that a resolution must cover starts with the first campaign in the list instead of the earliest start.
  shownBy: The second campaign started before the first and before the alias's resolution; the bundle must be refused, but qualifies.
  edits:
    - file: aqs/evidence.ts
      find: evidence.campaigns.reduce((time, { predicate }) => Math.min(time, predicate.startedAt), Infinity);
      replace: evidence.campaigns[0].predicate.startedAt;
- name: issuer-counts-payload-in-characters
  operation: aqs.issue
  breaks: SUITE-STATEMENT-SIGNED
  how: The issuer writes the payload's length in characters instead of bytes into the signed data.
  shownBy: For a tenant with an accented name the statement's signature must verify, but does not.
  edits:
    - file: aqs/issue.ts
      find: sign("sha256", preAuthenticationEncoding(payload),
      replace: sign("sha256", Buffer.from(signed),
    - file: aqs/issue.ts
      find: "  const signature = "
      replace: |2-
          const json = canonicalize(body);
          const signed = ["DSSEv1", PAYLOAD_TYPE.length, PAYLOAD_TYPE, json.length, json].join(" ");
          const signature = 
    - file: aqs/issue.ts
      find: ", preAuthenticationEncoding }"
      replace: " }"
- name: issuer-does-not-pad-r-and-s
  operation: aqs.issue
  breaks: SUITE-STATEMENT-SIGNED
  how: The issuer converts its DER signature to r and s without padding a short value to 32 bytes.
  shownBy: In a series of 1,000 statements every signature must verify, but some are too short and do not.
  source: https://github.com/webauthn-open-source/fido2-lib/issues/118
  edits:
    - file: aqs/issue.ts
      find: 'const signature = sign("sha256", preAuthenticationEncoding(payload), { key: privateKey, dsaEncoding: "ieee-p1363" });'
      replace: |-
        const der = sign("sha256", preAuthenticationEncoding(payload), privateKey);
          const r = der.subarray(4, 4 + der[3]);
          const s = der.subarray(6 + der[3]);
          const signature = Buffer.concat([r.subarray(-32), s.subarray(-32)]);
- name: issuer-reuses-earlier-statement
  operation: aqs.issue
  breaks: SUITE-AQS-STATELESS
  how: The issuer caches its statement by the graph digest and returns it for the same evidence at another time.
  shownBy: The same evidence sent again a day later must get a statement created at the new time, but gets the old one.
  edits:
    - file: aqs/issue.ts
      find: const KEY_ID = "statement-1";
      replace: |-
        const KEY_ID = "statement-1";
        const issued = new Map<string, unknown>();
    - file: aqs/issue.ts
      find: "return { statement: seal(statementFor(evidence, context)) };"
      replace: |-
        const graph = graphDigest(evidence);
            if (!issued.has(graph)) issued.set(graph, seal(statementFor(evidence, context)));
            return { statement: issued.get(graph) };
- name: issuer-checks-only-head-completion
  operation: aqs.issue
  breaks: BINDING-TIME-ORDER
  how: The issuer checks only the head campaign's completion against the current time.
  shownBy: Evidence whose first campaign completes in an hour while its head is complete must not be qualified, but is.
  edits:
    - file: aqs/issue.ts
      find: completedBy(evidence, context.now)
      replace: evidence.head.predicate.completedAt <= context.now
    - file: aqs/issue.ts
      find: |2
          completedBy,
      replace: ""
- name: issuer-resolves-alias-at-completion
  operation: aqs.issue
  breaks: AQS-MUTABLE-ALIAS
  how: The issuer requires an alias's resolution to last until the head campaign's completion instead of until now.
  shownBy: Evidence whose resolution ended after the campaign but before now must not be qualified, but is.
  edits:
    - file: aqs/issue.ts
      find: identifyCandidate(evidence, [], context.now);
      replace: identifyCandidate(evidence, [], evidence.head.predicate.completedAt);
- name: issuer-accepts-its-own-suite
  operation: aqs.issue
  breaks: AQS-ISSUE-ONLY-SATISFIED
  how: The issuer adds the suite of its own key to the suites that it accepts on evidence.
  shownBy: Evidence signed with ES256 when only Ed25519 is pinned must not be qualified, but is.
  edits:
    - file: aqs/issue.ts
      find: isEvidenceAccepted(evidence, context)
      replace: "isEvidenceAccepted(evidence, { ...context, suites: [...context.suites, issuer.keys[0].alg] })"
