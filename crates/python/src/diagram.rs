//! A record into its diagram.
//!
//! A record holds no picture, since few are ever looked at. It does hold all that its verdict came from.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde_json::Value;
use tactica::{Comparison, Hints, Line, Score, Tagger};
use tactica_render::Diagram;

#[pyfunction]
pub(crate) fn diagram(record: &str) -> PyResult<String> {
    let drawn = serde_json::from_str(record).ok().and_then(|record| draw(&record));
    drawn.ok_or_else(|| PyValueError::new_err("this is not a record that Tactica wrote"))
}

fn draw(record: &Value) -> Option<String> {
    let moves = items(&record["moves"]).filter_map(Value::as_str).collect::<Vec<_>>().join(" ");
    let line = match (record["setup"]["fen"].as_str(), record["setup"]["move"].as_str()) {
        (Some(fen), Some(setup)) => Line::parse_with_setup(fen, &format!("{setup} {moves}")).ok()?,
        _ => Line::parse(record["fen"].as_str()?, &moves).ok()?,
    };
    let mut whole = line.clone();
    items(&record["continuation"]).try_for_each(|added| whole.push_token(added.as_str()?).ok())?;

    let mut hints = Hints::default();
    hints.continuation = Some(whole.steps().skip(line.len()).map(|step| step.played).collect());
    for finding in items(&record["motifs"]) {
        let scores = score(&finding["scores"]["played"]).zip(score(&finding["scores"]["alternative"]));
        let Some((played, alternative)) = scores else { continue };
        let comparison = Comparison { played, alternative };
        match finding["motif"].as_str()? {
            "underPromotion" => hints.scores.promotion = Some(comparison),
            _ => hints.scores.passes.push((finding["ply"].as_u64()?.try_into().ok()?, comparison)),
        }
    }
    let verdict = Tagger::new().play_out(whole.len() > line.len()).tag_with(&line, &hints);
    // An engine may have ruled out a finding that the board alone allows, so the record picks the headline.
    let headline = verdict.motifs().iter().find(|finding| record["headline"][0] == finding.motif());
    let diagram =
        headline.map_or(Diagram::new(&verdict), |finding| Diagram::of_finding(verdict.line(), finding));
    Some(diagram.to_string())
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

fn score(score: &Value) -> Option<Score> {
    let (key, number) = score.as_object()?.iter().next()?;
    match key.as_str() {
        "cp" => number.as_i64()?.try_into().ok().map(Score::Centipawns),
        "mate" => number.as_u64()?.try_into().ok().map(Score::Mates),
        _ => number.as_u64()?.try_into().ok().map(Score::Mated),
    }
}
