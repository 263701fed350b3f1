//! What the ranking reads of a finding, and the points that it gives for that.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use tactica_motif::prelude::MATE;
use tactica_motif::{Finding, Part};

use crate::weights::WEIGHTS;

/// The key of a motif, or `*` for every motif, and something that can be said of its findings.
pub type Feature = (&'static str, &'static str);

const EVERY_MOTIF: &str = "*";
/// Material is counted in minor pieces, up to a queen.
const PIECE: i32 = 3;
const QUEEN: i32 = 9;
/// From the fifth move on, one move more makes no difference.
const LATEST: usize = 4;

/// How many times a finding has a feature.
type Count = fn(&Finding) -> i32;

/// The features that all motifs share.
const SHARED: [(&str, Count); 10] = [
    ("decisive", |it| i32::from(it.part() == Part::Decisive)),
    ("supporting", |it| i32::from(it.part() == Part::Supporting)),
    ("each move later", |it| moves(it.start())),
    ("each move prepared", |it| moves(it.ply().saturating_sub(it.start()))),
    ("each move to the payoff", |it| moves(it.payoff().map_or(0, |payoff| payoff.saturating_sub(it.ply())))),
    ("mates", |it| i32::from(it.gain() == MATE)),
    ("each piece won", |it| if it.gain() == MATE { 0 } else { pieces(it.gain()) }),
    ("each piece given", |it| pieces(it.given())),
    ("on a branch", |it| i32::from(it.is_declined())),
    ("implied", |it| i32::from(it.is_implied())),
];

/// The features that have a weight for each motif, with their counts.
fn own(finding: &Finding) -> [(&'static str, i32); 3] {
    let kind = (finding.kind().unwrap_or_default(), i32::from(finding.kind().is_some()));
    [("prior", 1), ("each move later", moves(finding.start())), kind]
}

fn moves(plies: usize) -> i32 {
    (plies / 2).min(LATEST) as i32
}

fn pieces(pawns: i32) -> i32 {
    (pawns.clamp(0, QUEEN) + PIECE - 1) / PIECE
}

/// The weight of each feature. A motif that has none of its own is ranked by the features that all share.
#[derive(Debug, Clone, Default)]
pub struct Ranking {
    shared: [i32; SHARED.len()],
    own: FxHashMap<&'static str, Vec<(&'static str, i32)>>,
}

impl Ranking {
    /// The one that was fitted on books and puzzles.
    pub fn built_in() -> &'static Ranking {
        static BUILT_IN: LazyLock<Ranking> = LazyLock::new(|| {
            WEIGHTS.iter().map(|&(motif, aspect, points)| ((motif, aspect), points)).collect()
        });
        &BUILT_IN
    }

    /// Each feature that a finding has, and how many times: what a fit of new weights learns from.
    pub fn features(finding: &Finding) -> impl Iterator<Item = (Feature, i32)> + use<> {
        let shared = SHARED.map(|(aspect, count)| ((EVERY_MOTIF, aspect), count(finding)));
        let own = own(finding).map(|(aspect, count)| ((finding.motif(), aspect), count));
        shared.into_iter().chain(own).filter(|&(_, count)| count != 0)
    }

    pub(crate) fn points(&self, finding: &Finding) -> i32 {
        let shared = SHARED.iter().zip(self.shared).map(|((_, count), points)| count(finding) * points);
        let weights = self.own.get(finding.motif()).map_or(&[][..], Vec::as_slice);
        let weight = |aspect| weights.iter().find(|known| known.0 == aspect).map_or(0, |known| known.1);
        let own = own(finding).into_iter().filter(|&(_, count)| count != 0);
        shared.sum::<i32>() + own.map(|(aspect, count)| count * weight(aspect)).sum::<i32>()
    }
}

impl FromIterator<(Feature, i32)> for Ranking {
    fn from_iter<T: IntoIterator<Item = (Feature, i32)>>(points: T) -> Ranking {
        let mut weights = Ranking::default();
        for ((motif, aspect), points) in points {
            match SHARED.iter().position(|&(shared, _)| motif == EVERY_MOTIF && shared == aspect) {
                Some(place) => weights.shared[place] = points,
                None => weights.own.entry(motif).or_default().push((aspect, points)),
            }
        }
        weights
    }
}

#[test]
fn every_shared_weight_is_of_a_feature_that_is_counted() {
    assert!(!Ranking::built_in().own.contains_key(EVERY_MOTIF));
}
