//! A finding as a picture.

pub(crate) mod artwork;
mod caption;
pub(crate) mod overlay;

use std::fmt;

use shakmaty::Position;
use tactica::{Finding, Line, Verdict};
use tactica_record::{Detail, Record, Replayed};

use self::artwork::BOARD;
use self::caption::Caption;
use self::overlay::placed;
use crate::figure::Figure;
use crate::text::escaped;
use crate::words;

/// The room around the board, which holds the coordinates.
const MARGIN: u32 = 18;
const WIDTH: u32 = BOARD + 2 * MARGIN;

/// An SVG diagram: the board after a finding's move, from the solver's side, with the evidence marked.
///
/// It refers to no other file, and its pieces need no font. Each role has a shape as well as a colour.
///
/// ```
/// use tactica::Line;
/// use tactica_render::Diagram;
///
/// let line = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+")?;
/// let svg = Diagram::new(&tactica::tag(&line)).size(300).to_string();
/// assert!(svg.contains("<title>Fork: 1. Nf5+</title>"));
/// # Ok::<(), tactica::ReplayError>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Diagram<'a> {
    figure: Figure<'a>,
    title: String,
    sentence: String,
    has_caption: bool,
    size: u32,
}

impl<'a> Diagram<'a> {
    /// The diagram of a verdict's most important finding, or of its first move if it has none.
    pub fn new(verdict: &'a Verdict) -> Diagram<'a> {
        Diagram::of_headline(verdict.line(), &Record::new("", verdict, Detail::Words))
    }

    /// The same for a record, drawn from what it holds.
    pub fn of_record(record: &'a Replayed) -> Diagram<'a> {
        Diagram::of_headline(record.line(), record)
    }

    /// The diagram of one finding. `line` is the one in which it was found: [`Verdict::line`].
    pub fn of_finding(line: &'a Line, finding: &'a Finding) -> Diagram<'a> {
        Diagram::showing(line, &tactica_record::StoredFinding::new(finding, line, Detail::Words))
    }

    fn of_headline(line: &'a Line, record: &Record) -> Diagram<'a> {
        if let Some(finding) = record.motifs.first() {
            return Diagram::showing(line, finding);
        }
        let figure = Figure::of_record(line, record);
        let title = format!("{}. {}", record.title(), figure.heading());
        Diagram::captioned(figure, title, String::new())
    }

    fn showing(line: &'a Line, finding: &tactica_record::StoredFinding) -> Diagram<'a> {
        let title = format!("{}: {}", finding.title(), words::move_at(line, finding.ply));
        Diagram::captioned(Figure::of_finding(line, finding), title, finding.text.clone())
    }

    fn captioned(figure: Figure<'a>, title: String, sentence: String) -> Diagram<'a> {
        Diagram { figure, title, sentence, has_caption: true, size: WIDTH }
    }

    /// Whether the motif, its sentence and the key to the marks are written below the board, as by default.
    pub fn caption(self, has_caption: bool) -> Diagram<'a> {
        Diagram { has_caption, ..self }
    }

    /// The width in pixels, 396 by default.
    pub fn size(self, pixels: u32) -> Diagram<'a> {
        Diagram { size: pixels.max(1), ..self }
    }

    fn board(&self) -> String {
        let (figure, bottom) = (&self.figure, self.figure.solver());
        let moved = figure.last_move().into_iter().flat_map(|step| [step.from, step.to]);
        let men = figure.position().board().iter();
        let layers = [
            format!(r##"<use href="#{}" color="#555"/>"##, artwork::board_id(bottom)),
            moved.map(|square| placed("tactica-moved", square, bottom)).collect(),
            overlay::under(figure),
            men.map(|(square, piece)| placed(&artwork::piece_id(piece), square, bottom)).collect(),
            overlay::over(figure),
        ];
        layers.join("\n")
    }
}

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut drawing, mut height) = (self.board(), WIDTH);
        if self.has_caption {
            let caption = Caption::new(BOARD + MARGIN, &self.title, &self.sentence, &self.figure);
            drawing += &format!(
                "\n<g font-family=\"sans-serif\" font-size=\"12\" fill=\"#1c1c1c\">\n{}</g>",
                caption.markup
            );
            height = caption.bottom + 2 * MARGIN;
        }
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{}" height="{}" viewBox="-{MARGIN} -{MARGIN} {WIDTH} {height}">"#,
            self.size,
            (u64::from(self.size) * u64::from(height)).div_ceil(WIDTH.into()),
        )?;
        writeln!(f, "<title>{}</title>\n<desc>{}</desc>", escaped(&self.title), escaped(&self.sentence))?;
        writeln!(f, "{}", artwork::definitions(|id| drawing.contains(&format!("\"#{id}\""))))?;
        writeln!(
            f,
            r##"<rect x="-{MARGIN}" y="-{MARGIN}" width="{WIDTH}" height="{height}" rx="6" fill="#fff"/>"##
        )?;
        writeln!(f, "{drawing}\n</svg>")
    }
}
