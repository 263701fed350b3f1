//! All that is said of one line.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shakmaty::san::{San, SanPlus, Suffix};
use shakmaty::{Chess, Move, Position};
use tactica::story::Story;
use tactica::{Line, Tagger, Verdict};

use crate::fen::fen;
use crate::vocabulary::{MotifKey, ThemeKey};
use crate::{
    Detail, Exercise, Field, Flaw, Key, Pairs, StoredFinding, StoredMessage, StoredMoment, StoredStep,
    StoredSuppressed, Uci,
};

/// A line, with all that is said of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "tagged")]
#[schemars(extend("dependentSchemas" = {"outcome": {"$ref": "#/$defs/moment"}}))]
#[non_exhaustive]
pub struct Record {
    /// The record's own id, else file:line.
    pub id: String,
    /// The position, with the solver to move.
    pub fen: String,
    /// The opponent's move before the line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "StoredSetup")]
    pub setup: Option<StoredSetup>,
    /// The line as it was given.
    pub moves: Vec<Uci>,
    /// The same moves in SAN.
    #[schemars(with = "Vec<String>")]
    pub san: Vec<SanPlus>,
    /// The moves that --play-out added.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub continuation: Vec<Uci>,
    /// The solver's advantage in centipawns, as the input gave it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "i32")]
    pub cp: Option<i32>,
    /// The point of the line: no motif, one, or a mate and its under-promotion.
    #[schemars(with = "Vec<MotifKey>")]
    pub headline: Vec<Key>,
    /// The findings, most important first.
    pub motifs: Vec<StoredFinding>,
    /// The findings that another displaced.
    pub suppressed: Vec<StoredSuppressed>,
    /// Every key in motifs, then the descriptive themes.
    #[schemars(with = "Vec<ThemeKey>")]
    pub themes: Vec<Key>,
    /// The idea of the line in two or three sentences, with --explain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub summary: Option<String>,
    /// The summary as messages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub summary_messages: Vec<StoredMessage>,
    /// Each move of the solver's, and each reply that needs a word, with --explain.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<StoredStep>,
    /// Where the line is not sound, with --explain. Its themes still describe it as it was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Flaw")]
    pub flaw: Option<Flaw>,
    /// Advice for a line that was probably not meant as it was read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub note: Option<String>,
    /// How its themes differ from those in the input's own Themes, with --changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Changes")]
    pub changes: Option<Changes>,
    /// What a player is asked about it, if it is an exercise from their own game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Exercise")]
    pub exercise: Option<Box<Exercise>>,
    /// What became of the tactic, if it is from a game. Its keys are written among the record's.
    #[serde(flatten)]
    #[schemars(skip)]
    pub moment: Option<StoredMoment>,
    /// Any other keys, which are kept when it is read and written again.
    #[serde(flatten)]
    #[schemars(skip)]
    pub more: Pairs<String, serde_json::Value>,
    /// The input's other fields or tags, as they came.
    #[schemars(with = "serde_json::Map<String, serde_json::Value>")]
    pub source: Pairs<String, Field>,
}

/// The opponent's move before a line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct StoredSetup {
    /// The position before it.
    pub fen: String,
    /// The move.
    #[serde(rename = "move")]
    pub played: Uci,
}

impl StoredSetup {
    /// A move, with the position before it.
    pub fn new(position: &Chess, played: Move) -> StoredSetup {
        StoredSetup { fen: fen(position), played: Uci(played.to_uci(position.castles().mode())) }
    }

    /// The position after it, as a line that has no move yet. `None` if it is not legal.
    pub fn replay(&self) -> Option<Line> {
        Line::parse_with_setup(&self.fen, &self.played.to_string()).ok()
    }
}

/// How the themes of a record differ from those that its input gave it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Changes {
    /// The themes that the input lacks.
    #[schemars(with = "Vec<ThemeKey>")]
    pub added: Vec<Key>,
    /// The input's themes that the line does not have.
    #[schemars(with = "Vec<ThemeKey>")]
    pub removed: Vec<Key>,
}

impl Changes {
    /// Whether nothing differs.
    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty()
    }
}

