//! Choosing where the boards come from, and drawing until there are enough.
//!
//! A seed deals the same boards whatever tables are at hand: an atlas is used only as far as this
//! deal would have built it unaided.

use super::dealt::Dealt;
use super::draw;
use super::sampler::Sampler;
use super::walk::Walk;
use crate::atlas;
use crate::message::{Code, Message};
use crate::puzzle::{Balanced, Board, Position};
use crate::search::Problem;
use crate::solver::{AtlasBuild, TableCache};
use fastrand::Rng;
use serde::Deserialize;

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
    /// Building the atlas, until enough of it is known to choose one of the others.
    Undecided(AtlasBuild),
    Layer(AtlasBuild, u32),
    WholeAtlas(AtlasBuild),
    Sampler(Box<Sampler>),
    Aimless(Box<Walk>),
}

pub struct Dealer {
    /// It starts at its goal, unless that is open.
    puzzle: Balanced,
    target: Target,
    count: u32,
    bytes: u64,
    rng: Rng,
    source: Source,
    dealt: Dealt,
    repeats: u32,
}

impl Dealer {
    /// It takes at most `bytes`.
    pub fn new(
        puzzle: &Board,
        target: Target,
        count: u32,
        seed: u32,
        bytes: u64,
        cache: &mut TableCache,
    ) -> Result<Self, Code> {
        if target == Target::Any && puzzle.goal_asks_nothing() {
            return Err(Code::AllSolved);
        }
        let build = AtlasBuild::new(puzzle, bytes, target == Target::Hardest, cache);
        Ok(Self {
            puzzle: Balanced::at_origin(puzzle).ok_or(Code::GoalOutOfReach)?,
            target,
            count,
            bytes,
            rng: Rng::with_seed(seed.into()),
            source: Source::Undecided(build),
            dealt: Dealt::new(puzzle),
            repeats: 0,
        })
    }

    #[cfg(test)]
    pub fn forgo_atlas(&mut self) {
        let Source::Undecided(build) = &mut self.source else { panic!("the deal has begun") };
        build.give_up();
    }

    /// Works a little, and returns whether the deal is over.
    pub fn advance(&mut self) -> Result<bool, Message> {
        let Self { puzzle, rng, dealt, .. } = self;
        let (found, patience) = match &mut self.source {
            Source::Undecided(build) => {
                let building = build.advance();
                let build = build.clone();
                self.decide(&build, building)?;
                return Ok(false);
            }
            // A sweep keeps only samples of a layer, so when they repeat, look beside a board already dealt.
            Source::Layer(build, distance) if build.is_swept() && self.repeats % 2 == 1 => {
                let from = dealt.get(rng.u32(..dealt.count()));
                let deepest = rng.u32(..=*distance);
                let depth = rng.u32(..=deepest);
                let found =
                    build.atlas().complete().and_then(|atlas| draw::beside(atlas, puzzle, from, depth, rng));
                (found.or(Some(from)), MOST_REPEATED_DRAWS)
            }
            Source::Layer(build, distance) => (build.atlas().sample(*distance, rng), MOST_REPEATED_DRAWS),
            Source::WholeAtlas(build) => {
                let found = build.atlas().complete().and_then(|atlas| draw::any(atlas, puzzle, rng));
                (found.filter(|position| !puzzle.is_goal(position)), MOST_REPEATED_DRAWS)
            }
            Source::Sampler(sampler) => match sampler.advance(self.repeats > 0, rng) {
                Err(Code::DealGaveUp { .. }) if dealt.count() > 0 => return Ok(true),
                found => (found?, MOST_REPEATED_WALKS),
            },
            Source::Aimless(walk) => {
                let found = walk.advance(puzzle, rng);
                if found.is_some() {
                    **walk = aimless(puzzle, rng);
                }
                if found.is_some_and(|position| puzzle.is_goal(&position)) {
                    return self.pass_over_goal();
                }
                (found, MOST_REPEATED_WALKS)
            }
        };
        if let Some(position) = found {
            self.repeats = if dealt.add(&position) { 0 } else { self.repeats + 1 };
        }
        Ok(dealt.count() >= self.count || self.repeats >= patience)
    }

