//! How much the judge may search.

use std::fmt;
use std::str::FromStr;

/// How hard the judge works on a line. The rules are the same at every effort, and what is not proven is not said.
///
/// ```
/// use tactica_search::Effort;
///
/// assert_eq!("quick".parse(), Ok(Effort::Quick));
/// assert_eq!(Effort::default().to_string(), "normal");
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Effort {
    /// For a database of whole, checked solutions. Nothing is searched, and no unplayed move is cited, but for the probes
    /// that the rule of under-promotion prescribes.
    Quick,
    /// What lies off the line or past its end is searched, in a few thousand nodes.
    #[default]
    Normal,
    /// For one position. The searches are deeper, for up to about a second in all.
    Deep,
}

impl Effort {
    /// From the least to the most.
    pub const ALL: [Effort; 3] = [Effort::Quick, Effort::Normal, Effort::Deep];

    /// Its name: `quick`, `normal` or `deep`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Effort::Quick => "quick",
            Effort::Normal => "normal",
            Effort::Deep => "deep",
        }
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl FromStr for Effort {
    type Err = UnknownEffort;

    fn from_str(name: &str) -> Result<Effort, UnknownEffort> {
        Effort::ALL
            .into_iter()
            .find(|effort| effort.as_str() == name)
            .ok_or_else(|| UnknownEffort(name.into()))
    }
}

/// A word that names no [`Effort`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownEffort(String);

impl fmt::Display for UnknownEffort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no effort {:?}; choose quick, normal or deep", self.0)
    }
}

impl std::error::Error for UnknownEffort {}
