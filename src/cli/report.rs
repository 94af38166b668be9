//! An answer for people to read.

use super::level_report;
use super::phrase::Phrase;
use super::picture::{self, Picture};
use crate::api::{
    Answer, Best, End, Evidence, Impossibility, Limit, Move, Others, Outcome, has_numbered_tiles,
    positions_along,
};
use crate::catalogue::Algorithm;
use crate::notation::cell_name;
use crate::puzzle::{AnyPuzzle, EMPTY, Game, GameMove, Position, Size};
use crate::search::Problem;
use crate::wording::{Language, is_control};
use indicatif::HumanCount;
use std::io::{self, Write};

/// The puzzle's title, and its number if it is one of several.
pub fn heading(
    out: &mut dyn Write,
    puzzles: &[AnyPuzzle],
    index: usize,
    language: Language,
) -> io::Result<()> {
    let title = puzzles[index].title().replace(is_control, " ");
    let number = index + 1;
    if index > 0 {
        writeln!(out)?;
    }
    match (puzzles.len(), title.is_empty()) {
        (1, true) => Ok(()),
        (1, false) => writeln!(out, "{title}"),
        (count, true) => writeln!(out, "{}", language.say(Phrase::PuzzleNumber { number, count })),
        (_, false) => writeln!(out, "{}", language.say(Phrase::InPuzzle { number, text: title })),
    }
}

pub fn result(puzzle: &Game, outcome: &Outcome, language: Language) -> String {
    let has_costs = puzzle.has_costs();
    match outcome {
        Outcome::Solved { length: 0, .. } => language.say(Phrase::ResultAlready),
        &Outcome::Solved { length, exact_cost: cost, optimal: true, .. } if has_costs => {
            language.say(Phrase::ResultCheapest { cost, length })
        }
        &Outcome::Solved { length, exact_cost: cost, .. } if has_costs => {
            language.say(Phrase::ResultCostUnproved { cost, length })
        }
        Outcome::Solved { length: 1, optimal, path, .. } if *optimal || path.is_none() => {
            language.say(Phrase::ResultOneMove)
        }
        Outcome::Solved { length, optimal: true, .. } => {
            language.say(Phrase::ResultShortest { length: *length })
        }
        Outcome::Solved { length, .. } => language.say(Phrase::ResultUnproved { length: *length }),
        Outcome::Impossible { reason, evidence } => language.say(impossible(*reason, evidence, puzzle)),
        Outcome::Limit { reason, lower_bound, best } => {
            let phrase_for = if has_costs { cost_limit } else { limit };
            let stop = language.say(phrase_for(*reason, *lower_bound));
            match best {
                Some(best) if has_costs => language.say(Phrase::ResultBestCost { stop, cost: best.cost }),
                Some(best) => language.say(Phrase::ResultBest { stop, length: best.length }),
                None => stop,
            }
        }
    }
}

pub fn answer(out: &mut dyn Write, puzzle: &Game, answer: &Answer, language: Language) -> io::Result<()> {
    let verdict = result(puzzle, &answer.outcome, language);
    // Textbooks call A* a best-first search too, so this one is given its full name.
    let is_greedy = answer.algorithm == Algorithm::BestFirst.name();
    let algorithm = if is_greedy { language.say(Phrase::GreedyBestFirst) } else { answer.algorithm.into() };
    let method = answer.heuristic.map_or(algorithm.clone(), |name| format!("{algorithm} + {name}"));
    let milliseconds = format!("{:.1}", answer.stats.milliseconds);
    let expanded = HumanCount(answer.stats.expanded);
    let work = language.say(Phrase::ResultWork { method, expanded, milliseconds });
    writeln!(out, "{verdict}\n{work}")?;
    let moves: &[Move] = match &answer.outcome {
        Outcome::Solved { path: Some(path), .. } => {
            return writeln!(out, "\n{}", path.join(" → ").replace(is_control, " "));
        }
        Outcome::Solved { moves, .. } | Outcome::Limit { best: Some(Best { moves, .. }), .. } => moves,
        _ => &[],
    };
    match puzzle.level() {
        Some(level) => level_report::write(out, puzzle, level, moves, language),
        None if moves.is_empty() => Ok(()),
        None => solution(out, puzzle, moves, language),
    }
}

