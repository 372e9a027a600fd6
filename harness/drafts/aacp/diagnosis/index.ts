// Diagnoses the requests of `aacp.verify` and `aacp.authorize`. The reference stops at its first refusal and makes
// choices of its own, so these rules are separate from it.
import {
  type Diagnoser,
  diagnoser,
  type Latitude,
  mayRefuse,
  mustRefuse,
  type Objections,
  show,
} from "../../../engine/diagnosis.ts";
import type { AuthorizeRequest, VerifyRequest } from "../messages.ts";
import { CREDENTIAL_TYPE } from "../rules/header.ts";
import { claimObjections } from "./claims.ts";
import { SeenLists, statusObjections } from "./status.ts";
import {
  decoded,
  encodingObjections,
  partObjections,
  signingObjections,
  typeObjections,
  type Verifying,
} from "./token.ts";

const isNested = (cty: unknown) => typeof cty === "string" && /^(application\/)?jwt$/i.test(cty);

function credentialObjections(verifying: Verifying, seen: SeenLists): Objections {
  const wrappers = [];
  let token = decoded(verifying.request.credential);
  while (isNested(token.header.members?.cty) && token.claims.text && !token.claims.members) {
    wrappers.push(token);
    token = decoded(token.claims.text);
  }
  const [header, claims] = [token.header.members, token.claims.members];
  const layers = [...wrappers, token];
  const ofForm = [
    wrappers.length > 0 && mayRefuse("AACP-SIGNED-JWT", "It is a nested JWT."),
    ...layers.flatMap((layer) => [...encodingObjections(layer), ...partObjections("header", layer.header)]),
    ...partObjections("claims", token.claims),
  ];
  if (!header || !claims) return ofForm;
  return [
    ...ofForm,
    ...typeObjections(header, CREDENTIAL_TYPE),
    ...layers.flatMap((layer) => signingObjections(layer, claims.iss, verifying)),
    ...claimObjections(claims, verifying),
    ...statusObjections(claims, verifying, seen),
  ];
}

function grantObjections({ agent, operation, grants }: AuthorizeRequest): Objections {
  const granted = grants.filter((grant) => grant.agent === agent).map((grant) => grant.operation);
  if (granted.includes(operation)) return [];
  const comparison = { expected: `a grant of ${show(operation)}`, found: `grants of ${show(granted)}` };
  return [mustRefuse("AACP-INDEPENDENT-AUTHORIZATION", "No grant lets this agent perform this operation.", comparison)];
}

export function diagnosers(): Diagnoser[] {
  const seen = new SeenLists();
  const verify = (request: VerifyRequest, latitude: Latitude) => {
    const unchecked: string[] = [];
    const findings = credentialObjections({ request, latitude, unchecked }, seen);
    seen.add(request);
    return { findings, unchecked };
  };
  const authorize = (request: AuthorizeRequest, latitude: Latitude) => {
    const { findings, unchecked } = verify(request, latitude);
    return { findings: [...findings, ...grantObjections(request)], unchecked };
  };
  return [
    diagnoser("aacp.verify", ({ accepted }) => accepted === true, verify),
    diagnoser("aacp.authorize", ({ granted }) => granted === true, authorize),
  ];
}
