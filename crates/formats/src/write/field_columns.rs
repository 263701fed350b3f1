//! The columns that the fields of stored records get back in a sheet.

use std::collections::HashMap;

use tactica_record::{Field, Pairs, Row};

use super::csv::COMMON;
use super::fields::CHANGES;
use crate::{Batch, Columns};

/// More columns than a sheet of anyone's has.
const MOST_COLUMNS: usize = 256;

/// The fields of stored records that can be columns, for [`Writer::restoring`](crate::Writer::restoring).
///
/// A field that would not read back as itself from a column is left for `TacticaSource`: one that is not text,
/// one whose name the record has twice, or one whose name means something in a header.
#[derive(Debug, Clone, Default)]
pub struct FieldColumns {
    names: Vec<String>,
    /// Whether each name that was seen has a column.
    seen: HashMap<String, bool>,
    leaves_some_out: bool,
}

impl FieldColumns {
    /// Takes in the fields of the records in a batch of JSON Lines output.
    pub fn see(&mut self, batch: &Batch) {
        for (_, row) in batch.rows() {
            let Ok(Row::Record(record)) = row else { continue };
            for (name, _) in record.source.iter().filter(|(_, field)| field.is_text()) {
                if !self.seen.contains_key(name) && self.seen.len() < MOST_COLUMNS {
                    let is_free = self.is_free(name);
                    if is_free {
                        self.names.push(name.clone());
                    }
                    self.seen.insert(name.clone(), is_free);
                }
            }
            // What a moment adds to its line is not in its source.
            self.leaves_some_out |=
                record.moment.is_some() || self.left_out(&record.source).iter().next().is_some();
        }
    }

    fn is_free(&self, name: &str) -> bool {
        let is_plain = !name.is_empty() && name.trim() == name && !name.contains(char::is_control);
        is_plain && !CHANGES.contains(&name) && Columns::is_free(&COMMON.map(|(own, _)| own), name)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub(super) fn leaves_some_out(&self) -> bool {
        self.leaves_some_out
    }

    /// Those of a record's fields that no column holds.
    pub(super) fn left_out(&self, fields: &Pairs<String, Field>) -> Pairs<String, Field> {
        let has_column = |index: usize, (name, field): &(String, Field)| {
            field.is_text()
                && self.seen.get(name) == Some(&true)
                && fields[..index].iter().all(|(earlier, _)| earlier != name)
        };
        let rest = fields.iter().enumerate().filter(|(index, field)| !has_column(*index, field));
        rest.map(|(_, field)| field.clone()).collect()
    }
}
