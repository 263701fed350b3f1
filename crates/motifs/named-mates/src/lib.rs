//! The named mates: patterns of the final position, read as Lichess reads them. The last six, which
//! Lichess does not have, are read as the textbooks give them.
//!
//! Each file holds one. Its rule finds the men that make it, besides the king and the checker.
//! A line gets at most one of the first eight. Most of those exclude each other by their shape, and
//! the arbiter settles the rest.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("7k/5ppp/3N3n/2r5/p2K1PP1/P1r4P/2P5/4R3 w - - 6 36", "Re8+ Ng8 Nxf7#").unwrap();
//! let analysis = Analysis::new(&line);
//! let findings: Vec<_> = tactica_named_mates::NAMED_MATES.iter().flat_map(|mate| mate.find(&analysis)).collect();
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Nxf7# is a smothered mate: the king's own men leave it nowhere to go from the knight's check."
//! );
//! ```

mod anastasia;
mod arabian;
mod back_rank;
mod balestra;
mod blackburne;
mod blind_swine;
mod boden;
mod corner;
mod damiano;
mod double_bishop;
mod dovetail;
mod epaulette;
mod greco;
mod hook;
mod kill_box;
mod legal;
mod lolli;
mod mating;
mod morphy;
mod opera;
mod pillsbury;
mod reti;
mod smothered;
mod swallowstail;
mod triangle;
mod vukovic;

use tactica_motif::Detector;

/// A detector for each named mate.
pub static NAMED_MATES: [&Detector; 25] = [
    &smothered::MATE,
    &back_rank::MATE,
    &anastasia::MATE,
    &hook::MATE,
    &arabian::MATE,
    &boden::MATE,
    &double_bishop::MATE,
    &dovetail::MATE,
    &balestra::MATE,
    &blind_swine::MATE,
    &corner::MATE,
    &epaulette::MATE,
    &kill_box::MATE,
    &morphy::MATE,
    &opera::MATE,
    &pillsbury::MATE,
    &swallowstail::MATE,
    &triangle::MATE,
    &vukovic::MATE,
    &legal::MATE,
    &greco::MATE,
    &damiano::MATE,
    &lolli::MATE,
    &blackburne::MATE,
    &reti::MATE,
];
