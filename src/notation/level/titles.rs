//! Which of the lines round a collection's levels are their titles.
//!
//! A `Title:` line counts before a comment. Either belongs to the level that it touches. One that touches both
//! neighbours or neither goes by the file's habit, which shows above its first level and below its last.

use crate::notation::entry::Entry;
use crate::notation::line::{self, Line};
use crate::notation::written;

/// The lines between two levels, above the first, or below the last.
#[derive(Default)]
pub struct Gap {
    named: Vec<Heading>,
    comments: Vec<Heading>,
    blank_lines: usize,
}

struct Heading {
    text: String,
    blank_lines_above: usize,
}

impl Gap {
    pub fn take(&mut self, line: &Line) {
        if line::unpadded(&line.glyphs).is_empty() {
            self.blank_lines += 1;
            return;
        }
        let (headings, text) = match Entry::of(&line.glyphs) {
            Some(entry) if key_name(&entry) == "title" => (&mut self.named, entry.title(line.original).ok()),
            Some(entry) if entry.value().is_empty() || !key_name(&entry).starts_with("level") => return,
            _ => (&mut self.comments, comment(line.original)),
        };
        // Only the first and the last can be a title.
        if let Some(text) = text {
            headings.truncate(1);
            headings.push(Heading { text, blank_lines_above: self.blank_lines });
        }
    }
}

/// A key may stand inside a comment, as in `; Title: Two rooms`.
pub fn key_name(entry: &Entry) -> String {
    entry.name.trim_start_matches([';', ' ']).to_ascii_lowercase()
}

/// The words of a comment, unless they are a solution or too many for a title.
fn comment(original: &str) -> Option<String> {
    let text = original.trim_matches(|symbol: char| symbol.is_whitespace() || ";,#'\"".contains(symbol));
    let is_moves = text.contains(char::is_alphabetic)
        && text.chars().all(|symbol| symbol.is_ascii_digit() || "lurdLURD()".contains(symbol));
    let is_title = text.contains(char::is_alphanumeric) && !is_moves && !text.starts_with("Solution");
    written::title(text).ok().filter(|_| is_title).map(String::from)
}

/// A title for each level, which may be empty. There is one more gap than there are levels.
pub fn of(gaps: &[Gap]) -> Vec<String> {
    let named: Headings = |gap| &gap.named;
    let comments: Headings = |gap| &gap.comments;
    let names_follow = gaps.last().is_some_and(|gap| !gap.named.is_empty());
    // A comment above the first level may be about the whole file, if it stands apart and the last comment does not.
    let top_touches =
        gaps.first().and_then(|gap| Some(gap.comments.last()?.blank_lines_above == gap.blank_lines));
    let bottom_touches = gaps.last().and_then(|gap| Some(gap.comments.first()?.blank_lines_above == 0));
    let comments_follow =
        matches!((top_touches, bottom_touches), (None, Some(_)) | (Some(false), Some(true)));
    let title = |index: usize| {
        pick(gaps, index, named, names_follow).or_else(|| pick(gaps, index, comments, comments_follow))
    };
    (0..gaps.len() - 1).map(|index| title(index).map_or(String::new(), |one| one.text.clone())).collect()
}

type Headings = fn(&Gap) -> &[Heading];

/// The heading of one level, from the gap above it or the gap below.
fn pick(gaps: &[Gap], level: usize, headings: Headings, usually_follows: bool) -> Option<&Heading> {
    let follows = |index: usize, heading: &Heading| {
        let touches_above = index > 0 && heading.blank_lines_above == 0;
        let touches_below = index + 1 < gaps.len() && heading.blank_lines_above == gaps[index].blank_lines;
        if touches_above == touches_below { usually_follows } else { touches_above }
    };
    let above = headings(&gaps[level]).last().filter(|heading| !follows(level, heading));
    let below = headings(&gaps[level + 1]).first().filter(|heading| follows(level + 1, heading));
    if usually_follows { below.or(above) } else { above.or(below) }
}
