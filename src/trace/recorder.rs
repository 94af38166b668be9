//! The observer behind the frames of a search. It keeps what a picture needs.

use super::Flood;
use crate::catalogue::Algorithm;
use crate::puzzle::Game;
use crate::search::{Action, Fate, Node, Observer, Round, Side, Successor};

const MOST_PASSES: usize = 12;
/// A tree of boards is soon too large to read. One of names can be folded, and a graph has no map to turn to.
const MOST_TREE_NODES: usize = 28;
const MOST_TREE_NODES_OF_A_GRAPH: usize = 300;

/// How many nodes each layer of one side has, and how many of them have been taken.
#[derive(Default)]
pub struct Layers {
    pub found: Vec<u32>,
    pub taken: Vec<u32>,
}

impl Layers {
    fn with_root() -> Self {
        Self { found: vec![1], taken: vec![0] }
    }

    fn find(&mut self, depth: usize) {
        if depth == self.found.len() {
            self.found.push(0);
            self.taken.push(0);
        }
        self.found[depth] += 1;
    }
}

pub struct Pass {
    pub bound: f64,
    pub taken: u64,
    pub cuts: u64,
}

pub struct TreeNode {
    pub node: Node<Game>,
    /// The step that took it, and what was done.
    pub taken: Option<(u64, Action)>,
    /// Whether a cheaper path to its state was found while it waited.
    pub is_replaced: bool,
}

/// All that happened in one step.
#[derive(Default)]
pub struct StepDetail {
    pub taken: Option<(Node<Game>, Action)>,
    /// The successors of that node, unless the search makes them one at a time.
    pub children: Vec<Successor<Game>>,
    /// Whether the two sides met at the last of them.
    pub met: bool,
}

/// Which successors a [`StepDetail`] must hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Children {
    All,
    /// Children that have been seen before may be left out, which spares a large maze millions of them.
    Unseen,
}

pub struct Recorder {
    steps: u64,
    rounds: u64,
    round: Option<Round>,
    /// The layers of each side.
    layers: [Layers; 2],
    passes: Vec<Pass>,
    /// There is no tree if the search has two, or once its tree has outgrown a picture.
    tree: Option<Vec<TreeNode>>,
    most_tree_nodes: usize,
    /// Present on a maze or a graph.
    flood: Option<Flood>,
    /// Present while a step is being recorded in detail.
    detail: Option<StepDetail>,
    children: Children,
}

impl Recorder {
    pub fn new(algorithm: Algorithm, game: &Game) -> Self {
        let (layers, tree) = match algorithm {
            Algorithm::Bfs => ([Layers::with_root(), Layers::default()], Some(Vec::new())),
            Algorithm::Bidirectional => ([Layers::with_root(), Layers::with_root()], None),
            _ => (Default::default(), Some(Vec::new())),
        };
        Self {
            steps: 0,
            rounds: 0,
            round: None,
            layers,
            passes: Vec::new(),
            tree,
            most_tree_nodes: if game.graph().is_some() {
                MOST_TREE_NODES_OF_A_GRAPH
            } else {
                MOST_TREE_NODES
            },
            flood: Flood::of(game),
            detail: None,
            children: Children::Unseen,
        }
    }

    pub fn begin_detail(&mut self, children: Children) {
        self.children = children;
        self.detail = Some(StepDetail::default());
    }

    pub fn end_detail(&mut self) -> StepDetail {
        self.detail.take().unwrap_or_default()
    }

    /// How many layers, passes or levels of f have begun.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    pub fn layers(&self, side: Side) -> &Layers {
        &self.layers[side as usize]
    }

    /// The latest few.
    pub fn passes(&self) -> &[Pass] {
        &self.passes
    }

    /// Parents before children. It is that of the current pass, if there are passes.
    pub fn tree(&self) -> Option<&[TreeNode]> {
        self.tree.as_deref()
    }

    pub fn flood(&self) -> Option<&Flood> {
        self.flood.as_ref()
    }

    /// Adds a node to the tree, or brings it up to date if it is there.
    fn draw(&mut self, drawn: TreeNode) {
        let Some(tree) = &mut self.tree else { return };
        match tree.iter_mut().find(|known| known.node.id == drawn.node.id) {
            Some(known) => *known = drawn,
            None => tree.push(drawn),
        }
        if tree.len() > self.most_tree_nodes {
            self.tree = None;
        }
    }
}

impl Observer<Game> for Recorder {
    fn round(&mut self, round: Round) {
        self.rounds += 1;
        self.round = Some(round);
        if let Round::Pass { bound } = round {
            if self.passes.len() == MOST_PASSES {
                self.passes.remove(0);
            }
            self.passes.push(Pass { bound, taken: 0, cuts: 0 });
            self.tree = Some(Vec::new());
            self.flood.iter_mut().for_each(Flood::begin_pass);
        }
    }

    fn taken(&mut self, action: Action, node: impl FnOnce() -> Node<Game>) {
        self.steps += 1;
        if let Some(Round::Layer { side, depth }) = self.round {
            self.layers[side as usize].taken[depth as usize] += 1;
        }
        if let Some(pass) = self.passes.last_mut() {
            pass.taken += 1;
            pass.cuts += u64::from(action == Action::Cut);
        }
        if self.tree.is_none() && self.detail.is_none() && self.flood.is_none() {
            return;
        }
        let node = node();
        if let Some(flood) = &mut self.flood {
            flood.take(&node, action);
        }
        self.draw(TreeNode { node, taken: Some((self.steps, action)), is_replaced: false });
        if let Some(detail) = &mut self.detail {
            detail.taken = Some((node, action));
        }
    }

    fn generated(&mut self, successor: Successor<Game>) {
        // A pass takes each successor as soon as it has made it, and it is recorded then.
        if let Some(Round::Pass { .. }) = self.round {
            return;
        }
        if let Some(flood) = &mut self.flood {
            flood.generate(&successor);
        }
        if let Fate::New(id) | Fate::Shorter(id) = successor.fate {
            if let Some(Round::Layer { side, depth }) = self.round {
                self.layers[side as usize].find(depth as usize + 1);
            }
            let Successor { parent, by, state, g, h, .. } = successor;
            let node = Node { id, parent: Some((parent, by)), state, g, h, side: Side::Start };
            if let Fate::Shorter(_) = successor.fate {
                let older = self.tree.iter_mut().flatten().filter(|drawn| drawn.node.state == state);
                older.for_each(|drawn| drawn.is_replaced = drawn.taken.is_none());
            }
            self.draw(TreeNode { node, taken: None, is_replaced: false });
        }
        if let Some(detail) = &mut self.detail {
            detail.children.push(successor);
        }
    }

    fn passes_over(&mut self, _: u32) -> bool {
        self.detail.is_none() || self.children == Children::Unseen
    }

    fn met(&mut self) {
        if let Some(detail) = &mut self.detail {
            detail.met = true;
        }
    }

    fn memory(&self) -> u64 {
        self.flood.as_ref().map_or(0, Flood::memory)
    }
}
