//! A second opinion for the tests. It shares no code with the solver, and works on text.

mod dijkstra;
pub mod level;
pub mod oracle;
pub mod random;
pub mod terrain;

use fewest::{Answer, Limit, Options, Outcome, Solver};

pub fn options(algorithm: &str, heuristic: Option<&str>) -> Options {
    let mut options = Options::default();
    options.algorithm = Some(algorithm.to_owned());
    options.heuristic = heuristic.map(str::to_owned);
    options
}

pub fn solve(text: &str, options: &Options) -> Answer {
    Solver::new().solve(text, options).unwrap_or_else(|error| panic!("{error:?} in\n{text}"))
}

fn is_level(text: &str) -> bool {
    text.contains("rules:")
}

/// The length of a solution whose moves replay to the goal, or `None` for an impossible puzzle.
pub fn replayed_length(text: &str, answer: &Answer) -> Option<u32> {
    match &answer.outcome {
        Outcome::Solved { length, moves, .. } => {
            assert_eq!(moves.len(), *length as usize, "{text}");
            let replays = if is_level(text) {
                level::TextLevel::read(text).replays(moves)
            } else {
                oracle::TextBoard::read(text).replays(moves)
            };
            assert!(replays, "{moves:?} do not solve\n{text}");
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
    let summed =
        if is_level(text) { moves.len() as u32 } else { oracle::TextBoard::read(text).cost_along(moves) };
    assert_eq!(summed, *cost, "{text}");
    Some(*cost)
}

pub fn is_proved(answer: &Answer) -> bool {
    !matches!(answer.outcome, Outcome::Solved { optimal: false, .. })
}

/// `least` is the cheapest solution's cost, or `None` for an impossible puzzle.
pub fn assert_proves(text: &str, options: &Options, least: Option<u32>) {
    let answer = solve(text, options);
    assert_eq!((replayed_cost(text, &answer), is_proved(&answer)), (least, true), "{options:?} on\n{text}");
}

/// A limit of the shortest `length` gives a solution, and one less gives that length as a bound.
pub fn assert_move_limit_is_exact(text: &str, mut options: Options, length: u32) {
    options.max_moves = Some(length);
    assert_eq!(replayed_length(text, &solve(text, &options)), Some(length), "{options:?} on\n{text}");
    options.max_moves = Some(length - 1);
    let outcome = solve(text, &options).outcome;
    assert!(
        matches!(outcome, Outcome::Limit { reason: Limit::Moves, lower_bound, .. } if lower_bound == length),
        "{outcome:?} from {options:?} on\n{text}"
    );
}
