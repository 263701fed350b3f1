//! An entry as the JSON that the page's script reads. The script knows no chess: it gets every position.

use serde_json::{Value, json};
use shakmaty::fen::Fen;
use shakmaty::{Chess, Color, EnPassantMode, Move, Position};
use tactica_record::{Finding, Moment, Replayed, numbered};

use super::entry::{Entry, Subject};
use crate::figure::Figure;
use crate::svg::{artwork, overlay};
use crate::words;

pub(super) fn entry(entry: &Entry) -> Value {
    let mut data = match &entry.subject {
        Subject::Tagged(record, player) => match &record.moment {
            Some(told) => moment(record, told, *player, entry.players.as_ref()),
            None => line(record),
        },
        Subject::Error(message) => json!({ "error": message }),
    };
    data["id"] = json!(entry.id);
    data["players"] = json!(entry.players);
    let left_out = (entry.left_out > 0).then(|| ("Not shown".to_owned(), format!("{} more", entry.left_out)));
    let changes = match &entry.subject {
        Subject::Tagged(record, _) => record.changes.as_ref(),
        Subject::Error(_) => None,
    };
    let changes = changes.map(|changes| ("Changes".to_owned(), changes.to_string()));
    data["details"] =
        changes.iter().chain(&entry.details).chain(&left_out).map(|detail| json!(detail)).collect();
    data
}

fn line(record: &Replayed) -> Value {
    let line = record.line();
    let mut frames = match line.setup() {
        Some(setup) => self::frames(&setup.position, [setup.played]),
        None => vec![json!({ "fen": line.fen(0).to_string() })],
    };
    frames.extend(self::frames(line.position(0), line.steps().map(|step| step.played)));
    let standing = record.motifs.iter().map(|found| finding(record, found));
    let suppressed = record.suppressed.iter().map(|dropped| {
        let mut data = finding(record, &dropped.finding);
        data["suppressed"] = json!(record.suppression(dropped));
        data
    });
    json!({
        "solver": words::side(line.solver()),
        "variant": if record.is_chess960() { "chess960" } else { "standard" },
        "title": record.title(),
        "summary": record.summary,
        "headline": record.headline,
        "themes": record.themes,
        "frames": frames,
        "given": record.moves.len(),
        "findings": standing.chain(suppressed).collect::<Vec<_>>(),
    })
}

fn moment(record: &Replayed, moment: &Moment, player: Option<Color>, names: Option<&[String; 2]>) -> Value {
    let (side, outcome) = (moment.color, moment.outcome.as_str());
    let name = names.map_or(words::side(side), |[white, black]| side.fold_wb(white, black));
    let story = format!(" {outcome} it. {}", record.account(player));
    let mut data = line(record);
    data["outcome"] = json!(if moment.is_allowed_by(player) { "allowed" } else { outcome });
    data["story"] = json!([name, story.trim_end()]);
    data
}

fn finding(record: &Replayed, finding: &Finding) -> Value {
    let line = record.line();
    let figure = Figure::of_finding(line, finding);
    let key =
        figure.marks.iter().enumerate().map(|(index, mark)| json!([artwork::mark_id(index), mark.role]));
    let proof = finding.proof.as_ref().filter(|proof| proof.ply <= line.len());
    json!({
        "motif": finding.motif,
        "name": finding.title(),
        "frame": line.len().min(finding.ply + 1),
        "text": finding.text,
        "key": key.collect::<Vec<_>>(),
        "under": overlay::under(&figure),
        "over": overlay::over(&figure),
        "proof": proof.map(|proof| {
            let moves = record.branch(proof.ply, &proof.moves);
            json!({ "after": proof.ply, "frames": frames(line.position(proof.ply), moves) })
        }),
    })
}

/// Each move, with the position after it.
fn frames(start: &Chess, moves: impl IntoIterator<Item = Move>) -> Vec<Value> {
    let frame = |(played, written, after): (Move, String, Chess)| {
        let to = played.castling_side().map_or(played.to(), |side| side.king_to(!after.turn()));
        json!({
            "move": written,
            "from": played.from().unwrap_or(to).to_string(),
            "to": to.to_string(),
            "fen": Fen::from_position(&after, EnPassantMode::Legal).to_string(),
        })
    };
    numbered(start, moves).map(frame).collect()
}
