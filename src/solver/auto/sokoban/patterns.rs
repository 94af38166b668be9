//! A pattern table: the exact steps that any few boxes need to reach any targets, with the other boxes taken away.
//!
//! Taking boxes away makes no step illegal, so a solution also solves each group of its boxes. The steps of the worst
//! group are therefore a lower bound, and if a group has no solution then neither has the position. Groups cannot be
//! added up, since they share the player's steps.

use crate::puzzle::{NO_WAY, Spot};

/// The number of ways to choose some of `all` things.
pub fn choose(all: usize, some: usize) -> f64 {
    (0..some).fold(1.0, |ways, chosen| ways * all.saturating_sub(chosen) as f64 / (chosen + 1) as f64)
}

pub struct Patterns {
    /// For the nth box of a group, by spot, what it adds to the group's row. This is the combinatorial number system,
    /// over the squares that are not dead.
    terms: Vec<Vec<u32>>,
    /// A row for each group, and in it an entry for each spot of the player's.
    pub(super) steps: Vec<u16>,
}

impl Patterns {
    /// A table for groups of `size` boxes, with no entries yet.
    pub fn empty(is_dead: &[bool], size: usize) -> Self {
        let area = is_dead.len();
        let terms_of = |nth: usize| {
            let term = |live_before: &mut usize, &is_dead: &bool| {
                let term = choose(*live_before, nth + 1) as usize * area;
                *live_before += usize::from(!is_dead);
                Some(term as u32)
            };
            is_dead.iter().scan(0, term).collect()
        };
        Self { terms: (0..size).map(terms_of).collect(), steps: Vec::new() }
    }

    /// The boxes in a group.
    pub fn size(&self) -> usize {
        self.terms.len()
    }

    /// Where a group's row begins. Its boxes are in reading order.
    #[inline]
    pub fn row(&self, group: &[Spot]) -> u32 {
        self.terms.iter().zip(group).map(|(terms, &spot)| terms[usize::from(spot)]).sum()
    }

    /// The bound for boxes in reading order, of which none is on a dead square. `None` if there is no solution.
    pub fn least_steps(&self, player: Spot, boxes: &[Spot]) -> Option<u32> {
        let worst = self.worst(self.size() - 1, boxes, player.into());
        (worst != NO_WAY).then_some(worst.into())
    }

    /// The highest entry for a group whose later boxes are chosen, and add up to `entry`. The rest come from `boxes`.
    fn worst(&self, nth: usize, boxes: &[Spot], entry: u32) -> u16 {
        let with = |spot: Spot| entry + self.terms[nth][usize::from(spot)];
        if nth == 0 {
            return boxes.iter().fold(0, |worst, &spot| worst.max(self.steps[with(spot) as usize]));
        }
        let mut worst = 0;
        for index in nth..boxes.len() {
            worst = worst.max(self.worst(nth - 1, &boxes[..index], with(boxes[index])));
            if worst == NO_WAY {
                break;
            }
        }
        worst
    }

    pub fn memory(&self) -> u64 {
        let terms: usize = self.terms.iter().map(|terms| size_of_val(terms.as_slice())).sum();
        (terms + self.steps.capacity() * size_of::<u16>()) as u64
    }
}
