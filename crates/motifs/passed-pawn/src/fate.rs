//! What becomes of a pawn, in the line or in the judge's best play after it.

use tactica_analysis::Pawn;
use tactica_motif::prelude::*;

use crate::asset::Asset;
use crate::service::last_seen;

/// The score, in hundredths of a pawn, from which the judge's best play is a win and not a way to hold.
const WINNING: i32 = 200;
/// Below this one, looking further seldom finds a win.
const BETTER: i32 = 150;

/// Against so many pieces, a pawn is followed only from the seventh rank.
const CROWD: usize = 3;

/// So many searches at full strength see a pawn home that is near enough to be the point.
const GLIMPSES: usize = 2;

/// How a pawn's run ends. The men stand where they do after the move that is played for it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum End {
    Queens,
    Outraces(Pawn),
    Costs(Man),
    /// It wins a pawn ending without queening yet.
    Ties(Asset),
}

pub(crate) struct Fate {
    pub(crate) end: End,
    /// Our move that queens, or collects the piece.
    pub(crate) ply: usize,
    pub(crate) gain: i32,
    pub(crate) is_in_the_sequel: bool,
}

impl Fate {
    /// What the pawn, as it stands after our move at `ply`, is proven to achieve.
    pub(crate) fn of(line: &Analysis, ply: usize, pawn: Pawn) -> Option<Fate> {
        match Fate::shown(line, ply, pawn) {
            None if last_seen(line, ply, pawn).0 == line.len() => {
                Fate::foreseen(line, ply, pawn).or_else(|| Fate::lasting(line, ply, pawn))
            }
            shown => shown,
        }
    }

    /// The line ends in a won pawn ending, with the pawn as a lasting asset.
    fn lasting(line: &Analysis, ply: usize, pawn: Pawn) -> Option<Fate> {
        /// In a pawn ending the worth of one more pawn is a win.
        const ENDING_WON: i32 = 100;
        let end = End::Ties(Asset::made(line, ply, pawn)?);
        let is_won = Prospect::all(line).any(|prospect| prospect.reaches(ENDING_WON));
        if is_won {
            Some(Fate {
                end,
                ply: line.len(),
                gain: line.swing(ply, line.len()).max(0),
                is_in_the_sequel: false,
            })
        } else {
            None
        }
    }

    /// The judge plays on, for as long as we are better and the pawn keeps moving. Where no piece can stop it, it is enough
    /// that the score promises more than the material.
    fn foreseen(line: &Analysis, ply: usize, pawn: Pawn) -> Option<Fate> {
        let (mut steps, pieces) =
            (last_seen(line, ply, pawn).1.steps(), line.before(line.len()).pieces(line.them()));
        if steps > 1 && pieces.count() >= CROWD {
            return None;
        }
        for (searches, prospect) in Prospect::all(line).enumerate() {
            let played = line.variation(&prospect.line);
            if let Some(fate) = Fate::shown(&played, ply, pawn).filter(|_| prospect.reaches(WINNING)) {
                let sequel = if searches == 0 { line.sequel() } else { None };
                let told = sequel.and_then(|sequel| Fate::shown(&line.variation(sequel), ply, pawn));
                // The search of material is slow to see how a piece gets back, so the other has to agree.
                let is_doubtful = fate.end == End::Queens && pieces.any();
                return match told {
                    Some(told) => Some(Fate { is_in_the_sequel: true, ..told }),
                    None if is_doubtful => Fate::glimpsed(line, ply, pawn),
                    None => Some(fate),
                };
            }
            let (last, there) = last_seen(&played, ply, pawn);
            let material = played.before(played.len()).balance(line.us());
            let is_moving = last == played.len() && there.steps() < steps;
            let is_promising = pieces.is_empty() && prospect.reaches(material * 100 + WINNING / 2);
            if !prospect.reaches(BETTER) || !(is_moving || is_promising) {
                return None;
            }
            steps = there.steps();
        }
        None
    }

    /// The same by the search at full strength.
    pub(crate) fn glimpsed(line: &Analysis, ply: usize, pawn: Pawn) -> Option<Fate> {
        let mut winning = line.glimpses().take(GLIMPSES).take_while(|glimpse| glimpse.reaches(WINNING));
        winning.find_map(|glimpse| Fate::shown(&line.variation(&glimpse.line), ply, pawn))
    }

