//! The two grids of a large maze, read straight from their bytes.
//!
//! The general reader folds every character and remembers where it stood, which takes longer than searching the maze.
//! So grids that are written just as Fewest writes them are read here. This reports no faults: any other text is left
//! to the general reader.

use super::line::Source;
use crate::puzzle::{MAX_CELLS, Movement, Puzzle, Size, Square};

/// The square that each byte stands for. Any byte but the three marks is taken for the piece, and checked afterwards.
const SQUARES: [Square; 256] = {
    let mut squares = [Square::Piece(0); 256];
    squares[b'#' as usize] = Square::Wall;
    squares[b'.' as usize] = Square::Empty;
    squares[b'?' as usize] = Square::Any;
    squares
};

/// A section of puzzle text that ends with `start:`, its rows, `goal:` and its rows.
pub struct PlainMaze<'a> {
    /// The lines above `start:`.
    pub heading: &'a [Source<'a>],
    size: Size,
    start: &'a [Source<'a>],
    goal: &'a [Source<'a>],
}

impl<'a> PlainMaze<'a> {
    /// `None` unless the grids are rectangles of one size, and too large for a board.
    pub fn of(lines: &'a [Source<'a>]) -> Option<Self> {
        let last_written = lines.iter().rposition(|(_, text)| !text.is_empty())?;
        let (heading, grids) = split_at_line(&lines[..=last_written], "start:")?;
        let (start, goal) = split_at_line(grids, "goal:")?;
        let (_, first_row) = start.first()?;
        let size = Size::new(start.len(), first_row.len()).ok()?;
        let are_rectangles = start.iter().chain(goal).all(|(_, row)| row.len() == first_row.len());
        let is_large = usize::from(size.area()) > MAX_CELLS;
        (is_large && are_rectangles && goal.len() == start.len()).then_some(Self {
            heading,
            size,
            start,
            goal,
        })
    }

    /// `None` unless the piece is a capital letter, the start has some floor, and the maze is valid.
    pub fn puzzle(&self, title: String, movement: Movement) -> Option<Puzzle> {
        let (start, pieces_in_start) = self.read_grid(self.start);
        let (goal, pieces_in_goal) = self.read_grid(self.goal);
        let &[label @ b'A'..=b'Z'] = pieces_in_start.as_slice() else { return None };
        if pieces_in_goal.iter().any(|&shown| shown != label) || !start.contains(&Square::Empty) {
            return None;
        }
        Puzzle::maze(title, movement, self.size, char::from(label).into(), start, goal).ok()
    }

    /// A grid's squares in reading order, and those of its bytes that are no marks.
    fn read_grid(&self, rows: &[Source]) -> (Vec<Square>, Vec<u8>) {
        let is_piece = |byte: &u8| (*byte != b'#') & (*byte != b'.') & (*byte != b'?');
        let mut squares = Vec::with_capacity(self.size.area().into());
        let mut pieces = Vec::new();
        for (_, row) in rows {
            squares.extend(row.bytes().map(|byte| SQUARES[usize::from(byte)]));
            // A test with no early exit lets the processor look at many bytes at once.
            if row.bytes().fold(false, |has_piece, byte| has_piece | is_piece(&byte)) {
                pieces.extend(row.bytes().filter(is_piece));
            }
        }
        (squares, pieces)
    }
}

/// The lines above and below the first one that is exactly this text.
fn split_at_line<'a>(lines: &'a [Source<'a>], text: &str) -> Option<(&'a [Source<'a>], &'a [Source<'a>])> {
    let index = lines.iter().position(|&(_, original)| original == text)?;
    Some((&lines[..index], &lines[index + 1..]))
}
