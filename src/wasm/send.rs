//! Writes Rust's values as a script's plain ones, in the shapes that JSON would give them.
//! serde-wasm-bindgen does that too, but there each field can fail, and the code for that outweighs the rest.

use crate::puzzle::{ANY, EMPTY, WALL};
use js_sys::{Array, Object, Uint8Array};
use serde::ser::{self, Impossible, Serialize, Serializer};
use std::cell::RefCell;
use std::fmt::{self, Display};
use std::ptr;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub fn send<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    let writer = Writer { missing_as_null: T::SERIALIZATION_CONFIG.missing_as_null };
    Ts::new_unchecked(writer.write(value))
}

/// Every reply is plain data, so writing one never fails.
#[derive(Debug)]
enum Never {}

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: Display>(_: T) -> Self {
        unreachable!("a reply is plain data")
    }
}

#[wasm_bindgen]
extern "C" {
    /// A plain object. `Reflect::set` would fill one too, but it may throw.
    type Record;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Record, key: &JsValue, value: JsValue);
}

thread_local! {
    static NAMES: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
    static SYMBOLS: [JsValue; 3] = COMMON_SYMBOLS.map(JsValue::from_str);
}

/// A large maze has tens of thousands of these, so each is decoded once.
const COMMON_SYMBOLS: [&str; 3] = [EMPTY, WALL, ANY];

/// The name of a field or a variant. Decoding text is slow, so each is decoded once.
fn name_of(name: &'static str) -> JsValue {
    NAMES.with_borrow_mut(|names| {
        if let Some((_, decoded)) = names.iter().find(|(known, _)| ptr::eq(*known, name)) {
            return decoded.clone();
        }
        let decoded = JsValue::from_str(name);
        names.push((name, decoded.clone()));
        decoded
    })
}

/// A variant that holds something is an object with its name as the only key.
fn variant_of(name: &'static str, contents: JsValue) -> JsValue {
    let record: Record = Object::new().unchecked_into();
    record.set(&name_of(name), contents);
    record.into()
}

#[derive(Clone, Copy)]
struct Writer {
    /// Otherwise `None` is `undefined`.
    missing_as_null: bool,
}

impl Writer {
    fn write<T: Serialize + ?Sized>(self, value: &T) -> JsValue {
        let Ok(written) = value.serialize(self);
        written
    }
}

/// A script has one kind of number. No count in a reply comes near 2^53, where it would be rounded.
macro_rules! numbers {
    ($($method:ident($type:ty)),+) => {
        $(fn $method(self, number: $type) -> Result<JsValue, Never> {
            Ok(JsValue::from_f64(number as f64))
        })+
    };
}

impl Serializer for Writer {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = Items;
    type SerializeTuple = Items;
    type SerializeTupleStruct = Impossible<JsValue, Never>;
    type SerializeTupleVariant = Impossible<JsValue, Never>;
    type SerializeMap = Entries;
    type SerializeStruct = Fields;
    type SerializeStructVariant = Variant;

    numbers!(serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64));
    numbers!(serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64));
    numbers!(serialize_f32(f32), serialize_f64(f64));

    fn serialize_bool(self, value: bool) -> Result<JsValue, Never> {
        Ok(value.into())
    }

    fn serialize_char(self, symbol: char) -> Result<JsValue, Never> {
        self.serialize_str(symbol.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, text: &str) -> Result<JsValue, Never> {
        let common = COMMON_SYMBOLS.iter().position(|&symbol| symbol == text);
        Ok(common.map_or_else(|| text.into(), |index| SYMBOLS.with(|decoded| decoded[index].clone())))
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<JsValue, Never> {
        Ok(Uint8Array::from(bytes).into())
    }

    fn serialize_none(self) -> Result<JsValue, Never> {
        Ok(if self.missing_as_null { JsValue::NULL } else { JsValue::UNDEFINED })
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<JsValue, Never> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<JsValue, Never> {
        self.serialize_none()
    }

    fn serialize_unit_struct(self, _: &str) -> Result<JsValue, Never> {
        self.serialize_none()
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &'static str) -> Result<JsValue, Never> {
        Ok(name_of(name))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result<JsValue, Never> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        name: &'static str,
        value: &T,
    ) -> Result<JsValue, Never> {
        Ok(variant_of(name, self.write(value)))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Items, Never> {
        Ok(Items { writer: self, array: Array::new() })
    }

    fn serialize_tuple(self, _: usize) -> Result<Items, Never> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self::SerializeTupleStruct, Never> {
        unimplemented!("a reply's fields have names")
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Result<Self::SerializeTupleVariant, Never> {
        unimplemented!("a reply's fields have names")
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Entries, Never> {
        Ok(Entries { fields: Fields::new(self), key: JsValue::UNDEFINED })
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Fields, Never> {
        Ok(Fields::new(self))
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        name: &'static str,
        _: usize,
    ) -> Result<Variant, Never> {
        Ok(Variant { name, fields: Fields::new(self) })
    }
}

struct Items {
    writer: Writer,
    array: Array,
}

impl ser::SerializeSeq for Items {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Never> {
        self.array.push(&self.writer.write(item));
        Ok(())
    }

    fn end(self) -> Result<JsValue, Never> {
        Ok(self.array.into())
    }
}

impl ser::SerializeTuple for Items {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Never> {
        ser::SerializeSeq::serialize_element(self, item)
    }

    fn end(self) -> Result<JsValue, Never> {
        Ok(self.array.into())
    }
}

struct Fields {
    writer: Writer,
    record: Record,
}

impl Fields {
    fn new(writer: Writer) -> Self {
        Self { writer, record: Object::new().unchecked_into() }
    }

    fn set(&self, name: &'static str, value: JsValue) {
        self.record.set(&name_of(name), value);
    }
}

impl ser::SerializeStruct for Fields {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Result<(), Never> {
        self.set(name, self.writer.write(value));
        Ok(())
    }

    fn end(self) -> Result<JsValue, Never> {
        Ok(self.record.into())
    }
}

struct Variant {
    name: &'static str,
    fields: Fields,
}

impl ser::SerializeStructVariant for Variant {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Result<(), Never> {
        ser::SerializeStruct::serialize_field(&mut self.fields, name, value)
    }

    fn end(self) -> Result<JsValue, Never> {
        Ok(variant_of(self.name, self.fields.record.into()))
    }
}

/// A map, which is also how serde writes a struct with a flattened field.
struct Entries {
    fields: Fields,
    /// The key of the value that comes next.
    key: JsValue,
}

impl ser::SerializeMap for Entries {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Never> {
        self.key = self.fields.writer.write(key);
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Never> {
        self.fields.record.set(&self.key, self.fields.writer.write(value));
        Ok(())
    }

    fn end(self) -> Result<JsValue, Never> {
        Ok(self.fields.record.into())
    }
}
