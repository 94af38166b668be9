//! What happens to a text on its way from a page, an editor or a spreadsheet.

use super::{joined, pick};
use fastrand::Rng;

const HEADINGS: [&str; 6] =
    ["Sample Input", "Puzzle 1:", "# my puzzle", "输入样例", "Here is today's board.", "```"];
const ENDINGS: [&str; 4] = ["Thanks!", "Sample Output", "```", "What is the shortest solution?"];

pub fn text(text: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    if rng.u8(..4) == 0 {
        let indent = pick(rng, &["  ", "    ", "\u{a0}\u{a0}"]);
        lines.iter_mut().filter(|line| !line.contains('\t')).for_each(|line| line.insert_str(0, indent));
    }
    if rng.u8(..4) == 0 {
        lines.iter_mut().filter(|_| rng.bool()).for_each(|line| line.push(' '));
    }
    if rng.u8(..3) == 0 {
        lines.insert(0, pick(rng, &HEADINGS).to_owned() + pick(rng, &["", "\n"]));
    }
    if rng.u8(..4) == 0 {
        lines.push(pick(rng, &["", "\n"]).to_owned() + pick(rng, &ENDINGS));
    }
    let whole = [pick(rng, &["", "", "\u{feff}", "\n\n"]), &lines.join("\n"), pick(rng, &["", "\n", "\n\n"])]
        .concat();
    if rng.u8(..4) == 0 { whole.replace('\n', "\r\n") } else { whole }
}

/// The rows of a grid, in one of the ways that people lay one out.
pub fn grid(rows: &[Vec<char>], rng: &mut Rng) -> String {
    let has_spaces = rows.concat().contains(&' ');
    let is_digits = rows.concat().iter().all(char::is_ascii_digit);
    match rng.u8(..10) {
        0 if !has_spaces => joined(rows, " ", "\n"),
        1 if !has_spaces => joined(rows, pick(rng, &[",", ", ", ";", "\t"]), "\n"),
        2 => format!("rows = [\n    \"{}\"\n]", joined(rows, "", "\",\n    \"")),
        3 => format!("board = ['{}']", joined(rows, "", "', '")),
        4 if is_digits => format!("grid = [[{}]]", joined(rows, pick(rng, &[",", ", "]), "],[")),
        5 if is_digits => format!("int grid[9][9] = {{\n  {{{}}}\n}};", joined(rows, ", ", "},\n  {")),
        4 | 5 => format!("board = [\n  ['{}'],\n]", joined(rows, "', '", "'],\n  ['")),
        _ => joined(rows, "", "\n"),
    }
}

/// One row gets a wrong symbol, a symbol too many or too few, a word, or a remark.
pub fn with_slip(text: &str, is_row: impl Fn(&str) -> bool, rng: &mut Rng) -> String {
    let mut lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
    let rows: Vec<usize> =
        text.lines().enumerate().filter(|(_, line)| is_row(line)).map(|(index, _)| index).collect();
    let at_an_edge = pick(rng, &[rows[0], rows[rows.len() - 1]]);
    let index = if rng.bool() { at_an_edge } else { pick(rng, &rows) };
    let row = &mut lines[index];
    let at = rng.usize(..row.len());
    match rng.u8(..5) {
        0 => row[at] = pick(rng, &['?', '~', '!', '&', '。']),
        1 => row.insert(at, row[at]),
        2 => drop(row.remove(at)),
        3 => row.extend(pick(rng, &["  <- look here", " // last", " (exit)"]).chars()),
        _ => row.splice(at..at, "huh".chars()).for_each(drop),
    }
    joined(&lines, "", "\n")
}
