//! Moves as people type them: `a3-c2`, `a3c2`, `1. A3 → C2`, `a1-b3-c1`, `Nd2-e4`, `(d2, e4)`.

use super::file_name;
use super::limits::{MAX_BYTES, input_too_large};
use super::line::{self, Glyph};
use crate::message::{Code, Message};
use crate::puzzle::{MAX_MAZE_SIDE, Size};

const VERDICTS: [&str; 4] = ["proved shortest", "proved cheapest", "证明最短", "证明代价最低"];
/// What a report writes after its moves: the same by their tiles, its pushes, or the caption of its first picture.
const CAPTIONS: [&str; 6] = ["Tiles", "滑块", "Pushes", "推动", "Start", "初始"];
const BULLETS: [char; 8] = ['-', '*', '+', '•', '·', '–', '—', '▪'];

const LETTERS: u8 = 26;
/// The first of the two letters of the widest maze's last column.
const LAST_FIRST_LETTER: char = (b'a' + (MAX_MAZE_SIDE as u8 - 1) / LETTERS - 1) as char;

/// A column's letters and a rank. It need not be on the board.
#[derive(Clone, Copy)]
pub struct TypedCell {
    pub letter: Glyph,
    column: u8,
    rank: u16,
}

impl TypedCell {
    pub fn name(self) -> String {
        file_name(self.column) + &self.rank.to_string()
    }

    /// `[row, column]`, if it is on the board.
    pub fn coordinates(self, size: Size) -> Option<[u8; 2]> {
        let coordinates = [size.rows().checked_sub(self.rank.try_into().ok()?)?, self.column];
        size.place(coordinates).map(|_| coordinates)
    }
}

/// Every move of the text, and a note if it is a report whose other lines were passed over.
pub fn read_moves(text: &str, size: Size) -> Result<(Vec<[TypedCell; 2]>, Vec<Message>), Message> {
    if text.len() > MAX_BYTES {
        return Err(input_too_large());
    }
    let report = moves_of_report(text);
    let mut moves = Vec::new();
    for line in line::lines(report.as_deref().unwrap_or(text)) {
        read_line(&line.glyphs, size, &mut moves)?;
    }
    let notes = if report.is_some() { vec![Code::ReportRead.into()] } else { Vec::new() };
    Ok((moves, notes))
}

/// The moves alone, on the lines where they stood, if the text is a solution as Fewest writes it.
pub fn moves_of_report(text: &str) -> Option<String> {
    let heading = report_heading(text)?;
    let below = line::numbered(text).skip(heading).map(|(_, original)| original);
    let moves = below.take_while(|original| !CAPTIONS.iter().any(|caption| original.starts_with(caption)));
    Some("\n".repeat(heading) + &moves.collect::<Vec<_>>().join("\n"))
}

/// The number of lines above the moves, if the text is a solution as Fewest writes it: up to three
/// lines, one a verdict, and then a blank one.
pub(super) fn report_heading(text: &str) -> Option<usize> {
    let mut has_verdict = false;
    for (line, number) in line::lines(text).zip(1..=4) {
        if has_verdict && line.glyphs.is_empty() {
            return Some(number);
        }
        has_verdict |=
            VERDICTS.iter().any(|ending| line.original.trim_end_matches(['.', '。']).ends_with(ending));
    }
    None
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

/// On a wide board a column may have two letters, so none can be the letter of a piece.
fn is_wide(size: Size) -> bool {
    size.columns() > LETTERS
}

fn read_line(mut rest: &[Glyph], size: Size, moves: &mut Vec<[TypedCell; 2]>) -> Result<(), Message> {
    if let [bullet, after @ ..] = line::trim(rest)
        && BULLETS.contains(&bullet.symbol)
    {
        rest = after;
    }
    let mut state = State::Between;
    let mut begun = rest;
    let mut in_pair = false;
    while let Some(first) = rest.first() {
        let joins_pair = in_pair && first.symbol == ',' && matches!(state, State::From(_));
        let is_wrapping =
            matches!(first.symbol, '(' | ')' | '[' | ']' | '"' | '\'') && token(rest, size).is_none();
        if is_wrapping {
            in_pair = matches!(first.symbol, '(' | '[') || (in_pair && !matches!(first.symbol, ')' | ']'));
        }
        if first.is_space() || joins_pair || is_wrapping || (!is_wide(size) && names_piece(rest)) {
            rest = &rest[1..];
            continue;
        }
        let (token, length) = token(rest, size).ok_or_else(|| not_a_move(rest))?;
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

/// Whether these glyphs start with the letter of a piece, as `Nd2` does.
fn names_piece(glyphs: &[Glyph]) -> bool {
    matches!(glyphs, [piece, file, rank, ..]
        if "KQRBN♔♕♖♗♘♚♛♜♝♞".contains(piece.symbol) && file.symbol.is_ascii_alphabetic() && rank.is_digit())
}

/// The token that these glyphs start with, and its length.
fn token(glyphs: &[Glyph], size: Size) -> Option<(Token, usize)> {
    let at = |index: usize| glyphs.get(index).map_or(' ', |glyph| glyph.symbol.to_ascii_lowercase());
    let digits = |from: usize| (from..).take_while(|&index| at(index).is_ascii_digit()).count();
    let letter = |index: usize| at(index) as u8 - b'a';
    let cell = |column: u8, letters: usize| {
        let length = letters + digits(letters);
        let rank = (letters..length).fold(0, |rank, index| rank * 10 + u16::from(at(index) as u8 - b'0'));
        (Token::Cell(TypedCell { letter: glyphs[0], column, rank }), length)
    };
    let rank_digits = if size.rows() < 100 { 1..=2 } else { 1..=3 };
    Some(match (at(0), at(1), digits(1)) {
        ('t', 'o', _) | ('=', '>', _) => (Token::Link, 2),
        ('a'..='z', _, count) if rank_digits.contains(&count) => cell(letter(0), 1),
        ('a'..=LAST_FIRST_LETTER, 'a'..='z', _) if is_wide(size) && rank_digits.contains(&digits(2)) => {
            cell(LETTERS * (letter(0) + 1) + letter(1), 2)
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

fn not_a_move(glyphs: &[Glyph]) -> Message {
    glyphs[0].place(Code::NotAMove { word: first_word(glyphs) })
}

fn first_word(glyphs: &[Glyph]) -> String {
    let end = glyphs.iter().position(Glyph::is_separator).unwrap_or(glyphs.len());
    line::word(&glyphs[..end])
}
