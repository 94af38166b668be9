//! An adjacency list, which gives each node a line. As in a dict, every edge goes one way.
//!
//! ```text
//! S: A B
//! A: B(2), G(6)
//! B -> C 1, G 3
//! ```

use super::keys::unknown_key;
use super::token::{self, Kind, Token, joined};
use super::{Key, Likeness, Parts, Sketch};
use crate::message::{Code, Message};
use std::collections::BTreeSet;

/// A line that begins with one of these is a key that we lack, unless some edge leads to a node of that name.
const LIKELY_KEYS: [&str; 10] =
    ["goals", "end", "target", "source", "initial", "heuristic", "heuristics", "nodes", "起点", "终点"];

/// A neighbour, and the cost of going there.
type Neighbour = (Token, Option<Token>);

struct Listing {
    node: Token,
    has_colon: bool,
    /// What follows the colon or the arrow.
    rest: Vec<Token>,
}

fn is_comma(token: &Token) -> bool {
    matches!(token.kind, Kind::Sign(',' | ';' | '、'))
}

fn marks_cost(token: &Token) -> bool {
    matches!(token.kind, Kind::Sign('(' | ')' | '=' | ':'))
}

fn is_filler(token: &Token) -> bool {
    marks_cost(token) || matches!(token.kind, Kind::Sign('[' | ']' | '{' | '}' | '\t'))
}

impl Listing {
    fn of(tokens: &[Token]) -> Option<Self> {
        let sign = tokens.iter().position(|token| token.is(':') || token.kind == Kind::OneWay)?;
        let name: Vec<Token> = tokens[..sign].iter().filter(|token| !token.is('\t')).cloned().collect();
        let rest = &tokens[sign + 1..];
        let is_one_name = name.first().is_some_and(Token::is_name) && !name.iter().any(is_comma);
        // `A -> B: 3` and `A-B: 3` are edges with their costs.
        let is_edge = name.iter().chain(rest).any(Token::is_arrow)
            || matches!(rest, [cost] if cost.is_numeral()) && name.len() > 1;
        let is_listing = is_one_name && !is_edge;
        is_listing.then(|| Self { node: joined(&name), has_colon: tokens[sign].is(':'), rest: rest.to_vec() })
    }

    /// What stands between its commas, without the brackets and the signs round costs.
    fn items(&self) -> Vec<Vec<Token>> {
        let mut items = vec![Vec::new()];
        for token in self.rest.iter().filter(|token| !is_filler(token)) {
            match items.last_mut() {
                Some(item) if !is_comma(token) => item.push(token.clone()),
                _ => items.push(Vec::new()),
            }
        }
        items.retain(|item| !item.is_empty());
        items
    }

    fn is_likely_key(&self) -> bool {
        let name = self.node.text.to_lowercase();
        let names_an_end = name.starts_with("start ") || name.starts_with("goal ");
        self.has_colon && (names_an_end || LIKELY_KEYS.contains(&&*name))
    }

    /// `A -> B, 3` is one edge with its cost, and `A -> B, C` is two.
    fn has_arrow_to_several(&self) -> bool {
        !self.has_colon && self.items().iter().skip(1).any(|item| item[0].is_name() && !item[0].is_numeral())
    }

    /// Where nodes are numbers, only signs or commas can tell a cost from a neighbour.
    fn shows_costs(&self) -> bool {
        let items = self.items();
        self.rest.iter().any(marks_cost) || items.len() > 1 && items.iter().any(|item| item.len() > 1)
    }

    fn numbered_neighbours(&self, has_costs: bool) -> Option<Vec<Neighbour>> {
        let numbers = self.items().concat();
        let width = if has_costs { 2 } else { 1 };
        let neighbour = |chunk: &[Token]| {
            let is_whole = chunk.len() == width && chunk.iter().all(Token::is_name);
            is_whole.then(|| (chunk[0].clone(), chunk.get(1).cloned()))
        };
        numbers.chunks(width).map(neighbour).collect()
    }

