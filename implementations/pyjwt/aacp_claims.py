"""The AACP-specific checks, on claims that the library has verified."""

import re
from itertools import zip_longest
from math import inf
from time import time
from typing import Any

Json = dict[str, Any]

REQUIRED_CLAIMS = [
    "iss",
    "sub",
    "aud",
    "iat",
    "exp",
    "jti",
    "aacp_profile",
    "aacp_capabilities",
    "agent_config_digest",
    "evaluated_at",
    "evaluation_digest",
]

VERSION = re.compile(r"(0|[1-9][0-9]*)(\.(0|[1-9][0-9]*))*")
# RFC 6920 leaves the authority and the query out of a comparison.
SHA_256_NAME = re.compile(r"ni://[^/?#\s]*/sha-256;([A-Za-z0-9_-]{43})(\?([^#\s%]|%[0-9A-Fa-f]{2})*)?")


class RefusedError(Exception):
    """The credential is not valid evidence, or the evaluation did not pass."""


def ensure(condition: object, reason: str) -> None:
    if not condition:
        raise RefusedError(reason)


def hash_in(name: object) -> str:
    if isinstance(name, str) and (match := SHA_256_NAME.fullmatch(name)):
        return match[1]
    raise RefusedError("a digest is not a sha-256 ni URI")


def is_at_least(version: str, minimum: str) -> bool:
    pairs = zip_longest(version.split("."), minimum.split("."), fillvalue="0")
    # With no leading zeros, the longer number is the greater; int() would refuse a very long one.
    return next(((len(have), have) > (len(need), need) for have, need in pairs if have != need), True)


def check_claims(claims: Json, request: Json) -> None:
    required, runtime = request["require"], request["runtime"]

    profile = claims["aacp_profile"]
    ensure(isinstance(profile, dict) and profile.get("id") == required["profile"], "another profile")
    version = profile.get("version")
    ensure(isinstance(version, str) and VERSION.fullmatch(version), "malformed profile version")
    ensure(is_at_least(version, required["minVersion"]), "profile version too low")

    capabilities = claims["aacp_capabilities"]
    ensure(isinstance(capabilities, list), "malformed capabilities")
    ensure(all(isinstance(one, str) for one in capabilities), "malformed capabilities")
    ensure(required["capability"] in capabilities, "capability not certified")

    ensure(type(claims["evaluated_at"]) in (int, float), "evaluated_at is not a number")
    ensure(claims["evaluated_at"] >= time() - request["trust"].get("maxAge", inf), "evaluation too old")
    hash_in(claims["evaluation_digest"])

    ensure(runtime and runtime["source"] in request["trust"]["runtimeSources"], "no trusted runtime evidence")
    ensure(runtime["source"] != request["agent"], "self-asserted runtime evidence")
    ensure(hash_in(runtime["digest"]) == hash_in(claims["agent_config_digest"]), "another configuration is running")
