//! The evidence as SVG: marks, which lie under the pieces, and arrows, which lie over them.

use shakmaty::{Color, Square};

use super::artwork::{SQUARE, mark_colour, mark_id};
use crate::figure::{Figure, place};

/// How far from the middle of its square an arrow starts and stops, to leave the pieces in view.
const TAIL_GAP: f64 = 13.0;
const TIP_GAP: f64 = 9.0;
const HEAD_LENGTH: f64 = 13.0;
const HEAD_HALF_WIDTH: f64 = 8.0;
const SHAFT_HALF_WIDTH: f64 = 2.6;
/// How far an arrow moves aside when another comes the opposite way.
const SIDESTEP: f64 = 6.0;
/// The colour of an arrow that touches no marked square.
const UNMARKED: &str = "#444444";

/// The drawing with this id, on a square.
pub(crate) fn placed(id: &str, square: Square, bottom: Color) -> String {
    let (column, row) = place(square, bottom);
    format!(r##"<use href="#{id}" x="{}" y="{}"/>"##, column * SQUARE, row * SQUARE)
}

pub(crate) fn marks(figure: &Figure) -> String {
    let marked = figure.marks.iter().enumerate().flat_map(|(index, mark)| {
        mark.squares.iter().map(move |&square| placed(&mark_id(index), square, figure.solver()))
    });
    marked.collect()
}

/// Each arrow has the colour of the mark that it starts from, or else of the one that it points at.
pub(crate) fn arrows(figure: &Figure) -> String {
    let drawn = |&(from, to): &(Square, Square)| {
        let colour = figure.mark_on(from).or(figure.mark_on(to)).map_or(UNMARKED, mark_colour);
        let aside = if figure.arrows.contains(&(to, from)) { SIDESTEP } else { 0.0 };
        let points = outline(centre(from, figure.solver()), centre(to, figure.solver()), aside);
        format!(r#"<polygon points="{points}" fill="{colour}"/>"#)
    };
    let arrows: String = figure.arrows.iter().map(drawn).collect();
    format!(r##"<g stroke="#fff" stroke-linejoin="round" opacity=".9">{arrows}</g>"##)
}

fn centre(square: Square, bottom: Color) -> (f64, f64) {
    let (column, row) = place(square, bottom);
    let middle = |index: u32| (f64::from(index) + 0.5) * f64::from(SQUARE);
    (middle(column), middle(row))
}

/// The corners of an arrow between two different points.
fn outline(from: (f64, f64), to: (f64, f64), aside: f64) -> String {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let (tip, neck) = (length - TIP_GAP, length - TIP_GAP - HEAD_LENGTH);
    let half = [(TAIL_GAP, SHAFT_HALF_WIDTH), (neck, SHAFT_HALF_WIDTH), (neck, HEAD_HALF_WIDTH)];
    let other_half = half.into_iter().rev().map(|(along, across)| (along, -across));
    let corners = half.into_iter().chain([(tip, 0.0)]).chain(other_half).map(|(along, across)| {
        let across = across + aside;
        format!("{:.1},{:.1}", from.0 + along * dx - across * dy, from.1 + along * dy + across * dx)
    });
    corners.collect::<Vec<_>>().join(" ")
}
