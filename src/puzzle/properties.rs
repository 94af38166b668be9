//! Puzzles that are known to have a property. A method whose proof needs the property takes its type.

use super::{Board, Cell, Cells, Classic, Label, Movement, Position};
use crate::search::Problem;
use std::ops::Deref;

/// Exactly one cell is empty.
#[derive(Clone, Debug)]
pub struct OneBlank {
    puzzle: Classic,
    goal_blank: Cell,
}

impl OneBlank {
    pub fn of(puzzle: &Classic) -> Option<Self> {
        let goal_blank = puzzle.rules().blank(&puzzle.goal())?;
        Some(Self { puzzle: puzzle.clone(), goal_blank })
    }

    pub fn goal_blank(&self) -> Cell {
        self.goal_blank
    }
}

/// One blank, and no two pieces alike, so that a position is a permutation of the goal.
#[derive(Clone, Debug)]
pub struct DistinctPieces {
    puzzle: OneBlank,
}

impl DistinctPieces {
    pub fn of(puzzle: &Classic) -> Option<Self> {
        OneBlank::of(puzzle).filter(|_| all_differ(puzzle)).map(|puzzle| Self { puzzle })
    }
}

/// Distinct pieces that step, and one blank or more, on a rectangle of at least 2x2 with no walls.
/// With one blank the parity is right, so there is always a solution.
#[derive(Clone, Debug)]
pub struct Tiles {
    puzzle: Classic,
}

impl Tiles {
    pub fn of(puzzle: &Classic) -> Option<Self> {
        let rules = puzzle.rules();
        let grid = rules.grid();
        let is_open = grid.walls().is_empty() && grid.rows().min(grid.columns()) >= 2;
        let has_blank = !rules.empty(&puzzle.goal()).is_empty();
        let has_parity =
            || DistinctPieces::of(puzzle).is_none_or(|distinct| distinct.wrong_parity().is_none());
        (is_open && rules.all_step() && has_blank && all_differ(puzzle) && has_parity())
            .then(|| Self { puzzle: puzzle.clone() })
    }

    pub fn goal_blanks(&self) -> Cells {
        self.rules().empty(&self.goal())
    }
}

fn all_differ(puzzle: &Classic) -> bool {
    puzzle.rules().labels().all(|label| puzzle.rules().cells_of(&puzzle.goal(), label).size() == 1)
}

/// All pieces have one label, and none slides.
#[derive(Clone, Debug)]
pub struct AlikeHoppers {
    puzzle: Classic,
}

impl AlikeHoppers {
    pub fn of(puzzle: &Classic) -> Option<Self> {
        let holds = match puzzle.rules().movements() {
            [] => true,
            [movement] => movement.hops(),
            _ => false,
        };
        holds.then(|| Self { puzzle: puzzle.clone() })
    }
}

/// The cells have two colours, and every move takes a piece to the other. So the ways between two
/// positions are all odd in length, or all even.
#[derive(Clone, Debug)]
pub struct Bipartite {
    puzzle: Classic,
    one_colour: Cells,
}

impl Bipartite {
    pub fn of(puzzle: &Classic) -> Option<Self> {
        let rules = puzzle.rules();
        if !rules.movements().iter().all(|movement| movement.hops()) {
            return None;
        }
        let mut one_colour = Cells::NONE;
        for part in rules.parts(rules.grid().floor()) {
            one_colour |= rules.sides(part.first()?)?[0];
        }
        Some(Self { puzzle: puzzle.clone(), one_colour })
    }

    pub fn one_colour(&self) -> Cells {
        self.one_colour
    }

    /// The length of every solution, modulo 2: each move changes the pieces on one colour by one.
    pub fn parity(&self) -> u32 {
        let on_one_colour = |position: Position| (position.occupied() & self.one_colour).size();
        (on_one_colour(self.start()) + on_one_colour(self.goal())) % 2
    }
}

/// The goal shows one piece, and it is a car.
#[derive(Clone, Debug)]
pub struct OneCarHome {
    puzzle: Board,
    car: Label,
    home: Cell,
}

impl OneCarHome {
    pub fn of(puzzle: &Board) -> Option<Self> {
        let rules = puzzle.rules();
        let shown = puzzle.shown();
        let (home, car) = rules.pieces(&shown).next()?;
        (shown.occupied().size() == 1 && rules.movement(car) == Movement::Car).then(|| Self {
            puzzle: puzzle.clone(),
            car,
            home,
        })
    }

    pub fn car(&self) -> Label {
        self.car
    }

    pub fn home(&self) -> Cell {
        self.home
    }
}

/// Each can be used as the weaker kind of puzzle that it holds.
macro_rules! refines {
    ($($stronger:ty => $weaker:ty),*) => {$(
        impl Deref for $stronger {
            type Target = $weaker;

            fn deref(&self) -> &$weaker {
                &self.puzzle
            }
        }
    )*};
}

refines! {
    OneBlank => Classic,
    DistinctPieces => OneBlank,
    Tiles => Classic,
    AlikeHoppers => Classic,
    Bipartite => Classic,
    OneCarHome => Board
}
