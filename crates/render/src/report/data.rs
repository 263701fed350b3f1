//! An entry as the JSON that the page's script reads. `web/src/report/data.ts` has its types.

use serde_json::{Value, json};
use shakmaty::Color;
use tactica_record::{Course, Replayed, StoredFinding, StoredMoment, Uci};

use super::accepted::{SEARCHED_LINES, accepted};
use super::entry::{Entry, Subject};
use crate::words;

/// The entry at `index` in its page.
pub(super) fn entry(entry: &Entry, index: usize) -> Value {
    let (mut data, changes) = match &entry.subject {
        Subject::Tagged(record, player) => {
            let mut data = line(record, entry.note.as_deref());
            let others = accepted(record, index < SEARCHED_LINES);
            if !others.is_empty() {
                data["record"]["accepted"] = others.into();
            }
            if let Some(told) = &record.moment {
                merge(&mut data, &moment(record, told, *player, entry.players.as_ref()));
            }
            if let Some(exercise) = &record.exercise {
                data["exercise"] = json!(exercise);
                merge(&mut data["exercise"], &json!({ "prompt_messages": null, "answer_messages": null }));
            }
            (data, record.changes.as_ref())
        }
        Subject::Position(fen) => (json!({ "position": fen, "note": entry.note }), None),
        Subject::Game(_) => (Value::Null, None),
        Subject::Error(message) => (json!({ "error": message }), None),
    };
    let changes = changes.map(|changes| ("Changes".to_owned(), changes.to_string()));
    let left_out = match entry.left_out {
        0 => None,
        count => Some(("Not shown".to_owned(), format!("{count} more"))),
    };
    let details: Vec<_> = changes.iter().chain(&entry.details).chain(&left_out).collect();
    merge(&mut data, &json!({ "id": entry.id, "players": entry.players, "details": details }));
    merge(&mut data, &entry.answer);
    without_nulls(data)
}

/// Moves beside the line, from `ply` on. The ply -1 is the set-up move's.
pub(super) fn aside(ply: isize, moves: &[Uci]) -> Value {
    json!({ "ply": ply, "moves": moves })
}

fn line(record: &Replayed, note: Option<&str>) -> Value {
    let suppressed = record.suppressed.iter().map(|dropped| {
        let mut data = finding(&dropped.finding);
        merge(&mut data, &json!({ "by": dropped.by, "reason": crate::words::suppression(record, dropped) }));
        data
    });
    let steps = record
        .steps
        .iter()
        .map(|step| json!({ "ply": step.ply, "text": step.text, "variations": step.variations }));
    json!({
        "title": record.title(),
        "record": {
            "fen": record.fen, "setup": record.setup, "moves": record.moves, "continuation": record.continuation,
            "headline": record.headline, "themes": record.themes, "summary": record.summary, "note": note,
            "motifs": record.motifs.iter().map(finding).collect::<Vec<_>>(),
            "suppressed": suppressed.collect::<Vec<_>>(),
            "steps": steps.collect::<Vec<_>>(), "flaw": record.flaw,
        },
    })
}

/// The page leaves out a flag that is not set, as it does all that is null.
pub(super) fn flag(is_set: bool) -> Value {
    if is_set { Value::Bool(true) } else { Value::Null }
}

fn finding(found: &StoredFinding) -> Value {
    json!({
        "motif": found.motif, "ply": found.ply, "text": found.text, "proof": found.proof,
        // As pairs, because the order of the roles decides their marks.
        "roles": found.highlights().iter().collect::<Vec<_>>(), "arrows": found.arrows,
        "implied": flag(found.implied), "declined": flag(found.declined),
    })
}

fn moment(
    record: &Replayed,
    moment: &StoredMoment,
    player: Option<Color>,
    names: Option<&[String; 2]>,
) -> Value {
    let is_allowed = moment.is_allowed_by(player);
    let (side, outcome) = if is_allowed {
        (!moment.color, "allowed")
    } else {
        (moment.color, moment.counted_outcome().as_str())
    };
    let name = names.map_or(words::side(side), |[white, black]| side.fold_wb(white, black));
    let verb = match record.course() {
        _ if is_allowed => outcome,
        Some(Course::OtherMove) => "matched",
        Some(Course::GameOver) => "never got to play",
        _ => outcome,
    };
    let story = format!(" {verb} it. {}", record.account(player));
    let mut data = json!({ "outcome": outcome, "story": [name, story.trim_end()], "hasScores": moment.scores.is_some() });
    merge(&mut data, &if is_allowed { allowed(record, moment) } else { had(record, moment) });
    data
}

/// The player's move is the set-up move.
fn allowed(record: &Replayed, moment: &StoredMoment) -> Value {
    let Some(setup) = &record.setup else { return Value::Null };
    let safe = moment.safe.filter(|safe| safe.0.to_move(record.first_position()).is_ok());
    json!({ "played": aside(-1, &[setup.played]), "better": safe.map(|safe| aside(-1, &[safe])) })
}

/// The player's move is the first, or the one that spoilt the line, with the game's moves up to it if the opponent had left the line.
fn had(record: &Replayed, moment: &StoredMoment) -> Value {
    if moment.course == Some(Course::GameOver) {
        return Value::Null;
    }
    let line = record.line();
    let spoilt = moment.spoilt.as_ref().and_then(|spoilt| {
        let ply = spoilt.ply.checked_sub(moment.ply).filter(|&ply| ply < line.len())?;
        if spoilt.better_san == Some(line.san(ply)) && !record.branch(ply, &[spoilt.played]).is_empty() {
            return Some(aside(ply.cast_signed(), &[spoilt.played]));
        }
        if record.branch(0, &spoilt.moves).len() == ply + 1 { Some(aside(0, &spoilt.moves)) } else { None }
    });
    json!({ "played": spoilt.unwrap_or_else(|| aside(0, &[moment.played])), "doesAsWell": record.course() == Some(Course::OtherMove) })
}

fn merge(data: &mut Value, more: &Value) {
    more.as_object().into_iter().flatten().for_each(|(key, value)| data[key] = value.clone());
}

fn without_nulls(mut data: Value) -> Value {
    match &mut data {
        Value::Object(keys) => {
            keys.retain(|_, value| !value.is_null());
            keys.values_mut().for_each(|value| *value = without_nulls(value.take()));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| *item = without_nulls(item.take())),
        _ => {}
    }
    data
}
