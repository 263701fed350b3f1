//! Reviews with nothing asked for, and the exercises that are made from them.

mod common;

use common::{BEFORE_FORK, game, told};
use tactica::shakmaty::Color;
use tactica_engine::BuiltinEngine;
use tactica_record::{Exercise, ExerciseKind, Replayed};
use tactica_review::{Course, ExerciseMaker, Moment, MomentOutcome, Reviewer, Tally, lessons};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn review(fen: &str, moves: &str) -> Vec<Moment> {
    Reviewer::new().review(&game(fen, moves))
}

/// Each motif with how often the player found, missed and allowed it.
fn counts(moments: &[Moment], player: Color) -> Vec<(&'static str, [u64; 3])> {
    let mut tally = Tally::new();
    moments.iter().for_each(|moment| tally.add(moment, player));
    tally.rows().iter().map(|row| (row.theme.key(), [row.found, row.missed, row.allowed])).collect()
}

/// A player's moments as `review --allowed` stores them.
fn stored(moments: &[Moment], player: Color, game: &str) -> Vec<Replayed> {
    let describe = |record: Replayed| {
        record.with(|record| {
            let moment = record.moment.as_mut().unwrap();
            moment.game = game.to_owned();
            moment.allowed_by = Some("Player".to_owned()).filter(|_| moment.color != player);
        })
    };
    Moment::records(moments, Some(player)).into_iter().map(describe).collect()
}

fn exercise(record: &Replayed) -> Option<(Replayed, Exercise)> {
    let set = ExerciseMaker::new().exercise(record, &mut BuiltinEngine::new()).unwrap()?;
    let exercise = *set.exercise.clone().unwrap();
    Some((set, exercise))
}

#[test]
fn a_missed_mate_is_one_error_though_it_also_loses_the_queen() {
    let moments = review(START, "e4 e5 Bc4 Nc6 Qh5 Nf6 d3 Nxh5");
    assert_eq!(told(&moments)[0], "6 missed mate: Qxf7#");
    assert_eq!(counts(&moments, Color::White), [("mate", [0, 1, 0])]);
}

#[test]
fn a_knight_for_a_pawn_is_a_moment_with_a_search_and_without() {
    let game = game(START, "e4 e5 Nf3 Nc6 Nxe5 Nxe5 d3 Nf6 Be2 Be7");
    for moments in [Reviewer::new().review(&game), Reviewer::new().review_without_engine(&game)] {
        assert_eq!(told(&moments), ["5 found hangingPiece: Nxe5"]);
        assert_eq!(counts(&moments, Color::White), [("hangingPiece", [0, 0, 1])]);
    }
}

#[test]
fn a_loss_that_no_detector_names_is_a_moment_with_the_plainest_motif() {
    // From a game on Chess.com. The knight on c6 is the one guard of e5.
    let fen = "r2qr1k1/2p2ppp/p1n1bn2/1pbpp3/8/PP1PP1PP/1BPNNPB1/RQ2K2R b KQ - 1 11";
    let moments = review(fen, "Ne7 Qd1");
    assert_eq!(told(&moments)[0], "1 missed hangingPiece: Bxe5");
    assert_eq!(moments[0].verdict().headline()[0].kind(), Some("plain"));
    assert_eq!(counts(&moments, Color::Black), [("hangingPiece", [0, 0, 1])]);
    let stored = stored(&moments, Color::Black, "a:1");
    assert_eq!(stored[0].point()[0].text, "Bxe5 takes the pawn on e5.");
    let mut tally = Tally::new();
    tally.add_record(&stored[0], Some(Color::Black));
    assert_eq!(lessons(stored, &tally.weaknesses()).len(), 1);
}

#[test]
fn the_last_move_of_a_game_allows_a_tactic_that_nobody_missed() {
    let moments = review(START, "e4 e5 Nf3 Nc6 Bc4 Nf6 Nc3 Bc5 Nxe5 Nxe5 Qh5");
    assert_eq!(told(&moments), ["9 found hangingPiece: Nxe5", "11 unplayed hangingPiece: Nxh5"]);
    assert_eq!(counts(&moments, Color::White), [("hangingPiece", [0, 0, 2])]);
    assert_eq!(counts(&moments, Color::Black), [("hangingPiece", [1, 0, 0])]);
    let account = moments[1].record().account(Some(Color::White));
    assert!(account.starts_with("White played Qh5. That leaves White with a lost position"), "{account}");
    assert!(account.ends_with("The game ended there, before Black could play Nxh5."), "{account}");
}

#[test]
fn a_queen_that_is_left_hanging_for_two_moves_is_one_error_of_each_side() {
    let moments = review(START, "e4 e5 Nf3 Qg5 a3 a6 b3 Qd8");
    assert_eq!(counts(&moments, Color::Black), [("hangingPiece", [0, 0, 1])]);
    assert_eq!(counts(&moments, Color::White), [("hangingPiece", [0, 1, 0])]);
}

#[test]
fn a_piece_that_gets_away_is_no_tactic_allowed() {
    // White does not take the queen, and she goes home.
    let moments = review(START, "e4 e5 Nf3 Qg5 a3 Qe7");
    assert_eq!(told(&moments), ["4 missed hangingPiece: Nxg5"]);
}

