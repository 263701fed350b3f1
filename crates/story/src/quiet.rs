//! What a quiet move of ours does, told from the board where no finding or threat tells it.

use shakmaty::{Bitboard, Rank, Role, Square};
use tactica_analysis::Analysis;
use tactica_motif::{Message, Sentence, sentences};

use crate::blanks::Blanks;

sentences! {
    Runs => "{move} pushes the passed pawn on.",
    Escapes => "{move} takes the {piece} out of the attack.",
    Attacks => "{move} attacks {targets}.",
    HeadsFor => "{move} brings the {piece} within reach of {goal}.",
    Stops => "{move} covers {goal}, where a passed pawn would queen.",
    Defends => "{move} defends {wards}.",
    Fixes => "{move} blocks the pawn on {goal}, which can no longer advance.",
    Advances => "{move} advances the pawn.",
    Brings => "{move} brings the {piece} to {square}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// What a quiet move does, where it is not proven to threaten anything.
pub(crate) fn deed(line: &Analysis, ply: usize) -> Message {
    let (step, before, after) = (line.step(ply), line.before(ply), line.after(ply));
    let (blanks, targets) = (Blanks::at(line, ply), after.threatened_by(step.to));
    let is_relieved = |&ward: &Square| before.loss_on(ward) > 0 && after.loss_on(ward) == 0;
    let covered = after.attacks_from(step.to) & after.by_color(line.us()) & !after.kings();
    let wards: Bitboard = covered.into_iter().filter(is_relieved).collect();
    match line.get(ply + 2) {
        _ if after.passed_pawns(line.us()).contains(step.to) => blanks.say(Say::Runs),
        _ if targets.any() => blanks.men("targets", after.men(targets)).say(Say::Attacks),
        _ if before.loss_on(step.from) > 0 && after.loss_on(step.to) == 0 => blanks.say(Say::Escapes),
        _ if let Some(goal) = queening_square_covered(line, ply) => {
            blanks.square("goal", goal).say(Say::Stops)
        }
        _ if wards.any() => blanks.men("wards", after.men(wards)).say(Say::Defends),
        _ if let Some(goal) = pawn_blocked(line, ply) => blanks.square("goal", goal).say(Say::Fixes),
        _ if step.role == Role::Pawn => blanks.say(Say::Advances),
        Some(next)
            if next.piece == step.piece
                && !line.is_taken(ply + 1)
                && !before.attacks_from(step.from).contains(next.to) =>
        {
            blanks.square("goal", next.to).say(Say::HeadsFor)
        }
        _ => blanks.say(Say::Brings),
    }
}

/// The queening square of a pawn of theirs, two steps from it at most, that our move at `ply` is the first to cover.
fn queening_square_covered(line: &Analysis, ply: usize) -> Option<Square> {
    let (before, after, them) = (line.before(ply), line.after(ply), line.them());
    let runners =
        after.passed_pawns(them).into_iter().filter(|pawn| them.relative_rank(pawn.rank()) >= Rank::Sixth);
    runners.map(|pawn| Square::from_coords(pawn.file(), line.us().backrank())).find(|&goal| {
        after.attackers(goal, line.us()).contains(line.step(ply).to)
            && before.attackers(goal, line.us()).is_empty()
    })
}

/// The pawn of theirs that our pawn move at `ply` runs up against.
fn pawn_blocked(line: &Analysis, ply: usize) -> Option<Square> {
    let ahead = line.step(ply).to.offset(line.us().fold_wb(8, -8))?;
    (line.step(ply).role == Role::Pawn && line.after(ply).piece_at(ahead) == Some(line.them().pawn()))
        .then_some(ahead)
}
