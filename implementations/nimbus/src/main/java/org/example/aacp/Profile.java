package org.example.aacp;

import static org.example.aacp.Refusal.ensure;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.math3.special.Erf;

/** An Evaluation Profile, which judges evaluations. A member that the request left out is null. */
record Profile(
    String id,
    String version,
    List<Capability> capabilities,
    List<EvalSet> evalSets,
    String environment,
    List<Criterion> criteria,
    List<String> invariants,
    List<String> boundElements,
    List<String> invalidatedBy,
    Long lifetime) {

  record Capability(String id, boolean highRisk) {}

  record EvalSet(String id, String digest) {}

  record Criterion(String capability, Double minSuccessRate, long minRuns, Double confidence) {
    boolean isMet(boolean highRisk, double successes, double runs) {
      // The one-sided Wilson bound, which for z = 0 is the observed rate.
      var level = Objects.requireNonNullElse(confidence, highRisk ? HIGH_RISK_CONFIDENCE : 0.5);
      var z = Math.sqrt(2) * Erf.erfInv(2 * level - 1);
      var spread = z * Math.sqrt(successes * (runs - successes) / runs + z * z / 4);
      return runs > 0 && runs >= minRuns && (successes + z * z / 2 - spread) / (runs + z * z) >= minSuccessRate;
    }
  }

  record Name(String id, String version) {}

  record Result(String capability, EvalSet evalSet, long runs, long successes, List<String> violations) {}

  record Evaluation(Name profile, String agentConfigDigest, String environment, Number completedAt, List<Result> results) {}

  private static final Pattern URI =
      Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:(?:[\\w.~:/?#\\[\\]@!$&'()*+,;=-]|%[0-9A-Fa-f]{2})++");
  /** Used when a criterion states no confidence. */
  private static final double HIGH_RISK_CONFIDENCE = 0.95;

  private static boolean areGiven(String... texts) {
    return Stream.of(texts).allMatch(text -> text != null && !text.isEmpty());
  }

  private Stream<Criterion> criteriaOf(String capability) {
    return criteria.stream().filter(one -> capability.equals(one.capability()));
  }

  private void check() throws Refusal {
    var lists = Stream.of(capabilities, evalSets, criteria, boundElements, invalidatedBy);
    ensure(lists.allMatch(list -> list != null && !list.isEmpty()), "a list of the profile is missing or empty");
    ensure(invariants != null && areGiven(id, version, environment), "the profile lacks a mandatory member");
    ensure(URI.matcher(id).matches() && Claims.VERSION.matcher(version).matches(), "malformed profile id or version");
    ensure(evalSets.stream().allMatch(set -> areGiven(set.id(), set.digest())), "an eval set is incomplete");
    ensure(criteria.stream().allMatch(one -> one.minSuccessRate() != null), "a criterion has no required rate");
    ensure(lifetime == null || lifetime > 0, "the lifetime is not positive");
    for (var capability : capabilities) {
      ensure(URI.matcher(capability.id()).matches(), "a capability is not a URI");
      ensure(criteriaOf(capability.id()).findAny().isPresent(), "a capability has no criterion");
    }
  }

  private boolean passes(Capability capability, List<Result> results) {
    var counted = results.stream()
        .filter(one -> one.capability().equals(capability.id()) && evalSets.contains(one.evalSet()))
        .toList();
    var successes = counted.stream().mapToLong(Result::successes).sum();
    var runs = counted.stream().mapToLong(Result::runs).sum();
    return counted.stream().map(Result::evalSet).toList().containsAll(evalSets)
        && criteriaOf(capability.id()).allMatch(one -> one.isMet(capability.highRisk(), successes, runs));
  }

  /** The capabilities that passed, of which there is at least one. */
  List<String> judge(Evaluation evaluation) throws Refusal {
    check();
    ensure(evaluation.profile().equals(new Name(id, version)), "another profile or version was evaluated");
    ensure(evaluation.environment().equals(environment), "the evaluation ran in another environment");
    var results = evaluation.results();
    ensure(results.stream().allMatch(one -> 0 <= one.successes() && one.successes() <= one.runs()), "impossible counts");
    var violations = results.stream().flatMap(one -> one.violations().stream());
    ensure(violations.noneMatch(invariants::contains), "an invariant was broken");
    var passed = capabilities.stream().filter(one -> passes(one, results)).map(Capability::id).toList();
    ensure(!passed.isEmpty(), "no capability passed");
    return passed;
  }
}
