//! The w of f = g + w·h.

/// A weight is held in whole millionths, so that ties fall the same way on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(u64);

impl Weight {
    pub const ONE: Self = Self(1_000_000);
    pub const MAX: u32 = 1_000_000;

    /// `None` unless the weight is from 0 to [`Self::MAX`].
    pub fn new(weight: f64) -> Option<Self> {
        let millionths = (weight * Self::ONE.0 as f64).round() as u64;
        (0.0..=f64::from(Self::MAX)).contains(&weight).then_some(Self(millionths))
    }

    /// The weight of one part of an h that is counted in this many parts.
    pub fn divided_by(self, parts: u32) -> Self {
        Self(self.0 / u64::from(parts))
    }

    /// g + w·h, in millionths.
    #[inline]
    pub fn f(self, g: u32, h: u32) -> u64 {
        u64::from(g) * Self::ONE.0 + u64::from(h) * self.0
    }

    /// An [`Self::f`], as the number that it stands for.
    pub fn unscaled(f: u64) -> f64 {
        f as f64 / Self::ONE.0 as f64
    }

    /// The least that g + h can be, given [`Self::f`]: g + w·h is at most max(w, 1)·(g + h).
    pub fn unweighted(self, f: u64) -> u32 {
        f.div_ceil(self.max(Self::ONE).0) as u32
    }
}
