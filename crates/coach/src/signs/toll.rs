//! The material that best play comes out with after the move, beside that after the better one.

use shakmaty::Position;
use tactica::prelude::sentences;
use tactica::{Gain, Line, Sentence};
use tactica_analysis::{Analysis, WORTHWHILE, spoils};
use tactica_record::Reason;

use super::{Contrast, Sign, end};
use crate::forced::is_pressing;

sentences! {
    Costs => "{move} costs {gain} in best play: {line}.",
    AlsoCosts => "It also costs {gain} in best play: {line}.",
    BetterWinsAToll => "Better was {line}, which wins {gain}.",
    MissesAToll => "{move} misses {line}, which wins {gain}.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// The plies within which a pawn must fall to be the first move's doing, and those for more. A later gain is one way among many.
const SOON: [usize; 2] = [5, 7];

/// The centipawns by which the scores must differ for each pawn of material.
const BORNE_OUT: i64 = 55;

/// What one side comes out with, and after how many plies it has taken that.
#[derive(Clone, Copy)]
pub(super) struct Toll {
    pub(super) plies: usize,
    pub(super) gain: Gain,
}

impl Contrast<'_> {
    /// The sign that the move comes out with less than the better one, soon and for good.
    pub(super) fn toll(&self) -> Option<Sign> {
        let [own, better] = [self.line, self.better].map(counts);
        let [own_end, better_end] = [own.last()?, better.last()?].map(|toll| toll.gain.pawns());
        let owed = self.better.setup().map_or(0, |setup| spoils(setup.played));
        let lost = kept(&self.played.theirs.line, &of_the_opponent(&own))
            .filter(|lost| lost.gain.pawns() > -better_end && self.played.theirs.is_sound);
        let won = kept(self.better, &better)
            .filter(|won| won.gain.pawns() > own_end.max(owed) && own_end <= 0 && self.best.ours.is_sound);
        let (toll, is_missed, pawns) = match (lost, won) {
            (Some(lost), won) if won.is_none_or(|won| won.gain.pawns() <= lost.gain.pawns()) => {
                (lost, false, lost.gain.pawns() + better_end.min(0))
            }
            (_, won) => (won?, true, won?.gain.pawns()),
        };
        if self.apart < i64::from(pawns) * BORNE_OUT {
            return None;
        }
        let (line, say) =
            if is_missed { (self.better, Say::MissesAToll) } else { (&self.played.theirs.line, Say::Costs) };
        let words = self.words(0).gain(toll.gain).line("line", line, toll.plies);
        let is_short = toll.plies < SOON[0];
        let also = match is_missed {
            _ if !is_short => Vec::new(),
            true => vec![words.say(Say::BetterWinsAToll)],
            false => vec![words.say(Say::AlsoCosts)],
        };
        Some(Sign {
            reason: if is_missed { Reason::MissesGain } else { Reason::LosesMaterial },
            told: vec![words.say(say)],
            also,
            upshot: None,
            worth: self.worth_of(pawns),
            is_missed,
            plies: (toll.plies - 1) | 1,
            point: toll.plies - 1,
            gain: Some(toll.gain),
            needs_an_idea: !is_short || self.needs_an_idea(toll.gain),
            habit: None,
        })
    }
}

/// What the solver of a line has come out with where that is last at rest.
pub(crate) fn comes_out_with(line: &Line) -> Option<Gain> {
    counts(line).last().map(|toll| toll.gain)
}

/// The solver's count wherever the side to move takes nothing, as far as the line is last at rest.
pub(super) fn counts(line: &Line) -> Vec<Toll> {
    let moves: Vec<_> = line.steps().map(|step| step.played).collect();
    let is_quiet = |ply: usize| moves.get(ply).is_some_and(|&next| spoils(next) == 0);
    let is_at_rest =
        |&plies: &usize| !line.position(plies).is_check() && is_quiet(plies) && is_quiet(plies + 1);
    let taken_by =
        |plies: usize| moves[..plies].iter().rposition(|&it| spoils(it) > 0).map_or(0, |ply| ply + 1);
    let counts = (1..=(1..=end(line)).rfind(is_at_rest).unwrap_or(0)).zip(Gain::running(&moves, true));
    counts
        .filter(|&(plies, _)| is_quiet(plies))
        .map(|(plies, gain)| Toll { plies: taken_by(plies), gain })
        .collect()
}

/// The same counts for the opponent, whose line begins a ply later.
pub(super) fn of_the_opponent(counts: &[Toll]) -> Vec<Toll> {
    counts.iter().map(|toll| Toll { plies: toll.plies.max(1) - 1, gain: -toll.gain }).collect()
}

/// Whether the solver presses with each move, or with all but the first for more than a pawn.
fn is_pressed(line: &Line, Toll { plies, gain }: Toll) -> bool {
    let (line, first) = (Analysis::new(line), if gain.pawns() > WORTHWHILE { 2 } else { 0 });
    (first..plies).step_by(2).all(|ply| is_pressing(&line, ply))
}

/// Whether the defender gives up a piece that was safe within so many `plies`, other than to answer a check.
fn is_given(line: &Line, plies: usize) -> bool {
    let line = Analysis::new(line);
    (1..plies).step_by(2).any(|ply| {
        let is_safe = line.before(ply).loss_on(line.step(ply).from) == 0;
        line.is_taken(ply) && line.exchange(ply) <= -WORTHWHILE && is_safe && !line.answers_check(ply)
    })
}

/// The first of the greatest counts that come soon and by force, and that no later one falls below.
fn kept(line: &Line, counts: &[Toll]) -> Option<Toll> {
    let holds = |index: &usize| {
        let Toll { plies, gain } = counts[*index];
        gain.pawns() > 0
            && gain.promoted().is_none()
            && plies <= SOON[usize::from(gain.is_worthwhile())]
            && is_pressed(line, counts[*index])
            && !is_given(line, plies)
            && counts[*index..].iter().all(|later| later.gain.pawns() >= gain.pawns())
    };
    (0..counts.len()).rev().filter(holds).map(|index| counts[index]).max_by_key(|toll| toll.gain.pawns())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn toll(fen: &str, moves: &str) -> Option<(usize, i32)> {
        let line = Line::parse(fen, moves).unwrap();
        kept(&line, &counts(&line)).map(|toll| (toll.plies, toll.gain.pawns()))
    }

    #[test]
    fn pawns_that_fall_to_a_threat_at_each_move_are_counted() {
        let fen = "1r3rk1/p1R2ppp/1p6/2N5/8/n5PP/5R1K/8 w - -";
        assert_eq!(toll(fen, "Nd7 Rbc8 Rxa7 Nb5 Rb7 Nd6 Rxb6 Ne4 Rfb2 Rfd8 Rb7"), Some((7, 2)));
    }

    #[test]
    fn a_pawn_that_is_picked_up_after_quiet_moves_is_not() {
        assert_eq!(toll("6k1/p4pp1/7p/8/8/8/5PPP/1R4K1 w - -", "h3 h5 Ra1 Kh7 Rxa7 Kg6 Kh2 f6"), None);
    }

    #[test]
    fn a_piece_that_the_defender_gives_away_is_not() {
        assert_eq!(toll("r5k1/5pp1/7p/8/8/7P/5PP1/1R4K1 w - -", "Rb7 Ra7 Rxa7 f6 Kh2 Kh7"), None);
    }
}
