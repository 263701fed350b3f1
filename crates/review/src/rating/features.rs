//! What makes a line easy or hard to find.

use shakmaty::{Move, Position};
use tactica::Line;
use tactica_analysis::{Analysis, Scene, value};
use tactica_record::Replayed;

/// Lines of more moves than this are about equally hard, and too few to tell apart.
const MOST_MOVES: usize = 6;

/// A lead or a deficit of more pawns than this looks the same to a solver.
const MOST_PAWNS: i32 = 9;

/// The named numbers that [`estimate_rating`](crate::estimate_rating) weighs, for fitting it. A name may come
/// more than once, and then its values add up. The names may change with any release.
///
/// They come from the given moves and their findings alone: a score or a continuation changes none.
pub fn rating_features(record: &Replayed) -> Vec<(String, f64)> {
    let given = record.line().truncated(record.moves.len());
    let line = Analysis::new(&given);
    let moves = given.len().div_ceil(2).min(MOST_MOVES);
    let goal = if given.ends_in_mate() { "mate" } else { "gain" };
    let mut features = vec![("base".to_owned(), 1.0), (format!("length.{goal}.{moves}"), 1.0)];
    if given.is_empty() {
        return features;
    }
    let mut found = record.motifs.iter().filter(|found| !found.implied).peekable();
    let point = found.peek().map_or("none", |point| &*point.motif);
    features.push((format!("point.{point}"), 1.0));
    features.extend(found.map(|found| (format!("motif.{}", &*found.motif), 1.0)));
    features.extend(of_position(&given).map(|(name, value)| (format!("{goal}.{name}"), value)));
    for ply in line.our_plies().take(MOST_MOVES) {
        let stage = match ply {
            0 if line.is_our_last(0) => "only",
            0 => "first",
            _ if line.is_our_last(ply) => "last",
            _ => "middle",
        };
        features.push((format!("{stage}.{:?}", given.step(ply).played.role()).to_lowercase(), 1.0));
        features.extend(of_move(&line, ply).map(|(name, value)| (format!("{stage}.{goal}.{name}"), value)));
    }
    features
}

fn of_position(line: &Line) -> [(&'static str, f64); 4] {
    let balance = |ply| Scene::of(line.position(ply).board()).balance(line.solver());
    let pawns = |count: i32| f64::from(count.clamp(-MOST_PAWNS, MOST_PAWNS)) / f64::from(MOST_PAWNS);
    [
        ("men", scaled(line.position(0).board().occupied().count())),
        ("lead", pawns(balance(0))),
        ("won", pawns(balance(line.len()) - balance(0))),
        ("leadAtEnd", pawns(balance(line.len()))),
    ]
}

fn of_move(line: &Analysis, ply: usize) -> [(&'static str, f64); 15] {
    let (step, position, scene) = (line.step(ply), line.position(ply), line.before(ply));
    let (from, to) = (step.played.from().unwrap_or(step.to), step.to);
    let exchange = |candidate: Move| match candidate {
        Move::Normal { from, to, .. } => scene.exchange(from, to),
        _ => 0,
    };
    let checks = |candidate: Move| {
        let mut after = position.clone();
        after.play_unchecked(candidate);
        after.is_check()
    };
    let legal = position.legal_moves();
    let rivals = || legal.iter().copied().filter(|&rival| rival != step.played);
    let rank = |square: shakmaty::Square| line.us().relative_rank(square.rank());
    let worth = exchange(step.played);
    [
        ("check", f64::from(step.is_check())),
        ("capture", f64::from(step.is_capture())),
        ("quiet", f64::from(!step.is_check() && !step.is_capture())),
        ("prize", scaled(step.played.capture().map_or(0, value).unsigned_abs() as usize)),
        ("offer", f64::from(worth < 0)),
        ("offered", scaled(worth.min(0).unsigned_abs() as usize)),
        ("backward", f64::from(rank(to) < rank(from))),
        ("distance", scaled(from.distance(to) as usize)),
        ("inCheck", f64::from(position.is_check())),
        ("takesMover", f64::from(line.answered_on_its_square(ply).is_some())),
        ("samePiece", f64::from(ply >= 2 && line.step(ply - 2).to == from)),
        ("otherChecks", scaled(rivals().filter(|&rival| checks(rival)).count())),
        ("otherCaptures", scaled(rivals().filter(|rival| rival.is_capture()).count())),
        ("temptation", f64::from(rivals().any(|rival| rival.is_capture() && exchange(rival) > worth.max(0)))),
        ("replies", scaled(line.position(ply + 1).legal_moves().len())),
    ]
}

/// The tenth of anything adds less than the second.
fn scaled(count: usize) -> f64 {
    (count as f64).ln_1p()
}
