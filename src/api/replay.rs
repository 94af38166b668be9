//! Typed moves, played from a puzzle's start for as long as they are legal.

use super::Move;
use crate::message::{Code, Message};
use crate::notation::{self, TypedCell};
use crate::puzzle::{Classic, Position, Refusal, Rules, Step};
use crate::search::{Problem, Space};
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
    /// Where the legal moves end.
    #[serde(skip)]
    pub end: Position,
}

impl Replay {
    pub fn of(puzzle: &Classic, text: &str) -> Result<Self, Message> {
        let (typed, notes) = notation::read_moves(text)?;
        let grid = puzzle.rules().grid();
        let mut end = puzzle.start();
        let mut moves = Vec::new();
        let mut illegal = None;
        let mut cells = Vec::new();
        for [from, to] in typed {
            match step(puzzle.rules(), &end, from, to) {
                Ok(step) => {
                    end = puzzle.apply(&end, step);
                    moves.push(Move::of(step, grid));
                }
                Err(reason) => {
                    illegal = Some(from.letter.place(reason));
                    cells.extend([from, to].iter().filter_map(|cell| cell.coordinates(grid)));
                    break;
                }
            }
        }
        Ok(Self { moves, finished: puzzle.is_goal(&end), illegal, cells, notes, end })
    }
}

fn step(rules: &Rules, position: &Position, from: TypedCell, to: TypedCell) -> Result<Step, Code> {
    let cell = |typed: TypedCell| rules.grid().cell(typed.coordinates(rules.grid())?);
    let cells = (cell(from), cell(to));
    let (from, to) = (from.name(), to.name());
    let step = match cells {
        (None, _) => return Err(Code::IllegalSource { from, to }),
        (_, None) => return Err(Code::IllegalTarget { from, to }),
        (Some(from), Some(to)) => Step { from, to },
    };
    match rules.refusal(position, step) {
        None => Ok(step),
        Some(Refusal::NoPiece) => Err(Code::IllegalNoPiece { from, to }),
        Some(Refusal::Movement) => Err(Code::IllegalMovement { from, to }),
        Some(Refusal::Wall) => Err(Code::IllegalWall { from, to }),
        Some(Refusal::Occupied) => Err(Code::IllegalOccupied { from, to }),
        Some(Refusal::Blocked) => Err(Code::IllegalBlocked { from, to }),
    }
}
