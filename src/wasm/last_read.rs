//! The page asks about one puzzle many times running, and reading a large one afresh each time would be slow.

use crate::message::Message;
use crate::notation;
use crate::puzzle::{AnyPuzzle, Game};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// A puzzle, and what was assumed in reading it.
type Read = Rc<(AnyPuzzle, Vec<Message>)>;

pub struct LastRead {
    text: String,
    read: Read,
    game: OnceCell<Game>,
}

thread_local! {
    static LAST: RefCell<Option<Rc<LastRead>>> = const { RefCell::new(None) };
}

fn last_read(text: &str) -> Result<Rc<LastRead>, Message> {
    if let Some(last) = LAST.with_borrow(|last| last.clone().filter(|last| last.text == text)) {
        return Ok(last);
    }
    let (puzzle, notes) = notation::read_drafts(text)?.into_one()?;
    Ok(remember(text, puzzle, notes))
}

/// Keeps what a text reads as, in place of whatever was kept before.
pub fn remember(text: &str, puzzle: AnyPuzzle, notes: Vec<Message>) -> Rc<LastRead> {
    let last = Rc::new(LastRead { text: text.into(), read: Rc::new((puzzle, notes)), game: OnceCell::new() });
    LAST.set(Some(Rc::clone(&last)));
    last
}

/// Reads exactly one puzzle.
pub fn puzzle(text: &str) -> Result<Read, Message> {
    Ok(Rc::clone(&last_read(text)?.read))
}

pub fn game(text: &str) -> Result<Game, Message> {
    let last = last_read(text)?;
    Ok(last.game.get_or_init(|| Game::of(&last.read.0)).clone())
}
