//! What each symbol usually means in a maze.

use super::cases::{self, Case};
use crate::notation::line::Glyph;
use crate::notation::pasted::grids::Symbols;

/// The likeliest first. A symbol is an end only if the maze has it just once.
pub const STARTS: &str = "SsPp@AaBbIiMmRrYyKk起入";
pub const GOALS: &str = "GgEeFfTtBbDdZzMm$*Xx终出";
/// The ends of a maze that is all digits.
pub const NUMBERED_ENDS: [[char; 2]; 3] = [['2', '3'], ['2', '9'], ['8', '9']];
/// In Pacman's layouts the goal is the one dot.
pub const PACMAN: [char; 2] = ['P', '.'];
/// Courses that mark their ends like this may have both spaces and dots for floor.
pub const ENDS_WITH_TWO_FLOORS: [[char; 2]; 3] = [['A', 'B'], ['S', 'G'], ['S', 'E']];

/// A few X among dots may be the red car of a lot.
const LONGEST_CAR: usize = 3;

/// Of two symbols, the one that comes later here is the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solidity {
    Floor,
    LikelyFloor,
    Unknown,
    LikelyWall,
    Wall,
}

pub fn solidity(symbol: char) -> Solidity {
    match symbol {
        ' ' | '.' => Solidity::Floor,
        '-' | '_' | '0' | 'o' | 'O' | '·' | '□' | '░' | '⬜' => Solidity::LikelyFloor,
        '1' | '*' | 'X' | 'x' | '+' | '@' | 'W' | 'w' | '=' | '|' => Solidity::LikelyWall,
        '#' | '%' | '█' | '▓' | '■' | '⬛' => Solidity::Wall,
        _ => Solidity::Unknown,
    }
}

pub fn is_end(symbol: char) -> bool {
    solidity(symbol) == Solidity::Unknown && (STARTS.contains(symbol) || GOALS.contains(symbol))
}

fn is_ground(glyph: &Glyph) -> bool {
    glyph.is_digit() || solidity(glyph.symbol) != Solidity::Unknown || matches!(glyph.symbol, '─'..='╿')
}

/// Whether at least this share of the grid, in tenths, is walls and floor. Its two ends are not counted.
fn is_mostly_ground(symbols: &Symbols, tenths: usize) -> bool {
    let ground = symbols.glyphs().filter(|glyph| is_ground(glyph)).count();
    ground > 0 && 10 * ground >= tenths * symbols.glyphs().count().saturating_sub(2)
}

pub fn could_be_maze(symbols: &Symbols) -> bool {
    is_mostly_ground(symbols, 5)
}

pub fn is_mostly_digits(symbols: &Symbols) -> bool {
    let marks = symbols.glyphs().filter(|glyph| !glyph.is_space());
    2 * marks.clone().filter(|glyph| glyph.is_digit()).count() >= marks.count()
}

/// Other puzzles are written in digits too, and with dots round their letters.
pub fn is_plainly_maze(Case { symbols, before, .. }: &Case) -> bool {
    let has = |test: &dyn Fn(char) -> bool| symbols.glyphs().any(|glyph| test(glyph.symbol));
    let walls = symbols.glyphs().filter(|glyph| solidity(glyph.symbol) >= Solidity::LikelyWall).count();
    let is_sized =
        before.iter().any(|figures| figures.values.len() == 2 && figures.values[0] == symbols.rows.len());
    let is_of_bits = !has(&|symbol| matches!(symbol, '2'..='9'));
    let is_drawn = walls > LONGEST_CAR && !has(&|symbol| symbol.is_ascii_digit());
    is_mostly_ground(symbols, 8)
        && (is_drawn || has(&|symbol| matches!(symbol, '#' | '█' | 'S' | 'G')) || (is_of_bits && is_sized))
}

/// A lone line such as `---` or `};` parts two mazes. One as wide as the maze above may be its last row.
pub fn is_more_than_a_rule(symbols: &Symbols, above: Option<&Case>) -> bool {
    let [row] = symbols.rows.as_slice() else { return true };
    let has = |solidity_wanted| row.iter().any(|glyph| solidity(glyph.symbol) == solidity_wanted);
    let is_row = has(Solidity::Wall) || has(Solidity::Floor) || row.iter().any(Glyph::is_digit);
    let has_end = row.iter().any(|glyph| is_end(glyph.symbol));
    is_row && (has_end || above.is_some_and(|above| cases::has_same_width(&above.symbols, symbols)))
}
