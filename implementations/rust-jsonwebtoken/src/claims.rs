//! The AACP-specific checks, on claims that the library has verified.

use crate::verify::Request;
use anyhow::{Context, Result, ensure};
use jsonwebtoken::get_current_timestamp;
use regex_lite::Regex;
use serde::Deserialize;
use serde_json::Value;
use std::sync::LazyLock;

pub const TYP: &str = "aacp-cert+jwt";

pub static VERSION: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^(0|[1-9]\d*)(\.(0|[1-9]\d*))*$").unwrap());
// RFC 6920 leaves the authority and the query out of a comparison.
static SHA_256_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^ni://[^/?#\s]*/sha-256;([\w-]{43})(\?([^#\s%]|%[0-9A-Fa-f]{2})*)?$").unwrap());

fn hash_in(name: Option<&str>) -> Result<&str> {
    let hash = name.and_then(|name| SHA_256_NAME.captures(name)?.get(1));
    Ok(hash.context("a digest is not a sha-256 ni URI")?.as_str())
}

fn is_at_least(version: &str, minimum: &str) -> bool {
    // With no leading zeros, the longer number is the greater, at any size.
    let have = version.split('.').chain(std::iter::repeat("0")).map(|part| (part.len(), part));
    have.ge(minimum.split('.').map(|part| (part.len(), part)))
}

pub fn check_claims(claims: &Value, request: &Request) -> Result<()> {
    let Request { agent, trust, require, runtime, .. } = request;
    ensure!(claims["iat"].is_number() && claims["jti"].is_string(), "iat or jti is missing or malformed");

    ensure!(claims["aacp_profile"]["id"] == require.profile, "another profile");
    let version = claims["aacp_profile"]["version"].as_str().unwrap_or_default();
    ensure!(VERSION.is_match(version), "malformed profile version");
    ensure!(is_at_least(version, &require.min_version), "profile version too low");

    let capabilities = Vec::<String>::deserialize(&claims["aacp_capabilities"]).context("malformed capabilities")?;
    ensure!(capabilities.contains(&require.capability), "capability not certified");

    let evaluated_at = claims["evaluated_at"].as_f64().context("evaluated_at is not a number")?;
    let age = get_current_timestamp() as f64 - evaluated_at;
    ensure!(trust.max_age.is_none_or(|max_age| age <= max_age), "evaluation too old");
    hash_in(claims["evaluation_digest"].as_str())?;

    let runtime = runtime.as_ref().context("no runtime evidence")?;
    ensure!(trust.runtime_sources.contains(&runtime.source), "untrusted runtime evidence");
    ensure!(&runtime.source != agent, "self-asserted runtime evidence");
    let certified = hash_in(claims["agent_config_digest"].as_str())?;
    ensure!(hash_in(Some(&runtime.digest))? == certified, "another configuration is running");
    Ok(())
}
