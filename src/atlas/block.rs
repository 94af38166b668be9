//! Making one move in 32,768 positions at once, 128 to an instruction.
//!
//! An index has three parts: 7 bits for the lane within a vector, 8 for the vector within a block,
//! and the rest for the block.

use wide::u64x2;

pub type Block = [u64x2; 256];
pub const EMPTY: Block = [u64x2::ZERO; 256];
pub const BLOCK_BITS: usize = 15;
const LANE_BITS: usize = 7;

/// The numbers of a block's vectors, two by two.
type Pairs = [[u8; 2]; 128];

/// `LANES[bit]` is the lanes whose number has that bit set.
const LANES: [[u64; 2]; LANE_BITS] = [
    [0xaaaa_aaaa_aaaa_aaaa; 2],
    [0xcccc_cccc_cccc_cccc; 2],
    [0xf0f0_f0f0_f0f0_f0f0; 2],
    [0xff00_ff00_ff00_ff00; 2],
    [0xffff_0000_ffff_0000; 2],
    [0xffff_ffff_0000_0000; 2],
    [0, u64::MAX],
];

/// Word `number` of a block's 512.
#[inline(always)]
pub fn word(block: &Block, number: u32) -> u64 {
    block[number as usize / 2 % 256].as_array()[number as usize % 2]
}

/// What a move does to an index: it toggles some bits if the parity of the tested bits is odd.
/// Toggling never changes that parity, so a shuffle is its own inverse.
pub struct Shuffle {
    toggled: u32,
    tested: u32,
    /// Added to the parity.
    offset: u32,
    /// The lanes whose own tested bits are odd.
    odd_lanes: u64x2,
    /// The pairs of an even block and of an odd one. If a vector's number has tested bits, each pair is split:
    /// one even and one odd. So a single pass, with no branch, reads a block nearly in order.
    pairs: [Pairs; 2],
}

impl Shuffle {
    pub fn new(toggled: u32, tested: u32, offset: u32) -> Self {
        let lanes = (0..LANE_BITS).filter(|bit| tested >> bit & 1 == 1);
        let odd_lanes = lanes.fold(u64x2::ZERO, |odd, bit| odd ^ u64x2::from_array(LANES[bit]));
        let middle = (tested >> LANE_BITS) as u8;
        let apart = 1 << (middle.trailing_zeros() % 8);
        let mut pairs = [[[0; 2]; 128]; 2];
        for (at, vector) in (0..=u8::MAX).filter(|vector| vector & apart == 0).enumerate() {
            let even = if (vector & middle).count_ones() & 1 == 0 { vector } else { vector ^ apart };
            (pairs[0][at], pairs[1][at]) = ([even, even ^ apart], [even ^ apart, even]);
        }
        Self { toggled, tested, offset, odd_lanes, pairs }
    }

    /// Whether all of block `number` comes from one block as it is, and from which. Otherwise it
    /// draws on itself and on the block given.
    #[inline(always)]
    pub fn source(&self, number: usize) -> (bool, usize) {
        let within = |bits: u32| bits & ((1 << BLOCK_BITS) - 1) != 0;
        if !within(self.tested) && self.parity(number) == 0 {
            return (true, number);
        }
        (!within(self.tested | self.toggled), number ^ (self.toggled >> BLOCK_BITS) as usize)
    }

    #[inline(always)]
    fn parity(&self, number: usize) -> u32 {
        ((number as u32 & self.tested >> BLOCK_BITS).count_ones() + self.offset) & 1
    }

