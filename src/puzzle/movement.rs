//! The ways in which a piece can move.

use super::{Cell, Cells, GameMove, Grid, Shape, Size};
use serde::{Deserialize, Serialize};
use std::iter::successors;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Movement {
    Step,
    King,
    Knight,
    Rook,
    Bishop,
    Queen,
    /// Any number of steps, round corners too.
    Glide,
    /// Any distance along a straight block's own length.
    Car,
    /// Two cells up, down, left or right, unless the one between is a wall: from room to room of a maze.
    Stride,
}

/// Four straight directions, then four diagonal ones.
pub(super) const COMPASS: [(i8, i8); 8] =
    [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
const STRIDES: [(i8, i8); 4] = [(-2, 0), (0, -2), (0, 2), (2, 0)];
const LEAPS: [(i8, i8); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

impl Movement {
    pub const ALL: [Self; 9] = [
        Self::Step,
        Self::King,
        Self::Knight,
        Self::Rook,
        Self::Bishop,
        Self::Queen,
        Self::Glide,
        Self::Car,
        Self::Stride,
    ];

    pub fn name(self) -> &'static str {
        ["step", "king", "knight", "rook", "bishop", "queen", "glide", "car", "stride"][self as usize]
    }

    /// Whether a move goes on in a straight line until something is in the way.
    pub fn slides(self) -> bool {
        matches!(self, Self::Rook | Self::Bishop | Self::Queen | Self::Car)
    }

    /// Whether a move has one length, and no piece can be in its way but where it ends.
    pub fn hops(self) -> bool {
        matches!(self, Self::Step | Self::King | Self::Knight | Self::Stride)
    }

    pub(super) fn directions(self, shape: Shape) -> &'static [(i8, i8)] {
        match self {
            Self::Step | Self::Rook | Self::Glide => &COMPASS[..4],
            Self::Bishop => &COMPASS[4..],
            Self::King | Self::Queen => &COMPASS,
            Self::Knight => &LEAPS,
            Self::Stride => &STRIDES,
            Self::Car if shape.is_upright() => &[(-1, 0), (1, 0)],
            Self::Car => &[(0, -1), (0, 1)],
        }
    }

    /// Whether a piece of one cell can go in every direction that `other` allows.
    pub(super) fn has_directions_of(self, other: Self) -> bool {
        other.directions(Shape::CELL).iter().all(|way| self.directions(Shape::CELL).contains(way))
    }

    /// Whether a move from one cell to another is of this kind, whatever lies between them.
    pub(super) fn joins(self, shape: Shape, size: Size, GameMove { from, to }: GameMove) -> bool {
        if self == Self::Glide {
            return from != to;
        }
        let range = if self.slides() { usize::MAX } else { 1 };
        self.directions(shape).iter().any(|&way| {
            let ray = successors(size.offset(from, way), |&cell| size.offset(cell, way));
            ray.take(range).any(|cell| cell == to)
        })
    }

    /// The cells that are one hop away, or one cell along a slide or a glide. They may be walls.
    pub(super) fn neighbours(self, shape: Shape, grid: Grid, from: Cell) -> Cells {
        self.directions(shape).iter().filter_map(|&way| grid.offset(from, way)).collect()
    }
}
