import { existsSync } from "node:fs";
import { join } from "node:path";
import { GATEWAY_FILE, newWorldFiles, type WorldChoices } from "../drafts/aacp/gateway/new-world.ts";
import { PRIVATE_KEYS, WORLD_FILE } from "../drafts/aacp/gateway/world-folder.ts";
import { writeText } from "../files/write-files.ts";
import type { Algorithm } from "../protocol/names.ts";
import { launcher } from "../report/invocation.ts";
import { commandLine } from "../report/replay-line.ts";
import { UsageError } from "../usage-error.ts";

type SetupFlags = Omit<WorldChoices, "algorithms"> & { out: string; algorithm?: Algorithm[] };

const OWNER_ONLY = 0o600;

function nextSteps(folder: string, launch: string[]): string {
  const run = [...launch, "run", "--world", folder, "--gateway", join(folder, GATEWAY_FILE), "--out", "report"];
  return `\
WARNING: whoever holds ${PRIVATE_KEYS} can pass any gateway that trusts this world.
Install it in a staging system only, and take it out again before you publish a report.

1. Edit ${WORLD_FILE} if your gateway needs other names.
2. Set the gateway up with those names and the public keys: jwks.json, or pem/ with each file's name as its kid.
   It must trust no other issuer, key or algorithm, and must not track replays.
3. Put its URL, and where it expects the credential, in ${GATEWAY_FILE}.
4. Run: ${commandLine(run)}
   If it fetches status lists, add: --status-listen 127.0.0.1:8099
`;
}

export function setup({ out, algorithm: algorithms = ["ES256"], ...choices }: SetupFlags): void {
  const files = newWorldFiles({ ...choices, algorithms });
  files.set("NEXT.txt", nextSteps(out, ["npx", "agent-conformance"]));
  const taken = [...files.keys()].map((name) => join(out, name)).find((path) => existsSync(path));
  if (taken) throw new UsageError(`${taken} exists, and setup replaces nothing. Give --out a new folder.`);
  for (const [name, text] of files) writeText(join(out, name), text, name === PRIVATE_KEYS ? OWNER_ONLY : undefined);
  console.log(`Wrote a world with new keys to ${out}.\n\n${nextSteps(out, launcher()).trimEnd()}`);
}
