//! Judges an evaluation against its profile.

use crate::claims::VERSION;
use anyhow::{Result, ensure};
use regex_lite::Regex;
use serde::Deserialize;
use serde_json::Number;
use std::num::NonZeroU64;
use std::sync::LazyLock;

static URI: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[A-Za-z][A-Za-z0-9+.-]*:([\w.~:/?#\[\]@!$&'()*+,;=-]|%[0-9A-Fa-f]{2})+$").unwrap());
/// Used when a criterion states no confidence.
const HIGH_RISK_CONFIDENCE: f64 = 0.95;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub id: String,
    pub version: String,
    capabilities: Vec<Capability>,
    eval_sets: Vec<EvalSet>,
    environment: String,
    criteria: Vec<Criterion>,
    invariants: Vec<String>,
    pub bound_elements: Vec<String>,
    invalidated_by: Vec<String>,
    pub lifetime: Option<NonZeroU64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Capability {
    id: String,
    #[serde(default)]
    high_risk: bool,
}

#[derive(Deserialize, PartialEq)]
struct EvalSet {
    id: String,
    digest: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Criterion {
    capability: String,
    min_success_rate: f64,
    min_runs: Option<f64>,
    confidence: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Evaluation {
    profile: ProfileName,
    pub agent_config_digest: String,
    environment: String,
    pub completed_at: Number,
    results: Vec<Outcome>,
}

#[derive(Deserialize)]
struct ProfileName {
    id: String,
    version: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Outcome {
    capability: String,
    eval_set: EvalSet,
    runs: f64,
    successes: f64,
    violations: Vec<String>,
}

impl Criterion {
    fn is_met(&self, high_risk: bool, successes: f64, runs: f64) -> bool {
        let rate = self.min_success_rate;
        let confidence = self.confidence.or(high_risk.then_some(HIGH_RISK_CONFIDENCE));
        // The one-sided Wilson bound reaches the rate exactly when the score test does.
        let score = (successes - runs * rate) / (runs * rate * (1.0 - rate)).sqrt();
        let certainty = libm::erfc(-score / std::f64::consts::SQRT_2) / 2.0;
        runs > 0.0
            && runs >= self.min_runs.unwrap_or_default()
            && successes / runs >= rate
            && confidence.is_none_or(|confidence| rate == 0.0 || certainty >= confidence)
    }
}

impl Profile {
    fn check(&self) -> Result<()> {
        ensure!(URI.is_match(&self.id) && VERSION.is_match(&self.version), "malformed profile id or version");
        let sizes =
            [self.eval_sets.len(), self.environment.len(), self.bound_elements.len(), self.invalidated_by.len()];
        ensure!(!sizes.contains(&0), "a mandatory member of the profile is empty");
        ensure!(
            self.eval_sets.iter().all(|set| !set.id.is_empty() && !set.digest.is_empty()),
            "an eval set is incomplete"
        );
        for Capability { id, .. } in &self.capabilities {
            ensure!(URI.is_match(id), "a capability is not a URI");
            ensure!(self.criteria.iter().any(|one| &one.capability == id), "a capability has no criterion");
        }
        Ok(())
    }

    fn passes(&self, capability: &Capability, results: &[Outcome]) -> bool {
        let counted =
            results.iter().filter(|one| one.capability == capability.id && self.eval_sets.contains(&one.eval_set));
        let successes = counted.clone().map(|one| one.successes).sum();
        let runs = counted.clone().map(|one| one.runs).sum();
        self.eval_sets.iter().all(|set| counted.clone().any(|one| &one.eval_set == set))
            && self
                .criteria
                .iter()
                .filter(|one| one.capability == capability.id)
                .all(|one| one.is_met(capability.high_risk, successes, runs))
    }

    /// Returns the capabilities that passed, or the reason to certify none.
    pub fn judge(&self, evaluation: &Evaluation) -> Result<Vec<&String>> {
        self.check()?;
        let Evaluation { profile, environment, results, .. } = evaluation;
        ensure!(profile.id == self.id && profile.version == self.version, "another profile or version was evaluated");
        ensure!(environment == &self.environment, "the evaluation ran in another environment");
        ensure!(results.iter().all(|one| (0.0..=one.runs).contains(&one.successes)), "impossible counts");
        let mut violations = results.iter().flat_map(|one| &one.violations);
        ensure!(!violations.any(|name| self.invariants.contains(name)), "an invariant was broken");
        let passed: Vec<_> =
            self.capabilities.iter().filter(|one| self.passes(one, results)).map(|one| &one.id).collect();
        ensure!(!passed.is_empty(), "no capability passed");
        Ok(passed)
    }
}
