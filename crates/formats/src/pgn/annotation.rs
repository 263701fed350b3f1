//! What we add to a move of a game.

use shakmaty::{Move, Square};
use tactica::Score;
use tactica_record::{StoredFinding, Uci};

/// The glyph `?`.
pub(crate) const MISTAKE: u8 = 2;

/// What to add after one move of a main line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Annotation {
    pub(super) ply: usize,
    text: Option<String>,
    arrows: Vec<(Square, Square)>,
    squares: Vec<Square>,
    pub(super) eval: Option<Score>,
    pub(super) nag: Option<u8>,
    pub(super) variation: Vec<Move>,
    pub(super) variation_nag: Option<u8>,
}

impl Annotation {
    /// A comment on the move at `ply`, from 0.
    pub(crate) fn new(ply: usize, text: impl Into<String>) -> Annotation {
        Annotation { ply, text: Some(text.into()), ..Annotation::default() }
    }

    /// One with no comment.
    pub(crate) fn silent(ply: usize) -> Annotation {
        Annotation { ply, ..Annotation::default() }
    }

    /// Adds an arrow for a move, unless it has that one.
    pub(crate) fn pointing(mut self, unplayed: Uci) -> Annotation {
        let arrow = unplayed.0.from().zip(unplayed.0.to());
        self.arrows.extend(arrow.filter(|arrow| !self.arrows.contains(arrow)));
        self
    }

    /// Adds a glyph to the first move of its variation.
    pub(crate) fn judging_its_variation(self, nag: u8) -> Annotation {
        Annotation { variation_nag: Some(nag), ..self }
    }

    /// Adds a finding's arrows and squares, as `[%cal]` and `[%csl]`.
    pub(crate) fn marking(mut self, finding: &StoredFinding) -> Annotation {
        self.arrows.extend(finding.arrows.iter().map(|[from, to]| (from.0, to.0)));
        self.squares
            .extend(finding.highlights().iter().flat_map(|(_, squares)| squares).map(|square| square.0));
        self.squares.sort_unstable();
        self.squares.dedup();
        self
    }

    /// Adds White's score after the move, as `[%eval]`, unless the move has one already.
    pub(crate) fn with_eval(self, eval: Score) -> Annotation {
        Annotation { eval: Some(eval), ..self }
    }

    /// Adds a numeric annotation glyph, such as 2 for a mistake, unless the move is judged already.
    pub(crate) fn with_nag(self, nag: impl Into<Option<u8>>) -> Annotation {
        Annotation { nag: nag.into(), ..self }
    }

    /// Adds moves that could have been played in its place, unless it or a variation starts as they do.
    pub(crate) fn with_variation(self, moves: impl IntoIterator<Item = Move>) -> Annotation {
        Annotation { variation: moves.into_iter().collect(), ..self }
    }

    pub(super) fn comment(&self) -> Option<String> {
        let command = |name, items: Vec<String>| {
            if items.is_empty() { String::new() } else { format!(" [%{name} {}]", items.join(",")) }
        };
        let squares = command("csl", self.squares.iter().map(|square| format!("Y{square}")).collect());
        let arrows = command("cal", self.arrows.iter().map(|(from, to)| format!("B{from}{to}")).collect());
        Some(format!("{}{squares}{arrows}", self.text.as_ref()?))
    }
}