pub fn limit(reason: Limit, lower_bound: u32) -> Phrase {
    match reason {
        Limit::Interrupted => Phrase::ResultInterrupted { lower_bound },
        Limit::Time => Phrase::ResultTime { lower_bound },
        Limit::Memory => Phrase::ResultMemory { lower_bound },
        Limit::Moves => Phrase::ResultMoves { lower_bound },
    }
}

/// A puzzle with costs takes no limit on moves.
fn cost_limit(reason: Limit, lower_bound: u32) -> Phrase {
    match reason {
        Limit::Time => Phrase::ResultCostTime { lower_bound },
        Limit::Memory => Phrase::ResultCostMemory { lower_bound },
        Limit::Interrupted | Limit::Moves => Phrase::ResultCostInterrupted { lower_bound },
    }
}

fn impossible(reason: Impossibility, evidence: &Evidence, puzzle: &Game) -> Phrase {
    let label = evidence.label.clone().unwrap_or_default();
    let [start, goal] = [evidence.start, evidence.goal].map(Option::unwrap_or_default);
    let cells = names(puzzle.size(), &evidence.cells).join(" ");
    let positions = HumanCount(evidence.positions.unwrap_or_default());
    let is_full = puzzle.relaxed().is_some_and(|board| board.rules().empty(&board.start()).is_empty());
    match reason {
        Impossibility::Counts if label == EMPTY => Phrase::ResultEmptyCells { start, goal },
        Impossibility::Counts => Phrase::ResultCounts { label, start, goal },
        Impossibility::Regions => Phrase::ResultRegions { label, start, goal, cells },
        Impossibility::Deadlock => match evidence.deadlock.zip(puzzle.level()) {
            Some((deadlock, level)) => level_report::deadlock(deadlock, level.rules(), cells),
            None => unreachable!("only a level has a deadlock, and its evidence says which"),
        },
        Impossibility::Parity => Phrase::ResultParity,
        Impossibility::Exhausted if puzzle.graph().is_some() => Phrase::ResultNoPath,
        Impossibility::Exhausted if puzzle.level().is_some() => Phrase::ResultNoPushes,
        Impossibility::Exhausted if is_full => Phrase::ResultFull,
        Impossibility::Exhausted => match (evidence.others, evidence.from) {
            (Some(Others::Removed), _) => Phrase::ResultPiecesAlone { cells },
            (Some(Others::Alike), _) if evidence.cells.len() == 1 => {
                Phrase::ResultPieceInCrowd { cell: cells }
            }
            (Some(Others::Alike), _) => Phrase::ResultPiecesInCrowd { cells },
            (None, Some(End::Goal)) => Phrase::ResultGoalExhausted { positions },
            (None, _) => Phrase::ResultStartExhausted { positions },
        },
    }
}

fn names(size: Size, cells: &[[u8; 2]]) -> Vec<String> {
    cells.iter().map(|&cell| cell_name(size, cell)).collect()
}

/// The moves on one line, then the board after each. A large maze, or one with costs, is drawn once with its route.
fn solution(out: &mut dyn Write, puzzle: &Game, moves: &[Move], language: Language) -> io::Result<()> {
    let name = |by: &Move| names(puzzle.size(), &[by.from, by.to]).join("–");
    writeln!(out, "\n{}", moves.iter().map(name).collect::<Vec<_>>().join(" "))?;
    let is_maze_with_costs = puzzle.lone_movement().is_some() && puzzle.costs().is_some();
    let Some(board) = puzzle.relaxed().filter(|_| !is_maze_with_costs) else {
        return picture::write_route(out, &language.say(Phrase::CaptionRoute), puzzle.setup(), moves);
    };
    if has_numbered_tiles(board) {
        let tile = |(by, position): (GameMove, Position)| board.rules().label_at(&position, by.on_board().to);
        let tiles: Vec<&str> =
            positions_along(puzzle, moves).filter_map(tile).map(|label| board.name_of(label)).collect();
        writeln!(out, "{}", language.say(Phrase::ResultTiles { tiles: tiles.join(" ") }))?;
    }
    let picture = |caption, position| Picture::new(caption, &puzzle.starting_at(position).setup().start);
    let first = picture(language.say(Phrase::CaptionStart), puzzle.start());
    let later = (1..).zip(moves).zip(positions_along(puzzle, moves));
    let later =
        later.map(|((number, by), (_, position))| picture(format!("{number}. {}", name(by)), position));
    picture::write_all(out, std::iter::once(first).chain(later))
}
