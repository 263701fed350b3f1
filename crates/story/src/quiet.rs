//! What a quiet move of ours does, told from the board and from what follows, where nothing else tells it.

use shakmaty::{Bitboard, Rank, Role, Square};
use tactica_analysis::{Analysis, Standing};
use tactica_motif::{Message, Sentence, sentences};

use crate::aside::{blanks, is_among};

sentences! {
    Waits => "{move} only waits: the opponent has to move, and every move gives way.",
    SpendsATempo => "{move} spends a spare tempo, so that the opponent has to give way.",
    Runs => "{move} pushes the passed pawn on.",
    RunsToQueen => "{move} sets the passed pawn on its way to {goal}.",
    Escapes => "{move} takes the {piece} out of the attack.",
    EscapesTowards => "{move} takes the {piece} out of the attack, on its way to {goal}.",
    Uncovers => "{move} uncovers {attacker} against {targets}.",
    Attacks => "{move} attacks {targets}.",
    HeadsFor => "{move} brings the {piece} within reach of {goal}.",
    GoesAfter => "{move} heads for {targets}.",
    Escorts => "{move} brings the king up to escort {wards}.",
    Catches => "{move} is in time to stop {targets}.",
    BreaksThrough => "{move} starts a breakthrough, which frees {wards}.",
    Stops => "{move} covers {goal}, where a passed pawn would queen.",
    Defends => "{move} defends {wards}.",
    Fixes => "{move} blocks the pawn on {goal}, which can no longer advance.",
    TakesATempo => "{move} fixes the pawn on {goal}, and so takes its spare move away.",
    Breaks => "{move} starts a breakthrough.",
    GivesAPawn => "{move} gives up a pawn to break through.",
    Undermines => "{move} breaks the pawns up, and {targets} will fall.",
    Castles => "{move} castles.",
    Advances => "{move} advances the pawn to {square}.",
    Brings => "{move} brings the {piece} to {square}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// What a quiet move does, where it is not proven to threaten anything.
pub(crate) fn told(line: &Analysis, ply: usize) -> Option<Message> {
    let (step, before, after) = (line.step(ply), line.before(ply), line.after(ply));
    let (blanks, targets) = (blanks(line, ply), after.threatened_by(step.to));
    let is_relieved = |&ward: &Square| before.loss_on(ward) > 0 && after.loss_on(ward) == 0;
    let guard = step.castling_rook().map_or(step.to, |(_, rook)| rook);
    let covered = after.attacks_from(guard) & after.by_color(line.us()) & !after.kings();
    let wards: Bitboard = covered.into_iter().filter(is_relieved).collect();
    Some(if after.is_ending() && line.only_waits(ply) {
        blanks.say(if step.role == Role::Pawn && after.is_pawn_ending() {
            Say::SpendsATempo
        } else {
            Say::Waits
        })
    } else if let Some(passer) = after.passers(line.us()).find(|passer| passer.square == step.to) {
        blanks.square("goal", passer.goal()).say(if passer.steps() > 2 {
            Say::RunsToQueen
        } else {
            Say::Runs
        })
    } else if let Some(runner) = after
        .men(targets & after.passed_pawns(line.them()))
        .find(|pawn| line.them().relative_rank(pawn.square.rank()) >= Rank::Sixth)
    {
        blanks.men("targets", [runner]).say(Say::Catches)
    } else if targets.any() {
        blanks.men("targets", after.men(targets)).say(Say::Attacks)
    } else if let Some(unmasked) = line.unmasked(ply).find(|unmasked| {
        unmasked.target.is_some_and(|target| after.wins_by(unmasked.attacker.square, target.square))
    }) {
        blanks.men("attacker", [unmasked.attacker]).men("targets", unmasked.target).say(Say::Uncovers)
    } else if before.loss_on(step.from) > 0 && after.loss_on(step.to) == 0 {
        match line.get(ply + 2).filter(|next| next.from == step.to && !line.answers_check(ply + 2)) {
            Some(next) => blanks.square("goal", next.to).say(Say::EscapesTowards),
            None => blanks.say(Say::Escapes),
        }
    } else if let Some(goal) = queening_square_covered(line, ply) {
        blanks.square("goal", goal).say(Say::Stops)
    } else if wards.any() {
        blanks.men("wards", after.men(wards)).say(Say::Defends)
    } else if let Some(goal) = pawn_blocked(line, ply) {
        blanks.square("goal", goal).say(if after.is_pawn_ending() { Say::TakesATempo } else { Say::Fixes })
    } else {
        return purpose(line, ply);
    })
}

/// What the man that moves at `ply` goes on to do, in the line or in best play after it.
fn purpose(line: &Analysis, ply: usize) -> Option<Message> {
    let (step, after, blanks) = (line.step(ply), line.after(ply), blanks(line, ply));
    let outlook = if after.is_ending() && line.worth().standing() >= Standing::Better {
        line.outlook()
    } else {
        (**line).clone()
    };
    let whole = line.variation(&outlook);
    let standing = |square, later| after.man(whole.whence(square, later, ply));
    let mut own = whole.our_plies_after(ply).filter(|&later| whole.step(later).piece == step.piece);
    let promotes = whole.our_plies_after(ply).find(|&later| whole.step(later).promotion.is_some());
    let runner = promotes.and_then(|later| standing(whole.step(later).from, later));
    if step.role == Role::Pawn {
        let runner = runner.filter(|runner| {
            !after.passed_pawns(line.us()).contains(runner.square) && runner.square.distance(step.to) <= 3
        })?;
        return Some(blanks.men("wards", [runner]).say(if runner.square == step.to {
            Say::Breaks
        } else {
            Say::BreaksThrough
        }));
    }
    if let Some(takes) = own.clone().find(|&later| whole.step(later).is_capture())
        && let Some(prey) = standing(whole.step(takes).victim_square()?, takes)
        && (step.role == Role::King || takes <= ply + 4)
        && (step.role != Role::King
            || prey.role == Role::Pawn && prey.square.distance(step.to) <= prey.square.distance(step.from))
    {
        let is_a_runner =
            after.passed_pawns(line.them()).contains(prey.square) && !whole.stays(prey.square, ply, takes);
        return Some(blanks.men("targets", [prey]).say(if is_a_runner {
            Say::Catches
        } else {
            Say::GoesAfter
        }));
    }
    if let Some(runner) =
        runner.filter(|runner| step.role == Role::King && runner.square.distance(step.to) <= 2)
    {
        return Some(blanks.men("wards", [runner]).say(Say::Escorts));
    }
    let next = whole.step(own.next().filter(|&next| next == ply + 2 && next < line.len())?);
    let is_new = !line.is_taken(ply + 1) && !line.before(ply).attacks_from(step.from).contains(next.to);
    if is_new { Some(blanks.square("goal", next.to).say(Say::HeadsFor)) } else { None }
}

/// What a pawn is offered for in a pawn ending that is won: another that goes through, or one of theirs that falls.
pub(crate) fn pawn_break(line: &Analysis, ply: usize) -> Option<Message> {
    let (step, after) = (line.step(ply), line.after(ply));
    let is_a_break =
        step.role == Role::Pawn && !step.is_capture() && line.is_taken(ply) && after.is_pawn_ending();
    if !is_a_break || line.worth().standing() != Standing::Won {
        return None;
    }
    if !line.get(ply + 2).is_some_and(|next| next.is_capture()) {
        return Some(blanks(line, ply).say(Say::GivesAPawn));
    }
    let unguarded = line.abandoned_by(ply + 1)
        & after.by_color(line.them())
        & after.attacks_from(after.king(line.us()).square);
    if unguarded.any() {
        Some(blanks(line, ply).men("targets", after.men(unguarded)).say(Say::Undermines))
    } else {
        None
    }
}

/// Whether a message only says where a man goes.
pub(crate) fn says_nothing(message: &Message) -> bool {
    is_among(message, &[Say::Advances.into(), Say::Brings.into(), Say::Castles.into()])
}

/// Whether a message says so little that a summary is better without it.
pub(crate) fn is_slight(message: &Message) -> bool {
    let slight =
        [Say::Advances, Say::Brings, Say::Runs, Say::RunsToQueen, Say::HeadsFor, Say::Escapes, Say::Fixes];
    is_among(message, &slight.map(Sentence::from)) || crate::threats::is_slight(message)
}

/// Whether a message tells the finesse that an ending turns on.
pub(crate) fn turns_an_ending(message: &Message) -> bool {
    is_among(
        message,
        &[Say::Waits, Say::SpendsATempo, Say::TakesATempo, Say::Defends, Say::Stops, Say::Catches]
            .map(Sentence::from),
    )
}

/// Whether a message says that the move holds a passed pawn of theirs.
pub(crate) fn stops_a_pawn(message: &Message) -> bool {
    is_among(message, &[Say::Stops.into(), Say::Catches.into()])
}

/// The move itself, where no reason is found.
pub(crate) fn plain(line: &Analysis, ply: usize) -> Message {
    blanks(line, ply).say(match line.step(ply) {
        step if step.played.is_castle() => Say::Castles,
        step if step.role == Role::Pawn => Say::Advances,
        _ => Say::Brings,
    })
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
    if line.step(ply).role == Role::Pawn && line.after(ply).piece_at(ahead) == Some(line.them().pawn()) {
        Some(ahead)
    } else {
        None
    }
}
