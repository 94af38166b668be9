//! From rows of a level's symbols to the level.

use super::rows::Row;
use crate::message::{Code, Message};
use crate::notation::Reading;
use crate::notation::limits::{MAX_PUZZLES, too_many_puzzles};
use crate::notation::line::Glyph;
use crate::puzzle::{
    ANY, BOX, DOT, EMPTY, Invalid, Level, LevelRules, Movement, NO_WAY, PLAYER, Setup, Symbol, WALL, Way,
};

pub fn is_wall(symbol: char) -> bool {
    matches!(symbol, '#' | '%')
}

pub fn is_floor(symbol: char) -> bool {
    matches!(symbol, ' ' | '-' | '_')
}

/// Pacman's ghosts and capsules, which play no part in a search for dots.
fn is_left_out(symbol: char) -> bool {
    matches!(symbol, 'G' | 'o')
}

/// Whether it means something under either set of rules.
pub fn is_symbol(symbol: char) -> bool {
    LevelRules::ALL.into_iter().any(|rules| meaning(symbol, rules).is_some())
}

/// What a symbol puts on the start and on the goal.
fn meaning(symbol: char, rules: LevelRules) -> Option<[&'static str; 2]> {
    Some(match (symbol, rules) {
        _ if is_wall(symbol) => [WALL, WALL],
        _ if is_floor(symbol) || is_left_out(symbol) => [EMPTY, ANY],
        ('@', LevelRules::Sokoban) | ('P', LevelRules::Dots) => [PLAYER, ANY],
        ('+', LevelRules::Sokoban) => [PLAYER, BOX],
        ('$', LevelRules::Sokoban) => [BOX, ANY],
        ('*', LevelRules::Sokoban) => [BOX, BOX],
        ('.', LevelRules::Sokoban) => [EMPTY, BOX],
        ('.', LevelRules::Dots) => [DOT, ANY],
        _ => return None,
    })
}

/// Adds the level that these rows show. A short row is filled out with floor. `first` is where a fault of the whole
/// level is placed. Gives the place, if there is one, where the player can walk to the edge of the grid.
pub fn add_level<P: From<Level>>(
    rules: LevelRules,
    title: String,
    rows: &[Row],
    first: Glyph,
    reading: &mut Reading<P>,
) -> Result<Option<Glyph>, Message> {
    if reading.puzzles.len() == MAX_PUZZLES {
        return Err(first.place(too_many_puzzles()));
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    reading.count_cells(width * rows.len()).map_err(|error| first.place(error))?;
    let mut grids: [Vec<Vec<Symbol>>; 2] = Default::default();
    for row in rows {
        let unknown =
            |glyph: &Glyph| glyph.place(Code::LevelSymbol { symbol: glyph.symbol, rules: rules.name() });
        let cells = row.iter().map(|glyph| meaning(glyph.symbol, rules).ok_or_else(|| unknown(glyph)));
        let mut cells = cells.collect::<Result<Vec<_>, _>>()?;
        cells.resize(width, [EMPTY, ANY]);
        for (side, grid) in grids.iter_mut().enumerate() {
            grid.push(cells.iter().map(|cell| cell[side].into()).collect());
        }
    }
    let placed = |invalid: Invalid| {
        let at = invalid.place.and_then(|(_, [row, column])| rows[usize::from(row)].get(usize::from(column)));
        at.unwrap_or(&first).place(invalid)
    };
    let [start, goal] = grids;
    let level =
        Level::new(rules, Setup { title, ..Setup::plain(Movement::Step, start, goal) }).map_err(placed)?;
    if let Err(unequal) = level.check_counts() {
        reading.leave_unfinished(placed(unequal));
    }
    if let Some(ghost) = rows.iter().flatten().find(|glyph| is_left_out(glyph.symbol)) {
        reading.note(ghost.place(Code::GhostsAreFloor));
    }
    let opening = opening(&level).and_then(|[row, column]| {
        let row = &rows[usize::from(row)];
        row.get(usize::from(column)).or(row.last()).copied()
    });
    reading.puzzles.push(level.into());
    Ok(opening)
}

/// The first cell on the edge of the grid that the player can walk to, with only the walls in the way.
fn opening(level: &Level) -> Option<[u8; 2]> {
    let floor = level.floor();
    let steps = floor.steps_from(level.player(&level.start()));
    let reached = floor.spots().filter(|&spot| steps[usize::from(spot)] != NO_WAY);
    let size = floor.size();
    let edge =
        reached.map(|spot| floor.place(spot)).find(|&place| size.adjacent(place).count() < Way::ALL.len());
    edge.map(|place| size.coordinates(place))
}
