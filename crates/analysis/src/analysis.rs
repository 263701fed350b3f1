//! A line, and the facts about it that have been asked for so far.

use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use shakmaty::{Bitboard, Color, Move, Position, Role, Square};
use tactica_replay::{Line, Step};

use crate::memo::Memo;
use crate::offers::Offer;
use crate::{Effort, Judge, Man, Obstacle, Pawn, Scene, Scores, value};

/// A [`Line`] as detectors see it. *We* are the solver, and our plies are the even ones.
///
/// It dereferences to the line. Methods that take a `ply` panic if the line has no such ply.
#[derive(Debug)]
pub struct Analysis<'a> {
    line: &'a Line,
    given: usize,
    effort: Effort,
    scores: &'a Scores,
    mating_ply: Option<usize>,
    pub(crate) covered: Memo<Bitboard>,
    pub(crate) uncovered: Memo<Bitboard>,
    pub(crate) screens: Memo<Bitboard>,
    pub(crate) exchanges: Memo<i32>,
    pub(crate) won: Memo<i32, 16>,
    pub(crate) obstacles: Memo<[Option<Obstacle>; 4], 8>,
    pub(crate) offers: OnceCell<Vec<Offer>>,
    pub(crate) sequel: OnceCell<Option<Line>>,
    judge: OnceCell<Rc<Judge>>,
}

impl<'a> Analysis<'a> {
    /// How many plies after its start a combination is followed. A gain that comes later has other causes.
    pub const HORIZON: usize = 6;

    /// Starts to analyse a line.
    pub fn new(line: &'a Line) -> Analysis<'a> {
        let mating_ply = if line.len() % 2 == 1 && line.ends_in_mate() { Some(line.len() - 1) } else { None };
        Analysis {
            line,
            given: line.len(),
            effort: Effort::Normal,
            scores: Scores::NONE,
            mating_ply,
            covered: Memo::new(),
            uncovered: Memo::new(),
            screens: Memo::new(),
            exchanges: Memo::new(),
            won: Memo::new(),
            obstacles: Memo::new(),
            offers: OnceCell::new(),
            sequel: OnceCell::new(),
            judge: OnceCell::new(),
        }
    }

    /// Adds evaluations from an engine or from the input.
    #[must_use]
    pub fn with_scores(self, scores: &'a Scores) -> Analysis<'a> {
        Analysis { scores, ..self }
    }

    /// Sets how hard its judge works.
    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Analysis<'a> {
        Analysis { effort, ..self }
    }

    /// Whether its judge may look off the line. A rule that tries unplayed moves by itself asks this first.
    #[inline]
    pub fn searches(&self) -> bool {
        self.effort != Effort::Quick
    }

    /// Says that only the first `given` plies came from the user, and a search added the rest.
    #[must_use]
    pub fn with_given_plies(self, given: usize) -> Analysis<'a> {
        Analysis { given: given.min(self.len()), ..self }
    }

