//! The rules for one piece that strides, or is on a grid too large for a [`super::Board`].

use super::stretches::Stretches;
use super::{GameMove, Movement, Place, Position, Puzzle, Refusal, Shape, Square};
use crate::search::Side;
use std::cell::OnceCell;

/// Its positions are one word: the piece's cell.
#[derive(Debug)]
pub(super) struct Maze {
    pub puzzle: Puzzle,
    pub movement: Movement,
    /// The cell on which the goal shows the piece. Without one, it may end on any `?`.
    pub exit: Option<Place>,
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
    pub fn stretches(&self) -> Option<&Stretches> {
        let work_out = || Stretches::new(self.puzzle.size, self.movement, |place| self.is_floor(place));
        (!self.movement.hops()).then(|| self.stretches.get_or_init(work_out))
    }

    #[inline]
    pub fn place(&self, position: &Position) -> Place {
        position.key_in_maze()[0] as Place
    }

    pub fn is_exit(&self, place: Place) -> bool {
        self.exit.map_or_else(|| self.puzzle.goal[usize::from(place)] == Square::Any, |exit| exit == place)
    }

    pub fn exits(&self) -> Vec<Place> {
        let open = || (0..self.puzzle.size.area()).filter(|&place| self.is_exit(place)).collect();
        self.exit.map_or_else(open, |exit| vec![exit])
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

    /// Appends the legal moves, by target cell in reading order, as a board lists them.
    pub fn moves(&self, from: Place, moves: &mut Vec<GameMove>) {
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

    /// For each cell that steps lead from to `target`, the next cell on a shortest way there.
    fn steps_towards(&self, target: Place) -> Vec<Option<Place>> {
        let mut next = vec![None; self.puzzle.size.area().into()];
        next[usize::from(target)] = Some(target);
        let mut queue = vec![target];
        let mut front = 0;
        while let Some(&place) = queue.get(front) {
            front += 1;
            for &way in Movement::Step.directions(Shape::CELL) {
                if let Some((_, further)) = self.beside(self.puzzle.size.coordinates(place), way)
                    && next[usize::from(further)].is_none()
                {
                    next[usize::from(further)] = Some(place);
                    queue.push(further);
                }
            }
        }
        next
    }

    /// The cells that a legal move takes the piece through, both ends included.
    pub fn waypoints(&self, GameMove { from, to }: GameMove) -> Vec<Place> {
        if self.movement != Movement::Glide {
            return vec![from, to];
        }
        let next = self.steps_towards(to);
        std::iter::successors(Some(from), |&place| next[usize::from(place)].filter(|_| place != to)).collect()
    }

    /// `None` for exactly the moves that [`Self::moves`] lists.
    pub fn refusal(&self, position: &Position, by: GameMove) -> Option<Refusal> {
        if by.from != self.place(position) {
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

    /// What each cell holds in a position.
    pub fn squares(&self, position: &Position) -> Vec<Square> {
        let bare = |&square: &Square| if square == Square::Wall { square } else { Square::Empty };
        let mut squares: Vec<Square> = self.puzzle.start.iter().map(bare).collect();
        squares[usize::from(self.place(position))] = Square::Piece(0);
        squares
    }
}

/// The rest follows from what was written.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}
