//! Random starts for a puzzle's rules and goal.
//!
//! A seed deals the same boards whatever tables are at hand: an atlas is used only as far as this
//! deal would have built it unaided.

mod draw;
mod hand;
mod scout;
mod walk;

use crate::atlas::{self, Atlas};
use crate::message::Message;
use crate::puzzle::{Position, Puzzle, Step};
use crate::solver::{Survey, Tables};
use fastrand::Rng;
use hand::Hand;
use scout::Scout;
use serde::Deserialize;
use walk::Walk;

const AIMLESS_MOVES: u32 = 4096;
/// So many repeats in a row mean that a source has little or nothing more to give.
const MOST_REPEATED_DRAWS: u32 = 200_000;
const MOST_REPEATED_WALKS: u32 = 1000;

/// How far from the goal a dealt board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Moves(u32),
    Any,
    Hardest,
}

enum Source {
    Undecided,
    Layer(u32),
    WholeAtlas,
    Scout(Box<Scout>),
    Aimless(Box<Walk>),
}

pub struct Dealer {
    puzzle: Puzzle,
    target: Target,
    count: u32,
    rng: Rng,
    /// Kept for as long as its atlas may be drawn from.
    survey: Option<Survey>,
    source: Source,
    hand: Hand,
    repeats: u32,
}

impl Dealer {
    /// The hardest boards may take an atlas of `bytes`.
    pub fn new(
        puzzle: Puzzle,
        target: Target,
        count: u32,
        seed: u32,
        bytes: u64,
        tables: &mut Tables,
    ) -> Self {
        let survey = Some(Survey::new(&puzzle, if target == Target::Hardest { bytes } else { 0 }, tables));
        let (hand, rng) = (Hand::new(&puzzle.rules, &puzzle.goal), Rng::with_seed(seed.into()));
        Self { puzzle, target, count, rng, survey, source: Source::Undecided, hand, repeats: 0 }
    }

    #[cfg(test)]
    pub fn forgo_atlas(&mut self) {
        self.survey.as_mut().unwrap().budget = 0;
    }

    /// Works a little, and returns whether the deal is over.
    pub fn advance(&mut self) -> Result<bool, Message> {
        let Self { puzzle, rng, hand, .. } = self;
        let shelf = self.survey.as_ref().map(Survey::shelf);
        let atlas = shelf.as_ref().and_then(|shelf| shelf.atlas.as_ref());
        let (found, patience) = match &mut self.source {
            Source::Undecided => {
                drop(shelf);
                return self.decide().map(|()| false);
            }
            Source::Layer(distance) if self.repeats % 2 == 1 && Atlas::sweep_bytes(puzzle).is_some() => {
                let (from, depth) = (hand.get(&puzzle.rules, rng.u32(..hand.size())), rng.u32(..=*distance));
                let depth = rng.u32(..=depth);
                let found = atlas.and_then(|atlas| draw::beside(atlas, puzzle, from, depth, rng));
                (found.or(Some(from)), MOST_REPEATED_DRAWS)
            }
            Source::Layer(distance) => {
                (atlas.and_then(|atlas| atlas.sample(*distance, rng)), MOST_REPEATED_DRAWS)
            }
            Source::WholeAtlas => {
                let is_fair = |position: &Position| *position != puzzle.goal;
                (atlas.and_then(|atlas| draw::any(atlas, puzzle, rng)).filter(is_fair), MOST_REPEATED_DRAWS)
            }
            Source::Scout(scout) => match scout.advance(puzzle, self.repeats > 0, rng) {
                Err(_) if hand.size() > 0 => return Ok(true),
                found => (found?, MOST_REPEATED_WALKS),
            },
            Source::Aimless(walk) => {
                let over = walk.advance(&puzzle.rules, rng);
                let found = over.then(|| std::mem::replace(&mut **walk, aimless(puzzle, rng)).position);
                (found, MOST_REPEATED_WALKS)
            }
        };
        if let Some(position) = found {
            self.repeats = if hand.add(&puzzle.rules, &position) { 0 } else { self.repeats + 1 };
        }
        Ok(hand.size() >= self.count || self.repeats >= patience)
    }

    /// Builds a little of the atlas, and settles the source once enough of it is known.
    fn decide(&mut self) -> Result<(), Message> {
        let Some(survey) = &mut self.survey else { return Ok(()) };
        let (building, budget, shelf) = (survey.advance(), survey.budget, survey.shelf());
        let whole = shelf.complete_atlas().filter(|atlas| atlas.positions() <= budget);
        // A plain table's layers can be drawn from as soon as they are finished.
        let early = shelf.atlas.as_ref().filter(|_| Atlas::sweep_bytes(&self.puzzle).is_none());
        let layers = whole.or(early).map_or(&[][..], Atlas::layers);
        let farthest = layers.len().saturating_sub(1) as u32;
        let is_known =
            |moves| layers.get(..=moves as usize).is_some_and(|near| near.iter().sum::<u64>() <= budget);
        let layer = |distance| (Source::Layer(distance), layers[distance as usize]);
        let (source, available) = match (self.target, whole) {
            (Target::Moves(moves), _) if is_known(moves) => layer(moves),
            (Target::Moves(moves), Some(_)) => {
                return Err(Message::new("no-such-distance").with(moves).with(farthest));
            }
            (Target::Any, Some(atlas)) if farthest > 0 => (Source::WholeAtlas, atlas.positions() - 1),
            (_, Some(_)) => layer(farthest),
            _ if building => return Ok(()),
            (Target::Moves(moves), None) => (Source::Scout(Box::new(Scout::new(moves))), u64::MAX),
            (Target::Any, None) => {
                (Source::Aimless(Box::new(aimless(&self.puzzle, &mut self.rng))), u64::MAX)
            }
            (Target::Hardest, None) => {
                return Err(Message::new("hardest-unknown").with(roughly(atlas::space_size(&self.puzzle))));
            }
        };
        drop(shelf);
        if available == u64::MAX {
            self.survey = None;
        }
        (self.source, self.count) = (source, available.min(self.count.into()) as u32);
        Ok(())
    }

    /// The boards dealt so far.
    pub fn boards(&self) -> impl ExactSizeIterator<Item = Position> {
        (0..self.hand.size()).map(|index| self.hand.get(&self.puzzle.rules, index))
    }

    /// The distance of them all, unless any was asked for.
    pub fn distance(&self) -> Option<u32> {
        match (self.target, &self.source) {
            (Target::Moves(distance), _) | (Target::Hardest, &Source::Layer(distance)) => Some(distance),
            _ => None,
        }
    }

    pub fn expanded(&self) -> u64 {
        match &self.source {
            Source::Scout(scout) => scout.expanded,
            _ => self.survey.as_ref().map_or(0, Survey::positions),
        }
    }
}

/// Its length is odd or even, since many puzzles keep the two apart.
fn aimless(puzzle: &Puzzle, rng: &mut Rng) -> Walk {
    Walk::aimless(puzzle, AIMLESS_MOVES + rng.u32(..64))
}

/// Draws 32 bits on every platform, which `Rng::choice` does not.
fn pick(steps: &[Step], rng: &mut Rng) -> Option<Step> {
    steps.get(rng.u32(..steps.len().max(1) as u32) as usize).copied()
}

/// Two significant figures, without the code that formats floats.
fn roughly(mut size: f64) -> String {
    let mut exponent = 1_u32;
    while size >= 99.5 {
        (size, exponent) = (size / 10.0, exponent + 1);
    }
    let figures = size.round() as u32;
    format!("{}.{} × 10^{exponent}", figures / 10, figures % 10)
}