    /// Adds to `reached` what lands in block `number`, from that block and from its [`Self::source`].
    pub fn gather(&self, reached: &mut Block, number: usize, same: &Block, other: &Block) {
        let lane_bits = |bits: u32| bits & ((1 << LANE_BITS) - 1);
        let toggled = lane_bits(self.toggled);
        let tested = lane_bits(self.tested);
        let across = (self.toggled >> LANE_BITS) as u8;
        let odd = self.parity(number) == 1;
        // Split pairs start with the even vector. Others are alike, and as odd as the block.
        let split = (self.tested >> LANE_BITS) as u8 != 0;
        let (pairs, odd) =
            if split { (&self.pairs[odd as usize], [false, true]) } else { (&self.pairs[0], [odd; 2]) };
        if toggled | tested == 0 {
            let pick = |odd| if odd { (other, across) } else { (same, 0) };
            let (first, first_across) = pick(odd[0]);
            let (second, second_across) = pick(odd[1]);
            for &[a, b] in pairs {
                reached[a as usize] |= first[(a ^ first_across) as usize];
                reached[b as usize] |= second[(b ^ second_across) as usize];
            }
            return;
        }
        let moving = odd.map(|odd| if odd { !self.odd_lanes } else { self.odd_lanes });
        let blend = Blend { pairs, same, other, across, moving };
        let low = toggled.trailing_zeros();
        let high = (toggled | 1).ilog2();
        // One lane bit traded with a higher bit: the lanes that move all go one way.
        let traded = toggled == tested && low == high;
        match (toggled, odd) {
            (0, _) => blend.add_to(reached, |lanes, _| lanes),
            (64, _) => blend.add_to(reached, |lanes, _| swap_halves(lanes)),
            (_, [false, false]) if traded => blend.add_to(reached, |lanes, _| lanes << toggled),
            (_, [true, true]) if traded => blend.add_to(reached, |lanes, _| lanes >> toggled),
            _ if traded => {
                blend.add_to(reached, |lanes, odd| if odd { lanes >> toggled } else { lanes << toggled })
            }
            _ if low == high => blend.add_to(reached, |lanes, _| flip(lanes, low)),
            (65.., _) => blend.add_to(reached, |lanes, _| swap_halves(flip(lanes, low))),
            _ => blend.add_to(reached, |lanes, _| flip(flip(lanes, low), high)),
        }
    }
}

/// Pairs of vectors that take their `moving` lanes from the other block, and the rest from the same.
struct Blend<'a> {
    pairs: &'a Pairs,
    same: &'a Block,
    other: &'a Block,
    across: u8,
    moving: [u64x2; 2],
}

impl Blend<'_> {
    /// `turn` puts lanes in their new places, and is told if they are for the second of a pair.
    #[inline(always)]
    fn add_to(&self, reached: &mut Block, turn: impl Fn(u64x2, bool) -> u64x2) {
        let Self { pairs, same, other, across, moving } = *self;
        for &[a, b] in pairs {
            let moved = turn(other[(a ^ across) as usize], false);
            reached[a as usize] |= same[a as usize] & !moving[0] | moved & moving[0];
            let moved = turn(other[(b ^ across) as usize], true);
            reached[b as usize] |= same[b as usize] & !moving[1] | moved & moving[1];
        }
    }
}

#[inline(always)]
fn swap_halves(lanes: u64x2) -> u64x2 {
    let [low, high] = lanes.to_array();
    u64x2::from_array([high, low])
}

/// Toggles one of the low six bits of every lane's number.
#[inline(always)]
fn flip(lanes: u64x2, bit: u32) -> u64x2 {
    let set = u64x2::from_array(LANES[bit as usize]);
    let shift = 1u32 << bit;
    (lanes & set) >> shift | (lanes << shift) & set
}

#[inline(always)]
pub fn add(reached: &mut Block, source: &Block) {
    for (to, from) in reached.iter_mut().zip(source) {
        *to |= *from;
    }
}

/// Cuts `reached` down to what neither plane holds, and counts it. `older` becomes that and what
/// `newer` alone held, and keeps what it alone held, which is three layers back.
pub fn commit(reached: &mut Block, newer: &Block, older: &mut Block) -> u32 {
    let size = |lanes: u64x2| lanes.as_array()[0].count_ones() + lanes.as_array()[1].count_ones();
    let [mut ones, mut twos, mut fours] = [u64x2::ZERO; 3];
    let mut eights = 0;
    for group in 0..32 {
        macro_rules! fresh {
            ($offset:literal) => {{
                let at = group * 8 + $offset;
                let fresh = reached[at] & !(newer[at] | older[at]);
                (reached[at], older[at]) = (fresh, older[at] ^ newer[at] | fresh);
                fresh
            }};
        }
        let a = carry(&mut ones, fresh!(0), fresh!(1));
        let b = carry(&mut ones, fresh!(2), fresh!(3));
        let first = carry(&mut twos, a, b);
        let a = carry(&mut ones, fresh!(4), fresh!(5));
        let b = carry(&mut ones, fresh!(6), fresh!(7));
        eights += size(carry(&mut fours, first, carry(&mut twos, a, b)));
    }
    8 * eights + 4 * size(fours) + 2 * size(twos) + size(ones)
}

/// A full adder in every lane, so that only one vector in eight has its bits counted.
#[inline(always)]
fn carry(sum: &mut u64x2, a: u64x2, b: u64x2) -> u64x2 {
    let either = a ^ b;
    let carry = a & b | *sum & either;
    *sum ^= either;
    carry
}

/// [`commit`] when nothing was reached.
pub fn age(newer: &Block, older: &mut Block) {
    for (older, newer) in older.iter_mut().zip(newer) {
        *older ^= *newer;
    }
}
