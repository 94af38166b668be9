//! A set of paths, named by the colour of their last dot and by legs that they must take or must not.

use super::stops::{START, Stop, Stops};

/// Two stops that follow each other, in either order.
pub type Leg = (Stop, Stop);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Required,
    Free,
    Forbidden,
}

/// The default holds every path.
#[derive(Clone, Default)]
pub struct Subproblem {
    /// The length of each of its paths, modulo 2, once that is decided.
    ///
    /// Colour the maze as a chessboard. Every step changes colour, so all walks from the start to one dot have the
    /// same parity, and fixing the parity halves the dots at which a path can finish.
    parity: Option<u32>,
    decisions: Vec<(Leg, Rule)>,
}

impl Subproblem {
    pub fn with_parity(parity: u32) -> Self {
        Self { parity: Some(parity), decisions: Vec::new() }
    }

    pub fn has_parity(&self) -> bool {
        self.parity.is_some()
    }

    /// Those of its paths that keep one more rule.
    pub fn with(&self, leg: Leg, rule: Rule) -> Self {
        Self { parity: self.parity, decisions: [&self.decisions[..], &[(leg, rule)]].concat() }
    }

    /// How many legs have been decided.
    pub fn depth(&self) -> usize {
        self.decisions.len()
    }

    /// The least length from `bound` up that one of its paths could have.
    pub fn round_up(&self, bound: u32) -> u32 {
        self.parity.map_or(bound, |parity| bound + (bound + parity) % 2)
    }

    /// The rule for every leg, in a row for each stop.
    pub fn rules(&self, stops: &Stops) -> Vec<Rule> {
        let count = stops.count();
        let mut rules = vec![Rule::Free; count * count];
        let mut set = |(from, to): Leg, rule| {
            rules[from * count + to] = rule;
            rules[to * count + from] = rule;
        };
        let is_wrong_colour =
            |dot| self.parity.is_some_and(|parity| stops.distance(START, dot) % 2 != parity);
        for dot in stops.dots().filter(|&dot| is_wrong_colour(dot)) {
            set((dot, stops.end()), Rule::Forbidden);
        }
        // A dot has two legs. Once both are required, it can have no other.
        let mut required = vec![0; count];
        for &((from, to), _) in self.decisions.iter().filter(|(_, rule)| *rule == Rule::Required) {
            required[from] += 1;
            required[to] += 1;
        }
        for dot in stops.dots().filter(|&dot| required[dot] == 2) {
            (0..count).for_each(|other| set((dot, other), Rule::Forbidden));
        }
        self.decisions.iter().for_each(|&(leg, rule)| set(leg, rule));
        rules
    }
}
