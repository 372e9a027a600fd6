import { setTimeout } from "node:timers/promises";
import { context } from "../../reference-aqs/fixtures.ts";
import { requestFor } from "../../reference-aqs/gate-contract.ts";
import type { Database } from "./cluster.ts";
import { type GateProcess, startGate } from "./gate-process.ts";

const ADMISSIONS_EACH = 16;
const instance = "race";

// The database's own count of admissions, which includes those that a killed process did not acknowledge.
const AUDIT = `
  CREATE TABLE admissions (id text);
  CREATE FUNCTION audit() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN INSERT INTO admissions VALUES (NEW.record::json ->> 'id'); RETURN NULL; END $$;
  CREATE TRIGGER audit AFTER INSERT OR UPDATE ON aqs_gate_records
    FOR EACH ROW WHEN (NEW.key LIKE '%/action:%') EXECUTE FUNCTION audit()`;

function admissionOf(id: string) {
  const [bundle, { request, tenant }, authorizations] = requestFor(id);
  const presentation = { binding: "dsse-v1", bundle, context: { ...context, request } };
  return { instance, tenant, ...presentation, action: request, authorizations };
}

/** Two gates race for one id in each round, and one is killed. In every tenth round, both are. */
export async function race({ pool, env }: Database, rounds: number, nodeArguments: readonly string[] = []) {
  const started: GateProcess[] = [];
  const start = () => started[started.push(startGate(env, nodeArguments)) - 1] as GateProcess;
  const tally = {
    acknowledgedTwice: 0,
    writtenTwice: 0,
    lost: 0,
    neverAdmitted: 0,
    kills: 0,
    /** The process had admissions that it never answered. */
    killsInFlight: 0,
    /** An admission was committed, and its process died before saying so. */
    unacknowledged: 0,
  };

  try {
    const gates = [start(), start()];
    await gates[0]?.call("lifecycle.open", { instance });
    await pool.query(AUDIT);
    let spare = start();
    let usualWait = 0;

    for (let round = 0; round < rounds; round++) {
      const id = `action-${round}`;
      const request = admissionOf(id);
      // This opens each gate's connections, so that neither has lost the race before it starts.
      const warmUp = (gate: GateProcess) => [1, 2, 3].map(() => gate.call("lifecycle.recall", { ...request, id }));
      await Promise.all(gates.flatMap(warmUp));

      const sentAt = performance.now();
      const calls = gates.map((gate) =>
        Array.from({ length: ADMISSIONS_EACH }, () => gate.call("lifecycle.admit", request)),
      );
      // The winner commits at about the time of the first answer. Kills happen then, or at various earlier times.
      const firstAnswer = Promise.race(calls.flat());
      if (round % 3 === 0) usualWait = await firstAnswer.then(() => performance.now() - sentAt);
      else await Promise.race([firstAnswer, setTimeout(usualWait * (0.5 + Math.random() / 2))]);

      const victims = round % 10 === 9 ? [0, 1] : [round % 2];
      await Promise.all(victims.map((victim) => gates[victim]?.kill()));
      const replies = await Promise.all(calls.map((ofGate) => Promise.all(ofGate)));
      for (const victim of victims) {
        tally.kills++;
        if (replies[victim]?.includes(undefined)) tally.killsInFlight++;
        [gates[victim], spare] = [spare, start()];
      }

      // A gate that took no part in the race must know of the admission, and admit only if there was none.
      const successor = gates[victims[0] as number] as GateProcess;
      const acknowledged = replies.flat().filter((reply) => reply?.admitted).length;
      const recalled = await successor.call("lifecycle.recall", { ...request, id });
      const late = (await successor.call("lifecycle.admit", request))?.admitted ? 1 : 0;
      const written = (await pool.query("SELECT 1 FROM admissions WHERE id = $1", [id])).rows.length;
      if (acknowledged + late > 1) tally.acknowledgedTwice++;
      if (written > 1) tally.writtenTwice++;
      if (acknowledged > 0 && recalled?.state !== "admitted") tally.lost++;
      if (written === 0) tally.neverAdmitted++;
      if (written > 0 && acknowledged + late === 0) tally.unacknowledged++;
    }
    return tally;
  } finally {
    await Promise.all(started.map((gate) => gate.kill()));
  }
}
