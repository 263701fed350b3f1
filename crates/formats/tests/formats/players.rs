//! Which player a name means.

use tactica::shakmaty::Color;
use tactica_formats::{PgnGame, Player, PlayerSearch};

use crate::*;

fn game(white: &str, black: &str) -> String {
    format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n1. e4 *\n\n")
}

fn search(name: &str, pgn: &str) -> Result<Player, String> {
    let mut search = PlayerSearch::new(name);
    let mut input = Input::from_reader("a.pgn", pgn.as_bytes(), &ReadOptions::default()).unwrap();
    let _ = input.try_for_each(|batch| search.see(&batch));
    search.finish()
}

fn side(player: &Player, white: &str, black: &str) -> Option<Color> {
    player.side_in(&PgnGame::parse(&game(white, black)).unwrap())
}

#[test]
fn an_exact_name_wins_wherever_it_comes() {
    let player =
        search("lasker", &(game("Lasker, Edward", "Réti, Richard") + &game("Réti, Richard", "Lasker")))
            .unwrap();
    assert_eq!(player.name(), "Lasker");
    assert_eq!(side(&player, "Lasker, Edward", "Réti, Richard"), None);
    assert_eq!(side(&player, "Lasker, Edward", "LASKER"), Some(Color::Black));
    assert_eq!(side(&player, "Lasker", "Lasker"), Some(Color::White));
}

#[test]
fn several_names_that_fit_are_listed() {
    let pgn = game("Polgar, Judit", "Polgar, Susan") + &game("Susan Polgar", "Kasparov, Garry");
    assert_eq!(
        search("Polgar", &pgn).unwrap_err(),
        "\"Polgar\" fits several players; give one of \"Polgar, Susan\", \"Polgar, Judit\""
    );
    assert_eq!(side(&search("susan", &pgn).unwrap(), "Susan Polgar", "Polgar, Judit"), Some(Color::White));
}

#[test]
fn accents_match_however_they_are_composed() {
    let pgn = game("Re\u{301}ti, Richard", "Vachier-Lagrave, Maxime") + &game("Réti, Richard", "?");
    for name in ["Réti", "RICHARD RÉTI", "reti"] {
        let player = search(name, &pgn).unwrap();
        assert_eq!(
            [side(&player, "Re\u{301}ti, Richard", "?"), side(&player, "?", "Réti, Richard")],
            [Some(Color::White), Some(Color::Black)]
        );
    }
    assert_eq!(search("vachier lagrave", &pgn).unwrap().name(), "Vachier-Lagrave, Maxime");
}

#[test]
fn when_no_name_fits_the_commonest_are_listed() {
    let pgn: String = (0..11_000).map(|guest| game(&format!("Guest{guest}"), "Tal, Mikhail")).collect();
    let message = search("Mikhai", &pgn).unwrap_err();
    assert!(message.starts_with(
        "\"Mikhai\" is neither White nor Black in 11,000 games; the commonest names are \"Tal, Mikhail\", "
    ));
    assert!(message.ends_with(", …") && message.matches("Guest").count() == 9, "{message}");
}
