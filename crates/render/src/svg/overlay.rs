//! The evidence as SVG, in two layers: one under the pieces and one over them.

use shakmaty::{Color, Square};

use super::artwork::{SQUARE, WIDEST_MARK, mark_colour, mark_id, piece_id};
use crate::figure::{Figure, place};

/// How far from the middle of its square an arrow stops, to leave the piece in view.
const TIP_GAP: f64 = 9.0;
const HEAD_LENGTH: f64 = 13.0;
const HEAD_HALF_WIDTH: f64 = 8.0;
/// How far an arrow moves aside when another comes the opposite way.
const SIDESTEP: f64 = 6.0;
/// The colour of an arrow that touches no marked square.
const UNMARKED: &str = "#444444";
/// The radius of the badge that holds a captured man.
const BADGE: u32 = 10;

/// The drawing with this id, on a square.
pub(crate) fn placed(id: &str, square: Square, bottom: Color) -> String {
    let (column, row) = place(square, bottom);
    format!(r##"<use href="#{id}" x="{}" y="{}"/>"##, column * SQUARE, row * SQUARE)
}

/// The marks, and the shafts of the arrows, which pass behind a pinned man and leave it in view.
pub(crate) fn under(figure: &Figure) -> String {
    let mut roles: Vec<_> = figure.marks.iter().enumerate().collect();
    roles.sort_by_key(|&(index, _)| index != WIDEST_MARK);
    let marks = roles.into_iter().flat_map(|(index, mark)| {
        mark.squares.iter().map(move |&square| placed(&mark_id(index), square, figure.solver()))
    });
    marks.chain(arrows(figure).map(|arrow| arrow.shaft())).collect()
}

/// The heads of the arrows, and the man that the move took if its square is evidence.
pub(crate) fn over(figure: &Figure) -> String {
    arrows(figure).map(|arrow| arrow.head()).chain(victim(figure)).collect()
}

/// Without it, "removes the knight on f3" would point at the rook that stands there now.
fn victim(figure: &Figure) -> Option<String> {
    let (square, man) = figure.victim().filter(|&(square, _)| figure.mark_on(square).is_some())?;
    let (column, row) = place(square, figure.solver());
    let (x, y) = ((column + 1) * SQUARE - BADGE / 2, row * SQUARE + BADGE / 2);
    Some(format!(
        r##"<g transform="translate({x} {y})"><circle r="{BADGE}" fill="#fff" stroke="{UNMARKED}"/><use href="#{}" transform="scale(.4) translate(-22.5 -24)"/></g>"##,
        piece_id(man)
    ))
}

/// Each arrow has the colour of the mark that it starts from, or else of the one that it points at.
fn arrows<'a>(figure: &'a Figure) -> impl Iterator<Item = Arrow> + 'a {
    figure.arrows.iter().map(|&(from, to)| Arrow {
        from: centre(from, figure.solver()),
        to: centre(to, figure.solver()),
        aside: if figure.arrows.contains(&(to, from)) { SIDESTEP } else { 0.0 },
        colour: figure.mark_on(from).or(figure.mark_on(to)).map_or(UNMARKED, mark_colour),
    })
}

fn centre(square: Square, bottom: Color) -> (f64, f64) {
    let (column, row) = place(square, bottom);
    let middle = |index: u32| (f64::from(index) + 0.5) * f64::from(SQUARE);
    (middle(column), middle(row))
}

/// An arrow between the middles of two different squares.
struct Arrow {
    from: (f64, f64),
    to: (f64, f64),
    aside: f64,
    colour: &'static str,
}

impl Arrow {
    fn shaft(&self) -> String {
        let (tail, neck) = (self.point(self.length(), 0.0), self.point(TIP_GAP + HEAD_LENGTH - 1.0, 0.0));
        format!(r#"<path d="M{tail} {neck}" stroke="{}" stroke-width="4.5"/>"#, self.colour)
    }

    /// Its white edge is open at the back, where the shaft joins it.
    fn head(&self) -> String {
        let neck = TIP_GAP + HEAD_LENGTH;
        let corners = [(neck, HEAD_HALF_WIDTH), (TIP_GAP, 0.0), (neck, -HEAD_HALF_WIDTH)];
        let points = corners.map(|(back, across)| self.point(back, across)).join(" ");
        format!(r##"<polyline points="{points}" fill="{}" stroke="#fff"/>"##, self.colour)
    }

    fn length(&self) -> f64 {
        (self.to.0 - self.from.0).hypot(self.to.1 - self.from.1)
    }

    /// The point so far back from the target, and so far to the side.
    fn point(&self, back: f64, across: f64) -> String {
        let (dx, dy) = ((self.to.0 - self.from.0) / self.length(), (self.to.1 - self.from.1) / self.length());
        let across = across + self.aside;
        format!("{:.1},{:.1}", self.to.0 - back * dx - across * dy, self.to.1 - back * dy + across * dx)
    }
}
