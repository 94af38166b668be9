//! Any puzzle, ready to be searched and played.

use super::kinds::{AnyKind, Kind, Maze, OnBoard, OnGrid};
use super::names::cell_ranks;
use super::{
    Board, Costs, Decimal, GameMove, Graph, Level, Movement, OwnHeuristic, Place, Playable, Position, Puzzle,
};
use crate::message::{Code, Message};
use crate::search::{Cliques, Cost, CostTable, OneGoal, Problem, Reversible, Side, Space, find_move};
use std::rc::Rc;

/// A puzzle of any [`Kind`], with or without costs. What assumes more has to ask for it: [`Self::board`],
/// [`Self::reversible`], [`Self::closed_goal`] or [`Self::grid`].
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    kind: Rc<AnyKind>,
    start: Position,
    /// The kind's, which a search needs for every position.
    key_width: usize,
    costs: Option<Costs>,
    own_heuristic: Option<OwnHeuristic>,
    /// If moves come in the order of their targets' names: the rank of each place's name.
    ranks: Option<Rc<[Place]>>,
}

impl Game {
    /// The game for searching, in which pieces that the goal does not tell apart share a label.
    pub fn of(puzzle: &impl Playable) -> Self {
        puzzle.game(true)
    }

    /// The game for showing a line of moves. The same moves are legal, and every piece keeps its written label.
    pub fn named(puzzle: &impl Playable) -> Self {
        puzzle.game(false)
    }

    /// A graph with no start is given its first node, and [`Self::check_is_finished`] refuses to search it.
    pub(super) fn on_graph(graph: Graph) -> Self {
        let start = Position::at_place(graph.start().unwrap_or_default());
        Self::of_kind(graph, start)
    }

    pub(super) fn on_grid_of(puzzle: &Puzzle, merge: bool) -> Self {
        let game = Board::without_costs(puzzle, merge).map_or_else(|| Self::of_maze(puzzle), Self::from);
        Self { costs: puzzle.costs.clone(), ..game }
    }

    fn of_maze(puzzle: &Puzzle) -> Self {
        let start = Position::at_place(puzzle.first_piece(Side::Start).unwrap_or_default());
        Self::of_kind(Maze::new(puzzle), start)
    }

    pub(super) fn of_kind(kind: impl Into<AnyKind>, start: Position) -> Self {
        let kind = Rc::new(kind.into());
        Self { key_width: kind.key_width(), kind, start, costs: None, own_heuristic: None, ranks: None }
    }

    /// Whether a position has a name: that of a graph's node, or of the cell of a maze's piece.
    pub fn names_positions(&self) -> bool {
        self.graph().is_some() || self.lone_movement().is_some()
    }

    /// The game with its moves in the alphabetical order of where they lead, if it names its positions.
    pub fn in_alphabetical_order(self) -> Option<Self> {
        let ranks = match self.graph() {
            Some(graph) => graph.places().collect(),
            None => self.names_positions().then(|| cell_ranks(self.size()))?.into(),
        };
        Some(Self { ranks: Some(ranks), ..self })
    }

    /// Refuses a graph that lacks its start or its goal, and a level that lacks boxes or targets.
    pub(crate) fn check_is_finished(&self) -> Result<(), Message> {
        self.graph().map_or(Ok(()), Graph::check_ends)?;
        Ok(self.level().map_or(Ok(()), Level::check_counts)?)
    }

    /// The function is then what the heuristic `own` stands for.
    pub fn with_own_heuristic(self, own_heuristic: Option<OwnHeuristic>) -> Self {
        Self { own_heuristic, ..self }
    }

    pub fn own_heuristic(&self) -> Option<&OwnHeuristic> {
        self.own_heuristic.as_ref()
    }

    /// If the goal is open, the new start must have the pieces of the old.
    pub fn starting_at(&self, start: Position) -> Self {
        let kind = self.kind.starting_at(start).map_or_else(|| Rc::clone(&self.kind), Rc::new);
        Self { kind, start, ..self.clone() }
    }

    /// The game as a board, if it has at most 64 cells and no costs.
    pub fn board(&self) -> Option<&Board> {
        self.relaxed().filter(|_| self.costs.is_none())
    }

    /// The easier puzzle in which every move costs 1, unless this is no board. It has the same positions and
    /// solutions, and its lower bounds hold here; but its shortest solution may not be cheapest.
    pub fn relaxed(&self) -> Option<&Board> {
        self.kind.board()
    }

    /// The game as a reversible one, if every move can be taken back.
    pub fn reversible(&self) -> Option<Reversible<Self>> {
        Some(Reversible::new(self.clone(), self.kind.reverse()?))
    }

    /// The goal, if it is one position.
    pub fn closed_goal(&self) -> Option<GoalPosition> {
        self.kind.only_goal().map(GoalPosition)
    }

