//! Verdicts and threats by the built-in search, on positions whose answers can be read off the board.

use tactica::shakmaty::{Chess, Color, Position, Role, Square};
use tactica::{Line, MATE, Score, Tagger};
use tactica_coach::{Coach, CoachError, Grade, Judgement, Reason, Scope, Threats};
use tactica_engine::{BuiltinEngine, Engine, EngineError, Search, Variation};
use tactica_record::Record;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1";

/// The verdict on the last of `moves`.
fn judge(fen: &str, moves: &str) -> Judgement {
    let line = Line::parse(fen, moves).unwrap();
    Coach::new().judge(&line, line.len() - 1).unwrap()
}

fn threats(fen: &str, moves: &str) -> Threats {
    Coach::new().threats(Line::parse(fen, moves).unwrap().end()).unwrap()
}

fn first(record: &Option<Record>) -> String {
    record.as_ref().unwrap().san[0].to_string()
}

#[test]
fn a_threat_of_mate_that_is_ignored_is_a_blunder() {
    let judged = judge(BACK_RANK, "Rb2");
    assert_eq!((judged.verdict, judged.reason), (Grade::Blunder, Some(Reason::AllowsMate)));
    assert!(
        judged.summary.starts_with("Rb2 allows mate by Rd8#. That was threatened already"),
        "{}",
        judged.summary
    );
    let refutation = judged.refutation.unwrap().replay().unwrap();
    assert_eq!(refutation.setup_move().unwrap(), "1... Rb2");
    assert!(!refutation.steps.is_empty() && judged.better.is_some());
}

#[test]
fn a_piece_that_is_put_en_prise_is_named() {
    let judged = judge(START, "e4 e5 Ba6");
    assert!(judged.summary.starts_with("Ba6 loses a bishop to "), "{}", judged.summary);
    assert!(judged.summary.contains("Nothing guards the bishop on a6."), "{}", judged.summary);
}

#[test]
fn a_guard_that_leaves_is_the_cause() {
    let judged = judge("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - -", "Ra2");
    assert!(judged.summary.contains("The rook no longer guards d8."), "{}", judged.summary);
}

#[test]
fn a_missed_fork_is_told_from_the_better_line() {
    let judged = judge("r3k3/5ppp/8/3N4/8/8/5PPP/4K3 w - -", "h3");
    assert_eq!((judged.reason, first(&judged.better)), (Some(Reason::MissesGain), "Nc7+".into()));
    assert_eq!(&*judged.point().unwrap().headline[0], "fork");
    assert!(judged.refutation.unwrap().motifs.is_empty());
}

#[test]
fn a_missed_mate_is_said_though_the_game_stays_won() {
    let judged = judge("6k1/5ppp/8/8/8/7P/1R3PP1/R5K1 w - -", "Kh2");
    assert_eq!(
        (judged.verdict, judged.reason),
        (Grade::Inaccuracy, Some(Reason::MissesMate)),
        "{}",
        judged.summary
    );
}

#[test]
fn stalemate_has_no_refutation() {
    let judged = judge("7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg6");
    assert_eq!((judged.verdict, judged.reason), (Grade::Blunder, Some(Reason::AllowsDraw)));
    assert!(judged.refutation.is_none() && judged.summary.starts_with("Qg6 is stalemate"));
}

#[test]
fn taking_back_is_no_gain_and_not_taking_back_is_a_fault() {
    let exchange = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6";
    let judged = judge(START, &format!("{exchange} dxc6"));
    assert!(judged.verdict <= Grade::Good && !judged.summary.contains("wins"), "{}", judged.summary);
    assert!(judged.line.unwrap().headline.is_empty());
    let judged = judge(START, &format!("{exchange} h6"));
    assert!(judged.summary.starts_with("h6 does not take back on c6"), "{}", judged.summary);
}

#[test]
fn the_best_move_and_the_only_move_have_nothing_against_them() {
    let judged = judge(BACK_RANK, "Rb2 Rd8#");
    assert_eq!((judged.verdict, judged.reason, first(&judged.line)), (Grade::Best, None, "Rd8#".into()));
    assert!(judged.better.is_none() && judged.refutation.is_none());
    assert!(judge(START, "e4 f6 Qh5+ g6").summary.starts_with("g6 is the only legal move."));
}

