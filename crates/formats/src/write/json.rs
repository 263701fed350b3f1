//! JSON written straight into a buffer. Going through `serde` takes several times as long.

use shakmaty::Square;

use crate::bytes::needs_json_escapes;
use crate::source::{Source, Value};

/// The end of a buffer, inside an object or an array. Each value is written with a comma after it, which
/// closing the object or array takes back.
pub(super) struct Json<'o>(pub(super) &'o mut Vec<u8>);

impl Json<'_> {
    /// Writes a key of ours, which needs no escapes.
    #[inline(always)]
    pub(super) fn key(&mut self, key: &str) -> &mut Self {
        self.0.push(b'"');
        self.0.extend_from_slice(key.as_bytes());
        self.0.extend_from_slice(b"\":");
        self
    }

    /// Writes any text as a key.
    pub(super) fn any_key(&mut self, key: &str) -> &mut Self {
        self.string(key);
        self.0.pop();
        self.0.push(b':');
        self
    }

    #[inline]
    pub(super) fn string(&mut self, text: &str) {
        if needs_json_escapes(text.as_bytes()) {
            self.escaped(text);
        } else {
            self.plain(|out| out.extend_from_slice(text.as_bytes()));
        }
    }

    #[cold]
    fn escaped(&mut self, text: &str) {
        self.raw(&serde_json::Value::from(text).to_string());
    }

    /// Writes a string that needs no escapes, such as a move.
    #[inline(always)]
    pub(super) fn plain(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        self.0.push(b'"');
        write(self.0);
        self.0.extend_from_slice(b"\",");
    }

    #[inline]
    pub(super) fn square(&mut self, square: Square) {
        self.0.extend_from_slice(&[b'"', b'a' + square.file() as u8, b'1' + square.rank() as u8, b'"', b',']);
    }

    #[inline]
    pub(super) fn number(&mut self, number: impl itoa::Integer) {
        self.raw(itoa::Buffer::new().format(number));
    }

    #[inline]
    pub(super) fn raw(&mut self, json: &str) {
        self.0.extend_from_slice(json.as_bytes());
        self.0.push(b',');
    }

    #[inline(always)]
    pub(super) fn object(&mut self, members: impl FnOnce(&mut Self)) {
        self.0.push(b'{');
        members(self);
        self.close(b'}');
    }

    #[inline(always)]
    pub(super) fn array<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.0.push(b'[');
        items.into_iter().for_each(|item| write(self, item));
        self.close(b']');
    }

    #[inline]
    fn close(&mut self, bracket: u8) {
        self.0.pop_if(|last| *last == b',');
        self.0.extend_from_slice(&[bracket, b',']);
    }

    /// Writes the input's own fields as an object.
    pub(super) fn source(&mut self, source: &Source) {
        self.object(|json| {
            source.iter().for_each(|(name, value)| match value {
                Value::Text(text) => json.any_key(name).string(&text),
                // Only a cell of a sheet can have line breaks between the tokens of its JSON.
                Value::Json(raw) => json.any_key(name).raw(&raw.replace('\n', " ")),
            });
        });
    }

    /// Ends the outermost value.
    pub(super) fn finish(self) {
        self.0.pop();
    }
}
