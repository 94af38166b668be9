//! What a search has done to each cell of a maze or each node of a graph, which is all of its picture.

use crate::puzzle::{Game, Place};
use crate::search::{Action, Cost, Fate, Node, NodeId, Side, Successor};
use std::collections::VecDeque;

const MOST_TAKEN: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Waiting(Side),
    Taken(Side),
    /// More than once in this pass or search.
    Repeated,
    Cut,
    /// In earlier passes only. It was first reached in the pass with this number.
    Earlier {
        pass: u64,
    },
}

/// The last that happened to a cell.
#[derive(Clone, Copy)]
pub struct CellRecord {
    pub mark: Mark,
    pub g: Cost,
    pub h: Cost,
    first_pass: u64,
}

/// A node of the search, as much as is needed to follow its path back.
#[derive(Clone, Copy)]
struct Link {
    id: NodeId,
    place: Place,
    parent: Option<NodeId>,
}

pub struct Flood {
    game: Game,
    cells: Vec<Option<CellRecord>>,
    passes: u64,
    /// The nodes, by side and number. A search that makes passes has only its path here, by depth.
    nodes: [Vec<Link>; 2],
    /// The node taken last, as an index into `nodes`.
    current: Option<(Side, usize)>,
    /// The latest places taken in this pass or search, but for those that were cut.
    taken: VecDeque<Place>,
}

impl Flood {
    /// `None` unless the game names its positions.
    pub fn of(game: &Game) -> Option<Self> {
        game.names_positions().then_some(())?;
        let cells = vec![None; game.size().area().into()];
        Some(Self {
            game: game.clone(),
            cells,
            passes: 0,
            nodes: Default::default(),
            current: None,
            taken: VecDeque::new(),
        })
    }

    pub fn begin_pass(&mut self) {
        self.passes += 1;
        self.taken.clear();
        for record in self.cells.iter_mut().flatten() {
            record.mark = Mark::Earlier { pass: record.first_pass };
        }
    }

    pub fn take(&mut self, node: &Node<Game>, action: Action) {
        let place = self.game.place(&node.state);
        let parent = node.parent.map(|(parent, _)| parent);
        let nodes = &mut self.nodes[node.side as usize];
        if self.passes > 0 {
            while nodes.pop_if(|link| Some(link.id) != parent).is_some() {}
        }
        let index = if self.passes > 0 { nodes.len() } else { node.id as usize };
        if index == nodes.len() {
            nodes.push(Link { id: node.id, place, parent });
        }
        self.current = Some((node.side, index));
        if action != Action::Cut {
            self.taken.drain(..(self.taken.len() + 1).saturating_sub(MOST_TAKEN));
            self.taken.push_back(place);
        }

        let mark = match (self.cells[usize::from(place)].map(|record| record.mark), action) {
            (Some(Mark::Taken(_) | Mark::Repeated), Action::Cut) => return,
            (Some(Mark::Taken(_) | Mark::Repeated), _) => Mark::Repeated,
            (_, Action::Cut) => Mark::Cut,
            _ => Mark::Taken(node.side),
        };
        self.record(place, mark, node.g, node.h);
    }

    /// A successor of the node taken last, in a search that makes no passes.
    pub fn generate(&mut self, successor: &Successor<Game>) {
        let Some((side, _)) = self.current else { return };
        let Successor { parent, by, g, h, fate, .. } = *successor;
        match fate {
            Fate::Seen(_) => return,
            Fate::Unvisited => {}
            Fate::New(id) | Fate::Shorter(id) => {
                self.nodes[side as usize].push(Link { id, place: by.to, parent: Some(parent) });
            }
        }
        match self.cells[usize::from(by.to)] {
            Some(CellRecord { mark: mark @ (Mark::Taken(_) | Mark::Repeated), g: known, .. })
                if g < known =>
            {
                self.record(by.to, mark, g, h);
            }
            Some(CellRecord { g: known, .. }) if g >= known => {}
            _ => self.record(by.to, Mark::Waiting(side), g, h),
        }
    }

    fn record(&mut self, place: Place, mark: Mark, g: Cost, h: Cost) {
        let cell = &mut self.cells[usize::from(place)];
        *cell =
            Some(CellRecord { mark, g, h, first_pass: cell.map_or(self.passes, |record| record.first_pass) });
    }

    /// A tree search has no end of nodes. Their lists grow by doubling, so room is left for that.
    pub fn memory(&self) -> u64 {
        (2 * size_of::<Link>() * (self.nodes[0].len() + self.nodes[1].len())) as u64
    }

    /// The record of each cell, in reading order.
    pub fn cells(&self) -> &[Option<CellRecord>] {
        &self.cells
    }

    /// The cells from the node taken last back towards its root, `most` of them at most.
    pub fn path(&self, most: usize) -> Vec<Place> {
        self.current.map_or_else(Vec::new, |(side, index)| self.path_from(side, index, most))
    }

    /// The same from a node that may not have been taken yet, though its parent has.
    pub fn path_of(&self, node: &Node<Game>, most: usize) -> Vec<Place> {
        let nodes = &self.nodes[node.side as usize];
        let index_of = |id: NodeId| {
            if self.passes > 0 { nodes.iter().rposition(|link| link.id == id) } else { Some(id as usize) }
        };
        let parent = node.parent.and_then(|(parent, _)| index_of(parent));
        let above = parent.map(|index| self.path_from(node.side, index, most - 1)).unwrap_or_default();
        [vec![self.game.place(&node.state)], above].concat()
    }

    pub fn taken(&self) -> impl Iterator<Item = Place> {
        self.taken.iter().copied()
    }

    fn path_from(&self, side: Side, index: usize, most: usize) -> Vec<Place> {
        let nodes = &self.nodes[side as usize];
        let above = |&index: &usize| {
            nodes[index].parent.map(|parent| if self.passes > 0 { index - 1 } else { parent as usize })
        };
        std::iter::successors(Some(index), above).take(most).map(|index| nodes[index].place).collect()
    }
}
