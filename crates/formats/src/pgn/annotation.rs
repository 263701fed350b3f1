//! What we add to a move of a game.

use shakmaty::{Move, Square};
use tactica::Finding;
use tactica_record::Uci;

/// The glyph `?`.
pub(crate) const MISTAKE: u8 = 2;

/// What to add after one move of a main line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Annotation {
    pub(super) ply: usize,
    text: Option<String>,
    arrows: Vec<(Square, Square)>,
    squares: Vec<Square>,
    pub(super) nag: Option<u8>,
    pub(super) variation: Vec<Move>,
    pub(super) variation_nag: Option<u8>,
}

impl Annotation {
    /// A comment on the move at `ply`, from 0.
    pub fn new(ply: usize, text: impl Into<String>) -> Annotation {
        Annotation { ply, text: Some(text.into()), ..Annotation::default() }
    }

    /// One with no comment.
    pub(crate) fn silent(ply: usize) -> Annotation {
        Annotation { ply, ..Annotation::default() }
    }

    /// One that only gives the move at `ply` a glyph, if there is one.
    pub(super) fn glyph(ply: usize, nag: Option<u8>) -> Annotation {
        Annotation { nag, ..Annotation::silent(ply) }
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
    #[must_use]
    pub fn showing(self, finding: &Finding) -> Annotation {
        self.drawing(finding.arrows().iter().copied(), finding.marks().map(|mark| mark.square))
    }

    /// As [`showing`](Annotation::showing), for a finding of a record.
    pub(crate) fn marking(self, finding: &tactica_record::Finding) -> Annotation {
        let squares = finding.highlights().iter().flat_map(|(_, squares)| squares);
        self.drawing(finding.arrows.iter().map(|[from, to]| (from.0, to.0)), squares.map(|square| square.0))
    }

    fn drawing(
        mut self,
        arrows: impl Iterator<Item = (Square, Square)>,
        squares: impl Iterator<Item = Square>,
    ) -> Annotation {
        self.arrows.extend(arrows);
        self.squares.extend(squares);
        self.squares.sort_unstable();
        self.squares.dedup();
        self
    }

    /// Adds a numeric annotation glyph, such as 2 for a mistake, unless the move is judged already.
    #[must_use]
    pub fn with_nag(self, nag: u8) -> Annotation {
        Annotation { nag: Some(nag), ..self }
    }

    /// Adds moves that could have been played in its place, unless a variation already starts as they do.
    #[must_use]
    pub fn with_variation(self, moves: impl IntoIterator<Item = Move>) -> Annotation {
        Annotation { variation: moves.into_iter().collect(), ..self }
    }

    pub(super) fn comment(&self) -> Option<String> {
        let command = |name, items: Vec<String>| match items.is_empty() {
            true => String::new(),
            false => format!(" [%{name} {}]", items.join(",")),
        };
        let squares = command("csl", self.squares.iter().map(|square| format!("Y{square}")).collect());
        let arrows = command("cal", self.arrows.iter().map(|(from, to)| format!("B{from}{to}")).collect());
        Some(format!("{}{squares}{arrows}", self.text.as_ref()?))
    }
}
