//! What a rule hands in when it fits.

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Move, Position, Square};
use smallvec::SmallVec;
use tactica_analysis::{Analysis, Branch, Comparison, Gain, Man};

use crate::Sentence;
use crate::blanks::written;
use crate::mark::Actor;

/// The name of a sentence that is in no catalogue.
const UNNAMED: &str = "Text";

/// The part that a finding plays in its line. The arbiter ranks by it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Part {
    /// It is on the board, and the line would read much the same without it.
    Incidental,
    /// It helps another idea along, or is the plainer way to describe it.
    Supporting,
    /// The gain comes through it.
    Leading,
    /// It is the only reason for a move that would otherwise be a mistake.
    Decisive,
}

impl Part {
    /// The part of a motif that is the reason for our move at `ply`: decisive if that move gives material away.
    pub fn reason_for(line: &Analysis, ply: usize) -> Part {
        if line.is_sacrifice(ply) { Part::Decisive } else { Part::Leading }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Facts {
    pub(crate) ply: usize,
    pub(crate) start: usize,
    pub(crate) payoff: Option<usize>,
    pub(crate) gain: i32,
    pub(crate) prize: Option<Gain>,
    pub(crate) part: Part,
    pub(crate) kind: Option<&'static str>,
    pub(crate) sentence: Sentence,
    pub(crate) quotes: Vec<(&'static str, Vec<SanPlus>)>,
    pub(crate) actors: SmallVec<[Actor; 5]>,
    pub(crate) arrows: SmallVec<[(Square, Square); 8]>,
    pub(crate) proof_ply: usize,
    pub(crate) proof: SmallVec<[Move; 4]>,
    pub(crate) scores: Option<Comparison>,
}

/// The evidence for one finding, as a [`Rule`](crate::Rule) builds it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub struct Evidence(pub(crate) Box<Facts>);

impl Evidence {
    /// Starts the evidence for a motif at `ply`, in a [leading](Part::Leading) part.
    #[inline]
    pub fn at(ply: usize) -> Evidence {
        Evidence(Box::new(Facts {
            ply,
            start: ply,
            payoff: None,
            gain: 0,
            prize: None,
            part: Part::Leading,
            kind: None,
            sentence: Sentence::new(UNNAMED, "{move} shows it."),
            quotes: Vec::new(),
            actors: SmallVec::new(),
            arrows: SmallVec::new(),
            proof_ply: ply,
            proof: SmallVec::new(),
            scores: None,
        }))
    }

    /// The earlier ply that was already played for this motif.
    #[inline]
    pub fn prepared_at(mut self, ply: usize) -> Evidence {
        self.0.start = ply;
        self
    }

    /// The ply on which the motif pays off, and what it has gained by then.
    #[inline]
    pub fn pays_off(mut self, ply: usize, gain: i32) -> Evidence {
        self.0.payoff = Some(ply);
        self.gains(gain)
    }

    /// As [`pays_off`](Evidence::pays_off), with the men that are won and given, which fill the blank `gain`.
    #[inline]
    pub fn wins(mut self, ply: usize, gain: Gain) -> Evidence {
        self.0.prize = Some(gain);
        self.pays_off(ply, gain.pawns())
    }

    /// What the motif gains, in pawns, or [`MATE`](tactica_analysis::MATE).
    #[inline]
    pub fn gains(mut self, gain: i32) -> Evidence {
        self.0.gain = gain;
        self
    }

    /// The part that it plays.
    #[inline]
    pub fn part(mut self, part: Part) -> Evidence {
        self.0.part = part;
        self
    }

    /// Which shape of the motif it is.
    #[inline]
    pub fn kind(mut self, kind: &'static str) -> Evidence {
        self.0.kind = Some(kind);
        self
    }

    /// Gives a square a role. A role may have several, and keeps their order.
    #[inline]
    pub fn square(mut self, role: &'static str, square: Square) -> Evidence {
        self.0.actors.push(Actor::square(role, square));
        self
    }

    /// Gives several squares one role.
    #[inline]
    pub fn squares(self, role: &'static str, squares: impl IntoIterator<Item = Square>) -> Evidence {
        squares.into_iter().fold(self, |evidence, square| evidence.square(role, square))
    }

    /// Gives a man's square a role, so that the sentence can name the man. It must stand there on the board
    /// after the motif's move, which is the one that is drawn.
    #[inline]
    pub fn man(mut self, role: &'static str, man: Man) -> Evidence {
        self.0.actors.push(Actor::man(role, man, Some(man.square)));
        self
    }

    /// Gives a role to a man as it stands before ply `later`. It is drawn and named where it stands after the
    /// motif's move.
    pub fn later_man(mut self, role: &'static str, man: Man, line: &Analysis, later: usize) -> Evidence {
        let standing = line.whence(man.square, later, self.0.ply);
        let role_then = line.after(self.0.ply).role_at(standing).unwrap_or(man.role);
        self.0.actors.push(Actor::man(role, Man { role: role_then, ..man }, Some(standing)));
        self
    }

    /// Adds to a man's role the square where it will land. That is left to an arrow to show, and not highlighted.
    #[inline]
    pub fn destination(mut self, role: &'static str, square: Square) -> Evidence {
        self.0.actors.push(Actor { is_drawn: false, ..Actor::square(role, square) });
        self
    }

    /// Gives a role to the man that the motif's move takes. Only its square is drawn.
    #[inline]
    pub fn taken_man(mut self, role: &'static str, man: Man) -> Evidence {
        self.0.actors.push(Actor::man(role, man, None));
        self
    }

    /// Gives several men one role.
    #[inline]
    pub fn men(self, role: &'static str, men: impl IntoIterator<Item = Man>) -> Evidence {
        men.into_iter().fold(self, |evidence, man| evidence.man(role, man))
    }

    /// Adds an arrow for diagrams: an attack, a guard or a way that the motif depends on.
    #[inline]
    pub fn arrow(mut self, from: Square, to: Square) -> Evidence {
        if from != to {
            self.0.arrows.push((from, to));
        }
        self
    }

    /// Adds an arrow from one square to each of several.
    #[inline]
    pub fn arrows(self, from: Square, to: impl IntoIterator<Item = Square>) -> Evidence {
        to.into_iter().fold(self, |evidence, to| evidence.arrow(from, to))
    }

    /// Adds an arrow from each of several squares to one.
    #[inline]
    pub fn arrows_to(self, from: impl IntoIterator<Item = Square>, to: Square) -> Evidence {
        from.into_iter().fold(self, |evidence, from| evidence.arrow(from, to))
    }

    /// Adds an arrow for each move that the man moving at `later` makes after the motif's move, up to that one.
    pub fn route(self, line: &Analysis, later: usize) -> Evidence {
        line.route(self.0.ply, later).fold(self, |evidence, step| evidence.arrow(step.from, step.to))
    }

    /// The unplayed moves that prove the motif. They are legal in place of the line's, from `ply` on.
    #[inline]
    pub fn proved_by(mut self, ply: usize, moves: impl IntoIterator<Item = Move>) -> Evidence {
        self.0.proof_ply = ply;
        self.0.proof = moves.into_iter().collect();
        self
    }

    /// The scores that decided it.
    #[inline]
    pub fn scored(mut self, scores: Comparison) -> Evidence {
        self.0.scores = Some(scores);
        self
    }

    /// Fills the blank `name` with moves from a position off the line, such as a threat or a try.
    pub fn quoting(mut self, name: &'static str, position: &Chess, moves: &[Move]) -> Evidence {
        self.0.quotes.push((name, written(position, moves)));
        self
    }

    /// Fills the blank `try` with a move that a player might choose in `position`, and `refutation` with the moves
    /// that punish it.
    pub fn refuting(self, position: &Chess, tried: Move, refutation: &[Move]) -> Evidence {
        let evidence = self.quoting("try", position, &[tried]);
        match position.clone().play(tried) {
            Ok(after) => evidence.quoting("refutation", &after, refutation),
            Err(_) => evidence,
        }
    }

    /// Fills the same two blanks from a [failed try](Analysis::failed_try).
    pub fn contrasted_with(self, failed: &Branch) -> Evidence {
        match failed.moves().split_first() {
            Some((&tried, refutation)) => self.refuting(failed.start(), tried, refutation),
            None => self,
        }
    }

    /// As [`says`](Evidence::says), for a sentence that has a name and so can be translated.
    #[inline]
    pub fn tells(mut self, sentence: impl Into<Sentence>) -> Evidence {
        self.0.sentence = sentence.into();
        self
    }

    /// The sentence that explains it. These blanks are filled in only if someone asks for it:
    ///
    /// | blank | becomes |
    /// |---|---|
    /// | `{move}`, `{reply}`, `{next}` | the move at the finding's ply, and the two after it |
    /// | `{payoff}` | the move that pays off |
    /// | `{proof}`, `{proof.first}`, `{proof.rest}` | the unplayed moves: all, the first, or the others |
    /// | `{variation}` | the unplayed moves, with those that take a declined offer or go on from the line |
    /// | `{threat}` | the moves [quoted](Evidence::quoting) under the name `threat` |
    /// | `{gain}` | what it [wins](Evidence::wins): "a knight for a pawn" |
    /// | `{played}`, `{alternative}` | the two scores |
    /// | `{guard}` | the men or squares in the role `guard`: "the knight on f6" |
    /// | `{guard.piece}`, `{guard.square}` | the first of them: "knight", "f6" |
    #[inline]
    pub fn says(self, sentence: &'static str) -> Evidence {
        self.tells(Sentence::new(UNNAMED, sentence))
    }
}
