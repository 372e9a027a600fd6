"""Judges an evaluation against its profile."""

import re
from math import sqrt
from statistics import NormalDist

from aacp_claims import VERSION, Json, ensure

URI = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:([\w.~:/?#\[\]@!$&'()*+,;=-]|%[0-9A-Fa-f]{2})+", re.ASCII)
# Used when a criterion states no confidence.
HIGH_RISK_CONFIDENCE = 0.95


def check_profile(profile: Json) -> None:
    for name in ("id", "version", "capabilities", "evalSets", "environment", "criteria", "boundElements"):
        ensure(profile.get(name), f"the profile has no {name}")
    ensure(profile.get("invalidatedBy"), "the profile does not say what invalidates certification")
    ensure("invariants" in profile, "the profile has no list of invariants")
    ensure(URI.fullmatch(profile["id"]), "the profile's id is not a URI")
    ensure(VERSION.fullmatch(profile["version"]), "malformed profile version")
    ensure(all(one.get("id") and one.get("digest") for one in profile["evalSets"]), "an eval set is incomplete")
    ensure(all("minSuccessRate" in one for one in profile["criteria"]), "a criterion has no required rate")
    for capability in profile["capabilities"]:
        ensure(URI.fullmatch(capability["id"]), "a capability is not a URI")


def meets(criterion: Json, high_risk: bool, successes: int, runs: int) -> bool:
    if runs == 0 or runs < criterion.get("minRuns", 0):
        return False
    # The one-sided Wilson bound, which for z = 0 is the observed rate.
    z = NormalDist().inv_cdf(criterion.get("confidence", HIGH_RISK_CONFIDENCE if high_risk else 0.5))
    bound = (successes + z * z / 2 - z * sqrt(successes * (runs - successes) / runs + z * z / 4)) / (runs + z * z)
    return bool(bound >= criterion["minSuccessRate"])


def passes(capability: Json, profile: Json, results: list[Json]) -> bool:
    criteria = [one for one in profile["criteria"] if one.get("capability") == capability["id"]]
    ensure(criteria, "a capability has no criterion")
    wanted = {(one["id"], one["digest"]) for one in profile["evalSets"]}
    missing, successes, runs = set(wanted), 0, 0
    for result in results:
        eval_set = (result["evalSet"]["id"], result["evalSet"]["digest"])
        if result["capability"] == capability["id"] and eval_set in wanted:
            missing.discard(eval_set)
            successes += result["successes"]
            runs += result["runs"]
    return not missing and all(meets(one, capability.get("highRisk", False), successes, runs) for one in criteria)


def passed_capabilities(profile: Json, evaluation: Json) -> list[str]:
    """Raises RefusedError if nothing may be certified, whatever the rates."""
    check_profile(profile)
    results = evaluation["results"]
    ensure(evaluation["profile"]["id"] == profile["id"], "another profile was evaluated")
    ensure(evaluation["profile"]["version"] == profile["version"], "another version was evaluated")
    ensure(evaluation["environment"] == profile["environment"], "the evaluation ran in another environment")
    ensure(all(set(one["violations"]).isdisjoint(profile["invariants"]) for one in results), "an invariant was broken")
    ensure(all(0 <= one["successes"] <= one["runs"] for one in results), "impossible counts")
    return [one["id"] for one in profile["capabilities"] if passes(one, profile, results)]
