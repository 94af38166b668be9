//! Any puzzle, ready to be searched and played.

use super::maze::Maze;
use super::stretches::Stretches;
use super::{
    Board, Costs, GameMove, Movement, OwnHeuristic, Place, Position, Puzzle, Refusal, Setup, Size, Symbol,
};
use crate::message::Code;
use crate::search::{Cliques, Cost, CostTable, OneGoal, Problem, Side, Space, find_move};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
enum Ground {
    Board(Board),
    Maze(Rc<Maze>),
}

/// A board or a maze, with or without costs. What assumes more takes the [`Board`] of [`Self::board`].
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    ground: Ground,
    start: Position,
    size: Size,
    costs: Option<Costs>,
    own_heuristic: Option<OwnHeuristic>,
}

impl Game {
    /// For searching: pieces that the goal does not tell apart share a label.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, true)
    }

    /// For showing a line of moves: the same moves are legal, and every piece keeps its written label.
    pub fn named(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, false)
    }

    fn new(puzzle: &Puzzle, merge: bool) -> Self {
        let costs = puzzle.costs.clone();
        if let Some(board) = Board::without_costs(puzzle, merge) {
            return Self { costs, ..board.into() };
        }
        let maze = Maze::new(puzzle);
        let start = Position::in_maze(puzzle.first_piece(Side::Start).unwrap_or_default());
        Self { ground: Ground::Maze(Rc::new(maze)), start, size: puzzle.size, costs, own_heuristic: None }
    }

    /// The function is then what the heuristic `own` stands for.
    pub fn with_own_heuristic(self, own_heuristic: Option<OwnHeuristic>) -> Self {
        Self { own_heuristic, ..self }
    }

    pub fn own_heuristic(&self) -> Option<&OwnHeuristic> {
        self.own_heuristic.as_ref()
    }

    /// The same puzzle, if it is of at most 64 cells and has no costs.
    pub fn board(&self) -> Option<&Board> {
        self.relaxed().filter(|_| self.costs.is_none())
    }

    /// The easier puzzle in which every move costs 1, unless this is too large for a board. It has the same
    /// positions and solutions, and its lower bounds hold here; but its shortest solution may not be cheapest.
    pub fn relaxed(&self) -> Option<&Board> {
        if let Ground::Board(board) = &self.ground { Some(board) } else { None }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn costs(&self) -> Option<&Costs> {
        self.costs.as_ref()
    }

    #[inline]
    pub fn cost_of(&self, by: GameMove) -> Cost {
        self.costs.as_ref().map_or(1, |costs| costs.of_entering(by.to))
    }

    pub fn cost_along(&self, moves: &[GameMove]) -> Cost {
        moves.iter().map(|&by| self.cost_of(by)).sum()
    }

    /// If the goal is open, the new start must have the pieces of the old.
    pub fn starting_at(&self, start: Position) -> Self {
        let ground = match &self.ground {
            Ground::Board(board) => Ground::Board(board.starting_at(start)),
            maze => maze.clone(),
        };
        Self { ground, start, ..self.clone() }
    }

    /// The goal, if it is one position.
    pub fn closed_goal(&self) -> Option<ClosedGame<'_>> {
        let goal = match &self.ground {
            Ground::Board(board) => (!board.has_open_goal()).then(|| board.shown()),
            Ground::Maze(maze) => maze.exit.map(Position::in_maze),
        };
        Some(ClosedGame { game: self, goal: goal? })
    }

    /// A table to be built. Under an open goal it is of the positions that the start leads to.
    pub fn cost_table(&self) -> CostTable<Self> {
        match self.closed_goal() {
            Some(ends) => CostTable::from_goal(&ends),
            None => CostTable::from_start(self.clone()),
        }
    }

    /// How the piece moves, if there is just one, of one cell. Such a puzzle is a maze, whatever its size.
    pub fn lone_movement(&self) -> Option<Movement> {
        match &self.ground {
            Ground::Board(board) => {
                let rules = board.rules();
                let is_alone = self.start.occupied().size() == 1 && board.origin().occupied().size() == 1;
                (is_alone && rules.movements().len() == 1 && !rules.has_blocks()).then(|| rules.movement(0))
            }
            Ground::Maze(maze) => Some(maze.movement),
        }
    }

    /// The cell of a position's first piece.
    #[inline]
    pub fn place(&self, position: &Position) -> Place {
        match &self.ground {
            Ground::Board(_) => position.occupied().first().unwrap_or_default().into(),
            Ground::Maze(maze) => maze.place(position),
        }
    }

    /// The cells on which a lone piece may end.
    pub fn exits(&self) -> Vec<Place> {
        match &self.ground {
            Ground::Board(board) => board.resting_places(0).map(Place::from).collect(),
            Ground::Maze(maze) => maze.exits(),
        }
    }

    /// Refuses a large maze that has more than `most` moves, for work that has to look at every one.
    pub(crate) fn check_moves_are_few(&self, most: u64) -> Result<(), Code> {
        let Ground::Maze(maze) = &self.ground else { return Ok(()) };
        match maze.stretches().map(Stretches::all_moves) {
            Some(moves) if moves > most => Err(Code::TooManyMazeMoves { millions: moves / 1_000_000 }),
            _ => Ok(()),
        }
    }

    /// Whether every piece moves by `step`.
    pub fn all_step(&self) -> bool {
        match &self.ground {
            Ground::Board(board) => board.rules().all_step(),
            Ground::Maze(maze) => maze.movement == Movement::Step,
        }
    }

    /// Each piece's first cell and written label, in reading order.
    pub fn pieces(&self, position: &Position) -> Vec<(Place, &str)> {
        match &self.ground {
            Ground::Board(board) => {
                let named = |(cell, label)| (Place::from(cell), board.name_of(label));
                board.rules().pieces(position).map(named).collect()
            }
            Ground::Maze(maze) => vec![(maze.place(position), &maze.puzzle.labels[0])],
        }
    }

    /// `None` for exactly the legal moves.
    pub fn refusal(&self, position: &Position, by: GameMove) -> Option<Refusal> {
        match &self.ground {
            Ground::Board(board) => board.rules().refusal(position, by.on_board()),
            Ground::Maze(maze) => maze.refusal(position, by),
        }
    }

    /// The cells that a legal move takes its piece through, both ends included. A slide has just those.
    pub fn waypoints(&self, position: &Position, by: GameMove) -> Vec<Place> {
        match &self.ground {
            Ground::Board(board) => {
                board.rules().waypoints(position, by.on_board()).into_iter().map(Place::from).collect()
            }
            Ground::Maze(maze) => maze.waypoints(by),
        }
    }

    /// What stands on each cell, in reading order.
    pub fn symbols(&self, position: &Position) -> Vec<Symbol> {
        match &self.ground {
            Ground::Board(board) => board.symbols(position),
            Ground::Maze(maze) => {
                maze.squares(position).into_iter().map(|square| maze.puzzle.symbol(square)).collect()
            }
        }
    }

    /// Symbols in reading order as rows joined by `/`, with `separator` between the cells of a row.
    pub fn grid_text(&self, symbols: &[Symbol], separator: &str) -> String {
        let mut text = String::new();
        for (cell, symbol) in symbols.iter().enumerate() {
            if cell > 0 {
                text += if cell % usize::from(self.size.columns()) == 0 { "/" } else { separator };
            }
            text += symbol;
        }
        text
    }

    pub fn setup(&self) -> Setup {
        let setup = match &self.ground {
            Ground::Board(board) => board.setup(),
            Ground::Maze(maze) => maze.puzzle.setup_with(&maze.squares(&self.start), &maze.puzzle.goal),
        };
        Setup { costs: self.costs.as_ref().map(|costs| costs.rows(self.size)), ..setup }
    }
}

