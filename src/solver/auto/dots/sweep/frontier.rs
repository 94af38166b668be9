//! All that the undecided edges need to know about the decided ones.

/// The most spots that a frontier can hold.
pub const SLOTS: usize = 12;

/// What a spot asks of a walk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Start,
    Dot,
    Empty,
}

/// The chosen edges fall into connected pieces. A piece is named by its lowest slot, so that equal frontiers are
/// spelt alike.
type Piece = u8;

/// The piece of a slot that no chosen edge touches.
const UNTOUCHED: Piece = Piece::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frontier {
    /// By slot.
    pieces: [Piece; SLOTS],
    /// A bit for each slot whose spot has an odd number of chosen edges.
    odd: u16,
    /// A dot has left with an odd number of edges, so the walk ends there.
    has_end: bool,
    /// A piece has left altogether. Nothing can join it now, so it must be the whole walk.
    is_closed: bool,
}

impl Frontier {
    pub const EMPTY: Self = Self { pieces: [UNTOUCHED; SLOTS], odd: 0, has_end: false, is_closed: false };

    /// The frontier once the edge between two slots is walked so many times, if it can be.
    #[inline]
    pub fn walking(mut self, slots: [u8; 2], times: u8) -> Option<Self> {
        if times == 0 {
            return Some(self);
        }
        if self.is_closed {
            return None;
        }
        let [first, second] = slots.map(|slot| {
            let piece = &mut self.pieces[usize::from(slot)];
            if *piece == UNTOUCHED {
                *piece = slot;
            }
            self.odd ^= u16::from(times % 2) << slot;
            *piece
        });
        self.rename(first.max(second), first.min(second));
        Some(self)
    }

    /// The frontier once a spot has left it, if a walk could have the edges that were chosen there.
    #[inline]
    pub fn without(mut self, slot: u8, role: Role) -> Option<Self> {
        let piece = std::mem::replace(&mut self.pieces[usize::from(slot)], UNTOUCHED);
        if piece == UNTOUCHED {
            return (role == Role::Empty).then_some(self);
        }
        let is_odd = self.odd >> slot & 1 == 1;
        self.odd &= !(1 << slot);
        match (role, is_odd) {
            (Role::Start, true) | (Role::Dot | Role::Empty, false) => {}
            (Role::Dot, true) if !self.has_end => self.has_end = true,
            _ => return None,
        }
        match self.pieces.iter().position(|&other| other == piece) {
            Some(lowest) => self.rename(piece, lowest as Piece),
            None if self.pieces == Self::EMPTY.pieces => self.is_closed = true,
            None => return None,
        }
        Some(self)
    }

    #[inline]
    fn rename(&mut self, old: Piece, new: Piece) {
        self.pieces = self.pieces.map(|piece| if piece == old { new } else { piece });
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
        let flags = u64::from(self.odd) << 1 | u64::from(self.has_end);
        let packed = self.pieces.iter().fold(0, |packed, &piece| packed << 4 | u64::from(piece & 15));
        let mixed = (packed << (SLOTS + 1) | flags).wrapping_mul(MULTIPLIER);
        (mixed ^ mixed >> 32).wrapping_mul(MULTIPLIER).rotate_left(32)
    }
}
