//! A search with its settings.

use crate::heuristic::Estimate;
use crate::puzzle::{Puzzle, Rules};
use crate::search::{Bfs, Bidirectional, IdaStar, Observer, Search, Weight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Bfs,
    Bidirectional,
    IdaStar(Estimate, Weight),
}

impl Method {
    /// Every method that can be asked for by name.
    pub fn all(estimate: Estimate, weight: Weight) -> [Self; 3] {
        [Self::Bfs, Self::Bidirectional, Self::IdaStar(estimate, weight)]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::IdaStar(..) => "idastar",
        }
    }

    pub fn estimate(self) -> Option<Estimate> {
        match self {
            Self::Bfs | Self::Bidirectional => None,
            Self::IdaStar(estimate, _) => Some(estimate),
        }
    }

    /// Whether its solutions are proved shortest, and its lower bounds proved.
    pub fn is_optimal(self) -> bool {
        match self {
            Self::Bfs | Self::Bidirectional => true,
            Self::IdaStar(estimate, weight) => estimate.is_admissible() && weight <= Weight::ONE,
        }
    }

    /// Whether it forgets where it has been, and so may never end on an impossible board.
    pub fn can_circle(self) -> bool {
        matches!(self, Self::IdaStar(..))
    }

    pub fn start<O: Observer<Rules>>(self, puzzle: &Puzzle) -> Box<dyn Search<Rules, O>> {
        match self {
            Self::Bfs => Box::new(Bfs::new(puzzle.into())),
            Self::Bidirectional => Box::new(Bidirectional::new(puzzle.into())),
            Self::IdaStar(estimate, weight) => {
                Box::new(IdaStar::new(puzzle.into(), estimate.build(puzzle), weight))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Action, Visit};

    /// How many positions were taken at each depth.
    impl Observer<Rules> for Vec<u64> {
        fn taken(&mut self, visit: impl FnOnce() -> Visit<Rules>, _: Action) {
            let g = visit().g as usize;
            self.resize(self.len().max(g + 1), 0);
            self[g] += 1;
        }
    }

    fn layers(method: Method) -> Vec<u64> {
        let greedy_trap = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";
        let mut search = method.start(&crate::notation::read_one(greedy_trap).unwrap().0.puzzle());
        let (mut layers, mut steps) = (Vec::new(), 1);
        while search.step(&mut layers).is_none() {
            steps += 1;
        }
        assert_eq!([layers.iter().sum(), search.counters().taken], [steps; 2], "{method:?}");
        layers
    }

    #[test]
    fn every_step_shows_the_observer_one_position() {
        let [bfs, ..] = Method::all(Estimate::Misplaced, Weight::ONE).map(layers);
        assert_eq!(bfs[..6], [1, 9, 36, 77, 112, 118]);
    }
}
