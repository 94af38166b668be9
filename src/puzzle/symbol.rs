//! What a cell holds, as it is written.

use serde::{Deserialize, Serialize};
use std::borrow::Borrow;
use std::fmt;
use std::ops::Deref;

pub const EMPTY: &str = ".";
pub const WALL: &str = "#";
/// In a goal, a cell that may hold anything or nothing.
pub const ANY: &str = "?";

/// What a cell holds if that is no piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Wall,
    Empty,
    Any,
}

/// It reads as its text. A maze has thousands of marks, which are copied and compared without looking at that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Symbol {
    Mark(Mark),
    /// Any other text.
    Label(String),
}

impl Symbol {
    #[inline]
    pub fn label(&self) -> Option<&str> {
        if let Self::Label(label) = self { Some(label) } else { None }
    }
}

impl From<&str> for Symbol {
    fn from(text: &str) -> Self {
        match text {
            WALL => Self::Mark(Mark::Wall),
            EMPTY => Self::Mark(Mark::Empty),
            ANY => Self::Mark(Mark::Any),
            label => Self::Label(label.into()),
        }
    }
}

impl From<String> for Symbol {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<Symbol> for String {
    fn from(symbol: Symbol) -> Self {
        symbol.to_string()
    }
}

impl Deref for Symbol {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        match self {
            Self::Mark(Mark::Wall) => WALL,
            Self::Mark(Mark::Empty) => EMPTY,
            Self::Mark(Mark::Any) => ANY,
            Self::Label(label) => label,
        }
    }
}

impl AsRef<str> for Symbol {
    fn as_ref(&self) -> &str {
        self
    }
}

impl Borrow<str> for Symbol {
    fn borrow(&self) -> &str {
        self
    }
}

impl PartialEq<str> for Symbol {
    #[inline]
    fn eq(&self, text: &str) -> bool {
        **self == *text
    }
}

impl PartialEq<&str> for Symbol {
    #[inline]
    fn eq(&self, text: &&str) -> bool {
        self == *text
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self)
    }
}
