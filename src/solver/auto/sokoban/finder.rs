//! Finds a solution with no thought for its length, and then searches round the best one for shorter ones.

use super::order::Order;
use super::pushes::Pushes;
use super::search::{Progress, Search};
use crate::puzzle::{Game, Position};
use crate::search::Counts;

pub struct Finder {
    game: Game,
    search: Search,
    /// A solution to search round next, once the search has taken a higher f than this.
    next: Option<(Vec<Position>, u32)>,
    is_shortening: bool,
}

impl Finder {
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            search: Search::new(game, Order::novel()),
            next: None,
            is_shortening: false,
        }
    }

    /// As [`Search::advance`].
    pub fn advance(&mut self, pushes: &mut Pushes, limit: u32, counts: &mut Counts) -> Progress {
        // Short cuts come in numbers, so it looks for all that are as near to the old solution before it moves on.
        let is_due = |(_, f): &mut (_, u32)| !self.is_shortening || self.search.highest_f() > *f;
        if let Some((line, _)) = self.next.take_if(is_due) {
            self.search = Search::new(&self.game, Order::near(&self.game, pushes.level(), &line));
            self.is_shortening = true;
        }
        let progress = self.search.advance(pushes, limit, counts);
        if let Progress::Found(line) = &progress {
            self.next = Some((line.clone(), self.search.highest_f()));
        }
        progress
    }

    pub fn stored(&self) -> u64 {
        self.search.stored()
    }

    pub fn memory(&self) -> u64 {
        let next = self.next.as_ref().map_or(0, |(line, _)| size_of_val(line.as_slice()));
        self.search.memory() + next as u64
    }
}
