//! How large a space is, by counting, and so which table suits it.

use super::component::Component;
use super::numbering::Numbering;
use super::plain::PlainTable;
use super::sweep::Sweep;
use crate::puzzle::{Board, Cells, Classic};

/// Below this a plain table is done in a few milliseconds.
const FEWEST_SWEPT_CELLS: u32 = 16;
/// The sweep gets through this many bytes in about the time a plain table takes over one position.
const SWEPT_BYTES_A_POSITION: f64 = 64.0;

/// What a puzzle's atlas would take.
#[derive(Clone, Copy)]
pub struct AtlasSize {
    /// An upper estimate of the memory of the finished atlas.
    pub bytes: f64,
    /// Whether it is built by the sweep, which takes all that memory at once.
    pub is_swept: bool,
}

impl AtlasSize {
    pub fn of(puzzle: &Board) -> Self {
        match suited_numbering(puzzle) {
            Some(numbering) => Self { bytes: Sweep::bytes(&numbering) as f64, is_swept: true },
            None => {
                let positions = most_positions(puzzle);
                let extra = if puzzle.has_open_goal() { positions * Component::EXTRA_BYTES } else { 0.0 };
                Self { bytes: PlainTable::bytes(puzzle, positions) + extra, is_swept: false }
            }
        }
    }

    pub fn fits_in(self, bytes: u64) -> bool {
        self.bytes <= bytes as f64
    }
}

/// Memory that the atlas is certain to need.
pub fn least_bytes(puzzle: &Board) -> f64 {
    match suited_numbering(puzzle) {
        Some(numbering) => Sweep::plane_bytes(&numbering) as f64,
        None => fewest_positions(puzzle) * PlainTable::entry_bytes(puzzle),
    }
}

/// The number of ways to arrange the pieces, whether or not they can reach the goal. No formula counts
/// those of blocks.
pub fn space_size(puzzle: &Board) -> Option<f64> {
    (!puzzle.rules().has_blocks()).then(|| arrangements(puzzle, puzzle.rules().grid().floor()))
}

/// The number of ways to arrange pieces of one cell within these cells.
fn arrangements(puzzle: &Board, cells: Cells) -> f64 {
    let rules = puzzle.rules();
    let origin = &puzzle.origin();
    let mut ways = 1.0;
    let mut free = f64::from(cells.size());
    for label in rules.labels() {
        for placed in 0..(rules.cells_of(origin, label) & cells).size() {
            ways = ways * free / f64::from(placed + 1);
            free -= 1.0;
        }
    }
    ways
}

/// No piece leaves the cells that moves join it to, so each such part is arranged on its own.
pub fn most_positions(puzzle: &Board) -> f64 {
    let rules = puzzle.rules();
    if rules.has_blocks() {
        return f64::INFINITY;
    }
    rules.parts(rules.grid().floor()).map(|part| arrangements(puzzle, part)).product()
}

/// The sweep's cost depends on the cells alone, so it is wasted on very uneven counts of the labels.
pub fn suited_numbering(puzzle: &Board) -> Option<Numbering> {
    Numbering::new(&Classic::at_goal(puzzle)?).filter(|numbering| {
        numbering.live.size() >= FEWEST_SWEPT_CELLS
            && arrangements(puzzle, numbering.live) * SWEPT_BYTES_A_POSITION
                >= Sweep::plane_bytes(numbering) as f64
    })
}

/// A number of positions that is certain to be in the atlas.
pub fn fewest_positions(puzzle: &Board) -> f64 {
    use crate::puzzle::Movement::{Bishop, Knight};
    let rules = puzzle.rules();
    let Some(arrangements) = space_size(puzzle) else { return 1.0 };
    let all_step = rules.movements().iter().all(|movement| ![Knight, Bishop].contains(movement));
    let open = rules.grid().walls().is_empty() && rules.grid().rows().min(rules.grid().columns()) >= 2;
    if rules.movements().len() == 1 {
        // Pieces that are alike reach every arrangement, since one in the way takes over the trip.
        most_positions(puzzle)
    } else if all_step && open && rules.grid().floor().size() > 4 && !rules.empty(&puzzle.origin()).is_empty()
    {
        // Sliding tiles reach half of theirs, and equal labels, more blanks or more moves only help.
        arrangements / 2.0
    } else {
        1.0
    }
}
