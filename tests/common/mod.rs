//! A second opinion for the tests. It shares no code with the solver, and works on text.

mod dijkstra;
pub mod oracle;
pub mod random;
pub mod terrain;

use fewest::{Answer, Options, Outcome, Solver};

pub fn options(algorithm: &str, heuristic: Option<&str>) -> Options {
    let mut options = Options::default();
    options.algorithm = Some(algorithm.to_owned());
    options.heuristic = heuristic.map(str::to_owned);
    options
}

pub fn solve(text: &str, options: &Options) -> Answer {
    Solver::new().solve(text, options).unwrap_or_else(|error| panic!("{error:?} in\n{text}"))
}

/// The length of a solution whose moves replay to the goal, or `None` for an impossible puzzle.
pub fn replayed_length(text: &str, answer: &Answer) -> Option<u32> {
    match &answer.outcome {
        Outcome::Solved { length, moves, .. } => {
            assert_eq!(moves.len(), *length as usize, "{text}");
            assert!(oracle::TextBoard::read(text).replays(moves), "{moves:?} do not solve\n{text}");
            Some(*length)
        }
        Outcome::Impossible { .. } => None,
        limit => panic!("{limit:?} on\n{text}"),
    }
}

/// The same for its cost, which is summed again.
pub fn replayed_cost(text: &str, answer: &Answer) -> Option<u32> {
    replayed_length(text, answer);
    let Outcome::Solved { cost, moves, .. } = &answer.outcome else { return None };
    assert_eq!(oracle::TextBoard::read(text).cost_along(moves), *cost, "{text}");
    Some(*cost)
}
