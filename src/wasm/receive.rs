//! Reads a script's plain values as Rust's. serde-wasm-bindgen does that too, but its errors print
//! numbers with Rust's own formatter, which would be a twentieth of the wasm. The browser has one already.

use crate::message::{Code, Message};
use js_sys::{Array, Number, Object};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor};
use std::fmt::{self, Display};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};

pub fn receive<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, Message> {
    T::deserialize(Value(value.js_value())).map_err(|Mismatch(detail)| Code::BadRequest { detail }.into())
}

#[derive(Debug)]
struct Mismatch(String);

impl Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: Display>(message: T) -> Self {
        Self(message.to_string())
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let written =
            |number: f64| Number::from(number).to_string_with_radix(10).map(String::from).unwrap_or_default();
        let found = match found {
            Unexpected::Bool(value) => value.to_string(),
            Unexpected::Unsigned(value) => value.to_string(),
            Unexpected::Float(value) => written(value),
            Unexpected::Str(text) => format!("\"{text}\""),
            Unexpected::Seq => "[…]".into(),
            Unexpected::Unit => "null".into(),
            _ => "{…}".into(),
        };
        Self(format!("`{found}`, expected {expected}"))
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }
}

struct Value(JsValue);

impl Value {
    fn is_absent(&self) -> bool {
        self.0.is_null() || self.0.is_undefined()
    }

    fn entries<'de>(&self) -> MapDeserializer<'de, impl Iterator<Item = (Self, Self)> + use<>, Mismatch> {
        let pair = |entry: JsValue| {
            let entry: Array = entry.unchecked_into();
            (Self(entry.get(0)), Self(entry.get(1)))
        };
        MapDeserializer::new(Object::entries(self.0.unchecked_ref::<Object>()).into_iter().map(pair))
    }
}

impl IntoDeserializer<'_, Mismatch> for Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Value {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if let Some(value) = self.0.as_bool() {
            visitor.visit_bool(value)
        } else if let Some(number) = self.0.as_f64() {
            let whole = number as u64;
            if whole as f64 == number { visitor.visit_u64(whole) } else { visitor.visit_f64(number) }
        } else if let Some(text) = self.0.as_string() {
            visitor.visit_string(text)
        } else if self.is_absent() {
            visitor.visit_unit()
        } else {
            Err(de::Error::invalid_type(Unexpected::Map, &visitor))
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.is_absent() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0.dyn_into::<Array>() {
            Ok(items) => visitor.visit_seq(SeqDeserializer::new(items.into_iter().map(Self))),
            Err(_) => Err(de::Error::invalid_type(Unexpected::Map, &visitor)),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_object() { visitor.visit_map(self.entries()) } else { self.deserialize_any(visitor) }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.deserialize_map(visitor)
    }

    /// A variant is its name, or an object with its name as the only key.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        match self.0.as_string() {
            Some(name) => visitor.visit_enum(name.into_deserializer()),
            None if self.0.is_object() => visitor.visit_enum(MapAccessDeserializer::new(self.entries())),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf
        unit unit_struct newtype_struct tuple_struct identifier
    }
}