/// Plays as the built-in search does, and takes so many centipawns off White's score once the king has left e1.
struct Purist(i32);

impl Purist {
    fn score(&self, position: &Chess) -> Score {
        let has_walked = position.board().king_of(Color::White) != Some(Square::E1);
        Score::Centipawns(position.turn().fold_wb(-self.0, self.0) * i32::from(has_walked))
    }
}

impl Engine for Purist {
    fn reset(&mut self) -> Result<(), EngineError> {
        Ok(())
    }

    fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
        let score = self.score(search.position);
        let mut lines = BuiltinEngine::new().search(search)?;
        lines.iter_mut().for_each(|line| line.score = score);
        Ok(lines)
    }
}

#[test]
fn a_move_that_is_bad_for_no_tactical_reason_gets_no_motif() {
    let line = Line::parse(START, "e3 e6 Ke2").unwrap();
    let judged = Coach::new().nodes(8_000).judge_with(&line, 2, &mut Purist(200)).unwrap();
    assert_eq!((judged.verdict, judged.reason), (Grade::Blunder, Some(Reason::Positional)));
    assert!(judged.summary.starts_with("Ke2 gives up castling"), "{}", judged.summary);
    assert!([judged.refutation, judged.better].into_iter().all(|record| record.unwrap().themes.is_empty()));
}

#[test]
fn a_bishop_that_the_move_shuts_in_is_named() {
    let line = Line::parse(&START.replace("KQkq", "-"), "e3 e6 Ke2").unwrap();
    let judged = Coach::new().nodes(8_000).judge_with(&line, 2, &mut Purist(200)).unwrap();
    assert!(judged.summary.starts_with("Ke2 shuts in the bishop on f1"), "{}", judged.summary);
}

#[test]
fn a_tactic_is_not_denied_where_much_is_lost() {
    let line = Line::parse(START, "e3 e6 Ke2").unwrap();
    let judged = Coach::new().nodes(8_000).judge_with(&line, 2, &mut Purist(800)).unwrap();
    // The loss of castling does not account for eight pawns.
    assert!(judged.summary.contains("no short line was found that shows why"), "{}", judged.summary);
}

/// Scores as a [`Purist`] does. It takes whatever it can, and otherwise moves its king.
struct Trader(Purist);

impl Engine for Trader {
    fn reset(&mut self) -> Result<(), EngineError> {
        Ok(())
    }

    fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
        let mut position = search.position.clone();
        let moves = std::iter::from_fn(|| {
            let legal = position.legal_moves().into_iter();
            let next = legal.max_by_key(|next| (next.is_capture(), next.role() == Role::King))?;
            position.play_unchecked(next);
            Some(next)
        });
        Ok(vec![Variation::new(self.0.score(search.position), moves.take(4).collect())])
    }
}

#[test]
fn a_capture_that_is_only_a_trade_is_not_said_to_win() {
    // Black's one capture is exd4, and the pawn on e3 takes back.
    let line = Line::parse("4k3/8/3p4/4p3/3P4/4P3/8/4K3 w - -", "Ke2").unwrap();
    let judged = Coach::new().judge_with(&line, 0, &mut Trader(Purist(190))).unwrap();
    assert_eq!((judged.verdict, judged.reason), (Grade::Blunder, Some(Reason::Positional)));
    let fault =
        "Ke2 is weaker than dxe5, though no short tactic was found against it. Best play goes on exd4 exd4";
    assert!(judged.summary.starts_with(fault), "{}", judged.summary);
}

#[test]
fn a_ply_beyond_the_line_is_an_error() {
    assert!(matches!(Coach::new().judge(&Line::parse(START, "e4").unwrap(), 1), Err(CoachError::NoMove(1))));
}

