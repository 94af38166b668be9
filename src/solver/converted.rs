//! A run whose moves are wanted in other terms: a board's steps as a game's plies, or the reverse.

use super::run::{Finding, MethodName, Run};
use crate::search::Counts;

pub struct Converted<From, To> {
    run: Box<dyn Run<From>>,
    convert: fn(From) -> To,
    best: Option<Vec<To>>,
}

impl<From: Copy + 'static, To: 'static> Converted<From, To> {
    /// The run is on a board, so a better solution is a shorter one.
    pub fn boxed(run: Box<dyn Run<From>>, convert: fn(From) -> To) -> Box<dyn Run<To>> {
        Box::new(Self { run, convert, best: None })
    }
}

impl<From: Copy, To> Run<To> for Converted<From, To> {
    fn advance(&mut self) -> Option<Finding<To>> {
        let finding = self.run.advance();
        let best = self.run.best();
        if best.map(<[From]>::len) != self.best.as_ref().map(Vec::len) {
            self.best = best.map(|moves| moves.iter().copied().map(self.convert).collect());
        }
        finding.map(|finding| finding.map(self.convert))
    }

    fn name(&self) -> MethodName {
        self.run.name()
    }

    fn lower_bound(&self) -> u32 {
        self.run.lower_bound()
    }

    fn best(&self) -> Option<&[To]> {
        self.best.as_deref()
    }

    fn counts(&self) -> Counts {
        self.run.counts()
    }

    fn stored(&self) -> u64 {
        self.run.stored()
    }

    fn memory(&self) -> u64 {
        self.run.memory()
    }
}
