//! The words, quoted names, arrows and signs that every form of graph is made of.

use crate::message::{Code, Message};
use crate::notation::line::{self, Glyph};
use crate::notation::unicode;
use crate::puzzle::Decimal;

/// A longer name goes in quotes.
pub const LONGEST_BARE: usize = 30;

/// What stands between the cells of a table. A line that has several of these is cut at the first.
pub const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];

const ARROWS: [(&str, Kind); 9] = [
    ("<->", Kind::BothWays),
    ("-->", Kind::OneWay),
    ("->", Kind::OneWay),
    ("--", Kind::BothWays),
    ("→", Kind::OneWay),
    ("↔", Kind::BothWays),
    // A word processor makes these of two hyphens.
    ("–>", Kind::OneWay),
    ("–", Kind::BothWays),
    ("—", Kind::BothWays),
];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name with no quotes, or a number.
    Word,
    Quoted,
    OneWay,
    BothWays,
    Sign(char),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    pub first: Glyph,
}

pub fn is_name_symbol(symbol: char) -> bool {
    symbol == '_' || unicode::is_letter_or_number(symbol) || unicode::is_mark(symbol)
}

impl Token {
    pub fn is(&self, sign: char) -> bool {
        self.kind == Kind::Sign(sign)
    }

    pub fn is_word(&self, word: &str) -> bool {
        self.kind == Kind::Word && self.text.eq_ignore_ascii_case(word)
    }

    pub fn is_name(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted)
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self.kind, Kind::OneWay | Kind::BothWays)
    }

    pub fn is_quote(&self) -> bool {
        QUOTES.iter().any(|&(opening, _)| self.is(opening))
    }

    /// Whether it is written as a number is, whatever its size and its sign.
    pub fn is_numeral(&self) -> bool {
        self.kind == Kind::Word && is_numeral(&self.text)
    }

    pub fn place(&self, message: impl Into<Message>) -> Message {
        self.first.place(message)
    }

    pub fn cost(&self) -> Result<Decimal, Message> {
        read_cost(&self.text).map_err(|code| self.place(code))
    }

    pub fn estimate(&self) -> Result<Decimal, Message> {
        read_estimate(&self.text).map_err(|code| self.place(code))
    }
}

pub fn is_numeral(text: &str) -> bool {
    let digits = text.trim_start_matches(['-', '+']);
    digits.contains(|symbol: char| symbol.is_ascii_digit())
        && digits.chars().all(|symbol| symbol.is_ascii_digit() || symbol == '.')
}

/// A number, and whether it has a minus sign.
fn signed(text: &str) -> Result<(Decimal, bool), Code> {
    let text = unicode::nfkc(text.trim()).replace('−', "-");
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let number = Decimal::parse(digits).ok_or_else(|| Code::BadNumber { text: quotable(&text) })?;
    Ok((number, text.starts_with('-')))
}

fn quotable(text: &str) -> String {
    line::word(&line::fold(text.trim(), 1))
}

pub fn read_cost(text: &str) -> Result<Decimal, Code> {
    match signed(text)? {
        (cost, false) if cost > Decimal::ZERO => Ok(cost),
        _ => Err(Code::CostNotPositive { text: quotable(text) }),
    }
}

pub fn read_estimate(text: &str) -> Result<Decimal, Code> {
    match signed(text)? {
        (h, true) if h > Decimal::ZERO => Err(Code::NegativeEstimate { text: quotable(text) }),
        (h, _) => Ok(h),
    }
}

/// The tokens of a line, up to any comment. A quote that is not closed is a sign.
pub fn tokens(glyphs: &[Glyph]) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut index = 0;
    while let Some(&first) = glyphs.get(index) {
        if first.symbol == ' ' {
            index += 1;
            continue;
        }
        let rest = &glyphs[index..];
        if first.symbol == '#' || starts_with(rest, "//") {
            break;
        }
        let follows_name = index > 0 && is_name_symbol(glyphs[index - 1].symbol);
        let word = || if follows_name { None } else { quoted(rest).or_else(|| word(rest)) };
        let (kind, text, length) =
            arrow(rest).or_else(word).unwrap_or_else(|| (Kind::Sign(first.symbol), first.symbol.into(), 1));
        tokens.push(Token { kind, text, first });
        index += length;
    }
    tokens
}

