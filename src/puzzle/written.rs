//! A game in the terms that it is written in: cells, or the names of nodes.

use super::kinds::OnGrid;
use super::{AnySetup, Game, GameMove, GraphSetup, Position, Setup, Size, Symbol};
use crate::message::Code;
use crate::search::{Problem, Space};

impl Game {
    /// # Panics
    ///
    /// If the game has no grid. Work that needs one refuses a graph first, by [`Self::check_has_grid`].
    pub fn on_grid(&self) -> &dyn OnGrid {
        self.grid().expect("a puzzle that is no graph has a grid")
    }

    pub(crate) fn check_has_grid(&self) -> Result<(), Code> {
        self.graph().map_or(Ok(()), |_| Err(Code::NotOnGraphs))
    }

    /// The rows and columns that give a place its coordinates. The nodes of a graph are numbered along one row.
    pub fn size(&self) -> Size {
        self.graph().map_or_else(|| self.on_grid().size(), |graph| Size::one_row(graph.places().len() as u8))
    }

    /// On a graph, the name of a position's node.
    pub fn node_name(&self, position: &Position) -> Option<&str> {
        self.graph().map(|graph| graph.name(self.place(position)))
    }

    pub fn is_legal(&self, position: &Position, by: GameMove) -> bool {
        match self.graph() {
            Some(graph) => by.from == self.place(position) && graph.cost(by).is_some(),
            None => self.on_grid().refusal(position, by).is_none(),
        }
    }

    /// How many of these legal moves, made from the start of a game on a grid, push a box.
    pub fn pushes_along(&self, moves: &[GameMove]) -> u32 {
        let mut position = self.start();
        let mut pushes = 0;
        for &by in moves {
            pushes += u32::from(self.on_grid().pushed(&position, by).is_some());
            position = self.apply(&position, by);
        }
        pushes
    }

    /// Symbols in reading order as rows joined by `/`, with `separator` between the cells of a row.
    pub fn grid_text(&self, symbols: &[Symbol], separator: &str) -> String {
        let rows: Vec<_> =
            symbols.chunks(self.size().columns().into()).map(|row| row.join(separator)).collect();
        rows.join("/")
    }

    /// The setup of a game on a grid.
    pub fn setup(&self) -> Setup {
        let costs = self.costs().map(|costs| costs.rows(self.size()));
        Setup { costs, ..self.on_grid().setup(&self.start()) }
    }

    /// The setup of any game.
    pub fn written(&self) -> AnySetup {
        let Some(graph) = self.graph() else { return AnySetup::Grid(self.setup()) };
        let start = graph.start().and(self.node_name(&self.start())).map(String::from);
        AnySetup::Graph(GraphSetup { start, ..graph.setup().clone() })
    }
}
