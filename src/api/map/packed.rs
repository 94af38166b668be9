//! Long arrays, which cross to the page as one block of bytes each.

use serde::{Serialize, Serializer};

/// Little-endian, four bytes to a number.
#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "Uint8Array<ArrayBuffer>"))]
pub struct Packed(pub Vec<u32>);

impl FromIterator<u32> for Packed {
    fn from_iter<I: IntoIterator<Item = u32>>(numbers: I) -> Self {
        Self(Vec::from_iter(numbers))
    }
}

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes: Vec<[u8; 4]> = self.0.iter().map(|number| number.to_le_bytes()).collect();
        serializer.serialize_bytes(bytes.as_flattened())
    }
}
