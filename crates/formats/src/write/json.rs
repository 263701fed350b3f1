//! Values as lines of JSON.

use serde::Serialize;

pub(crate) fn push_line(value: &impl Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(&mut *out, value)
        .expect("a record has only strings as keys, and a buffer takes all");
    out.push(b'\n');
}
