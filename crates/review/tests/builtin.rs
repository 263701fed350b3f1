//! A review with nothing asked for.

use tactica::Line;
use tactica_review::{Game, Outcome, Reviewer};

#[test]
fn the_default_finds_a_miss_in_a_game_with_no_scores() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let game = Game::new(Line::parse(start, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 Nxh5").unwrap());
    let moments = Reviewer::new().review(&game);
    let missed = moments.iter().find(|moment| moment.outcome() == Outcome::Missed).unwrap();
    assert_eq!((missed.motif().key(), missed.played_san().to_string().as_str()), ("mate", "d3"));
}
