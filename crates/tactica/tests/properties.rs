//! What holds for any legal line. The lines start from the themes' examples, where tactics are near.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tactica::prelude::{Analysis, Scene, attacks};
use tactica::shakmaty::{Chess, EnPassantMode, FromSetup, Position, Square};
use tactica::{Effort, Finding, Line, Tagger, Verdict};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1851),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Random play that prefers checks and captures.
fn lines() -> impl Strategy<Value = Line> {
    let starts: Vec<Chess> = tactica::themes()
        .filter_map(|theme| Some(theme.example()?.line().ok()?.position(0).clone()))
        .collect();
    (prop::sample::select(starts), prop::collection::vec((any::<usize>(), any::<bool>()), 0..14)).prop_map(
        |(start, choices)| {
            let mut line = Line::new(start);
            for (choice, is_forcing) in choices {
                let mut moves = line.end().legal_moves();
                let forces = |candidate: &_| {
                    line.end().clone().play(*candidate).unwrap().is_check() || candidate.is_capture()
                };
                if is_forcing && moves.iter().any(forces) {
                    moves.retain(|candidate| forces(candidate));
                }
                if !moves.is_empty() {
                    line.push(moves[choice % moves.len()]).unwrap();
                }
            }
            line
        },
    )
}

fn swapped(line: &Line) -> Line {
    let start = line.position(0);
    let mut swapped = Line::new(
        Chess::from_setup(start.to_setup(EnPassantMode::Legal).into_mirrored(), start.castles().mode())
            .unwrap(),
    );
    line.steps().for_each(|step| swapped.push(step.played.to_mirrored()).unwrap());
    swapped
}

fn labels(verdict: &Verdict) -> (Vec<&'static str>, Vec<&'static str>) {
    let mut themes: Vec<_> = verdict.themes().collect();
    themes.sort_unstable();
    (verdict.headline().iter().map(Finding::motif).collect(), themes)
}

/// Whether the squares of a finding hold what their roles say.
fn is_true_to_the_board(line: &Line, finding: &Finding) -> bool {
    let (ply, us) = (finding.ply(), line.solver());
    let (step, before, after) = (line.step(ply), line.position(ply).board(), line.position(ply + 1).board());
    let one = |role| finding.squares(role).next().unwrap();
    let theirs = |square: Square| after.color_at(square) == Some(!us);
    let attacks = |from: Square, to: Square| after.attacks_from(from).contains(to);
    let in_line = |a, b, c| {
        after.color_at(one(a)) == Some(us)
            && theirs(one(b))
            && attacks(one(a), one(b))
            && attacks::between(one(a), one(c)).contains(one(b))
    };
    match finding.motif() {
        "mate" | "doubleCheck" => {
            after.king_of(!us) == Some(one("king"))
                && finding.squares("checkers").all(|from| attacks(from, one("king")))
        }
        "clearance" => {
            let beneficiary = line.step(finding.payoff().unwrap());
            before.color_at(one("cleared")) == Some(us)
                && finding.squares("beneficiary").eq([beneficiary.from, beneficiary.to])
                && attacks::between(beneficiary.from, beneficiary.to)
                    .with(beneficiary.to)
                    .contains(one("cleared"))
        }
        "distraction" => {
            theirs(one("guard")) && attacks(step.to, one("guard")) && attacks(one("guard"), one("abandoned"))
        }
        "deflection" | "overloading" => theirs(one("guard")),
        "capturingDefender" => {
            before.color_at(one("guard")) == Some(!us)
                && before.attacks_from(one("guard")).contains(one("ward"))
        }
        "fork" => {
            one("forker") == step.to
                && finding.squares("targets").all(|target| theirs(target) && attacks(step.to, target))
        }
        "pin" => in_line("pinner", "pinned", "behind"),
        "skewer" => in_line("attacker", "front", "behind"),
        "xRayAttack" => in_line("attacker", "screen", "target"),
        "discoveredAttack" => {
            attacks(one("attacker"), one("target"))
                && !before.attacks_from(one("attacker")).contains(one("target"))
        }
        "attraction" => after.color_at(one("lured")) == Some(us) && theirs(one("origin")),
        "interference" => attacks::between(one("defender"), one("ward")).contains(one("block")),
        "promotion" | "underPromotion" => after.role_at(one("promotion")) == step.promotion,
        "hangingPiece" => {
            Scene::of(after).attackers(one("hanging"), !us).is_empty() == finding.kind().is_none()
        }
        "trappedPiece" => theirs(one("trapped")) && Scene::of(after).attackers(one("trapped"), us).any(),
        _ => finding.roles().count() > 0,
    }
}

