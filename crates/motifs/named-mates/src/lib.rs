//! The named mates: patterns of the final position, read as Lichess reads them. The last six, which
//! Lichess does not have, are read as the textbooks give them.
//!
//! Each file holds one. Its rule finds the men that make it, besides the king and the checker.
//! A line gets at most one of the first eight. Most of those exclude each other by their shape, and
//! the arbiter settles the rest.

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
