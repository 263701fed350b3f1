//! What each column of a sheet holds.

use super::cells::{content, split};
use crate::ReadOptions;
use crate::error::{Unusable, excerpt};
use crate::lichess::Likeness;
use crate::read::trim_blank;
use crate::values::is_named;

pub(crate) const HEADLINE: &str = "TacticaHeadline";
pub(crate) const THEMES: &str = "TacticaThemes";
/// Whether the first move is the opponent's, where the other columns would not tell.
pub(crate) const SETUP_MOVE: &str = "TacticaSetupMove";
/// The fields of a record that did not come from a sheet, as a JSON object.
pub(crate) const SOURCE: &str = "TacticaSource";

/// The names that we know, the likeliest first.
const FEN_NAMES: [&str; 4] = ["fen", "startfen", "position", "epd"];
const MOVES_NAMES: [&str; 6] = ["moves", "solution", "line", "pv", "answer", "pgn"];
const ID_NAMES: [&str; 3] = ["PuzzleId", "id", "name"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holds {
    Id,
    Fen,
    Moves,
    Cp,
    SetupMove,
    Source,
    Headline,
    Themes,
    Variant,
    /// Goes on with the line, as `Move2` after `Move1`.
    MoreMoves,
    /// Follows the moves and has no name, so it may go on with them.
    Unnamed,
    Other,
}

/// The columns of a sheet. A [`Writer`](crate::Writer) takes them to keep the input's columns in its CSV.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Columns {
    pub(crate) names: Vec<String>,
    pub(crate) holds: Vec<Holds>,
    delimiter: u8,
    /// The columns of `Move2`, `Move3` and so on.
    pub(super) numbered: Vec<usize>,
    /// The columns of the position and of the moves, if the moves may run on into further cells.
    pub(super) spread: Option<(usize, usize)>,
    /// Whether a name has a slash.
    has_slash: bool,
    pub(crate) likeness: Likeness,
    /// Whether an engine is to find the moves, for which there is no column.
    pub(crate) awaits_moves: bool,
    /// What the user said about the first move.
    pub(crate) setup_move: Option<bool>,
}

/// The cell in which a position was first seen, or its name.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub(super) column: usize,
    /// Whether it is a game in PGN, with its moves.
    pub(super) has_moves: bool,
}

impl Columns {
    /// Reads the names in the header on `line`.
    pub(super) fn new(
        names: Vec<String>,
        delimiter: u8,
        seen: Position,
        line: u64,
        options: &ReadOptions,
    ) -> Result<Columns, Unusable> {
        let header = Header { names: &names, line };
        let fen = header.choose(&options.fen_column, &FEN_NAMES, "--fen-column")?.unwrap_or(seen.column);
        let has_games = seen.has_moves && fen == seen.column;
        let known: &[&str] = if has_games { &[] } else { &MOVES_NAMES };
        let moves = header.choose(&options.moves_column, known, "--moves-column")?;
        let first_move = || {
            let numbered =
                names.iter().enumerate().filter_map(|(column, name)| Some((move_number(name)?, column)));
            numbered.min().filter(|(number, _)| *number <= 1).map(|(_, column)| column)
        };
        let moves = if has_games { moves } else { moves.or_else(first_move) }.filter(|&moves| moves != fen);
        let awaits_moves = moves.is_none() && (options.positions_only || !has_games);
        if awaits_moves && !options.positions_only {
            return Err(Unusable::NoMovesColumn { line, names: header.listed() });
        }
        let chosen = [
            (header.named("cp").next(), Holds::Cp),
            (header.named("variant").next(), Holds::Variant),
            (header.named(SETUP_MOVE).next(), Holds::SetupMove),
            (header.named(SOURCE).next(), Holds::Source),
            (header.named(HEADLINE).next(), Holds::Headline),
            (header.named(THEMES).next(), Holds::Themes),
            (header.choose(&options.id_column, &ID_NAMES, "--id-column")?, Holds::Id),
            (moves, Holds::Moves),
            (Some(fen), Holds::Fen),
        ];
        let mut holds = vec![Holds::Other; names.len()];
        for (column, what) in chosen {
            if let Some(column) = column {
                holds[column] = what;
            }
        }
        let likeness = match moves {
            Some(moves) if is_named(&names[moves], "moves") => Likeness::of(names.iter().map(String::as_str)),
            _ => Likeness::None,
        };
        let (mut numbered, mut spread) = (Vec::new(), None);
        if let Some(moves) = moves
            && likeness != Likeness::Database
        {
            numbered = mark_numbered(&names, &mut holds, moves);
            if numbered.is_empty() && mark_unnamed(&names, &mut holds, moves) {
                spread = Some((fen, moves));
            }
        }
        let has_slash = names.iter().any(|name| name.contains('/'));
        Ok(Columns {
            names,
            holds,
            delimiter,
            numbered,
            spread,
            has_slash,
            likeness,
            awaits_moves,
            setup_move: options.setup_move,
        })
    }

