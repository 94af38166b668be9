//! The matching bound again, several times faster, for boards whose cells have two colours.
//!
//! The cheapest pairing of a label's pieces with its goal cells is a cheapest flow along the board's
//! own edges. What proves a flow cheapest is a height for each cell, such that neighbours differ by one
//! and everything flows downhill. A piece's move then changes the cost by exactly one, and it lowers it
//! just if the piece goes downhill and the flow can be rerouted to suit: that is one flood fill.

use super::matching::QuickBound;
use crate::puzzle::{Bipartite, Board, BoardMove, Cell, Cells, Label, MAX_CELLS, Position, Rules};
use crate::search::Heuristic;

/// The flow of one label.
struct Flow {
    neighbours: [Cells; MAX_CELLS],
    /// The lower neighbours of each cell.
    downhill: [Cells; MAX_CELLS],
    /// Those, and the higher ones whose flow into the cell could be taken back.
    ways_out: [Cells; MAX_CELLS],
    /// By higher cell and lower cell.
    amounts: Box<[[u8; MAX_CELLS]; MAX_CELLS]>,
}

/// A change to a flow, kept so that it can be undone.
#[derive(Clone, Copy)]
enum Change {
    Pushed(BoardMove),
    Raised(Cells),
}

/// Cells are below 64. Saying so spares each look-up its check.
#[inline]
fn at(cell: Cell) -> usize {
    usize::from(cell) % MAX_CELLS
}

impl Flow {
    /// With every piece at home, nothing flows, and one colour may stand above the other.
    fn at_rest(rules: &Rules, label: Label, high: Cells) -> Self {
        let neighbours = std::array::from_fn(|cell| rules.neighbours(label, cell as Cell));
        let downhill =
            std::array::from_fn(|cell| if high.has(cell as Cell) { neighbours[cell] } else { Cells::NONE });
        Self { neighbours, downhill, ways_out: downhill, amounts: Box::new([[0; MAX_CELLS]; MAX_CELLS]) }
    }

    #[inline]
    fn is_downhill(&self, by: BoardMove) -> bool {
        self.downhill[at(by.from)].has(by.to)
    }

    /// Whether flow could be sent back from where a move ends to where it begins.
    #[inline]
    fn can_reroute(&self, by: BoardMove) -> bool {
        let mut reached = Cells::only(by.to);
        let mut unvisited = reached;
        while let Some(cell) = unvisited.next() {
            let new = self.ways_out[at(cell)] - reached;
            if new.has(by.from) {
                return true;
            }
            reached |= new;
            unvisited |= new;
        }
        false
    }

    /// Mends the flow for a piece's move, and returns whether that made it cheaper.
    #[inline]
    fn mend(&mut self, by: BoardMove, changes: &mut Vec<Change>) -> bool {
        let was_downhill = self.is_downhill(by);
        let mut came_from = [0; MAX_CELLS];
        let mut reached = Cells::only(by.to);
        let mut unvisited = reached;
        while !self.ways_out[at(by.to)].has(by.from) {
            let Some(cell) = unvisited.next() else {
                // Nothing flows into or out of these cells, so they can all be two higher.
                self.raise(reached);
                changes.push(Change::Raised(reached));
                self.push(by.reversed(), changes);
                return false;
            };
            let new = self.ways_out[at(cell)] - reached;
            new.for_each(|next| came_from[at(next)] = cell);
            if new.has(by.from) {
                let mut end = by.from;
                while end != by.to {
                    self.push(BoardMove { from: came_from[at(end)], to: end }, changes);
                    end = came_from[at(end)];
                }
                return true;
            }
            reached |= new;
            unvisited |= new;
        }
        self.push(by.reversed(), changes);
        was_downhill
    }

    #[inline]
    fn push(&mut self, edge: BoardMove, changes: &mut Vec<Change>) {
        self.send(edge);
        changes.push(Change::Pushed(edge));
    }

