import type { Habit } from "../../../engine/exchange-script.ts";
import type { Problem } from "../../../engine/rule.ts";
import type { Encoded, Issuing, PublicJwk } from "../bindings/binding.ts";
import type { LinkedRequest } from "../linked-request.ts";
import type { QualifyRequest } from "../messages.ts";

export interface PinnedIssuer {
  iss: string;
  keys: readonly PublicJwk[];
}

/** What the exchange needs of a binding. The statements that it changes are those that `issuing` can decode. */
export interface ExchangeFormat {
  /** The binding's name. */
  name: string;
  issuing: Issuing;
  /** Encodes a request for `aqs.verify`, with this statement and this issuer in place of the linked ones. */
  encode(linked: LinkedRequest, statement: unknown, issuer: PinnedIssuer): Encoded;
  withAlteredPayload(statement: unknown): unknown;
  withAlteredSignatures(statement: unknown): unknown;
  withoutSignatures(statement: unknown): unknown;
  habits: readonly Habit<QualifyRequest>[];
  /** Further reasons in its encoding for which a verifier may refuse the statement. */
  otherReasons(request: QualifyRequest): Problem[];
}
