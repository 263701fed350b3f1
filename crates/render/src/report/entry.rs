//! One card of a report.

use serde_json::Value;
use shakmaty::Color;
use tactica::Verdict;
use tactica_record::{AnnotatedGame, Detail, Field, Pairs, Record, Replayed, player_name};
use tactica_review::Moment;

use super::games::drop_messages;
use crate::words;

/// The most bytes of one text of the user's that a card shows, and of all its facts. With
/// [`Report::MAX_LINES`](crate::Report::MAX_LINES), they bound the size of a page whatever its input holds.
const TEXT_BYTES: usize = 1000;
pub(super) const DETAIL_BYTES: usize = 4000;

/// One card of a [`Report`](crate::Report): a tagged line, a moment of a game, or a record that could not
/// be read. Its text is shown as it is given, up to 1,000 bytes of each, but an id of the form `file:line`
/// loses the file's folders.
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
    pub(super) note: Option<String>,
    /// What a coach said of it, as keys of the card's data.
    pub(super) answer: Value,
    /// How many more bytes of details it can show, and how many details did not fit.
    pub(super) room: usize,
    pub(super) left_out: usize,
}

#[derive(Debug, Clone)]
pub(super) enum Subject {
    /// A line or a moment, with the side of the player under review if there is one.
    Tagged(Box<Replayed>, Option<Color>),
    /// The FEN of a position that has no line.
    Position(String),
    Game(Box<AnnotatedGame>),
    Error(String),
}

impl Subject {
    pub(super) fn of(record: &Replayed, player: Option<Color>) -> Subject {
        Subject::Tagged(Box::new(record.clone().with(keep_what_is_shown)), player)
    }
}

impl Entry {
    /// A tagged line.
    pub fn line(id: &str, verdict: &Verdict) -> Entry {
        Entry::new(id, Subject::Tagged(Box::new(Replayed::new("", verdict, Detail::Words)), None))
    }

    /// A moment of a game. If one player is under review and had the side `player`, the other side's
    /// moments count as allowed.
    pub fn moment(id: &str, moment: &Moment, player: Option<Color>) -> Entry {
        Entry::new(id, Subject::Tagged(Box::new(moment.record()), player))
    }

    /// A record, with the facts of its source. For a [moment](Entry::moment), those are its players, its event,
    /// its date and the address of its game.
    pub fn record(record: &Replayed, player: Option<Color>) -> Entry {
        let subject = Subject::of(record, player);
        let Some(moment) = &record.moment else {
            return Entry::new(&record.id, subject).described(record.note.as_deref(), &record.source);
        };
        let name = |side| player_name(record.field(words::side(side)), side);
        let entry = Entry::new(&moment.game, subject).players(name(Color::White), name(Color::Black));
        let link = record.link();
        let date = record.field("Date").filter(|date| !date.starts_with('?')).or(record.field("UTCDate"));
        let details = [("Event", record.field("Event")), ("Date", date), ("Game", link.as_deref())];
        let known = details
            .into_iter()
            .filter_map(|(name, value)| Some((name, value.filter(|value| !value.starts_with('?'))?)));
        known.fold(entry, |entry, (name, value)| entry.detail(name, value))
    }

    /// A record that could not be read, and why.
    pub fn error(id: &str, message: &str) -> Entry {
        Entry::new(id, Subject::Error(clipped(message)))
    }

    pub(super) fn new(id: &str, subject: Subject) -> Entry {
        Entry {
            id: clipped(without_folders(id)),
            subject,
            players: None,
            details: Vec::new(),
            note: None,
            answer: Value::Null,
            room: DETAIL_BYTES,
            left_out: 0,
        }
    }

    /// With a note, the facts of its source, and the players if the source names them.
    pub(super) fn described(mut self, note: Option<&str>, source: &Pairs<String, Field>) -> Entry {
        let fields = || source.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let player = |side| {
            let name = fields().find(|(name, _)| *name == words::side(side))?.1;
            if player_name(Some(name), side) == name { Some(clipped(name)) } else { None }
        };
        self.note = note.map(clipped);
        self.players = player(Color::White).zip(player(Color::Black)).map(Into::into);
        fields().fold(self, |entry, (name, value)| entry.detail(name, value))
    }

    /// Names the players.
    pub fn players(self, white: &str, black: &str) -> Entry {
        Entry { players: Some([clipped(white), clipped(black)]), ..self }
    }

    /// Adds a fact from the source, such as a rating. A web address becomes a link, and an empty value is
    /// left out. Past 4,000 bytes of facts, the card only says how many more there are.
    pub fn detail(mut self, name: &str, value: &str) -> Entry {
        if value.trim().is_empty() {
            return self;
        }
        let (name, value) = (clipped(name), clipped(value));
        match self.room.checked_sub(name.len() + value.len()) {
            Some(room) => {
                self.room = room;
                self.details.push((name, value));
            }
            None => self.left_out += 1,
        }
        self
    }
}

/// An entry has its own clipped copies of the user's text, and a card shows no messages.
fn keep_what_is_shown(record: &mut Record) {
    (record.id, record.note, record.source, record.more) = Default::default();
    record.moment.iter_mut().for_each(|moment| (moment.game, moment.player) = Default::default());
    drop_messages(record);
}

/// A page is passed on to others, to whom the folders of `file:line` and `file:line#ply` say nothing.
fn without_folders(id: &str) -> &str {
    let is_line = |line: &str| line.split('#').all(|number| number.parse::<u64>().is_ok());
    let file = id.rsplit_once(':').filter(|(_, line)| is_line(line)).map_or("", |(file, _)| file);
    file.rfind(['/', '\\']).map_or(id, |slash| &id[slash + 1..])
}

/// The space before the dots keeps what is left of a web address from becoming a link.
pub(super) fn clipped(text: &str) -> String {
    match text.floor_char_boundary(TEXT_BYTES) {
        end if end < text.len() => format!("{} …", &text[..end]),
        _ => text.to_owned(),
    }
}
