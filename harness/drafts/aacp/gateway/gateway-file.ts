import { dirname, resolve } from "node:path";
import type { Deployment, World } from "../../../engine/case.ts";
import { errorAt, type MemberPath, type ParsedFile } from "../../../files/parsed-file.ts";
import { readYaml } from "../../../files/read-yaml.ts";
import type { Description } from "../../../protocol/adapter.ts";
import type { HttpTarget } from "../../../transport/adapter.ts";
import { checkHeader, headerList, headerRecord } from "../../../transport/headers.ts";
import { expandVariables } from "../../../transport/redact.ts";
import { readCertificates } from "../../../transport/tls.ts";
import { UsageError } from "../../../usage-error.ts";
import type { VerifyRequest } from "../messages.ts";
import type { GatewayFile, Place } from "./schema.ts";

export const REQUEST_PARTS = ["header", "query", "body"] as const;

/** A member of the request that a gateway can receive, and where this gateway expects it. */
interface Field {
  member: string;
  place: Place | undefined;
  valueIn(request: VerifyRequest): string | undefined;
}

export function fieldsOf({ credential, agent, runtime }: GatewayFile): Field[] {
  return [
    { member: "credential", place: credential, valueIn: (request) => request.credential },
    { member: "agent", place: agent, valueIn: (request) => request.agent },
    { member: "runtime.source", place: runtime?.source, valueIn: (request) => request.runtime?.source },
    { member: "runtime.digest", place: runtime?.digest, valueIn: (request) => request.runtime?.digest },
  ];
}

/** Runs `action`, and adds the location of the member to any usage error that it throws. */
function atMember<Value>(read: ParsedFile, memberPath: MemberPath, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw error instanceof UsageError ? errorAt(read, memberPath, error.message) : error;
  }
}

/** What the command line adds to a gateway file. */
type Settings = Omit<HttpTarget, "url">;

function checkGateway(read: ParsedFile<GatewayFile>, added: Settings): void {
  const file = read.content;
  const names = Object.keys({ ...file.headers, ...added.headers, ...added.headerCommands });
  const taken = new Set(names.map((name) => `header ${name.toLowerCase()}`));
  for (const { member, place } of fieldsOf(file)) {
    if (!place) continue;
    const memberPath = member.split(".");
    const { header, prefix = "" } = place;
    const [part, ...more] = REQUEST_PARTS.filter((name) => place[name] !== undefined);
    if (!part || more.length > 0)
      throw errorAt(read, memberPath, `\`${member}\` needs exactly one of ${REQUEST_PARTS.join(", ")}`);
    if (header !== undefined) atMember(read, memberPath, () => checkHeader(header, prefix));
    const isWholeBody = part === "body" && file.bodyType === "text";
    const destination = isWholeBody ? "whole body" : `${part} ${place.header?.toLowerCase() ?? place[part]}`;
    if (taken.has(destination))
      throw errorAt(
        read,
        memberPath,
        `\`${member}\` goes into the ${destination}, which already contains something else`,
      );
    taken.add(destination);
  }
  if (file.method === "GET" && fieldsOf(file).some(({ place }) => place?.body !== undefined))
    throw errorAt(read, ["method"], "`method` is GET, which has no body");
  const both = file.accepted.find((status) => file.refused.includes(status));
  if (both !== undefined) throw errorAt(read, ["refused"], `the status ${both} means both accepted and refused`);
}

export function readGateway(path: string, added: Settings = {}): { file: GatewayFile; target: HttpTarget } {
  const read = readYaml<GatewayFile>(path, "gateway", "a gateway file of format 1");
  checkGateway(read, added);
  const file = read.content;
  const expanded = (text: string, ...memberPath: MemberPath) => atMember(read, memberPath, () => expandVariables(text));
  const own = headerList(file.headers).map(([name, value]): [string, string] => [
    name,
    expanded(value, "headers", name),
  ]);
  const headers = headerRecord([...own, ...headerList(added.headers)]);
  const ownCa = added.ca === undefined && file.ca ? resolve(dirname(path), file.ca) : undefined;
  if (ownCa) atMember(read, ["ca"], () => readCertificates(ownCa));
  return { file, target: { ...added, url: expanded(file.url, "url"), headers, ca: added.ca ?? ownCa } };
}

/** The description that an adapter for this gateway would give. */
export function descriptionOf(file: GatewayFile, { world, statusBase }: Deployment & { world: World }): Description {
  const { name = "gateway", version = "unversioned", note, versionMatch, leeway } = file;
  return {
    ...{ protocol: 1, name, version, note, versionMatch, leeway },
    operations: ["aacp.verify"],
    algorithms: file.algorithms ?? [...new Set(world.keys.map(({ alg }) => alg))],
    features: [...(statusBase ? ["status-list"] : []), ...(world.maxAge ? ["max-age"] : [])],
    fixed: ["trust", "require", ...fieldsOf(file).flatMap(({ member, place }) => (place ? [] : [member]))],
    clock: "system",
  };
}
