//! The way in.

use super::{Options, solving::Solving};
use crate::message::Message;
use crate::notation;
use crate::solver::Tables;
#[cfg(not(target_arch = "wasm32"))]
use {super::Answer, super::Progress, crate::puzzle::Setup};

/// Solves puzzles. Use one for many: it keeps the tables that it builds for each set of rules and goal.
#[derive(Default)]
pub struct Solver {
    pub(super) tables: Tables,
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    pub(super) fn begin(&mut self, text: &str, options: &Options) -> Result<Solving, Message> {
        let (setup, notes) = notation::read_one(text)?;
        Solving::new(setup, notes, options, &mut self.tables)
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Solver {
    /// Solves the one puzzle in `text`. An impossible puzzle, or a limit, is an answer.
    ///
    /// # Errors
    ///
    /// If the text is not one puzzle, or the options do not fit it.
    pub fn solve(&mut self, text: &str, options: &Options) -> Result<Answer, Message> {
        let solving = self.begin(text, options)?;
        Ok(self.finish(solving, &mut |_| {}))
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn solve_setup(
        &mut self,
        setup: &Setup,
        options: &Options,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Answer, Message> {
        let solving = Solving::new(setup.clone(), Vec::new(), options, &mut self.tables)?;
        Ok(self.finish(solving, report))
    }

    fn finish(&mut self, mut solving: Solving, report: &mut dyn FnMut(Progress)) -> Answer {
        const MILLISECONDS_BETWEEN_REPORTS: f64 = 50.0;
        let began = std::time::Instant::now();
        let clock = || began.elapsed().as_secs_f64() * 1000.0;
        loop {
            match solving.advance(&mut self.tables, &clock, MILLISECONDS_BETWEEN_REPORTS) {
                Some(answer) => return answer,
                None => report(solving.progress()),
            }
        }
    }
}