    /// Starts to analyse another line from the same game. It shares this one's judge and scores.
    pub fn variation<'b>(&self, line: &'b Line) -> Analysis<'b>
    where
        'a: 'b,
    {
        Analysis {
            judge: OnceCell::from(Rc::clone(self.shared_judge())),
            ..Analysis::new(line).with_scores(self.scores).with_effort(self.effort)
        }
    }

    /// The judge of this line and its variations.
    pub fn judge(&self) -> &Judge {
        self.shared_judge()
    }

    fn shared_judge(&self) -> &Rc<Judge> {
        self.judge.get_or_init(|| {
            Rc::new(Judge::with_effort(self.line, self.effort).with_forecasts(&self.scores.forecasts))
        })
    }

    /// How many plies came from the user.
    #[inline]
    pub fn given_plies(&self) -> usize {
        self.given
    }

    /// The evaluations that were supplied.
    #[inline]
    pub fn scores(&self) -> &'a Scores {
        self.scores
    }

    /// The solver.
    #[inline]
    pub fn us(&self) -> Color {
        self.solver()
    }

    /// The solver's opponent.
    #[inline]
    pub fn them(&self) -> Color {
        !self.solver()
    }

    /// The plies on which we move.
    #[inline]
    pub fn our_plies(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + use<> {
        (0..self.len().div_ceil(2)).map(|index| index * 2)
    }

    /// All our plies after our move at `ply`.
    #[inline]
    pub fn our_plies_after(&self, ply: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        (ply / 2 + 1..self.len().div_ceil(2)).map(|index| index * 2)
    }

    /// Our plies after our move at `ply`, up to the [horizon](Analysis::HORIZON).
    #[inline]
    pub fn follow_ups(&self, ply: usize) -> impl Iterator<Item = usize> + use<> {
        (ply / 2 + 1..self.len().min(ply + Analysis::HORIZON + 1).div_ceil(2)).map(|index| index * 2)
    }

    /// Whether we make no move after `ply`.
    #[inline]
    pub fn is_our_last(&self, ply: usize) -> bool {
        ply + 2 >= self.len()
    }

    /// Whether a later move could pay for ours at `ply`: one of the line's, or one that the judge adds.
    #[inline]
    pub fn may_pay_later(&self, ply: usize) -> bool {
        !self.is_our_last(ply) || (self.searches() && !self.mates_at(ply))
    }

    /// Whether the line stops at our move at `ply` with its point still to come. A last move that collects
    /// a piece is the point, and what else it happens to attack is not. Nor is anything once a rook is won.
    #[inline]
    pub fn is_open_ended(&self, ply: usize) -> bool {
        let collects = || {
            let takes_a_piece = self.step(ply).captured.is_some_and(|role| role != Role::Pawn);
            ply > 0 && self.swing(0, ply) >= if takes_a_piece { 1 } else { value(Role::Rook) }
        };
        self.is_our_last(ply) && !self.mates_at(ply) && !collects()
    }

    /// The ply on which we give mate, if we do.
    #[inline]
    pub fn mating_ply(&self) -> Option<usize> {
        self.mating_ply
    }

    /// Whether we give mate at `ply`.
    #[inline]
    pub fn mates_at(&self, ply: usize) -> bool {
        self.mating_ply == Some(ply)
    }

    /// The board before the move at `ply`.
    #[inline]
    pub fn before(&self, ply: usize) -> Scene<'a> {
        Scene::of(self.line.position(ply).board())
    }

    /// The board after the move at `ply`.
    #[inline]
    pub fn after(&self, ply: usize) -> Scene<'a> {
        Scene::of(self.line.position_after(ply).board())
    }

    /// The man that moves at `ply`, where it stood.
    #[inline]
    pub fn leaving(&self, ply: usize) -> Man {
        let step = self.step(ply);
        Man { square: step.from, role: step.role }
    }

    /// The man that moves at `ply`, where it lands and as it is then.
    #[inline]
    pub fn arriving(&self, ply: usize) -> Man {
        let step = self.step(ply);
        Man { square: step.to, role: step.promotion.unwrap_or(step.role) }
    }

    /// The move before `ply`, which for the first is the set-up move.
    #[inline]
    pub fn previous(&self, ply: usize) -> Option<Move> {
        match ply {
            0 => self.setup().map(|setup| setup.played),
            _ => Some(self.step(ply - 1).played),
        }
    }

    /// The man that the [previous](Analysis::previous) move took, on the square that the one at `ply` goes to.
    pub fn just_lost(&self, ply: usize) -> Option<Role> {
        self.answered_on_its_square(ply)?.capture()
    }

    /// The [previous](Analysis::previous) move, if it went to the square that the one at `ply` goes to.
    pub fn answered_on_its_square(&self, ply: usize) -> Option<Move> {
        self.previous(ply).filter(|previous| previous.to() == self.step(ply).to)
    }

    /// Whether the side that moves at `ply` is in check.
    #[inline]
    pub fn answers_check(&self, ply: usize) -> bool {
        if ply == 0 { self.position(0).is_check() } else { self.step(ply - 1).is_check() }
    }

    /// Whether the man on `square` after ply `first` is still there, unmoved, before ply `last`.
    #[inline]
    pub fn stays(&self, square: Square, first: usize, last: usize) -> bool {
        let changed = |ply| {
            let (before, after) = (self.before(ply), self.after(ply));
            (before.white() ^ after.white())
                | (before.black() ^ after.black())
                | (before.kings() ^ after.kings())
        };
        (first + 1..last).all(|ply| !changed(ply).contains(square))
    }

    /// Where the men that we take with our next two moves stand after our move at `ply`.
    pub fn doomed(&self, ply: usize) -> Bitboard {
        let origin = |later: usize| Some(self.whence(self.step(later).victim_square()?, later, ply));
        self.follow_ups(ply).take(2).filter_map(origin).collect()
    }

    /// The moves that the man which moves at `later` makes after ply `ply`, that one included.
    pub fn route(&self, ply: usize, later: usize) -> impl Iterator<Item = &'a Step> + use<'a> {
        let (line, piece) = (self.line, self.step(later).piece);
        (ply + 1..=later).map(|between| line.step(between)).filter(move |step| step.piece == piece)
    }

    /// Where the man that is on `square` before ply `later` stands after the earlier ply `ply`.
    pub fn whence(&self, square: Square, later: usize, ply: usize) -> Square {
        (ply + 1..later).rev().map(|between| self.step(between)).fold(square, |square, step| {
            match step.castling_rook() {
                Some((from, to)) if to == square => from,
                _ if step.to == square => step.from,
                _ => square,
            }
        })
    }

    /// Where the man that is on `square` after ply `ply` stands before the later ply `later`, unless it has
    /// been taken.
    pub fn whereabouts(&self, square: Square, ply: usize, later: usize) -> Option<Square> {
        (ply + 1..later).map(|between| self.step(between)).try_fold(square, |square, step| {
            match step.castling_rook() {
                Some((from, to)) if from == square => Some(to),
                _ if step.from == square => Some(step.to),
                _ if step.victim_square() == Some(square) => None,
                _ => Some(square),
            }
        })
    }

    /// Where the pawn that is on `square` after ply `ply` stands before the ply `later`. `None` if it has been
    /// taken or has promoted by then.
    pub fn pawn_later(&self, square: Square, ply: usize, later: usize) -> Option<Pawn> {
        self.before(later).pawn(self.whereabouts(square, ply, later)?)
    }

    /// Whether the line stops, at our move at `ply` or at our next, with its point still to come.
    pub fn stops_short(&self, ply: usize) -> bool {
        self.is_open_ended(if self.is_our_last(ply) { ply } else { ply + 2 })
    }

    /// Follows the man on `square` after ply `ply` to the ply on which we take it, within the horizon.
    pub fn capture_of(&self, square: Square, ply: usize) -> Option<usize> {
        self.follow_ups(ply).find(|&later| {
            self.step(later)
                .victim_square()
                .is_some_and(|taken| self.whereabouts(square, ply, later) == Some(taken))
        })
    }
}

impl Deref for Analysis<'_> {
    type Target = Line;

    #[inline]
    fn deref(&self) -> &Line {
        self.line
    }
}
