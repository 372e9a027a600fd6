//! `aacp.verify`: picks the key, and has the library verify the token.

use crate::claims::{TYP, check_claims};
use crate::status;
use anyhow::{Context, Result, anyhow, ensure};
use jsonwebtoken::{DecodingKey, Validation, decode, decode_header, jwk::Jwk};
use serde::Deserialize;
use serde_json::Value;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    credential: String,
    pub agent: String,
    pub trust: Trust,
    pub require: Require,
    pub runtime: Option<Runtime>,
    status_lists: HashMap<String, String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Trust {
    issuers: Vec<TrustedIssuer>,
    algorithms: Vec<String>,
    audience: String,
    pub runtime_sources: Vec<String>,
    pub max_age: Option<f64>,
}

#[derive(Deserialize)]
struct TrustedIssuer {
    iss: String,
    /// Loaded only when used, so that a key that cannot be loaded does not affect the others.
    keys: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Require {
    pub profile: String,
    pub min_version: String,
    pub capability: String,
}

#[derive(Deserialize)]
pub struct Runtime {
    pub source: String,
    pub digest: String,
}

fn validation_for(subject: &str, required: &[&str]) -> Validation {
    let mut validation = Validation::default();
    validation.leeway = 0;
    validation.validate_nbf = true;
    validation.sub = Some(subject.into());
    validation.set_required_spec_claims(required);
    validation
}

/// Returns the claims of a token that the library has verified with one of the issuer's keys.
fn claims_of(token: &str, typ: &str, mut validation: Validation, keys: &[Value], trust: &Trust) -> Result<Value> {
    let header = decode_header(token)?;
    // The library has no option for this.
    ensure!(header.typ.as_deref() == Some(typ), "typ is not {typ}");
    let alg = serde_json::to_value(header.alg)?;
    ensure!(trust.algorithms.iter().any(|permitted| alg == *permitted), "{alg} is not permitted");
    let jwk = keys.iter().find(|jwk| jwk["kid"].as_str() == header.kid.as_deref() && jwk["alg"] == alg);
    let key = DecodingKey::from_jwk(&Jwk::deserialize(jwk.context("no key of the issuer has this kid and alg")?)?)?;
    validation.algorithms = vec![header.alg];
    // The library panics at an Ed25519 key of under 32 bytes, and the protocol asks for a refusal.
    let decoded = catch_unwind(AssertUnwindSafe(|| decode::<Value>(token, &key, &validation)));
    Ok(decoded.map_err(|_| anyhow!("the library panicked"))??.claims)
}

fn check_status(status: &Value, issuer: &TrustedIssuer, request: &Request) -> Result<()> {
    let (uri, index) = status::reference_in(status)?;
    let token = request.status_lists.get(uri).context("status list is unreachable")?;
    let mut validation = validation_for(uri, &["sub"]);
    // By default, any `aud` is refused where none is expected, but a status list may have one.
    validation.validate_aud = false;
    status::check_entry(&claims_of(token, status::TYP, validation, &issuer.keys, &request.trust)?, index)
}

fn check_under(issuer: &TrustedIssuer, request: &Request) -> Result<()> {
    let mut validation = validation_for(&request.agent, &["iss", "sub", "aud", "exp"]);
    validation.set_issuer(&[&issuer.iss]);
    validation.set_audience(&[&request.trust.audience]);
    let claims = claims_of(&request.credential, TYP, validation, &issuer.keys, &request.trust)?;
    check_claims(&claims, request)?;
    claims.get("status").map_or(Ok(()), |status| check_status(status, issuer, request))
}

/// Returns the reason to refuse, if there is one.
pub fn check(request: &Request) -> Result<()> {
    let mut reasons = Vec::new();
    // A kid is unique only within an issuer, so each issuer is tried, and the library compares it with `iss`.
    for issuer in &request.trust.issuers {
        match check_under(issuer, request) {
            Ok(()) => return Ok(()),
            Err(reason) => reasons.push(reason.to_string()),
        }
    }
    reasons.dedup();
    Err(anyhow!(if reasons.is_empty() { "no issuer is trusted".into() } else { reasons.join("; ") }))
}
