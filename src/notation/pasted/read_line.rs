//! The line that settles how a text is read, such as `read: maze walls=1`.

use super::Candidate;
use crate::notation::line::{self, Glyph};

const KEY: &str = "read";
/// The first word of every reading's name. After any other, the line is prose.
const FORMS: [&str; 9] =
    ["maze", "cars", "klotski", "knight-trips", "tiles", "knights", "toys", "sokoban", "dots"];
/// No name is longer, so a longer line need not be folded to see whether it is one.
const LONGEST: usize = 400;

pub struct ReadLine {
    /// Its words, with one space between them.
    pub name: String,
    pub first: Glyph,
}

impl ReadLine {
    /// The last such line of a text.
    pub fn in_text(text: &str) -> Option<Self> {
        line::numbered(text).filter_map(|(number, original)| Self::of(original, number)).last()
    }

    pub fn of(original: &str, number: u32) -> Option<Self> {
        if original.len() > LONGEST || !original.contains([':', '：']) {
            return None;
        }
        let glyphs = line::Line::new(original, number).glyphs;
        let text: String = glyphs.iter().map(|glyph| glyph.symbol).collect();
        let (key, value) = text.split_once(':')?;
        let mut words = value.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        let form = words.next()?.to_ascii_lowercase();
        if !key.trim().eq_ignore_ascii_case(KEY) || !FORMS.contains(&&*form) {
            return None;
        }
        let name = words.fold(form, |name, word| name + " " + word);
        Some(Self { name, first: line::trim(&glyphs)[0] })
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.name.split(' ').any(|own| own == word)
    }
}

/// Whether a name, which may leave choices out, is true of a reading.
pub fn names(name: &str, candidate: &Candidate) -> bool {
    name.split(' ').all(|word| candidate.name.split(' ').any(|own| own == word))
}

/// The text with a last line that names this reading, in place of any that named another.
pub fn with_read_line(text: &str, name: &str) -> String {
    let others = line::numbered(text).filter(|&(number, original)| ReadLine::of(original, number).is_none());
    let kept = others.map(|(_, original)| original).collect::<Vec<_>>().join("\n");
    format!("{}\n{KEY}: {name}\n", kept.trim_end_matches('\n'))
}