    /// Several words are one name if they have a line of their own, or a cost, or commas round them.
    fn named_neighbours(&self, is_node: impl Fn(&Token) -> bool) -> Option<Vec<Neighbour>> {
        let items = self.items();
        let mut found: Vec<Neighbour> = Vec::new();
        for run in items.iter().flat_map(|item| item.split_inclusive(Token::is_numeral)) {
            let cost = run.last().filter(|last| last.is_numeral() && !is_node(&joined(run)));
            let words = &run[..run.len() - usize::from(cost.is_some())];
            if words.is_empty() {
                // The cost follows a comma, as in `(A, 3)`.
                found.last_mut().filter(|(_, cost)| cost.is_none())?.1 = cost.cloned();
            } else if is_node(&joined(words))
                || !words.iter().all(&is_node) && (cost.is_some() || items.len() > 1)
            {
                words[0].is_name().then(|| found.push((joined(words), cost.cloned())))?;
            } else if words.iter().all(Token::is_name) && (cost.is_none() || words.len() == 1) {
                found.extend(words.iter().map(|word| (word.clone(), cost.cloned())));
            } else {
                return None;
            }
        }
        Some(found)
    }
}

fn lines_of(parts: &Parts) -> Vec<Vec<Token>> {
    parts.body.iter().map(|glyphs| token::tokens(glyphs)).filter(|tokens| !tokens.is_empty()).collect()
}

/// Most lines are listings, and they lead from one to another. Numbered rows of tiles lead elsewhere too.
pub fn likeness(text: &str) -> Option<Likeness> {
    let sample = Parts::sample(text);
    let lines = lines_of(&sample);
    let listings: Vec<Listing> = lines.iter().filter_map(|tokens| Listing::of(tokens)).collect();
    let with_colon = listings.iter().filter(|listing| listing.has_colon).count();
    let are_most = |count: usize| 2 * count > lines.len();
    if !(are_most(with_colon)
        || are_most(listings.len()) && listings.iter().any(Listing::has_arrow_to_several))
    {
        return None;
    }
    let is_node = |name: &Token| listings.iter().any(|listing| listing.node.text == name.text);
    let named = || listings.iter().flat_map(|listing| &listing.rest).filter(|token| token.is_name());
    let has_start = sample.keys.iter().any(|line| {
        let value = token::tokens(&line.value);
        line.key == Key::Start && !value.is_empty() && is_node(&joined(&value))
    });
    let leads_on = |listing: &Listing| {
        let neighbours = listing.named_neighbours(is_node).unwrap_or_default();
        neighbours.iter().any(|(name, _)| !name.is_numeral() && is_node(name))
    };
    let names_a_node = named().any(|name| !name.is_numeral() && is_node(name));
    if has_start || names_a_node || listings.iter().any(leads_on) {
        Some(Likeness::Plain)
    } else {
        (named().next().is_some() && named().all(is_node)).then_some(Likeness::Faint)
    }
}

pub fn read(parts: &Parts, sketch: &mut Sketch) -> Result<(), Message> {
    let listing = |tokens: &Vec<Token>| Listing::of(tokens).ok_or_else(|| tokens[0].place(Code::BadDict));
    let listings: Vec<Listing> = lines_of(parts).iter().map(listing).collect::<Result<_, _>>()?;
    let nodes: BTreeSet<&str> = listings.iter().map(|listing| &*listing.node.text).collect();
    let is_numbered = listings.iter().all(|listing| listing.node.is_numeral());
    let has_costs = listings.iter().any(Listing::shows_costs);
    let is_reached =
        |node: &Token| listings.iter().flat_map(|listing| &listing.rest).any(|name| name.text == node.text);
    if let Some(key) = listings.iter().find(|listing| listing.is_likely_key() && !is_reached(&listing.node)) {
        return Err(unknown_key(&key.node));
    }
    for listing in &listings {
        let neighbours = if is_numbered {
            listing.numbered_neighbours(has_costs)
        } else {
            listing.named_neighbours(|name| nodes.contains(&*name.text))
        };
        sketch.node(&listing.node)?;
        for (to, cost) in neighbours.ok_or_else(|| listing.node.place(Code::BadDict))? {
            sketch.edge([&listing.node, &to], cost.as_ref(), false)?;
        }
    }
    Ok(())
}
