//! Which pawns may queen, and which moves are played for them.

use tactica_analysis::Pawn;
use tactica_motif::prelude::*;

/// A pawn that takes longer than this to become passed is not yet the point of the play.
const PLIES_TO_BE_FREED: usize = 4;

/// Our pawns, as they stand after our move at `ply`, that are soon passed and come near enough to queening.
pub(crate) fn hopefuls<'a>(line: &'a Analysis, ply: usize) -> impl Iterator<Item = Pawn> + 'a {
    let passed_before = |later: usize| {
        let earlier = move |pawn: Pawn| line.whence(pawn.square, later, ply);
        line.before(later).passers(line.us()).map(earlier).collect::<Bitboard>()
    };
    let soon = (ply + 1..=line.len().min(ply + 1 + PLIES_TO_BE_FREED)).map(passed_before);
    let (after, passed) = (line.after(ply), soon.fold(Bitboard::EMPTY, |all, passed| all | passed));
    after
        .men(passed)
        .filter_map(move |man| after.pawn(man.square))
        .filter(move |&pawn| is_near(line, ply, pawn))
}

/// Whether the line brings a pawn near enough to queening to be a danger.
pub(crate) fn is_near(line: &Analysis, ply: usize, pawn: Pawn) -> bool {
    let (last, there) = last_seen(line, ply, pawn);
    there.steps() <= reach(line.before(last), line.them())
}

/// From how many steps away a pawn can be a danger. The fewer pieces there are to stop it, the further.
fn reach(board: Scene, defender: Color) -> u32 {
    match board.pieces(defender).count() {
        0 => 5,
        1 => 3,
        _ => 2,
    }
}

/// The ply that takes or promotes a pawn, or else the line's length, and where the pawn stands before it.
pub(crate) fn last_seen(line: &Analysis, ply: usize, mut pawn: Pawn) -> (usize, Pawn) {
    for later in ply + 1..line.len() {
        match line.pawn_later(pawn.square, later - 1, later + 1) {
            Some(moved) => pawn = moved,
            None => return (later, pawn),
        }
    }
    (line.len(), pawn)
}

/// Whether our move at `ply` is the first of those that are played for the pawn: its first step, or the start of
/// an unbroken run of moves that prepare that step.
pub(crate) fn begins_at(line: &Analysis, ply: usize, pawn: Pawn) -> bool {
    let (last, there) = last_seen(line, ply, pawn);
    let at = |ours: usize| line.after(ours).pawn(line.whence(there.square, last, ours));
    let final_move = last.min(line.len() - 1) / 2 * 2;
    let ours = (line.build_up(final_move)..last).step_by(2);
    let runs = |&ours: &usize| {
        let is_soon_passed = |later| line.before(later).passed_pawns(line.us()).contains(line.step(ours).to);
        at(ours).is_some_and(|pawn| pawn.square == line.step(ours).to)
            && (ours + 1..=line.len().min(ours + 3)).any(is_soon_passed)
    };
    let first_step = ours.clone().find(runs).unwrap_or(final_move);
    let serving = ours.rev().skip_while(|&ours| ours > first_step).take_while(|&ours| {
        at(ours)
            .is_some_and(|pawn| line.service(ours, pawn).is_some() && first_step - ours <= PLIES_TO_BE_FREED)
    });
    serving.last() == Some(ply)
}

/// The pawns that are passed when the line ends, as they stand after our move at `ply`, if that is the first to serve them.
pub(crate) fn first_served<'a>(line: &'a Analysis, ply: usize) -> impl Iterator<Item = Pawn> + 'a {
    line.before(line.len()).passers(line.us()).filter_map(move |there| {
        let at = |ours: usize| line.after(ours).pawn(line.whence(there.square, line.len(), ours));
        let first =
            line.our_plies().find(|&ours| at(ours).is_some_and(|pawn| line.service(ours, pawn).is_some()));
        if first == Some(ply) { at(ply) } else { None }
    })
}

/// The sentences of one fate, by what the move does for the pawn.
pub(crate) struct Wording<S> {
    pub(crate) runs: S,
    pub(crate) draws_off: S,
    pub(crate) removes: S,
    pub(crate) clears: S,
    pub(crate) cuts_off: S,
    pub(crate) covers: S,
    pub(crate) helps: S,
}

impl<S: Into<tactica_motif::Sentence>> Wording<S> {
    /// Tells how our move at `ply` serves the `pawn`. The man that it deals with is the `stopper`.
    pub(crate) fn tell(self, evidence: Evidence, line: &Analysis, ply: usize, pawn: Pawn) -> Evidence {
        let (step, after) = (line.step(ply), line.after(ply));
        match line.service(ply, pawn) {
            Some(Service::Runs) => evidence.tells(self.runs),
            Some(Service::DrawsOff(role)) if role != Role::Pawn => {
                evidence.man("stopper", line.leaving(ply + 1)).tells(self.draws_off)
            }
            Some(Service::Removes(role)) if value(role) <= value(step.role) => {
                evidence.taken_man("stopper", Man { square: step.to, role }).tells(self.removes)
            }
            Some(Service::Clears) => evidence.tells(self.clears),
            Some(Service::CutsOff(role)) => {
                let cut_off = after.line_attackers(step.to, line.them()) & after.by_role(role);
                evidence.men("stopper", after.men(cut_off).take(1)).tells(self.cuts_off)
            }
            Some(Service::Covers(square)) if (1..=2).contains(&square.distance(pawn.square)) => {
                evidence.square("covered", square).tells(self.covers)
            }
            _ => evidence.tells(self.helps),
        }
    }
}
