//! The cost of replaying, analysing, tagging and explaining the themes' examples.
#![allow(missing_docs)]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use tactica::prelude::Analysis;
use tactica::{Effort, Line, Tagger};

fn stages(criterion: &mut Criterion) {
    let examples: Vec<_> = tactica::themes().filter_map(|theme| theme.example()).collect();
    let lines: Vec<Line> =
        examples.iter().map(|example| example.line().expect("examples are legal")).collect();
    let mut group = criterion.benchmark_group("examples");
    group.throughput(Throughput::Elements(lines.len() as u64));
    group.bench_function("replay", |bencher| {
        bencher.iter(|| examples.iter().for_each(|example| drop(black_box(example.line()))))
    });
    group.bench_function("analysis", |bencher| bencher.iter(|| lines.iter().for_each(analyse)));
    let taggers = [
        ("quick tagging", Tagger::new().effort(Effort::Quick)),
        ("tagging", Tagger::new()),
        ("explaining", Tagger::new().explain(true)),
        ("playing out", Tagger::new().play_out(true)),
    ];
    for (name, tagger) in taggers {
        group.bench_function(name, |bencher| {
            bencher.iter(|| lines.iter().for_each(|line| drop(black_box(tagger.tag(line)))))
        });
    }
    group.finish();
}

/// Asks for the facts that detectors ask for most.
fn analyse(line: &Line) {
    let line = Analysis::new(line);
    black_box(line.our_plies().flat_map(|ply| line.refuted_offers(ply)).count());
    for ply in line.our_plies() {
        black_box((
            line.unmasked(ply).count(),
            line.duty_left(ply),
            line.won(ply, ply),
            line.is_forcing(ply),
        ));
    }
}

criterion_group!(benches, stages);
criterion_main!(benches);
