use super::*;

const AHEAD: Score = Score::Centipawns(200);

/// What is said of `moves`, where the other line has nothing.
fn told(fen: &str, moves: &str) -> Option<String> {
    let line = Line::parse(fen, moves).unwrap();
    of(&line, AHEAD, &line.truncated(0)).first().map(|trump| trump.told.to_string())
}

#[test]
fn each_kind_is_named() {
    let cases = [
        ("8/2r3k1/3b4/8/8/8/5PPP/R5K1 w - -", "Ra6 Bc5 Kf1", "Ra6 gains time by attacking the bishop on d6."),
        (
            "r4rk1/5ppp/8/8/8/1Q1N4/5PPP/6K1 w - -",
            "Ne5 Rab8 Qd5",
            "Ne5 puts pressure on the pawn on f7, on which the queen on b3 and the knight on e5 now bear.",
        ),
        (
            "r5k1/5ppp/8/8/8/1Q1N4/5PPP/6K1 w - -",
            "Ne5 Rf8 h3",
            "Ne5 threatens to win the pawn on f7, next to the king.",
        ),
        ("8/2r5/3k4/8/8/4B3/8/6K1 w - -", "Bf4+ Ke6 Bxc7", "Bf4+ skewers the king on d6 to the rook on c7."),
        ("4k3/3p4/2p1n3/8/8/8/8/R5K1 w - -", "Re1 d5 Kf2", "Re1 pins the knight on e6 to the king on e8."),
        (
            "4k3/8/4n3/8/8/8/8/R5K1 w - -",
            "Re1 Kd7",
            "Re1 pins the knight on e6 to the king on e8, and threatens to win it.",
        ),
        (
            "6k1/3n4/8/8/8/3B4/8/3R2K1 w - -",
            "Bf1 Nf6 Kf2",
            "Bf1 uncovers the rook on d1 against the knight on d7.",
        ),
        (
            "6k1/pp3ppp/3p4/4p3/4P3/2N5/PP3PPP/6K1 w - -",
            "Nd5 Kf8 Kf1",
            "The knight gets to d5, where no pawn can drive it away.",
        ),
        (
            "r7/5pkp/6p1/8/8/8/2N2PPP/1R4K1 w - -",
            "Ra1 Rxa1+ Nxa1",
            "Ra1 trades off the rook on a8, which suits the side that is ahead in material.",
        ),
        (
            "rnbq1rk1/ppp2ppp/8/8/8/3B1N2/PPP2PPP/RNBQK2R w KQ -",
            "Bxh7+ Kxh7 Ng5+",
            "Bxh7+ gives up the bishop to get at the king, with Ng5+ to follow.",
        ),
        (
            "3qk3/2p5/4p3/3pP3/3P4/8/8/3QK3 b - -",
            "c5 Kf2",
            "c5 is a pawn break in the centre, against the pawn on d4.",
        ),
        (
            "8/5k2/p7/P7/3K4/8/8/8 w - -",
            "Kc5 Ke6 Kb6 Kd7 Kxa6",
            "With Kc5 the king heads for the pawn on a6.",
        ),
        (
            "6k1/8/8/1n3b2/8/8/8/K3R3 w - -",
            "Re5 Nd6",
            "Re5 attacks the knight on b5 and the bishop on f5 at once.",
        ),
        (
            "6k1/8/8/1n3b2/8/8/8/K3R3 w - -",
            "Re5 Bg6 Rxb5",
            "Re5 forks the knight on b5 and the bishop on f5.",
        ),
        ("5rk1/5ppp/8/8/4Q3/5N2/8/6K1 w - -", "Ng5 g6", "Ng5 threatens mate by Qxh7#."),
        (
            "2r3k1/1p6/p7/8/B7/1P6/8/4K3 b - -",
            "b5 Kd2",
            "b5 leaves the bishop on a4 under attack with no safe square.",
        ),
        ("8/5k2/p7/P7/3K4/8/8/8 w - -", "Kc5 Ke6", "The king gets in with Kc5."),
        ("6k1/8/8/P7/8/8/8/6K1 w - -", "a6 Kf7", "a6 brings the passed pawn nearer to queening."),
        ("5rk1/5ppp/8/8/8/7P/8/R5K1 w - -", "Ra7 h6", "Ra7 brings the rook to the seventh rank."),
        (
            "4k3/1p2p3/2n5/1B6/3P4/8/8/4K3 w - -",
            "d5 Kf8",
            "d5 attacks the knight on c6 again, which is pinned to the king on e8.",
        ),
        (
            "4k3/8/8/8/6b1/8/6PP/6K1 w - -",
            "h3 Bh5 g4",
            "That chases the bishop on g4, with a threat at each move.",
        ),
        (
            "4k3/8/8/8/1n4b1/8/P5PP/6K1 w - -",
            "h3 Bd7 a3",
            "That keeps the initiative, as h3 attacks the bishop on g4 and a3 the knight on b4.",
        ),
        (
            "6k1/5ppp/5n2/6B1/8/8/8/6K1 w - -",
            "Bxf6 gxf6 Kg2 Kg7",
            "That leaves the pawn on f7 and the pawn on f6 doubled and isolated.",
        ),
        (
            "6k1/5ppp/4pn2/6B1/8/8/Q7/6K1 w - -",
            "Bxf6 gxf6 Kg2 Kg7",
            "That leaves the pawn on f7 and the pawn on f6 doubled in front of the king.",
        ),
        ("4k3/3p4/2n5/8/3PP3/8/8/4K3 w - -", "d5 Ne7", "d5 gains space, and drives the knight on c6 away."),
        ("6k1/5pp1/p6p/8/8/8/5PPP/R5K1 w - -", "Rxa6 Kh7", "Rxa6 takes the pawn on a6."),
        (
            "6k1/5pp1/p2n3p/8/8/8/5PPP/R5K1 w - -",
            "Rxa6 Nb5",
            "Rxa6 takes the pawn on a6, and attacks the knight on d6 as well.",
        ),
        (
            "6k1/5pp1/7p/8/8/p7/5PPP/R5K1 w - -",
            "Rxa3 Kh7",
            "Rxa3 takes the pawn on a3, which was passed and close to queening.",
        ),
        ("r1bq1rk1/pppp1ppp/2n5/8/8/2NP4/PPPB1PPP/R2Q1RK1 w - -", "Re1 d6", "Re1 takes the open file."),
        (
            "r4rk1/ppq2ppp/8/8/8/3BR3/PPP2PPP/6KQ w - -",
            "Rh3 h6",
            "With Rh3, the bishop on d3 and the rook on h3 join in an attack on the king, and the pawn on h7 is its weak spot.",
        ),
        (
            "r2qk2r/pp4pp/8/8/8/8/PPP2PPP/R2Q2K1 w - -",
            "Qe2+ Kf7 Qc4+ Kg6",
            "The king is exposed, and is driven about with checks.",
        ),
    ];
    for (fen, moves, expected) in cases {
        assert_eq!(told(fen, moves).as_deref(), Some(expected));
    }
}

