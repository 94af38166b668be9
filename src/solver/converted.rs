//! A run whose moves are wanted in other terms: a board's moves as a game's, or the reverse.

use super::run::{Finding, MethodName, Run};
use crate::search::Counts;

pub struct Converted<Source, Target> {
    run: Box<dyn Run<Source>>,
    convert: fn(Source) -> Target,
    best: Option<Vec<Target>>,
}

impl<Source: Copy + 'static, Target: 'static> Converted<Source, Target> {
    /// The run is on a board, so a better solution is a shorter one.
    pub fn boxed(run: Box<dyn Run<Source>>, convert: fn(Source) -> Target) -> Box<dyn Run<Target>> {
        Box::new(Self { run, convert, best: None })
    }
}

impl<Source: Copy, Target> Run<Target> for Converted<Source, Target> {
    fn advance(&mut self) -> Option<Finding<Target>> {
        let finding = self.run.advance();
        let best = self.run.best();
        if best.map(<[Source]>::len) != self.best.as_ref().map(Vec::len) {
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

    fn best(&self) -> Option<&[Target]> {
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
