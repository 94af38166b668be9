//! The line of a worksheet on which a student adds their moves up: `Moves: 5`, or `Cost: 12`.

use super::line;
use crate::puzzle::Decimal;

#[derive(Clone, Copy)]
pub enum Total {
    Moves(Decimal),
    Cost(Decimal),
}

const COUNTS: [&str; 3] = ["moves", "steps", "步数"];
const COSTS: [&str; 2] = ["cost", "代价"];

/// The text with each such line left empty, and what those that are filled in say.
pub fn split_totals(text: &str) -> (String, Vec<Total>) {
    let mut totals = Vec::new();
    let mut rest = Vec::new();
    for (number, original) in line::numbered(text) {
        let total = total_on(original, number);
        rest.push(if total.is_some() { "" } else { original });
        totals.extend(total.flatten());
    }
    (rest.join("\n"), totals)
}

/// `Some(None)` for a line whose blank is not filled in.
fn total_on(original: &str, number: u32) -> Option<Option<Total>> {
    if !original.contains([':', '：']) {
        return None;
    }
    let folded = line::word(&line::fold(original, number)).to_lowercase();
    let (label, value) = folded.split_once(':')?;
    let total = match label.trim() {
        label if COUNTS.contains(&label) => Total::Moves,
        label if COSTS.contains(&label) => Total::Cost,
        _ => return None,
    };
    match value.trim_matches(|symbol: char| symbol == '_' || symbol.is_whitespace()) {
        "" => Some(None),
        value => Decimal::parse(value).map(|amount| Some(total(amount))),
    }
}
