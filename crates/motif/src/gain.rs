//! The one table that puts a gain into words.

use shakmaty::Role;

/// "a rook", "the exchange and a pawn", "two pieces for a rook", "a new queen". The lists have the best man first.
pub(crate) fn in_words(won: &[Role], given: &[Role], promoted: Option<Role>) -> String {
    let mut prizes = Vec::from_iter(promoted.map(|new| format!("a new {}", name(new))));
    let (won, given) = match (won, given) {
        ([Role::Rook, more @ ..], [Role::Bishop | Role::Knight, less @ ..])
            if are_pawns(more) && are_pawns(less) =>
        {
            prizes.push("the exchange".to_owned());
            (more, less)
        }
        _ => (won, given),
    };
    prizes.extend(counted(won));
    match given {
        _ if prizes.is_empty() => "nothing".to_owned(),
        [] => listed(&prizes),
        _ => format!("{} for {}", listed(&prizes), listed(&counted(given))),
    }
}

fn are_pawns(men: &[Role]) -> bool {
    men.iter().all(|&man| man == Role::Pawn)
}

fn counted(men: &[Role]) -> Vec<String> {
    const NUMBERS: [&str; 7] = ["two", "three", "four", "five", "six", "seven", "eight"];
    let is_minor = |man: &Role| matches!(man, Role::Bishop | Role::Knight);
    let alike = men.chunk_by(|one, other| one == other || is_minor(one) && is_minor(other));
    let words = alike.map(|men| match *men {
        [Role::Queen] => "the queen".to_owned(),
        [man] => format!("a {}", name(man)),
        _ => {
            let noun = if is_minor(&men[0]) { "piece" } else { name(men[0]) };
            format!("{} {noun}s", NUMBERS.get(men.len() - 2).unwrap_or(&"many"))
        }
    });
    words.collect()
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed(names: &[String]) -> String {
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

pub(crate) fn name(man: Role) -> &'static str {
    match man {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

#[test]
fn gains_have_the_names_that_players_give_them() {
    use Role::{Bishop, Knight, Pawn, Queen, Rook};
    assert_eq!(in_words(&[Rook], &[Knight], None), "the exchange");
    assert_eq!(in_words(&[Rook, Pawn], &[Bishop], None), "the exchange and a pawn");
    assert_eq!(in_words(&[Bishop, Knight], &[Rook], None), "two pieces for a rook");
    assert_eq!(in_words(&[Queen], &[Rook, Pawn, Pawn], None), "the queen for a rook and two pawns");
    assert_eq!(in_words(&[], &[Knight], Some(Queen)), "a new queen for a knight");
}
