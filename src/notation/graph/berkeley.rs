//! The graph tests of Berkeley's Pacman project.
//!
//! ```text
//! start_state: A
//! goal_states: G H
//! A 0:A->B B 1.0
//! """
//! heuristic: """
//! A 2.5
//! ```
//!
//! An edge is its source, the name of its action, its target and its cost. The rest of a test's file is prose.

use super::token::{Kind, Token};
use super::{Likeness, Parts, Sketch};
use crate::message::{Code, Message};
use crate::notation::line::Glyph;

const START: &str = "start_state:";
const QUOTES: &str = r#"""""#;

#[derive(Clone, Copy)]
enum Block {
    Prose,
    Edges,
    Estimates,
}

pub fn likeness(text: &str) -> Option<Likeness> {
    text.contains(START).then_some(Likeness::Plain)
}

/// Only spaces separate its words, whatever signs they have.
fn words(glyphs: &[Glyph]) -> Vec<Token> {
    let word = |word: &[Glyph]| {
        let text = word.iter().map(|glyph| glyph.symbol).collect();
        word.first().map(|&first| Token { kind: Kind::Quoted, text, first })
    };
    glyphs.split(Glyph::is_space).filter_map(word).collect()
}

pub fn read(parts: &Parts, sketch: &mut Sketch) -> Result<(), Message> {
    let mut block = Block::Prose;
    for words in parts.body.iter().map(|glyphs| words(glyphs)) {
        let Some((first, rest)) = words.split_first() else { continue };
        match (&*first.text, block, rest) {
            (START, ..) => {
                sketch.start = Some(rest.to_vec());
                block = Block::Edges;
            }
            ("goal_states:", ..) => sketch.goals = Some(rest.to_vec()),
            ("heuristic:", ..) => block = Block::Estimates,
            (QUOTES, ..) => block = Block::Prose,
            (_, Block::Prose, _) => {}
            (comment, ..) if comment.starts_with('#') => {}
            (_, Block::Edges, [_, to]) => sketch.edge([first, to], None, false)?,
            (_, Block::Edges, [_, to, cost]) => sketch.edge([first, to], Some(cost), false)?,
            (_, Block::Estimates, [h]) => sketch.estimates.push((first.clone(), h.estimate()?)),
            _ => return Err(first.place(Code::BadBerkeley)),
        }
    }
    Ok(())
}
