//! A maze as a search has left it, in a form that is quick to send and to paint.

use crate::puzzle::Place;
use crate::search::Side;
use crate::solver::Method;
use crate::trace::{Flood, Mark};
use serde::Serialize;

/// On a maze of more cells than this there is no room to write in them.
const MOST_LABELLED: usize = 144;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FloodPicture {
    /// A letter for each cell, in reading order: `w` waiting and `t` taken, in capitals on the goal's side;
    /// `r` taken repeatedly; `c` cut; `e` or `o` first reached in an even or an odd earlier pass; `.` untouched.
    pub marks: String,
    /// On a small maze, each cell that is waiting or taken, by its number, with its g, h and f.
    pub values: Vec<(Place, f64, f64, f64)>,
    /// The cells' numbers, from the current one back to the end that it was reached from.
    pub path: Vec<Place>,
}

impl FloodPicture {
    pub(super) fn of(flood: &Flood, method: Method) -> Self {
        let cells = flood.cells();
        let labelled = if cells.len() <= MOST_LABELLED { cells } else { &[] };
        let mut values = Vec::new();
        for (place, touch) in (0..).zip(labelled) {
            if let Some(touch) = touch.filter(|touch| !matches!(touch.mark, Mark::Earlier { .. })) {
                values.push((place, method.g(touch.g), method.h(touch.h), method.f(touch.g, touch.h)));
            }
        }
        // A longer path goes round in circles.
        Self { marks: letters(flood), values, path: flood.path(cells.len()) }
    }
}

pub(super) fn letters(flood: &Flood) -> String {
    flood.cells().iter().map(|touch| touch.map_or('.', |touch| letter(touch.mark))).collect()
}

fn letter(mark: Mark) -> char {
    match mark {
        Mark::Waiting(Side::Start) => 'w',
        Mark::Waiting(Side::Goal) => 'W',
        Mark::Taken(Side::Start) => 't',
        Mark::Taken(Side::Goal) => 'T',
        Mark::Repeated => 'r',
        Mark::Cut => 'c',
        Mark::Earlier { pass } if pass % 2 == 0 => 'e',
        Mark::Earlier { .. } => 'o',
    }
}