impl From<Board> for Game {
    fn from(board: Board) -> Self {
        let start = board.start();
        let size = board.rules().grid().size();
        Self { ground: Ground::Board(board), start, size, costs: None, own_heuristic: None }
    }
}

impl Space for Game {
    type State = Position;
    type Move = GameMove;

    #[inline]
    fn moves(&self, state: &Position, moves: &mut Vec<GameMove>) {
        match &self.ground {
            Ground::Board(board) => board.rules().legal_moves(state, moves),
            Ground::Maze(maze) => maze.moves(maze.place(state), moves),
        }
    }

    #[inline]
    fn apply(&self, state: &Position, by: GameMove) -> Position {
        match &self.ground {
            Ground::Board(board) => board.apply(state, by.on_board()),
            Ground::Maze(_) => Position::in_maze(by.to),
        }
    }

    #[inline]
    fn reverse(&self, by: GameMove) -> GameMove {
        by.reversed()
    }

    fn move_between(&self, from: &Position, to: &Position) -> Option<GameMove> {
        match &self.ground {
            Ground::Board(_) => find_move(self, from, to),
            Ground::Maze(maze) => Some(GameMove { from: maze.place(from), to: maze.place(to) }),
        }
    }

    #[inline]
    fn key<'a>(&self, state: &'a Position) -> &'a [u64] {
        match &self.ground {
            Ground::Board(board) => board.key(state),
            Ground::Maze(_) => state.key_in_maze(),
        }
    }

    #[inline]
    fn unpack(&self, key: &[u64]) -> Position {
        match &self.ground {
            Ground::Board(board) => board.unpack(key),
            Ground::Maze(_) => Position::in_maze(key[0] as Place),
        }
    }
}

impl Problem for Game {
    #[inline]
    fn start(&self) -> Position {
        self.start
    }

    #[inline]
    fn is_goal(&self, state: &Position) -> bool {
        match &self.ground {
            Ground::Board(board) => board.is_goal(state),
            Ground::Maze(maze) => maze.is_exit(maze.place(state)),
        }
    }

    #[inline]
    fn cost(&self, _: &Position, by: GameMove) -> Cost {
        self.cost_of(by)
    }

    #[inline]
    fn cliques(&self, state: &Position) -> Option<Cliques<'_>> {
        let Ground::Maze(maze) = &self.ground else { return None };
        let stretches = maze.stretches()?;
        let place = maze.place(state);
        Some(Cliques {
            ids: stretches.through(place),
            moves: stretches.moves_from(place),
            cost_of_entering: self.costs.as_ref().map_or(1, |costs| costs.of_entering(place)),
        })
    }
}

/// A game whose goal is one position.
pub struct ClosedGame<'a> {
    game: &'a Game,
    goal: Position,
}

impl OneGoal<Game> for ClosedGame<'_> {
    fn problem(&self) -> Game {
        self.game.clone()
    }

    fn goal(&self) -> Position {
        self.goal
    }
}
