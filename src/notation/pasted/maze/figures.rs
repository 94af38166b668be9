//! What the numbers round a maze say: its size, and the coordinates of its ends.

use super::cases::Case;
use super::plan::Plan;
use crate::message::{Code, Message};
use crate::notation::line::Glyph;
use crate::notation::pasted::grids::Figures;

/// Two numbers that stand together.
#[derive(Clone, Copy)]
pub struct Pair {
    pub values: [usize; 2],
    pub first: Glyph,
    is_goal: bool,
    is_above: bool,
}

#[derive(Default)]
pub struct Given {
    /// Whether the numbers give the maze's own size, as a judge's input does.
    pub is_sized: bool,
    /// The start and the goal.
    pub ends: Option<[Pair; 2]>,
    /// A size that is not the maze's. Rows may have been lost.
    pub wrong_size: Option<Message>,
    /// The first number that has no meaning here, and may change what is asked.
    pub unexplained: Option<Glyph>,
    /// The first number that is passed over: that one, a count or an answer.
    pub skipped: Option<Glyph>,
}

impl Given {
    pub fn round(case: &Case, plan: &Plan) -> Self {
        let size = [plan.rows(), plan.columns].map(|cells| if plan.has_rooms { cells / 2 } else { cells });
        let mut given = Self { is_sized: has_size_in_lone_numbers(case, size), ..Self::default() };
        let mut pairs = given.pairs_of(&case.before, true);
        pairs.extend(given.pairs_of(&case.after, false));
        drop_end_of_input(&mut pairs, size);
        if pairs.len() % 2 == 1 && pairs[0].is_above {
            given.take_size(&mut pairs, size);
        }
        match *pairs.as_slice() {
            [] => {}
            [one, other] if one.is_goal && !other.is_goal => given.ends = Some([other, one]),
            [one, other] => given.ends = Some([one, other]),
            [first, ..] => given.leave_unexplained(first.first),
        }
        given
    }

    fn pairs_of(&mut self, lines: &[Figures], is_above: bool) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for &Figures { ref values, first, is_goal } in lines {
            let (whole, odd) = values.as_chunks::<2>();
            pairs.extend(whole.iter().map(|&values| Pair { values, first, is_goal, is_above }));
            match (whole, odd) {
                (_, []) => {}
                ([], _) if is_above && self.is_sized => {}
                ([], _) => self.skipped = self.skipped.or(Some(first)),
                _ => self.leave_unexplained(first),
            }
        }
        pairs
    }

    /// The size is the first pair, or the one just above the maze.
    fn take_size(&mut self, pairs: &mut Vec<Pair>, size: [usize; 2]) {
        let last_above = pairs.iter().rposition(|pair| pair.is_above).unwrap_or(0);
        let matching = [0, last_above].into_iter().find(|&index| pairs[index].is_size(size));
        let Pair { values: [height, width], first, .. } = pairs.remove(matching.unwrap_or(0));
        let [rows, columns] = size;
        if matching.is_some() {
            self.is_sized = true;
        } else if width == columns || (height == columns && height != rows) {
            self.wrong_size = Some(first.place(Code::DoubtSize { height, width, rows, columns }));
        } else {
            self.leave_unexplained(first);
        }
    }

    fn leave_unexplained(&mut self, first: Glyph) {
        self.unexplained.get_or_insert(first);
        self.skipped.get_or_insert(first);
    }
}

impl Pair {
    /// Some judges give the width first.
    fn is_size(&self, [rows, columns]: [usize; 2]) -> bool {
        self.is_above && (self.values == [rows, columns] || self.values == [columns, rows])
    }
}

/// A size may take two lines, and that of a square maze may be one number.
fn has_size_in_lone_numbers(case: &Case, [rows, columns]: [usize; 2]) -> bool {
    let lone_lines = case.before.iter().filter(|line| line.values.len() == 1);
    let lone: Vec<usize> = lone_lines.map(|line| line.values[0]).collect();
    lone.ends_with(&[rows, columns]) || (rows == columns && lone.last() == Some(&rows))
}

/// Judges end their input with a size of `0 0`, after a size and perhaps two ends.
fn drop_end_of_input(pairs: &mut Vec<Pair>, size: [usize; 2]) {
    let is_spare = pairs.len().is_multiple_of(2) && pairs.first().is_some_and(|first| first.is_size(size));
    pairs.pop_if(|last| is_spare && last.values == [0, 0] && !last.is_above);
}
