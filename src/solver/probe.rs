//! The search that `auto` tries first: IDA* with the matching bound, which also skips positions that
//! it remembers having searched. What it remembers is a matter of chance, so it has no fixed order.

use super::stage::{Finding, Run, SLICE};
use super::transpositions::Transpositions;
use crate::heuristic::Matching;
use crate::puzzle::{Balanced, Classic};
use crate::search::{Cost, Counts, Heuristic, Node, Path, Problem, Space};

pub struct ProbeRun {
    puzzle: Balanced,
    /// Made at the first slice.
    probe: Option<Box<Probe>>,
}

impl ProbeRun {
    pub fn new(puzzle: &Balanced) -> Self {
        Self { puzzle: puzzle.clone(), probe: None }
    }
}

impl Run for ProbeRun {
    fn advance(&mut self) -> Option<Finding> {
        let probe = self.probe.get_or_insert_with(|| Box::new(Probe::new(&self.puzzle)));
        let pause_at = probe.counts.generated + SLICE;
        while probe.counts.generated < pause_at {
            if let Some(finding) = probe.step() {
                return Some(finding);
            }
        }
        None
    }

    fn lower_bound(&self) -> u32 {
        self.probe.as_ref().map_or(0, |probe| probe.bound)
    }

    fn counts(&self) -> Counts {
        self.probe.as_ref().map_or_else(Counts::default, |probe| probe.counts)
    }

    fn stored(&self) -> u64 {
        self.probe.as_ref().map_or(0, |probe| probe.path.longest())
    }

    fn memory(&self) -> u64 {
        self.probe.as_ref().map_or(0, |probe| probe.path.memory() + probe.searched.memory())
    }
}

struct Probe {
    puzzle: Classic,
    matching: Matching,
    bound: Cost,
    smallest_cut: Option<Cost>,
    path: Path<Classic>,
    searched: Transpositions,
    counts: Counts,
}

impl Probe {
    fn new(puzzle: &Balanced) -> Self {
        let mut matching = Matching::new(puzzle);
        Self {
            puzzle: Classic::clone(puzzle),
            bound: matching.estimate(&puzzle.start()),
            matching,
            smallest_cut: None,
            path: Path::default(),
            searched: Transpositions::new(puzzle.key(&puzzle.start()).len()),
            counts: Counts::default(),
        }
    }

    #[inline]
    fn take(&mut self) -> Node<Classic> {
        self.counts.taken += 1;
        let Some((parent, step)) = self.path.next_move() else {
            self.searched.next_pass();
            let start = self.puzzle.start();
            return Node::root(start, self.matching.estimate(&start));
        };
        self.counts.generated += 1;
        let state = self.puzzle.apply(&parent.state, step);
        let h = self.matching.estimate_child(parent.g as usize, step, &state);
        Node { parent: Some((parent.id, step)), state, g: parent.g + 1, h, ..*parent }
    }

    #[inline]
    fn step(&mut self) -> Option<Finding> {
        let node = self.take();
        let f = node.g + node.h;
        if f > self.bound {
            self.smallest_cut = Some(self.smallest_cut.map_or(f, |smallest| smallest.min(f)));
        } else if self.puzzle.is_goal(&node.state) {
            return Some(Finding::Solution(self.path.moves_to(&node)));
        } else if !self.searched.repeats(self.puzzle.key(&node.state), node.g) {
            self.counts.expanded += 1;
            self.path.push(&self.puzzle, node);
        }

        self.path.backtrack();
        if self.path.is_empty() {
            // With nothing cut the goal is out of reach, but only another search can count the positions.
            let Some(smallest_cut) = self.smallest_cut.take() else { return Some(Finding::GaveUp) };
            self.bound = smallest_cut;
        }
        None
    }
}