#[test]
fn a_capture_that_is_passed_over_in_a_won_game_is_not_called_a_mate() {
    // White is a piece up, and attacks the bishop that could have been taken.
    let moments = review("r4rk1/5ppp/2p1p3/p3P3/P2P4/4B1N1/2b2PPP/R1R3K1 b - - 3 23", "Be4 f3");
    assert_eq!((moments[0].outcome(), moments[0].course()), (MomentOutcome::Missed, Course::StillWinning));
    assert!(moments[0].record().account(None).contains("passes it over but still wins"));
}

#[test]
fn the_mate_that_an_error_allows_is_the_quickest_and_a_slower_one_is_no_miss() {
    // f4 mates at once, and Rd5+ in two.
    let moments = review("8/6p1/3R1pkp/7P/6P1/5PK1/8/2r5 b - - 0 37", "Kg5 Rd5+ f5 Rxf5#");
    assert_eq!(told(&moments)[0], "1 found mate: f4#");
    assert_eq!(moments[0].course(), Course::OtherMove);
    assert_eq!(counts(&moments, Color::Black), [("mate", [0, 0, 1])]);
    assert!(stored(&moments, Color::White, "a").iter().all(|record| exercise(record).is_none()));
}

#[test]
fn a_blunder_with_many_cures_asks_what_is_wrong_with_it() {
    let moments = stored(&review(START, "e4 e5 Nf3 Qh4"), Color::Black, "a");
    let (set, asked) = exercise(&moments[0]).unwrap();
    assert_eq!(
        (asked.kind, asked.prompt.as_str()),
        (ExerciseKind::Refute, "You played Qh4 here. What is wrong with it?")
    );
    assert_eq!(Vec::from_iter(asked.accepted.iter().map(|it| it.to_string())), ["f3h4"]);
    assert_eq!(set.setup_move().unwrap(), "2... Qh4");
}

#[test]
fn a_blunder_with_few_cures_asks_for_any_safe_move() {
    let moments = stored(&review(START, "e4 e5 Bc4 Nc6 Qh5 Nf6"), Color::Black, "a");
    let (set, asked) = exercise(&moments[0]).unwrap();
    assert_eq!((asked.kind, set.setup_move().unwrap().as_str()), (ExerciseKind::Avoid, "3. Qh5"));
    let accepted = Vec::from_iter(asked.accepted.iter().map(|it| it.to_string()));
    assert!(["g7g6", "d8e7", "d8f6"].iter().all(|safe| accepted.contains(&safe.to_string())), "{accepted:?}");
    // Nothing else guards f7 or stands in the way.
    let parries = ["g7g6", "d8e7", "d8f6", "g8h6", "d7d5"];
    assert!(accepted.iter().all(|safe| parries.contains(&safe.as_str())), "{accepted:?}");
    assert_eq!(Vec::from_iter(asked.refutation.iter().map(|it| it.to_string())), ["g8f6", "h5f7"]);
}

#[test]
fn a_stored_error_that_a_search_does_not_bear_out_is_not_set() {
    let real = stored(&review(BEFORE_FORK, "Ra8 a3"), Color::White, "a").remove(0);
    // It is said to have been missed by its own first move.
    let false_miss = real.clone().with(|record| {
        let moment = record.moment.as_mut().unwrap();
        (moment.played, moment.played_san) = (record.moves[0], record.san[0]);
    });
    assert_eq!(exercise(&real).unwrap().1.kind, ExerciseKind::Find);
    assert!(exercise(&false_miss).is_none());
}

#[test]
fn no_two_lessons_come_from_one_idea_in_one_game() {
    let hung_twice = review(START, "e4 e5 Nf3 Nc6 Bc4 Nf6 Nc3 Bc5 Nxe5 Nxe5 Qh5");
    let games = [(hung_twice, "a"), (review(START, "e4 e5 Ba6"), "b"), (review(BEFORE_FORK, "Ra8 a3"), "c")];
    let moments: Vec<_> =
        games.iter().flat_map(|(moments, game)| stored(moments, Color::White, game)).collect();
    let mut tally = Tally::new();
    moments.iter().for_each(|moment| tally.add_record(moment, None));
    assert_eq!(moments.len(), 4);
    let set = lessons(moments, &tally.weaknesses());
    let mut from = Vec::from_iter(set.iter().map(|it| it.moment.as_ref().unwrap().game.as_str()));
    assert_eq!(&*set[0].headline[0], "hangingPiece");
    from.sort_unstable();
    assert_eq!(from, ["a", "b", "c"]);
}

#[test]
fn a_pawn_that_is_won_on_the_way_to_a_mate_is_no_moment_of_its_own() {
    let legal = review(START, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#");
    assert_eq!(told(&legal), ["10 found mate: Bxf7+ Ke7 Nd5#"]);
}

#[test]
fn an_error_that_allows_a_long_mate_is_a_moment_though_the_defence_then_shortens_it() {
    // The rook leaves the second rank, and Black doubles on the first to mate on h1.
    let moments = review("8/1pk5/5p2/1Pp5/R1P4p/4r2P/5RPK/3r4 w - - 0 39", "Rxf6 Ree1 g3 Re2+ Rf2 Rxf2#");
    assert!(moments[0].ply() == 1 && moments[0].concerns(Color::White), "{:?}", told(&moments));
}
