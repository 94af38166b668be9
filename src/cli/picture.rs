//! Boards drawn in characters, with chess coordinates, several to a line.

use crate::api::Move;
use crate::notation::file_name;
use crate::puzzle::{EMPTY, Setup, Symbol};
use std::io::{self, Write};

const PAGE_WIDTH: usize = 80;
const GAP: usize = 3;
/// Room for a caption such as `12. a1–b3`, so that small boards line up in columns.
const LEAST_WIDTH: usize = 9;

pub struct Picture {
    lines: Vec<String>,
}

impl Picture {
    pub fn new(caption: String, rows: &[Vec<Symbol>]) -> Self {
        let cell_width = rows.iter().flatten().map(|cell| width(cell)).max().unwrap_or(1);
        let margin = rows.len().to_string().len();
        let line = |rank: String, cells: &[Symbol]| {
            let padded = cells.iter().map(|cell| " ".repeat(cell_width + 1 - width(cell)) + cell);
            format!("{rank:>margin$} {}", padded.collect::<String>())
        };
        let files: Vec<Symbol> = (0..rows[0].len() as u8).map(|column| file_name(column).into()).collect();
        let mut lines = vec![caption];
        lines.extend(rows.iter().enumerate().map(|(row, cells)| line((rows.len() - row).to_string(), cells)));
        lines.push(line(String::new(), &files));
        Self { lines }
    }

    fn width(&self) -> usize {
        self.lines.iter().map(|line| width(line)).fold(LEAST_WIDTH, usize::max)
    }
}

/// A maze with one character a cell: `*` where a move ends, `@` where the last does, and elsewhere any cost over 1.
pub fn write_route(out: &mut dyn Write, caption: &str, maze: Setup, moves: &[Move]) -> io::Result<()> {
    let Setup { start: mut rows, costs, .. } = maze;
    for (cell, &cost) in rows.iter_mut().flatten().zip(costs.iter().flatten().flatten()) {
        if cost > 1 && *cell == EMPTY {
            *cell = cost.to_string().into();
        }
    }
    for (number, &Move { to: [row, column], .. }) in (1..).zip(moves) {
        let mark = if number == moves.len() { "@" } else { "*" };
        rows[usize::from(row)][usize::from(column)] = mark.into();
    }
    let columns = rows[0].len() as u8;
    write_rows(out, caption, &rows.iter().map(|row| row.concat()).collect::<Vec<_>>(), columns)
}

/// Rows of one character a cell, with their coordinates.
pub fn write_rows(out: &mut dyn Write, caption: &str, rows: &[String], columns: u8) -> io::Result<()> {
    writeln!(out, "\n{caption}")?;
    let margin = rows.len().to_string().len().max(2);
    for (rank, row) in (1..=rows.len()).rev().zip(rows) {
        writeln!(out, "{rank:>margin$} {row}")?;
    }
    // A column's two letters are written one above the other.
    let files: Vec<String> = (0..columns).map(file_name).collect();
    let firsts: String = files.iter().map(|file| if file.len() > 1 { &file[..1] } else { " " }).collect();
    let lasts: String = files.iter().map(|file| &file[file.len() - 1..]).collect();
    for letters in [firsts, lasts].iter().filter(|letters| !letters.trim().is_empty()) {
        writeln!(out, "{:margin$} {letters}", "")?;
    }
    Ok(())
}

/// Terminal columns: the East Asian scripts take two a character.
fn width(text: &str) -> usize {
    text.chars()
        .map(|symbol| 1 + usize::from(matches!(symbol, '\u{2E80}'..='\u{D7A3}' | '\u{20000}'..)))
        .sum()
}

/// Writes pictures of one height side by side, holding one band of them at a time.
pub fn write_all(out: &mut dyn Write, pictures: impl Iterator<Item = Picture>) -> io::Result<()> {
    let mut pictures = pictures.peekable();
    while let Some(first) = pictures.next() {
        let mut used = first.width();
        let mut band = vec![first];
        while let Some(next) = pictures.next_if(|next| used + GAP + next.width() <= PAGE_WIDTH) {
            used += GAP + next.width();
            band.push(next);
        }
        writeln!(out)?;
        for row in 0..band[0].lines.len() {
            let padded = |picture: &Picture| {
                picture.lines[row].clone() + &" ".repeat(picture.width() + GAP - width(&picture.lines[row]))
            };
            writeln!(out, "{}", band.iter().map(padded).collect::<String>().trim_end())?;
        }
    }
    Ok(())
}
