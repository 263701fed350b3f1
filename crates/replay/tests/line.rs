//! Reading positions and moves, and following men through a line.

use tactica_replay::shakmaty::{Color, Role, Square};
use tactica_replay::{Letters, Line, MoveFault, ReplayError};

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

fn fault(fen: &str, moves: &str) -> (usize, MoveFault) {
    match Line::parse(fen, moves) {
        Err(ReplayError::Move { ply, fault, .. }) => (ply, fault),
        other => panic!("{moves}: {other:?}"),
    }
}

#[test]
fn follows_the_rook_through_castling() {
    let line = Line::parse(CASTLES, "O-O O-O-O Rf8 Rhxf8").unwrap();
    assert_eq!((line.step(0).to, line.uci(0).to_string()), (Square::G1, "e1g1".into()));
    assert_eq!(line.step(2).piece.origin(), Square::H1);
    assert!(line.step(3).takes(line.step(2)));
}

#[test]
fn follows_a_pawn_through_en_passant_and_promotion() {
    let line = Line::parse("4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d5 exd6 Kf7 d7 Kg7 d8N Kg8 Nc6").unwrap();
    assert_eq!(line.step(1).victim_square(), Some(Square::D5));
    assert_eq!(line.step(1).victim.unwrap().origin(), Square::D7);
    assert_eq!((line.step(7).role, line.step(7).piece.origin()), (Role::Knight, Square::E5));
}

#[test]
fn castles_in_chess960_where_king_and_rook_trade_squares() {
    let line = Line::parse("4k3/8/8/8/8/8/8/5KR1 w G - 0 1", "O-O Kd8 Re1").unwrap();
    assert_eq!(line.uci(0).to_string(), "f1g1");
    assert_eq!(line.step(2).piece.origin(), Square::G1);
}

#[test]
fn stale_rights_do_not_turn_a_game_into_chess960() {
    let line = Line::parse("r3k2r/8/8/8/8/8/8/R2R2K1 w KQkq - 0 1", "Rdc1 O-O").unwrap();
    assert_eq!(line.uci(1).to_string(), "e8g8");
}

#[test]
fn the_set_up_move_is_played_and_counted_in_errors() {
    let line = Line::parse_with_setup(CASTLES, "Rh2 Rxh2").unwrap();
    assert_eq!((line.solver(), line.len()), (Color::Black, 1));
    let error = Line::parse_with_setup(CASTLES, "Rh2 Rh1").unwrap_err();
    assert_eq!(error.to_string(), "ply 2 (Black to move): \"Rh1\" is not legal in this position");
    assert_eq!(Line::parse_with_setup(CASTLES, " ").unwrap_err(), ReplayError::NoSetupMove);
}

#[test]
fn each_fault_has_its_own_cause() {
    let pawn = "4k3/P7/8/8/8/8/4K3/R6R w - - 0 1";
    assert_eq!(fault(pawn, "Rd1"), (0, MoveFault::Ambiguous));
    assert_eq!(fault(pawn, "a8"), (0, MoveFault::MissingPromotion));
    assert_eq!(fault(pawn, "Kd2 Kd7 Tad1"), (2, MoveFault::ForeignLetter));
    assert_eq!(fault(pawn, "Rxh7"), (0, MoveFault::Illegal));
    assert_eq!(fault(pawn, "--"), (0, MoveFault::Null));
    assert_eq!(fault(pawn, "Kd2 hello"), (1, MoveFault::Unreadable));
    assert_eq!(fault(pawn, "Rh7 Kd8 a8=Q# Kc8"), (3, MoveFault::GameOver));
}

#[test]
fn every_spelling_is_the_same_move() {
    for spelling in ["a8=Q+", "a8Q", "a8(Q)", "a7a8q", "A7A8Q", "a7-a8=Q+!", "1.a8=♕", "1. a8/Q +- 1-0"] {
        assert_eq!(
            Line::parse("4k3/P7/8/8/8/8/8/4K3 w – – 0 0", spelling).unwrap().uci(0).to_string(),
            "a7a8q",
            "{spelling}"
        );
    }
}

#[test]
fn refuses_a_line_past_the_limit() {
    let shuffle = "Ra2 Ra7 Ra1 Ra8 ".repeat(Line::MAX_PLIES / 4);
    assert_eq!(Line::parse(CASTLES, &shuffle).unwrap().len(), Line::MAX_PLIES);
    assert_eq!(Line::parse(CASTLES, &(shuffle + "Ra2")).unwrap_err(), ReplayError::TooLong);
}

#[test]
fn the_two_sides_of_chess960_may_have_different_back_ranks() {
    for (fen, moves, castling) in [
        ("r3k2r/8/8/8/8/8/8/R4K1R w HAha - 0 1", "O-O", "f1h1"),
        ("1rk3r1/8/8/8/8/8/8/4RK1R b KQkq - 0 1", "O-O-O", "c8b8"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBBQNKR w KQkq - 0 1", "Ne3 e6 O-O", "g1h1"),
    ] {
        let line = Line::parse(fen, moves).unwrap();
        assert_eq!(line.uci(line.len() - 1).to_string(), castling);
    }
}

#[test]
fn each_language_has_its_own_piece_letters() {
    let fen = "4k3/P7/8/8/8/8/8/RNBQK3 w - - 0 1";
    let read = |code: &str, moves: &str| {
        let (letters, mut line) = (code.parse::<Letters>().unwrap(), Line::parse(fen, "").unwrap());
        moves.split(' ').try_for_each(|token| line.push_token_in(letters, token))?;
        Ok::<_, ReplayError>(line.fen(line.len()).to_string())
    };
    let english = read("en", "Ra2 Kf7 Nc3 Kg7 Be3 Kf7 Qd2 Kg7 a8=N").unwrap();
    for (code, moves) in [
        ("de", "Ta2 Kf7 Sc3 Kg7 Le3 Kf7 Dd2 Kg7 a8S"),
        ("FR", "Ta2 Rf7 Cc3 Rg7 Fe3 Rf7 Dd2 Rg7 a8=C"),
        ("nl", "Ta1-a2 Kf7 Pc3 Kg7 Le3 Kf7 ♕d2 Kg7 a7a8n"),
        ("ru", "Ла2 Крf7 Кс3 Крg7 Се3 Крf7 Фd2 Крg7 a8К"),
    ] {
        assert_eq!(read(code, moves).unwrap(), english, "{code}");
    }
    assert!(matches!(read("fr", "Nc3"), Err(ReplayError::Move { fault: MoveFault::OtherLanguage, .. })));
    assert!("xx".parse::<Letters>().unwrap_err().contains("da, de, en"));
}
