//! The JSON Lines record. [`schema`](super::schema) describes it.

use serde_json::json;
use shakmaty::san::{San, SanPlus, Suffix};
use shakmaty::{Chess, Move, Position};
use tactica::{Finding, Line, Proof, Score, Verdict};

use super::fen::push_fen;
use super::json::Json;
use super::story;
use crate::{Record, RecordError};

pub(super) fn write(
    record: &Record,
    verdict: &Verdict,
    explain: bool,
    more: &[(&str, serde_json::Value)],
    out: &mut Vec<u8>,
) {
    let (line, given) = (verdict.line(), verdict.given_plies());
    json_line(record, out, |json| {
        fen(json.key("fen"), line.position(0));
        if let Some(setup) = line.setup() {
            json.key("setup").object(|json| {
                fen(json.key("fen"), &setup.position);
                uci(json.key("move"), line, setup.played);
            });
        }
        json.key("moves").array(0..given, |json, ply| uci(json, line, line.step(ply).played));
        json.key("san").array(0..given, |json, ply| san(json, line, ply));
        if given < line.len() {
            json.key("continuation")
                .array(given..line.len(), |json, ply| uci(json, line, line.step(ply).played));
        }
        if let Some(cp) = record.cp {
            json.key("cp").number(cp);
        }
        json.key("headline").array(verdict.headline(), |json, finding| json.string(finding.motif()));
        json.key("motifs").array(verdict.motifs(), |json, finding| {
            json.object(|json| evidence(json, finding, line, explain));
        });
        json.key("suppressed").array(verdict.suppressed(), |json, dropped| {
            json.object(|json| {
                evidence(json, dropped.finding(), line, explain);
                json.key("by").string(dropped.by());
            });
        });
        json.key("themes").array(verdict.themes(), Json::string);
        if let Some(told) = verdict.story().filter(|_| explain) {
            story::write(json, told, line);
        }
        if let Some(note) = record.note() {
            json.key("note").string(note);
        }
        more.iter().for_each(|(key, value)| json.any_key(key).raw(&value.to_string()));
        json.key("source").source(&record.source);
    });
}

pub(super) fn write_error(record: &Record, error: &RecordError, out: &mut Vec<u8>) {
    json_line(record, out, |json| json.key("error").string(&error.to_string()));
}

#[inline]
fn json_line(record: &Record, out: &mut Vec<u8>, members: impl FnOnce(&mut Json)) {
    let mut json = Json(out);
    json.object(|json| {
        json.key("id").string(&record.id());
        members(json);
    });
    json.finish();
    out.push(b'\n');
}

fn evidence(json: &mut Json, finding: &Finding, line: &Line, explain: bool) {
    json.key("motif").string(finding.motif());
    if let Some(kind) = finding.kind() {
        json.key("kind").string(kind);
    }
    json.key("ply").number(finding.ply());
    if let Some(payoff) = finding.payoff() {
        json.key("payoff").number(payoff);
    }
    json.key("squares").object(|json| {
        finding.roles().for_each(|role| json.any_key(role).array(finding.squares(role), Json::square));
    });
    json.key("gain").number(finding.gain());
    if let Some(unplayed) = finding.proof() {
        json.key("proof").object(|json| proof(json, unplayed, line));
    }
    if let Some(scores) = finding.scores() {
        json.key("scores").object(|json| {
            json.key("played").raw(&score(scores.played).to_string());
            json.key("alternative").raw(&score(scores.alternative).to_string());
        });
    }
    if finding.is_implied() {
        json.key("implied").raw("true");
    }
    if finding.is_declined() {
        json.key("declined").raw("true");
    }
    if explain {
        story::text(json, &finding.messages(line));
    }
}

fn proof(json: &mut Json, proof: Proof, line: &Line) {
    json.key("ply").number(proof.ply);
    json.key("moves").array(proof.moves, |json, &unplayed| uci(json, line, unplayed));
}

pub(crate) fn score(score: Score) -> serde_json::Value {
    match score {
        Score::Centipawns(centipawns) => json!({"cp": centipawns}),
        Score::Mates(moves) => json!({"mate": moves}),
        Score::Mated(moves) => json!({"mated": moves}),
    }
}

fn fen(json: &mut Json, position: &Chess) {
    json.plain(|out| push_fen(out, position));
}

#[inline]
pub(super) fn uci(json: &mut Json, line: &Line, played: Move) {
    json.plain(|out| played.to_uci(line.position(0).castles().mode()).append_ascii_to(out));
}

/// As [`Line::san`], without playing the move again: the line knows whether it checks, and only its last move
/// can mate.
fn san(json: &mut Json, line: &Line, ply: usize) {
    let step = line.step(ply);
    let mates = || ply + 1 == line.len() && line.ends_in_mate();
    let suffix = step.is_check().then(|| if mates() { Suffix::Checkmate } else { Suffix::Check });
    let san = SanPlus { san: San::from_move(line.position(ply), step.played), suffix };
    json.plain(|out| san.append_ascii_to(out));
}
