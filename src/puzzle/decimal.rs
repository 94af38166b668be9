//! The numbers of a graph.

use crate::search::Cost;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::ops::{Add, Sub};

/// A number that is not negative, and has at most four decimal places. It is exact: 0.1 + 0.2 equals 0.3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal(Cost);

/// How a cost or an h crosses to the page.
#[cfg(feature = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const DECIMAL: &str = "export type Decimal = number;";

impl Decimal {
    const PLACES: usize = 4;
    /// How many of its units make 1.
    pub(crate) const UNIT: Cost = 10_000;
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const ONE: Self = Self(Self::UNIT);
    /// The largest that a graph may hold. Sums go higher.
    pub(crate) const MOST: Self = Self(1_000_000 * Self::UNIT);

    pub(crate) fn of_units(units: Cost) -> Self {
        Self(units)
    }

    pub(crate) fn units(self) -> Cost {
        self.0
    }

    /// Reads digits with at most one point among them, up to [`Self::MOST`].
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let has_digits = whole.len() + fraction.len() > 0;
        let fraction = fraction.trim_end_matches('0');
        let digits = format!("{whole}{fraction:0<places$}", places = Self::PLACES);
        let is_number = has_digits && digits.bytes().all(|byte| byte.is_ascii_digit());
        let number = Self(digits.parse().ok()?);
        (is_number && fraction.len() <= Self::PLACES && number <= Self::MOST).then_some(number)
    }

    pub(crate) fn floor(self) -> u32 {
        (self.0 / Self::UNIT).try_into().unwrap_or(u32::MAX)
    }

    pub(crate) fn ceil(self) -> u32 {
        self.0.div_ceil(Self::UNIT).try_into().unwrap_or(u32::MAX)
    }
}

impl From<u32> for Decimal {
    fn from(whole: u32) -> Self {
        Self(Cost::from(whole) * Self::UNIT)
    }
}

impl From<Decimal> for f64 {
    fn from(number: Decimal) -> Self {
        number.0 as Self / Decimal::UNIT as Self
    }
}

impl Add for Decimal {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// A difference that would be negative is 0.
impl Sub for Decimal {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_multiple_of(Self::UNIT) {
            return (self.0 / Self::UNIT).fmt(formatter);
        }
        let text = format!("{}.{:0places$}", self.0 / Self::UNIT, self.0 % Self::UNIT, places = Self::PLACES);
        formatter.pad(text.trim_end_matches('0'))
    }
}

/// A whole number has no point, since programs read it as an integer.
impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % Self::UNIT {
            0 => serializer.serialize_u64(self.0 / Self::UNIT),
            _ => serializer.serialize_f64((*self).into()),
        }
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match f64::deserialize(deserializer)? {
            number @ 0.0.. => Ok(Self((number * Self::UNIT as f64).round() as Cost)),
            _ => Err(D::Error::custom("a cost or an estimate < 0")),
        }
    }
}
