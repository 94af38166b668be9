//! Long work that is done a slice at a time.

use super::Progress;
use crate::message::Message;
use crate::solver::Tables;

pub trait Task {
    type Output;

    /// Works for about a millisecond. Not to be called again after it has answered or failed.
    fn slice(&mut self, tables: &mut Tables) -> Result<Option<Self::Output>, Message>;

    fn progress(&self) -> Progress;
}
