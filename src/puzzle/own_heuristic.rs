//! A heuristic that a user has written. Nothing is assumed of it, so it proves nothing.

use crate::message::Message;
use crate::search::Cost;
use std::fmt;
use std::rc::Rc;

/// What the function is told. A grid has its rows joined by `/`, and their cells by spaces.
pub struct Situation<'a> {
    pub cells: &'a str,
    pub goal: &'a str,
    /// A built-in heuristic's value here, by its name.
    pub estimate: &'a mut dyn FnMut(&str) -> Result<Cost, Message>,
    /// On a level, the steps between two cells with only the walls in the way. `None` where no steps lead.
    pub distance: &'a mut dyn FnMut([u8; 2], [u8; 2]) -> Option<u16>,
}

/// Clones are equal, and no others.
#[derive(Clone)]
pub struct OwnHeuristic(Rc<dyn Fn(Situation) -> f64>);

impl OwnHeuristic {
    /// The function gives a finite number, 0 or more.
    pub fn new(function: impl Fn(Situation) -> f64 + 'static) -> Self {
        Self(Rc::new(function))
    }

    pub fn value(&self, situation: Situation) -> f64 {
        (self.0)(situation)
    }
}

impl PartialEq for OwnHeuristic {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for OwnHeuristic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("OwnHeuristic")
    }
}
