//! Playing a large maze. These are called at every move, and reading the maze's text each time would be slow.

use super::values::send;
use super::{LegalMoves, game, moves_in};
use crate::api::{self, Walked};
use crate::message::Message;
use crate::notation;
use crate::puzzle::Game;
use std::cell::RefCell;
use tsify::Ts;
use wasm_bindgen::prelude::*;

thread_local! {
    /// The maze that was played last, with its text.
    static LAST_MAZE: RefCell<Option<(String, Game)>> = const { RefCell::new(None) };
}

fn maze(text: &str) -> Result<Game, Message> {
    LAST_MAZE.with_borrow_mut(|last| match last {
        Some((known, maze)) if known == text => Ok(maze.clone()),
        _ => {
            let maze = game(text)?;
            *last = Some((text.to_owned(), maze.clone()));
            Ok(maze)
        }
    })
}

/// Plays legal moves from a maze's start. They are bytes, as in `play`.
#[wasm_bindgen]
pub fn walk(text: &str, moves: &[u8]) -> Result<Ts<Walked>, JsValue> {
    send(&api::walk(&maze(text)?, &moves_in(moves)?)?)
}

/// The moves that can be made after those.
#[wasm_bindgen(js_name = legalMovesAfter)]
pub fn legal_moves_after(text: &str, moves: &[u8]) -> Result<Ts<LegalMoves>, JsValue> {
    let rest = api::starting_after(&maze(text)?, &moves_in(moves)?)?;
    send(&LegalMoves { moves: api::legal_moves(&rest) })
}

/// The text of the maze that starts where those moves end.
#[wasm_bindgen(js_name = textAfter)]
pub fn text_after(text: &str, moves: &[u8]) -> Result<String, JsValue> {
    Ok(notation::write(&api::starting_after(&maze(text)?, &moves_in(moves)?)?.setup()))
}
