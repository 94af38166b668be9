//! What the code round a dict says of its graph: which table is h, and where the search starts and ends.

use super::Sketch;
use super::token::{Kind, Token};

/// The name that a dict is given stands within this many tokens before it.
const REACH: usize = 64;

const STARTS: [&str; 8] =
    ["start", "start_node", "start_state", "startnode", "initial", "initial_state", "source", "src"];
const GOALS: [&str; 11] = [
    "goal",
    "goals",
    "goal_node",
    "goal_state",
    "goalnode",
    "stop_node",
    "end_node",
    "end",
    "target",
    "dest",
    "destination",
];
/// The name of a function that searches has one of these in it.
const SEARCHES: [&str; 11] =
    ["search", "star", "bfs", "dfs", "ucs", "dijkstra", "greedy", "first", "uniform", "problem", "path"];

/// Whether a dict that follows these tokens is given a name such as `h` or `H_dist`, or is what `def h(n):` returns.
pub fn names_h(before: &[Token]) -> bool {
    let before = &before[before.len().saturating_sub(REACH)..];
    let Some(last) = before.last() else { return false };
    let name = if last.is_word("return") {
        before.windows(2).rev().find(|pair| pair[0].is_word("def")).map(|pair| &pair[1])
    } else if last.is('=') || last.is(':') {
        // The name stands before any type, as in `h: dict[str, int] =`.
        let length = before.iter().rev().take_while(|token| token.first.line == last.first.line).count();
        let line = &before[before.len() - length..];
        let is_typed = last.is('=') && line.len() > 2 && line[1].is(':');
        if is_typed { line.first() } else { line.iter().rev().nth(1) }
    } else {
        None
    };
    name.is_some_and(|name| {
        let name = name.text.to_lowercase();
        name.split('_').any(|part| ["h", "hn", "sld"].contains(&part))
            || ["heur", "estimat", "straight"].iter().any(|stem| name.contains(stem))
    })
}

/// Takes the start and the goals from `start = 'S'`, `start, goal = 'S', 'G'` or `astar(graph, 'S', 'G')`.
pub fn choose_ends(tokens: &[Token], sketch: &mut Sketch) {
    let pair = paired(tokens, sketch).or_else(|| searched(tokens, sketch));
    let [start, goal] = [0, 1].map(|index| pair.map(|pair| vec![pair[index].clone()]));
    sketch.start = assigned(tokens, &STARTS, sketch).or(start);
    sketch.goals = assigned(tokens, &GOALS, sketch).or(goal);
}

fn is_one_of(token: &Token, variables: &[&str]) -> bool {
    token.is_name() && variables.iter().any(|variable| token.text.eq_ignore_ascii_case(variable))
}

/// A word with no quotes is another variable, unless it is a node's number.
fn is_literal(token: &Token, sketch: &Sketch) -> bool {
    token.kind == Kind::Quoted || token.is_numeral() && sketch.has(&token.text)
}

/// The nodes that `goal = 'G'`, `goals = ['G', 'H']` or JSON's `"goal": "G"` names.
fn assigned(tokens: &[Token], variables: &[&str], sketch: &Sketch) -> Option<Vec<Token>> {
    let names_at = |index: usize| {
        let [variable, sign, value @ ..] = &tokens[index..] else { return None };
        // `end=' '` is an argument of `print`, and `start, goal =` assigns to two.
        let begins_line = index == 0 || tokens[index - 1].first.line < variable.first.line;
        let is_second =
            !begins_line && tokens[index - 1].is(',') && index >= 2 && is_one_of(&tokens[index - 2], &STARTS);
        let is_field = sign.is(':') && !sketch.has(&variable.text);
        if !is_one_of(variable, variables) || is_second || !(sign.is('=') || is_field) {
            return None;
        }
        let names: Vec<Token> = match value.first()?.kind {
            Kind::Sign('[' | '(' | '{') => {
                let inside = value[1..].iter().take_while(|token| token.is_name() || token.is(','));
                inside.filter(|token| token.is_name()).cloned().collect()
            }
            _ => vec![value[0].clone()],
        };
        let is_meant = |name: &Token| {
            let may_be_misspelt = !variable.is_word("end") && (begins_line || is_field);
            is_literal(name, sketch) && (may_be_misspelt || sketch.has(&name.text))
        };
        (!names.is_empty() && names.iter().all(is_meant)).then_some(names)
    };
    (0..tokens.len()).find_map(names_at)
}

/// The two values of `start, goal = 'S', 'G'`.
fn paired<'a>(tokens: &'a [Token], sketch: &Sketch) -> Option<[&'a Token; 2]> {
    tokens.windows(7).find_map(|window| {
        let [start, _, goal, equals, from, _, to] = window else { return None };
        let names_ends = is_one_of(start, &STARTS) && is_one_of(goal, &GOALS) && equals.is('=');
        (names_ends && is_literal(from, sketch) && is_literal(to, sketch)).then_some([from, to])
    })
}

/// The two nodes that the first call of a search is given.
fn searched<'a>(tokens: &'a [Token], sketch: &Sketch) -> Option<[&'a Token; 2]> {
    let ends_at = |index: usize| {
        let [function, bracket, rest @ ..] = &tokens[index..] else { return None };
        let is_search = || SEARCHES.iter().any(|word| function.text.to_lowercase().contains(word));
        if !bracket.is('(') || !is_search() {
            return None;
        }
        let arguments = rest.iter().take_while(|token| !token.is(')') && !token.is('('));
        let nodes = arguments.filter(|token| is_literal(token, sketch) && sketch.has(&token.text));
        nodes.collect::<Vec<_>>().try_into().ok()
    };
    (0..tokens.len()).find_map(ends_at)
}
