//! What an answer says of a level.

use super::phrase::Phrase;
use super::picture;
use crate::api::{Deadlock, Move, lurd};
use crate::notation::position_text;
use crate::puzzle::{Game, Level, LevelRules};
use crate::search::Problem;
use crate::wording::Language;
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
