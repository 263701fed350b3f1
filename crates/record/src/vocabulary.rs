//! The keys of the registry, as the schema lists them.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use tactica::{Class, Theme};

/// Stands for the keys of the registry, with or without the themes that only describe a line.
pub(crate) struct Keys<const CONVENTIONS: bool>;
pub(crate) type MotifKey = Keys<false>;
pub(crate) type ThemeKey = Keys<true>;

impl<const CONVENTIONS: bool> JsonSchema for Keys<CONVENTIONS> {
    fn schema_name() -> Cow<'static, str> {
        if CONVENTIONS { "theme" } else { "motif" }.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let themes = tactica::themes().filter(|theme| CONVENTIONS || theme.class() != Class::Convention);
        json_schema!({"enum": themes.map(Theme::key).collect::<Vec<_>>()})
    }
}
