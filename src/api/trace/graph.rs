//! A graph as a search has left it: what a student writes down at each step.

use super::frame::Visit;
use super::{TracedSearch, flood};
use crate::puzzle::{Game, Place};
use crate::search::{Fate, Node, Successor};
use crate::trace::Flood;
use serde::Serialize;

/// The frontier is written out this far, and so is the end of each path.
const MOST_ENTRIES: usize = 12;
const LONGEST_PATH: usize = 12;

/// What the last step did to an entry of the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum News {
    New,
    /// It took the place of a dearer entry.
    Cheaper,
    /// Its node had been expanded, by a dearer path.
    Reopened,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct FrontierEntry {
    pub node: Visit,
    /// The nodes' numbers, down to its own.
    pub path: Vec<Place>,
    /// Whether the path has lost its beginning.
    pub is_cut_short: bool,
    pub news: Option<News>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GraphPicture {
    /// A letter for each node, as in a maze's picture.
    pub marks: String,
    /// The nodes' numbers, from the end that the current one was reached from down to it.
    pub path: Vec<Place>,
    /// The latest that were taken in this pass or search, and not cut.
    pub taken: Vec<Place>,
    /// The first entries, in the order that they would be taken.
    pub frontier: Vec<FrontierEntry>,
    /// The entries that this step has dropped for cheaper ones.
    pub replaced: Vec<FrontierEntry>,
    /// The nodes that this step has put in the frontier, and how.
    pub joined: Vec<(Place, News)>,
}

impl TracedSearch {
    /// `before` is the whole frontier of a best-first search before the step, and `children` are the step's.
    pub(super) fn graph_picture(
        &mut self,
        before: &[Node<Game>],
        children: &[Successor<Game>],
    ) -> Option<GraphPicture> {
        let nodes = self.plan.puzzle().graph()?.places().len();
        let frontier = self.tracer.frontier(MOST_ENTRIES);
        let flood = self.tracer.observer().flood()?;
        let dropped_for = |child: &Successor<Game>| {
            // The first was the node taken, and is no longer in the frontier.
            let mut waiting = before.iter().skip(1);
            waiting.find(|older| matches!(child.fate, Fate::Shorter(_)) && older.state == child.state)
        };
        let news_of = |child: &Successor<Game>| match child.fate {
            Fate::New(_) | Fate::Unvisited => Some(News::New),
            Fate::Shorter(_) if dropped_for(child).is_some() => Some(News::Cheaper),
            Fate::Shorter(_) => Some(News::Reopened),
            Fate::Seen(_) => None,
        };
        let entry = |node: &Node<Game>| {
            let child = children.iter().find(|child| Some((child.parent, child.by)) == node.parent);
            FrontierEntry { news: child.and_then(news_of), ..self.entry(node, flood) }
        };
        Some(GraphPicture {
            marks: flood::letters(flood),
            // A longer path goes round in circles.
            path: flood.path(nodes + 1).into_iter().rev().collect(),
            taken: flood.taken().collect(),
            frontier: frontier.iter().map(entry).collect(),
            replaced: children.iter().filter_map(dropped_for).map(|node| self.entry(node, flood)).collect(),
            joined: children.iter().filter_map(|child| Some((child.by.to, news_of(child)?))).collect(),
        })
    }

    fn entry(&self, node: &Node<Game>, flood: &Flood) -> FrontierEntry {
        let upwards = flood.path_of(node, LONGEST_PATH + 1);
        FrontierEntry {
            node: self.visit(node),
            is_cut_short: upwards.len() > LONGEST_PATH,
            path: upwards.into_iter().take(LONGEST_PATH).rev().collect(),
            news: None,
        }
    }
}
