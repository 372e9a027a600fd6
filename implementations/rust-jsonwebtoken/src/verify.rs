//! `aacp.verify`: picks the key, and has the library verify the token.

use crate::claims::{TYP, check_claims};
use anyhow::{Result, anyhow, ensure};
use jsonwebtoken::{Algorithm, DecodingKey, Validation, decode, decode_header, jwk::Jwk};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub struct Request {
    credential: String,
    pub agent: String,
    pub trust: Trust,
    pub require: Require,
    pub runtime: Option<Runtime>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Trust {
    issuers: Vec<TrustedIssuer>,
    algorithms: Vec<String>,
    audience: String,
    pub runtime_sources: Vec<String>,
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

fn check_under(iss: &str, jwk: &Value, request: &Request) -> Result<()> {
    let mut validation = Validation::new(Algorithm::ES256);
    validation.leeway = 0;
    validation.validate_nbf = true;
    validation.sub = Some(request.agent.clone());
    validation.set_issuer(&[iss]);
    validation.set_audience(&[&request.trust.audience]);
    validation.set_required_spec_claims(&["iss", "sub", "aud", "exp"]);
    let key = DecodingKey::from_jwk(&Jwk::deserialize(jwk)?)?;
    let token = decode::<Value>(&request.credential, &key, &validation)?;
    // The library has no option for this.
    ensure!(token.header.typ.as_deref() == Some(TYP), "typ is not {TYP}");
    check_claims(&token.claims, request)
}

/// Returns the reason to refuse, if there is one.
pub fn check(request: &Request) -> Result<()> {
    ensure!(request.trust.algorithms.contains(&"ES256".into()), "ES256 is not permitted");
    let kid = decode_header(&request.credential)?.kid;
    let mut outcome = Err(anyhow!("no trusted ES256 key has this kid"));
    // A kid is unique only within an issuer, so several keys may have it.
    for TrustedIssuer { iss, keys } in &request.trust.issuers {
        for jwk in keys.iter().filter(|jwk| jwk["kid"].as_str() == kid.as_deref() && jwk["alg"] == "ES256") {
            outcome = outcome.or_else(|_| check_under(iss, jwk, request));
        }
    }
    outcome
}
