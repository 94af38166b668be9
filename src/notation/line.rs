//! Lines of input, folded to plain characters that remember where they stood.

use super::unicode;
use crate::message::Message;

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
        matches!(self.symbol, '.' | '*' | '_')
    }
}

pub struct Line<'a> {
    pub original: &'a str,
    pub glyphs: Vec<Glyph>,
}

/// Lines end at LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let originals = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    originals.zip(1..).map(|(original, number)| Line { original, glyphs: glyphs_of(original, number) })
}

/// Most lines have nothing to fold or unquote, and a maze has thousands of cells.
fn glyphs_of(original: &str, line: u32) -> Vec<Glyph> {
    let mut glyphs = Vec::with_capacity(original.len());
    for (index, &byte) in original.as_bytes().iter().enumerate() {
        if !matches!(byte, b' '..=b'~') || matches!(byte, b'"' | b'\\') {
            return unquote(fold(original, line));
        }
        glyphs.push(Glyph { symbol: byte.into(), line, column: index as u32 + 1 });
    }
    glyphs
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
    let mut glyphs = Vec::new();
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
