//! Reads requests and writes replies. You need not change this file.
//!
//! A general parser would refuse some requests before your code saw them, such
//! as those that are nested deeply. This one reads only the typed members.
#![allow(dead_code)]

use std::collections::BTreeMap;

/// The text of a value, exactly as the suite sent it. Give it to your own parser.
#[derive(Clone, Debug)]
pub struct Json(pub String);

#[derive(Debug)]
pub enum Unreadable {
    /// A `String` cannot hold one, and replacing it could make two names equal.
    LoneSurrogate,
    WrongType,
}

pub trait Read: Sized {
    fn read(text: &str) -> Result<Self, Unreadable>;
}

/// An array's items, or an object's names and values in turn.
fn parts(text: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let (mut depth, mut start, mut in_string) = (0, 1, false);
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth > 1 => depth -= 1,
            b',' | b':' | b']' | b'}' if depth == 1 => {
                found.push(text[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    found.retain(|part| !part.is_empty());
    found
}

pub struct Members<'a>(Vec<&'a str>);

impl<'a> Members<'a> {
    pub fn of(text: &'a str) -> Self {
        Self(parts(text))
    }

    /// A member that is absent is read as null.
    pub fn get<T: Read>(&self, name: &str) -> Result<T, Unreadable> {
        let is_named = |text| String::read(text).is_ok_and(|key| key == name);
        let found = self.0.chunks_exact(2).find(|pair| is_named(pair[0]));
        T::read(found.map_or("null", |pair| pair[1]))
    }
}

impl Read for Json {
    fn read(text: &str) -> Result<Self, Unreadable> {
        Ok(Self(text.to_owned()))
    }
}

impl Read for bool {
    fn read(text: &str) -> Result<Self, Unreadable> {
        text.parse().or(Err(Unreadable::WrongType))
    }
}

impl Read for f64 {
    fn read(text: &str) -> Result<Self, Unreadable> {
        text.parse().or(Err(Unreadable::WrongType))
    }
}

/// The UTF-16 units of a JSON string.
fn units(text: &str) -> Option<Vec<u16>> {
    let mut chars = text.strip_prefix('"')?.strip_suffix('"')?.chars();
    let mut units = Vec::new();
    while let Some(next) = chars.next() {
        if next != '\\' {
            units.extend_from_slice(next.encode_utf16(&mut [0; 2]));
        } else if let Some(short) = "\"\\/bfnrt".find(chars.next()?) {
            units.push(b"\"\\/\x08\x0c\n\r\t"[short].into());
        } else {
            let digits: String = chars.by_ref().take(4).collect();
            units.push(u16::from_str_radix(&digits, 16).ok()?);
        }
    }
    Some(units)
}

impl Read for String {
    fn read(text: &str) -> Result<Self, Unreadable> {
        let units = units(text).ok_or(Unreadable::WrongType)?;
        Self::from_utf16(&units).or(Err(Unreadable::LoneSurrogate))
    }
}

impl<T: Read> Read for Option<T> {
    fn read(text: &str) -> Result<Self, Unreadable> {
        (text != "null").then(|| T::read(text)).transpose()
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(text: &str) -> Result<Self, Unreadable> {
        parts(text).into_iter().map(T::read).collect()
    }
}

impl<T: Read> Read for BTreeMap<String, T> {
    fn read(text: &str) -> Result<Self, Unreadable> {
        let read = |pair: &[&str]| Ok((String::read(pair[0])?, T::read(pair[1])?));
        parts(text).chunks_exact(2).map(read).collect()
    }
}

/// A reply, or an object inside one.
#[derive(Default)]
pub struct Object(BTreeMap<String, Json>);

impl Object {
    pub fn set(&mut self, name: &str, value: impl Into<Json>) {
        self.0.insert(Json::from(name).0, value.into());
    }
}

impl From<Object> for Json {
    fn from(object: Object) -> Self {
        let write = |(name, Json(value))| format!("{name}:{value}");
        let members: Vec<String> = object.0.into_iter().map(write).collect();
        Self(format!("{{{}}}", members.join(",")))
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        let escape = |c| match c {
            '\0'..='\x1f' | '"' | '\\' => format!("\\u{:04x}", c as u32),
            _ => c.to_string(),
        };
        let escaped: String = text.chars().map(escape).collect();
        Self(format!("\"{escaped}\""))
    }
}

impl From<String> for Json {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<bool> for Json {
    fn from(value: bool) -> Self {
        Self(value.to_string())
    }
}

impl From<u32> for Json {
    fn from(value: u32) -> Self {
        Self(value.to_string())
    }
}
