import { dirname, resolve } from "node:path";
import type { Deployment, World } from "../../../engine/case.ts";
import { errorAt, type MemberPath, type ParsedFile } from "../../../files/parsed-file.ts";
import { readYaml } from "../../../files/read-yaml.ts";
import { readText } from "../../../files/user-files.ts";
import type { Description } from "../../../protocol/adapter.ts";
import type { HttpTarget } from "../../../transport/adapter.ts";
import { checkHeader } from "../../../transport/http-client.ts";
import { expandVariables } from "../../../transport/redact.ts";
import { UsageError } from "../../../usage-error.ts";
import type { VerifyRequest } from "../messages.ts";
import type { GatewayFile, Place } from "./schema.ts";

export const CARRIERS = ["header", "query", "body"] as const;

/** A member of the request that a gateway can take, and where this one takes it. */
export interface Slot {
  member: string;
  place: Place | undefined;
  valueIn(request: VerifyRequest): string | undefined;
}

export function slotsOf({ credential, agent, runtime }: GatewayFile): Slot[] {
  return [
    { member: "credential", place: credential, valueIn: (request) => request.credential },
    { member: "agent", place: agent, valueIn: (request) => request.agent },
    { member: "runtime.source", place: runtime?.source, valueIn: (request) => request.runtime?.source },
    { member: "runtime.digest", place: runtime?.digest, valueIn: (request) => request.runtime?.digest },
  ];
}

/** Gives a step's refusal the place of the member that it is about. */
function at<Value>(read: ParsedFile, steps: MemberPath, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw error instanceof UsageError ? errorAt(read, steps, error.message) : error;
  }
}

function checkGateway(read: ParsedFile<GatewayFile>): void {
  const file = read.content;
  const taken = new Set(Object.keys(file.headers ?? {}).map((name) => `header ${name.toLowerCase()}`));
  for (const { member, place } of slotsOf(file)) {
    if (!place) continue;
    const steps = member.split(".");
    const { header, prefix = "" } = place;
    const [carrier, ...more] = CARRIERS.filter((name) => place[name] !== undefined);
    if (!carrier || more.length > 0)
      throw errorAt(read, steps, `\`${member}\` needs exactly one of ${CARRIERS.join(", ")}`);
    if (header !== undefined) at(read, steps, () => checkHeader(header, prefix));
    const isWholeBody = carrier === "body" && file.bodyType === "text";
    const spot = isWholeBody ? "whole body" : `${carrier} ${place.header?.toLowerCase() ?? place[carrier]}`;
    if (taken.has(spot))
      throw errorAt(read, steps, `\`${member}\` goes into the ${spot}, which already holds something else`);
    taken.add(spot);
  }
  if (file.method === "GET" && slotsOf(file).some(({ place }) => place?.body !== undefined))
    throw errorAt(read, ["method"], "`method` is GET, which has no body");
  const both = file.accepted.find((status) => file.refused.includes(status));
  if (both !== undefined) throw errorAt(read, ["refused"], `the status ${both} means both accepted and refused`);
}

export function readGateway(path: string): { file: GatewayFile; target: HttpTarget } {
  const read = readYaml<GatewayFile>(path, "gateway", "a gateway file of format 1");
  checkGateway(read);
  const file = read.content;
  const filled = (text: string, ...steps: MemberPath) => at(read, steps, () => expandVariables(text));
  const headers = Object.entries(file.headers ?? {}).map(([name, value]) => [name, filled(value, "headers", name)]);
  const ca = at(read, ["ca"], () => file.ca && readText(resolve(dirname(path), file.ca)));
  return { file, target: { url: filled(file.url, "url"), headers: Object.fromEntries(headers), ca } };
}

/** What an adapter for this gateway would say of itself. */
export function descriptionOf(file: GatewayFile, { world, statusBase }: Deployment & { world: World }): Description {
  const { name = "gateway", version = "unversioned", note, versionMatch, leeway } = file;
  return {
    ...{ protocol: 1, name, version, note, versionMatch, leeway },
    operations: ["aacp.verify"],
    algorithms: file.algorithms ?? [...new Set(world.keys.map(({ alg }) => alg))],
    features: [...(statusBase ? ["status-list"] : []), ...(world.maxAge ? ["max-age"] : [])],
    fixed: ["trust", "require", ...slotsOf(file).flatMap(({ member, place }) => (place ? [] : [member]))],
    clock: "system",
  };
}
