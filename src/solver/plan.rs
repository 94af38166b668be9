//! From the names that a user gave to the method that they mean.

use super::method::Method;
use crate::heuristic::Estimate;
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::search::Weight;

const AUTO: &str = "auto";

/// The default is `auto`.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// `None` for `auto`.
    pub method: Option<Method>,
    pub notes: Vec<Message>,
}

impl Plan {
    pub fn new(
        puzzle: &Puzzle,
        algorithm: Option<&str>,
        heuristic: Option<&str>,
        weight: Option<f64>,
    ) -> Result<Self, Message> {
        let estimate = heuristic.map_or(Ok(Estimate::Matching), Estimate::named)?;
        estimate.check(puzzle)?;
        let factor = weight.map_or(Some(Weight::ONE), Weight::new);
        let factor = factor.ok_or_else(|| Message::new("bad-weight").with(Weight::MAX))?;
        let method = find(algorithm.unwrap_or(AUTO), &Method::all(estimate, factor))?;
        method.map_or(Ok(()), |method| method.check(puzzle))?;

        let mut plan = Self { method, notes: Vec::new() };
        let name = plan.name();
        if method.and_then(Method::estimate).is_none() {
            plan.notes
                .extend(heuristic.map(|unused| Message::new("heuristic-unused").with(name).with(unused)));
        }
        if method.and_then(Method::weight).is_none() {
            plan.notes.extend(weight.map(|_| Message::new("weight-unused").with(name)));
        }
        Ok(plan)
    }

    /// The algorithm that was asked for.
    pub fn name(&self) -> &'static str {
        self.method.map_or(AUTO, Method::name)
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
