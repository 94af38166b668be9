//! Passing over successors that have all been generated before.
//!
//! A clique is a set of states that are all one move apart, such as the cells of a row for a rook. Expanding
//! any of them generates all the others, so expanding the rest, at no lower cost, finds nothing new. That
//! would take k² successors in a clique of k states. A search counts them instead, and is otherwise unchanged.
//!
//! Its order and its counts therefore stay the same. Depth-first searches and tree searches list every move.

use super::Cost;

/// A clique's number. A problem numbers its cliques from 0, with no gaps.
pub type CliqueId = u32;

/// The cliques that one state belongs to. Its moves lead to their other states, and nowhere else.
pub struct Cliques<'a> {
    pub ids: &'a [CliqueId],
    /// How many moves the state has.
    pub moves: u32,
    /// What any move to the state costs. In a clique, a move's cost depends only on where it ends.
    pub cost_of_entering: Cost,
}

/// For each clique, the least cost at which a search has expanded one of its states.
#[derive(Default)]
pub struct ExpandedCliques {
    least_costs: Vec<Cost>,
}

impl ExpandedCliques {
    /// Notes that a state is being expanded at this cost, and returns whether that can find anything new.
    pub fn note(&mut self, cliques: &Cliques, cost: Cost) -> bool {
        let mut is_news = false;
        for index in cliques.ids.iter().map(|&id| id as usize) {
            if self.least_costs.len() <= index {
                self.least_costs.resize(index + 1, Cost::MAX);
            }
            if cost < self.least_costs[index] {
                self.least_costs[index] = cost;
                is_news = true;
            }
        }
        is_news
    }

    pub fn memory(&self) -> u64 {
        size_of_val(self.least_costs.as_slice()) as u64
    }
}
