//! All that is shown of one step of a search.

use super::{Tracer, marks};
use crate::api::{Answer, Move, methods::Trip};
use crate::search::{Action, Fate, Side};
use crate::solver::{Method, Visit};
use serde::Serialize;

/// How many positions of a queue or a path are shown.
const SHOWN: usize = 8;
const RIVALS: usize = 5;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SearchNode {
    /// Unique across sides and iterations.
    pub id: u64,
    pub parent: Option<u64>,
    /// Cells joined by spaces, and rows by `/`.
    pub position: String,
    #[serde(rename = "move")]
    pub by: Option<Move>,
    pub g: u32,
    pub h: u32,
    /// g + w·h, or h for `best-first`.
    pub f: f64,
    #[cfg_attr(feature = "wasm", tsify(type = "\"start\" | \"goal\""))]
    pub side: &'static str,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Child {
    pub node: SearchNode,
    #[cfg_attr(feature = "wasm", tsify(type = "\"new\" | \"seen\" | \"shorter\""))]
    pub fate: &'static str,
}

/// By depth.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SideLayers {
    pub found: Vec<u32>,
    pub taken: Vec<u32>,
}

#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Layers {
    pub start: SideLayers,
    pub goal: SideLayers,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Iteration {
    pub bound: f64,
    pub taken: u64,
    pub cuts: u64,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TreeNode {
    pub node: SearchNode,
    /// The step that took it.
    pub order: Option<u64>,
    pub cut: bool,
}

#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// Positions taken so far.
    pub step: u64,
    pub current: Option<SearchNode>,
    #[cfg_attr(feature = "wasm", tsify(type = "\"expanded\" | \"cut\" | \"goal\" | null"))]
    pub action: Option<&'static str>,
    /// The successors of `current`, unless the search makes them one at a time.
    pub children: Vec<Child>,
    /// The first in the queue after this step.
    pub frontier: Vec<SearchNode>,
    /// The best in the open list before this step, the winner first.
    pub rivals: Vec<SearchNode>,
    /// The end of a depth-first path, down to `current`.
    pub path: Vec<SearchNode>,
    /// For a depth-first search, the positions on the whole path.
    pub frontier_size: u32,
    pub expanded: u64,
    pub stored: u64,
    pub bound: Option<f64>,
    pub layers: Layers,
    /// The latest passes.
    pub iterations: Vec<Iteration>,
    /// Parents before children, while it is small. Of the current pass, if there are passes.
    pub tree: Option<Vec<TreeNode>>,
    /// The cells of `current` that the heuristic counts.
    pub wrong: Vec<[u8; 2]>,
    /// The distances on `current` that the heuristic adds up.
    pub trips: Vec<Trip>,
    pub meeting: Option<SearchNode>,
    /// On the last frame.
    pub answer: Option<Answer>,
}

impl Tracer {
    fn node(&self, visit: &Visit) -> SearchNode {
        let id = |node| node * 2 + visit.side as u64;
        SearchNode {
            id: id(visit.node),
            parent: visit.parent.map(|link| id(link.0)),
            position: self.text(&visit.state, true),
            by: visit.parent.map(|link| Move::of(link.1, self.puzzle.rules.grid)),
            g: visit.g,
            h: visit.h,
            f: self.f(visit),
            side: if visit.side == Side::Start { "start" } else { "goal" },
        }
    }

    fn waiting(&self, count: usize) -> Vec<SearchNode> {
        let visits = self.job().run().search().map_or(Vec::new(), |search| search.frontier(count));
        visits.iter().map(|visit| self.node(visit)).collect()
    }

    /// What the next frame shows of the time before its step.
    pub(super) fn prelude(&self) -> Vec<SearchNode> {
        self.waiting(match self.method {
            Method::AStar(..) | Method::BestFirst(_) => RIVALS,
            method if method.is_depth_first() => SHOWN - 1,
            _ => 0,
        })
    }

    /// The frame of step 0, or of a step that was taken in detail.
    pub(super) fn frame(&self, prelude: Vec<SearchNode>) -> Frame {
        let (counters, mut frame) = (self.job().counters(), Frame::default());
        (frame.step, frame.expanded, frame.stored) = (counters.taken, counters.expanded, counters.stored);
        frame.frontier_size = self.frontier_size();
        let Some(recorder) = self.recorder() else { return frame };
        if self.method.is_depth_first() {
            frame.path = prelude;
        } else {
            (frame.rivals, frame.frontier) = (prelude, self.waiting(SHOWN));
        }
        if let Some((visit, action)) = &recorder.current {
            frame.current = Some(self.node(visit));
            frame.action = Some(match action {
                Action::Expanded => "expanded",
                Action::Cut => "cut",
                Action::Goal => "goal",
            });
            if self.method.is_depth_first() {
                frame.path.push(self.node(visit));
            }
            if let Some(estimate) = self.method.estimate() {
                frame.wrong = marks::wrong(&self.puzzle, estimate, &visit.state);
                frame.trips = marks::trips(&self.puzzle, estimate, &visit.state);
            }
        }
        for (visit, fate) in &recorder.children {
            let fate = match fate {
                Fate::New => "new",
                Fate::Seen => "seen",
                Fate::Shorter => "shorter",
            };
            frame.children.push(Child { node: self.node(visit), fate });
        }
        frame.meeting =
            recorder.children.last().filter(|_| recorder.meeting).map(|child| self.node(&child.0));
        for (layers, depths) in
            [&mut frame.layers.start, &mut frame.layers.goal].into_iter().zip(&recorder.depths)
        {
            *layers = SideLayers { found: depths.found.clone(), taken: depths.taken.clone() };
        }
        let passes = recorder.passes.iter();
        frame.iterations =
            passes.map(|pass| Iteration { bound: pass.bound, taken: pass.taken, cuts: pass.cuts }).collect();
        let first_bound =
            recorder.tree.first().filter(|_| self.method.deepens()).map(|root| self.f(&root.visit));
        frame.bound = recorder.passes.last().map(|pass| pass.bound).or(first_bound);
        let tree = recorder.tree.iter().map(|twig| TreeNode {
            node: self.node(&twig.visit),
            order: twig.taken.map(|taken| taken.0),
            cut: matches!(twig.taken, Some((_, Action::Cut))),
        });
        frame.tree = (tree.len() > 0).then(|| tree.collect());
        frame
    }
}