    /// Sends one unit along an edge: more flow if that is downhill, and otherwise less the other way.
    #[inline]
    fn send(&mut self, BoardMove { from, to }: BoardMove) {
        if self.is_downhill(BoardMove { from, to }) {
            self.amounts[at(from)][at(to)] += 1;
            self.ways_out[at(to)] |= Cells::only(from);
        } else {
            self.amounts[at(to)][at(from)] -= 1;
            if self.amounts[at(to)][at(from)] == 0 {
                self.ways_out[at(from)] ^= Cells::only(to);
            }
        }
    }

    /// Turns round every edge between these cells and the others. Doing it again undoes it.
    #[inline]
    fn raise(&mut self, cells: Cells) {
        let mut outside = Cells::NONE;
        for cell in cells {
            let crossing = self.neighbours[at(cell)] - cells;
            self.turn(cell, crossing);
            outside |= crossing;
        }
        for cell in outside {
            self.turn(cell, self.neighbours[at(cell)] & cells);
        }
    }

    #[inline]
    fn turn(&mut self, cell: Cell, others: Cells) {
        self.downhill[at(cell)] ^= others;
        self.ways_out[at(cell)] ^= others;
    }
}

/// A move of the path.
struct Made {
    label: Label,
    /// The bound before it, and where its changes begin.
    total: u32,
    first_change: usize,
}

pub struct FlowBound {
    puzzle: Bipartite,
    flows: Vec<Flow>,
    total: u32,
    path: Vec<Made>,
    changes: Vec<Change>,
}

impl FlowBound {
    pub fn new(puzzle: &Bipartite) -> Self {
        Self { puzzle: puzzle.clone(), flows: Vec::new(), total: 0, path: Vec::new(), changes: Vec::new() }
    }

    #[inline]
    fn make(&mut self, label: Label, by: BoardMove) {
        let is_cheaper = self.flows[usize::from(label)].mend(by, &mut self.changes);
        self.total = if is_cheaper { self.total - 1 } else { self.total + 1 };
    }

    #[inline]
    fn rewind(&mut self, depth: usize) {
        while self.path.len() > depth
            && let Some(Made { label, total, first_change }) = self.path.pop()
        {
            let flow = &mut self.flows[usize::from(label)];
            while self.changes.len() > first_change
                && let Some(change) = self.changes.pop()
            {
                match change {
                    Change::Pushed(edge) => flow.send(edge.reversed()),
                    Change::Raised(cells) => flow.raise(cells),
                }
            }
            self.total = total;
        }
    }
}

impl Heuristic<Board, u32> for FlowBound {
    /// Begins at the goal, and walks a piece out to each cell that the position has instead.
    fn estimate(&mut self, position: &Position) -> u32 {
        let puzzle = self.puzzle.clone();
        let rules = puzzle.rules();
        self.flows = rules.labels().map(|label| Flow::at_rest(rules, label, puzzle.one_colour())).collect();
        self.total = 0;
        for label in rules.labels() {
            let pieces = rules.cells_of(position, label);
            let homes = rules.cells_of(&puzzle.goal(), label);
            let mut vacancies = homes - pieces;
            for stray in pieces - homes {
                let distances = rules.distances(label, stray);
                let Some(home) = vacancies.min_by_key(|&home| distances[at(home)]) else { continue };
                vacancies ^= Cells::only(home);
                for hop in rules.route(label, home, &distances).windows(2) {
                    self.make(label, BoardMove { from: hop[0], to: hop[1] });
                }
            }
        }
        self.path.clear();
        self.changes.clear();
        self.total
    }

    #[inline]
    fn estimate_child(&mut self, parent_depth: usize, by: BoardMove, child: &Position) -> u32 {
        self.rewind(parent_depth);
        let label = self.puzzle.rules().mover(child, by);
        self.path.push(Made { label, total: self.total, first_change: self.changes.len() });
        self.make(label, by);
        self.total
    }
}

impl QuickBound for FlowBound {
    /// Here it is exact.
    #[inline]
    fn least_for_child(&mut self, parent_depth: usize, label: Label, by: BoardMove) -> u32 {
        self.rewind(parent_depth);
        let flow = &self.flows[usize::from(label)];
        if flow.is_downhill(by) && flow.can_reroute(by) { self.total - 1 } else { self.total + 1 }
    }
}
