//! What a side has won: the men that it took and the men that it gave.

use std::cmp::Ordering;
use std::ops::{Add, Neg};

use shakmaty::{Move, Role};
use tactica_board::{MATE, WORTHWHILE, spoils, value};

use crate::counts::Counts;

/// The kinds of men that can be won, the best first.
const PRIZES: [Role; 5] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

/// What one side comes out with from some moves. Men that were exchanged for their like are in neither list.
///
/// ```
/// use shakmaty::Role;
/// use tactica_replay::Line;
/// use tactica_search::{Judge, Kept};
///
/// let line = Line::parse_with_setup("3rk3/p7/8/8/8/8/P7/3RK3 b - -", "Rxd1+ Kxd1")?;
/// let gain = Judge::new(&line).gain(&line, 0, 0, Kept::ThroughTheExchange);
/// assert_eq!((gain.won(), gain.given()), (vec![Role::Rook], vec![]));
/// assert!(gain.only_takes_back() && gain.net().pawns() == 0);
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gain {
    men: Men,
    /// `Greater` if the side mates, and `Less` if it is mated.
    mate: Ordering,
    /// What it had come out with, in the exchange that was under way when the moves began. That is never a profit.
    owed: Men,
    /// Whether the moves begin by taking back on the square of that exchange.
    is_recapture: bool,
}

/// How many more men the side has than it had, less the same for the other side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Men {
    by_capture: Counts,
    by_promotion: Counts,
    /// What they are worth together.
    pawns: i32,
}

impl Gain {
    /// No man won, and none given.
    pub const NOTHING: Gain =
        Gain { men: Men::NONE, mate: Ordering::Equal, owed: Men::NONE, is_recapture: false };
    /// The game.
    pub const MATE: Gain = Gain { mate: Ordering::Greater, ..Gain::NOTHING };

    /// What one move takes and promotes to.
    #[inline]
    pub fn of(played: Move) -> Gain {
        Gain::NOTHING.and(played, true)
    }

    /// The same after one more move, of the side's own or of the other's.
    #[inline]
    pub(crate) fn and(self, played: Move, is_its_own: bool) -> Gain {
        let sign = if is_its_own { 1 } else { -1 };
        let one = |role: Option<Role>| role.map_or(Counts::NONE, |role| Counts::of(role, sign));
        let more = Men {
            by_capture: one(played.capture()),
            by_promotion: one(played.promotion()),
            pawns: sign * spoils(played),
        };
        Gain { men: self.men + more, ..self }
    }

    /// What a side has won after each of the moves.
    pub fn running(moves: &[Move], moves_first: bool) -> impl Iterator<Item = Gain> {
        moves.iter().enumerate().scan(Gain::NOTHING, move |gain, (ply, &played)| {
            *gain = gain.and(played, (ply % 2 == 0) == moves_first);
            Some(*gain)
        })
    }

    /// The same moves, played in an exchange that had so far come to `owed`.
    pub(crate) fn owing(self, owed: Gain, is_recapture: bool) -> Gain {
        Gain { owed: owed.men, is_recapture, ..self }
    }

    /// Its worth in pawns, a new queen included. A mate is [`MATE`] either way.
    #[inline]
    pub fn pawns(self) -> i32 {
        if self.mate.is_ne() { self.mate as i32 * MATE } else { self.men.pawns }
    }

    /// Whether the side mates.
    #[inline]
    pub fn is_mate(self) -> bool {
        self.mate.is_gt()
    }

    /// Whether a tactic would be played for it.
    #[inline]
    pub fn is_worthwhile(self) -> bool {
        self.pawns() >= WORTHWHILE
    }

    /// The gain counted from before the exchange that was under way when its moves began.
    #[must_use]
    pub fn net(self) -> Gain {
        Gain { men: self.men + self.owed, mate: self.mate, ..Gain::NOTHING }
    }

