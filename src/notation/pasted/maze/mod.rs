//! Mazes: a grid of symbols with a legend, and ends that are marked in it, numbered beside it, or left unsaid.

mod cases;
mod costs;
mod ends;
mod figures;
mod legend;
mod plan;
mod rooms;
mod symbols;
mod ways;

use super::candidate::{Candidate, Fault, Fit, Verdict};
use super::deck::Deck;
use super::grids::Symbols;
use super::paste::Paste;
use crate::message::{Code, Message};
use crate::notation::line;
use crate::puzzle::Movement;
use cases::{Case, Cases};
use figures::Given;
use plan::Plan;

/// The word of a `read:` line that allows diagonal moves. No text says that in any other way.
const DIAGONAL: &str = "diagonal";

pub fn read(paste: &Paste) -> Verdict {
    refuse_moving_ai(paste)?;
    let is_diagonal = paste.read_line().is_some_and(|line| line.has_word(DIAGONAL));
    let movement = if is_diagonal { Movement::King } else { Movement::Step };
    let mut cases = Cases::of(paste);
    let mut mazes = Mazes::default();
    for case in &mut cases {
        match mazes.add(&case, movement) {
            Ok(()) => {}
            // The readers of tiles, knights and toys know better what is wrong with other grids of digits.
            Err(fault) if !fault.is_plain && symbols::is_mostly_digits(&case.symbols) => {
                return Ok(Vec::new());
            }
            Err(fault) => return Err(fault),
        }
    }
    if let Some(first) = cases.first_prose() {
        mazes.deck.note(first, Code::SkippedText);
    }
    let mut candidates = mazes.finish();
    if is_diagonal {
        candidates.retain(|candidate| candidate.reading.puzzles[0].movements().eq([movement]));
        candidates.iter_mut().for_each(|candidate| candidate.name += &format!(" {DIAGONAL}"));
    }
    Ok(candidates)
}

/// Only the readings whose ends are given as numbers. Any other text with `start:` in it is puzzle text.
pub fn read_with_coordinates(paste: &Paste) -> Verdict {
    let has_coordinates = Cases::of(paste).next().is_some_and(|case| {
        case.symbols.rows.len() > 1 && case.before.iter().chain(&case.after).any(|figures| figures.is_goal)
    });
    if has_coordinates { read(paste) } else { Ok(Vec::new()) }
}

/// Such a map keeps its ends in another file, and has several kinds of wall and floor.
fn refuse_moving_ai(paste: &Paste) -> Result<(), Fault> {
    let first_line = paste.lines().find(|line| !line::trim(&line.glyphs).is_empty());
    match first_line.filter(|line| line::mentions(&line.glyphs, &["type octile"])) {
        Some(line) => Err(Fault::plain(line.glyphs[0].place(Code::MovingAiMap))),
        None => Ok(()),
    }
}

/// The mazes of a text so far.
#[derive(Default)]
struct Mazes {
    deck: Deck,
    above: Option<Outline>,
    /// A grid that is no maze, though it is tall enough to be a board.
    unread: Option<Fit>,
    /// Whether two mazes have the same walls, as the start and the goal of one puzzle do.
    has_twins: bool,
}

/// What the next grid is compared with.
struct Outline {
    /// The rows, with every symbol but a sure wall left out.
    walls: Vec<Vec<bool>>,
    /// Whether it has both its ends or its size, and so cannot be a part of a maze.
    is_whole: bool,
    has_costs: bool,
}

impl Mazes {
    fn add(&mut self, case: &Case, movement: Movement) -> Result<(), Fault> {
        let first = case.symbols.first();
        if !symbols::could_be_maze(&case.symbols) {
            self.skip(&case.symbols);
            return Ok(());
        }
        let as_fault = |message: Message| {
            let is_only_in_mazes =
                message.is(Code::EndsOffFloor) || message.is(Code::BadCost { text: "0".into() });
            Fault { is_plain: is_only_in_mazes || symbols::is_plainly_maze(case), message }
        };
        let plan = rooms::plan(&case.symbols).unwrap_or_else(|| Plan::of(&case.symbols)).map_err(as_fault)?;
        let given = Given::round(case, &plan);
        self.compare_with_above(case, &plan, &given)?;
        let ways = ways::of(&plan, &given, movement);
        if plan.rows() == 1 && !ways.as_ref().is_ok_and(|ways| ways::is_sure_in_one_row(ways, &plan)) {
            self.deck.note(first, Code::SkippedText);
            return Ok(());
        }
        match ways {
            Ok(ways) if ways.is_empty() => self.skip(&case.symbols),
            Ok(ways) => self.deck.add(first, ways).map_err(as_fault)?,
            // The other end may be below a blank line, which is the better thing to say.
            Err(error) => {
                let cut = case.blank_line_below.filter(|_| error.is(Code::MazeEnds));
                return Err(as_fault(cut.map_or(error, cases::cut_at)));
            }
        }
        if let Some(first) = given.skipped {
            self.deck.note(first, Code::SkippedNumber);
        }
        Ok(())
    }

    fn skip(&mut self, symbols: &Symbols) {
        self.deck.note(symbols.first(), Code::SkippedText);
        if symbols.is_drawing() {
            self.unread.get_or_insert(Fit::Doubtful(symbols.first().place(Code::DoubtSkipped)));
        }
    }

    fn compare_with_above(&mut self, case: &Case, plan: &Plan, given: &Given) -> Result<(), Fault> {
        let outline = Outline {
            walls: plan.sure_walls(),
            is_whole: given.is_sized || legend::has_marked_ends(plan),
            has_costs: plan.has_costs(),
        };
        if let Some(above) = &self.above {
            self.has_twins |= above.walls == outline.walls && above.walls.concat().contains(&true);
            if let Some(line) = case.blank_line_above
                && !(above.is_whole && outline.is_whole)
            {
                let is_plain = symbols::is_plainly_maze(case) || (above.has_costs && outline.has_costs);
                return Err(Fault { message: cases::cut_at(line), is_plain });
            }
        }
        self.above = Some(outline);
        Ok(())
    }

    fn finish(self) -> Vec<Candidate> {
        let is_pair = self.has_twins && self.deck.boards() == 2;
        let mut candidates = self.deck.finish();
        for candidate in &mut candidates {
            let twins = is_pair.then(|| Fit::doubtful(Code::DoubtTwins));
            candidate.fit =
                [self.unread.clone(), twins].into_iter().flatten().fold(candidate.fit.clone(), Fit::and);
        }
        candidates
    }
}
