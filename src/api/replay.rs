//! Typed moves, played from a puzzle's start for as long as they are legal.

use super::Move;
use crate::message::{Code, Message};
use crate::notation::{self, Slide, Sliders, Total, TypedCell, TypedSlide};
use crate::puzzle::{
    Board, Decimal, Game, GameMove, Graph, Movement, Place, Playable, Position, Refusal, Shape, Size,
};
use crate::search::{Problem, Space};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Replay {
    /// The moves before the first illegal one.
    pub moves: Vec<Move>,
    pub cost: Decimal,
    /// Whether those moves end at the goal.
    pub finished: bool,
    /// Why the next move is illegal, and where it was typed. The values name it: its two cells, its tile or its way.
    pub illegal: Option<Message>,
    /// The illegal move's cells that are on the board, with its source first.
    pub cells: Vec<[u8; 2]>,
    pub notes: Vec<Message>,
}

/// Why a typed move can't be made, and those of its cells that are on the board.
type Illegal = (Message, Vec<[u8; 2]>);

impl Replay {
    pub fn of(puzzle: &impl Playable, text: &str) -> Result<Self, Message> {
        let puzzle = &Game::named(puzzle);
        puzzle.check_is_finished()?;
        let (moves, totals) = notation::split_totals(text);
        let mut replay = Self::of_moves(puzzle, &moves)?;
        if replay.illegal.is_none() {
            let doubts: Vec<_> = totals.into_iter().filter_map(|total| replay.doubt_of(total)).collect();
            replay.notes.extend(doubts.into_iter().map(Message::from));
        }
        Ok(replay)
    }

    /// What is wrong with a total that the student has written under their moves.
    fn doubt_of(&self, total: Total) -> Option<Code> {
        let made = self.moves.len();
        match total {
            Total::Moves(written) if written != Decimal::from(made as u32) => {
                Some(Code::OtherCountWritten { written: written.to_string(), made })
            }
            Total::Cost(written) if written != self.cost => {
                Some(Code::OtherCostWritten { written: written.to_string(), spent: self.cost.to_string() })
            }
            _ => None,
        }
    }

    fn of_moves(puzzle: &Game, text: &str) -> Result<Self, Message> {
        if let Some(graph) = puzzle.graph() {
            return Self::along_edges(puzzle, graph, text);
        }
        if let Some(moves) = puzzle.level().and_then(|_| notation::moves_of_report(text)) {
            let mut replay = Self::on_grid(puzzle, &moves)?;
            replay.notes.push(Code::ReportRead.into());
            return Ok(replay);
        }
        Self::on_grid(puzzle, text)
    }

    fn on_grid(puzzle: &Game, text: &str) -> Result<Self, Message> {
        if let Some(sliders) = sliders(puzzle).filter(|_| !notation::names_cells(text)) {
            let (slides, notes) = notation::read_slides(text, sliders)?;
            let resolve = |index: usize, position: &Position| slide(puzzle, position, &slides[index]);
            return Ok(Self::along(puzzle, slides.len(), &resolve, notes));
        }
        let (typed, notes) = notation::read_moves(text, puzzle.size())?;
        let resolve = |index: usize, position: &Position| {
            let [from, to] = typed[index];
            let cells = || [from, to].iter().filter_map(|cell| cell.coordinates(puzzle.size())).collect();
            between_cells(puzzle, position, from, to).map_err(|reason| (from.letter.place(reason), cells()))
        };
        Ok(Self::along(puzzle, typed.len(), &resolve, notes))
    }

    /// A path may leave out the start. It may also name a node twice running, as a list of its edges does.
    fn along_edges(puzzle: &Game, graph: &Graph, text: &str) -> Result<Self, Message> {
        let mut from = puzzle.place(&puzzle.start());
        let mut steps = notation::read_names(text, graph)?;
        steps.retain(|&(to, _)| std::mem::replace(&mut from, to) != to);
        let resolve = |index: usize, position: &Position| {
            let (to, typed) = steps[index];
            let by = GameMove { from: puzzle.place(position), to };
            let [from, to] = [by.from, by.to].map(|place| graph.name(place).to_owned());
            let Move { from: source, to: target } = Move::of(by, puzzle.size());
            let illegal = || (typed.place(Code::IllegalNoEdge { from, to }), vec![source, target]);
            Some(by).filter(|&by| puzzle.is_legal(position, by)).ok_or_else(illegal)
        };
        Ok(Self::along(puzzle, steps.len(), &resolve, Vec::new()))
    }

    /// `resolve` gives the move that a typed move stands for in the position that it is made from.
    fn along(
        puzzle: &Game,
        count: usize,
        resolve: &dyn Fn(usize, &Position) -> Result<GameMove, Illegal>,
        notes: Vec<Message>,
    ) -> Self {
        let mut end = puzzle.start();
        let mut moves = Vec::new();
        let mut cost = 0;
        let played = (0..count).try_for_each(|index| {
            let by = resolve(index, &end)?;
            end = puzzle.apply(&end, by);
            moves.push(Move::of(by, puzzle.size()));
            cost += puzzle.cost_of(by);
            Ok(())
        });
        let (illegal, cells): (Option<Message>, Option<_>) = played.err().unzip();
        Self {
            moves,
            cost: puzzle.amount(cost),
            finished: puzzle.is_goal(&end),
            illegal,
            cells: cells.unwrap_or_default(),
            notes,
        }
    }
}

