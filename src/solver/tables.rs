//! What is kept between solves that share their rules and goal.

use crate::atlas::Atlas;
use crate::heuristic::{PatternBuilder, PatternTables};
use crate::puzzle::Puzzle;
use std::{cell::RefCell, rc::Rc};

/// Enough for a page of different boards, and few enough to search in turn.
const MOST_SHELVES: usize = 16;
/// How much may stay allocated for goals that no job is working on.
const MOST_IDLE_BYTES: u64 = 64 << 20;

enum Patterns {
    Building(Box<PatternBuilder>),
    Built(Rc<PatternTables>),
}

/// Held by each job that is building a shelf's atlas.
pub type Claim = Rc<()>;

/// The tables of one goal. Jobs that share it share the work of building them.
pub struct Shelf {
    puzzle: Puzzle,
    pub atlas: Option<Atlas>,
    claims: Claim,
    patterns: Option<Patterns>,
    /// Positions generated for this goal so far by searches that had no table to help them.
    pub effort: u64,
}

impl Shelf {
    pub fn claim(&self) -> Claim {
        self.claims.clone()
    }

    pub fn is_claimed(&self) -> bool {
        Rc::strong_count(&self.claims) > 1
    }

    /// The atlas, once it is complete. Until then each call builds a little more of it.
    pub fn build_atlas(&mut self) -> Option<&Atlas> {
        let atlas = self.atlas.get_or_insert_with(|| Atlas::new(&self.puzzle));
        if !atlas.is_complete() {
            atlas.advance();
        }
        self.complete_atlas()
    }

    pub fn complete_atlas(&self) -> Option<&Atlas> {
        self.atlas.as_ref().filter(|atlas| atlas.is_complete())
    }

    /// The pattern tables, once they are built. Until then each call builds a little more of them.
    pub fn build_patterns(&mut self) -> Option<Rc<PatternTables>> {
        let begin = || Patterns::Building(Box::new(PatternBuilder::new(&self.puzzle)));
        let tables = match self.patterns.get_or_insert_with(begin) {
            Patterns::Built(tables) => return Some(tables.clone()),
            Patterns::Building(builder) => Rc::new(builder.advance()?),
        };
        self.patterns = Some(Patterns::Built(tables.clone()));
        Some(tables)
    }

    pub fn has_patterns(&self) -> bool {
        matches!(self.patterns, Some(Patterns::Built(_)))
    }

    pub fn atlas_memory(&self) -> u64 {
        self.atlas.as_ref().map_or(0, Atlas::memory)
    }

    pub fn pattern_memory(&self) -> u64 {
        match &self.patterns {
            None => 0,
            Some(Patterns::Building(_)) => PatternBuilder::BYTES,
            Some(Patterns::Built(tables)) => tables.memory(),
        }
    }
}

pub type SharedShelf = Rc<RefCell<Shelf>>;

#[derive(Default)]
pub struct Tables {
    /// The one asked for last is last.
    shelves: Vec<SharedShelf>,
}

impl Tables {
    pub fn shelf(&mut self, puzzle: &Puzzle) -> SharedShelf {
        let known = self.shelves.iter().position(|shelf| shelf.borrow().puzzle.same_space(puzzle));
        let new = || Shelf {
            puzzle: puzzle.clone(),
            atlas: None,
            claims: Claim::default(),
            patterns: None,
            effort: 0,
        };
        let shelf = known.map_or_else(|| Rc::new(RefCell::new(new())), |index| self.shelves.remove(index));
        self.trim(MOST_IDLE_BYTES);
        self.shelves.push(shelf.clone());
        shelf
    }

    /// Drops the shelves that no job holds, oldest first, until the rest of them fit in `bytes`.
    pub fn trim(&mut self, mut bytes: u64) {
        let count = self.shelves.len();
        for index in (0..count).rev() {
            let shelf = &self.shelves[index];
            if Rc::strong_count(shelf) > 1 {
                continue;
            }
            let size = shelf.borrow().atlas_memory() + shelf.borrow().pattern_memory();
            // Only shelves with no table count towards the most, so small boards never push a table out.
            match bytes.checked_sub(size).filter(|_| size > 0 || count - index <= MOST_SHELVES) {
                Some(left) => bytes = left,
                None => drop(self.shelves.remove(index)),
            }
        }
    }
}
