//! Bringing a few marked pieces to their cells, through a crowd that makes way for them.

use crate::puzzle::{Cell, Cells, MAX_CELLS, Rules};
use crate::search::{BestFirst, Cost, Problem, Space};
use crate::solver::auto::crowd::Crowded;
use std::rc::Rc;

pub struct Subgoal {
    /// The rules, which have one label.
    rules: Rc<Rules>,
    start: Crowded,
    /// The target of each marked piece in turn.
    targets: Vec<Cell>,
}

impl Subgoal {
    pub fn search(rules: &Rc<Rules>, start: Crowded, targets: Vec<Cell>) -> BestFirst<Self> {
        let floor = rules.grid().floor();
        let hops: Vec<[u8; MAX_CELLS]> =
            targets.iter().map(|&to| rules.hops(0, Cells::only(to), floor)).collect();
        let hops_left = move |state: &Crowded| {
            state.marked().zip(&hops).map(|(piece, hops)| Cost::from(hops[usize::from(piece.cell)])).sum()
        };
        BestFirst::new(Self { rules: Rc::clone(rules), start, targets }, Box::new(hops_left))
    }
}

impl Space for Subgoal {
    type State = Crowded;
    /// The states before and after it.
    type Move = (Crowded, Crowded);

    fn moves(&self, state: &Crowded, moves: &mut Vec<Self::Move>) {
        state.each_successor(&self.rules, &mut |next| moves.push((*state, next)));
    }

    fn apply(&self, _: &Crowded, (_, after): Self::Move) -> Crowded {
        after
    }

    fn key<'a>(&self, state: &'a Crowded) -> &'a [u64] {
        state.key()
    }

    fn unpack(&self, key: &[u64]) -> Crowded {
        Crowded::unpack(key, self.targets.len())
    }
}

impl Problem for Subgoal {
    fn start(&self) -> Crowded {
        self.start
    }

    fn is_goal(&self, state: &Crowded) -> bool {
        state.marked().map(|piece| piece.cell).eq(self.targets.iter().copied())
    }

    fn cost(&self, _: &Crowded, _: Self::Move) -> Cost {
        1
    }
}
