//! Solving with a progress bar. Indicatif draws nothing unless standard error is a terminal.

use super::phrase::Phrase;
use super::{interrupt, memory};
use crate::api::{Answer, Options, Progress, Solver};
use crate::message::Message;
use crate::puzzle::Game;
use crate::wording::Language;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use std::ops::ControlFlow;

/// Each answer in turn, until Ctrl-C. The bar shows only while a solve reports, so it never mixes with results.
pub fn answers(
    puzzles: impl ExactSizeIterator<Item = Game>,
    options: &Options,
    language: Language,
) -> impl Iterator<Item = Result<Answer, Message>> {
    let options = memory::within_system(options, language);
    let mut solver = Solver::new();
    let count = puzzles.len() as u64;
    let template =
        if count > 1 { "{spinner} {bar:20} {pos}/{len} {wide_msg}" } else { "{spinner} {wide_msg}" };
    let style = ProgressStyle::with_template(template).expect("the templates are well formed");
    puzzles.zip(0..).map_while(move |(puzzle, done)| {
        if interrupt::was_pressed() {
            return None;
        }
        let mut bar = None;
        let has_costs = puzzle.has_costs();
        let answer = solver.solve_reporting(puzzle, Vec::new(), &options, &mut |progress| {
            let new = || ProgressBar::new(count).with_style(style.clone()).with_position(done);
            let bar = bar.get_or_insert_with(new);
            bar.set_message(language.say(line(progress, has_costs)));
            bar.tick();
            interrupt::listen();
            if interrupt::was_pressed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        interrupt::stop_listening();
        bar.iter().for_each(ProgressBar::finish_and_clear);
        Some(answer)
    })
}

fn line(Progress { expanded, lower_bound, upper_bound }: Progress, has_costs: bool) -> Phrase {
    let expanded = HumanCount(expanded);
    match upper_bound {
        Some(upper_bound) if has_costs => Phrase::ProgressCostBounds { expanded, lower_bound, upper_bound },
        None if has_costs => Phrase::ProgressCost { expanded, lower_bound },
        Some(upper_bound) => Phrase::ProgressBounds { expanded, lower_bound, upper_bound },
        None => Phrase::ProgressLine { expanded, lower_bound },
    }
}
