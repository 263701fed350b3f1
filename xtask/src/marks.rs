//! Checks a finding's marks and sentence against the board on which it is drawn.

use shakmaty::{Position, Role, Square};
use tactica::{Finding, Line};

/// A man that is marked, or named with its square, and is not there on the board after the finding's move.
pub fn misplaced(line: &Line, finding: &Finding) -> Option<String> {
    let board = line.position(finding.ply() + 1).board();
    let mut men = finding.marks().filter(|mark| mark.man.is_some());
    if let Some(mark) = men.find(|mark| board.role_at(mark.square) != mark.man) {
        return Some(format!("the {} of {} is not on {}", mark.role, finding.motif(), mark.square));
    }
    let sentence = finding.sentence(line);
    let words: Vec<_> = sentence.split(|letter: char| !letter.is_alphanumeric()).collect();
    let is_unmarked = |&(man, square): &(Role, Square)| {
        !finding.marks().any(|mark| (mark.man, mark.square) == (Some(man), square))
    };
    let (_, square) = words.windows(3).filter_map(named).find(is_unmarked)?;
    Some(format!("{sentence:?} names a man on {square} that is not marked there"))
}

/// Reads "knight on f6".
fn named(words: &[&str]) -> Option<(Role, Square)> {
    let role = Role::ALL.into_iter().find(|role| format!("{role:?}").eq_ignore_ascii_case(words[0]))?;
    if words[1] == "on" { Some((role, words[2].parse().ok()?)) } else { None }
}