    /// A table to be built. Unless it can begin at the goal, it is of the positions that the start leads to.
    pub fn cost_table(&self) -> CostTable<Self> {
        match (self.reversible(), self.closed_goal()) {
            (Some(game), Some(goal)) => CostTable::from_goal(game, &goal),
            (Some(game), None) => CostTable::from_start(game),
            (None, _) => CostTable::forwards(self.clone()),
        }
    }

    /// The costs of a grid's cells.
    pub fn costs(&self) -> Option<&Costs> {
        self.costs.as_ref()
    }

    /// Whether any move may cost other than 1.
    pub fn has_costs(&self) -> bool {
        self.costs.is_some() || self.graph().is_some_and(|graph| graph.setup().costs)
    }

    /// What a search counts for a cost of 1.
    pub fn unit(&self) -> Cost {
        if self.graph().is_some() { Decimal::UNIT } else { 1 }
    }

    /// The number that a search's cost stands for.
    pub fn amount(&self, cost: Cost) -> Decimal {
        Decimal::of_units(cost * (Decimal::UNIT / self.unit()))
    }

    /// In the game's [`Self::unit`].
    #[inline]
    pub fn cost_of(&self, by: GameMove) -> Cost {
        self.costs.as_ref().map_or_else(|| self.kind.cost_of(by), |costs| costs.of_entering(by.to))
    }

    #[inline]
    fn cost_of_entering(&self, place: Place) -> Cost {
        self.costs.as_ref().map_or(1, |costs| costs.of_entering(place))
    }

    pub fn cost_along(&self, moves: &[GameMove]) -> Decimal {
        self.amount(moves.iter().map(|&by| self.cost_of(by)).sum())
    }

    /// The place of a position's first piece.
    #[inline]
    pub fn place(&self, position: &Position) -> Place {
        self.kind.place(position)
    }

    /// Refuses a large maze that has more than `most` moves, for work that has to look at every one.
    pub(crate) fn check_moves_are_few(&self, most: u64) -> Result<(), Code> {
        match self.kind.dense_moves() {
            Some(moves) if moves > most => Err(Code::TooManyMazeMoves { millions: moves / 1_000_000 }),
            _ => Ok(()),
        }
    }

    /// The graph, whose own start may not be the game's.
    pub fn graph(&self) -> Option<&Graph> {
        self.kind.graph()
    }

    /// The level, whose own start may not be the game's.
    pub fn level(&self) -> Option<&Level> {
        self.kind.level()
    }

    pub fn grid(&self) -> Option<&dyn OnGrid> {
        self.kind.grid()
    }

    /// As [`OnGrid::lone_movement`].
    pub fn lone_movement(&self) -> Option<Movement> {
        self.grid()?.lone_movement()
    }
}

impl From<Board> for Game {
    fn from(board: Board) -> Self {
        let start = board.start();
        Self::of_kind(OnBoard(board), start)
    }
}

impl Space for Game {
    type State = Position;
    type Move = GameMove;

    #[inline]
    fn moves(&self, state: &Position, moves: &mut Vec<GameMove>) {
        let first = moves.len();
        self.kind.moves(state, moves);
        if let Some(ranks) = &self.ranks {
            moves[first..].sort_by_key(|by| ranks[usize::from(by.to)]);
        }
    }

    #[inline]
    fn apply(&self, state: &Position, by: GameMove) -> Position {
        self.kind.apply(state, by)
    }

    fn move_between(&self, from: &Position, to: &Position) -> Option<GameMove> {
        self.kind.move_between(from, to).or_else(|| find_move(self, from, to))
    }

    #[inline]
    fn key<'a>(&self, state: &'a Position) -> &'a [u64] {
        state.words(self.key_width)
    }

    #[inline]
    fn unpack(&self, key: &[u64]) -> Position {
        self.kind.unpack(key)
    }

    fn key_range(&self) -> Option<usize> {
        self.kind.key_range()
    }

    fn has_large_costs(&self) -> bool {
        self.graph().is_some()
    }
}

impl Problem for Game {
    #[inline]
    fn start(&self) -> Position {
        self.start
    }

    #[inline]
    fn is_goal(&self, state: &Position) -> bool {
        self.kind.is_goal(state)
    }

    #[inline]
    fn cost(&self, _: &Position, by: GameMove) -> Cost {
        self.cost_of(by)
    }

    fn rank(&self, state: &Position) -> u64 {
        self.ranks.as_ref().map_or(0, |ranks| ranks[usize::from(self.place(state))].into())
    }

    #[inline]
    fn cliques(&self, state: &Position) -> Option<Cliques<'_>> {
        let cliques = self.kind.cliques(state)?;
        Some(Cliques { cost_of_entering: self.cost_of_entering(self.place(state)), ..cliques })
    }
}

/// The goal of a game in which it is one position.
pub struct GoalPosition(Position);

impl OneGoal<Game> for GoalPosition {
    fn goal(&self) -> Position {
        self.0
    }
}