    /// A walk that ends at a goal deals nothing, as a repeat does. Returns whether the deal is over.
    fn pass_over_goal(&mut self) -> Result<bool, Message> {
        self.repeats += 1;
        let is_over = self.repeats >= MOST_REPEATED_WALKS;
        if is_over && self.dealt.count() == 0 { Err(Code::FoundOnlySolved.into()) } else { Ok(is_over) }
    }

    /// Settles the source, if enough of the atlas is known or no more will be built.
    fn decide(&mut self, build: &AtlasBuild, building: bool) -> Result<(), Code> {
        let atlas = build.atlas();
        let is_whole = atlas.complete().is_some() && build.affords(atlas.positions());
        // A plain table's layers can be drawn from as soon as they are finished.
        let is_plain = !build.is_swept() && !self.puzzle.has_open_goal();
        let layers = if is_whole || is_plain { atlas.layers() } else { &[] };
        if is_whole && layers.is_empty() {
            return Err(Code::GoalOutOfReach);
        }
        let farthest = layers.len().saturating_sub(1) as u32;
        let is_known =
            |moves| layers.get(..=moves as usize).is_some_and(|near| build.affords(near.iter().sum()));
        let layer = |distance| (Source::Layer(build.clone(), distance), Some(layers[distance as usize]));
        let (source, available) = match self.target {
            Target::Moves(moves) if is_known(moves) => layer(moves),
            Target::Moves(distance) if is_whole => return Err(Code::NoSuchDistance { distance, farthest }),
            Target::Any if is_whole && farthest == 0 => return Err(Code::AllSolved),
            Target::Any if is_whole => {
                (Source::WholeAtlas(build.clone()), Some(atlas.positions() - layers[0]))
            }
            _ if is_whole => layer(farthest),
            _ if building => return Ok(()),
            Target::Moves(moves) => {
                (Source::Sampler(Box::new(Sampler::new(&self.puzzle, moves, self.bytes))), None)
            }
            Target::Any => (Source::Aimless(Box::new(aimless(&self.puzzle, &mut self.rng))), None),
            Target::Hardest => {
                let unknown = |size| Code::HardestUnknown { arrangements: roughly(size) };
                return Err(atlas::space_size(&self.puzzle).map_or(Code::SpaceTooLarge, unknown));
            }
        };
        self.source = source;
        if let Some(available) = available {
            self.count = available.min(self.count.into()) as u32;
        }
        Ok(())
    }

    /// The boards dealt so far.
    pub fn boards(&self) -> impl ExactSizeIterator<Item = Position> {
        (0..self.dealt.count()).map(|index| self.dealt.get(index))
    }

    /// The distance of them all, unless any was asked for.
    pub fn distance(&self) -> Option<u32> {
        match (self.target, &self.source) {
            (Target::Moves(distance), _) | (Target::Hardest, &Source::Layer(_, distance)) => Some(distance),
            _ => None,
        }
    }

    pub fn expanded(&self) -> u64 {
        match &self.source {
            Source::Undecided(build) | Source::Layer(build, _) | Source::WholeAtlas(build) => {
                build.atlas().positions()
            }
            Source::Sampler(sampler) => sampler.expanded(),
            Source::Aimless(_) => 0,
        }
    }
}

/// Its length is odd or even, since many puzzles keep the two apart.
fn aimless(puzzle: &Board, rng: &mut Rng) -> Walk {
    Walk::aimless(puzzle, AIMLESS_MOVES + rng.u32(..64))
}

/// Two significant figures, and a power of ten.
fn roughly(size: f64) -> String {
    format!("{size:.1e}").replace('e', " × 10^")
}
