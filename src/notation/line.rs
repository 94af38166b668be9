//! Lines of input, folded to plain characters that remember where they stood.

use super::unicode;
use crate::message::Message;

/// The ways to write an empty cell.
pub const EMPTY_MARKS: [char; 3] = ['.', '*', '_'];

/// A character after folding, and its place in the original text.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub symbol: char,
    pub line: u32,
    pub column: u32,
}

impl Glyph {
    pub fn place(self, message: impl Into<Message>) -> Message {
        message.into().at(self.line, self.column)
    }

    /// Another symbol, in this one's place.
    pub fn respelt(self, symbol: char) -> Self {
        Self { symbol, ..self }
    }

    pub fn is_digit(&self) -> bool {
        self.symbol.is_ascii_digit()
    }

    pub fn is_letter(&self) -> bool {
        unicode::is_letter(self.symbol)
    }

    pub fn is_letter_or_number(&self) -> bool {
        unicode::is_letter_or_number(self.symbol)
    }

    pub fn is_space(&self) -> bool {
        matches!(self.symbol, ' ' | '\t')
    }

    #[inline]
    pub fn is_separator(&self) -> bool {
        matches!(self.symbol, ' ' | '\t' | ',' | ';')
    }

    #[inline]
    pub fn is_empty_mark(&self) -> bool {
        EMPTY_MARKS.contains(&self.symbol)
    }
}

pub struct Line<'a> {
    pub original: &'a str,
    pub glyphs: Vec<Glyph>,
}

/// A line's number, and its text as it was typed.
pub type Source<'a> = (u32, &'a str);

/// Whether a line has a colon of either width. One that has none holds no key, and need not be folded to see that.
pub fn has_colon(original: &str) -> bool {
    original.contains(':') || (!original.is_ascii() && original.contains('：'))
}

/// Each line's number and text. Lines end at LF, CRLF or CR.
pub fn numbered(text: &str) -> impl Iterator<Item = Source<'_>> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    (1..).zip(text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r')))
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    numbered(text).map(|(number, original)| Line::new(original, number))
}

impl<'a> Line<'a> {
    pub fn new(original: &'a str, number: u32) -> Self {
        let glyphs = glyphs_of(original, number);
        Self {
            original,
            glyphs: if original.is_ascii() && !original.contains('"') { glyphs } else { unquote(glyphs) },
        }
    }
}

/// A line's glyphs, with its quotes. Most lines have nothing to fold, and a maze has thousands of cells.
pub fn glyphs_of(original: &str, line: u32) -> Vec<Glyph> {
    if original.bytes().any(|byte| !matches!(byte, b' '..=b'~') || byte == b'\\') {
        return fold(original, line);
    }
    original.bytes().zip(1..).map(|(byte, column)| Glyph { symbol: byte.into(), line, column }).collect()
}

/// Drops each pair of quotes that encloses a whole field, as spreadsheets and JSON write them.
fn unquote(glyphs: Vec<Glyph>) -> Vec<Glyph> {
    let is_edge = |glyph: Option<&Glyph>| {
        glyph.is_none_or(|glyph| glyph.is_separator() || matches!(glyph.symbol, '[' | ']'))
    };
    let mut kept: Vec<Glyph> = Vec::with_capacity(glyphs.len());
    let mut open = None;
    for (index, &glyph) in glyphs.iter().enumerate() {
        if glyph.symbol == '"' {
            match open.take() {
                Some(quote) if is_edge(glyphs.get(index + 1)) => {
                    kept.remove(quote);
                    continue;
                }
                _ => open = is_edge(kept.last()).then_some(kept.len()),
            }
        }
        kept.push(glyph);
    }
    kept
}

/// A few ligatures unfold to whole phrases. They are no cells, and would multiply the input's size.
const LONGEST_FOLD: usize = 6;

/// Applies NFKC, drops invisible characters, and reads Markdown's `\*` as `*`.
pub fn fold(original: &str, line: u32) -> Vec<Glyph> {
    let mut glyphs = Vec::with_capacity(original.len());
    let mut symbols = original.chars().zip(1..).filter(|&(symbol, _)| !is_invisible(symbol)).peekable();
    while let Some((symbol, column)) = symbols.next() {
        let mut push = |symbol: char| {
            if symbol == '*' {
                glyphs.pop_if(|last: &mut Glyph| last.symbol == '\\');
            }
            let symbol = if symbol != '\t' && symbol.is_whitespace() { ' ' } else { symbol };
            glyphs.push(Glyph { symbol, line, column });
        };
        if symbol.is_ascii() && !symbols.peek().is_some_and(|next| is_accent(next.0)) {
            push(symbol);
            continue;
        }
        let mut cluster = String::from(symbol);
        while let Some((accent, _)) = symbols.next_if(|next| is_accent(next.0)) {
            cluster.push(accent);
        }
        let folded = unicode::nfkc(&cluster);
        (if folded.len() > LONGEST_FOLD { cluster } else { folded }).chars().for_each(push);
    }
    glyphs
}

/// Marks that join the letter before them. U+0345 counts as a letter, so it may be a cell of its own.
fn is_accent(symbol: char) -> bool {
    matches!(symbol as u32, 0x300..=0x344 | 0x3099 | 0x309A)
}

fn is_invisible(symbol: char) -> bool {
    (symbol.is_control() && !symbol.is_whitespace())
        || matches!(symbol as u32,
            0xAD | 0x34F | 0x61C | 0x180E | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F
            | 0xFE00..=0xFE0F | 0xFEFF)
}

pub fn trim(glyphs: &[Glyph]) -> &[Glyph] {
    let start = glyphs.iter().position(|glyph| !glyph.is_space()).unwrap_or(0);
    let end = glyphs.iter().rposition(|glyph| !glyph.is_space()).map_or(0, |last| last + 1);
    &glyphs[start..end]
}

/// Without the separators that a spreadsheet pads a short line with.
pub fn unpadded(glyphs: &[Glyph]) -> &[Glyph] {
    trim(&glyphs[..glyphs.iter().rposition(|glyph| !glyph.is_separator()).map_or(0, |last| last + 1)])
}

pub fn has(glyphs: &[Glyph], symbol: char) -> bool {
    glyphs.iter().any(|glyph| glyph.symbol == symbol)
}

/// The runs of glyphs between spaces, tabs, commas and semicolons.
pub fn words(glyphs: &[Glyph]) -> impl Iterator<Item = &[Glyph]> + Clone {
    glyphs.split(Glyph::is_separator).filter(|word| !word.is_empty())
}

/// Whether the glyphs hold any of these words, which are in lower case.
pub fn mentions(glyphs: &[Glyph], words: &[&str]) -> bool {
    let text: String = glyphs.iter().map(|glyph| glyph.symbol.to_ascii_lowercase()).collect();
    words.iter().any(|word| text.contains(word))
}

/// Whether a tab follows a cell, and so separates; other tabs indent.
pub fn has_separating_tab(glyphs: &[Glyph]) -> bool {
    glyphs.iter().skip_while(|glyph| glyph.is_space()).any(|glyph| glyph.symbol == '\t')
}

/// The text, cut short enough to quote in a message. No key, name or label is that long.
pub fn word(glyphs: &[Glyph]) -> String {
    const LONGEST: usize = 24;
    let cut = (glyphs.len() > LONGEST).then_some('…');
    glyphs.iter().take(LONGEST).map(|glyph| glyph.symbol).chain(cut).collect()
}
