//! Making a puzzle's graph, a slice at a time.

use super::distances::{Distances, Measure};
use super::graph::Island;
use super::{DOTS_A_SLICE, StateGraph};
use crate::puzzle::Game;
use crate::search::{OneGoal, Reversible};
use crate::solver::Obstacle;
use std::rc::Rc;

/// A graph holds every move, and a piece that slides or glides in a large maze may have a billion.
const MOST_MAZE_MOVES: u64 = 1 << 22;

#[derive(Clone)]
pub enum Mapped {
    Graph(Rc<StateGraph>),
    TooLarge,
}

enum State {
    Listing(StateGraph),
    Measuring(StateGraph, Distances),
    Done(Mapped),
}

pub struct GraphBuild {
    game: Game,
    reversible: Option<Reversible<Game>>,
    /// If so, a part of each island is worth showing where the whole is too large.
    is_plainly_impossible: bool,
    state: State,
    listed: u32,
}

impl GraphBuild {
    pub fn new(game: &Game) -> Self {
        let is_plainly_impossible = game.relaxed().is_some_and(|board| Obstacle::check(board).is_err());
        let state = match game.check_moves_are_few(MOST_MAZE_MOVES) {
            Ok(()) => State::Listing(StateGraph::new(game)),
            Err(_) => State::Done(Mapped::TooLarge),
        };
        Self { game: game.clone(), reversible: game.reversible(), is_plainly_impossible, state, listed: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many positions it has come to.
    pub fn listed(&self) -> u32 {
        self.listed
    }

    /// Works a little, unless it is done, and then gives what it has made.
    pub fn advance(&mut self) -> Option<Mapped> {
        self.state = match std::mem::replace(&mut self.state, State::Done(Mapped::TooLarge)) {
            State::Listing(graph) => self.list(graph),
            State::Measuring(graph, distances) => measure(graph, distances),
            done @ State::Done(_) => done,
        };
        if let State::Done(mapped) = &self.state { Some(mapped.clone()) } else { None }
    }

    fn list(&mut self, mut graph: StateGraph) -> State {
        let mut moves = Vec::new();
        for _ in 0..DOTS_A_SLICE {
            if graph.expanded() == graph.forest.count() && !self.add_island_of_goal(&mut graph) {
                if self.reversible.is_none() {
                    graph.add_ways_in();
                }
                let distances = Distances::to(&graph.goals, Measure::Cost, &graph);
                return State::Measuring(graph, distances);
            }
            graph.expand(&self.game, self.reversible.as_ref(), &mut moves);
            if !graph.islands[0].is_whole && !self.is_plainly_impossible {
                return State::Done(Mapped::TooLarge);
            }
        }
        self.listed = graph.forest.count();
        State::Listing(graph)
    }

    /// Returns whether there was one to add. An open goal is not one position, and so has none. Nor has a goal that
    /// cannot be left the way that it is entered.
    fn add_island_of_goal(&self, graph: &mut StateGraph) -> bool {
        if !graph.goals.is_empty() || graph.islands.len() > 1 {
            return false;
        }
        let Some(end) = self.game.closed_goal().filter(|_| self.reversible.is_some()) else { return false };
        let goal = graph.forest.add(&self.game, &end.goal(), None);
        graph.islands.push(Island { dots: goal..goal + 1, is_whole: true });
        true
    }
}

fn measure(mut graph: StateGraph, mut distances: Distances) -> State {
    match distances.advance(&graph) {
        Some(found) => {
            graph.distances = found;
            State::Done(Mapped::Graph(Rc::new(graph)))
        }
        None => State::Measuring(graph, distances),
    }
}
