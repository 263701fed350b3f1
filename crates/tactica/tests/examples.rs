//! Every theme's example shows that theme.

use std::collections::HashSet;

use tactica::{Class, Comparison, Hints, Score, Tagger};

/// Stands in for an engine. The golden suite runs such themes with a real one.
fn scores_for(key: &str) -> Hints {
    let mut hints = Hints::default();
    let lead =
        [("crushing", 900), ("advantage", 300), ("equality", 0)].into_iter().find(|(theme, _)| *theme == key);
    hints.scores.advantage = lead.map(|(_, lead)| Score::Centipawns(lead));
    if key == "zugzwang" {
        hints
            .scores
            .passes
            .push((0, Comparison { played: Score::Centipawns(600), alternative: Score::Centipawns(0) }));
    }
    hints
}

#[test]
fn each_example_shows_its_theme() {
    for theme in tactica::themes() {
        let key = theme.key();
        let line = theme.example().unwrap_or_else(|| panic!("{key} has no example")).line().unwrap();
        let verdict = Tagger::new().tag_with(&line, &scores_for(key));
        assert!(verdict.has(key), "{key}: {:?}", verdict.themes().collect::<Vec<_>>());
        assert_eq!(tactica::tag(&line).has(key), !theme.needs_scores(), "{key}");
        let has_evidence =
            verdict.motifs().iter().any(|finding| finding.motif() == key && finding.roles().count() > 0);
        assert_eq!(has_evidence, theme.class() != Class::Convention, "{key}");
    }
}

#[test]
fn keys_are_unique() {
    assert_eq!(
        tactica::themes().map(|theme| theme.key()).collect::<HashSet<_>>().len(),
        tactica::themes().count()
    );
}

#[test]
fn some_themes_are_those_of_a_full_run_cut_down() {
    for line in tactica::themes().filter_map(|theme| theme.example()?.line().ok()) {
        let full = tactica::tag(&line);
        let found = full.motifs().iter().chain(full.suppressed().iter().map(|dropped| dropped.finding()));
        let each_alone = found.map(|finding| vec![finding.theme()]);
        for only in each_alone.chain([tactica::lichess_themes().collect()]) {
            let expected = full.themes().filter(|key| only.iter().any(|theme| theme.key() == *key));
            let verdict = Tagger::new().only(only.iter().copied()).tag(&line);
            assert_eq!(verdict.themes().collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{}", line.fen(0));
        }
    }
}
