//! The observer behind a trace. Except on the steps that are to be shown, it only counts.

use super::Method;
use crate::puzzle::{Position, Rules, Step};
use crate::search::{self, Action, Fate, Observer, Side};

pub type Visit = search::Visit<Rules>;

const MOST_PASSES: usize = 12;
const MOST_TREE_NODES: usize = 28;
/// Successors that the search does not store are numbered from here, clear of those that it does.
const UNSTORED: u64 = 1 << 48;

/// How many positions each depth has, and how many of them have been taken.
#[derive(Default)]
pub struct Depths {
    pub found: Vec<u32>,
    pub taken: Vec<u32>,
}

pub struct Pass {
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page shows it"))]
    pub bound: f64,
    pub taken: u64,
    pub cuts: u64,
}

pub struct Twig {
    pub visit: Visit,
    /// The step that took it, and what was done.
    pub taken: Option<(u64, Action)>,
}

pub struct Recorder {
    method: Method,
    /// The search pauses once it has taken this many positions,
    pub until: u64,
    /// or the first position of a round after this one.
    pub last_round: u64,
    /// Whether `current` and `children` are wanted.
    pub detailed: bool,

    pub step: u64,
    /// A round is a layer, a pass or a level of f.
    pub round: u64,
    round_begins: bool,
    /// Both are out of date after a step that was not detailed, but for the side and the layer's g.
    pub current: Option<(Visit, Action)>,
    pub children: Vec<(Visit, Fate)>,
    pub meeting: bool,
    /// By side.
    pub depths: [Depths; 2],
    pub passes: Vec<Pass>,
    /// Empty once it has outgrown a picture.
    pub tree: Vec<Twig>,
    /// The number of the last position stored on each side, and then of the last one not stored.
    numbers: [u64; 3],
}

impl Recorder {
    pub fn new(method: Method) -> Self {
        let (current, children, depths, passes, tree) = Default::default();
        Self {
            method,
            until: 0,
            last_round: u64::MAX,
            detailed: false,
            step: 0,
            round: 0,
            round_begins: false,
            current,
            children,
            meeting: false,
            depths,
            passes,
            tree,
            numbers: [0, 0, UNSTORED],
        }
    }

    /// Tells it the start and its estimate, before the first step.
    pub fn begin(&mut self, state: Position, h: u32) {
        let sides = match self.method {
            Method::Bfs => 1,
            Method::Bidirectional => 2,
            _ => 0,
        };
        self.depths[..sides].fill_with(|| Depths { found: vec![1], taken: vec![0] });
        if sides < 2 {
            self.grow(Visit { node: 0, parent: None, state, g: 0, h, side: Side::Start }, None);
        }
    }

    pub fn wants_more(&self) -> bool {
        self.step < self.until && self.round <= self.last_round
    }

    fn grow(&mut self, visit: Visit, taken: Option<(u64, Action)>) {
        self.tree.push(Twig { visit, taken });
        if self.tree.len() > MOST_TREE_NODES {
            self.tree.clear();
        }
    }

    #[cold]
    fn iteration(&mut self, bound: f64) {
        self.round += 1;
        self.round_begins = true;
        if self.method.deepens() {
            if self.passes.len() == MOST_PASSES {
                self.passes.remove(0);
            }
            self.passes.push(Pass { bound, taken: 0, cuts: 0 });
            self.tree.clear();
        }
    }

    fn wants_visit(&self) -> bool {
        self.detailed || self.round_begins || !self.tree.is_empty()
    }

    #[cold]
    fn taken(&mut self, visit: Option<Visit>, action: Action) {
        self.step += 1;
        self.children.clear();
        if let Some(visit) = visit {
            let taken = Some((self.step, action));
            if let Some(twig) = self.tree.iter_mut().find(|twig| twig.visit.node == visit.node) {
                twig.taken = taken;
            } else if !self.tree.is_empty() || self.method.deepens() && self.round_begins {
                self.grow(Visit { ..visit }, taken);
            }
            self.current = Some((visit, action));
        }
        self.round_begins = false;
        if let Some(pass) = self.passes.last_mut() {
            pass.taken += 1;
            pass.cuts += u64::from(action == Action::Cut);
        } else if let Some((Visit { side, g, .. }, _)) = self.current
            && let Some(taken) = self.depths[side as usize].taken.get_mut(g as usize)
        {
            *taken += 1;
        }
    }

    #[cold]
    fn generated(&mut self, state: &Position, by: Step, g: u32, h: u32, fate: Fate) {
        let Some((Visit { node: parent, side, .. }, _)) = self.current else { return };
        if self.method.deepens() {
            return;
        }
        let stored = fate != Fate::Seen && self.method != Method::Dfs;
        let number = &mut self.numbers[if stored { side as usize } else { 2 }];
        *number += 1;
        let visit = Visit { node: *number, parent: Some((parent, by)), state: *state, g, h, side };
        let Depths { found, taken } = &mut self.depths[side as usize];
        if stored && !found.is_empty() {
            if found.len() == g as usize {
                found.push(0);
                taken.push(0);
            }
            found[g as usize] += 1;
        }
        if stored && !self.tree.is_empty() {
            self.grow(Visit { ..visit }, None);
        }
        if self.detailed {
            self.children.push((visit, fate));
        }
    }
}

/// Watched or not, a search is the same code, so the browser carries one copy of it.
pub type Watcher = Option<Box<Recorder>>;

impl Observer<Rules> for Watcher {
    #[inline]
    fn iteration(&mut self, bound: f64) {
        if let Some(recorder) = self {
            recorder.iteration(bound);
        }
    }

    #[inline]
    fn taken(&mut self, visit: impl FnOnce() -> Visit, action: Action) {
        if let Some(recorder) = self {
            recorder.taken(recorder.wants_visit().then(visit), action);
        }
    }

    #[inline]
    fn generated(&mut self, state: &Position, by: Step, g: u32, h: u32, fate: Fate) {
        if let Some(recorder) = self {
            recorder.generated(state, by, g, h, fate);
        }
    }

    fn meeting(&mut self) {
        if let Some(recorder) = self {
            recorder.meeting = true;
        }
    }
}
