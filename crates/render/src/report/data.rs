//! An entry as the JSON that the page's script reads. The script knows no chess: it gets every position.

use serde_json::{Value, json};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, Move, Position};
use tactica::{Finding, Line, Verdict};
use tactica_review::Moment;

use super::entry::{Entry, Subject};
use crate::figure::Figure;
use crate::svg::{artwork, overlay};
use crate::words;

pub(super) fn entry(entry: &Entry) -> Value {
    let mut data = match &entry.subject {
        Subject::Line(verdict) => line(verdict),
        Subject::Moment(found, player) => moment(found, *player, entry.players.as_ref()),
        Subject::Error(message) => json!({ "error": message }),
    };
    data["id"] = json!(entry.id);
    data["players"] = json!(entry.players);
    data["details"] = json!(entry.details);
    data
}

fn line(verdict: &Verdict) -> Value {
    let line = verdict.line();
    let mut frames = match line.setup() {
        Some(setup) => self::frames(&setup.position, [setup.played]),
        None => vec![json!({ "fen": line.fen(0).to_string() })],
    };
    frames.extend(self::frames(line.position(0), line.steps().map(|step| step.played)));
    let standing = verdict.motifs().iter().map(|found| finding(line, found));
    let suppressed = verdict.suppressed().iter().map(|dropped| {
        let mut data = finding(line, dropped.finding());
        data["suppressed"] = json!(words::suppression(verdict, dropped));
        data
    });
    json!({
        "solver": words::side(line.solver()),
        "variant": if line.position(0).castles().mode() == CastlingMode::Chess960 { "chess960" } else { "standard" },
        "title": words::headline(verdict),
        "summary": verdict.story().map(|story| story.summary()),
        "headline": verdict.headline().iter().map(Finding::motif).collect::<Vec<_>>(),
        "themes": verdict.themes().collect::<Vec<_>>(),
        "frames": frames,
        "given": verdict.given_plies(),
        "findings": standing.chain(suppressed).collect::<Vec<_>>(),
    })
}

fn moment(moment: &Moment, player: Option<Color>, names: Option<&[String; 2]>) -> Value {
    let (side, outcome) = (moment.player(), moment.outcome().as_str());
    let is_own = player.is_none_or(|player| player == side);
    let name = names.map_or(words::side(side), |[white, black]| side.fold_wb(white, black));
    let mut story = format!(" {outcome} it.");
    let tactic = moment.verdict().line();
    if tactic.get(0).is_some_and(|first| first.played != moment.played()) {
        story += &format!(" The game went {}", words::variation(tactic.position(0), [moment.played()]));
        if let Some((played, best)) = moment.score_played().zip(moment.score_best()) {
            story += &format!(" ({played} against {best})");
        }
        story.push('.');
    }
    let mut data = line(moment.verdict());
    data["outcome"] = json!(if is_own { outcome } else { "allowed" });
    data["story"] = json!([name, story]);
    data
}

fn finding(line: &Line, finding: &Finding) -> Value {
    let figure = Figure::of_finding(line, finding);
    let key =
        figure.marks.iter().enumerate().map(|(index, mark)| json!([artwork::mark_id(index), mark.role]));
    let proof = finding.proof().filter(|proof| proof.ply <= line.len());
    json!({
        "motif": finding.motif(),
        "name": words::name(finding),
        "frame": line.len().min(finding.ply() + 1),
        "text": finding.sentence(line),
        "key": key.collect::<Vec<_>>(),
        "under": overlay::under(&figure),
        "over": overlay::over(&figure),
        "proof": proof.map(|proof| {
            json!({ "after": proof.ply, "frames": frames(line.position(proof.ply), proof.moves.iter().copied()) })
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
    words::played_through(start, moves).map(frame).collect()
}
