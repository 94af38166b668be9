//! A cache's hold on something that work in progress may be holding too.

use std::rc::{Rc, Weak};

/// The value lives while it is kept here or used elsewhere, and can be found for as long as it lives.
pub struct Retained<T> {
    found: Weak<T>,
    kept: Option<Rc<T>>,
}

impl<T> Default for Retained<T> {
    fn default() -> Self {
        Self { found: Weak::new(), kept: None }
    }
}

impl<T> Retained<T> {
    /// It is not kept until that is asked for.
    pub fn new(value: &Rc<T>) -> Self {
        Self { found: Rc::downgrade(value), kept: None }
    }

    pub fn get(&self) -> Option<Rc<T>> {
        self.found.upgrade()
    }

    pub fn keep(&mut self) {
        self.kept = self.get();
    }

    pub fn release(&mut self) {
        self.kept = None;
    }
}
