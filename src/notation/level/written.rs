//! Writing a level. Floor is `-`, which an editor cannot strip as it does a space.

use crate::puzzle::{BOX, DOT, Level, LevelRules, PLAYER, Position, Setup, Symbol, WALL};

fn symbol(start: &str, goal: &str, rules: LevelRules) -> char {
    match (start, goal == BOX) {
        (WALL, _) => '#',
        (PLAYER, _) if rules == LevelRules::Dots => 'P',
        (PLAYER, true) => '+',
        (PLAYER, false) => '@',
        (BOX, true) => '*',
        (BOX, false) => '$',
        (DOT, _) | (_, true) => '.',
        (_, false) => '-',
    }
}

fn rows(setup: &Setup, rules: LevelRules) -> Vec<String> {
    let row = |(start, goal): (&Vec<Symbol>, &Vec<Symbol>)| {
        start.iter().zip(goal).map(|(start, goal)| symbol(start, goal, rules)).collect()
    };
    setup.start.iter().zip(&setup.goal).map(row).collect()
}

/// All that follows the title.
pub fn write(setup: &Setup, rules: LevelRules) -> String {
    // A row of three dashes would end the section.
    let rows = rows(setup, rules).into_iter().map(|row| if row == "---" { "___".into() } else { row });
    format!("format: 3\nrules: {}\nlevel:\n{}\n", rules.name(), rows.collect::<Vec<_>>().join("\n"))
}

/// One position, with its rows joined by `/`.
pub fn position_text(level: &Level, position: &Position) -> String {
    rows(&level.setup_at(position), level.rules()).join("/")
}
