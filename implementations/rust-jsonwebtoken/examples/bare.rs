//! Reproduces faults with the library alone. Takes a secret and then HS256 tokens, and prints each answer.

use jsonwebtoken::{Algorithm, DecodingKey, Validation, decode};

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let key = DecodingKey::from_secret(arguments[1].as_bytes())?;
    let mut validation = Validation::new(Algorithm::HS256);
    validation.validate_nbf = true;
    validation.set_issuer(&["a"]);
    for token in &arguments[2..] {
        match decode::<serde_json::Value>(token, &key, &validation) {
            Ok(_) => println!("accepted"),
            Err(error) => println!("{error}"),
        }
    }
    Ok(())
}
