//! Looks for one, two or three pieces that make a puzzle impossible by themselves.
//!
//! Taking the other pieces off the board, or making them all alike, only makes a puzzle easier, and
//! leaves few enough states to sort into classes that can reach each other. A solution takes each
//! choice of the start's pieces to a different choice of the goal's, with the same labels and in the
//! same class. So if the start has more choices of some kind than the goal, there is no solution.

use super::crowd::{Crowded, Marked};
use crate::puzzle::{Cell, Cells, Classic, Label, Position};
use crate::search::{Fate, NodeId, NodeTable, Problem, ROOT};
use crate::solver::{Obstacle, Others};

/// How many pieces are followed, and what becomes of the others. The plainest come first.
const TRIALS: [(usize, Others); 5] =
    [(1, Others::Alike), (2, Others::Removed), (2, Others::Alike), (3, Others::Removed), (3, Others::Alike)];
const MOST_STATES: u32 = 300_000;
const WORK_A_SLICE: usize = 128;

pub struct FewPieces {
    puzzle: Classic,
    bytes: u64,
    /// The index in [`TRIALS`] of the one under way, or of the next.
    index: usize,
    trial: Option<Box<Trial>>,
}

impl FewPieces {
    /// It never takes more than `bytes`.
    pub fn new(puzzle: &Classic, bytes: u64) -> Self {
        Self { puzzle: puzzle.clone(), bytes, index: 0, trial: None }
    }

    /// With no empty cell, no piece is to blame.
    pub fn is_over(&self) -> bool {
        self.next_trial().is_none() || self.puzzle.rules().empty(&self.puzzle.start()).is_empty()
    }

    /// The index of the next that is easier than the puzzle itself. One other piece makes no crowd.
    fn next_trial(&self) -> Option<usize> {
        let pieces = self.puzzle.start().occupied().size() as usize;
        (self.index..TRIALS.len()).find(|&index| match TRIALS[index] {
            (followed, Others::Removed) => pieces > followed,
            (followed, Others::Alike) => pieces > followed + 1,
        })
    }

    /// Does a slice of work, in at most `bytes`.
    pub fn advance(&mut self, bytes: u64) -> Option<Obstacle> {
        self.index = self.next_trial()?;
        let (followed, others) = TRIALS[self.index];
        let mut trial =
            self.trial.take().unwrap_or_else(|| Box::new(Trial::new(&self.puzzle, followed, others)));
        let is_done = (0..WORK_A_SLICE).any(|_| !trial.advance());
        if !is_done && trial.states.count() <= MOST_STATES && trial.states.memory() <= bytes.min(self.bytes) {
            self.trial = Some(trial);
            return None;
        }
        self.index += 1;
        let positions = trial.states.count().into();
        trial.culprits().filter(|_| is_done).map(|cells| Obstacle::Pieces { cells, others, positions })
    }

    pub fn memory(&self) -> u64 {
        self.trial.as_ref().map_or(0, |trial| trial.states.memory())
    }
}

/// The choices of the start with the same labels and class, against those of the goal.
struct Tally {
    /// The labels and then the class, packed into one number.
    kind: u64,
    surplus: i32,
    /// The start's cells in any of them.
    cells: Cells,
}

struct Trial {
    puzzle: Classic,
    followed: usize,
    others: Others,
    /// The pieces of the start and of the goal.
    pieces: [Vec<(Cell, Label)>; 2],
    /// Counts through the choices of the start, then those of the goal.
    next_choice: usize,
    /// The g of each is its class: the number of that class's first state.
    states: NodeTable,
    /// The states from here on have yet to be expanded.
    front: NodeId,
    /// Numbers each kind of choice that has been met: its labels and its class.
    kinds: NodeTable,
    /// The tally of each kind of choice, by the kind's number.
    tallies: Vec<Tally>,
}

impl Trial {
    fn new(puzzle: &Classic, followed: usize, others: Others) -> Self {
        let pieces = |position: Position| puzzle.rules().pieces(&position).collect();
        Self {
            puzzle: puzzle.clone(),
            followed,
            others,
            pieces: [pieces(puzzle.start()), pieces(puzzle.goal())],
            next_choice: 0,
            states: NodeTable::new(Crowded::KEY_WIDTH),
            front: ROOT,
            kinds: NodeTable::new(1),
            tallies: Vec::new(),
        }
    }

    /// Works a little, and returns whether there is more to do. A class is finished before the next
    /// choice is looked up, so a state that is not found belongs to none of those so far.
    fn advance(&mut self) -> bool {
        let choices = self.pieces[0].len().pow(self.followed as u32);
        if self.front < self.states.count() {
            self.expand();
        } else if self.next_choice < 2 * choices {
            self.count_choice(self.next_choice / choices, self.next_choice % choices);
            self.next_choice += 1;
        } else {
            return false;
        }
        true
    }

    fn expand(&mut self) {
        let class = self.states.depth(self.front);
        let state = Crowded::unpack(self.states.key(self.front), self.followed);
        state.each_successor(self.puzzle.rules(), &mut |next| {
            self.states.insert(next.key(), self.front, class.into());
        });
        self.front += 1;
    }

    /// The digits of `number` pick pieces of one end. Only different ones, with their labels in order, count.
    fn count_choice(&mut self, end: usize, number: usize) {
        let rules = self.puzzle.rules();
        let pieces = &self.pieces[end];
        let pick = |digit| pieces[number / pieces.len().pow(digit) % pieces.len()];
        let (cells, labels): (Vec<Cell>, Vec<Label>) = (0..self.followed as u32).map(pick).unzip();
        let chosen: Cells = cells.iter().copied().collect();
        if chosen.size() as usize != self.followed || !labels.is_sorted() {
            return;
        }
        let mover = |label| {
            rules.labels().find(|&other| rules.movement(other) == rules.movement(label)).unwrap_or(label)
        };
        let marked: Vec<Marked> =
            cells.iter().zip(&labels).map(|(&cell, &label)| Marked { cell, mover: mover(label) }).collect();
        let crowd = match self.others {
            Others::Removed => Cells::NONE,
            Others::Alike => pieces.iter().map(|&(cell, _)| cell).collect::<Cells>() - chosen,
        };
        let state = Crowded::new(rules, &marked, crowd);

        let is_start = end == 0;
        if is_start {
            let (Fate::New(id) | Fate::Seen(id)) =
                self.states.insert(state.key(), ROOT, self.states.count().into())
            else {
                return;
            };
            let tally = self.tally(&labels, self.states.depth(id));
            tally.surplus += 1;
            tally.cells |= chosen;
        } else if let Some(id) = self.states.find(state.key()) {
            self.tally(&labels, self.states.depth(id)).surplus -= 1;
        }
    }

    fn tally(&mut self, labels: &[Label], class: NodeId) -> &mut Tally {
        let labels = labels.iter().fold(0, |packed, &label| packed << Label::BITS | u64::from(label));
        let kind = labels << NodeId::BITS | u64::from(class);
        let id = self.kinds.find(&[kind]).unwrap_or_else(|| {
            self.tallies.push(Tally { kind, surplus: 0, cells: Cells::NONE });
            self.kinds.replace(&[kind], ROOT, 0)
        });
        &mut self.tallies[id as usize]
    }

    /// The fewest pieces that the finished trial shows cannot all get home. Ties go to the earliest labels.
    fn culprits(&self) -> Option<Cells> {
        let unmatched = self.tallies.iter().filter(|tally| tally.surplus > 0);
        unmatched.min_by_key(|tally| (tally.cells.size(), tally.kind)).map(|tally| tally.cells)
    }
}
