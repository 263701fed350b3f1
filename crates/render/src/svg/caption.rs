//! The words under a diagram: the motif, its sentence, and the key to the marks.

use super::artwork::{BOARD, mark_id};
use crate::figure::Figure;
use crate::text::{escaped, wrapped};

/// SVG cannot wrap text, and the reader's font is unknown. These are the widths of a letter in a wide one.
const TITLE_LETTER: f32 = 8.4;
const LETTER: f32 = 6.5;
const LEADING: u32 = 17;
/// The room for the small copy of a mark in the key.
const SWATCH: f32 = 19.0;

/// Lines of text, set one below the other.
pub(super) struct Caption {
    pub(super) markup: String,
    /// The baseline of the last line.
    pub(super) bottom: u32,
}

impl Caption {
    pub(super) fn new(top: u32, title: &str, sentence: &str, figure: &Figure) -> Caption {
        let mut caption = Caption { markup: String::new(), bottom: top + 4 };
        caption.paragraph(title, TITLE_LETTER, r#" font-size="14" font-weight="bold""#);
        caption.bottom += 2;
        caption.paragraph(sentence, LETTER, "");
        caption.key(figure);
        caption
    }

    fn paragraph(&mut self, text: &str, letter: f32, attributes: &str) {
        for line in wrapped(text, (BOARD as f32 / letter) as usize) {
            self.bottom += LEADING;
            self.markup += &format!("<text y=\"{}\"{attributes}>{}</text>\n", self.bottom, escaped(&line));
        }
    }

    fn key(&mut self, figure: &Figure) {
        let mut left = BOARD as f32;
        for (index, mark) in figure.marks.iter().enumerate() {
            let width = SWATCH + LETTER * mark.role.chars().count() as f32;
            if left + width > BOARD as f32 {
                (left, self.bottom) = (0.0, self.bottom + LEADING + 4);
            }
            self.markup += &format!(
                "<use href=\"#{}\" transform=\"translate({left} {}) scale(.33)\"/>\
                 <text x=\"{}\" y=\"{}\" fill=\"#555\">{}</text>\n",
                mark_id(index),
                self.bottom - 12,
                left + SWATCH,
                self.bottom,
                escaped(&mark.role)
            );
            left += width + 2.0 * LETTER;
        }
    }
}
