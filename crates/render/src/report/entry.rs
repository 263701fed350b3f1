//! One card of a report.

use shakmaty::Color;
use tactica::Verdict;
use tactica_review::Moment;

/// One card of a [`Report`](crate::Report): a tagged line, a moment of a game, or a record that could not
/// be read. All its text is shown as it is given.
///
/// ```
/// use tactica::{Line, shakmaty::Color};
/// use tactica_render::{Entry, Report};
/// use tactica_review::{Game, Reviewer};
///
/// let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// let moments = Reviewer::new().review(&Game::new(Line::parse(start, "1. f3 e5 2. g4 Qh4#")?));
///
/// let mut report = Report::new("My games");
/// report.push(Entry::moment("game 1", &moments[0], Some(Color::White)).players("me", "you"));
/// report.push(Entry::error("game 2", "no moves").detail("Round", "2"));
/// assert!(report.to_string().contains("no moves"));
/// # Ok::<(), tactica::ReplayError>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Entry {
    pub(super) id: String,
    pub(super) subject: Subject,
    pub(super) players: Option<[String; 2]>,
    pub(super) details: Vec<(String, String)>,
}

#[derive(Debug, Clone)]
pub(super) enum Subject {
    Line(Box<Verdict<'static>>),
    /// With the side of the player under review, if there is one.
    Moment(Box<Moment>, Option<Color>),
    Error(String),
}

impl Entry {
    /// A tagged line.
    pub fn line(id: &str, verdict: &Verdict) -> Entry {
        Entry::new(id, Subject::Line(Box::new(verdict.clone().into_owned())))
    }

    /// A moment of a game. If one player is under review and had the side `player`, the other side's
    /// moments count as allowed.
    pub fn moment(id: &str, moment: &Moment, player: Option<Color>) -> Entry {
        Entry::new(id, Subject::Moment(Box::new(moment.clone()), player))
    }

    /// A record that could not be read, and why.
    pub fn error(id: &str, message: &str) -> Entry {
        Entry::new(id, Subject::Error(message.to_owned()))
    }

    fn new(id: &str, subject: Subject) -> Entry {
        Entry { id: id.to_owned(), subject, players: None, details: Vec::new() }
    }

    /// Names the players.
    pub fn players(self, white: &str, black: &str) -> Entry {
        Entry { players: Some([white.to_owned(), black.to_owned()]), ..self }
    }

    /// Adds a fact from the source, such as a rating. A web address becomes a link, and an empty value is
    /// left out.
    pub fn detail(mut self, name: &str, value: &str) -> Entry {
        if !value.trim().is_empty() {
            self.details.push((name.to_owned(), value.to_owned()));
        }
        self
    }
}
