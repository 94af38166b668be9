//! What it costs to end a move on each cell.

use super::{Cells, Label, MAX_CELLS, Place, Rules, Size, UNREACHABLE};
use crate::message::Code;
use crate::search::Cost;
use std::ops::RangeInclusive;
use std::rc::Rc;

pub const COSTS: RangeInclusive<u8> = 1..=9;

/// A lone piece's cost is counted up to this, so that it fits a byte and all of them sum to under 10,000.
const MOST_COUNTED: u8 = 150;

/// One of [`COSTS`] for each cell, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Costs(Rc<[u8]>);

impl Costs {
    pub(super) fn new(rows: &[Vec<u8>], size: Size) -> Result<Self, Code> {
        let [height, width] = [size.rows(), size.columns()].map(usize::from);
        let odd_row = rows.iter().find(|row| row.len() != width);
        if rows.len() != height || odd_row.is_some() {
            let cost_columns = odd_row.map_or(width, Vec::len);
            return Err(Code::CostsSize {
                rows: height,
                columns: width,
                cost_rows: rows.len(),
                cost_columns,
            });
        }
        let costs = rows.concat();
        match costs.iter().find(|cost| !COSTS.contains(cost)) {
            Some(cost) => Err(Code::BadCost { text: cost.to_string() }),
            None => Ok(Self(costs.into())),
        }
    }

    #[inline]
    pub fn of_entering(&self, place: Place) -> Cost {
        self.0[usize::from(place)].into()
    }

    pub(super) fn rows(&self, size: Size) -> Vec<Vec<u8>> {
        self.0.chunks(size.columns().into()).map(<[u8]>::to_vec).collect()
    }

    /// What it costs a lone piece to get from each cell of a board to the nearest of these, round the walls.
    /// Costs are not symmetric, so this is not the cost of the way back.
    pub fn to_any(&self, rules: &Rules, label: Label, goals: Cells) -> [u8; MAX_CELLS] {
        let mut costs = [UNREACHABLE; MAX_CELLS];
        for goal in goals {
            costs[usize::from(goal)] = 0;
        }
        let mut lowered = goals;
        while let Some(to) = lowered.next() {
            let through = (costs[usize::from(to)] + self.0[usize::from(to)]).min(MOST_COUNTED);
            for from in rules.targets(label, to, rules.places(label)) {
                if through < costs[usize::from(from)] {
                    costs[usize::from(from)] = through;
                    lowered |= Cells::only(from);
                }
            }
        }
        costs
    }
}
