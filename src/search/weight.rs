//! The w of f = g + w·h.

use super::Cost;

/// A weight is held in whole millionths, so that ties fall the same way on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(u64);

/// The most that g or w·h may be, so that their sum cannot overflow. Only a search that goes round in circles comes
/// to a larger g.
const LARGEST_TERM: Cost = u64::MAX / 2 / Weight::ONE.0;

impl Weight {
    pub const ONE: Self = Self(1_000_000);
    const MAX: u32 = 1_000_000;

    /// `None` unless the weight is from 0 to a million.
    pub fn new(weight: f64) -> Option<Self> {
        let millionths = (weight * Self::ONE.0 as f64).round() as u64;
        (0.0..=f64::from(Self::MAX)).contains(&weight).then_some(Self(millionths))
    }

    /// The largest weight that estimates up to `highest` can be given.
    pub fn most_for(highest: Cost) -> u32 {
        (LARGEST_TERM / highest.max(1)).min(Self::MAX.into()) as u32
    }

    /// The weight of one part of an h that is counted in this many parts.
    pub fn divided_by(self, parts: u32) -> Self {
        Self(self.0 / u64::from(parts))
    }

    /// g + w·h, in millionths.
    #[inline]
    pub fn f(self, g: Cost, h: Cost) -> u64 {
        g.min(LARGEST_TERM) * Self::ONE.0 + h * self.0
    }

    /// An [`Self::f`], as the number that it stands for.
    pub fn unscaled(f: u64) -> f64 {
        f as f64 / Self::ONE.0 as f64
    }

    /// g + w·h, as the number that it stands for where a cost of 1 is counted as `unit`.
    pub fn sum(self, g: Cost, h: Cost, unit: Cost) -> f64 {
        let one = u128::from(Self::ONE.0);
        let f = u128::from(g) * one + u128::from(h) * u128::from(self.0);
        // Either branch rounds only once, so that 0.1 + 0.2 is printed as 0.3.
        if f % one == 0 { (f / one) as f64 / unit as f64 } else { f as f64 / (Self::ONE.0 * unit) as f64 }
    }

    /// The least that g + h can be, given [`Self::f`]: g + w·h is at most max(w, 1)·(g + h).
    pub fn unweighted(self, f: u64) -> Cost {
        f.div_ceil(self.max(Self::ONE).0)
    }
}
