//! Moves as people type them: `a3-c2`, `a3c2`, `1. A3 → C2`, `a1-b3-c1`.

use super::line::{self, Glyph, Line};
use super::{MAX_BYTES, input_too_large};
use crate::message::{Code, Message};
use crate::puzzle::Grid;

const VERDICTS: [&str; 4] = ["proved shortest", "proved shortest.", "证明最短", "证明最短。"];

/// A letter and its digits. It need not be on the board.
#[derive(Clone, Copy)]
pub struct TypedCell {
    pub letter: Glyph,
    rank: u8,
}

impl TypedCell {
    pub fn name(self) -> String {
        format!("{}{}", self.file(), u32::from(self.rank))
    }

    /// `[row, column]`, if it is on the board.
    pub fn coordinates(self, grid: Grid) -> Option<[u8; 2]> {
        let coordinates = [grid.rows.checked_sub(self.rank)?, self.file() as u8 - b'a'];
        grid.cell(coordinates).map(|_| coordinates)
    }

    fn file(self) -> char {
        self.letter.symbol.to_ascii_lowercase()
    }
}

/// Every move of the text, and a note if it is a report whose other lines were passed over.
pub fn read_moves(text: &str) -> Result<(Vec<[TypedCell; 2]>, Vec<Message>), Message> {
    if text.len() > MAX_BYTES {
        return Err(input_too_large());
    }
    let (mut moves, mut notes, mut read, mut verdict) = (Vec::new(), Vec::new(), Ok(()), false);
    for (index, Line { original, glyphs }) in line::lines(text).enumerate() {
        // Above a solution Fewest writes up to three lines, one a verdict, and then a blank one.
        if notes.is_empty() {
            if verdict && index <= 3 && glyphs.is_empty() {
                moves.clear();
                notes.push(Code::ReportRead.into());
                read = Ok(());
            }
            verdict |= VERDICTS.iter().any(|ending| original.ends_with(ending));
        } else if original.starts_with("Start") || original.starts_with("初始") {
            break;
        }
        if read.is_ok() {
            read = read_line(&glyphs, &mut moves);
        }
    }
    read.map(|()| (moves, notes))
}

#[derive(Clone, Copy)]
enum Token {
    Cell(TypedCell),
    Link,
    Number,
    Separator,
}

/// What has been read since the last separator.
#[derive(Clone, Copy)]
enum State {
    Between,
    Numbered,
    From(TypedCell),
    /// A link from here goes on with a chain.
    Arrived(TypedCell),
}

fn read_line(mut rest: &[Glyph], moves: &mut Vec<[TypedCell; 2]>) -> Result<(), Message> {
    let (mut state, mut begun) = (State::Between, rest);
    while let Some(first) = rest.first() {
        if first.is_space() {
            rest = &rest[1..];
            continue;
        }
        let (token, length) = token(rest).ok_or_else(|| not_a_move(rest))?;
        if matches!(state, State::Between | State::Arrived(_)) {
            begun = rest;
        }
        state = match (state, token) {
            (State::From(from), Token::Cell(to)) => {
                moves.push([from, to]);
                State::Arrived(to)
            }
            (_, Token::Cell(from)) | (State::From(from) | State::Arrived(from), Token::Link) => {
                State::From(from)
            }
            (State::Between | State::Arrived(_), Token::Number) => State::Numbered,
            (State::Between | State::Arrived(_), Token::Separator) => State::Between,
            (_, Token::Link) => return Err(not_a_move(rest)),
            _ => break,
        };
        rest = &rest[length..];
    }
    match state {
        State::Between | State::Arrived(_) => Ok(()),
        _ => Err(begun[0].place(Code::HalfAMove { word: first_word(begun) })),
    }
}

/// The token that these glyphs start with, and its length.
fn token(glyphs: &[Glyph]) -> Option<(Token, usize)> {
    let at = |index| symbol(glyphs, index);
    let digits = |from: usize| (from..).take_while(|&index| at(index).is_ascii_digit()).count();
    Some(match (at(0), at(1), digits(1)) {
        ('t', 'o', _) | ('=', '>', _) => (Token::Link, 2),
        ('a'..='z', _, count @ 1..=2) => {
            let rank = (1..=count).fold(0, |rank, index| rank * 10 + (at(index) as u8 - b'0'));
            (Token::Cell(TypedCell { letter: glyphs[0], rank }), count + 1)
        }
        ('-' | '‐'..='―' | '−' | '>' | '→' | '⇒' | '⟶' | '➡' | '到', ..) => (Token::Link, 1),
        (',' | ';' | '、' | '.' | '。', ..) => (Token::Separator, 1),
        ('(', _, count @ 1..) if at(count + 1) == ')' => (Token::Number, count + 2),
        ('0'..='9', _, count) => {
            (Token::Number, count + 1 + usize::from(matches!(at(count + 1), '.' | ')' | '、' | ':')))
        }
        _ => return None,
    })
}

/// In lower case, and a space past the end. One copy of it keeps the wasm small.
#[inline(never)]
fn symbol(glyphs: &[Glyph], index: usize) -> char {
    glyphs.get(index).map_or(' ', |glyph| glyph.symbol.to_ascii_lowercase())
}

fn not_a_move(glyphs: &[Glyph]) -> Message {
    glyphs[0].place(Code::NotAMove { word: first_word(glyphs) })
}

fn first_word(glyphs: &[Glyph]) -> String {
    let end = glyphs.iter().position(Glyph::is_separator).unwrap_or(glyphs.len());
    line::word(&glyphs[..end])
}
