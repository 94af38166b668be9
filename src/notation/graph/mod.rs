//! Graphs as text: under the key `edges:`, or in one of the forms that courses write them in.

mod berkeley;
mod dict;
mod dot;
mod edge_code;
mod keys;
mod list;
mod list_likeness;
mod matrix;
mod names;
mod neighbours;
mod parts;
mod program;
mod row;
mod sketch;
mod table;
#[cfg(test)]
mod tests;
mod token;
mod written;

use super::Reading;
use super::line::{self, Source};
use crate::message::{Code, Message};
use crate::puzzle::AnyPuzzle;
use keys::Key;
pub use keys::is_edges_line;
pub use matrix::refusal as matrix_refusal;
pub use names::read_names;
use parts::Parts;
use sketch::Sketch;
pub use token::{read_cost, read_estimate};
pub use written::{write, write_checked};

/// How much a text with no `edges:` looks like a graph.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    /// It is read as a graph, or refused as one.
    Plain,
    /// It is read as a graph only if it is no board.
    Faint,
}

/// A way of writing a graph.
pub struct Form {
    /// It must be quick to say no, since every pasted text is put to it.
    likeness: fn(&str) -> Option<Likeness>,
    /// Reads the lines that have no key of ours.
    read: fn(&Parts, &mut Sketch) -> Result<(), Message>,
    note: Code,
}

const FORMS: [Form; 6] = [
    Form { likeness: berkeley::likeness, read: berkeley::read, note: Code::ReadAsBerkeley },
    Form { likeness: dot::likeness, read: dot::read, note: Code::ReadAsDot },
    Form { likeness: dict::likeness, read: dict::read, note: Code::ReadAsDict },
    Form { likeness: neighbours::likeness, read: neighbours::read, note: Code::ReadAsDict },
    Form { likeness: edge_code::likeness, read: edge_code::read, note: Code::ReadAsEdges },
    Form { likeness: list_likeness::likeness, read: list::read, note: Code::ReadAsEdges },
];

/// The form that a text seems to be in, if any.
pub fn form_of(text: &str) -> Option<(Form, Likeness)> {
    FORMS.into_iter().find_map(|form| (form.likeness)(text).map(|likeness| (form, likeness)))
}

impl Form {
    pub fn read(self, text: &str) -> Result<Reading<AnyPuzzle>, Message> {
        let mut reading = Reading::default();
        reading.note(self.note);
        add_graph(&line::numbered(text).collect::<Vec<_>>(), self.read, &mut reading)?;
        Ok(reading)
    }
}

/// Reads a section of puzzle text that has the key `edges:`.
pub fn read_section(lines: &[Source], reading: &mut Reading<AnyPuzzle>) -> Result<(), Message> {
    add_graph(lines, list::read_rows, reading)
}

fn add_graph(
    lines: &[Source],
    read: fn(&Parts, &mut Sketch) -> Result<(), Message>,
    reading: &mut Reading<AnyPuzzle>,
) -> Result<(), Message> {
    let parts = Parts::of(lines);
    parts.refuse_repeated_keys()?;
    let mut sketch = Sketch::default();
    read(&parts, &mut sketch)?;
    keys::apply(parts.keys, &mut sketch)?;
    let (graph, notes) = sketch.finish()?;
    notes.into_iter().for_each(|note| reading.note(note));
    reading.puzzles.push(AnyPuzzle::Graph(graph));
    Ok(())
}
