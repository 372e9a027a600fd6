//! Exchanges JSON lines with the suite. You need not change this file.

use std::collections::HashMap;
use std::error::Error;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use crate::json::{Json, Members, Object, Read, Unreadable};

pub type Answer = Result<Object, Box<dyn Error>>;

type Handler = Box<dyn Fn(&str) -> Answer>;

#[derive(Default)]
pub struct Protocol(HashMap<&'static str, Handler>);

impl Protocol {
    pub fn on<T: Read>(&mut self, op: &'static str, handle: impl Fn(T) -> Answer + 'static) {
        let handler = move |text: &str| match T::read(text) {
            Ok(request) => handle(request),
            Err(Unreadable::WrongType) => Err("the request does not fit its type".into()),
            Err(Unreadable::LoneSurrogate) => {
                let mut reply = Object::default();
                reply.set("unsupported", "a Rust string cannot hold a lone surrogate");
                Ok(reply)
            }
        };
        self.0.insert(op, Box::new(handler));
    }

    fn answer(&self, call: &Members, description: &str) -> Result<Json, Box<dyn Error>> {
        let op: String = call.get("op").or(Err("the call has no op"))?;
        if op == "describe" {
            return Ok(Json(description.to_owned()));
        }
        let Json(request) = call.get("request").or(Err("the call has no request"))?;
        let handler = self.0.get(op.as_str()).ok_or("no function answers it")?;
        let answer = panic::catch_unwind(AssertUnwindSafe(|| handler(&request)));
        Ok(answer.or(Err("it panicked"))??.into())
    }

    /// Answers one call at a time, until standard input ends.
    pub fn serve(&self, description: &str) -> io::Result<()> {
        for line in io::stdin().lines() {
            let line = line?;
            let call = Members::of(&line);
            let mut message = Object::default();
            if let Ok(id) = call.get::<Json>("id") {
                message.set("id", id);
            }
            match self.answer(&call, description) {
                Ok(reply) => message.set("reply", reply),
                Err(error) => message.set("error", error.to_string()),
            }
            let Json(text) = message.into();
            writeln!(io::stdout(), "{}", text.replace(['\n', '\r'], " "))?;
        }
        Ok(())
    }
}
