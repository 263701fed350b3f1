//! Facts about boards and lines, each on a position that shows it.

use shakmaty::{Bitboard, Chess, Color, Position, Square};
use tactica_analysis::{Analysis, Scene};
use tactica_replay::{Line, parse_position};

fn exchange(fen: &str, from: Square, to: Square) -> i32 {
    Scene::of(parse_position(fen).unwrap().board()).exchange(from, to)
}

#[test]
fn a_battery_joins_an_exchange() {
    assert_eq!(exchange("3r2k1/8/8/3n4/8/8/3R4/6K1 w - -", Square::D2, Square::D5), -2);
    assert_eq!(exchange("3r2k1/8/8/3n4/8/8/3R4/3R2K1 w - -", Square::D2, Square::D5), 3);
}

#[test]
fn a_pinned_man_is_no_guard() {
    let fen = "6k1/8/5n2/3b4/8/8/1B6/3R2K1 w - -";
    assert_eq!(exchange(fen, Square::D1, Square::D5), -2);
    let pinned = fen.replacen("6k1", "7k", 1);
    assert_eq!(exchange(&pinned, Square::D1, Square::D5), 3);
    assert!(Scene::of(parse_position(&pinned).unwrap().board()).guards(Square::D5, Color::Black).is_empty());
}

#[test]
fn a_king_cannot_take_back_on_a_protected_square() {
    assert_eq!(exchange("6k1/5p2/8/8/8/8/5Q2/6K1 w - -", Square::F2, Square::F7), -8);
    assert_eq!(exchange("6k1/5p2/8/8/8/8/5Q2/5RK1 w - -", Square::F2, Square::F7), 1);
}

#[test]
fn en_passant_opens_two_lines() {
    let line = Line::parse("4r3/1b6/8/3pP3/8/5B1k/8/K3R3 w - d6", "exd6").unwrap();
    let mut targets: Vec<_> =
        Analysis::new(&line).unmasked(0).map(|unmasked| unmasked.target.unwrap().square).collect();
    targets.sort();
    assert_eq!(targets, [Square::B7, Square::E8]);
}

#[test]
fn castling_vacates_two_squares() {
    let line = Line::parse("4k3/8/8/8/8/8/8/4K2R w K -", "O-O").unwrap();
    assert_eq!(Analysis::new(&line).vacated(0), Bitboard::from(Square::E1).with(Square::H1));
}

#[test]
fn a_pawn_on_the_far_file_does_not_stop_a_passer() {
    let position = parse_position("4k3/7p/8/P5P1/8/8/8/4K3 w - -").unwrap();
    assert_eq!(Scene::of(position.board()).passed_pawns(Color::White), Square::A5.into());
}

/// Every position within three plies of one that is full of mates, pins and blocks.
#[test]
fn mates_in_one_agree_with_shakmaty() {
    fn walk(position: &Chess, depth: u32, mates: &mut u32) {
        let next: Vec<_> =
            position.legal_moves().into_iter().map(|legal| position.clone().play(legal).unwrap()).collect();
        let can_mate = next.iter().any(Chess::is_checkmate);
        assert_eq!(
            Scene::of(position.board()).mating_move(position.turn()).is_some(),
            can_mate,
            "{position:?}"
        );
        *mates += u32::from(can_mate);
        next.iter().filter(|_| depth > 0).for_each(|position| walk(position, depth - 1, mates));
    }
    let mut mates = 0;
    walk(&parse_position("3r2k1/5ppp/7Q/4N3/2B4q/8/1B3PPP/4R1K1 w - -").unwrap(), 2, &mut mates);
    assert!(mates > 100);
}
