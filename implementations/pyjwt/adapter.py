"""`aacp.verify` and `aacp.issue` on PyJWT, as a command: one JSON line in, one JSON line out."""

import json
import sys
from collections.abc import Callable

import jwt

from aacp_claims import REQUIRED_CLAIMS, Json, RefusedError, check_claims, ensure
from issuer import IDENTITY, issue
from status import check_entry, reference_in

DESCRIPTION = {
    "protocol": 1,
    "name": "agent-conformance's adapter on PyJWT",
    "version": jwt.__version__,
    "operations": ["aacp.verify", "aacp.issue"],
    "algorithms": ["ES256", "ES384", "ES512", "EdDSA", "RS256", "RS384", "RS512", "PS256", "PS384", "PS512"],
    "features": ["status-list", "max-age"],
    "clock": "system",
    "issuer": IDENTITY,
    "note": "The agent-conformance project wrote this adapter. "
    "PyJWT does not claim to implement AACP, and its authors had no part in it.",
}


def decode(token: str, typ: str, issuer: Json, request: Json, required: list[str], expected: Json) -> Json:
    """Returns the claims of a token that the library has verified with one of the issuer's keys."""
    header = jwt.get_unverified_header(token)
    # The library has no option for this.
    ensure(header.get("typ") == typ, f"typ is not {typ}")
    keys = [jwk for jwk in issuer["keys"] if (jwk["kid"], jwk["alg"]) == (header.get("kid"), header.get("alg"))]
    ensure(keys, "no key of the issuer has this kid and alg")
    return jwt.decode(
        token,
        jwt.PyJWK(keys[0]),
        algorithms=request["trust"]["algorithms"],
        # By default, any `aud` is refused where none is expected, but a status list may have one.
        options={"require": required, "enforce_minimum_key_length": True, "verify_aud": "audience" in expected},
        **expected,
    )


def check_under(issuer: Json, request: Json) -> None:
    expected = {"issuer": issuer["iss"], "audience": request["trust"]["audience"], "subject": request["agent"]}
    claims = decode(request["credential"], "aacp-cert+jwt", issuer, request, REQUIRED_CLAIMS, expected)
    check_claims(claims, request)
    if "status" in claims:
        uri, index = reference_in(claims["status"])
        ensure(uri in request["statusLists"], "status list is unreachable")
        required = ["sub", "iat", "status_list"]
        list_claims = decode(request["statusLists"][uri], "statuslist+jwt", issuer, request, required, {"subject": uri})
        check_entry(list_claims, index)


def verify(request: Json) -> Json:
    reasons = []
    # A kid is unique only within an issuer, so each issuer is tried, and the library compares it with `iss`.
    for issuer in request["trust"]["issuers"]:
        try:
            check_under(issuer, request)
        except (jwt.PyJWTError, RefusedError) as error:
            reasons.append(str(error))
        else:
            return {"accepted": True}
    return {"accepted": False, "reason": "; ".join(dict.fromkeys(reasons)) or "no issuer is trusted"}


def main() -> None:
    operations: dict[str, Callable[[Json], Json]] = {
        "describe": lambda _: DESCRIPTION,
        "aacp.verify": verify,
        "aacp.issue": issue,
    }
    for line in sys.stdin:
        call = json.loads(line)
        try:
            answer: Json = {"reply": operations[call["op"]](call["request"])}
        except Exception as error:  # noqa: BLE001 (the protocol reports it, and the next call is still served)
            answer = {"error": repr(error)}
        print(json.dumps({"id": call["id"], **answer}), flush=True)


if __name__ == "__main__":
    main()
