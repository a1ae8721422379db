//! The fields of one JSON record.

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;

/// Is given a key, and its value as JSON text.
pub type Visit<'a> = dyn FnMut(&str, &str) -> serde_json::Result<()> + 'a;

pub fn each_field(object: &str, visit: &mut Visit) -> serde_json::Result<()> {
    serde_json::Deserializer::from_str(object).deserialize_map(Fields(visit))
}

struct Fields<'a, 'b>(&'a mut Visit<'b>);

#[derive(serde::Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Visitor<'de> for Fields<'_, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a record")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            cell(key.get()).and_then(|key| (self.0)(&key, value.get())).map_err(serde::de::Error::custom)?;
        }
        Ok(())
    }
}

/// A value as the text of a cell.
pub fn cell(value: &str) -> serde_json::Result<Cow<'_, str>> {
    match value.as_bytes() {
        b"null" => Ok("".into()),
        [b'"', inner @ .., b'"'] if !inner.contains(&b'\\') => Ok(value[1..value.len() - 1].into()),
        [b'"', ..] => serde_json::from_str(&without_lone_surrogates(value)).map(|Text(text)| text.into_owned().into()),
        // Lists keep their brackets, but lose their escapes.
        [b'[' | b'{', ..] if value.contains("\\u") => {
            serde_json::from_str(&without_lone_surrogates(value)).map(|list: serde_json::Value| list.to_string().into())
        }
        _ => Ok(value.into()),
    }
}

/// The value itself if it is a record, or the only record in it if it is a list.
pub fn record_in(value: &str) -> Option<&str> {
    let Some(items) = value.strip_prefix('[') else { return value.starts_with('{').then_some(value) };
    let items = items.strip_suffix(']')?.trim();
    (items.starts_with('{') && serde_json::from_str::<&RawValue>(items).is_ok()).then_some(items)
}

/// Whether a value is null, or a list or record with nothing in it.
pub fn is_void(value: &str) -> bool {
    value == "null" || value.strip_prefix(['[', '{']).is_some_and(|rest| rest.trim_start().len() == 1)
}

/// Text that was cut in the middle of an emoji holds half of a surrogate pair, which serde_json refuses.
pub fn without_lone_surrogates(json: &str) -> Cow<'_, str> {
    let unit = |at: usize| u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let (mut mended, mut next) = (Cow::from(json), 0);
    for at in memchr::memchr_iter(b'\\', json.as_bytes()) {
        if at < next {
            continue;
        }
        next = at + 2;
        match unit(at) {
            Some(0xD800..0xDC00) if matches!(unit(at + 6), Some(0xDC00..0xE000)) => next = at + 12,
            Some(0xD800..0xE000) => mended.to_mut().replace_range(at..at + 6, "\\uFFFD"),
            _ => {}
        }
    }
    mended
}
