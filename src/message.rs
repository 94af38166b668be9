//! Errors and notes as data. The words for them are in `locales/`, one file a language.

use serde::Serialize;

/// An error or a note: what it is about, where, and the values that its sentence needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Message {
    /// A stable name, such as `unknown-movement`. Later releases may add more.
    pub code: &'static str,
    /// The line of the input, from 1.
    pub line: Option<u32>,
    /// The column of the input, in characters from 1.
    pub column: Option<u32>,
    /// What stands for `{0}`, `{1}`, … in the sentence.
    pub(crate) values: Vec<String>,
}

impl Message {
    pub(crate) fn new(code: &'static str) -> Self {
        Self { code, line: None, column: None, values: Vec::new() }
    }

    pub(crate) fn with(mut self, value: impl ToString) -> Self {
        self.values.push(value.to_string());
        self
    }

    pub(crate) fn at(self, line: u32, column: u32) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
    }
}
