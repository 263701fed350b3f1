//! Lines whose point someone has named, with all that we find in them.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result};
use tactica::{Class, Finding, Line, Part, Tagger};
use tactica_arbiter::{Ranking, Ruling};

use super::fit::{Candidate, Choice};
use crate::golden::case;
use crate::{labelled, workspace};

/// The further keys that a book's word covers.
const COVERS: &[(&str, &[&str])] = &[
    ("attraction", &["coercion"]),
    ("backRank", &["weakBackRank", "backRankMate"]),
    ("clearance", &["lineOpening"]),
    ("deflection", &["overloading", "distraction"]),
    ("discoveredAttack", &["doubleCheck"]),
    ("fork", &["doubleAttack"]),
    ("interference", &["blocking"]),
    ("overloading", &["deflection"]),
    ("promotion", &["passedPawn", "breakthrough"]),
];

/// The keys of Lichess's that say what a line's point is.
const LICHESS_MOTIFS: &str = "attraction capturingDefender clearance deflection discoveredAttack fork hangingPiece \
    interference intermezzo mate pin promotion skewer trappedPiece xRayAttack";

/// A program gave Lichess's labels, and gives the same one to every line of a kind, so they count for less.
const TRUST_IN_LICHESS: f64 = 0.1;
/// The golden cases are model-labelled, and were chosen to test rules.
const TRUST_IN_GOLDEN: f64 = 0.5;
/// A source counts as its number of choices to this power, so that a large one does not drown the others.
const SIZE_POWER: f64 = 0.75;

/// Who named the points.
#[derive(Clone, Copy, PartialEq)]
pub enum Labeller {
    Author,
    Lichess,
    Golden,
}

pub struct Source {
    pub name: String,
    pub labeller: Labeller,
    /// The keys that the labeller chose among.
    vocabulary: HashSet<String>,
    lines: Vec<Named>,
}

struct Named {
    /// Any of these keys is right.
    keys: Vec<String>,
    standing: Vec<Finding>,
    suppressed: Vec<Finding>,
}

impl Named {
    fn new(line: &Line, play_out: bool, keys: Vec<String>) -> Named {
        let verdict = Tagger::new().play_out(play_out).tag(line);
        let suppressed = verdict.suppressed().iter().map(|dropped| dropped.finding().clone()).collect();
        Named { keys, standing: verdict.motifs().to_vec(), suppressed }
    }

    fn is_right(&self, finding: &Finding) -> bool {
        self.keys.iter().any(|key| key == finding.motif())
    }
}

impl Source {
    /// The golden cases whose headline is one motif other than mate.
    pub fn golden() -> Result<Source> {
        let mut lines = Vec::new();
        for case in case::read_all(&workspace::root().join("golden"))? {
            let keys = case.headline.clone().unwrap_or_default();
            if !case.engine && keys.len() == 1 && keys[0] != "mate" {
                lines.push(Named::new(&case.line()?, case.play_out, keys));
            }
        }
        let motifs = tactica::themes().filter(|theme| theme.class() == Class::Motif);
        let vocabulary = motifs.map(|theme| theme.key().to_owned()).collect();
        Ok(Source { name: "golden".to_owned(), labeller: Labeller::Golden, vocabulary, lines })
    }

    /// A whole book, or an even sample of at least so many `rows` of Lichess's that have one motif and no mate.
    pub fn read(path: &Path, rows: usize) -> Result<Source> {
        let is_book = labelled::is_book(path);
        let (mut named, mut seen, mut stride) = (Vec::new(), 0_usize, 1);
        for (index, row) in labelled::read(path)?.enumerate() {
            let row = row.with_context(|| format!("{}: record {}", path.display(), index + 1))?;
            let mut keys = row.labels;
            if is_book {
                let covered = COVERS.iter().filter(|(word, _)| keys[0] == *word).flat_map(|(_, keys)| *keys);
                keys.extend(covered.map(|&key| key.to_owned()).collect::<Vec<_>>());
            } else {
                keys.retain(|key| LICHESS_MOTIFS.split(' ').any(|motif| motif == key));
                if keys.len() != 1 || keys[0] == "mate" {
                    continue;
                }
            }
            if seen.is_multiple_of(stride) {
                named.push((row.line, keys));
            }
            seen += 1;
            // The file's length is not known ahead, so the sample is thinned whenever it has grown to twice its size.
            if !is_book && named.len() == 2 * rows {
                named = named.into_iter().step_by(2).collect();
                stride *= 2;
            }
        }
        let lines: Vec<_> = named.into_iter().map(|(line, keys)| Named::new(&line, is_book, keys)).collect();
        Ok(Source {
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            labeller: if is_book { Labeller::Author } else { Labeller::Lichess },
            vocabulary: lines.iter().flat_map(|line| line.keys.clone()).collect(),
            lines,
        })
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// The lines in which we find both the labeller's motif and another that the labeller could have named.
    pub fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        for line in &self.lines {
            let is_weighed = |finding: &&Finding| {
                let is_idea = finding.theme().class() == Class::Motif && finding.motif() != "mate";
                is_idea && finding.part() > Part::Incidental && self.vocabulary.contains(finding.motif())
            };
            let candidate = |finding| Candidate {
                features: Ranking::features(finding).collect(),
                is_right: line.is_right(finding),
            };
            let candidates: Vec<_> = line.standing.iter().filter(is_weighed).map(candidate).collect();
            let right = candidates.iter().filter(|candidate| candidate.is_right).count();
            if 0 < right && right < candidates.len() {
                choices.push(candidates);
            }
        }
        let trust = match self.labeller {
            Labeller::Author => 1.0,
            Labeller::Lichess => TRUST_IN_LICHESS,
            Labeller::Golden => TRUST_IN_GOLDEN,
        };
        let count = trust * (choices.len() as f64).powf(SIZE_POWER - 1.0);
        choices.into_iter().map(|candidates| Choice { candidates, count }).collect()
    }

    /// The share of lines in which the labeller's motif is the headline. For a book: is the first of the book's motifs.
    pub fn share_first(&self, arbitrate: impl Fn(Vec<Finding>) -> Ruling) -> f64 {
        let is_first = |line: &&Named| {
            let ruling = arbitrate([&line.standing[..], &line.suppressed].concat());
            let first = match self.labeller {
                Labeller::Author => {
                    ruling.motifs().iter().find(|found| self.vocabulary.contains(found.motif()))
                }
                Labeller::Lichess | Labeller::Golden => ruling.headline().first(),
            };
            first.is_some_and(|first| line.is_right(first))
        };
        self.lines.iter().filter(is_first).count() as f64 / self.len().max(1) as f64
    }
}
