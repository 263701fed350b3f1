//! How near a line is to a model: the same idea, with the same kind of men.

use shakmaty::{Piece, Position, Role, Square};
use tactica::Line;
use tactica_record::{Key, Replayed, StoredFinding};

use crate::ChoiceError;
use crate::clean::named_mates;

/// Each man of the motif that is of another kind, or has no counterpart. The men are what one remembers of it.
const OTHER_MAN: usize = 40;
/// Another shape of the motif, as a pin that wins the man against one that stops it guarding.
const OTHER_SHAPE: usize = 40;
/// Each motif or pattern that only one of the two lines has: a second idea makes it another exercise.
const OTHER_MOTIF: usize = 30;
/// Each move that must be changed, added or dropped to make one line's men, captures and checks the other's.
const OTHER_MOVE: usize = 15;

/// What is compared of a line. Each king's step between the squares of two motifs counts 1, so the place on the
/// board decides among lines that are otherwise alike.
#[derive(Debug, Clone)]
pub(crate) struct Likeness {
    headline: Vec<Key>,
    named_mates: Vec<String>,
    motifs: Vec<Key>,
    shape: Option<Key>,
    /// The man whose move shows the motif.
    actor: Role,
    cast: Vec<Part>,
    moves: Vec<Gesture>,
}

/// One square of a role, seen from the solver's side, and the kind of man on it: whether ours, and what.
#[derive(Debug, Clone)]
struct Part {
    role: Key,
    square: Square,
    man: Option<(bool, Role)>,
}

/// A move without its squares: who moves, whether it takes, and whether it checks.
type Gesture = (Role, bool, bool);

fn gestures(line: &Line, plies: usize) -> Vec<Gesture> {
    line.steps().take(plies).map(|step| (step.role, step.is_capture(), step.is_check())).collect()
}

impl Likeness {
    /// An error for a line that has no idea to look for.
    pub(crate) fn of(record: &Replayed) -> Result<Likeness, ChoiceError> {
        let line = record.line();
        let point = record.point().first().and_then(|point| Some((point, line.get(point.ply)?)));
        let (point, step) = point.ok_or_else(|| {
            ChoiceError::new(
                "the line has no headline, so there is no idea to look for; --play-out may find one",
            )
        })?;
        Ok(Likeness {
            headline: record.headline.clone(),
            named_mates: named_mates(record).map(str::to_owned).collect(),
            motifs: record.motifs.iter().map(|found| found.motif.clone()).collect(),
            shape: point.kind.clone(),
            actor: step.role,
            cast: cast(line, point),
            moves: gestures(line, record.moves.len()),
        })
    }

    pub(crate) fn headline(&self) -> &[Key] {
        &self.headline
    }

    /// The part of the distance that needs no labels, so no line is nearer than this.
    pub(crate) fn least_distance(&self, line: &Line) -> usize {
        OTHER_MOVE * strsim::generic_levenshtein(&self.moves, &gestures(line, line.len()))
    }

    /// `None` unless the record has the same headline, shown by the same kind of man, and a name of the same mate.
    pub(crate) fn distance(&self, record: &Replayed) -> Option<usize> {
        let other = Likeness::of(record).ok()?;
        let is_same_mate = self.named_mates.is_empty()
            || self.named_mates.iter().any(|name| other.named_mates.contains(name));
        if self.headline != other.headline || self.actor != other.actor || !is_same_mate {
            return None;
        }
        let only_in = |one: &[Key], other: &[Key]| one.iter().filter(|key| !other.contains(key)).count();
        let motifs = only_in(&self.motifs, &other.motifs) + only_in(&other.motifs, &self.motifs);
        let [direct, mirrored] = [|square| square, Square::flip_horizontal]
            .map(|turn: fn(Square) -> Square| self.cast_distance(&other.cast, turn));
        Some(
            direct.min(mirrored)
                + OTHER_SHAPE * usize::from(self.shape != other.shape)
                + OTHER_MOTIF * motifs
                + OTHER_MOVE * strsim::generic_levenshtein(&self.moves, &other.moves),
        )
    }

    /// Pairs each part with the nearest one left that has the same role and the same kind of man.
    fn cast_distance(&self, others: &[Part], turn: fn(Square) -> Square) -> usize {
        let (mut others, mut steps, mut unpaired) = (Vec::from_iter(others), 0, 0);
        for part in &self.cast {
            let alike =
                others.iter().enumerate().filter(|(_, it)| it.role == part.role && it.man == part.man);
            match alike.map(|(index, it)| (part.square.distance(turn(it.square)), index)).min() {
                Some((distance, index)) => {
                    steps += distance as usize;
                    others.remove(index);
                }
                None => unpaired += 1,
            }
        }
        steps + OTHER_MAN * others.len().max(unpaired)
    }
}

fn cast(line: &Line, point: &StoredFinding) -> Vec<Part> {
    /// A stored record may list any number of squares, and a board has no more.
    const MOST_PARTS: usize = 64;
    let (board, solver) = (line.position(point.ply + 1).board(), line.solver());
    let marks =
        point.highlights().iter().flat_map(|(role, squares)| squares.iter().map(move |at| (role, at.0)));
    let part = |(role, square): (&Key, Square)| Part {
        role: role.clone(),
        square: solver.fold_wb(square, square.flip_vertical()),
        man: board.piece_at(square).map(|Piece { color, role }| (color == solver, role)),
    };
    marks.take(MOST_PARTS).map(part).collect()
}
