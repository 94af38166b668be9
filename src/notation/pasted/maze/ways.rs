//! The ways to read one maze: each choice of its walls, with each choice of its ends.

use super::ends::{Ends, Floor};
use super::figures::Given;
use super::legend::{Ground, Legend};
use super::plan::Plan;
use super::symbols::{Solidity, solidity};
use crate::message::{Code, Message};
use crate::notation::pasted::candidate::{Candidate, Fit};
use crate::notation::reading::Reading;
use crate::puzzle::{EMPTY, Movement, Puzzle, Setup, Symbol, WALL};

/// The piece's label, unless a letter marks the start.
const PIECE: char = 'S';

/// There are none if the symbols are not a maze's.
pub fn of(plan: &Plan, given: &Given, movement: Movement) -> Result<Vec<Candidate>, Message> {
    let legend = Legend::of(plan)?;
    let movement = if plan.has_rooms { Movement::Stride } else { movement };
    let mut ways = Vec::new();
    let mut first_error = None;
    for &ground in &legend.grounds {
        let is_wall =
            |(cell, symbol)| ground.is_wall(symbol) && legend.ends.is_none_or(|ends| !ends.contains(&cell));
        let walls = plan.cells.iter().map(|glyph| glyph.symbol).enumerate().map(is_wall).collect();
        let maze = Maze { floor: Floor { plan, walls }, ground, legend: &legend, given, movement };
        match maze.ends() {
            Ok(choices) => {
                for ends in choices {
                    ways.push(maze.candidate(ends)?);
                }
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    first_error.filter(|_| ways.is_empty()).map_or(Ok(ways), Err)
}

/// One line is more likely a comment than a maze, unless it has a wall and both ends.
pub fn is_sure_in_one_row(ways: &[Candidate], plan: &Plan) -> bool {
    let has_wall = plan.cells.iter().any(|glyph| solidity(glyph.symbol) == Solidity::Wall);
    has_wall && super::legend::has_marked_ends(plan) && ways.iter().any(|way| way.fit == Fit::Good)
}

/// A maze whose walls have been chosen.
struct Maze<'a> {
    floor: Floor<'a>,
    ground: Ground,
    legend: &'a Legend,
    given: &'a Given,
    movement: Movement,
}

impl Maze<'_> {
    fn ends(&self) -> Result<Vec<Ends>, Message> {
        match (self.legend.ends, self.given.ends) {
            (Some(cells), _) => Ok(vec![self.floor.marked(cells)]),
            (None, Some(pairs)) => self.floor.numbered(pairs),
            (None, None) => {
                let has_costs = self.ground == Ground::Costs && self.floor.plan.is_of_digits();
                Ok(Vec::from_iter(self.floor.unsaid(self.given, has_costs)))
            }
        }
    }

    fn candidate(&self, ends: Ends) -> Result<Candidate, Message> {
        let puzzle = Puzzle::new(self.setup(ends.cells))?;
        let fit = self.fit(&ends, &puzzle);
        let (choice, ground_note) = match self.ground {
            Ground::Walls(_) => (String::new(), None),
            Ground::Either { wall, .. } => (format!(" walls={wall}"), Some(Code::WallsAre { wall })),
            Ground::Costs => (" costs".into(), Some(Code::DigitsAreCosts)),
        };
        let is_judged = self.given.is_sized && self.ground != Ground::Costs;
        let rule_notes = [
            (self.movement == Movement::Stride).then_some(Code::MovesByRooms),
            (self.movement == Movement::King).then_some(Code::MovesDiagonally),
            is_judged.then_some(Code::JudgesMaze),
        ];
        let notes = [Some(ends.note), ground_note].into_iter().chain(rule_notes).flatten();
        let candidate =
            Candidate::new(format!("maze{choice}{}", ends.words), fit, Reading::of(puzzle, notes));
        Ok(Candidate { is_incomplete: ends.are_made_up, ..candidate })
    }

    fn fit(&self, ends: &Ends, puzzle: &Puzzle) -> Fit {
        let unexplained = self.given.unexplained.filter(|_| self.legend.ends.is_none());
        let doubts = [self.given.wrong_size.clone(), unexplained.map(|first| first.place(Code::DoubtNumber))];
        let fits =
            [self.legend.fit.clone(), ends.fit.clone(), self.fit_of_walls(ends), Fit::of_guess(puzzle)];
        doubts.into_iter().flatten().map(Fit::Doubtful).chain(fits).fold(Fit::Good, Fit::and)
    }

    /// The unusual symbol is the wall only if that leaves a way through, and the other does not fence the maze in.
    /// Two cells of a border may differ from the rest by chance, so gaps need a way through too.
    fn fit_of_walls(&self, ends: &Ends) -> Fit {
        match self.ground {
            Ground::Either { is_usual: false, .. }
                if self.floor.has_open_border() || !self.floor.joins(ends.cells) =>
            {
                Fit::Possible
            }
            Ground::Either { .. } if ends.note == Code::EndsAtGaps && !self.floor.joins(ends.cells) => {
                Fit::doubtful(Code::DoubtGaps)
            }
            Ground::Walls(Some(wall)) if solidity(wall) == Solidity::Unknown => {
                Fit::doubtful(Code::DoubtWalls { wall })
            }
            _ => Fit::Good,
        }
    }

    fn setup(&self, [start, goal]: [usize; 2]) -> Setup {
        let Floor { plan, walls } = &self.floor;
        let marker = self.legend.ends.map(|[start, _]| plan.cells[start]).filter(|glyph| glyph.is_letter());
        let piece = Symbol::from(marker.map_or(PIECE, |glyph| glyph.symbol).to_string());
        let showing = |end: usize| -> Vec<Vec<Symbol>> {
            let ground =
                |row: &[bool]| row.iter().map(|&is_wall| if is_wall { WALL } else { EMPTY }.into()).collect();
            let mut rows: Vec<Vec<Symbol>> = walls.chunks(plan.columns).map(ground).collect();
            let [row, column] = plan.coordinates(end);
            rows[row][column] = piece.clone();
            rows
        };
        let cost = |symbol: char| symbol.to_digit(10).map_or(1, |cost| cost as u8);
        let costs = (self.ground == Ground::Costs).then(|| {
            plan.cells
                .chunks(plan.columns)
                .map(|row| row.iter().map(|glyph| cost(glyph.symbol)).collect())
                .collect()
        });
        Setup { costs, ..Setup::plain(self.movement, showing(start), showing(goal)) }
    }
}
