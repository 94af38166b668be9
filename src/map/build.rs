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
    /// Or it has one-way moves, for which a graph has no place.
    TooLarge,
}

enum State {
    Listing(StateGraph, Box<Reversible<Game>>),
    Measuring(StateGraph, Distances),
    Done(Mapped),
}

pub struct GraphBuild {
    game: Game,
    /// If so, a part of each island is worth showing where the whole is too large.
    is_plainly_impossible: bool,
    state: State,
    listed: u32,
}

impl GraphBuild {
    pub fn new(game: &Game) -> Self {
        let is_plainly_impossible = game.relaxed().is_some_and(|board| Obstacle::check(board).is_err());
        let state = match game.reversible().filter(|_| game.check_moves_are_few(MOST_MAZE_MOVES).is_ok()) {
            Some(reversible) => State::Listing(StateGraph::new(game), reversible.into()),
            None => State::Done(Mapped::TooLarge),
        };
        Self { game: game.clone(), is_plainly_impossible, state, listed: 0 }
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
            State::Listing(graph, game) => self.list(graph, game),
            State::Measuring(graph, distances) => measure(graph, distances),
            done @ State::Done(_) => done,
        };
        if let State::Done(mapped) = &self.state { Some(mapped.clone()) } else { None }
    }

    fn list(&mut self, mut graph: StateGraph, game: Box<Reversible<Game>>) -> State {
        let mut moves = Vec::new();
        for _ in 0..DOTS_A_SLICE {
            if graph.expanded() == graph.forest.count() && !self.add_island_of_goal(&mut graph) {
                let distances = Distances::to(&graph.goals, Measure::Cost, &graph);
                return State::Measuring(graph, distances);
            }
            graph.expand(&game, &mut moves);
            if !graph.islands[0].is_whole && !self.is_plainly_impossible {
                return State::Done(Mapped::TooLarge);
            }
        }
        self.listed = graph.forest.count();
        State::Listing(graph, game)
    }

    /// Returns whether there was one to add. An open goal is not one position, and so has none.
    fn add_island_of_goal(&self, graph: &mut StateGraph) -> bool {
        if !graph.goals.is_empty() || graph.islands.len() > 1 {
            return false;
        }
        let Some(end) = self.game.closed_goal() else { return false };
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