fn check_findings(verdict: &Verdict) -> Result<(), TestCaseError> {
    let line = verdict.line();
    for finding in verdict.motifs() {
        prop_assert!(is_true_to_the_board(line, finding), "{finding:?}");
        let shown = line.position(finding.ply() + 1).board();
        prop_assert!(
            finding.marks().all(|mark| mark.man.is_none() || mark.man == shown.role_at(mark.square)),
            "{finding:?}"
        );
        prop_assert!(!finding.sentence(line).contains('{'), "{}", finding.sentence(line));
        if let Some(proof) = finding.proof() {
            let mut variation = line.truncated(proof.ply);
            prop_assert!(proof.moves.iter().all(|&unplayed| variation.push(unplayed).is_ok()), "{finding:?}");
        }
    }
    Ok(())
}

fn check_story(verdict: &Verdict) -> Result<(), TestCaseError> {
    let (line, story) = (verdict.line(), verdict.story().unwrap());
    let summary = story.summary();
    prop_assert!(!summary.contains('{') && summary.matches('.').count() <= 7, "{summary}");
    prop_assert_eq!(summary.is_empty(), line.is_empty());
    let ours = story.steps().iter().map(|step| step.ply()).filter(|ply| ply % 2 == 0);
    prop_assert!(ours.eq((0..line.len()).step_by(2)));
    for step in story.steps() {
        prop_assert!(
            !step.text().is_empty() && !step.text().contains('{') && step.variations().len() <= 3,
            "{step:?}"
        );
        for shown in step.variations() {
            let start = match shown.kind().follows_a_pass() {
                true => line.position(shown.ply() - 1).clone().swap_turn().unwrap(),
                false => line.position(shown.ply()).clone(),
            };
            let end = shown.moves().iter().try_fold(start, |position, &next| position.play(next).ok());
            prop_assert!(end.is_some() && !shown.moves().is_empty(), "{step:?}");
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn evidence_is_true_and_proofs_are_legal(line in lines()) {
        check_findings(&tactica::tag(&line))?;
    }

    #[test]
    fn swapping_colours_changes_no_label(line in lines()) {
        prop_assert_eq!(labels(&tactica::tag(&line)), labels(&tactica::tag(&swapped(&line))), "{} {:?}", line.fen(0), (0..line.len()).map(|ply| line.san(ply).to_string()).collect::<Vec<_>>());
    }

    #[test]
    fn a_quick_tagger_asks_nothing_and_cites_only_played_moves(line in lines()) {
        let quick = Tagger::new().effort(Effort::Quick);
        let verdict = quick.tag(&line);
        check_findings(&verdict)?;
        prop_assert!(quick.questions(&line, &Default::default()).is_empty());
        let played: Vec<_> = (0..line.len()).map(|ply| line.san(ply).to_string()).collect();
        for finding in verdict.motifs().iter().filter(|finding| finding.motif() != "underPromotion") {
            let sentence = finding.sentence(&line);
            let is_a_move = |word: &&str| word.contains(char::is_numeric) && word.parse::<Square>().is_err();
            let mut moves = sentence.split([' ', ',', '.', ':', ';']).filter(is_a_move);
            prop_assert!(finding.proof().is_none() && moves.all(|word| played.iter().any(|san| san == word)), "{sentence}");
        }
    }

    #[test]
    fn some_themes_are_those_of_a_full_run_cut_down(line in lines(), is_quick: bool, step in 1..5_usize) {
        let all = Tagger::new().effort(if is_quick { Effort::Quick } else { Effort::Normal });
        let wanted: Vec<_> = tactica::lichess_themes().step_by(step).collect();
        let cut_down = all.tag(&line).themes().filter(|key| wanted.iter().any(|theme| theme.key() == *key)).collect::<Vec<_>>();
        prop_assert_eq!(all.only(wanted).tag(&line).themes().collect::<Vec<_>>(), cut_down);
    }

    #[test]
    fn every_rejection_can_be_put_into_words(line in lines()) {
        let analysis = Analysis::new(&line);
        for miss in Tagger::new().detectors().filter_map(|detector| detector.closest_miss(&analysis)) {
            prop_assert!(!miss.sentence(&line).contains('{'), "{}", miss.sentence(&line));
        }
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn deep_findings_are_true_too(line in lines()) {
        check_findings(&Tagger::new().effort(Effort::Deep).tag(&line))?;
    }

    #[test]
    fn playing_out_only_adds_labels(line in lines()) {
        let (given, longer) = (tactica::tag(&line), Tagger::new().play_out(true).explain(true).tag(&line));
        check_findings(&longer)?;
        check_story(&longer)?;
        let kept: Vec<_> = longer.motifs().iter().filter(|finding| !finding.is_implied()).collect();
        prop_assert!(kept.len() == given.motifs().len() && given.motifs().iter().all(|finding| kept.contains(&finding)));
    }
}

proptest! {
    // Random play is unsound, and it takes the deepest searches to confirm a flaw.
    #![proptest_config(config(100))]

    #[test]
    fn every_line_is_told_whole_with_legal_variations(line in lines()) {
        check_story(&Tagger::new().explain(true).tag(&line))?;
    }
}
