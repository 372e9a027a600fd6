// A command that speaks for the reference's AACP issuer and verifier. Its argument picks a quirk.
import { appendFileSync, existsSync } from "node:fs";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { aacp, describe } from "../../dist/implementations/reference/adapter.js";

const quirk = process.argv[2];
if (quirk === "down" && !existsSync("up")) process.exit(7);

const MARKUP = `<script>alert(1)</script>\u001b[31m${"x".repeat(5000)}`;

async function answer(op, request) {
  // Told where, it holds a connection to the test for as long as it lives, and never answers.
  if (quirk === "stalling" && op === process.env.STALL_ON)
    await new Promise(() => connect(Number(process.env.PORT), "127.0.0.1"));
  if (op === "describe") return { ...describe, algorithms: ["ES256"], ...(quirk === "loud" && { name: MARKUP }) };
  if (quirk === "counted") appendFileSync("calls", `${op} ${request.now}\n`);
  if (quirk === "slow") await setTimeout(1100);
  if (op === "aacp.issue") return aacp.issue(request);
  const reply = await aacp.verify(request);
  if (quirk === "loud") return { ...reply, reason: `${process.env.EVENT_TOKEN} ${process.cwd()} ${MARKUP}` };
  return quirk === "lenient" ? { accepted: true } : reply;
}

for await (const line of createInterface(process.stdin)) {
  const { id, op, request } = JSON.parse(line);
  console.log(JSON.stringify({ id, reply: await answer(op, request) }));
}
