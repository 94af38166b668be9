//! The browser's way in. Everything crosses as plain objects, and an error is thrown as a `Message`.

mod graph;
mod kind;
mod last_read;
mod level;
mod own_function;
mod values;
mod walk;

use crate::api::{self, Methods, Move, Pairings, Reached, Request, Turn};
use crate::catalogue::{Algorithm, AlgorithmProperties, HeuristicName, HeuristicProperties};
use crate::message::{Code, Message};
use crate::notation::{self, Judge, TileGoal};
use crate::puzzle::{AnySetup, Classic, Game, MAX_MAZE_SIDE, Setup, Symbol, Tiles};
use kind::{PuzzleKind, SIZE_LIMITS, SizeLimits};
use last_read::{game, puzzle};
use own_function::{LastFunction, OwnFunction};
use serde::Serialize;
use tsify::{Ts, Tsify};
use values::{receive, send};
use wasm_bindgen::prelude::*;

/// This allocator is faster than the one that the standard library has for wasm.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const JUDGES: [Judge; 3] = [Judge::Toys, Judge::Knights, Judge::Uva10422];

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Reading {
    /// Each puzzle, as Fewest writes it.
    puzzles: Vec<String>,
    notes: Vec<Message>,
}

/// One way to read a pasted text.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Candidate {
    /// What a `read:` line calls it.
    name: String,
    /// Its first puzzle, and how many there are.
    board: Setup,
    count: usize,
    /// What the text is then taken to mean.
    description: Vec<Message>,
    doubt: Option<Message>,
    /// Whether it makes up something that the text leaves open, for the reader to settle in Draw.
    is_incomplete: bool,
}