    /// The names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    /// Whether a column of this name, after these, would be read back as a field and as nothing else.
    pub(crate) fn is_free(names: &[&str], name: &str) -> bool {
        let all = names.iter().copied().chain([name]).map(str::to_owned).collect();
        let seen = Position { column: 0, has_moves: false };
        let is_ours = names.iter().any(|own| is_named(name, own));
        !is_ours
            && Columns::new(all, b',', seen, 0, &ReadOptions::default())
                .is_ok_and(|columns| matches!(columns.holds.last(), Some(Holds::Other | Holds::Variant)))
    }

    pub(crate) fn delimiter(&self) -> u8 {
        self.delimiter
    }

    /// Whether a row is neither empty nor the header again, as it is where files were joined.
    pub(crate) fn is_record(&self, row: &str) -> bool {
        // Nearly every row is settled by the slashes of its FEN.
        if !self.has_slash && memchr::memchr(b'/', row.as_bytes()).is_some() {
            return true;
        }
        split(row, self.delimiter).is_none_or(|cells| {
            let is_name = |(cell, name): (&&str, &String)| content(cell).trim() == name;
            let is_header = cells.len() == self.names.len() && cells.iter().zip(&self.names).all(is_name);
            !is_header && cells.iter().any(|cell| !trim_blank(&content(cell)).is_empty())
        })
    }
}

struct Header<'a> {
    names: &'a [String],
    line: u64,
}

impl Header<'_> {
    fn named(&self, key: &str) -> impl Iterator<Item = usize> {
        let is_key =
            move |name: &str| is_named(name, key) || name.to_lowercase() == key.trim().to_lowercase();
        (0..self.names.len()).filter(move |&column| is_key(&self.names[column]))
    }

    /// The column that the user asked for by name or number, else the one with the likeliest `known` name.
    fn choose(
        &self,
        asked: &Option<String>,
        known: &[&str],
        flag: &'static str,
    ) -> Result<Option<usize>, Unusable> {
        let only = |key: &str| match self.named(key).take(2).collect::<Vec<_>>()[..] {
            [] => None,
            [column] => Some(Ok(column)),
            _ => Some(Err(Unusable::TwinColumns { line: self.line, name: excerpt(key), flag })),
        };
        let Some(asked) = asked else { return known.iter().find_map(|key| only(key)).transpose() };
        let numbered = asked.parse::<usize>().ok().filter(|number| (1..=self.names.len()).contains(number));
        let missing =
            || Unusable::NoSuchColumn { line: self.line, wanted: excerpt(asked), names: self.listed() };
        only(asked).or(numbered.map(|number| Ok(number - 1))).unwrap_or_else(|| Err(missing())).map(Some)
    }

    fn listed(&self) -> String {
        const MOST: usize = 30;
        let quoted = self.names.iter().take(MOST).map(|name| format!("\"{}\"", excerpt(name)));
        quoted.collect::<Vec<_>>().join(", ")
    }
}

/// The number in a name such as `Move 2` or `ply_3`.
fn move_number(name: &str) -> Option<usize> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_move = ["move", "ply"].iter().any(|key| is_named(stem, key));
    if is_move { name[stem.len()..].parse().ok() } else { None }
}

/// Marks the columns that go on from that of the `moves`, as `Move2` does from `Move1`, and gives them in order.
fn mark_numbered(names: &[String], holds: &mut [Holds], moves: usize) -> Vec<usize> {
    let numbered = |column: usize| Some((move_number(&names[column])?, column));
    let mut further: Vec<_> =
        (0..names.len()).filter(|&column| holds[column] == Holds::Other).filter_map(numbered).collect();
    further.sort_unstable();
    // Beside a column with the whole line, `Move1` is a copy of a part of it.
    if further.first().is_some_and(|(number, _)| *number <= move_number(&names[moves]).unwrap_or(1)) {
        return Vec::new();
    }
    further.iter().for_each(|&(_, column)| holds[column] = Holds::MoreMoves);
    further.into_iter().map(|(_, column)| column).collect()
}

/// Marks the columns with no name that follow that of the `moves`, and returns whether the moves may run on.
fn mark_unnamed(names: &[String], holds: &mut [Holds], moves: usize) -> bool {
    for (column, name) in names.iter().enumerate().skip(moves + 1) {
        // The second is what a data frame calls a column that had no name.
        let is_unnamed = name.is_empty() || name.starts_with("Unnamed: ") || *name == made_up_name(column);
        if holds[column] != Holds::Other || !is_unnamed {
            return column > moves + 1;
        }
        holds[column] = Holds::Unnamed;
    }
    true
}

/// The name that a column gets where there is no header.
pub(super) fn made_up_name(column: usize) -> String {
    format!("Column{}", column + 1)
}
