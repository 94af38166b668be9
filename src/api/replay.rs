//! Typed moves, played from a puzzle's start for as long as they are legal.

use super::Move;
use crate::message::{Code, Message};
use crate::notation::{self, Slide, TypedCell, TypedSlide};
use crate::puzzle::{Board, Cell, Grid, Movement, Position, Puzzle, Refusal, Rules, Shape, Step};
use crate::search::{Problem, Space};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Replay {
    /// The moves before the first illegal one.
    pub moves: Vec<Move>,
    /// Whether those moves end at the goal.
    pub finished: bool,
    /// Why the next move is illegal, and where it was typed. The values name it: its two cells, its tile or its way.
    pub illegal: Option<Message>,
    /// Those of the illegal move's cells that are on the board, source first.
    pub cells: Vec<[u8; 2]>,
    pub notes: Vec<Message>,
}

/// Why a typed move can't be made, and those of its cells that are on the board.
type Illegal = (Message, Vec<[u8; 2]>);

impl Replay {
    pub fn of(puzzle: &Puzzle, text: &str) -> Result<Self, Message> {
        let puzzle = &Board::named(puzzle);
        let rules = puzzle.rules();
        if has_numbered_tiles(puzzle) && !notation::names_cells(text) {
            let single_digits = rules.labels().all(|label| puzzle.name_of(label).len() == 1);
            let (slides, notes) = notation::read_slides(text, single_digits)?;
            return Ok(Self::along(
                puzzle,
                slides.len(),
                &|index, position| slide(puzzle, position, &slides[index]),
                notes,
            ));
        }
        let (typed, notes) = notation::read_moves(text)?;
        let resolve = |index: usize, position: &Position| {
            let [from, to] = typed[index];
            let cells = || [from, to].iter().filter_map(|cell| cell.coordinates(rules.grid())).collect();
            step(rules, position, from, to).map_err(|reason| (from.letter.place(reason), cells()))
        };
        Ok(Self::along(puzzle, typed.len(), &resolve, notes))
    }

    /// `resolve` gives the step that a typed move stands for in the position that it is made from.
    fn along(
        puzzle: &Board,
        count: usize,
        resolve: &dyn Fn(usize, &Position) -> Result<Step, Illegal>,
        notes: Vec<Message>,
    ) -> Self {
        let mut end = puzzle.start();
        let mut moves = Vec::new();
        let played = (0..count).try_for_each(|index| {
            let step = resolve(index, &end)?;
            end = puzzle.apply(&end, step);
            moves.push(Move::of(step, puzzle.rules().grid()));
            Ok(())
        });
        let (illegal, cells): (Option<Message>, Option<_>) = played.err().unzip();
        Self { moves, finished: puzzle.is_goal(&end), illegal, cells: cells.unwrap_or_default(), notes }
    }
}

/// Whether different numbers step round one blank, so that a tile's number, or a way, is enough to name a move.
pub fn has_numbered_tiles(puzzle: &Board) -> bool {
    let (rules, start) = (puzzle.rules(), puzzle.start());
    let is_tile = |label| {
        let is_number = puzzle.name_of(label).bytes().all(|byte| byte.is_ascii_digit());
        is_number
            && !rules.has_blocks()
            && rules.movement(label) == Movement::Step
            && rules.cells_of(&start, label).size() == 1
    };
    rules.blank(&start).is_some() && rules.labels().nth(1).is_some() && rules.labels().all(is_tile)
}

fn slide(puzzle: &Board, position: &Position, typed: &TypedSlide) -> Result<Step, Illegal> {
    let (rules, grid) = (puzzle.rules(), puzzle.rules().grid());
    let blank = rules.blank(position);
    let (from, fault) = match &typed.slide {
        Slide::Tile(tile) => match rules.labels().find(|&label| puzzle.name_of(label) == tile) {
            Some(label) => {
                (rules.cells_of(position, label).first(), Code::IllegalTile { tile: tile.clone() })
            }
            None => (None, Code::IllegalNoTile { tile: tile.clone() }),
        },
        Slide::Blank { name, step: [down, right] } => {
            let beside = |[row, column]: [u8; 2]| {
                grid.cell([row.checked_add_signed(*down)?, column.checked_add_signed(*right)?])
            };
            (blank.and_then(|cell| beside(grid.coordinates(cell))), Code::IllegalWay { way: *name })
        }
    };
    let step = from.zip(blank).map(|(from, to)| Step { from, to });
    step.filter(|&step| rules.refusal(position, step).is_none()).ok_or_else(|| {
        (
            typed.first.place(fault),
            [from, blank].into_iter().flatten().map(|cell| grid.coordinates(cell)).collect(),
        )
    })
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
    let Some((first, label)) = rules.piece_on(position, step.from) else {
        return Err(Code::IllegalNoPiece { from, to });
    };
    let is_block = rules.shape(label) != Shape::CELL;
    let Some(step) = by_first_cell(rules.grid(), step, first) else {
        return Err(Code::IllegalEdge { from, to });
    };
    match rules.refusal(position, step) {
        None => Ok(step),
        Some(Refusal::NoPiece) => Err(Code::IllegalNoPiece { from, to }),
        Some(Refusal::Movement) => Err(Code::IllegalMovement { from, to }),
        Some(Refusal::Edge) => Err(Code::IllegalEdge { from, to }),
        Some(Refusal::Wall) if is_block => Err(Code::IllegalBlockWall { from, to }),
        Some(Refusal::Wall) => Err(Code::IllegalWall { from, to }),
        Some(Refusal::Occupied) if is_block => Err(Code::IllegalBlockOccupied { from, to }),
        Some(Refusal::Occupied) => Err(Code::IllegalOccupied { from, to }),
        Some(Refusal::Blocked) => Err(Code::IllegalBlocked { from, to }),
    }
}

/// People name a block's move by any of its cells. This is the same move, by the first.
fn by_first_cell(grid: Grid, step: Step, first: Cell) -> Option<Step> {
    let [from, to] = [step.from, step.to].map(|cell| grid.coordinates(cell).map(|index| index as i8));
    Some(Step { from: first, to: grid.offset(first, (to[0] - from[0], to[1] - from[1]))? })
}
