//! Playing a large maze or a graph, whose position is the place of one piece.

use super::values::send;
use super::{LegalMoves, game, moves_in};
use crate::api::{self, Walked};
use crate::notation;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Plays legal moves from the start. They are bytes, as in `play`.
#[wasm_bindgen]
pub fn walk(text: &str, moves: &[u8]) -> Result<Ts<Walked>, JsValue> {
    send(&api::walk(&game(text)?, &moves_in(moves)?)?)
}

/// The moves that can be made after those.
#[wasm_bindgen(js_name = legalMovesAfter)]
pub fn legal_moves_after(text: &str, moves: &[u8]) -> Result<Ts<LegalMoves>, JsValue> {
    let rest = api::starting_after(&game(text)?, &moves_in(moves)?)?;
    send(&LegalMoves { moves: api::legal_moves(&rest) })
}

/// The text of the puzzle that starts where those moves end.
#[wasm_bindgen(js_name = textAfter)]
pub fn text_after(text: &str, moves: &[u8]) -> Result<String, JsValue> {
    Ok(notation::write_any(&api::starting_after(&game(text)?, &moves_in(moves)?)?.written()))
}