#[test]
fn every_verdict_reads_back_and_is_told_from_the_catalogue() {
    let ids: Vec<_> = Coach::catalogue().chain(Tagger::new().catalogue()).map(|(id, _)| id).collect();
    // Castling, en passant, promotion and checks are all among the moves.
    let start = Line::parse("r3k3/1P6/8/3pP3/8/8/6p1/4K2R w Kq d6 0 1", "").unwrap();
    for legal in start.end().legal_moves() {
        let mut line = start.clone();
        line.push(legal).unwrap();
        let judged = Coach::new().nodes(2_000).judge(&line, 0).unwrap();
        assert!(!judged.summary.contains('{'), "{}", judged.summary);
        assert!(judged.summary_messages.iter().all(|message| ids.contains(&message.id)));
        let json = serde_json::to_string(&judged).unwrap();
        assert_eq!(serde_json::from_str::<Judgement>(&json).unwrap(), judged);
        assert!(
            [judged.line, judged.refutation, judged.better]
                .into_iter()
                .flatten()
                .all(|it| it.replay().is_ok())
        );
    }
}

#[test]
fn a_threat_of_mate_hides_weaker_blows_on_its_square() {
    let found = threats(START, "e4 e5 Bc4 Nc6 Qh5");
    let told: Vec<_> = found.white.threats.iter().map(|threat| (threat.gain, threat.text.as_str())).collect();
    assert_eq!(told, [(MATE, "Qxf7# is mate.")]);
    assert_eq!(found.black.hanging[0].text, "The pawn on f7 hangs to Qxf7#.");
    assert!(found.black.threats.is_empty());
}

#[test]
fn a_threat_has_its_motif() {
    let found = threats("2r3k1/5ppp/8/3N4/8/7P/5PP1/6K1 b - -", "");
    assert_eq!((found.white.threats[0].gain, &*found.white.threats[0].line.headline[0]), (5, "fork"));
}

#[test]
fn a_man_that_it_does_not_pay_to_take_does_not_hang() {
    // The rook cannot leave the back rank for the knight.
    let found = threats("r5k1/5ppp/8/8/8/N7/5PPP/3R2K1 b - -", "");
    assert!(found.white.hanging.is_empty());
    assert_eq!(found.white.poisoned[0].text, "The knight on a3 only seems to hang: Rxa3 is met by Rd8#.");
}

#[test]
fn a_pin_needs_something_worth_more_behind() {
    let pinned =
        |moves| threats(START, moves).black.pinned.iter().map(|man| man.text.clone()).collect::<Vec<_>>();
    assert_eq!(
        pinned("d4 Nf6 Bg5 e6"),
        ["The knight on f6 is pinned to the queen on d8 by the bishop on g5."]
    );
    assert!(pinned("d4 Nf6 Bg5 e6 e3 Be7").is_empty());
}

#[test]
fn a_side_in_check_cannot_pass_and_a_finished_game_has_no_threats() {
    let found = threats(START, "e4 f6 Qh5+");
    assert!(found.black.in_check && found.white.threats.is_empty());
    assert_eq!(threats(BACK_RANK, "Rb2 Rd8#").lines().count(), 0);
}

#[test]
fn a_draw_by_the_rules_is_named_as_the_cause() {
    let cases = [
        (
            "6k1/5pp1/7p/8/8/7P/r4PP1/3Q2K1 w - - 0 40",
            "Qd8+ Kh7 Qd3+ Kg8 Qd8+ Kh7 Qd3+ Kg8 Qd8+",
            "third time",
        ),
        ("8/5k2/8/8/8/2R5/1P4K1/8 w - - 99 120", "Rc6", "fifty moves"),
        ("8/8/4k3/8/8/4K3/4P3/8 w - - 0 1", "Kd3", "the king stops the pawn"),
        // Taking with the g-pawn leaves two rook's pawns and a bishop that misses h8.
        ("7k/8/8/7p/6P1/3B3P/8/6K1 w - - 0 1", "gxh5", "the king holds the corner"),
    ];
    for (fen, moves, cause) in cases {
        let judged = judge(fen, moves);
        assert_eq!((judged.verdict, judged.reason), (Grade::Blunder, Some(Reason::AllowsDraw)), "{fen}");
        assert!(judged.summary.contains(cause), "{}", judged.summary);
    }
}

