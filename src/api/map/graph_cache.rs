//! The graph that was asked for last. Its layout and every search on it share the one build.

use crate::api::Progress;
use crate::map::{GraphBuild, Mapped};
use crate::puzzle::Game;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone)]
pub struct SharedBuild(Rc<RefCell<GraphBuild>>);

impl SharedBuild {
    /// As [`GraphBuild::advance`].
    pub fn advance(&self) -> Option<Mapped> {
        self.0.borrow_mut().advance()
    }

    pub fn progress(&self) -> Progress {
        Progress::counting(self.0.borrow().listed().into())
    }
}

#[derive(Default)]
pub struct GraphCache {
    last: Option<SharedBuild>,
}

impl GraphCache {
    pub fn build_for(&mut self, game: &Game) -> SharedBuild {
        let game = &game.clone().with_own_heuristic(None);
        self.last.take_if(|build| build.0.borrow().game() != game);
        self.last.get_or_insert_with(|| SharedBuild(Rc::new(RefCell::new(GraphBuild::new(game))))).clone()
    }
}
