//! A number for each kind of man, in one machine word.

use std::ops::{Add, Neg};

use shakmaty::Role;

/// Each number, from −128 to 127, is a digit in base 256, so one addition adds them all.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Counts(i64);

impl Counts {
    pub(crate) const NONE: Counts = Counts(0);

    /// So many men of one kind.
    #[inline]
    pub(crate) fn of(role: Role, count: i32) -> Counts {
        Counts(i64::from(count) << (8 * role as u32))
    }

    #[inline]
    pub(crate) fn get(self, role: Role) -> i32 {
        /// With this added, no digit is negative and borrows from the next.
        const BIAS: i64 = 0x0080_8080_8080_8000;
        i32::from((self.0 + BIAS).to_le_bytes()[role as usize]) - 128
    }
}

impl Add for Counts {
    type Output = Counts;

    #[inline]
    fn add(self, other: Counts) -> Counts {
        Counts(self.0 + other.0)
    }
}

impl Neg for Counts {
    type Output = Counts;

    #[inline]
    fn neg(self) -> Counts {
        Counts(-self.0)
    }
}

#[test]
fn a_loss_of_one_kind_leaves_the_others_alone() {
    let numbers = [-8, 2, 0, -1, 9, 0];
    let counts = Role::ALL
        .into_iter()
        .zip(numbers)
        .fold(Counts::NONE, |sum, (role, count)| sum + Counts::of(role, count));
    assert_eq!(Role::ALL.map(|role| counts.get(role)), numbers);
    assert_eq!(Role::ALL.map(|role| (-counts).get(role)), [8, -2, 0, 1, -9, 0]);
}
