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
}

impl Row {
    /// `None` for a blank line, a comment, or the rule under the heading of a Markdown table.
    pub fn of(glyphs: &[Glyph]) -> Result<Option<Self>, Message> {
        let tokens = token::tokens(line::unpadded(glyphs));
        let is_rule = || tokens.iter().any(|token| token.is('|')) && !tokens.iter().any(Token::is_name);
        match &tokens[..] {
            [] => return Ok(None),
            _ if is_rule() => return Ok(None),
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
            })
        };
        let read = match &parts[..] {
            [from, arrow, rest @ ..] if (arrow.is_arrow() || arrow.is('-')) && !rest.is_empty() => {
                row(from, Some(arrow), rest)
            }
            [from, rest @ ..] => row(from, None, rest),
            [] => None,
        };
        read.map(Some).ok_or_else(|| match tokens.iter().find(|token| token.is_quote()) {
            Some(quote) => quote.place(Code::UnclosedQuote),
            None => tokens[0].place(Code::BadEdge),
        })
    }

    /// Whether it is an edge between two names that are no numbers.
    pub fn is_lettered(&self) -> bool {
        !self.from.is_numeral() && self.to.as_ref().is_some_and(|to| !to.is_numeral())
    }
}

/// The cells of a spreadsheet's row, in which a name needs no quotes. `None` if the line is not plainly one.
fn fields(tokens: &[Token]) -> Option<Vec<Token>> {
    let is_bracket = |token: &Token| matches!(token.kind, Kind::Sign('(' | '['));
    if tokens.iter().any(Token::is_arrow) || is_bracket(&tokens[0]) {
        return None;
    }
    let separator =
        ['|', '\t', ';', ','].into_iter().find(|&sign| tokens[1..].iter().any(|token| token.is(sign)))?;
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
fn with_decimal_point(number: &str) -> String {
    match number.split_once(',') {
        Some((whole, fraction)) if fraction.len() != 3 => format!("{whole}.{fraction}"),
        _ => number.into(),
    }
}

/// The tokens without the signs that people put between the parts of an edge, or a bullet before it.
fn words(tokens: &[Token]) -> Vec<Token> {
    let is_filler = |token: &&Token| {
        matches!(token.kind, Kind::Sign('(' | ')' | '[' | ']' | ',' | ';' | ':' | '|' | '\t'))
    };
    let is_bullet = |token: &&Token| matches!(token.kind, Kind::Sign('-' | '*' | '•'));
    tokens.iter().filter(|token| !is_filler(token)).skip_while(is_bullet).cloned().collect()
}
