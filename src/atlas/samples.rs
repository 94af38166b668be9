//! Some positions of one layer of the sweep, whose planes alone cannot tell a layer from one three on.

use super::block::{BLOCK_BITS, Block, word};
use super::numbering::Place;
use fastrand::Rng;

/// A layer of up to this many positions is kept whole.
pub const KEPT: u32 = 4096;

#[derive(Default)]
pub struct Samples {
    pub places: Vec<Place>,
    /// The size of the layer so far.
    pub count: u32,
    offered: u32,
}

impl Samples {
    /// Counts the `count` new positions of a block, which is one of `blocks` in all, and keeps some.
    pub fn add(
        &mut self,
        fresh: &Block,
        count: u32,
        blank: usize,
        number: usize,
        blocks: u32,
        rng: &mut Rng,
    ) {
        let place = |at: u32, bit: u32| Place::new(blank, (number as u32) << BLOCK_BITS | at << 6 | bit);
        let was_whole = self.count <= KEPT;
        self.count += count;
        if self.count <= KEPT {
            for at in 0..512 {
                let mut bits = word(fresh, at);
                while bits != 0 {
                    self.places.push(place(at, bits.trailing_zeros()));
                    bits &= bits - 1;
                }
            }
            return;
        }
        if was_whole {
            // These all come from the first few blocks, and would crowd out the rest.
            self.places.retain(|_| rng.u32(..32) == 0);
            self.offered = self.places.len() as u32;
        }
        for _ in 0..(KEPT / blocks).clamp(1, count) {
            let mut at = rng.u32(..512);
            let turn = rng.u32(..64);
            while word(fresh, at) == 0 {
                // An odd stride visits every word, and soon leaves a run of empty ones.
                at = (at + 149) % 512;
            }
            self.offer(place(at, (word(fresh, at).rotate_right(turn).trailing_zeros() + turn) % 64), rng);
        }
    }

    /// Reservoir sampling: each place offered is as likely to stay as any other.
    fn offer(&mut self, place: Place, rng: &mut Rng) {
        self.offered += 1;
        if self.offered <= KEPT {
            self.places.push(place);
        } else if let Some(kept) = self.places.get_mut(rng.u32(..self.offered) as usize) {
            *kept = place;
        }
    }
}
