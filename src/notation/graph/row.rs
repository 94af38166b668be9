//! One line of a list of edges: `A -> B 3`, `A B 3`, `A,B,3`, or a name alone.

use super::keys::unknown_key;
use super::token::{self, Kind, Token, joined};
use crate::message::{Code, Message};
use crate::notation::line::{self, Glyph};

pub struct Row {
    pub from: Token,
    /// A name alone has none.
    pub to: Option<Token>,
    pub arrow: Option<Kind>,
    pub cost: Option<Token>,
    /// Whether it is written as `0 -> 1, 2`, where the last number may be a second neighbour.
    pub may_list_neighbours: bool,
}

impl Row {
    /// `None` for a blank line, a comment, the rule of a Markdown table, or the bracket of a list in code.
    pub fn of(glyphs: &[Glyph]) -> Result<Option<Self>, Message> {
        let tokens = token::tokens(line::unpadded(glyphs));
        let is_rule = || tokens.iter().any(|token| token.is('|')) && !tokens.iter().any(Token::is_name);
        match &tokens[..] {
            [] => return Ok(None),
            _ if is_rule() => return Ok(None),
            [bracket] if bracket.is('[') || bracket.is(']') => return Ok(None),
            [_, equals, bracket] if equals.is('=') && bracket.is('[') => return Ok(None),
            [from, one, other, _] if from.is_numeral() && is_gap(one, other) => {
                return Err(from.place(Code::BadEdge));
            }
            [name, colon, ..] if colon.is(':') => return Err(unknown_key(name)),
            _ => {}
        }
        let parts = fields(&tokens).unwrap_or_else(|| words(&tokens));
        let row = |from: &Token, arrow: Option<&Token>, rest: &[Token]| {
            let is_row = from.is_name() && rest.len() <= 2 && rest.iter().all(Token::is_name);
            is_row.then(|| Self {
                from: from.clone(),
                to: rest.first().cloned(),
                arrow: arrow.map(|arrow| if arrow.is_arrow() { arrow.kind } else { Kind::BothWays }),
                cost: rest.get(1).cloned(),
                may_list_neighbours: arrow.is_some()
                    && from.is_numeral()
                    && line::has(line::unpadded(glyphs), ','),
            })
        };
        let read = match &parts[..] {
            [from, arrow, rest @ ..] if (arrow.is_arrow() || arrow.is('-')) && !rest.is_empty() => {
                row(from, Some(arrow), rest)
            }
            [from, rest @ ..] => row(from, None, rest),
            [] => None,
        };
        read.map(Some).ok_or_else(|| match unclosed_quote(&tokens, glyphs) {
            Some(quote) => quote.place(Code::UnclosedQuote),
            None => tokens[0].place(Code::BadEdge),
        })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.from].into_iter().chain(&self.to).map(|name| &*name.text)
    }

    /// Whether it has neither an arrow nor a cost.
    pub fn is_bare(&self) -> bool {
        self.arrow.is_none() && self.cost.is_none()
    }

    pub fn has_numeric_cost(&self) -> bool {
        self.cost.as_ref().is_some_and(|cost| token::is_numeral(&cost.text))
    }
}

/// Whether two tokens stand round an empty cell, as in `2,,4`.
fn is_gap(one: &Token, other: &Token) -> bool {
    one.kind == other.kind && (one.is(',') || one.is(';'))
}

/// The mark in `A'` opens no quotation.
fn unclosed_quote<'a>(tokens: &'a [Token], glyphs: &[Glyph]) -> Option<&'a Token> {
    let follows_name = |quote: &Token| {
        glyphs
            .iter()
            .any(|glyph| glyph.column + 1 == quote.first.column && token::is_name_symbol(glyph.symbol))
    };
    tokens.iter().find(|token| token.is_quote()).filter(|quote| !follows_name(quote))
}

/// The cells of a spreadsheet's row, in which a name needs no quotes. `None` if the line is not plainly one.
fn fields(tokens: &[Token]) -> Option<Vec<Token>> {
    let is_bracket = |token: &Token| matches!(token.kind, Kind::Sign('(' | '['));
    if tokens.iter().any(|token| token.is_arrow() || token.is('{')) || is_bracket(&tokens[0]) {
        return None;
    }
    let separator =
        token::SEPARATORS.into_iter().find(|&sign| tokens[1..].iter().any(|token| token.is(sign)))?;
    let fields = tokens.split(|token| token.is(separator)).filter(|field| !field.is_empty());
    let mut fields: Vec<Token> = fields.map(joined).collect();
    match &mut fields[..] {
        [_, _, cost] => cost.text = with_decimal_point(&cost.text),
        [_, _] if !tokens.iter().any(Token::is_numeral) => {}
        _ => return None,
    }
    Some(fields)
}

/// Some countries write 2.5 as `2,5`. Three digits after the comma may be thousands, and are left to be refused.
pub fn with_decimal_point(number: &str) -> String {
    match number.split_once(',') {
        Some((whole, fraction)) if fraction.len() != 3 => format!("{whole}.{fraction}"),
        _ => number.into(),
    }
}

/// The tokens without the signs that people put between the parts of an edge, or a bullet or a `1.` before it.
fn words(tokens: &[Token]) -> Vec<Token> {
    let is_filler = |token: &&Token| {
        matches!(token.kind, Kind::Sign('(' | ')' | '[' | ']' | ',' | ';' | ':' | '=' | '|' | '\t'))
    };
    let is_bullet = |token: &&Token| {
        matches!(token.kind, Kind::Sign('-' | '*' | '•')) || token.is_numeral() && token.text.ends_with('.')
    };
    // NetworkX writes an edge as `A B {'weight': 3}`, or `A B {}`.
    let (edge, cost) = match tokens {
        [edge @ .., opening, key, _, cost, closing]
            if opening.is('{') && key.text == "weight" && closing.is('}') =>
        {
            (edge, Some(cost))
        }
        [edge @ .., opening, closing] if opening.is('{') && closing.is('}') => (edge, None),
        _ => (tokens, None),
    };
    edge.iter().filter(|token| !is_filler(token)).skip_while(is_bullet).chain(cost).cloned().collect()
}
