//! A maze that is drawn as rooms with thin walls between them:
//!
//! ```text
//! +--+--+
//! |S    |
//! +--+  +
//! |G    |
//! +--+--+
//! ```
//!
//! Each corner, wall, door and room becomes one cell.

use super::plan::Plan;
use crate::message::{Code, Message};
use crate::notation::line::{self, Glyph};
use crate::notation::pasted::grids::Symbols;
use crate::notation::pasted::prose;

fn is_corner(glyph: &Glyph) -> bool {
    matches!(glyph.symbol, '+' | '┌'..='╋')
}

fn is_dash(glyph: &Glyph) -> bool {
    matches!(glyph.symbol, '-' | '─' | '━' | '—')
}

/// `None` unless the first row is corners at one spacing, with dashes or gaps between them.
pub fn plan(symbols: &Symbols) -> Option<Result<Plan, Message>> {
    let top = &symbols.rows[0];
    let has_sides = symbols.glyphs().any(prose::is_bar);
    let is_top = top.iter().any(is_dash) && top.iter().filter(|glyph| is_corner(glyph)).count() > 1;
    if symbols.is_listed || !has_sides || !is_top {
        return None;
    }
    let corners_of = |row: &[Glyph]| (0..row.len()).filter(|&at| is_corner(&row[at])).collect::<Vec<_>>();
    let left = *corners_of(top).first()?;
    let right = *corners_of(top).last()?;
    // A long wall may be drawn with no corners along it.
    let corners = symbols.rows.iter().step_by(2).flat_map(|row| corners_of(row));
    let spacing = corners.filter(|&at| at > left).map(|at| at - left).reduce(greatest_common_divisor)?;
    if spacing < 2 {
        return None;
    }
    let rooms = (right - left) / spacing;
    let rows = symbols.rows.iter().enumerate().map(|(index, row)| {
        let lattice = Lattice { row, left, spacing, has_rooms: index % 2 == 1 };
        lattice.cells(rooms)
    });
    Some(rows.collect::<Result<Vec<_>, _>>().and_then(|rows| match rows.len() % 2 {
        1 => Plan::from_rows(rows, true),
        _ => Err(rows[rows.len() - 1][0].place(Code::RoomsUnclosed)),
    }))
}

fn greatest_common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

/// One line of the drawing.
struct Lattice<'a> {
    row: &'a [Glyph],
    left: usize,
    spacing: usize,
    /// If not, it is a line of corners and the walls between them.
    has_rooms: bool,
}

impl Lattice<'_> {
    fn cells(&self, rooms: usize) -> Result<Vec<Glyph>, Message> {
        let mut cells = vec![self.upright(self.left)?];
        for room in 0..rooms {
            let from = self.left + room * self.spacing;
            cells.push(self.between(from + 1, from + self.spacing)?);
            cells.push(self.upright(from + self.spacing)?);
        }
        let outside =
            self.part(0, self.left).iter().chain(self.part(self.left + rooms * self.spacing + 1, usize::MAX));
        match outside.into_iter().find(|glyph| !glyph.is_space()) {
            Some(&stray) => Err(stray_symbol(stray)),
            None => Ok(cells),
        }
    }

    /// Editors drop the spaces at the end of a line, so the part may be cut short.
    fn part(&self, from: usize, to: usize) -> &[Glyph] {
        line::trim(&self.row[from.min(self.row.len())..to.min(self.row.len())])
    }

    fn nothing(&self) -> Glyph {
        self.row[0].respelt(' ')
    }

    /// A corner, or what parts two rooms side by side.
    fn upright(&self, at: usize) -> Result<Glyph, Message> {
        match self.part(at, at + 1) {
            [] if !self.has_rooms => Ok(self.row[0].respelt('#')),
            [] => Ok(self.nothing()),
            [glyph] if prose::is_bar(glyph) || (!self.has_rooms && (is_corner(glyph) || is_dash(glyph))) => {
                Ok(glyph.respelt('#'))
            }
            [glyph, ..] if glyph.is_letter() && self.has_rooms => Ok(*glyph),
            [stray, ..] => Err(stray_symbol(*stray)),
        }
    }

    /// A room, or what parts two rooms one above the other.
    fn between(&self, from: usize, to: usize) -> Result<Glyph, Message> {
        match self.part(from, to) {
            [] => Ok(self.nothing()),
            dashes if !self.has_rooms && dashes.iter().all(is_dash) => Ok(dashes[0].respelt('#')),
            [glyph] if !prose::is_bar(glyph) && !is_corner(glyph) => Ok(*glyph),
            [first, rest @ ..] => {
                Err(stray_symbol(*rest.iter().find(|glyph| !is_dash(glyph)).unwrap_or(first)))
            }
        }
    }
}

fn stray_symbol(glyph: Glyph) -> Message {
    glyph.place(Code::NotAMazeCell { symbol: glyph.symbol })
}
