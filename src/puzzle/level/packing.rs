//! A level's position as a few words: the player's spot, and then each box's spot or a bit for each dot.

use super::{Floor, LevelRules, MAX_BOXES, Spot};
use crate::puzzle::Position;
use smallvec::SmallVec;

pub type Spots = SmallVec<[Spot; MAX_BOXES]>;

#[derive(Clone, Debug, PartialEq)]
pub struct Packing {
    /// The bits that name a spot.
    bits: usize,
    items: Items,
}

#[derive(Clone, Debug, PartialEq)]
enum Items {
    /// The word and the shift of each box. Boxes are alike, so they are kept in reading order.
    Boxes(Vec<(usize, usize)>),
    /// The spot of each dot, and by spot the bit of any dot there.
    Dots { spots: Vec<Spot>, bits: Vec<Option<usize>> },
}

impl Packing {
    pub fn new(rules: LevelRules, floor: &Floor, items: &[Spot]) -> Self {
        let bits = floor.area().next_power_of_two().ilog2().max(1) as usize;
        let per_word = 64 / bits;
        let items = match rules {
            LevelRules::Sokoban => Items::Boxes(
                (1..=items.len()).map(|field| (field / per_word, field % per_word * bits)).collect(),
            ),
            LevelRules::Dots => {
                let bit_of = |spot| items.binary_search(&spot).ok().map(|dot| bits + dot);
                Items::Dots { spots: items.to_vec(), bits: floor.spots().map(bit_of).collect() }
            }
        };
        Self { bits, items }
    }

    /// How many words a position takes.
    pub fn width(&self) -> usize {
        match &self.items {
            Items::Boxes(fields) => fields.last().map_or(1, |&(word, _)| word + 1),
            Items::Dots { spots, .. } => (self.bits + spots.len()).div_ceil(64),
        }
    }

    #[inline]
    fn mask(&self) -> u64 {
        (1 << self.bits) - 1
    }

    #[inline]
    fn spot_in(&self, position: &Position, (word, shift): (usize, usize)) -> Spot {
        (position.word(word) >> shift & self.mask()) as Spot
    }

    /// `items` are in reading order.
    pub fn pack(&self, player: Spot, items: &[Spot]) -> Position {
        let mut position = Position::at_place(player);
        for (index, &spot) in items.iter().enumerate() {
            match &self.items {
                Items::Boxes(fields) => {
                    *position.word_mut(fields[index].0) |= u64::from(spot) << fields[index].1
                }
                Items::Dots { bits, .. } => {
                    let bit = bits[usize::from(spot)].expect("only a dot's spot has a dot");
                    *position.word_mut(bit / 64) |= 1 << (bit % 64);
                }
            }
        }
        position
    }

    #[inline]
    pub fn player(&self, position: &Position) -> Spot {
        self.spot_in(position, (0, 0))
    }

    #[inline]
    pub fn items(&self, position: &Position) -> Spots {
        match &self.items {
            Items::Boxes(fields) => fields.iter().map(|&field| self.spot_in(position, field)).collect(),
            Items::Dots { spots, .. } => {
                let is_left = |bit: usize| position.word(bit / 64) >> (bit % 64) & 1 == 1;
                (self.bits..).zip(spots).filter(|&(bit, _)| is_left(bit)).map(|(_, &spot)| spot).collect()
            }
        }
    }

    #[inline]
    pub fn has_box(&self, position: &Position, spot: Spot) -> bool {
        let Items::Boxes(fields) = &self.items else { return false };
        fields.iter().any(|&field| self.spot_in(position, field) == spot)
    }

    #[inline]
    pub fn with_player(&self, position: &Position, player: Spot) -> Position {
        let mut moved = *position;
        *moved.word_mut(0) = position.word(0) & !self.mask() | u64::from(player);
        moved
    }

    /// The player stands where the box did.
    #[inline]
    pub fn with_box_moved(&self, position: &Position, from: Spot, to: Spot) -> Position {
        let mut boxes = self.items(position);
        boxes.iter_mut().filter(|spot| **spot == from).for_each(|spot| *spot = to);
        boxes.sort_unstable();
        self.pack(from, &boxes)
    }

    /// The player stands on `spot`, and any dot there is gone.
    #[inline]
    pub fn with_dot_eaten(&self, position: &Position, spot: Spot) -> Position {
        let mut moved = self.with_player(position, spot);
        if let Items::Dots { bits, .. } = &self.items
            && let Some(bit) = bits[usize::from(spot)]
        {
            *moved.word_mut(bit / 64) &= !(1 << (bit % 64));
        }
        moved
    }
}
