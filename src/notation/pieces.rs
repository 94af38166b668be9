//! The value of `pieces:`, and telling when it has been forgotten.

use super::line::{self, Glyph};
use crate::message::{Code, Message};
use crate::puzzle::{Pieces, Puzzle, Setup, Square};
use crate::search::Side;

/// One or two solid groups of alike pieces are usual on any board.
const FEWEST_BLOCKS: usize = 3;

pub fn read(value: &[Glyph], key: Glyph) -> Result<Pieces, Message> {
    let name = line::word(value);
    Pieces::ALL.into_iter().find(|pieces| pieces.name().eq_ignore_ascii_case(&name)).ok_or_else(|| {
        let known = Pieces::ALL.map(Pieces::name).join(", ");
        value.first().unwrap_or(&key).place(Code::UnknownPieces { name, known })
    })
}

/// Whether several labels have more than one cell, and every label would make a block.
pub fn look_like_blocks(puzzle: &Puzzle) -> bool {
    let cells =
        |label| puzzle.squares(Side::Start).iter().filter(move |&&square| square == Square::Piece(label));
    let groups = (0..puzzle.labels().len() as u8).filter(|&label| cells(label).count() > 1);
    groups.count() >= FEWEST_BLOCKS && Puzzle::new(Setup { pieces: Pieces::Blocks, ..puzzle.setup() }).is_ok()
}