#[test]
fn a_move_is_as_good_as_any_only_where_every_move_draws() {
    assert_eq!(judge("8/8/8/2N5/3k4/8/5N2/6K1 w - - 0 70", "Kg2").summary, "Kg2 is as good as any move.");
    // In Philidor's position several moves lose.
    assert!(!judge("4k3/R7/1r6/3KP3/8/8/8/8 b - - 0 1", "Rb1").summary.contains("as any"));
}

#[test]
fn the_fried_liver_is_sound() {
    let judged = judge("r1bqkb1r/ppp2ppp/2n5/3np1N1/2B5/8/PPPP1PPP/RNBQK2R w KQkq - 0 6", "Nxf7");
    assert!(judged.verdict <= Grade::Good && !judged.summary.contains("loses"), "{}", judged.summary);
}

#[test]
fn a_verdict_and_the_next_agree() {
    // The bishop may not take the queen on g4, because of mate on the h-file.
    let line =
        Line::parse("r4rk1/2p3p1/pp1p1qPn/3Ppb2/2P1B3/8/PP1NQPPR/1K1R4 b - - 0 23", "Ng4 Qxg4").unwrap();
    let judged = Coach::new().nodes(4_000).judge_all(&line, 0..2, None).unwrap();
    let [left, found] = [judged[0].scores.played, judged[1].scores.best].map(Score::from);
    assert_eq!(left, -found);
    assert_eq!(Coach::new().judge(&line, 0).unwrap().verdict, Grade::Blunder);
}

/// Thinks well of White from a position with White to move, and of nobody from one with Black to move.
struct OfTwoMinds;

impl Engine for OfTwoMinds {
    fn reset(&mut self) -> Result<(), EngineError> {
        Ok(())
    }

    fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
        let score = Score::Centipawns(search.position.turn().fold_wb(300, 0));
        let moves = search.position.legal_moves().into_iter().take(search.variations);
        Ok(moves.map(|first| Variation::new(score, vec![first])).collect())
    }
}

#[test]
fn searches_that_disagree_call_no_move_best_or_bad() {
    let line = Line::parse(START, "a3").unwrap();
    let judged = Coach::new().judge_with(&line, 0, &mut OfTwoMinds).unwrap();
    assert!(
        judged.unsure && judged.verdict == Grade::Good && judged.summary.contains("unsure"),
        "{judged:?}"
    );
}

#[test]
fn a_game_has_a_verdict_and_a_best_move_for_each_move() {
    let game = Line::parse(START, "e4 e5 Bc4 Nc6 Qh5 Nf6 d3").unwrap();
    let moves = Coach::new().examine(&game, Scope::Verdicts, &mut BuiltinEngine::new()).unwrap();
    let blunders: Vec<_> =
        (0..moves.len()).filter(|&ply| moves[ply].weighed.grade == Grade::Blunder).collect();
    assert_eq!((moves.len(), blunders, moves[6].weighed.best.moves[0].to()), (7, vec![5, 6], Square::F7));
}

/// Counts the nodes that it is asked for, and thinks that whoever is to move is winning.
struct Counter(u64);

impl Engine for Counter {
    fn reset(&mut self) -> Result<(), EngineError> {
        Ok(())
    }

    fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
        self.0 += search.nodes;
        let moves = search.position.legal_moves().into_iter().take(search.variations);
        Ok(moves.map(|first| Variation::new(Score::Centipawns(500), vec![first])).collect())
    }
}

#[test]
fn a_game_that_is_all_blunders_asks_for_fewer_nodes_a_move_than_a_few_blunders_do() {
    let for_each_ply = |plies: usize| {
        let mut game = Line::parse(START, "").unwrap();
        // Pawn moves keep it from being drawn by repetition or by fifty moves.
        while game.len() < plies {
            let legal = game.end().legal_moves();
            let next =
                legal.iter().min_by_key(|next| (next.is_capture(), next.role() != Role::Pawn, next.to()));
            game.push(*next.unwrap()).unwrap();
        }
        let mut engine = Counter(0);
        Coach::new().examine(&game, Scope::Verdicts, &mut engine).unwrap();
        engine.0 / plies as u64
    };
    assert!(for_each_ply(32) < for_each_ply(8) * 3 / 4);
}
