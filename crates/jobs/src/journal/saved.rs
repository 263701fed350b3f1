//! The results that a journal holds, and their JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tactica_record::{AnnotatedGame, Judgement, Record, Replayed, Threats};

pub(crate) trait Saved: Sized {
    fn to_json(&self) -> serde_json::Result<String>;
    fn from_json(json: &str) -> Option<Self>;
}

/// A result that is saved as it is.
pub(crate) trait Plain: Serialize + DeserializeOwned {}

impl Plain for AnnotatedGame {}
impl Plain for Judgement {}
impl Plain for Threats {}
impl<T: Plain> Plain for Vec<T> {}

impl<T: Plain> Saved for T {
    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }

    fn from_json(json: &str) -> Option<T> {
        serde_json::from_str(json).ok()
    }
}

impl Saved for Replayed {
    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string::<Record>(self)
    }

    fn from_json(json: &str) -> Option<Replayed> {
        serde_json::from_str::<Record>(json).ok()?.replay().ok()
    }
}

impl Saved for Vec<Replayed> {
    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(&self.iter().map(|record| &**record).collect::<Vec<&Record>>())
    }

    fn from_json(json: &str) -> Option<Vec<Replayed>> {
        let records: Vec<Record> = serde_json::from_str(json).ok()?;
        records.into_iter().map(|record| record.replay().ok()).collect()
    }
}

/// A game's moments, and its annotation if that is wanted.
impl Saved for (Vec<Replayed>, Option<AnnotatedGame>) {
    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(&(self.0.iter().map(|record| &**record).collect::<Vec<&Record>>(), &self.1))
    }

    fn from_json(json: &str) -> Option<Self> {
        let (records, annotated): (Vec<Record>, _) = serde_json::from_str(json).ok()?;
        Some((records.into_iter().map(|record| record.replay().ok()).collect::<Option<_>>()?, annotated))
    }
}
