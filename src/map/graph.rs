//! All that the start leads to, with every move. If the goal is not there, all that leads to the goal as well.

use super::{Dot, Forest, MOST_DOTS};
use crate::puzzle::{Game, GameMove};
use crate::search::{Problem, Reversible, Space};
use std::cmp::Reverse;
use std::ops::Range;

/// Positions that are joined by moves, in breadth-first order from the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Island {
    pub dots: Range<Dot>,
    /// If not, it holds just the positions that are nearest to its first.
    pub is_whole: bool,
}

pub struct StateGraph {
    pub forest: Forest,
    /// The start's, and then the goal's if that is another.
    pub islands: Vec<Island>,
    pub goals: Vec<Dot>,
    /// To the nearest goal, in cost. Empty until they have been measured.
    pub distances: Vec<Option<u32>>,
    /// Where each dot's moves begin among all, and then where the last dot's end.
    first_moves: Vec<u32>,
    neighbours: Vec<Dot>,
    /// For each neighbour, the cost of the move from there, or 0 if there is no such move.
    costs_back: Vec<u8>,
}

impl StateGraph {
    pub(super) fn new(game: &Game) -> Self {
        Self {
            forest: Forest::with_start(game),
            islands: vec![Island { dots: 0..1, is_whole: true }],
            goals: Vec::new(),
            distances: Vec::new(),
            first_moves: vec![0],
            neighbours: Vec::new(),
            costs_back: Vec::new(),
        }
    }

    /// The dots that a move joins to this one, either way. Each has the cost of coming from there, if a move does.
    pub fn neighbours_of(&self, dot: Dot) -> impl Iterator<Item = (Dot, Option<u32>)> {
        let moves = self.first_moves[dot as usize] as usize..self.first_moves[dot as usize + 1] as usize;
        self.neighbours[moves.clone()]
            .iter()
            .zip(&self.costs_back[moves])
            .map(|(&next, &cost)| (next, (cost > 0).then_some(cost.into())))
    }

    /// A move and the one that takes it back count as one.
    pub fn edge_count(&self) -> usize {
        self.neighbours.len() / 2
    }

    /// How many dots have had their moves listed.
    pub(super) fn expanded(&self) -> u32 {
        self.first_moves.len() as u32 - 1
    }

    /// Lists the moves of the next dot, which must exist, and adds to the last island where they lead.
    /// Without `reversible`, the graph needs [`Self::add_ways_in`] at the end.
    pub(super) fn expand(
        &mut self,
        game: &Game,
        reversible: Option<&Reversible<Game>>,
        moves: &mut Vec<GameMove>,
    ) {
        let dot = self.expanded();
        let last = self.islands.len() - 1;
        let island = &mut self.islands[last];
        let position = self.forest.position(game, dot);
        if game.is_goal(&position) {
            self.goals.push(dot);
        }
        game.moves(&position, moves);
        for by in moves.drain(..) {
            let next = game.apply(&position, by);
            let neighbour = if island.dots.len() < MOST_DOTS as usize {
                Some(self.forest.add(game, &next, Some(dot)))
            } else {
                self.forest.find(game, &next)
            };
            island.dots.end = self.forest.count();
            island.is_whole &= neighbour.is_some();
            if let Some(neighbour) = neighbour {
                self.neighbours.push(neighbour);
                self.costs_back.push(game.cost_of(reversible.map_or(by, |game| game.reverse(by))) as u8);
            }
        }
        self.first_moves.push(self.neighbours.len() as u32);
    }

    /// Where moves are one-way, each has been listed at its source alone, with its own cost. This lists it at both ends.
    pub(super) fn add_ways_in(&mut self) {
        let mut links = Vec::with_capacity(2 * self.neighbours.len());
        for dot in 0..self.expanded() {
            for (next, cost) in self.neighbours_of(dot) {
                links.extend([(dot, next, Reverse(0)), (next, dot, Reverse(cost.unwrap_or(0) as u8))]);
            }
        }
        links.sort_unstable();
        links.dedup_by_key(|&mut (dot, next, _)| (dot, next));
        self.first_moves =
            (0..=self.expanded()).map(|dot| links.partition_point(|link| link.0 < dot) as u32).collect();
        (self.neighbours, self.costs_back) =
            links.into_iter().map(|(_, next, Reverse(cost))| (next, cost)).unzip();
    }
}
