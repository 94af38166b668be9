//! Which symbols of a maze are its ends, and which its walls, its floor or its costs.

use super::costs::Digits;
use super::plan::Plan;
use super::symbols::{self, ENDS_WITH_TWO_FLOORS, GOALS, NUMBERED_ENDS, PACMAN, STARTS, Solidity, solidity};
use crate::message::{Code, Message};
use crate::notation::line::Glyph;
use crate::notation::pasted::candidate::Fit;

/// A grid with more different symbols than the digits, a wall, a floor and two ends is no maze.
const MOST_SYMBOLS: usize = 20;

pub struct Legend {
    /// The cells of the start and the goal, if symbols mark them.
    pub ends: Option<[usize; 2]>,
    /// The ways to read the other symbols. There are none if they are not a maze's.
    pub grounds: Vec<Ground>,
    pub fit: Fit,
}

/// One way to read the symbols that are not ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    /// This symbol is a wall, as usual, or none is but the sure ones.
    Walls(Option<char>),
    /// Either of two symbols could be the wall. It is this one, which is the usual choice or not.
    Either { wall: char, is_usual: bool },
    /// Each digit is the cost of entering its cell.
    Costs,
}

impl Ground {
    pub fn is_wall(self, symbol: char) -> bool {
        match self {
            Self::Walls(Some(wall)) | Self::Either { wall, .. } => symbol == wall,
            Self::Walls(None) | Self::Costs => solidity(symbol) == Solidity::Wall,
        }
    }
}

/// A symbol, with how often it occurs and where it first does.
#[derive(Clone, Copy)]
pub struct Tally {
    pub symbol: char,
    pub count: usize,
    pub cell: usize,
}

fn tallies(plan: &Plan) -> Vec<Tally> {
    let mut tallies: Vec<Tally> = Vec::new();
    for (cell, &Glyph { symbol, .. }) in plan.cells.iter().enumerate() {
        match tallies.iter().position(|tally| tally.symbol == symbol) {
            Some(index) => tallies[index].count += 1,
            None if tallies.len() < MOST_SYMBOLS => tallies.push(Tally { symbol, count: 1, cell }),
            None => break,
        }
    }
    tallies
}

pub fn has_marked_ends(plan: &Plan) -> bool {
    marked_ends(&tallies(plan)).is_some()
}

impl Legend {
    pub fn of(plan: &Plan) -> Result<Self, Message> {
        let mut rest = tallies(plan);
        let marked = marked_ends(&rest);
        let ends = marked.as_ref().map(|(ends, _)| ends.map(|end| end.cell));
        let end_symbols = marked.as_ref().map(|(ends, _)| ends.map(|end| end.symbol));
        rest.retain(|tally| ends.is_none_or(|ends| !ends.contains(&tally.cell)));
        let fit = marked.map_or(Fit::Good, |(_, fit)| fit);
        Ok(match Digits::among(&rest) {
            None => Self { ends, grounds: walls_and_floor(plan, rest, end_symbols)?, fit },
            Some(digits) if ends.is_none() && digits.are_tiles() => Self { ends, grounds: Vec::new(), fit },
            Some(digits) => {
                Self { ends, grounds: vec![Ground::Costs], fit: fit.and(digits.fit_as_costs(plan)?) }
            }
        })
    }
}