/// As a diff: `+fork +short -pin`.
impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let added = self.added.iter().map(|key| format!("+{}", &**key));
        let removed = self.removed.iter().map(|key| format!("-{}", &**key));
        f.write_str(&added.chain(removed).collect::<Vec<_>>().join(" "))
    }
}

impl Record {
    /// The record of a verdict, with nothing yet from the input that it came in.
    pub fn new(id: impl Into<String>, verdict: &Verdict, detail: Detail) -> Record {
        let (line, given) = (verdict.line(), verdict.given_plies());
        let has_words = detail == Detail::Words;
        let story = if has_words { verdict.story() } else { None };
        let suppressed = verdict.suppressed().iter().map(|dropped| StoredSuppressed {
            finding: StoredFinding::new(dropped.finding(), line, detail),
            by: dropped.by().into(),
            reason: if has_words { dropped.reason().to_owned() } else { String::new() },
        });
        Record {
            id: id.into(),
            fen: fen(line.position(0)),
            setup: line.setup().map(|setup| StoredSetup::new(&setup.position, setup.played)),
            moves: (0..given).map(|ply| Uci(line.uci(ply))).collect(),
            san: (0..given).map(|ply| san(line, ply)).collect(),
            continuation: (given..line.len()).map(|ply| Uci(line.uci(ply))).collect(),
            cp: None,
            headline: verdict.headline().iter().map(|found| found.motif().into()).collect(),
            motifs: verdict.motifs().iter().map(|found| StoredFinding::new(found, line, detail)).collect(),
            suppressed: suppressed.collect(),
            themes: verdict.themes().map(Key::from).collect(),
            summary: story.map(|story| story.summary()),
            summary_messages: story
                .iter()
                .flat_map(|story| story.summary_messages())
                .map(StoredMessage::new)
                .collect(),
            steps: story
                .iter()
                .flat_map(|story| story.steps())
                .map(|step| StoredStep::new(step, line))
                .collect(),
            flaw: story.and_then(Story::flaw).map(|flaw| Flaw::new(flaw, line)),
            note: None,
            changes: None,
            exercise: None,
            moment: None,
            more: Pairs::default(),
            source: Pairs::default(),
        }
    }

    /// The record of a line that is no tactic, perhaps with a story that was told without findings.
    pub fn without_motifs(id: &str, line: &Line, story: Option<&Story>) -> Record {
        let mut record = Record::new(id, &Tagger::new().only([]).tag(line), Detail::Evidence);
        if let Some(story) = story {
            record.summary = Some(story.summary());
            record.summary_messages = story.summary_messages().iter().map(StoredMessage::new).collect();
            record.steps = story.steps().iter().map(|step| StoredStep::new(step, line)).collect();
        }
        record
    }

    /// The same record with only its [evidence](Detail::Evidence).
    #[must_use]
    pub fn without_words(mut self) -> Record {
        self.motifs.iter_mut().for_each(StoredFinding::drop_words);
        for dropped in &mut self.suppressed {
            dropped.finding.drop_words();
            dropped.reason.clear();
        }
        Record { summary: None, summary_messages: Vec::new(), steps: Vec::new(), flaw: None, ..self }
    }

    /// The findings of the headline, which are the first of `motifs`.
    pub fn point(&self) -> &[StoredFinding] {
        &self.motifs[..self.headline.len().min(self.motifs.len())]
    }

    /// The headline for people: "Checkmate + Under-promotion", or "No motif".
    pub fn title(&self) -> String {
        let titles: Vec<_> = self.point().iter().map(StoredFinding::title).collect();
        match &self.exercise {
            _ if !titles.is_empty() => titles.join(" + "),
            Some(_) => "Safe move".to_owned(),
            None => "No motif".to_owned(),
        }
    }

    /// A field of its source, whatever the letter case of its name.
    pub fn field(&self, name: &str) -> Option<&str> {
        self.source.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }
}

/// As [`Line::san`], without playing the move again: the line knows whether it checks, and only its last move
/// can mate.
fn san(line: &Line, ply: usize) -> SanPlus {
    let step = line.step(ply);
    let suffix = match step.is_check() {
        true if ply + 1 == line.len() && line.ends_in_mate() => Some(Suffix::Checkmate),
        true => Some(Suffix::Check),
        false => None,
    };
    SanPlus { san: San::from_move(line.position(ply), step.played), suffix }
}
