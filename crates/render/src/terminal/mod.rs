//! A verdict told in full, for a terminal.

mod board;
mod story;

use std::borrow::Cow;
use std::fmt;

use anstyle::{AnsiColor, Style};
use tactica::Verdict;
use tactica_record::{Detail, Replayed, StoredFinding, printable};

use crate::figure::{Figure, Mark};
use crate::text::wrapped;
use crate::{WhyNot, words};

const INDENT: usize = 2;
/// The columns between two boards.
const GUTTER: usize = 6;
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const POINT: Style = AnsiColor::Cyan.on_default().bold();

/// A verdict told in full: the board from the solver's side with the evidence marked, the line, its story
/// if it has one, each finding, and what was suppressed by what and why.
///
/// ```
/// use tactica::Line;
/// use tactica_render::Explanation;
///
/// let line = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+")?;
/// let verdict = tactica::tag(&line);
/// let told = Explanation::new(&verdict).title("lesson 1").to_string();
/// assert!(told.starts_with("lesson 1  Fork"));
/// assert!(told.contains("(N)") && told.contains("[q]") && told.contains("[k]"));
/// # Ok::<(), tactica::ReplayError>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Explanation<'a> {
    record: Cow<'a, Replayed>,
    title: Option<String>,
    colour: bool,
    width: usize,
    why_not: Vec<WhyNot>,
}

