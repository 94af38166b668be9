//! From rows of a level's symbols to the level.

use crate::message::{Code, Message};
use crate::notation::Reading;
use crate::notation::line::Glyph;
use crate::puzzle::{
    ANY, AnyPuzzle, BOX, DOT, EMPTY, Invalid, Level, LevelRules, Movement, PLAYER, Setup, Symbol, WALL,
};

/// What a symbol puts on the start and on the goal.
fn meaning(symbol: char, rules: LevelRules) -> Option<[&'static str; 2]> {
    Some(match (symbol, rules) {
        ('#' | '%', _) => [WALL, WALL],
        (' ' | '-' | '_', _) => [EMPTY, ANY],
        ('@', LevelRules::Sokoban) | ('P', LevelRules::Dots) => [PLAYER, ANY],
        ('+', LevelRules::Sokoban) => [PLAYER, BOX],
        ('$', LevelRules::Sokoban) => [BOX, ANY],
        ('*', LevelRules::Sokoban) => [BOX, BOX],
        ('.', LevelRules::Sokoban) => [EMPTY, BOX],
        ('.', LevelRules::Dots) => [DOT, ANY],
        _ => return None,
    })
}

/// Adds the level that these rows show. A short row is filled out with floor. `opening` is where a fault of the whole
/// level is placed.
pub fn add_level(
    rules: LevelRules,
    title: String,
    rows: &[Vec<Glyph>],
    opening: Glyph,
    reading: &mut Reading<AnyPuzzle>,
) -> Result<(), Message> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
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
        at.unwrap_or(&opening).place(invalid)
    };
    let [start, goal] = grids;
    let level =
        Level::new(rules, Setup { title, ..Setup::plain(Movement::Step, start, goal) }).map_err(placed)?;
    if let Err(unequal) = level.check_counts() {
        reading.leave_unfinished(placed(unequal));
    }
    reading.puzzles.push(AnyPuzzle::Level(level));
    Ok(())
}