/// The start and the goal, and how sure it is that they are the ends.
fn marked_ends(tallies: &[Tally]) -> Option<([Tally; 2], Fit)> {
    let singles: Vec<Tally> =
        tallies.iter().filter(|tally| tally.count == 1 && tally.symbol != ' ').copied().collect();
    let single = |symbol: char| singles.iter().find(|tally| tally.symbol == symbol).copied();
    let both = |[start, goal]: [char; 2]| Some([single(start)?, single(goal)?]);
    let has = |symbol| tallies.iter().any(|tally| tally.symbol == symbol);
    let is_of_bits = tallies.len() == 4 && has('0') && has('1') && singles.len() == 2;

    let usual = STARTS.chars().filter_map(single).find_map(|start| {
        let goal = GOALS.chars().filter(|&goal| goal != start.symbol).find_map(single)?;
        Some([start, goal])
    });
    let numbered = || NUMBERED_ENDS.into_iter().filter(|_| is_of_bits).find_map(both);
    if let Some(ends) = usual.or_else(|| both(PACMAN)).or_else(numbered) {
        return Some((ends, Fit::Good));
    }
    let is_odd =
        |tally: &&Tally| solidity(tally.symbol) == Solidity::Unknown && !tally.symbol.is_ascii_digit();
    let mut odd: Vec<Tally> = singles.iter().filter(is_odd).copied().collect();
    odd.sort_by_key(|tally| (!STARTS.contains(tally.symbol), GOALS.contains(tally.symbol)));
    let ends @ [start, goal] = <[Tally; 2]>::try_from(odd).ok()?;
    let is_sure = start.symbol.is_alphabetic() && goal.symbol.is_alphabetic() && !has('0');
    let doubt = || Fit::doubtful(Code::DoubtMarks { start: start.symbol, goal: goal.symbol });
    Some((ends, if is_sure { Fit::Good } else { doubt() }))
}

/// A maze has one kind of wall and one of floor. Any further symbol is a mistake.
fn walls_and_floor(
    plan: &Plan,
    mut kinds: Vec<Tally>,
    ends: Option<[char; 2]>,
) -> Result<Vec<Ground>, Message> {
    merge(&mut kinds, Solidity::Wall);
    if ends.is_some_and(|ends| ENDS_WITH_TWO_FLOORS.contains(&ends)) {
        merge(&mut kinds, Solidity::Floor);
    }
    let is_odd = |tally: &&Tally| solidity(tally.symbol) == Solidity::Unknown && tally.count < 3;
    let least_likely = || {
        kinds
            .iter()
            .rev()
            .filter(|tally| tally.symbol != ' ')
            .min_by_key(|tally| (matches!(solidity(tally.symbol), Solidity::Wall), tally.count))
    };
    if let Some(stray) = kinds.iter().rfind(is_odd).or_else(|| least_likely().filter(|_| kinds.len() > 2)) {
        return Err(stray_error(plan, stray));
    }
    kinds.sort_by_key(|tally| solidity(tally.symbol));
    let walls =
        |wall: Tally| Ground::Walls(Some(wall.symbol).filter(|&symbol| solidity(symbol) != Solidity::Wall));
    Ok(match *kinds.as_slice() {
        [only] if solidity(only.symbol) >= Solidity::LikelyWall && ends.is_some() => vec![walls(only)],
        [floor, wall]
            if [floor.symbol, wall.symbol] == ['0', '1']
                || solidity(floor.symbol) == solidity(wall.symbol) =>
        {
            let either = |wall: Tally, is_usual| Ground::Either { wall: wall.symbol, is_usual };
            vec![either(wall, true), either(floor, wall.symbol != '1')]
        }
        [_, wall] => vec![walls(wall)],
        [only] if solidity(only.symbol) == Solidity::Unknown => Vec::new(),
        _ => vec![Ground::Walls(None)],
    })
}

/// Makes one kind of all the symbols that surely mean the same.
fn merge(kinds: &mut Vec<Tally>, shared: Solidity) {
    let is_shared = |tally: &Tally| solidity(tally.symbol) == shared;
    let count = kinds.iter().filter(|tally| is_shared(tally)).map(|tally| tally.count).sum();
    if let Some(first) = kinds.iter().copied().find(is_shared) {
        kinds.retain(|tally| !is_shared(tally));
        kinds.push(Tally { count, ..first });
    }
}

/// An end with no partner, or with a double, is told of at its last place. So are the dots of Pacman.
pub fn stray_error(plan: &Plan, stray: &Tally) -> Message {
    let has_pacman = plan.cells.iter().any(|glyph| glyph.symbol == PACMAN[0]);
    let is_end = |glyph: &&Glyph| symbols::is_end(glyph.symbol);
    let is_about_ends = symbols::is_end(stray.symbol) || (has_pacman && stray.symbol == PACMAN[1]);
    match plan.cells.iter().rfind(is_end).filter(|_| is_about_ends) {
        Some(end) => end.place(Code::MazeEnds),
        None => plan.cells[stray.cell].place(Code::NotAMazeCell { symbol: stray.symbol }),
    }
}