impl<'a> Explanation<'a> {
    /// An explanation with no title and no colour, 80 columns wide.
    pub fn new(verdict: &'a Verdict<'a>) -> Explanation<'a> {
        Explanation::of(Cow::Owned(Replayed::new("", verdict, Detail::Words)))
    }

    /// The same for a record, told from what it holds.
    pub fn of_record(record: &'a Replayed) -> Explanation<'a> {
        Explanation::of(Cow::Borrowed(record))
    }

    fn of(record: Cow<'a, Replayed>) -> Explanation<'a> {
        Explanation { record, title: None, colour: false, width: 80, why_not: Vec::new() }
    }

    /// Names the line. Control characters are replaced.
    pub fn title(self, title: &str) -> Explanation<'a> {
        Explanation { title: Some(printable(title).into_owned()), ..self }
    }

    /// Whether to use ANSI colours and figurines. Without them, White's men are capital letters.
    pub fn colour(self, colour: bool) -> Explanation<'a> {
        Explanation { colour, ..self }
    }

    /// The columns to fill. The starting position is left out if two boards do not fit.
    pub fn width(self, columns: usize) -> Explanation<'a> {
        Explanation { width: columns.max(INDENT + board::WIDTH), ..self }
    }

    /// Adds an answer at the end.
    pub fn why_not(mut self, answer: &WhyNot) -> Explanation<'a> {
        self.why_not.push(answer.clone());
        self
    }

    fn styled(&self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// The position alone, as it is set to a solver: who is to move and after what, the task, the board and its FEN.
    pub fn question(&self) -> String {
        let line = self.record.line();
        let start = Figure::after(line, 0);
        let rows = board::lines(&start, self.colour).into_iter().chain([line.fen(0).to_string()]);
        let rows: String = rows.map(|row| format!("{:INDENT$}{}\n", "", row.trim_end())).collect();
        // The move before tells whether a pawn can be taken en passant.
        let after = self.record.setup_move().map(|setup| format!(", after {setup}")).unwrap_or_default();
        let task = self
            .record
            .exercise
            .as_ref()
            .map(|it| format!(". {}", printable(&it.prompt)))
            .unwrap_or_default();
        format!("{} to move{after}{task}\n{rows}", words::side(line.solver()))
    }

    fn heading(&self, f: &mut fmt::Formatter<'_>, heading: &str) -> fmt::Result {
        writeln!(f, "\n{}", self.styled(BOLD, heading))
    }

    fn paragraph(&self, f: &mut fmt::Formatter<'_>, depth: usize, style: Style, text: &str) -> fmt::Result {
        let indent = depth * INDENT;
        let lines = wrapped(&printable(text), self.width - indent);
        lines.iter().try_for_each(|line| writeln!(f, "{:indent$}{}", "", self.styled(style, line)))
    }

    /// The start, and beside it the point of the line.
    fn boards(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.record.line();
        let (start, point) = (Figure::after(line, 0), Figure::of_record(line, &self.record));
        let has_both = point.last_move().is_some() && self.width >= INDENT + 2 * board::WIDTH + GUTTER;
        let drawn = |figure: &Figure| {
            let heading = format!("   {:1$}", figure.heading(), board::WIDTH - 3);
            [vec![heading], board::lines(figure, self.colour)].concat()
        };
        let mut lines = drawn(&point);
        if has_both {
            let beside = |(left, right)| format!("{left}{:GUTTER$}{right}", "");
            lines = drawn(&start).into_iter().zip(lines).map(beside).collect();
        }
        let margin = if has_both { board::WIDTH + GUTTER + 2 } else { 2 };
        let keys = point.marks.iter().enumerate().map(|(index, mark)| board::key(index, mark, self.colour));
        let taken = point.victim().map(|(_, man)| format!(", taking a {}", words::piece(man.role)));
        let left =
            point.last_move().map(|step| format!(" *  from {}{}", step.from, taken.unwrap_or_default()));
        lines.extend(keys.chain(left).map(|key| format!("{:margin$}{key}", "")));
        lines.iter().try_for_each(|line| writeln!(f, "{:INDENT$}{}", "", line.trim_end()))
    }

    fn line(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.record.line();
        let setup = self.record.setup_move();
        self.heading(f, &setup.map_or("Line".to_owned(), |setup| format!("Line, after {setup}")))?;
        let moves = if line.is_empty() { "No moves.".to_owned() } else { self.record.solution() };
        self.paragraph(f, 1, Style::new(), &moves)?;
        if !self.record.continuation.is_empty() {
            self.paragraph(f, 1, DIM, "The moves in brackets were added by playing the line out.")?;
        }
        writeln!(f, "{:INDENT$}{}", "", self.styled(DIM, &line.fen(0).to_string()))
    }

    fn finding(&self, f: &mut fmt::Formatter<'_>, finding: &StoredFinding) -> fmt::Result {
        let line = self.record.line();
        let is_headline = self.record.point().contains(finding);
        let kind = finding.kind.as_ref().map(|kind| format!(" [{}]", words::key(kind))).unwrap_or_default();
        let rank = if is_headline { ", the headline" } else { "" };
        let title = format!("{}{kind} at {}{rank}", finding.title(), words::move_at(line, finding.ply));
        self.paragraph(f, 1, if is_headline { POINT } else { BOLD }, &title)?;
        self.paragraph(f, 2, Style::new(), &finding.text)?;
        let marks: Vec<_> = Mark::all(finding).iter().map(Mark::label).collect();
        self.paragraph(f, 2, DIM, &marks.join("; "))?;
        finding.proof.as_ref().filter(|proof| proof.ply <= line.len()).map_or(Ok(()), |proof| {
            let moves =
                words::variation(line.position(proof.ply), self.record.branch(proof.ply, &proof.moves));
            self.paragraph(f, 2, DIM, &format!("not played: {moves}"))
        })
    }

    fn answer(&self, f: &mut fmt::Formatter<'_>, answer: &WhyNot) -> fmt::Result {
        self.heading(f, &format!("Why not {}?", answer.key))?;
        answer.sentences.iter().try_for_each(|sentence| self.paragraph(f, 1, Style::new(), sentence))?;
        answer.theme.map_or(Ok(()), |theme| {
            self.paragraph(f, 1, DIM, &format!("{}: {}", theme.name(), theme.definition()))
        })
    }
}

impl fmt::Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let record = &*self.record;
        if let Some(title) = &self.title {
            write!(f, "{}  ", self.styled(BOLD, title))?;
        }
        writeln!(f, "{}\n", self.styled(POINT, &record.title()))?;
        self.boards(f)?;
        self.line(f)?;
        if let Some(summary) = &record.summary {
            self.story(f, summary)?;
        }
        if !record.motifs.is_empty() {
            self.heading(f, "Findings")?;
            record.motifs.iter().try_for_each(|finding| self.finding(f, finding))?;
        }
        if !record.suppressed.is_empty() {
            self.heading(f, "Suppressed")?;
        }
        for dropped in &record.suppressed {
            self.finding(f, &dropped.finding)?;
            self.paragraph(f, 2, Style::new(), &words::suppression(record, dropped))?;
        }
        if !record.themes.is_empty() {
            self.heading(f, "Themes")?;
            self.paragraph(
                f,
                1,
                Style::new(),
                &record.themes.iter().map(|key| &**key).collect::<Vec<_>>().join(" "),
            )?;
        }
        if let Some(changes) = &record.changes {
            self.heading(f, "Changes from the input's themes")?;
            self.paragraph(f, 1, Style::new(), &changes.to_string())?;
        }
        self.why_not.iter().try_for_each(|answer| self.answer(f, answer))
    }
}
