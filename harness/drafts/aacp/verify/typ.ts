import { compressStatuses } from "../../../jose/token.ts";
import { CREDENTIAL_TYPE, LIST_TYPE, packedList, type VerifyFamily } from "./encoder.ts";
import { claim, defect, either, header, type Value, validCredential } from "./steps.ts";

const TYP = ["AACP-VERIFY-TYP", "AACP-TYPE-BEFORE-USE"];
const KIND = [...TYP, "BCP-TOKEN-KINDS"];
const MEDIA_TYPE = "RFC 7515, section 4.1.9, makes it the same media type, but the draft gives one exact string.";

const invalidTyp = (name: string, description: string, typ: Value) =>
  defect(name, TYP, description, header("typ", typ));

export const typ: VerifyFamily = {
  name: "typ",
  groups: [
    {
      twin: validCredential,
      changes: [
        invalidTyp("missing", "The header has no `typ`", undefined),
        invalidTyp("null", "`typ` is null", null),
        invalidTyp("empty", "`typ` is an empty string", ""),
        invalidTyp("array", "`typ` is an array that contains the right type", [CREDENTIAL_TYPE]),
        invalidTyp("boolean", "`typ` is `true`", true),
        invalidTyp("jwt", "`typ` is `JWT`", "JWT"),
        invalidTyp("without-suffix", "`typ` is `aacp-cert`", "aacp-cert"),
        invalidTyp("other-suffix", "`typ` is `aacp-cert+cwt`", "aacp-cert+cwt"),
        invalidTyp("text-before", "`typ` is the right type with text before it", `not-${CREDENTIAL_TYPE}`),
        invalidTyp("text-after", "`typ` is the right type with text after it", `${CREDENTIAL_TYPE}-v2`),
        invalidTyp("trailing-nul", "`typ` is the right type, a NUL and more", `${CREDENTIAL_TYPE}\0x`),
        invalidTyp("other-top-level", "`typ` is `text/aacp-cert+jwt`", `text/${CREDENTIAL_TYPE}`),
        invalidTyp(
          "doubled-prefix",
          "`typ` begins with `application/` twice",
          `application/application/${CREDENTIAL_TYPE}`,
        ),
        invalidTyp(
          "as-pattern",
          "`typ` is `aacp-certtjwt`, which the right type matches if read as a pattern",
          "aacp-certtjwt",
        ),
        defect(
          "in-claims",
          TYP,
          "The right `typ` is in the claims, and not in the header",
          header("typ", undefined),
          claim("typ", CREDENTIAL_TYPE),
        ),
        defect(
          "as-cty",
          TYP,
          "The right type is given as `cty`, and `typ` is `JWT`",
          header("typ", "JWT"),
          header("cty", CREDENTIAL_TYPE),
        ),
        // These keep every claim of a credential, so that only the type tells them apart.
        defect(
          "access-token",
          KIND,
          "An access token from the same issuer, which also has a credential's claims",
          header("typ", "at+jwt"),
          claim("client_id", "triage"),
          claim("scope", "logs.read"),
        ),
        defect(
          "id-token",
          KIND,
          "An ID token from the same issuer, which also has a credential's claims",
          header("typ", "JWT"),
          claim("nonce", "n-7Hq2"),
          claim("auth_time", ({ credential }) => credential.iat),
        ),
        defect(
          "status-list-token",
          KIND,
          "A status list token from the same issuer, which also has a credential's claims",
          header("typ", LIST_TYPE),
          claim("status_list", ({ status }) => ({ bits: status.bits, lst: compressStatuses(packedList(status)) })),
        ),
        either("capitals", TYP, "`typ` is in capitals", MEDIA_TYPE, header("typ", CREDENTIAL_TYPE.toUpperCase())),
        either(
          "application-prefix",
          TYP,
          "`typ` begins with `application/`",
          MEDIA_TYPE,
          header("typ", `application/${CREDENTIAL_TYPE}`),
        ),
        either(
          "parameter",
          TYP,
          "`typ` has a media type parameter",
          MEDIA_TYPE,
          header("typ", `${CREDENTIAL_TYPE};v=1`),
        ),
      ],
    },
  ],
};
