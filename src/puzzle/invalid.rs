//! Why a setup is no puzzle.

use super::{Place, Size};
use crate::message::{Code, Message};
use crate::search::Side;

#[derive(Debug)]
pub struct Invalid {
    pub message: Message,
    /// The grid and the `[row, column]` at fault, if it is one cell's.
    pub place: Option<(Side, [u8; 2])>,
}

impl Invalid {
    /// `code` is given the cell's row and column as people count them, from 1.
    pub(super) fn at(side: Side, place: Place, size: Size, code: impl FnOnce(usize, usize) -> Code) -> Self {
        let [row, column] = size.coordinates(place);
        let message = code(usize::from(row) + 1, usize::from(column) + 1).into();
        Self { message, place: Some((side, [row, column])) }
    }
}

impl From<Message> for Invalid {
    fn from(message: Message) -> Self {
        Self { message, place: None }
    }
}

impl From<Code> for Invalid {
    fn from(code: Code) -> Self {
        Message::from(code).into()
    }
}

impl From<Invalid> for Message {
    fn from(invalid: Invalid) -> Self {
        invalid.message
    }
}
