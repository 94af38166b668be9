//! The kind of puzzle with one piece that strides, or is on a grid too large for a board.

use super::stretches::Stretches;
use super::{Kind, OnGrid};
use crate::puzzle::{
    Game, GameMove, Movement, Place, Position, Puzzle, Refusal, Setup, Shape, Size, Square, Symbol,
};
use crate::search::{Cliques, Reverse, Side};
use std::cell::OnceCell;
use std::collections::VecDeque;

/// Its positions are one word: the piece's cell.
#[derive(Debug)]
pub struct Maze {
    puzzle: Puzzle,
    movement: Movement,
    /// The cell on which the goal shows the piece. Without one, it may end on any `?`.
    exit: Option<Place>,
    stretches: OnceCell<Stretches>,
}

impl Maze {
    /// A puzzle that is no board has exactly one piece, or it would not have been valid.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            movement: puzzle.movements().next().unwrap_or(puzzle.movement),
            exit: puzzle.first_piece(Side::Goal),
            stretches: OnceCell::new(),
        }
    }

    /// A piece that hops has none. They are worked out when they are first needed.
    #[inline]
    fn stretches(&self) -> Option<&Stretches> {
        let work_out = || Stretches::new(self.puzzle.size, self.movement, |place| self.is_floor(place));
        (!self.movement.hops()).then(|| self.stretches.get_or_init(work_out))
    }

    fn is_exit(&self, place: Place) -> bool {
        self.exit.map_or_else(|| self.puzzle.goal[usize::from(place)] == Square::Any, |exit| exit == place)
    }

    #[inline]
    fn is_floor(&self, place: Place) -> bool {
        self.puzzle.start[usize::from(place)] != Square::Wall
    }

    /// The cell that is one hop away, or one cell along a slide or a glide, unless it is a wall.
    #[inline]
    fn beside(&self, [row, column]: [u8; 2], (down, right): (i8, i8)) -> Option<([u8; 2], Place)> {
        let next = [row.wrapping_add_signed(down), column.wrapping_add_signed(right)];
        let place = self.puzzle.size.place(next)?;
        self.is_floor(place).then_some((next, place))
    }

    /// A stride passes through the cell that is halfway, which must be floor.
    #[inline]
    fn is_door_open(&self, GameMove { from, to }: GameMove) -> bool {
        self.movement != Movement::Stride || self.is_floor(from.midpoint(to))
    }

    /// For each cell that steps lead from to `target`, the next cell on a shortest way there.
    fn steps_towards(&self, target: Place) -> Vec<Option<Place>> {
        let mut next = vec![None; self.puzzle.size.area().into()];
        next[usize::from(target)] = Some(target);
        let mut queue = VecDeque::from([target]);
        while let Some(place) = queue.pop_front() {
            for further in self.puzzle.size.adjacent(place) {
                if self.is_floor(further) && next[usize::from(further)].is_none() {
                    next[usize::from(further)] = Some(place);
                    queue.push_back(further);
                }
            }
        }
        next
    }

    /// What each cell holds in a position.
    fn squares(&self, position: &Position) -> Vec<Square> {
        let bare = |&square: &Square| if square == Square::Wall { square } else { Square::Empty };
        let mut squares: Vec<Square> = self.puzzle.start.iter().map(bare).collect();
        squares[usize::from(position.place())] = Square::Piece(0);
        squares
    }
}

impl Kind for Maze {
    fn key_width(&self) -> usize {
        1
    }

    #[inline]
    fn unpack(&self, key: &[u64]) -> Position {
        Position::at_place(key[0] as Place)
    }

    /// They come by target cell in reading order, as a board lists them.
    fn moves(&self, position: &Position, moves: &mut Vec<GameMove>) {
        let from = position.place();
        if self.movement == Movement::Glide
            && let Some(regions) = self.stretches()
        {
            let reached = (0..self.puzzle.size.area()).filter(|&to| regions.join(from, to));
            moves.extend(reached.map(|to| GameMove { from, to }));
            return;
        }
        let first = moves.len();
        let origin = self.puzzle.size.coordinates(from);
        for &way in self.movement.directions(Shape::CELL) {
            let mut here = origin;
            while let Some((next, to)) = self.beside(here, way) {
                if self.is_door_open(GameMove { from, to }) {
                    moves.push(GameMove { from, to });
                }
                if self.movement.hops() {
                    break;
                }
                here = next;
            }
        }
        moves[first..].sort_by_key(|by| by.to);
    }

    #[inline]
    fn apply(&self, _: &Position, by: GameMove) -> Position {
        Position::at_place(by.to)
    }

    #[inline]
    fn is_goal(&self, position: &Position) -> bool {
        self.is_exit(position.place())
    }

    fn only_goal(&self) -> Option<Position> {
        self.exit.map(Position::at_place)
    }

    #[inline]
    fn place(&self, position: &Position) -> Place {
        position.place()
    }

    fn key_range(&self) -> Option<usize> {
        Some(self.puzzle.size.area().into())
    }

    fn reverse(&self) -> Option<Reverse<Game>> {
        Some(GameMove::reversed)
    }

    fn move_between(&self, from: &Position, to: &Position) -> Option<GameMove> {
        Some(GameMove { from: from.place(), to: to.place() })
    }

    #[inline]
    fn cliques(&self, position: &Position) -> Option<Cliques<'_>> {
        let (stretches, place) = (self.stretches()?, position.place());
        Some(Cliques {
            ids: stretches.through(place),
            moves: stretches.moves_from(place),
            cost_of_entering: 1,
        })
    }

    fn dense_moves(&self) -> Option<u64> {
        self.stretches().map(Stretches::all_moves)
    }

    fn grid(&self) -> Option<&dyn OnGrid> {
        Some(self)
    }
}

impl OnGrid for Maze {
    fn size(&self) -> Size {
        self.puzzle.size
    }

    fn lone_movement(&self) -> Option<Movement> {
        Some(self.movement)
    }

    fn exits(&self) -> Vec<Place> {
        let open = || (0..self.puzzle.size.area()).filter(|&place| self.is_exit(place)).collect();
        self.exit.map_or_else(open, |exit| vec![exit])
    }

    fn all_step(&self) -> bool {
        self.movement == Movement::Step
    }

    fn pieces(&self, position: &Position) -> Vec<(Place, &str)> {
        vec![(position.place(), &self.puzzle.labels[0])]
    }

    fn waypoints(&self, _: &Position, GameMove { from, to }: GameMove) -> Vec<Place> {
        if self.movement != Movement::Glide {
            return vec![from, to];
        }
        let next = self.steps_towards(to);
        std::iter::successors(Some(from), |&place| next[usize::from(place)].filter(|_| place != to)).collect()
    }

    fn refusal(&self, position: &Position, by: GameMove) -> Option<Refusal> {
        if by.from != position.place() {
            Some(Refusal::NoPiece)
        } else if !self.movement.joins(Shape::CELL, self.puzzle.size, by) {
            Some(Refusal::Movement)
        } else if !self.is_floor(by.to) {
            Some(Refusal::Wall)
        } else {
            let is_blocked = self.stretches().is_some_and(|stretches| !stretches.join(by.from, by.to));
            (is_blocked || !self.is_door_open(by)).then_some(Refusal::Blocked)
        }
    }

    fn symbols(&self, position: &Position) -> Vec<Symbol> {
        self.squares(position).into_iter().map(|square| self.puzzle.symbol(square)).collect()
    }

    fn setup(&self, start: &Position) -> Setup {
        self.puzzle.setup_with(&self.squares(start), &self.puzzle.goal)
    }
}

/// The rest follows from what was written.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}
