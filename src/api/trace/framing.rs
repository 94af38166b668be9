//! From what was recorded of a search to its frames.

use super::flood::FloodPicture;
use super::frame::{Child, Frame, Iteration, Layers, SearchNode, SideLayers, TreeNode, Visit};
use super::traced::RecordedStep;
use super::{TracedSearch, marks};
use crate::api::{End, Move};
use crate::catalogue::Family;
use crate::puzzle::{Game, MAX_NODES};
use crate::search::{Action, Fate, Node, NodeId, Side, Successor};
use crate::trace;

/// How many positions of a queue or a path are shown.
const SHOWN: usize = 8;
const RIVALS: usize = 5;
/// A frame lists no more children than this. Only a piece that glides in a large maze has more.
const MOST_CHILDREN: usize = 1024;

impl TracedSearch {
    /// The frame of step 0, where the search must stand.
    pub(super) fn first_frame(&mut self) -> Frame {
        let Some(&root) = self.tracer.root() else { return Frame::default() };
        let frame = self.frame();
        let graph = self.graph_picture(&[], &[]);
        let deepens = self.plan.method().algorithm().properties().deepens;
        Frame {
            frontier_size: self.tracer.frontier_size() as u32,
            bound: deepens.then(|| self.plan.method().f(root.g, root.h)),
            graph,
            tree: frame
                .tree
                .as_ref()
                .map(|_| vec![TreeNode { node: self.node(&root), order: None, cut: false, replaced: false }]),
            ..frame
        }
    }

    /// Takes the next node, which the search must be ready to do, and gives that step's frame.
    pub(super) fn next_frame(&mut self) -> Frame {
        let family = self.family();
        let noted = match family {
            // Any of them may be replaced, and a graph's picture shows that.
            Family::BestFirst if self.plan.puzzle().graph().is_some() => MAX_NODES,
            Family::BestFirst => RIVALS,
            Family::DepthFirst => SHOWN - 1,
            _ => 0,
        };
        let RecordedStep { before, detail, frontier_size } =
            self.advance_in_detail(noted, trace::Children::All);
        let mut frame =
            Frame { frontier_size, graph: self.graph_picture(&before, &detail.children), ..self.frame() };
        let Some((node, action)) = detail.taken else { return frame };

        frame.current = Some(self.node(&node));
        frame.action = Some(match action {
            Action::Expanded => "expanded",
            Action::Cut => "cut",
            Action::Goal => "goal",
        });
        let listed = detail.children.iter().take(MOST_CHILDREN);
        frame.children = listed.map(|child| self.child(child, node.side)).collect();
        let is_new = |child: &&Successor<Game>| matches!(child.fate, Fate::New(_) | Fate::Unvisited);
        frame.child_count = detail.children.len() as u32;
        frame.new_child_count = detail.children.iter().filter(is_new).count() as u32;
        let meeting = detail.children.last().filter(|_| detail.met);
        frame.meeting = meeting.map(|child| self.child(child, node.side).node);
        if family == Family::DepthFirst {
            frame.path = self.nodes(before.iter().chain([&node]));
        } else {
            frame.rivals = self.nodes(before.iter().take(RIVALS));
        }
        let game = self.plan.puzzle();
        if let Some((board, heuristic)) = game.relaxed().zip(self.plan.method().heuristic()) {
            frame.wrong = marks::wrong(board, heuristic, &node.state);
            frame.trips = marks::trips(board, game.costs(), heuristic, &node.state);
            if let Some(tables) = self.tracer.pattern_tables() {
                frame.groups = marks::groups(board, &tables, &node.state);
            }
        }
        if let Some((level, heuristic)) = game.level().zip(self.plan.method().heuristic()) {
            (frame.wrong, frame.trips) = marks::on_level(level, heuristic, &node.state);
        }
        frame
    }

    /// What a frame shows of the search as a whole.
    fn frame(&mut self) -> Frame {
        let frontier = self.tracer.frontier(SHOWN);
        let summary = self.tracer.summary();
        let recorder = self.tracer.observer();
        let layers = |side| {
            let layers = recorder.layers(side);
            SideLayers { found: layers.found.clone(), taken: layers.taken.clone() }
        };
        let passes = recorder.passes().iter();
        let method = self.plan.method();
        let flood = recorder.flood().filter(|_| self.plan.puzzle().grid().is_some());
        Frame {
            step: summary.counts.taken,
            frontier: self.nodes(&frontier),
            expanded: summary.counts.expanded,
            stored: summary.stored,
            bound: recorder.passes().last().map(|pass| method.bound(pass.bound)),
            layers: Layers { start: layers(Side::Start), goal: layers(Side::Goal) },
            iterations: passes
                .map(|pass| Iteration { bound: method.bound(pass.bound), taken: pass.taken, cuts: pass.cuts })
                .collect(),
            tree: recorder.tree().map(|tree| tree.iter().map(|drawn| self.tree_node(drawn)).collect()),
            flood: flood.map(|flood| FloodPicture::of(flood, method)),
            ..Frame::default()
        }
    }

    fn nodes<'a>(&self, nodes: impl IntoIterator<Item = &'a Node<Game>>) -> Vec<SearchNode> {
        nodes.into_iter().map(|node| self.node(node)).collect()
    }

    fn node(&self, node: &Node<Game>) -> SearchNode {
        SearchNode { id: unique(node.id, node.side), visit: self.visit(node) }
    }

    pub(super) fn visit(&self, node: &Node<Game>) -> Visit {
        let game = self.plan.puzzle();
        Visit {
            parent: node.parent.map(|(parent, _)| unique(parent, node.side)),
            position: self.text(&node.state, " "),
            cell: game.names_positions().then(|| game.size().coordinates(game.place(&node.state))),
            by: node.parent.map(|(_, by)| Move::of(by, game.size())),
            g: self.plan.method().g(node.g),
            h: self.plan.method().h(node.h),
            f: self.plan.method().f(node.g, node.h),
            side: End::of(node.side),
        }
    }

    fn child(&self, successor: &Successor<Game>, side: Side) -> Child {
        let Successor { parent, by, state, g, h, fate } = *successor;
        let fate = match fate {
            Fate::New(_) | Fate::Unvisited => "new",
            Fate::Seen(_) => "seen",
            Fate::Shorter(_) => "shorter",
        };
        Child {
            node: self.visit(&Node { parent: Some((parent, by)), g, side, ..Node::root(state, h) }),
            fate,
        }
    }

    fn tree_node(&self, drawn: &trace::TreeNode) -> TreeNode {
        TreeNode {
            node: self.node(&drawn.node),
            order: drawn.taken.map(|(step, _)| step),
            cut: matches!(drawn.taken, Some((_, Action::Cut))),
            replaced: drawn.is_replaced,
        }
    }
}

fn unique(id: NodeId, side: Side) -> u64 {
    u64::from(id) * 2 + side as u64
}
