//! Where two motifs describe the same thing, one gives way.

use tactica_motif::Finding;

use crate::ranking::may_headline;

/// One row of the table: `motif` gives way to `by` when `applies`.
struct Overlap {
    motif: &'static str,
    by: &'static str,
    applies: fn(Pair) -> bool,
    reason: &'static str,
}

#[derive(Clone, Copy)]
struct Pair<'a> {
    loser: &'a Finding,
    winner: &'a Finding,
    winner_is_headline: bool,
}

const OVERLAPS: [Overlap; 3] = [
    Overlap {
        motif: "clearance",
        by: "discoveredAttack",
        applies: |pair| pair.is_one_move() && pair.winner.squares("taken").next().is_some(),
        reason: "the same move unmasks a piece that goes on to capture down the opened line",
    },
    Overlap {
        motif: "clearance",
        by: "discoveredAttack",
        applies: |pair| pair.is_one_move() && pair.winner.ply() == 0 && pair.winner_is_headline,
        reason: "the same first move is a discovered attack, and that is the point of the line",
    },
    Overlap {
        motif: "distraction",
        by: "deflection",
        applies: |_| true,
        reason: "a defender that is forced away says more than one that is only chased",
    },
];

impl Pair<'_> {
    fn is_one_move(self) -> bool {
        self.loser.ply() == self.winner.ply()
    }
}

/// A finding that gave way to another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Suppressed {
    finding: Finding,
    by: &'static str,
    reason: &'static str,
}

impl Suppressed {
    /// The finding that was dropped.
    pub fn finding(&self) -> &Finding {
        &self.finding
    }

    /// The key of the motif that displaced it.
    pub fn by(&self) -> &'static str {
        self.by
    }

    /// Why, as a clause that can follow "because".
    pub fn reason(&self) -> &'static str {
        self.reason
    }
}

/// Takes the displaced findings out of a ranked list.
pub(crate) fn suppress(ranked: &mut Vec<Finding>) -> Vec<Suppressed> {
    let mut suppressed = Vec::new();
    for overlap @ &Overlap { motif, by, reason, .. } in &OVERLAPS {
        if [motif, by].iter().all(|&key| ranked.iter().any(|finding| finding.motif() == key)) {
            let mut displaced = overlap.displaced(ranked).into_iter();
            let dropped = ranked.extract_if(.., |_| displaced.next() == Some(true));
            suppressed.extend(dropped.map(|finding| Suppressed { finding, by, reason }));
        }
    }
    suppressed
}

impl Overlap {
    /// For each finding, whether this row makes it give way.
    fn displaced(&self, ranked: &[Finding]) -> Vec<bool> {
        let winners: Vec<_> = ranked.iter().filter(|finding| finding.motif() == self.by).collect();
        let gives_way = |loser: &Finding| {
            // Moves that a search added only ever add labels, so they have no say over the given line's.
            let has_a_say = |rival: &&Finding| loser.is_implied() || !rival.is_implied();
            let headline = ranked.iter().filter(has_a_say).find(|rival| may_headline(rival));
            winners.iter().copied().filter(has_a_say).any(|winner| {
                let winner_is_headline = headline.is_some_and(|headline| std::ptr::eq(headline, winner));
                (self.applies)(Pair { loser, winner, winner_is_headline })
            })
        };
        ranked.iter().map(|finding| finding.motif() == self.motif && gives_way(finding)).collect()
    }
}
