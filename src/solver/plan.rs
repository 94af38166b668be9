//! Which methods to run on a puzzle, in which order.

use super::method::Method;
use crate::heuristic::Estimate;
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::search::Weight;

const AUTO: &str = "auto";

/// A method, and how many positions it may generate before the next stage takes over.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub method: Method,
    pub budget: u64,
}

impl Stage {
    fn unbounded(method: Method) -> Self {
        Self { method, budget: u64::MAX }
    }
}

#[derive(Clone, Debug)]
pub struct Plan {
    /// The algorithm that was asked for.
    pub name: &'static str,
    /// Never empty, and the last has no budget.
    pub(super) stages: Vec<Stage>,
    pub notes: Vec<Message>,
}

impl Plan {
    /// Optimal methods only, cheapest first.
    pub(super) fn auto(_puzzle: &Puzzle) -> Self {
        Self { name: AUTO, stages: vec![Stage::unbounded(Method::Bidirectional)], notes: Vec::new() }
    }

    pub fn new(
        puzzle: &Puzzle,
        algorithm: Option<&str>,
        heuristic: Option<&str>,
        weight: Option<f64>,
    ) -> Result<Self, Message> {
        let named = heuristic.map(Estimate::named).transpose()?;
        let estimate = named.unwrap_or_else(|| Estimate::default_for(puzzle));
        let factor = weight.map_or(Some(Weight::ONE), Weight::new);
        let factor = factor.ok_or_else(|| Message::new("bad-weight").with(Weight::MAX))?;
        let method = find(algorithm.unwrap_or(AUTO), &Method::all(estimate, factor))?;

        let mut plan = match method {
            Some(method) => {
                Self { name: method.name(), stages: vec![Stage::unbounded(method)], notes: Vec::new() }
            }
            None => Self::auto(puzzle),
        };
        if method.and_then(Method::estimate).is_some() {
            estimate.check(puzzle)?;
        } else {
            plan.notes
                .extend(heuristic.map(|name| Message::new("heuristic-unused").with(plan.name).with(name)));
            plan.notes.extend(weight.map(|_| Message::new("weight-unused").with(plan.name)));
        }
        Ok(plan)
    }
}

/// The method of this name, or `None` for `auto`.
fn find(name: &str, methods: &[Method]) -> Result<Option<Method>, Message> {
    let method = methods.iter().copied().find(|method| method.name() == name);
    if method.is_none() && name != AUTO {
        let names = methods.iter().fold(AUTO.to_owned(), |names, method| names + ", " + method.name());
        return Err(Message::new("unknown-algorithm").with(name).with(names));
    }
    Ok(method)
}
