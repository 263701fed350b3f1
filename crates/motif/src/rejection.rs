//! Why a candidate is not the motif.

use tactica_analysis::Man;
use tactica_replay::Line;

use crate::Sentence;
use crate::cast::Cast;
use crate::mark::Actor;

/// One way in which a candidate can fail a rule. [`conditions!`](crate::conditions) declares them.
#[derive(Debug, PartialEq, Eq)]
pub struct Condition {
    name: &'static str,
    reason: &'static str,
    closeness: u8,
}

impl Condition {
    /// For [`conditions!`](crate::conditions), which numbers them by how far a candidate got.
    #[doc(hidden)]
    pub const fn new(name: &'static str, reason: &'static str, closeness: u8) -> Condition {
        Condition { name, reason, closeness }
    }

    /// Its name, such as `TradeOnRefuge`.
    pub fn name(&self) -> &'static str {
        self.name
    }
}

/// The condition that a candidate failed. It holds no text, so it costs nothing until someone asks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rejection {
    condition: &'static Condition,
    ply: u16,
    later: Option<u16>,
    subject: Option<Man>,
    is_open: bool,
}

impl Rejection {
    /// A candidate that failed `condition`.
    #[inline]
    pub fn new(condition: &'static Condition) -> Rejection {
        Rejection { condition, ply: 0, later: None, subject: None, is_open: false }
    }

    /// Names the man that the reason calls `{it}`.
    #[inline]
    #[must_use]
    pub fn about(self, man: Man) -> Rejection {
        Rejection { subject: Some(man), ..self }
    }

    /// Names the ply that the reason calls `{payoff}`.
    #[inline]
    #[must_use]
    pub fn with_payoff(self, ply: usize) -> Rejection {
        Rejection { later: u16::try_from(ply).ok(), ..self }
    }

    /// Says, if `is_open`, that only the payoff is missing and that the line stops too soon to show it. The
    /// rule is then put to the line's [sequel](tactica_analysis::Analysis::sequel), which becomes the proof.
    #[inline]
    #[must_use]
    pub fn so_far(self, is_open: bool) -> Rejection {
        Rejection { is_open, ..self }
    }

    /// The closer of two rejections, and the other if they are as close.
    #[inline]
    #[must_use]
    pub fn or(self, other: Rejection) -> Rejection {
        let closer = if self.closeness() > other.closeness() { self } else { other };
        closer.so_far(self.is_open || other.is_open)
    }

    pub(crate) fn is_open(&self) -> bool {
        self.is_open
    }

    /// Fails with this rejection unless the condition `holds`.
    #[inline]
    pub fn unless(self, holds: bool) -> Result<(), Rejection> {
        if holds { Ok(()) } else { Err(self) }
    }

    /// The first of the `candidates` that passes. If none does, the closest of their rejections and this one.
    #[inline]
    pub fn unless_any<T>(
        self,
        candidates: impl IntoIterator<Item = Result<T, Rejection>>,
    ) -> Result<T, Rejection> {
        let mut closest = self;
        for candidate in candidates {
            match candidate {
                Ok(passed) => return Ok(passed),
                Err(miss) => closest = miss.or(closest),
            }
        }
        Err(closest)
    }

    pub(crate) fn at(self, ply: usize) -> Rejection {
        Rejection { ply: u16::try_from(ply).unwrap_or(u16::MAX), ..self }
    }

    pub(crate) fn closeness(&self) -> u8 {
        self.condition.closeness
    }

    /// The name of the condition.
    pub fn condition(&self) -> &'static str {
        self.condition.name
    }

    /// The ply of the candidate move.
    pub fn ply(&self) -> usize {
        self.ply.into()
    }

    /// The reason, in chess terms. `line` is the one that was examined.
    pub fn sentence(&self, line: &Line) -> String {
        let subject = self.subject.map(|man| Actor::man("it", man, Some(man.square)));
        let payoff = self.later.map(usize::from);
        Cast {
            line,
            ply: self.ply(),
            payoff,
            actors: subject.as_slice(),
            quotes: &[],
            proof: None,
            accepted: 0,
            scores: None,
            prize: None,
        }
        .tell("", Sentence::new(self.condition.name, self.condition.reason))
        .to_string()
    }
}

/// Declares a detector's conditions as an enum `Miss`, each with its reason.
///
/// List them in the order in which a candidate meets them: the one that got furthest is the closest. A
/// reason has the blanks of [`Evidence::says`](crate::Evidence::says), with `{it}` for the man named by
/// [`Rejection::about`]. `Miss::ALL` lists them for [`Detector::rejecting`](crate::Detector::rejecting).
#[macro_export]
macro_rules! conditions {
    ($($name:ident => $reason:expr),+ $(,)?) => {
        #[derive(Clone, Copy)]
        #[allow(clippy::enum_variant_names)]
        pub(crate) enum Miss {
            $($name),+
        }

        #[allow(dead_code)]
        impl Miss {
            pub(crate) const ALL: &'static [$crate::Condition] =
                &[$($crate::Condition::new(stringify!($name), $reason, Miss::$name as u8)),+];

            #[inline]
            pub(crate) fn unless(self, holds: bool) -> ::core::result::Result<(), $crate::Rejection> {
                $crate::Rejection::from(self).unless(holds)
            }

            #[inline]
            pub(crate) fn unless_any<T>(
                self,
                candidates: impl ::core::iter::IntoIterator<Item = ::core::result::Result<T, $crate::Rejection>>,
            ) -> ::core::result::Result<T, $crate::Rejection> {
                $crate::Rejection::from(self).unless_any(candidates)
            }

            #[inline]
            pub(crate) fn about(self, man: $crate::prelude::Man) -> $crate::Rejection {
                $crate::Rejection::from(self).about(man)
            }

            #[inline]
            pub(crate) fn so_far(self, is_open: bool) -> $crate::Rejection {
                $crate::Rejection::from(self).so_far(is_open)
            }

            #[inline]
            pub(crate) fn with_payoff(self, ply: usize) -> $crate::Rejection {
                $crate::Rejection::from(self).with_payoff(ply)
            }
        }

        impl ::core::convert::From<Miss> for $crate::Rejection {
            #[inline]
            fn from(miss: Miss) -> $crate::Rejection {
                $crate::Rejection::new(&Miss::ALL[miss as usize])
            }
        }
    };
}
