//! An answer for people to read.

use super::phrase::Phrase;
use super::picture::{self, Picture};
use crate::api::{
    Answer, Best, End, Evidence, Impossibility, Limit, Move, Others, Outcome, has_numbered_tiles,
    positions_along,
};
use crate::catalogue::Algorithm;
use crate::notation::cell_name;
use crate::puzzle::{Board, EMPTY, Grid, Position, Puzzle, Step};
use crate::search::Problem;
use crate::wording::{Language, is_control};
use indicatif::HumanCount;
use std::io::{self, Write};

/// The puzzle's title, and its number if it is one of several.
pub fn heading(out: &mut dyn Write, puzzles: &[Puzzle], index: usize, language: Language) -> io::Result<()> {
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

pub fn result(puzzle: &Board, outcome: &Outcome, language: Language) -> String {
    match outcome {
        Outcome::Solved { length: 0, .. } => language.say(Phrase::ResultAlready),
        Outcome::Solved { length: 1, .. } => language.say(Phrase::ResultOneMove),
        Outcome::Solved { length, optimal: true, .. } => {
            language.say(Phrase::ResultShortest { length: *length })
        }
        Outcome::Solved { length, .. } => language.say(Phrase::ResultUnproved { length: *length }),
        Outcome::Impossible { reason, evidence } => language.say(impossible(*reason, evidence, puzzle)),
        Outcome::Limit { reason, lower_bound, best } => {
            let stop = limit(*reason, *lower_bound, language);
            match best {
                Some(best) => language.say(Phrase::ResultBest { stop, length: best.length }),
                None => stop,
            }
        }
    }
}

pub fn answer(out: &mut dyn Write, puzzle: &Board, answer: &Answer, language: Language) -> io::Result<()> {
    let verdict = result(puzzle, &answer.outcome, language);
    // Textbooks call A* a best-first search too, so this one is given its full name.
    let is_greedy = answer.algorithm == Algorithm::BestFirst.name();
    let algorithm = if is_greedy { language.say(Phrase::GreedyBestFirst) } else { answer.algorithm.into() };
    let method = answer.heuristic.map_or(algorithm.clone(), |name| format!("{algorithm} + {name}"));
    let milliseconds = format!("{:.1}", answer.stats.milliseconds);
    let expanded = HumanCount(answer.stats.expanded);
    let work = language.say(Phrase::ResultWork { method, expanded, milliseconds });
    writeln!(out, "{verdict}\n{work}")?;
    match &answer.outcome {
        Outcome::Solved { moves, .. } | Outcome::Limit { best: Some(Best { moves, .. }), .. }
            if !moves.is_empty() =>
        {
            solution(out, puzzle, moves, language)
        }
        _ => Ok(()),
    }
}

pub fn limit(reason: Limit, lower_bound: u32, language: Language) -> String {
    language.say(match reason {
        Limit::Interrupted => Phrase::ResultInterrupted { lower_bound },
        Limit::Time => Phrase::ResultTime { lower_bound },
        Limit::Memory => Phrase::ResultMemory { lower_bound },
        Limit::Moves => Phrase::ResultMoves { lower_bound },
    })
}

fn impossible(reason: Impossibility, evidence: &Evidence, puzzle: &Board) -> Phrase {
    let label = evidence.label.clone().unwrap_or_default();
    let [start, goal] = [evidence.start, evidence.goal].map(Option::unwrap_or_default);
    let cells = names(puzzle.rules().grid(), &evidence.cells).join(" ");
    let positions = HumanCount(evidence.positions.unwrap_or_default());
    match reason {
        Impossibility::Counts if label == EMPTY => Phrase::ResultEmptyCells { start, goal },
        Impossibility::Counts => Phrase::ResultCounts { label, start, goal },
        Impossibility::Regions => Phrase::ResultRegions { label, start, goal, cells },
        Impossibility::Parity => Phrase::ResultParity,
        Impossibility::Exhausted if puzzle.rules().empty(&puzzle.start()).is_empty() => Phrase::ResultFull,
        Impossibility::Exhausted => match (evidence.others, evidence.from) {
            (Some(Others::Removed), _) => Phrase::ResultPiecesAlone { cells },
            (Some(Others::Alike), _) => Phrase::ResultPiecesInCrowd { cells },
            (None, Some(End::Goal)) => Phrase::ResultGoalExhausted { positions },
            (None, _) => Phrase::ResultStartExhausted { positions },
        },
    }
}

fn names(grid: Grid, cells: &[[u8; 2]]) -> Vec<String> {
    cells.iter().filter_map(|&cell| grid.cell(cell)).map(|cell| cell_name(grid, cell)).collect()
}

/// The moves on one line, then the board after each.
fn solution(out: &mut dyn Write, puzzle: &Board, moves: &[Move], language: Language) -> io::Result<()> {
    let name = |step: &Move| names(puzzle.rules().grid(), &[step.from, step.to]).join("–");
    writeln!(out, "\n{}", moves.iter().map(name).collect::<Vec<_>>().join(" "))?;
    if has_numbered_tiles(puzzle) {
        let tile = |(step, position): (Step, Position)| puzzle.rules().label_at(&position, step.to);
        let tiles: Vec<&str> =
            positions_along(puzzle, moves).filter_map(tile).map(|label| puzzle.name_of(label)).collect();
        writeln!(out, "{}", language.say(Phrase::ResultTiles { tiles: tiles.join(" ") }))?;
    }
    let first = Picture::new(language.say(Phrase::CaptionStart), &puzzle.spell(&puzzle.start()));
    let later =
        (1..).zip(moves).zip(positions_along(puzzle, moves)).map(|((number, step), (_, position))| {
            Picture::new(format!("{number}. {}", name(step)), &puzzle.spell(&position))
        });
    picture::write_all(out, std::iter::once(first).chain(later))
}
