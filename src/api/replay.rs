//! Typed moves, played from a puzzle's start for as long as they are legal.

use super::Move;
use crate::message::Message;
use crate::notation::{self, TypedCell};
use crate::puzzle::{Position, Puzzle, Refusal, Rules, Step};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Replay {
    /// The moves before the first illegal one.
    pub moves: Vec<Move>,
    /// Whether those moves end at the goal.
    pub finished: bool,
    /// Why the next move is illegal, and where it was typed. The values are its two cells' names.
    pub illegal: Option<Message>,
    /// Those of the illegal move's cells that are on the board, source first.
    pub cells: Vec<[u8; 2]>,
    pub notes: Vec<Message>,
}

impl Replay {
    pub fn of(Puzzle { rules, start, goal }: &Puzzle, text: &str) -> Result<Self, Message> {
        let (typed, notes) = notation::read_moves(text)?;
        let (mut position, mut moves, mut illegal, mut cells) = (*start, Vec::new(), None, Vec::new());
        for typed @ &[from, to] in &typed {
            match step(rules, &position, from, to) {
                Ok(step) => {
                    position = rules.after(&position, step);
                    moves.push(Move::of(step, rules.grid));
                }
                Err(reason) => {
                    illegal = Some(from.letter.place(reason.with(from.name()).with(to.name())));
                    for cell in typed {
                        if let Some(cell) = cell.coordinates(rules.grid) {
                            cells.push(cell);
                        }
                    }
                    break;
                }
            }
        }
        Ok(Self { moves, finished: position == *goal, illegal, cells, notes })
    }
}

fn step(rules: &Rules, position: &Position, from: TypedCell, to: TypedCell) -> Result<Step, Message> {
    let cell = |typed: TypedCell| rules.grid.cell(typed.coordinates(rules.grid)?);
    let step = Step {
        from: cell(from).ok_or_else(|| Message::new("illegal-source"))?,
        to: cell(to).ok_or_else(|| Message::new("illegal-target"))?,
    };
    Err(match rules.refusal(position, step) {
        None => return Ok(step),
        Some(Refusal::NoPiece) => Message::new("illegal-no-piece"),
        Some(Refusal::Movement) => Message::new("illegal-movement"),
        Some(Refusal::Wall) => Message::new("illegal-wall"),
        Some(Refusal::Occupied) => Message::new("illegal-occupied"),
        Some(Refusal::Blocked) => Message::new("illegal-blocked"),
    })
}
