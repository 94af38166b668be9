//! The tables of one set of rules and one goal. All work on that goal shares the building of them.
//! Those of an open goal are for the positions that one start leads to.

use super::retained::Retained;
use crate::atlas::{Atlas, AtlasSize};
use crate::heuristic::{PatternBuilder, PatternTables};
use crate::puzzle::{Board, Tiles};
use crate::search::Problem;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

pub type SharedAtlas = Rc<RefCell<Atlas>>;

enum Patterns {
    Building(Box<PatternBuilder>),
    Built(Rc<PatternTables>),
}

pub struct GoalTables {
    puzzle: Board,
    atlas_size: OnceCell<AtlasSize>,
    atlas: RefCell<Retained<RefCell<Atlas>>>,
    patterns: RefCell<Option<Patterns>>,
    effort: Cell<u64>,
}

impl GoalTables {
    pub(super) fn new(puzzle: &Board) -> Self {
        Self {
            puzzle: puzzle.clone(),
            atlas_size: OnceCell::new(),
            atlas: RefCell::default(),
            patterns: RefCell::default(),
            effort: Cell::new(0),
        }
    }

    pub(super) fn serve(&self, puzzle: &Board) -> bool {
        let start = puzzle.start();
        let is_joined = || {
            start == self.puzzle.start() || self.atlas().is_some_and(|atlas| atlas.borrow().serves(&start))
        };
        self.puzzle.has_same_goal(puzzle) && (!puzzle.has_open_goal() || is_joined())
    }

    /// The positions that `auto` has generated for this goal, which a table might have saved it.
    pub fn effort(&self) -> u64 {
        self.effort.get()
    }

    pub fn add_effort(&self, positions: u64) {
        self.effort.set(self.effort() + positions);
    }

    pub fn atlas_size(&self) -> AtlasSize {
        *self.atlas_size.get_or_init(|| AtlasSize::of(&self.puzzle))
    }

    /// The atlas, if one is kept or being built.
    pub fn atlas(&self) -> Option<SharedAtlas> {
        self.atlas.borrow().get()
    }

    /// The atlas that is kept or being built, or else an empty one, which lives only while it is held.
    pub fn begin_atlas(&self) -> SharedAtlas {
        self.atlas().unwrap_or_else(|| {
            let atlas = Rc::new(RefCell::new(Atlas::new(&self.puzzle)));
            self.atlas.replace(Retained::new(&atlas));
            atlas
        })
    }

    pub fn keep_atlas(&self) {
        self.atlas.borrow_mut().keep();
    }

    /// Builds a little more of this goal's atlas, and keeps it once it is complete.
    pub fn advance_atlas(&self, atlas: &SharedAtlas) {
        atlas.borrow_mut().advance();
        if atlas.borrow().complete().is_some() {
            self.keep_atlas();
        }
    }

    pub fn has_atlas(&self) -> bool {
        self.atlas().is_some_and(|atlas| atlas.borrow().complete().is_some())
    }

    pub fn atlas_memory(&self) -> u64 {
        self.atlas().map_or(0, |atlas| atlas.borrow().memory())
    }

    /// The pattern tables, once they are built. Until then each call builds a little more of them.
    pub fn build_patterns(&self, tiles: &Tiles) -> Option<Rc<PatternTables>> {
        let mut patterns = self.patterns.borrow_mut();
        let begin = || Patterns::Building(Box::new(PatternBuilder::new(tiles)));
        let tables = match patterns.get_or_insert_with(begin) {
            Patterns::Built(tables) => return Some(Rc::clone(tables)),
            Patterns::Building(builder) => Rc::new(builder.advance()?),
        };
        *patterns = Some(Patterns::Built(Rc::clone(&tables)));
        Some(tables)
    }

    pub fn patterns(&self) -> Option<Rc<PatternTables>> {
        match &*self.patterns.borrow() {
            Some(Patterns::Built(tables)) => Some(Rc::clone(tables)),
            _ => None,
        }
    }

    pub fn has_patterns(&self) -> bool {
        self.patterns().is_some()
    }

    pub fn pattern_memory(&self) -> u64 {
        match &*self.patterns.borrow() {
            None => 0,
            Some(Patterns::Building(builder)) => builder.memory(),
            Some(Patterns::Built(tables)) => tables.memory(),
        }
    }
}
