//! A few marked pieces among others that are all alike.
//!
//! Alike pieces can be rearranged at will within a connected part of the board, since one that is in
//! the way takes over the trip. So all that matters about the crowd is how many stand in each part that
//! the marked pieces leave, and they can be put on that part's first cells. The crowd is given every
//! movement in use, and a slide is taken a cell at a time: both only add to what can be reached.

use crate::puzzle::{Cell, Cells, Label, Rules};

/// A byte of a word for each.
pub const MOST_MARKED: usize = 8;

#[derive(Clone, Copy)]
pub struct Marked {
    pub cell: Cell,
    /// Any label with its movement.
    pub mover: Label,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Crowded {
    /// The marked pieces' cells, their movers, and the crowd's cells.
    key: [u64; Self::KEY_WIDTH],
    count: usize,
}

impl Crowded {
    pub const KEY_WIDTH: usize = 3;

    /// Only how `crowd` is shared among the parts is kept.
    pub fn new(rules: &Rules, marked: &[Marked], crowd: Cells) -> Self {
        let word = |byte: fn(&Marked) -> u8| {
            marked.iter().rfold(0, |word, piece| word << 8 | u64::from(byte(piece)))
        };
        let key = [word(|piece| piece.cell), word(|piece| piece.mover), 0];
        Self { key, count: marked.len() }.with_crowd(rules, crowd)
    }

    pub fn key(&self) -> &[u64] {
        &self.key
    }

    pub fn unpack(key: &[u64], count: usize) -> Self {
        Self { key: [key[0], key[1], key[2]], count }
    }

    pub fn marked(&self) -> impl Iterator<Item = Marked> + use<> {
        let [cells, movers, _] = self.key.map(u64::to_le_bytes);
        cells.into_iter().zip(movers).take(self.count).map(|(cell, mover)| Marked { cell, mover })
    }

    pub fn crowd(&self) -> Cells {
        Cells(self.key[2])
    }

    pub fn unmarked(&self, rules: &Rules) -> Cells {
        rules.grid().floor() - self.marked().map(|piece| piece.cell).collect()
    }

    fn with_crowd(mut self, rules: &Rules, crowd: Cells) -> Self {
        let packed = |part: Cells| first_cells(part, (part & crowd).size()).0;
        self.key[2] = if crowd.is_empty() { 0 } else { rules.parts(self.unmarked(rules)).map(packed).sum() };
        self
    }

    /// Gives `each` every state that one hop of a marked piece leads to, once the crowd has made way.
    pub fn each_successor(&self, rules: &Rules, each: &mut dyn FnMut(Self)) {
        let unmarked = self.unmarked(rules);
        let crowd = self.crowd();
        for (index, piece) in self.marked().enumerate() {
            for to in rules.neighbours(piece.mover, piece.cell) & unmarked {
                let mut next = *self;
                next.key[0] ^= u64::from(piece.cell ^ to) << (8 * index);
                if crowd.is_empty() {
                    each(next);
                    continue;
                }
                let part = rules.part(to, unmarked);
                let sides: Vec<Cells> = rules.parts(part - Cells::only(to)).collect();
                share_out((part & crowd).size(), &sides, crowd - part, &mut |crowd| {
                    each(next.with_crowd(rules, crowd))
                });
            }
        }
    }
}

fn first_cells(cells: Cells, count: u32) -> Cells {
    cells.take(count as usize).collect()
}

/// Gives `each` every way to share `count` pieces among these sides, added to those `placed`.
fn share_out(count: u32, sides: &[Cells], placed: Cells, each: &mut dyn FnMut(Cells)) {
    let Some((&side, rest)) = sides.split_first() else {
        if count == 0 {
            each(placed);
        }
        return;
    };
    let room_elsewhere: u32 = rest.iter().map(|side| side.size()).sum();
    for here in count.saturating_sub(room_elsewhere)..=count.min(side.size()) {
        share_out(count - here, rest, placed | first_cells(side, here), each);
    }
}
