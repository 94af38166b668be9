//! The path of a depth-first pass: what the recursive version keeps on its call stack.

use super::{Space, Visit};

struct Frame<S: Space> {
    visit: Visit<S>,
    /// Its moves are those in `untried` from here up.
    base: usize,
}

pub struct Trail<S: Space> {
    path: Vec<Frame<S>>,
    /// The moves still to try, the next one last.
    untried: Vec<S::Move>,
}

impl<S: Space> Trail<S> {
    pub fn new() -> Self {
        Self { path: Vec::new(), untried: Vec::new() }
    }

    #[inline]
    pub fn depth(&self) -> usize {
        self.path.len()
    }

    /// The deepest position and its next move, or `None` between passes.
    #[inline]
    pub fn next_move(&mut self) -> Option<(&Visit<S>, S::Move)> {
        Some((&self.path.last()?.visit, self.untried.pop()?))
    }

    /// Goes down to a position, and lists its moves but for the one that would go back.
    #[inline]
    pub fn expand(&mut self, space: &S, visit: Visit<S>) {
        let base = self.untried.len();
        space.moves(&visit.state, &mut self.untried);
        self.untried[base..].reverse();
        if let Some((_, last)) = visit.parent
            && let Some(undo) = self.untried[base..].iter().position(|&by| by == space.reverse(last))
        {
            self.untried.remove(base + undo);
        }
        self.path.push(Frame { visit, base });
    }

    /// Goes back up to a position that has a move left to try, calling `undo` for each move taken back.
    #[inline]
    pub fn backtrack(&mut self, mut undo: impl FnMut()) {
        while let Some(frame) = self.path.pop_if(|frame| frame.base == self.untried.len()) {
            if frame.visit.parent.is_some() {
                undo();
            }
        }
    }

    /// The moves from the start to a successor of the deepest position.
    pub fn moves_to(&self, last: &Visit<S>) -> Vec<S::Move> {
        let links = self.path.iter().map(|frame| frame.visit.parent).chain([last.parent]);
        links.flatten().map(|link| link.1).collect()
    }

    pub fn deepest(&self, count: usize) -> Vec<Visit<S>> {
        self.path[self.path.len().saturating_sub(count)..]
            .iter()
            .map(|frame| Visit { ..frame.visit })
            .collect()
    }

    pub fn memory(&self) -> u64 {
        (size_of_val(self.path.as_slice()) + size_of_val(self.untried.as_slice())) as u64
    }
}
