//! Moves, findings and counts as a reader wants them.

use std::ops::Range;

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Color, Move, Position, Role};
use tactica::{Finding, Line, Suppressed, Verdict};

pub(crate) fn side(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

pub(crate) fn piece(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][usize::from(role) - 1]
}

/// Each move as a book prints it, with the position after it, for as long as the moves are legal.
pub(crate) fn played_through(
    start: &Chess,
    moves: impl IntoIterator<Item = Move>,
) -> impl Iterator<Item = (Move, String, Chess)> {
    moves.into_iter().enumerate().scan(start.clone(), |position, (index, played)| {
        let number = match position.turn() {
            Color::White => format!("{}. ", position.fullmoves()),
            Color::Black if index == 0 => format!("{}... ", position.fullmoves()),
            Color::Black => String::new(),
        };
        position.is_legal(played).then(|| {
            let san = SanPlus::from_move_and_play_unchecked(position, played);
            (played, format!("{number}{san}"), position.clone())
        })
    })
}

pub(crate) fn variation(start: &Chess, moves: impl IntoIterator<Item = Move>) -> String {
    played_through(start, moves).map(|(_, written, _)| written).collect::<Vec<_>>().join(" ")
}

/// Those of some plies that the line has: "20... Nh5 21. Rxd5".
pub(crate) fn plies(line: &Line, plies: Range<usize>) -> String {
    let moves = line.steps().take(plies.end).skip(plies.start).map(|step| step.played);
    variation(line.position(plies.start.min(line.len())), moves)
}

/// The move of a finding, with its number.
pub(crate) fn move_of(line: &Line, finding: &Finding) -> String {
    plies(line, finding.ply()..finding.ply() + 1)
}

/// The moves that were given, then any continuation in brackets.
pub(crate) fn solution(verdict: &Verdict) -> String {
    let (line, given) = (verdict.line(), verdict.given_plies());
    match plies(line, given..line.len()) {
        continuation if continuation.is_empty() => plies(line, 0..given),
        continuation => format!("{} ({continuation})", plies(line, 0..given)),
    }
}

/// "Checkmate + Under-promotion".
pub(crate) fn headline(verdict: &Verdict) -> String {
    let names: Vec<_> = verdict.headline().iter().map(name).collect();
    if names.is_empty() { "No motif".to_owned() } else { names.join(" + ") }
}

/// A finding's theme, and whether it rests on moves that the given line lacks.
pub(crate) fn name(finding: &Finding) -> String {
    let remark = match (finding.is_implied(), finding.is_declined()) {
        (true, true) => " (implied, declined)",
        (true, false) => " (implied)",
        (false, true) => " (declined)",
        (false, false) => "",
    };
    format!("{}{remark}", finding.theme().name())
}

/// What displaced a finding, and why.
pub(crate) fn suppression(verdict: &Verdict, dropped: &Suppressed) -> String {
    let mut found = verdict.motifs().iter().chain(verdict.suppressed().iter().map(Suppressed::finding));
    let by = found.find(|finding| finding.motif() == dropped.by());
    let by = by.map_or(dropped.by(), |finding| finding.theme().name()).to_lowercase();
    format!("It gives way to the {by}, because {}.", dropped.reason())
}

/// A key as words: `mateThreat` is "mate threat".
pub(crate) fn spaced(key: &str) -> String {
    let mut words = String::new();
    for letter in key.chars() {
        if letter.is_uppercase() && !words.is_empty() {
            words.push(' ');
        }
        words.extend(letter.to_lowercase());
    }
    words
}

/// "12,345".
pub(crate) fn thousands(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        more => format!("{},{:03}", thousands(more), count % 1000),
    }
}