/// Whether different numbers step round one blank, so that a tile's number, or a way, is enough to name a move.
pub fn has_numbered_tiles(puzzle: &Board) -> bool {
    let rules = puzzle.rules();
    let start = puzzle.start();
    let is_tile = |label| {
        let is_number = puzzle.name_of(label).bytes().all(|byte| byte.is_ascii_digit());
        is_number
            && !rules.has_blocks()
            && rules.movement(label) == Movement::Step
            && rules.cells_of(&start, label).size() == 1
    };
    rules.blank(&start).is_some() && rules.labels().nth(1).is_some() && rules.labels().all(is_tile)
}

/// What moves that name no cell are made on, if the puzzle has such moves.
fn sliders(puzzle: &Game) -> Option<Sliders> {
    let Some(tiles) = puzzle.relaxed().filter(|board| has_numbered_tiles(board)) else {
        return walks_alone(puzzle).then_some(Sliders::LonePiece);
    };
    let are_digits = tiles.rules().labels().all(|label| tiles.name_of(label).len() == 1);
    Some(if are_digits { Sliders::DigitTiles } else { Sliders::Tiles })
}

/// Whether one piece makes every move, so that a way is enough to name one.
fn walks_alone(puzzle: &Game) -> bool {
    puzzle.lone_movement().is_some() || puzzle.level().is_some()
}

fn slide(puzzle: &Game, position: &Position, typed: &TypedSlide) -> Result<GameMove, Illegal> {
    let size = puzzle.size();
    let blank = puzzle.relaxed().and_then(|board| board.rules().blank(position)).map(Place::from);
    let (from, to, fault) = match typed.slide {
        Slide::Tile(ref tile) => {
            match puzzle.on_grid().pieces(position).iter().find(|(_, label)| label == tile) {
                Some(&(place, _)) => (Some(place), blank, Code::IllegalTile { tile: tile.clone() }),
                None => (None, blank, Code::IllegalNoTile { tile: tile.clone() }),
            }
        }
        Slide::Way { name, step } if walks_alone(puzzle) => {
            let from = puzzle.place(position);
            let cells = if puzzle.lone_movement() == Some(Movement::Stride) { 2 } else { 1 };
            let to = size.offset(from, step.map(|sign| sign * cells).into());
            let refusal = to.and_then(|to| puzzle.on_grid().refusal(position, GameMove { from, to }));
            let fault = match (puzzle.level(), refusal) {
                (None, _) => Code::IllegalMazeWay { way: name },
                (Some(_), Some(Refusal::Blocked)) => Code::IllegalPushWay { way: name },
                (Some(_), _) => Code::IllegalPlayerWay { way: name },
            };
            (Some(from), to, fault)
        }
        Slide::Way { name, step } => {
            (blank.and_then(|blank| size.offset(blank, step.into())), blank, Code::IllegalWay { way: name })
        }
    };
    let by = from.zip(to).map(|(from, to)| GameMove { from, to });
    by.filter(|&by| puzzle.on_grid().refusal(position, by).is_none()).ok_or_else(|| {
        (
            typed.first.place(fault),
            [from, to].into_iter().flatten().map(|place| size.coordinates(place)).collect(),
        )
    })
}

fn between_cells(
    puzzle: &Game,
    position: &Position,
    from: TypedCell,
    to: TypedCell,
) -> Result<GameMove, Code> {
    let size = puzzle.size();
    let place = |typed: TypedCell| size.place(typed.coordinates(size)?);
    let places = (place(from), place(to));
    let from = from.name();
    let to = to.name();
    let by = match places {
        (None, _) => return Err(Code::IllegalSource { from, to }),
        (_, None) => return Err(Code::IllegalTarget { from, to }),
        (Some(from), Some(to)) => GameMove { from, to },
    };
    let block = puzzle.relaxed().and_then(|board| block_on(board, position, by));
    let Some(by) = block.map_or(Some(by), |first| by_first_cell(size, by, first)) else {
        return Err(Code::IllegalEdge { from, to });
    };
    match puzzle.on_grid().refusal(position, by) {
        None => Ok(by),
        Some(Refusal::NoPiece) if puzzle.level().is_some() => Err(Code::IllegalNoPlayer { from, to }),
        Some(Refusal::Blocked) if puzzle.level().is_some() => Err(Code::IllegalPush { from, to }),
        Some(Refusal::NoPiece) => Err(Code::IllegalNoPiece { from, to }),
        Some(Refusal::Movement) => Err(Code::IllegalMovement { from, to }),
        Some(Refusal::Edge) => Err(Code::IllegalEdge { from, to }),
        Some(Refusal::Wall) if block.is_some() => Err(Code::IllegalBlockWall { from, to }),
        Some(Refusal::Wall) => Err(Code::IllegalWall { from, to }),
        Some(Refusal::Occupied) if block.is_some() => Err(Code::IllegalBlockOccupied { from, to }),
        Some(Refusal::Occupied) => Err(Code::IllegalOccupied { from, to }),
        Some(Refusal::Blocked) => Err(Code::IllegalBlocked { from, to }),
    }
}

/// The first cell of the piece that a move starts on, if that is larger than a cell.
fn block_on(board: &Board, position: &Position, by: GameMove) -> Option<Place> {
    let (first, label) = board.rules().piece_on(position, by.on_board().from)?;
    (board.rules().shape(label) != Shape::CELL).then_some(first.into())
}

/// People name a block's move by any of its cells. This is the same move, by the first.
fn by_first_cell(size: Size, by: GameMove, first: Place) -> Option<GameMove> {
    let [from, to] = [by.from, by.to].map(|place| size.coordinates(place).map(|index| index as i8));
    Some(GameMove { from: first, to: size.offset(first, (to[0] - from[0], to[1] - from[1]))? })
}