/// A token's kind and text, and how many glyphs it takes.
type Lexeme = (Kind, String, usize);

fn starts_with(glyphs: &[Glyph], text: &str) -> bool {
    let mut symbols = glyphs.iter().map(|glyph| glyph.symbol);
    text.chars().all(|wanted| symbols.next() == Some(wanted))
}

fn arrow(glyphs: &[Glyph]) -> Option<Lexeme> {
    if glyphs[0].symbol.is_ascii_alphanumeric() {
        return None;
    }
    let (text, kind) = ARROWS.into_iter().find(|(text, _)| starts_with(glyphs, text))?;
    Some((kind, text.into(), text.chars().count()))
}

/// A backslash keeps the quote or the backslash after it. So does a doubled quote, as in CSV.
fn quoted(glyphs: &[Glyph]) -> Option<Lexeme> {
    let (_, closing) = QUOTES.into_iter().find(|&(opening, _)| opening == glyphs[0].symbol)?;
    let mut symbols = glyphs.iter().map(|glyph| glyph.symbol).zip(1..).skip(1).peekable();
    let mut text = String::new();
    while let Some((symbol, length)) = symbols.next() {
        let is_escaped = |&(next, _): &(char, usize)| match symbol {
            '\\' => next == closing || next == '\\',
            _ => symbol == '"' && next == '"' && closing == '"',
        };
        match symbols.next_if(is_escaped) {
            Some((kept, _)) => text.push(kept),
            None if symbol == closing => return Some((Kind::Quoted, text, length)),
            None => text.push(symbol),
        }
    }
    None
}

/// A number may have a sign and a point, which a name may not.
fn word(glyphs: &[Glyph]) -> Option<Lexeme> {
    let sign = usize::from(matches!(glyphs[0].symbol, '-' | '+' | '−'));
    let digits = glyphs[sign..].iter().take_while(|glyph| glyph.is_digit() || glyph.symbol == '.').count();
    let number = if glyphs[sign..sign + digits].iter().any(Glyph::is_digit) { sign + digits } else { 0 };
    let length = number + glyphs[number..].iter().take_while(|glyph| is_name_symbol(glyph.symbol)).count();
    let text = glyphs[..length].iter().map(|glyph| if glyph.symbol == '−' { '-' } else { glyph.symbol });
    (length > 0).then(|| (Kind::Word, text.collect(), length))
}

/// One or more tokens as one name, for a name with spaces or signs that was given no quotes.
pub fn joined(tokens: &[Token]) -> Token {
    let first = &tokens[0];
    let mut name = first.clone();
    for token in &tokens[1..] {
        let length = first.first.column as usize + name.text.chars().count();
        let gap = (token.first.column as usize).saturating_sub(length).min(1);
        name.text += &(" ".repeat(gap) + &token.text);
        name.kind = Kind::Quoted;
    }
    name
}

/// The tokens of several lines, one after another, but for tabs.
pub fn tokens_of_all(lines: &[Vec<Glyph>]) -> Vec<Token> {
    lines.iter().flat_map(|glyphs| tokens(glyphs)).filter(|token| !token.is('\t')).collect()
}

/// Reads tokens from the front, for the forms that nest.
pub struct Cursor<'a> {
    pub tokens: &'a [Token],
    /// The number of tokens read.
    pub index: usize,
}

impl<'a> Cursor<'a> {
    pub fn peek(&self) -> Option<&'a Token> {
        self.tokens.get(self.index)
    }

    pub fn take_if(&mut self, is_wanted: impl Fn(&Token) -> bool) -> Option<&'a Token> {
        let token = self.peek().filter(|token| is_wanted(token))?;
        self.index += 1;
        Some(token)
    }

    pub fn skip(&mut self, is_skipped: impl Fn(&Token) -> bool) {
        while self.take_if(&is_skipped).is_some() {}
    }

    pub fn take_sign(&mut self, sign: char) -> bool {
        self.take_if(|token| token.is(sign)).is_some()
    }

    /// An error at the next token or, if the text has ended, at its last.
    pub fn fault(&self, code: Code) -> Message {
        match self.peek().or(self.tokens.last()) {
            Some(token) => token.place(code),
            None => code.into(),
        }
    }
}
