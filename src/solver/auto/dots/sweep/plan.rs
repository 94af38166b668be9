//! The order in which a sweep takes the floor's edges. It affects only the sweep's speed.
//!
//! The frontier is the spots with some edges decided and some not. Each has a slot while it is there. The sweep's work
//! grows about fivefold with each slot in use, so the plan keeps the frontier narrow.

use super::frontier::SLOTS;
use crate::puzzle::{Floor, Spot};
use crate::solver::auto::dots::flood::Flood;
use smallvec::SmallVec;

/// One end of an edge.
#[derive(Clone, Copy)]
pub struct End {
    pub spot: Spot,
    pub slot: u8,
    /// This edge is the spot's last, so it then leaves the frontier.
    pub leaves: bool,
}

pub type Edge = [End; 2];

pub struct Plan {
    pub edges: Vec<Edge>,
    /// A guess at the sweep's work, for comparing plans.
    work: u64,
}

impl Plan {
    /// The better of going down the rows and going across the columns. There is none if the floor is too wide.
    pub fn new(floor: &Floor, start: Spot) -> Option<Self> {
        let columns = u16::from(floor.size().columns());
        let by_rows = Self::greedy(floor, start, |spot| (0, spot));
        let by_columns = Self::greedy(floor, start, |spot| (floor.place(spot) % columns, spot));
        by_rows.into_iter().chain(by_columns).min_by_key(|plan| plan.work)
    }

    /// Always takes the edge that widens the frontier least, and among those the one that is first by `rank`.
    fn greedy(floor: &Floor, start: Spot, rank: impl Fn(Spot) -> (u16, Spot)) -> Option<Self> {
        // By spot: the neighbours to which its edge is not yet in the plan.
        let mut undecided: Vec<SmallVec<[Spot; 4]>> =
            floor.spots().map(|spot| floor.neighbours(spot).collect()).collect();
        let mut slots = [None; SLOTS];
        slots[0] = Flood::new(floor, start).min_by_key(|&spot| rank(spot));
        let mut plan = Self { edges: Vec::new(), work: 0 };
        loop {
            let edges_at = |from: Spot| undecided[usize::from(from)].iter().map(move |&to| (from, to));
            let leaves = |spot: Spot| i32::from(undecided[usize::from(spot)].len() == 1);
            let growth = |from, to| i32::from(!slots.contains(&Some(to))) - leaves(from) - leaves(to);
            let candidates = slots.into_iter().flatten().flat_map(edges_at);
            let Some((from, to)) =
                candidates.min_by_key(|&(from, to)| (growth(from, to), rank(from), rank(to)))
            else {
                return Some(plan);
            };
            if !slots.contains(&Some(to)) {
                *slots.iter_mut().find(|slot| slot.is_none())? = Some(to);
            }
            plan.work += 5_u64.pow(slots.iter().flatten().count() as u32);
            plan.edges.push([(from, to), (to, from)].map(|(spot, other)| {
                let slot = slots.iter().position(|&held| held == Some(spot)).expect("both ends have slots");
                undecided[usize::from(spot)].retain(|neighbour| *neighbour != other);
                let leaves = undecided[usize::from(spot)].is_empty();
                if leaves {
                    slots[slot] = None;
                }
                End { spot, slot: slot as u8, leaves }
            }));
        }
    }
}
