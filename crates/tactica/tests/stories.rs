//! What holds for the story of every theme's example.

use std::collections::HashMap;

use tactica::shakmaty::Position;
use tactica::story::Kind;
use tactica::{Hints, Line, Score, Tagger, Variation};

fn examples() -> impl Iterator<Item = Line> {
    tactica::themes().filter_map(|theme| theme.example()?.line().ok())
}

#[test]
fn explaining_changes_no_label() {
    for (line, play_out) in examples().zip([false, true].into_iter().cycle()) {
        let tagger = Tagger::new().play_out(play_out);
        let (plain, told) = (tagger.tag(&line), tagger.explain(true).tag(&line));
        assert_eq!(plain.motifs(), told.motifs());
        assert!(plain.themes().eq(told.themes()) && plain.story().is_none() && told.story().is_some());
    }
}

#[test]
fn every_message_is_in_the_catalogue() {
    let tagger = Tagger::new().explain(true);
    let catalogue: HashMap<_, _> = tagger.catalogue().collect();
    assert_eq!(catalogue.len(), tagger.catalogue().count(), "two sentences share an id");
    for line in examples() {
        let verdict = tagger.tag(&line);
        let story = verdict.story().unwrap();
        let steps = story.steps().iter().flat_map(|step| step.messages()).chain(story.summary_messages());
        for message in
            verdict.motifs().iter().flat_map(|finding| finding.messages(&line)).chain(steps.cloned())
        {
            let template = catalogue.get(&message.id()).unwrap_or_else(|| panic!("{}", message.id()));
            let filled = message.arguments().iter().fold(template.to_string(), |text, (blank, argument)| {
                text.replace(&format!("{{{blank}}}"), &argument.to_string())
            });
            assert!(filled.eq_ignore_ascii_case(&message.to_string()) && !filled.contains('{'), "{filled}");
        }
    }
}

#[test]
fn an_engine_can_strike_a_variation_out() {
    let line = Line::parse("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -", "g5 Nh5 Rxd5").unwrap();
    let (tagger, mut hints) = (Tagger::new().explain(true), Hints::default());
    let kinds = |hints: &Hints| -> Vec<_> {
        let verdict = tagger.tag_with(&line, hints);
        verdict
            .story()
            .unwrap()
            .steps()
            .iter()
            .flat_map(|step| step.variations())
            .map(|shown| shown.kind())
            .collect()
    };
    assert!(kinds(&hints).contains(&Kind::Try));
    // An engine for which every position is level finds no try worse than the line.
    while let Some(position) = tagger.questions(&line, &hints).pop() {
        let any = position.legal_moves()[0];
        hints.scores.forecasts.push((position, Variation::new(Score::Centipawns(0), vec![any])));
    }
    assert!(!kinds(&hints).contains(&Kind::Try));
}
