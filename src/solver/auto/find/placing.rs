//! Solving as a person does: fill one goal cell, leave it alone, and work inwards to the next. When that
//! is stuck, as at the end of a row of tiles, the nearest finished cells may be disturbed and put back.
//! The solution is long, but it comes on boards that are too large or too crowded for a beam.
//!
//! The room to work in must last to the end. So the cells are filled for a goal whose blanks have been
//! gathered in the most open place, and the gathering is undone afterwards.

use super::Attempt;
use super::making_way::MoveSequence;
use super::subgoal::Subgoal;
use crate::puzzle::{Cell, Cells, Classic, MAX_CELLS, Movement, Rules, UNREACHABLE};
use crate::search::{BestFirst, Counter, Counts, Problem, Search, SearchResult};
use crate::solver::auto::crowd::{Crowded, MOST_MARKED, Marked};
use crate::solver::auto::layers::backwards;
use std::cmp::Reverse;
use std::rc::Rc;

/// The states that one subgoal may generate, in all and in a slice. Each takes several flood fills.
const BUDGET: u64 = 20_000;
const SLICE: u64 = 256;

/// Filling one cell.
struct Filling {
    cell: Cell,
    disturbed: usize,
    /// With walls on the finished cells that stay as they are.
    hopping: Rc<Rules>,
    search: BestFirst<Subgoal>,
    counter: Counter,
}

pub struct Placing {
    puzzle: Classic,
    /// The board with one label, which hops as every piece can.
    hopping: Rules,
    /// How far out each cell lies.
    remoteness: [u8; MAX_CELLS],
    from_start: MoveSequence,
    /// It ends at the goal with its blanks gathered.
    from_goal: MoveSequence,
    finished: Cells,
    last_finished: Option<Cell>,
    filling: Option<Filling>,
}

impl Placing {
    /// `None` if there is no way of moving that all the pieces share, or no cell to move to.
    pub fn new(puzzle: &Classic) -> Option<Self> {
        let grid = puzzle.rules().grid();
        let movement = puzzle.rules().common_hop()?;
        let hopping = Rules::of_one_label(grid, movement);
        let room = |cell| hopping.beside(hopping.adjacent(cell)).size() + hopping.adjacent(cell).size();
        let centre = grid.floor().max_by_key(|&cell| room(cell))?;
        // Steppers are peeled in squares. A diamond would leave a dead end at every corner.
        let measure =
            Rules::of_one_label(grid, if movement == Movement::Step { Movement::King } else { movement });
        let remoteness = measure.hops(0, Cells::only(centre), grid.floor());

        let mut from_goal = MoveSequence::starting_at(puzzle, puzzle.goal());
        let part = hopping.part(centre, grid.floor());
        let blanks = (part - puzzle.goal().occupied()).size();
        let mut core = Cells::NONE;
        let mut edge = Cells::only(centre);
        while core.size() < blanks
            && let Some(cell) = edge.min_by_key(|&cell| remoteness[usize::from(cell)])
        {
            core |= Cells::only(cell);
            edge = hopping.beside(core) - core;
        }
        while from_goal.shift(&hopping, core, part - core, part) {}

        Some(Self {
            puzzle: puzzle.clone(),
            hopping,
            remoteness,
            from_start: MoveSequence::starting_at(puzzle, puzzle.start()),
            from_goal,
            finished: Cells::NONE,
            last_finished: None,
            filling: None,
        })
    }

    pub fn advance(&mut self, counts: &mut Counts) -> Attempt {
        let Some(mut filling) = self.filling.take() else {
            return match self.next_cell() {
                Some(cell) => self.begin(cell, 0),
                None => {
                    Attempt::Found([&self.from_start.moves[..], &backwards(&self.from_goal.moves)].concat())
                }
            };
        };
        let before = filling.counter.counts();
        filling.counter.allow(SLICE);
        let result = filling.search.run(&mut filling.counter);
        *counts = *counts + (filling.counter.counts() - before);
        match result {
            Some(SearchResult::Found(moves)) => {
                for (before, after) in moves {
                    self.from_start.follow(&filling.hopping, before, after);
                }
                self.finished |= Cells::only(filling.cell);
                self.last_finished = Some(filling.cell);
            }
            None if filling.counter.counts().generated < BUDGET => self.filling = Some(filling),
            _ => return self.begin(filling.cell, filling.disturbed + 1),
        }
        Attempt::Working
    }

    fn unfinished(&self) -> Cells {
        self.hopping.grid().floor() - self.finished
    }

    /// A cell that cuts no others off; then one in a dead end; then the most remote; then a corner;
    /// then one that carries on the row just begun.
    fn next_cell(&self) -> Option<Cell> {
        let Self { hopping, .. } = self;
        let open = self.unfinished();
        let beside_last = self.last_finished.map_or(Cells::NONE, |last| hopping.adjacent(last));
        (open & self.from_goal.position.occupied()).min_by_key(|&cell| {
            let parts = hopping.parts(open - Cells::only(cell)).count();
            let ways_in = (hopping.adjacent(cell) & open).size();
            (parts, ways_in > 1, Reverse(self.remoteness[usize::from(cell)]), ways_in, !beside_last.has(cell))
        })
    }

    /// Sets out to fill a cell with the nearest piece of its label, disturbing this many finished cells.
    fn begin(&mut self, cell: Cell, disturbed: usize) -> Attempt {
        let rules = self.puzzle.rules();
        let grid = rules.grid();
        let position = &self.from_start.position;
        let hops = self.hopping.hops(0, Cells::only(cell), grid.floor());
        let mut loose = Cells::NONE;
        for _ in 0..disturbed {
            let open = self.unfinished() | loose;
            // Of equally near cells, one that closes a cycle gives the most room.
            let rank = |&other: &Cell| {
                (hops[usize::from(other)], Reverse((self.hopping.adjacent(other) & open).size()))
            };
            let Some(nearest) = (self.finished - loose).min_by_key(rank) else { return Attempt::Failed };
            loose |= Cells::only(nearest);
        }
        let label = rules.label_at(&self.from_goal.position, cell);
        let pieces = label.map_or(Cells::NONE, |label| rules.cells_of(position, label) - self.finished);
        let nearest = pieces
            .filter(|&from| hops[usize::from(from)] != UNREACHABLE)
            .min_by_key(|&from| hops[usize::from(from)]);
        let Some(piece) = nearest.filter(|_| disturbed < MOST_MARKED) else { return Attempt::Failed };

        let open = self.unfinished() | loose;
        let hopping =
            Rc::new(Rules::of_one_label(grid.with_walls(|cell| !open.has(cell)), self.hopping.movement(0)));
        let marked: Vec<Marked> = loose.chain([piece]).map(|cell| Marked { cell, mover: 0 }).collect();
        let start =
            Crowded::new(&hopping, &marked, (position.occupied() & open) - loose - Cells::only(piece));
        let search = Subgoal::search(&hopping, start, loose.chain([cell]).collect());
        self.filling = Some(Filling { cell, disturbed, hopping, search, counter: Counter::default() });
        Attempt::Working
    }

    pub fn memory(&self) -> u64 {
        self.filling.as_ref().map_or(0, |filling| Search::<Subgoal, ()>::memory(&filling.search))
    }
}
