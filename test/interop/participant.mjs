// A command adapter for the reference's issuers and verifiers. Its argument selects a behavior.
import { appendFileSync, existsSync } from "node:fs";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { aacp, aqs, describe } from "../../dist/implementations/reference/adapter.js";

const behavior = process.argv[2];
if (behavior === "down" && !existsSync("up")) process.exit(7);

const MARKUP = `<script>alert(1)</script>\u001b[31m${"x".repeat(5000)}`;

/** The reference refuses this, which is allowed. */
const withUnknownKeyId = ({ statement }) => ({
  statement: { ...statement, signatures: statement.signatures.map(({ sig }) => ({ sig, keyid: "unlisted" })) },
});

async function answer(op, request) {
  // On the operation in STALL_ON it never answers, and stays connected to the test until it exits.
  if (behavior === "stalling" && op === process.env.STALL_ON)
    await new Promise(() => connect(Number(process.env.PORT), "127.0.0.1"));
  if (op === "describe") return { ...describe, algorithms: ["ES256"], ...(behavior === "loud" && { name: MARKUP }) };
  if (behavior === "counted") appendFileSync("calls", `${op} ${request.now}\n`);
  if (behavior === "slow") await setTimeout(1100);
  if (op === "aacp.issue") return aacp.issue(request);
  if (op === "aqs.issue") return withUnknownKeyId(await aqs.issue(request));
  if (op === "aqs.verify") return behavior === "lenient" ? { result: "QUALIFIED" } : aqs.verify(request);
  const reply = await aacp.verify(request);
  if (behavior === "loud") return { ...reply, reason: `${process.env.EVENT_TOKEN} ${process.cwd()} ${MARKUP}` };
  return behavior === "lenient" ? { accepted: true } : reply;
}

for await (const line of createInterface(process.stdin)) {
  const { id, op, request } = JSON.parse(line);
  console.log(JSON.stringify({ id, reply: await answer(op, request) }));
}