    /// Whether its first or second move takes on the square where the opponent had just taken.
    pub fn is_recapture(self) -> bool {
        self.is_recapture
    }

    /// Whether it is a recapture that wins nothing worthwhile beyond what had been lost.
    ///
    /// With no further capture that takes a piece's worth, since the exchange is often given up by choice.
    pub fn only_takes_back(self) -> bool {
        let is_one_capture = self.won().len() == 1 && self.given().is_empty();
        self.is_recapture
            && self.net().pawns() < if is_one_capture { value(Role::Knight) } else { WORTHWHILE }
    }

    /// The same with as many pawns as `other` wins or gives.
    #[must_use]
    pub fn with_the_pawns_of(mut self, other: Gain) -> Gain {
        let more = other.men.by_capture.get(Role::Pawn) - self.men.by_capture.get(Role::Pawn);
        self.men.by_capture = self.men.by_capture + Counts::of(Role::Pawn, more);
        self.men.pawns += more;
        self
    }

    /// The same with the men that `other` wins and gives, in the exchange that was under way for this one.
    #[must_use]
    pub fn with_the_men_of(self, other: Gain) -> Gain {
        Gain { men: other.men, ..self }
    }

    /// The lesser of two, or this one if they are worth the same.
    #[inline]
    #[must_use]
    pub fn min(self, other: Gain) -> Gain {
        if other.pawns() < self.pawns() { other } else { self }
    }

    /// The men that it wins, the best first. A knight for a bishop is an even exchange.
    pub fn won(self) -> Vec<Role> {
        let taken = self.men.settled().by_capture;
        let count = |role| match role {
            Role::Knight => taken.get(role) + taken.get(Role::Bishop).min(0),
            Role::Bishop => taken.get(role) + taken.get(Role::Knight).min(0),
            _ => taken.get(role),
        };
        PRIZES.into_iter().flat_map(|role| std::iter::repeat_n(role, count(role).max(0) as usize)).collect()
    }

    /// The men that it gives, the best first.
    pub fn given(self) -> Vec<Role> {
        (-self).won()
    }

    /// The best piece that it gets by promoting, and keeps.
    pub fn promoted(self) -> Option<Role> {
        PRIZES.into_iter().find(|&role| self.men.settled().by_promotion.get(role) > 0)
    }
}

/// One gain, and then another.
impl Add for Gain {
    type Output = Gain;

    #[inline]
    fn add(self, later: Gain) -> Gain {
        Gain { men: self.men + later.men, mate: self.mate.then(later.mate), ..self }
    }
}

/// What the other side comes out with from the same moves.
impl Neg for Gain {
    type Output = Gain;

    #[inline]
    fn neg(self) -> Gain {
        let Men { by_capture, by_promotion, pawns } = self.men;
        let men = Men { by_capture: -by_capture, by_promotion: -by_promotion, pawns: -pawns };
        Gain { men, mate: self.mate.reverse(), ..Gain::NOTHING }
    }
}

impl Men {
    const NONE: Men = Men { by_capture: Counts::NONE, by_promotion: Counts::NONE, pawns: 0 };

    /// The same, with a new piece that is taken again counted as the pawn that it was.
    fn settled(mut self) -> Men {
        for role in PRIZES {
            while self.by_promotion.get(role) * self.by_capture.get(role) < 0 {
                let sign = self.by_promotion.get(role).signum();
                self.by_promotion = self.by_promotion + Counts::of(role, -sign);
                self.by_capture = self.by_capture + Counts::of(role, sign) + Counts::of(Role::Pawn, -sign);
            }
        }
        self
    }
}

impl Add for Men {
    type Output = Men;

    #[inline]
    fn add(self, other: Men) -> Men {
        Men {
            by_capture: self.by_capture + other.by_capture,
            by_promotion: self.by_promotion + other.by_promotion,
            pawns: self.pawns + other.pawns,
        }
    }
}