#[derive(Serialize, Tsify)]
pub struct Candidates {
    /// The likeliest first.
    candidates: Vec<Candidate>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Description {
    board: AnySetup,
    /// The puzzle as Fewest writes it.
    text: String,
    notes: Vec<Message>,
    /// Whether it is sliding tiles with one blank.
    tiles: bool,
    /// Whether a tile's number is enough to name a move.
    numbered: bool,
    /// The judges whose problem it is.
    judges: Vec<Judge>,
    /// What it lacks, if it is still being drawn. Nothing can then be asked of it.
    lack: Option<Message>,
}

/// One of the usual goals of numbered tiles.
#[derive(Serialize, Tsify)]
pub struct UsualGoal {
    #[tsify(type = r#""blank-last" | "blank-first" | "snail""#)]
    name: &'static str,
    #[tsify(type = "string[][]")]
    grid: Vec<Vec<Symbol>>,
    reachable: bool,
}

#[derive(Serialize, Tsify)]
pub struct UsualGoals {
    goals: Vec<UsualGoal>,
}

#[derive(Serialize, Tsify)]
pub struct LegalMoves {
    /// The moves, by source cell and then by target cell, in reading order.
    moves: Vec<Move>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    algorithms: Vec<(Algorithm, AlgorithmProperties)>,
    heuristics: Vec<(HeuristicName, HeuristicProperties)>,
    default_heuristic: HeuristicName,
    limits: SizeLimits,
    /// A cell's name is its column's and then its row's. Columns count from the left.
    column_names: Vec<String>,
    /// Rows count from the bottom.
    row_names: Vec<String>,
}

/// Reads any number of puzzles.
#[wasm_bindgen]
pub fn read(text: &str) -> Result<Ts<Reading>, JsValue> {
    let reading = notation::read_drafts(text)?;
    send(&Reading {
        puzzles: reading.puzzles.iter().map(|puzzle| notation::write_any(&puzzle.setup())).collect(),
        notes: reading.notes,
    })
}

/// Every way to read a pasted text.
#[wasm_bindgen]
pub fn candidates(text: &str) -> Result<Ts<Candidates>, JsValue> {
    let describe = |candidate: &notation::Candidate| Candidate {
        name: candidate.name.clone(),
        board: candidate.reading.puzzles[0].setup(),
        count: candidate.reading.puzzles.len(),
        description: candidate.description().cloned().collect(),
        doubt: candidate.doubt().cloned(),
        is_incomplete: candidate.is_incomplete,
    };
    send(&Candidates { candidates: notation::candidates(text)?.iter().map(describe).collect() })
}

/// The text with the line that settles how it is read.
#[wasm_bindgen(js_name = withReadLine)]
pub fn with_read_line(text: &str, name: &str) -> String {
    notation::with_read_line(text, name)
}

/// Reads exactly one puzzle.
#[wasm_bindgen]
pub fn describe(text: &str) -> Result<Ts<Description>, JsValue> {
    let (puzzle, notes) = &*puzzle(text)?;
    let named = Game::named(puzzle);
    let tiles = named.relaxed().and_then(Classic::at_goal).and_then(|classic| Tiles::of(&classic));
    let board = puzzle.setup();
    send(&Description {
        text: notation::write_any(&board),
        board,
        notes: notes.clone(),
        lack: named.check_is_finished().err(),
        tiles: tiles.is_some_and(|tiles| tiles.goal_blanks().size() == 1),
        numbered: named.relaxed().is_some_and(api::has_numbered_tiles),
        judges: JUDGES
            .into_iter()
            .filter(|judge| puzzle.grid().is_some_and(|puzzle| judge.fits(puzzle)))
            .collect(),
    })
}

/// The kind of a puzzle, or of a board that is still being drawn.
#[wasm_bindgen(js_name = kindOf)]
pub fn kind_of(board: Ts<Setup>) -> Result<Ts<PuzzleKind>, JsValue> {
    send(&PuzzleKind::of(receive(&board)?))
}

/// The goals that a board of numbered tiles may be meant to have.
#[wasm_bindgen(js_name = usualGoals)]
pub fn usual_goals(text: &str) -> Result<Ts<UsualGoals>, JsValue> {
    let (puzzle, _) = notation::read_grid(text)?;
    let [rows, columns] = [puzzle.size().rows(), puzzle.size().columns()].map(usize::from);
    let describe = |goal: TileGoal| UsualGoal {
        name: goal.name(),
        grid: goal.grid(rows, columns),
        reachable: goal.is_reachable_in(&puzzle),
    };
    send(&UsualGoals { goals: TileGoal::ALL.into_iter().map(describe).collect() })
}

/// The moves that can be made from a puzzle's start.
#[wasm_bindgen(js_name = legalMoves)]
pub fn legal_moves(text: &str) -> Result<Ts<LegalMoves>, JsValue> {
    send(&LegalMoves { moves: api::legal_moves(&game(text)?) })
}

/// Reads typed moves, and plays them from a puzzle's start.
#[wasm_bindgen]
pub fn replay(text: &str, moves: &str) -> Result<Ts<api::Replay>, JsValue> {
    send(&api::Replay::of(&notation::read_one(text)?.0, moves)?)
}

/// Plays legal moves from a puzzle's start. Each is four bytes: the row and column of its source, then
/// those of its target. As objects, a depth-first solution's moves would take too long to cross.
#[wasm_bindgen]
pub fn play(text: &str, moves: &[u8]) -> Result<Ts<Reached>, JsValue> {
    let moves = moves_in(moves)?;
    send(&api::play(&puzzle(text)?.0, &moves)?)
}

fn moves_in(bytes: &[u8]) -> Result<Vec<Move>, Message> {
    let (moves, []) = bytes.as_chunks::<4>() else {
        return Err(Code::BadRequest { detail: "moves.length % 4 ≠ 0".into() }.into());
    };
    Ok(moves.iter().map(|bytes| Move { from: [bytes[0], bytes[1]], to: [bytes[2], bytes[3]] }).collect())
}

/// The puzzle that starts at one of the dots of its map.
#[wasm_bindgen(js_name = startingAtKey)]
pub fn starting_at_key(text: &str, key: &[u8]) -> Result<String, JsValue> {
    Ok(api::starting_at_key(&game(text)?, key)?)
}

/// Every algorithm and heuristic with its properties, the limits of size, and the names of cells.
#[wasm_bindgen]
pub fn catalogue() -> Result<Ts<Catalogue>, JsValue> {
    send(&Catalogue {
        algorithms: Algorithm::ALL.map(|algorithm| (algorithm, algorithm.properties())).into(),
        heuristics: HeuristicName::ALL.map(|heuristic| (heuristic, heuristic.properties())).into(),
        default_heuristic: HeuristicName::DEFAULT,
        limits: SIZE_LIMITS,
        column_names: (0..MAX_MAZE_SIDE as u8).map(notation::file_name).collect(),
        row_names: (1..=MAX_MAZE_SIDE).map(|rank| rank.to_string()).collect(),
    })
}

/// The algorithms and heuristics that fit a puzzle.
#[wasm_bindgen]
pub fn methods(text: &str) -> Result<Ts<Methods>, JsValue> {
    send(&Methods::of(&game(text)?))
}

/// The greedy and the cheapest pairing, if pairing fits the puzzle and solves it.
#[wasm_bindgen]
pub fn pairings(text: &str) -> Result<Option<Ts<Pairings>>, JsValue> {
    Pairings::of(&game(text)?).as_ref().map(send).transpose()
}

#[wasm_bindgen]
pub fn write(board: Ts<Setup>) -> Result<String, JsValue> {
    Ok(notation::write_checked(receive(&board)?)?)
}

/// What a judge prints for a shortest solution of this length, or for none.
#[wasm_bindgen]
pub fn verdict(judge: Ts<Judge>, length: Option<u32>) -> Result<String, JsValue> {
    Ok(receive(&judge)?.verdict(length))
}

#[wasm_bindgen]
extern "C" {
    /// The global one, which windows, workers and Node all have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Runs many jobs in turns. A job's time counts its own turns only.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    jobs: api::Engine,
    last_function: LastFunction,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// `megabytes` is the limit on memory, unless the request sets its own.
    pub fn start(
        &mut self,
        id: u32,
        request: Ts<Request>,
        megabytes: f64,
        own: Option<OwnFunction>,
    ) -> Result<(), JsValue> {
        self.jobs.limit_memory(megabytes);
        let own = own.map(|function| self.last_function.heuristic_of(function));
        Ok(self.jobs.start(id, receive(&request)?, own)?)
    }

    /// Works on a job for about this long. A job that is done is dropped.
    pub fn advance(&mut self, id: u32, milliseconds: f64) -> Result<Ts<Turn>, JsValue> {
        let clock = || PERFORMANCE.with(web_sys::Performance::now);
        send(&self.jobs.advance(id, &clock, milliseconds)?)
    }

    pub fn cancel(&mut self, id: u32) {
        self.jobs.cancel(id);
    }
}
