//! `aacp.issue`: makes the claims, and has the library sign them.

use crate::claims::TYP;
use crate::evaluation::{Evaluation, Profile};
use anyhow::{Result, ensure};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use jsonwebtoken::{Algorithm, EncodingKey, Header, encode, jwk::Jwk};
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use uuid::Uuid;

pub const ISS: &str = "https://rust-jsonwebtoken-issuer.example.org";
const DEFAULT_LIFETIME: u64 = 3600;

pub struct Issuer {
    private: EncodingKey,
    pub public: Jwk,
}

impl Issuer {
    pub fn new() -> Result<Self> {
        let (_, der) = pem_rfc7468::decode_vec(include_bytes!("../test-only-key.pem"))?;
        let private = EncodingKey::from_ec_der(&der);
        let mut public = Jwk::from_encoding_key(&private, Algorithm::ES256)?;
        public.common.key_id = Some("test-only-rust-jsonwebtoken".into());
        Ok(Self { private, public })
    }

    pub fn sign(&self, claims: &Value) -> Result<String> {
        let mut header = Header::new(Algorithm::ES256);
        header.typ = Some(TYP.into());
        header.kid = self.public.common.key_id.clone();
        Ok(encode(&header, claims, &self.private)?)
    }
}

#[derive(Deserialize)]
pub struct Request {
    now: u64,
    agent: String,
    audience: String,
    profile: Value,
    manifest: Value,
    evaluation: Value,
}

fn digest_of(value: &Value) -> Result<String> {
    let hash = Sha256::digest(serde_json_canonicalizer::to_vec(value)?);
    Ok(format!("ni:///sha-256;{}", BASE64_URL_SAFE_NO_PAD.encode(hash)))
}

/// Returns the claims to certify, or the reason to refuse.
pub fn claims(request: &Request) -> Result<Value> {
    // A profile that lacks a mandatory member is refused here.
    let profile = Profile::deserialize(&request.profile)?;
    let evaluation = Evaluation::deserialize(&request.evaluation)?;
    let is_bound = profile.bound_elements.iter().all(|name| request.manifest.get(name).is_some());
    ensure!(is_bound, "the manifest lacks a bound element");
    ensure!(evaluation.agent_config_digest == digest_of(&request.manifest)?, "another configuration was evaluated");
    Ok(json!({
        "iss": ISS,
        "sub": request.agent,
        "aud": request.audience,
        "iat": request.now,
        "exp": request.now + profile.lifetime.map_or(DEFAULT_LIFETIME, u64::from),
        "jti": Uuid::new_v4().to_string(),
        "aacp_profile": { "id": profile.id, "version": profile.version },
        "aacp_capabilities": profile.judge(&evaluation)?,
        "agent_config_digest": evaluation.agent_config_digest,
        "evaluated_at": evaluation.completed_at,
        "evaluation_digest": digest_of(&request.evaluation)?,
    }))
}
