use std::ops::{Add, AddAssign, Mul, Sub};

use torres_common::{Position, Role};

use crate::score::Value;

/// Centipawns in the middlegame and in the ending.
#[derive(Clone, Copy, Default)]
pub(super) struct Weight(pub(super) Value, pub(super) Value);

impl Weight {
    /// Mixes the two by how many pieces are left.
    #[inline(always)]
    pub(super) fn blend(self, position: &Position) -> Value {
        const FULL_ARMIES: i32 = 24;
        let count = |role| position.by_role(role).count() as i32;
        let minors =
            (position.by_role(Role::Knight) | position.by_role(Role::Bishop)).count() as i32;
        let armies = (minors + 2 * count(Role::Rook) + 4 * count(Role::Queen)).min(FULL_ARMIES);
        (self.0 * armies + self.1 * (FULL_ARMIES - armies)) / FULL_ARMIES
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Weight {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i32> for Weight {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}

impl Mul<u32> for Weight {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        self * times as i32
    }
}
