//! Converts between Rust's values and a script's plain ones, in the shapes that JSON would give them.

use crate::message::{Code, Message};
use crate::puzzle::{ANY, EMPTY, WALL};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A large maze has tens of thousands of these cells. An interned string is decoded only once.
#[wasm_bindgen(start, private)]
pub fn intern_common_symbols() {
    for symbol in [EMPTY, WALL, ANY] {
        wasm_bindgen::intern(symbol);
    }
}

pub fn send<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    // Serde writes a struct with a flattened field as a map, and the page expects an object.
    let serializer = Serializer::new()
        .serialize_maps_as_objects(true)
        .serialize_missing_as_null(T::SERIALIZATION_CONFIG.missing_as_null);
    Ok(Ts::new_unchecked(value.serialize(&serializer)?))
}

/// A value of the wrong shape is refused as a `bad-request`.
pub fn receive<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, Message> {
    serde_wasm_bindgen::from_value(value.js_value()).map_err(|mismatch| {
        let error: js_sys::Error = JsValue::from(mismatch).unchecked_into();
        Code::BadRequest { detail: error.message().into() }.into()
    })
}

impl From<Message> for JsValue {
    fn from(message: Message) -> Self {
        send(&message).map_or_else(|failure| failure, Self::from)
    }
}