#[test]
fn an_even_trade_and_pawns_that_are_only_doubled_are_none() {
    assert_eq!(told("4k3/8/2p1p3/3p4/4P3/8/8/4K3 w - -", "exd5 exd5 Kd2 Kd7"), None);
    assert_eq!(told("6k1/pppp4/2n5/1B6/8/8/8/6K1 w - -", "Bxc6 dxc6 Kg2 Kg7"), None);
}

fn worth(fen: &str, moves: &str, score: Score) -> Option<i64> {
    let line = Line::parse(fen, moves).unwrap();
    of(&line, score, &line.truncated(0)).iter().map(|trump| trump.worth).max()
}

#[test]
fn an_attack_that_is_simply_met_only_gains_time() {
    let (fen, moves) = ("4k3/8/8/8/6b1/8/6PP/6K1 w - -", "h3 Bd7 Kf2 Ke7");
    assert_eq!(told(fen, moves).as_deref(), Some("h3 gains time by attacking the bishop on g4."));
    assert!(worth(fen, moves, AHEAD) < Some(MET));
}

#[test]
fn a_threat_that_leaves_no_advantage_has_been_met() {
    let (fen, moves) = ("5rk1/5ppp/8/8/4Q3/5N2/8/6K1 w - -", "Ng5 g6");
    assert_eq!(worth(fen, moves, Score::Centipawns(0)), Some(MET));
    assert!(worth(fen, moves, AHEAD) > Some(MET));
}

#[test]
fn a_capture_that_is_answered_by_another_is_a_trade() {
    // The pawn on f5 takes the bishop for the knight.
    assert_eq!(told("4k3/8/5pb1/4NP2/8/8/8/4K3 b - -", "fxe5 fxg6 Kf8 Ke2"), None);
}

#[test]
fn what_the_other_line_has_too_is_none() {
    let line = Line::parse("5rk1/5ppp/8/8/8/7P/8/R5K1 w - -", "Ra7 h6").unwrap();
    assert!(of(&line, AHEAD, &line).is_empty());
}
