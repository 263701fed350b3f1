//! The JSON Schema, which is derived from the types.

use schemars::Schema;
use schemars::generate::SchemaSettings;

use crate::{AnnotatedGame, Habits, Judgement, Row, StoredMoment, Threats};

/// The version of the record's format. New keys and new themes do not change it.
pub const VERSION: u32 = 1;

/// The JSON Schema of a [`Row`], a [`Judgement`], [`Threats`] or an [`AnnotatedGame`], with the built-in themes as its keys.
pub fn schema() -> String {
    let mut generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    // A record refers to it by name only, since its keys are among the record's own.
    generator.subschema_for::<StoredMoment>();
    // It is no line of any output, but what the libraries give for many annotated games.
    generator.subschema_for::<Habits>();
    let answers = [
        generator.subschema_for::<Judgement>(),
        generator.subschema_for::<Threats>(),
        generator.subschema_for::<AnnotatedGame>(),
    ];
    let mut schema = generator.into_root_schema_for::<Row>();
    let mut alternatives = schema.remove("anyOf").unwrap_or_default();
    alternatives
        .as_array_mut()
        .into_iter()
        .for_each(|kinds| kinds.extend(answers.clone().map(Schema::to_value)));
    schema.insert("oneOf".to_owned(), alternatives);
    schema.insert("$id".to_owned(), format!("urn:tactica:record:{VERSION}").into());
    schema.insert("title".to_owned(), "Tactica record".into());
    schema.insert("description".to_owned(), "One line of JSON Lines output.".into());
    schema.insert("version".to_owned(), VERSION.into());
    format!("{:#}", schema.as_value())
}
