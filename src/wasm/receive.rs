//! Reads a script's plain values as Rust's. serde-wasm-bindgen does that too, but its errors print
//! numbers with Rust's own formatter, which would be a twentieth of the wasm. The browser has one already.
//!
//! Each method offers its visitor one kind of value, so that the visitor's code for the others is left out.
//! As the TypeScript types say, a field may be left out only if it has `#[serde(default)]`, even an `Option`.

use crate::message::{Code, Message};
use js_sys::{Array, Object};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, Expected, IntoDeserializer, SeqAccess,
    Unexpected, VariantAccess, Visitor,
};
use std::fmt::{self, Display};
use std::vec;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub fn receive<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, Message> {
    T::deserialize(Value(value.js_value())).map_err(Mismatch::into_message)
}

type Names = &'static [&'static str];

#[wasm_bindgen]
extern "C" {
    /// Any object. `Reflect::get` would read one too, but with more code.
    type Source;

    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &Source, key: &str) -> JsValue;

    #[wasm_bindgen(js_name = String)]
    fn text_of(value: &JsValue) -> String;
}

#[derive(Debug)]
enum Mismatch {
    /// The place of an item of a tuple, or of a field that has no default.
    Missing(usize),
    Other(String),
}

impl Mismatch {
    fn into_message(self) -> Message {
        Code::BadRequest { detail: self.to_string() }.into()
    }

    /// For the mismatch of a struct with these fields.
    fn among(self, fields: Names) -> Self {
        match self {
            Self::Missing(index) => de::Error::missing_field(fields[index]),
            other => other,
        }
    }
}

impl Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing(index) => write!(formatter, "missing item {index}"),
            Self::Other(detail) => formatter.write_str(detail),
        }
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: Display>(message: T) -> Self {
        Self::Other(message.to_string())
    }

    fn invalid_length(length: usize, _: &dyn Expected) -> Self {
        Self::Missing(length)
    }

    /// Serde's own would print a number. Each method below checks its value first, and says more.
    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::Other(format!("expected {expected}"))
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

    fn is_not(&self, expected: &str) -> Mismatch {
        let found = match self.0.as_string() {
            Some(text) => format!("\"{text}\""),
            None if self.0.is_object() || self.0.is_function() => "{…}".into(),
            None => text_of(&self.0),
        };
        Mismatch::Other(format!("`{found}`, expected {expected}"))
    }

    fn text(self) -> Result<String, Mismatch> {
        self.0.as_string().ok_or_else(|| self.is_not("a string"))
    }

    fn whole_number(self, most: u32, expected: &str) -> Result<u32, Mismatch> {
        let fits = |&number: &f64| f64::from(most.min(number as u32)) == number;
        self.0.as_f64().filter(fits).map(|number| number as u32).ok_or_else(|| self.is_not(expected))
    }

    fn items(self) -> Result<Items, Mismatch> {
        let array: &Array = self.0.dyn_ref().ok_or_else(|| self.is_not("a sequence"))?;
        Ok(array.iter().map(|item| Some(Self(item))).collect())
    }

    /// Its fields in the order of their names, since serde reads a struct from a sequence too.
    fn fields(self, names: Names) -> Result<Items, Mismatch> {
        if !self.0.is_object() {
            return Err(self.is_not("an object"));
        }
        let source: &Source = self.0.unchecked_ref();
        let field = |&name: &&str| JsValue::from(name).js_in(source).then(|| Self(source.get(name)));
        Ok(names.iter().map(field).collect())
    }

    /// A variant is its name, or an object with its name as the only key.
    fn variant(self, names: Names) -> Result<Variant, Mismatch> {
        let is_object = self.0.is_object();
        let key =
            if is_object { Object::keys(self.0.unchecked_ref::<Object>()).get(0) } else { self.0.clone() };
        let name = Self(key).text()?;
        let Some(index) = names.iter().position(|&known| known == name) else {
            return Err(de::Error::unknown_variant(&name, names));
        };
        let contents =
            if is_object { self.0.unchecked_ref::<Source>().get(&name) } else { JsValue::UNDEFINED };
        Ok(Variant { index: index as u32, contents: Self(contents) })
    }
}

impl<'de> Deserializer<'de> for Value {
    type Error = Mismatch;

    /// No request holds the kinds of value that are forwarded here.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        Err(de::Error::invalid_type(Unexpected::Unit, &visitor))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u16 u64 f32 char bytes byte_buf unit unit_struct newtype_struct tuple_struct map
        identifier ignored_any
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_bool(self.0.as_bool().ok_or_else(|| self.is_not("a boolean"))?)
    }

    fn deserialize_u8<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_u8(self.whole_number(u8::MAX.into(), "u8")? as u8)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_u32(self.whole_number(u32::MAX, "u32")?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_f64(self.0.as_f64().ok_or_else(|| self.is_not("f64"))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_string(visitor)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.is_absent() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor).map_err(de::Error::custom)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_seq(self.fields(names)?).map_err(|mismatch| mismatch.among(names))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_enum(self.variant(names)?)
    }
}

/// What is left of an array or of a struct's fields. A field that was left out is `None`.
struct Items(vec::IntoIter<Option<Value>>);

impl FromIterator<Option<Value>> for Items {
    fn from_iter<I: IntoIterator<Item = Option<Value>>>(items: I) -> Self {
        Self(Vec::from_iter(items).into_iter())
    }
}

impl<'de> SeqAccess<'de> for Items {
    type Error = Mismatch;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Mismatch> {
        self.0.next().flatten().map(|item| seed.deserialize(item)).transpose()
    }
}

struct Variant {
    index: u32,
    contents: Value,
}

impl<'de> EnumAccess<'de> for Variant {
    type Error = Mismatch;
    type Variant = Value;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<(T::Value, Value), Mismatch> {
        Ok((seed.deserialize(self.index.into_deserializer())?, self.contents))
    }
}

impl<'de> VariantAccess<'de> for Value {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        if self.is_absent() { Ok(()) } else { Err(self.is_not("nothing")) }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Mismatch> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_struct("", names, visitor)
    }
}
