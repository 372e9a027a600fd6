//! An AACP verifier and issuer on jsonwebtoken, as a command: one JSON line in, one JSON line out.

mod claims;
mod evaluation;
mod issue;
mod status;
mod verify;

use anyhow::{Result, bail};
use issue::Issuer;
use serde::Deserialize;
use serde_json::{Value, from_value, json};

#[derive(Deserialize)]
struct Call {
    id: u64,
    op: String,
}

fn reply(issuer: &Issuer, op: &str, line: &str) -> Result<Value> {
    // Parsed apart from the id, so that a request that is nested too deep gets an error reply.
    let request = serde_json::from_str::<Value>(line)?["request"].take();
    Ok(match op {
        "describe" => json!({
            "protocol": 1,
            "name": "agent-conformance's adapter on jsonwebtoken (Rust)",
            "version": "12.0.0", // As in Cargo.toml.
            "operations": ["aacp.verify", "aacp.issue"],
            "algorithms": ["ES256", "ES384", "EdDSA", "RS256", "RS384", "RS512", "PS256", "PS384", "PS512"],
            "features": ["status-list", "max-age"],
            "clock": "system",
            "issuer": { "iss": issue::ISS, "keys": [issuer.public] },
            "note": "The agent-conformance project wrote this adapter. The jsonwebtoken crate does not claim to implement AACP, and its authors had no part in it.",
        }),
        "aacp.verify" => match verify::check(&from_value(request)?) {
            Ok(()) => json!({ "accepted": true }),
            Err(reason) => json!({ "accepted": false, "reason": reason.to_string() }),
        },
        "aacp.issue" => match issue::claims(&from_value(request)?) {
            Ok(claims) => json!({ "credential": issuer.sign(&claims)? }),
            Err(reason) => json!({ "refused": reason.to_string() }),
        },
        _ => bail!("unknown operation {op}"),
    })
}

fn main() -> Result<()> {
    let issuer = Issuer::new()?;
    for line in std::io::stdin().lines() {
        let line = line?;
        let Call { id, op } = serde_json::from_str(&line)?;
        match reply(&issuer, &op, &line) {
            Ok(reply) => println!("{}", json!({ "id": id, "reply": reply })),
            Err(error) => println!("{}", json!({ "id": id, "error": error.to_string() })),
        }
    }
    Ok(())
}
