//! Graphviz's DOT. An edge's `label`, `weight` or `cost` is its cost. A node's `h`, or an `h=3` in its label, is its estimate.
//! Whatever else says how a graph is drawn is passed over.
//!
//! The crates that parse DOT do not say where a value stood, which an error about a cost must.

use super::token::{self, Cursor, Kind, Token};
use super::{Likeness, Parts, Sketch};
use crate::message::{Code, Message};
use crate::notation::line;

/// Only a file that was made to do harm nests more deeply.
const DEEPEST: usize = 32;

type Attributes<'a> = Vec<(&'a Token, &'a Token)>;

fn is_opening(token: &Token) -> bool {
    token.is_word("digraph") || token.is_word("graph")
}

/// Some line begins `graph {` or `digraph name {`, and the brace may be on the next.
pub fn likeness(text: &str) -> Option<Likeness> {
    let opens = |(number, original): (u32, &str)| {
        let tokens = token::tokens(&line::glyphs_of(original, number));
        let mut cursor = Cursor { tokens: &tokens, index: 0 };
        cursor.take_if(|token| token.is_word("strict"));
        let is_opened = cursor.take_if(is_opening).is_some();
        cursor.take_if(Token::is_name);
        is_opened && cursor.peek().is_none_or(|token| token.is('{'))
    };
    let has_edges = text.contains('{') && (text.contains("->") || text.contains("--"));
    let mut openings = line::numbered(text).filter(|(_, original)| original.contains("raph"));
    (has_edges && openings.any(opens)).then_some(Likeness::Plain)
}

fn without_block_comments(tokens: Vec<Token>) -> Vec<Token> {
    let pair_at = |index: usize, [one, other]: [char; 2]| {
        tokens[index].is(one) && tokens.get(index + 1).is_some_and(|next| next.is(other))
    };
    let mut kept = Vec::new();
    let mut index = 0;
    while index < tokens.len() {
        if pair_at(index, ['/', '*']) {
            index =
                (index + 2..tokens.len()).find(|&end| pair_at(end, ['*', '/'])).unwrap_or(tokens.len()) + 2;
        } else {
            kept.push(tokens[index].clone());
            index += 1;
        }
    }
    kept
}

pub fn read(parts: &Parts, sketch: &mut Sketch) -> Result<(), Message> {
    let tokens = without_block_comments(token::tokens_of_all(&parts.body));
    let opening = tokens.iter().position(is_opening).unwrap_or_default();
    let mut reader = Reader { cursor: Cursor { tokens: &tokens, index: opening + 1 }, sketch };
    reader.cursor.take_if(Token::is_name);
    reader.block(Vec::new(), 0)?;
    if let Some(stray) = reader.cursor.peek() {
        reader.sketch.note(stray.place(Code::SkippedText));
    }
    Ok(())
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    sketch: &'a mut Sketch,
}

fn value_of<'a>(attributes: &Attributes<'a>, key: &str) -> Option<&'a Token> {
    attributes.iter().rev().find(|(name, _)| name.text == key).map(|&(_, value)| value)
}

fn first_of<'a>(attributes: &Attributes<'a>, keys: &[&str]) -> Option<&'a Token> {
    keys.iter().find_map(|key| value_of(attributes, key))
}

fn estimate_of(attributes: &Attributes) -> Option<Token> {
    let in_label = |key| {
        let label = value_of(attributes, key)?;
        let words = token::tokens(&line::fold(&label.text.replace("\\n", " "), 1));
        let h = words.windows(3).find(|three| three[0].is_word("h") && three[1].is('='))?;
        Some(Token { first: label.first, ..h[2].clone() })
    };
    first_of(attributes, &["h", "heuristic"])
        .cloned()
        .or_else(|| in_label("label"))
        .or_else(|| in_label("xlabel"))
}

