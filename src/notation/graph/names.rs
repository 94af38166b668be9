//! Nodes as people type a path or an order: `S A B G`, `S → A → G`, `s, a, g` or `SABG`.

use super::token::is_name_symbol;
use crate::message::{Code, Message};
use crate::notation::limits;
use crate::notation::line::{self, Glyph};
use crate::notation::typed::report_heading;
use crate::puzzle::{Graph, Place};

/// Each node that the text names, with where it was typed. The heading of a solution that Fewest wrote is passed over.
pub fn read_names(text: &str, graph: &Graph) -> Result<Vec<(Place, Glyph)>, Message> {
    limits::check_length(text)?;
    let names: Vec<Vec<char>> = graph.places().map(|place| graph.name(place).chars().collect()).collect();
    let mut found = Vec::new();
    for (number, original) in line::numbered(text).skip(report_heading(text).unwrap_or(0)) {
        let glyphs = line::glyphs_of(original, number);
        let mut rest = without_ordinal(line::trim(&glyphs));
        while let Some(&first) = rest.first() {
            let length = match name_at(rest, &names) {
                Some(place) => {
                    found.push((place, first));
                    names[usize::from(place)].len()
                }
                None if is_name_symbol(first.symbol) => {
                    let word = rest.split(|glyph| !is_name_symbol(glyph.symbol)).next().unwrap_or(rest);
                    return Err(first.place(Code::UnknownNode { name: line::word(word) }));
                }
                None => 1,
            };
            rest = &rest[length..];
        }
    }
    Ok(found)
}

/// Drops the `3.` that numbers a line.
fn without_ordinal(glyphs: &[Glyph]) -> &[Glyph] {
    let digits = glyphs.iter().take_while(|glyph| glyph.is_digit()).count();
    match &glyphs[digits..] {
        [stop, space, rest @ ..] if digits > 0 && stop.symbol == '.' && space.is_space() => rest,
        _ => glyphs,
    }
}

/// The longest name that these glyphs begin with, in the right case if there is such a one.
/// Names may be run together only if each is one character.
fn name_at(glyphs: &[Glyph], names: &[Vec<char>]) -> Option<Place> {
    let may_run_on = names.iter().all(|name| name.len() == 1);
    let typed = |name: &[char]| glyphs.iter().map(|glyph| glyph.symbol).take(name.len());
    let fits = |name: &[char]| {
        let is_whole = may_run_on || !glyphs.get(name.len()).is_some_and(|next| is_name_symbol(next.symbol));
        is_whole
            && typed(name)
                .flat_map(char::to_lowercase)
                .eq(name.iter().flat_map(|symbol| symbol.to_lowercase()))
    };
    let fitting = (0..).zip(names).filter(|(_, name)| fits(name));
    fitting.max_by_key(|(_, name)| (name.len(), typed(name).eq(name.iter().copied()))).map(|(place, _)| place)
}