    /// The pawn queens or costs a piece.
    fn shown(line: &Analysis, ply: usize, pawn: Pawn) -> Option<Fate> {
        let (last, there) = last_seen(line, ply, pawn);
        let (end, payoff) = blockader_falls(line, ply, pawn, last).or_else(|| {
            let step = line.get(last)?;
            if step.promotion.is_some() && step.color == line.us() {
                Some((promotion(line, ply, last)?, last))
            } else {
                piece_for_pawn(line, ply, last, there)
            }
        })?;
        let gain = line.yields(ply, payoff);
        let fate = Fate { end, ply: payoff, gain, is_in_the_sequel: false };
        if gain >= WORTHWHILE && line.build_up(payoff) <= ply { Some(fate) } else { None }
    }
}

/// Whether the line has won its material before the pawn is played for, or wins it while the pawn looks on.
pub(crate) fn is_idle(line: &Analysis, ply: usize, pawn: Pawn) -> bool {
    let is_ahead = |later: usize| line.before(later).balance(line.us()) >= WORTHWHILE;
    let (last, _) = last_seen(line, ply, pawn);
    let wins_elsewhere = || {
        let final_move = (last - 1) / 2 * 2;
        last == line.len()
            && is_ahead(last)
            && line.swing(0, last) >= WORTHWHILE
            && blockader_falls(line, ply, pawn, last).is_none()
            && line.won(0, final_move) >= WORTHWHILE
    };
    (ply > 0 && is_ahead(ply) && line.swing(0, ply - 1) >= WORTHWHILE) || wins_elsewhere()
}

/// The pawn promotes at `queening`. A new queen that is taken costs the piece that takes her.
fn promotion(line: &Analysis, ply: usize, queening: usize) -> Option<End> {
    let (board, square) = (line.after(queening), line.step(queening).to);
    let taker = match line.get(queening + 1) {
        Some(reply) if line.is_taken(queening) => Some(reply.from),
        Some(_) => None,
        None => board.threat_on(square, line.them()).map(|strike| strike.from),
    };
    match taker {
        Some(_) if line.step(queening).is_capture() => price(line, ply, square, queening),
        Some(taker) => price(line, ply, taker, queening + 1),
        None if (ply..queening).any(|earlier| line.step(earlier).promotion.is_some()) => None,
        None => Some(rival(line, ply, queening).map_or(End::Queens, End::Outraces)),
    }
}

/// Their passed pawn that has run since `ply`, and is about to queen when ours does.
fn rival(line: &Analysis, ply: usize, queening: usize) -> Option<Pawn> {
    /// A pawn that is further back than this was never in the race.
    const CLOSE_BEHIND: u32 = 2;
    /// One step can be a move made for want of a better.
    const A_RUN: u32 = 2;
    let close = line.before(queening).passers(line.them()).filter(|rival| rival.steps() <= CLOSE_BEHIND);
    let mut runs = close.map(|now| (line.after(ply).pawn(line.whence(now.square, queening, ply)), now));
    runs.find_map(|(then, now)| then.filter(|then| then.steps() >= now.steps() + A_RUN.min(now.steps())))
}

/// A piece takes the pawn at `capture`, when it is about to queen, and we take that piece.
fn piece_for_pawn(line: &Analysis, ply: usize, capture: usize, pawn: Pawn) -> Option<(End, usize)> {
    /// Further from queening, a pawn is not what forces a piece to give itself up.
    const PRESSING: u32 = 2;
    let is_passed = line.before(capture).passed_pawns(line.us()).contains(pawn.square);
    let is_given_up = is_passed && pawn.steps() <= PRESSING && line.is_taken(capture);
    if is_given_up { Some((price(line, ply, line.step(capture).from, capture)?, capture + 1)) } else { None }
}

/// A piece has to step in front of the pawn, on the last rank, and we win it there.
fn blockader_falls(line: &Analysis, ply: usize, pawn: Pawn, last: usize) -> Option<(End, usize)> {
    line.our_plies_after(ply).take_while(|&ours| ours < last).find_map(|ours| {
        let (step, there) = (line.step(ours), line.pawn_later(pawn.square, ply, ours)?);
        let falls =
            step.is_capture() && there.steps() == 1 && step.to == there.goal() && !line.is_taken(ours);
        let has_come = !line.stays(step.to, ply, ours);
        if falls && has_come { Some((price(line, ply, step.to, ours)?, ours)) } else { None }
    })
}

/// The piece that is on `square` before ply `later`, as the price of the pawn.
fn price(line: &Analysis, ply: usize, square: Square, later: usize) -> Option<End> {
    let standing = line.whence(square, later, ply);
    line.after(ply)
        .man(standing)
        .filter(|_| line.after(ply).pieces(line.them()).contains(standing))
        .map(End::Costs)
}