impl<'a> Reader<'a> {
    fn name(&mut self) -> Result<&'a Token, Message> {
        self.cursor.take_if(Token::is_name).ok_or_else(|| self.cursor.fault(Code::BadDot))
    }

    /// Reads statements in braces, and gives the nodes that they name. `usual` are the attributes of every edge.
    fn block(&mut self, mut usual: Attributes<'a>, depth: usize) -> Result<Vec<&'a Token>, Message> {
        if depth > DEEPEST || !self.cursor.take_sign('{') {
            return Err(self.cursor.fault(Code::BadDot));
        }
        let mut nodes = Vec::new();
        while !self.cursor.take_sign('}') {
            let is_setting = self.cursor.tokens.get(self.cursor.index + 1).is_some_and(|next| next.is('='));
            if self.cursor.take_sign(';') || self.cursor.take_sign(',') {
                continue;
            } else if self.cursor.take_if(|token| token.is_word("edge")).is_some() {
                usual.extend(self.attributes()?);
            } else if self.cursor.take_if(|token| token.is_word("node") || token.is_word("graph")).is_some() {
                self.attributes()?;
            } else if is_setting {
                self.setting()?;
            } else {
                nodes.extend(self.chain(&usual, depth)?);
            }
        }
        Ok(nodes)
    }

    fn setting(&mut self) -> Result<(&'a Token, &'a Token), Message> {
        let name = self.name()?;
        if !self.cursor.take_sign('=') {
            return Err(self.cursor.fault(Code::BadDot));
        }
        Ok((name, self.name()?))
    }

    fn attributes(&mut self) -> Result<Attributes<'a>, Message> {
        let mut attributes = Vec::new();
        while self.cursor.take_sign('[') {
            while !self.cursor.take_sign(']') {
                if !self.cursor.take_sign(',') && !self.cursor.take_sign(';') {
                    attributes.push(self.setting()?);
                }
            }
        }
        Ok(attributes)
    }

    /// One node, or several in braces.
    fn ends(&mut self, usual: &Attributes<'a>, depth: usize) -> Result<Vec<&'a Token>, Message> {
        let is_subgraph = self.cursor.take_if(|token| token.is_word("subgraph")).is_some();
        if is_subgraph {
            self.cursor.take_if(Token::is_name);
        }
        if is_subgraph || self.cursor.peek().is_some_and(|token| token.is('{')) {
            return self.block(usual.clone(), depth + 1);
        }
        let name = self.name()?;
        self.sketch.node(name)?;
        // A port says only where an edge meets the node.
        while self.cursor.take_sign(':') {
            self.name()?;
        }
        Ok(vec![name])
    }

    /// Reads `a -> b -> {c d} [label=2]`, or a node with its attributes.
    fn chain(&mut self, usual: &Attributes<'a>, depth: usize) -> Result<Vec<&'a Token>, Message> {
        let mut groups = vec![self.ends(usual, depth)?];
        let mut arrows = Vec::new();
        while let Some(arrow) = self.cursor.take_if(Token::is_arrow) {
            arrows.push(arrow.kind);
            groups.push(self.ends(usual, depth)?);
        }
        let own = self.attributes()?;
        if let ([nodes], Some(h)) = (&groups[..], estimate_of(&own)) {
            for &node in nodes {
                self.sketch.estimates.push((node.clone(), h.estimate()?));
            }
        }
        let attributes = [usual.clone(), own].concat();
        for (arrow, pair) in arrows.into_iter().zip(groups.windows(2)) {
            self.join(&pair[0], &pair[1], arrow, &attributes)?;
        }
        Ok(groups.concat())
    }

    fn join(
        &mut self,
        sources: &[&Token],
        targets: &[&Token],
        arrow: Kind,
        attributes: &Attributes,
    ) -> Result<(), Message> {
        let label = first_of(attributes, &["label", "xlabel"]).filter(|label| !label.text.trim().is_empty());
        let numbered = label.filter(|label| token::is_numeral(label.text.trim()));
        let cost = numbered.or(first_of(attributes, &["cost", "weight", "distance"])).or(label);
        let way = value_of(attributes, "dir").map(|way| &*way.text);
        let both_ways = way.map_or(arrow == Kind::BothWays, |way| way == "both" || way == "none");
        for (&from, &to) in sources.iter().flat_map(|from| targets.iter().map(move |to| (from, to))) {
            self.sketch.edge(if way == Some("back") { [to, from] } else { [from, to] }, cost, both_ways)?;
        }
        Ok(())
    }
}
