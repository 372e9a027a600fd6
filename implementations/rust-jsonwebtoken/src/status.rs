//! Reads one entry of a Token Status List.

use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde_json::Value;

pub const TYP: &str = "statuslist+jwt";
const MAX_LIST_BYTES: usize = 16 << 20;

/// JSON does not distinguish 8 from 8.0. A number that is too large becomes `usize::MAX`.
fn whole_number(value: &Value) -> Option<usize> {
    value.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0).map(|number| number as usize)
}

pub fn reference_in(status: &Value) -> Result<(&str, usize)> {
    let reference = &status["status_list"];
    reference["uri"].as_str().zip(whole_number(&reference["idx"])).context("no usable status reference")
}

/// Takes the claims of a list that the library has verified.
pub fn check_entry(claims: &Value, index: usize) -> Result<()> {
    ensure!(claims["iat"].is_number(), "the status list's iat is missing or malformed");
    ensure!(claims.get("ttl").is_none_or(|ttl| ttl.as_f64() > Some(0.0)), "ttl is not positive");
    let list = &claims["status_list"];
    let bits = whole_number(&list["bits"]).filter(|bits| [1, 2, 4, 8].contains(bits));
    let bits = bits.context("status list has a wrong width")?;
    let compressed = BASE64_URL_SAFE_NO_PAD.decode(list["lst"].as_str().context("lst is not a string")?)?;
    let entries = decompress_to_vec_zlib_with_limit(&compressed, MAX_LIST_BYTES).map_err(|error| anyhow!("{error}"))?;
    let bit = index.saturating_mul(bits);
    let byte = entries.get(bit / 8).context("status index is outside the list")?;
    ensure!((byte >> (bit % 8)) & (u8::MAX >> (8 - bits)) == 0, "revoked or suspended");
    Ok(())
}
