//! What the terminal is told.

use tactica::{Hints, Line, Tagger};
use tactica_render::{Explanation, WhyNot};

const FORK: (&str, &str) = ("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+");
/// Black unmasks the bishop on g7, and the discovered attack displaces the clearance.
const SUPPRESSED: (&str, &str) =
    ("r1bq1rk1/1p1n2bp/3N2p1/pPpPp3/P1P5/1Q1B4/5PPP/R1B2RK1 b - - 0 19", "e4 Nxe4 Bxa1 Bg5 Bf6");

fn line((fen, moves): (&str, &str)) -> Line {
    Line::parse(fen, moves).unwrap()
}

fn why_not(line: &Line, key: &str) -> String {
    WhyNot::new(&Tagger::new(), &tactica::tag(line), &Hints::default(), key).to_string()
}

#[test]
fn the_evidence_is_marked_without_colour() {
    let line = line(FORK);
    let told = Explanation::new(&tactica::tag(&line)).to_string();
    assert!(told.contains("7  .  .  .  .  q  .  N  .       7  .  .  .  . [q] .  *  .\n"), "{told}");
    assert!(told.contains("5  .  .  .  .  .  .  .  P       5  .  .  .  .  . (N) .  P\n"), "{told}");
    assert!(told.contains("( ) forker f5\n") && told.contains("[ ] targets e7 d6\n"), "{told}");
    assert!(told.is_ascii() && !told.contains('\u{1b}'));
}

#[test]
fn colour_keeps_the_brackets() {
    let line = line(FORK);
    let told = Explanation::new(&tactica::tag(&line)).colour(true).to_string();
    assert!(told.contains("(♘)\u{1b}[0m") && told.contains("[♛]\u{1b}[0m"), "{told}");
}

#[test]
fn black_sees_the_board_from_its_own_side() {
    let line = line(SUPPRESSED);
    let told = Explanation::new(&tactica::tag(&line)).width(40).to_string();
    let ranks: String = told.lines().skip(3).take(8).filter_map(|row| row.trim().chars().next()).collect();
    assert_eq!(ranks, "12345678");
    assert!(told.contains("h  g  f  e  d  c  b  a\n") && told.contains("19... e4 20. Nxe4 Bxa1"), "{told}");
}

#[test]
fn only_the_fen_is_wider_than_the_terminal() {
    let line = line(SUPPRESSED);
    let told = Explanation::new(&tactica::tag(&line)).width(40).to_string();
    let wide: Vec<_> = told.lines().filter(|row| row.len() > 40).map(str::trim).collect();
    assert_eq!(wide, [SUPPRESSED.0]);
}

#[test]
fn a_suppressed_finding_says_by_what_and_why() {
    let line = line(SUPPRESSED);
    let verdict = tactica::tag(&line);
    let told = Explanation::new(&verdict).width(usize::MAX).to_string();
    let clearance = verdict.suppressed().iter().find(|it| it.finding().motif() == "clearance").unwrap();
    let reason = format!("gives way to the discovered attack, because {}.", clearance.reason());
    let (_, suppressed) = told.split_once("\nSuppressed\n").unwrap();
    assert!(suppressed.contains("Clearance") && suppressed.contains(&reason), "{told}");
    assert!(why_not(&line, "clearance").ends_with(&reason));
}

#[test]
fn a_title_cannot_command_the_terminal() {
    let line = line(FORK);
    let told = Explanation::new(&tactica::tag(&line)).title("a\u{1b}[2J\nb").to_string();
    assert!(told.starts_with("a\u{fffd}[2J\u{fffd}b  Fork\n"), "{told}");
}

#[test]
fn why_not_gives_the_detectors_own_rejection() {
    let line = line(FORK);
    let rejection = Tagger::new().why_not(&tactica::tag(&line), &Hints::default(), "skewer").unwrap();
    assert_eq!(
        why_not(&line, "skewer"),
        format!("The closest candidate is 1. Nf5+. {}", rejection.sentence(&line))
    );
}

#[test]
fn why_not_answers_for_keys_that_have_no_rejection() {
    let line = line(FORK);
    assert!(why_not(&line, "fork").starts_with("The line does have it, at 1. Nf5+, and it is the headline."));
    assert_eq!(why_not(&line, "endgame"), "The line does have this theme.");
    assert!(why_not(&line, "opening").contains("does not meet its definition"));
    assert!(why_not(&line, "crushing").contains("without scores"));
    assert_eq!(why_not(&line, "frok"), r#"There is no theme "frok". Did you mean "fork"?"#);
}

#[test]
fn every_key_has_an_answer_with_no_blank_left() {
    for line in [FORK, SUPPRESSED, (FORK.0, "")].map(line) {
        for theme in tactica::themes() {
            let answer = why_not(&line, theme.key());
            assert!(answer.ends_with('.') && !answer.contains('{'), "{}: {answer}", theme.key());
        }
    }
}

#[test]
fn a_line_with_no_moves_shows_its_position() {
    let line = line((FORK.0, ""));
    let told = Explanation::new(&tactica::tag(&line)).width(0).to_string();
    assert!(told.starts_with("No motif\n") && told.contains("White to move") && told.contains("No moves."));
}

#[test]
fn a_continuation_is_told_apart_from_the_line() {
    let line = line(FORK);
    let told = Explanation::new(&Tagger::new().play_out(true).tag(&line)).to_string();
    assert!(told.contains("1. Nf5+ (1... K") && told.contains("added by playing the line out"), "{told}");
}
