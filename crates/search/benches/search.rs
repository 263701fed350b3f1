//! The cost of the judge's question, and of a deep search.
#![allow(missing_docs)]

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use shakmaty::Position;

const POSITIONS: [(&str, &str); 3] = [
    ("opening", "r1bqkb1r/pppn1ppp/8/3n2B1/3P4/8/PP2PPPP/R2QKBNR w KQkq -"),
    ("middlegame", "r1bq1rk1/ppbn2pp/2p1p3/4Np2/3P1B2/2PBP2Q/PP3PPP/R3K2R b KQ -"),
    ("ending", "8/2pk3p/6p1/p1p5/P1P1pP2/1P1r3P/4K1P1/1R6 w - -"),
];

fn searches(criterion: &mut Criterion) {
    for (name, fen) in POSITIONS {
        let position = tactica_replay::parse_position(fen).expect("the positions are legal");
        let mut group = criterion.benchmark_group(name);
        group.bench_function("judge", |bencher| {
            bencher.iter(|| tactica_search::judge(black_box(&position), position.turn()))
        });
        group.bench_function("100,000 nodes", |bencher| {
            bencher.iter(|| {
                tactica_search::best_lines(
                    black_box(&tactica_replay::Line::new(position.clone())),
                    100_000,
                    1,
                )
            })
        });
        group.finish();
    }
}

criterion_group!(benches, searches);
criterion_main!(benches);
