//! What the page asks of a level.

use super::{LegalMoves, game, moves_in, send};
use crate::api::{self, Move};
use crate::message::{Code, Message};
use crate::puzzle::{Game, Level};
use crate::search::Problem;
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn level_of(game: &Game) -> Result<&Level, Message> {
    game.level().ok_or(Code::BadRequest { detail: "level".into() }.into())
}

/// The cells from which no box can be pushed to a target, by their numbers in reading order.
#[wasm_bindgen(js_name = deadSquares)]
pub fn dead_squares(text: &str) -> Result<Vec<u16>, JsValue> {
    let game = game(text)?;
    let level = level_of(&game)?;
    let dead = level.floor().spots().zip(level.dead_squares()).filter(|&(_, is_dead)| is_dead);
    Ok(dead.map(|(spot, _)| level.floor().place(spot)).collect())
}

/// The cells inside a level's walls, by their numbers in reading order.
#[wasm_bindgen(js_name = floorOf)]
pub fn floor_of(text: &str) -> Result<Vec<u16>, JsValue> {
    let game = game(text)?;
    let floor = level_of(&game)?.floor();
    Ok(floor.spots().map(|spot| floor.place(spot)).collect())
}

/// The fewest steps that lead the player, or a box, from one cell to another. There are none if it cannot be done
/// without moving another box. The cells are given by their numbers in reading order.
#[wasm_bindgen(js_name = routeBetween)]
pub fn route_between(text: &str, from: u16, to: u16) -> Result<Ts<LegalMoves>, JsValue> {
    let game = game(text)?;
    let level = level_of(&game)?;
    let spot = |place| (place < game.size().area()).then(|| level.floor().spot(place))?;
    let route = spot(from).zip(spot(to)).and_then(|(from, to)| level.route(&game.start(), from, to));
    send(&LegalMoves {
        moves: route.unwrap_or_default().into_iter().map(|by| Move::of(by, game.size())).collect(),
    })
}

/// Legal moves from a level's start as LURD: a letter for each step, and a capital for a push. They are bytes, as in `play`.
#[wasm_bindgen(js_name = stepLetters)]
pub fn step_letters(text: &str, moves: &[u8]) -> Result<String, JsValue> {
    let game = game(text)?;
    level_of(&game)?;
    Ok(api::lurd(&game, &moves_in(moves)?))
}
