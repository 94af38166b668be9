//! Writing puzzle text, and what a setup must keep to for that text to read back as itself.

use super::limits::MAX_TITLE;
use super::moves::Moves;
use super::{full_board, grid, level, line};
use crate::message::{Code, Message};
use crate::puzzle::{ANY, Grid, Level, Movement, Pieces, Puzzle, Setup, Symbol, WALL};

const LONGEST_SIDE_IN_FORMAT_2: usize = 64;

/// The text of a setup that came from a puzzle which was read.
pub fn write(setup: &Setup) -> String {
    let mut text = if setup.title.is_empty() { String::new() } else { format!("title: {}\n", setup.title) };
    if let Some(rules) = setup.rules {
        return text + &level::write(setup, rules);
    }
    if needs_format_3(setup) {
        text += "format: 3\n";
    } else if needs_format_2(setup) {
        text += "format: 2\n";
    }
    if setup.pieces == Pieces::Blocks {
        text += "pieces: blocks\n";
    }
    text += "moves: ";
    text += setup.movement.name();
    for (label, movement) in &setup.exceptions {
        text += &format!(", {label}={}", movement.name());
    }
    let separator = if setup.labels().any(is_long) { " " } else { "" };
    for (key, rows) in [("\nstart:", &setup.start), ("\ngoal:", &setup.goal)] {
        text += key;
        for row in rows {
            text += "\n";
            text += &row.join(separator);
        }
    }
    if let Some(costs) = &setup.costs {
        text += "\ncosts:";
        for (costs, squares) in costs.iter().zip(&setup.start) {
            let symbol =
                |(&cost, square): (&u8, &Symbol)| if square == WALL { '#' } else { char::from(b'0' + cost) };
            text += "\n";
            text.extend(costs.iter().zip(squares).map(symbol));
        }
    }
    text + "\n"
}

fn needs_format_3(setup: &Setup) -> bool {
    setup.start.len().max(setup.start[0].len()) > LONGEST_SIDE_IN_FORMAT_2 || setup.has_stride()
}

fn needs_format_2(setup: &Setup) -> bool {
    let is_new = |movement| matches!(movement, Movement::Glide | Movement::Car);
    setup.pieces == Pieces::Blocks
        || setup.costs.is_some()
        || Grid::new(setup.start.len(), setup.start[0].len()).is_err()
        || setup.cells().any(|cell| cell == ANY)
        || is_new(setup.movement)
        || setup.exceptions.iter().any(|&(_, movement)| is_new(movement))
}

/// The text of any setup, or the reason why text would not read back as it.
pub fn write_checked(setup: Setup) -> Result<String, Message> {
    if let Some(rules) = setup.rules {
        let level = Level::new(rules, Setup { title: title(&setup.title)?.into(), ..setup })?;
        return Ok(write(&level.setup_at(&level.start())));
    }
    let setup = Puzzle::new(setup)?.setup();
    for label in setup.labels() {
        check_label(label)?;
        if setup.start[0].len() == 1 && is_long(label) {
            return Err(Code::NarrowBoardLabel { label: label.into() }.into());
        }
    }
    check_full_board(&setup)?;
    let mut moves = Moves::default();
    for (label, movement) in &setup.exceptions {
        check_label(label)?;
        moves.except(label.clone(), *movement)?;
    }
    Ok(write(&Setup { title: title(&setup.title)?.into(), ..setup }))
}

/// On a board with no empty cell, some labels would read back as empty cells.
fn check_full_board(setup: &Setup) -> Result<(), Code> {
    let is_fen = |rows: &[Vec<Symbol>]| {
        let glyphs: Vec<_> = rows.iter().map(|row| line::fold(&row.concat(), 1)).collect();
        full_board::spelt_from_fen(&glyphs).is_some()
    };
    match full_board::blank_label(setup) {
        Some(("0", _)) => Err(Code::ZeroOnFullBoard),
        Some(_) => Err(Code::LabelsOnFullBoard),
        None if is_fen(&setup.start) && is_fen(&setup.goal) => Err(Code::LabelsOnFullBoard),
        None => Ok(()),
    }
}

fn is_long(label: &str) -> bool {
    label.chars().nth(1).is_some()
}

/// A label must read back as itself, so one that folding would change is refused.
fn check_label(label: &str) -> Result<(), Message> {
    match grid::label(&line::fold(label, 1)) {
        Ok(read) if read == label && !label.is_empty() => Ok(()),
        _ => Err(Code::BadLabel { label: label.into() }.into()),
    }
}

/// A title as puzzle text holds it: one line, with no space round it.
pub(super) fn title(text: &str) -> Result<&str, Message> {
    let title = text.trim();
    if title.contains(['\n', '\r']) {
        Err(Code::TitleLineBreak.into())
    } else if title.chars().count() > MAX_TITLE {
        Err(Code::TitleTooLong { most: MAX_TITLE }.into())
    } else {
        Ok(title)
    }
}
