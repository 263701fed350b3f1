//! What stored moments and annotated games, each of which is JSON, tell of a player.

use serde_json::{Value, json};
use tactica_record::{AnnotatedGame, Record, Row};
use tactica_review::{HabitTally, Tally};
use wasm_bindgen::prelude::wasm_bindgen;

/// The weaknesses in some moments.
#[wasm_bindgen]
pub fn weaknesses(moments: Vec<String>) -> Result<String, String> {
    let weaknesses = tally(&read_moments(&moments)?).weaknesses().into_iter().map(|it| {
        json!({"motif": it.theme.key(), "missed": it.missed, "allowed": it.allowed, "cost": it.cost, "weight": it.weight()})
    });
    Ok(weaknesses.collect::<Value>().to_string())
}

/// Some moments, counted by motif.
#[wasm_bindgen]
pub fn counts(moments: Vec<String>) -> Result<String, String> {
    let rows = tally(&read_moments(&moments)?).rows().into_iter();
    let rows = rows.map(
        |it| json!({"motif": it.theme.key(), "found": it.found, "missed": it.missed, "allowed": it.allowed}),
    );
    Ok(rows.collect::<Value>().to_string())
}

/// The habits in some annotated games.
#[wasm_bindgen]
pub fn habits(games: Vec<String>) -> Result<String, String> {
    let mut tally = HabitTally::new();
    for game in games {
        let game: AnnotatedGame =
            game.parse().map_err(|invalid: tactica_record::Invalid| invalid.to_string())?;
        tally.add(&game, game.player_side()?);
    }
    Ok(tally.habits().to_json())
}

pub(crate) fn read_moments(moments: &[String]) -> Result<Vec<Record>, String> {
    let read = |moment: &String| match moment.parse::<Row>().map_err(|invalid| invalid.to_string())? {
        Row::Record(record) if record.moment.is_some() => Ok(*record),
        _ => Err("only the moments of a review show weaknesses".to_owned()),
    };
    moments.iter().map(read).collect()
}

pub(crate) fn tally(moments: &[Record]) -> Tally {
    let mut tally = Tally::new();
    moments.iter().for_each(|moment| tally.add_record(moment, None));
    tally
}
