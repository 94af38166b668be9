//! What an answer says of a level.

use super::phrase::Phrase;
use super::picture;
use crate::api::{Deadlock, Move, positions_along};
use crate::notation::position_text;
use crate::puzzle::{Game, Level, LevelRules};
use crate::search::Problem;
use crate::wording::Language;
use std::cmp::Ordering;
use std::io::{self, Write};

/// Any moves as LURD, with their pushes, and then the level at its start.
pub fn write(
    out: &mut dyn Write,
    game: &Game,
    level: &Level,
    moves: &[Move],
    language: Language,
) -> io::Result<()> {
    if !moves.is_empty() {
        let letters = lurd(game, moves);
        writeln!(out, "\n{letters}")?;
        if level.rules() == LevelRules::Sokoban {
            let pushes = letters.matches(char::is_uppercase).count();
            writeln!(out, "{}", language.say(Phrase::ResultPushes { pushes }))?;
        }
    }
    let rows: Vec<String> = position_text(level, &game.start()).split('/').map(String::from).collect();
    picture::write_rows(out, &language.say(Phrase::CaptionStart), &rows, level.floor().size().columns())
}

/// A letter for each step: left, up, right or down. A push has a capital.
fn lurd(game: &Game, moves: &[Move]) -> String {
    let mut before = game.start();
    let mut letters = String::new();
    for (&Move { from, to }, (by, after)) in moves.iter().zip(positions_along(game, moves)) {
        let letter = match (to[0].cmp(&from[0]), to[1].cmp(&from[1])) {
            (Ordering::Less, _) => 'u',
            (Ordering::Greater, _) => 'd',
            (_, Ordering::Less) => 'l',
            _ => 'r',
        };
        let is_push = game.on_grid().pushed(&before, by).is_some();
        letters.push(if is_push { letter.to_ascii_uppercase() } else { letter });
        before = after;
    }
    letters
}

/// `cell` is that of the box or the dot.
pub fn deadlock(deadlock: Deadlock, rules: LevelRules, cell: String) -> Phrase {
    match deadlock {
        Deadlock::WalledOff if rules == LevelRules::Dots => Phrase::ResultDotWalledOff { cell },
        Deadlock::WalledOff => Phrase::ResultBoxWalledOff { cell },
        Deadlock::DeadSquare => Phrase::ResultDeadSquare { cell },
        Deadlock::Frozen => Phrase::ResultFrozen { cell },
        Deadlock::NoTargetLeft => Phrase::ResultNoTargetLeft { cell },
    }
}
