//! Released items that the judge in `tactica-search` replaces. Nothing in the workspace calls them.
#![allow(deprecated)]

mod counts;
mod defence;

pub use defence::Defence;
