//! The value of `moves:`, such as `step, N=knight`.

use super::grid;
use super::line::{self, Glyph};
use crate::message::{Code, Message};
use crate::puzzle::{MAX_CELLS, Movement};

/// A start and a goal cannot hold more labels than this between them.
const MAX_EXCEPTIONS: usize = 2 * MAX_CELLS;

#[derive(Default)]
pub struct Moves {
    pub movement: Option<Movement>,
    /// Sorted by label.
    pub exceptions: Vec<(String, Movement)>,
}

impl Moves {
    pub fn read(value: &[Glyph]) -> Result<Self, Message> {
        let mut moves = Self::default();
        let tabs = !line::has(value, ',');
        let separates =
            |glyph: &Glyph| matches!(glyph.symbol, ',' | ';' | '、') || (tabs && glyph.symbol == '\t');
        for item in value.split(separates).map(line::trim) {
            let Some(&first) = item.first() else { continue };
            match item.iter().position(|glyph| glyph.symbol == '=') {
                Some(0) => return Err(grid::bad_symbol(first)),
                Some(equals) => {
                    let label = grid::label(line::trim(&item[..equals]))?;
                    let movement = movement(line::trim(&item[equals + 1..]), item[equals])?;
                    moves.except(label, movement).map_err(|error| first.place(error))?;
                }
                None => {
                    let movement = movement(item, first)?;
                    if moves.movement.is_some() {
                        return Err(first.place(Code::SeveralMovements));
                    }
                    moves.movement = Some(movement);
                }
            }
        }
        Ok(moves)
    }

    pub fn except(&mut self, label: String, movement: Movement) -> Result<(), Message> {
        if self.exceptions.len() == MAX_EXCEPTIONS {
            return Err(Code::TooManyMovements { most: MAX_EXCEPTIONS }.into());
        }
        match self.exceptions.binary_search_by(|known| known.0.cmp(&label)) {
            Ok(_) => return Err(Code::RepeatedMovement { label }.into()),
            Err(index) => self.exceptions.insert(index, (label, movement)),
        }
        Ok(())
    }
}

fn movement(name: &[Glyph], near: Glyph) -> Result<Movement, Message> {
    let word = line::word(name);
    Movement::ALL.into_iter().find(|movement| movement.name().eq_ignore_ascii_case(&word)).ok_or_else(|| {
        let known = Movement::ALL.map(Movement::name).join(", ");
        name.first().unwrap_or(&near).place(Code::UnknownMovement { name: word, known })
    })
}
