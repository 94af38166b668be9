//! What reading an input gives.

use super::limits::{MAX_CELLS_IN_ALL, MAX_PUZZLES};
use super::tile_goal::{self, TileGoal};
use crate::message::{Code, Message};
use crate::puzzle::{AnyPuzzle, Puzzle};

/// The puzzles of an input, at least one, and what was assumed in reading them. The readers of pasted boards give
/// only puzzles on grids.
#[derive(Debug)]
pub struct Reading<P = Puzzle> {
    pub puzzles: Vec<P>,
    pub notes: Vec<Message>,
    /// Whether the puzzles are numbered tiles whose goal the input did not give.
    goal_is_assumed: bool,
    /// What the first unfinished level lacks. Only an editor can take such a level.
    unfinished: Option<Message>,
    /// The cells of all its levels.
    cells: usize,
}

impl<P> Default for Reading<P> {
    fn default() -> Self {
        Self { puzzles: Vec::new(), notes: Vec::new(), goal_is_assumed: false, unfinished: None, cells: 0 }
    }
}

impl Reading {
    pub(super) fn of(puzzle: Puzzle, notes: impl IntoIterator<Item = Code>) -> Self {
        let notes = notes.into_iter().map(Message::from).collect();
        Self { puzzles: vec![puzzle], notes, ..Self::default() }
    }
}

impl Reading<AnyPuzzle> {
    /// Gives the goal that a user has named to tiles that had none of their own.
    pub fn with_goal(mut self, name: Option<&str>) -> Result<Self, Message> {
        let Some(goal) = name.map(TileGoal::named).transpose()? else { return Ok(self) };
        if !self.goal_is_assumed {
            self.note(Code::GoalUnused);
            return Ok(self);
        }
        for puzzle in &mut self.puzzles {
            if let AnyPuzzle::Grid(tiles) = puzzle {
                *tiles = goal.applied_to(tiles)?;
            }
        }
        self.notes.retain(|note| *note != TileGoal::default().note());
        self.note(goal.note());
        Ok(self)
    }

    /// Where the goal that was assumed for one of the puzzles can't be reached, names those that can.
    pub fn other_goals(&self, puzzle: &AnyPuzzle) -> Option<Message> {
        tile_goal::other_goals(puzzle.grid().filter(|_| self.goal_is_assumed)?)
    }

    /// The only puzzle, with all that is to be said of it.
    pub fn into_one(mut self) -> Result<(AnyPuzzle, Vec<Message>), Message> {
        if self.puzzles.len() != 1 {
            return Err(Code::SeveralPuzzles { count: self.puzzles.len() }.into());
        }
        let puzzle = self.puzzles.remove(0);
        self.notes.extend(self.other_goals(&puzzle));
        Ok((puzzle, self.notes))
    }
}

impl<P> Reading<P> {
    /// The same puzzles, as a type that has room for other kinds.
    pub(super) fn widened<Wider: From<P>>(self) -> Reading<Wider> {
        let Self { puzzles, notes, goal_is_assumed, unfinished, cells } = self;
        Reading {
            puzzles: puzzles.into_iter().map(Wider::from).collect(),
            notes,
            goal_is_assumed,
            unfinished,
            cells,
        }
    }

    pub(super) fn count_cells(&mut self, cells: usize) -> Result<(), Code> {
        self.cells += cells;
        if self.cells > MAX_CELLS_IN_ALL { Err(Code::TooManyCells { boards: MAX_PUZZLES }) } else { Ok(()) }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.unfinished.is_none()
    }

    pub(super) fn assume_goal(&mut self) {
        self.goal_is_assumed = true;
        self.note(TileGoal::default().note());
    }

    pub(super) fn leave_unfinished(&mut self, lack: Message) {
        self.unfinished.get_or_insert(lack);
    }

    pub(super) fn finished(self) -> Result<Self, Message> {
        self.unfinished.clone().map_or(Ok(self), Err)
    }

    /// Each kind of note is kept once, so that 20,000 puzzles do not bring 20,000 notes.
    pub(super) fn note(&mut self, note: impl Into<Message>) {
        let note = note.into();
        if self.notes.iter().all(|known| known.code != note.code) {
            self.notes.push(note);
        }
    }
}

/// The other way to count a shortest route of this many moves, if the notes say that a maze came as judges set it.
pub fn cells_counted(notes: &[Message], moves: u32) -> Option<Message> {
    let is_judged = notes.iter().any(|note| note.is(Code::JudgesMaze));
    is_judged.then(|| Code::CellsCounted { cells: moves + 1 }.into())
}
