//! Pairs each grid of a text with the lines of numbers that belong to it.

use crate::message::{Code, Message};
use crate::notation::line::Glyph;
use crate::notation::pasted::grids::{self, Figures, Passage, Style, Symbols};
use crate::notation::pasted::paste::Paste;

/// No maze has more lines of numbers round it. The rest of a longer run is not kept.
const MOST_FIGURES: usize = 12;

pub struct Case {
    pub symbols: Symbols,
    pub before: Vec<Figures>,
    pub after: Vec<Figures>,
    /// The first of the blank lines that are all that parts it from a grid of its width, on either side.
    pub blank_line_above: Option<u32>,
    pub blank_line_below: Option<u32>,
}

pub fn cut_at(line: u32) -> Message {
    Message::from(Code::BlankLineInMaze).at(line, 1)
}

pub struct Cases<'a> {
    passages: Box<dyn Iterator<Item = Passage> + 'a>,
    /// The case whose numbers below are still to come.
    waiting: Option<Case>,
    /// How many pairs of numbers stand above the first grid. As many belong above each later one.
    pairs_before: usize,
    first_prose: Option<Glyph>,
}

/// What lies between one grid and the next.
#[derive(Default)]
struct Between {
    figures: Vec<Figures>,
    has_prose: bool,
    next: Option<Symbols>,
}

impl<'a> Cases<'a> {
    pub fn of(paste: &Paste<'a>) -> Self {
        let passages = Box::new(grids::passages(paste, Style::Drawn));
        let mut cases = Self { passages, waiting: None, pairs_before: 0, first_prose: None };
        let Between { figures, next, .. } = cases.up_to_next_grid();
        cases.pairs_before = figures.iter().map(pairs_in).sum();
        cases.waiting = next.map(|symbols| Case::new(symbols, figures, None));
        cases
    }

    pub fn first_prose(&self) -> Option<Glyph> {
        self.first_prose
    }

    fn up_to_next_grid(&mut self) -> Between {
        let mut between = Between::default();
        while between.next.is_none()
            && let Some(passage) = self.passages.next()
        {
            match passage {
                Passage::Figures(figures) if between.figures.len() < MOST_FIGURES => {
                    between.figures.push(figures)
                }
                Passage::Figures(_) => {}
                Passage::Grid(symbols)
                    if super::symbols::is_more_than_a_rule(&symbols, self.waiting.as_ref()) =>
                {
                    between.next = Some(symbols);
                }
                Passage::Grid(rule) => self.pass(rule.first(), &mut between),
                Passage::Prose(first) => self.pass(first, &mut between),
            }
        }
        between
    }

    fn pass(&mut self, first: Glyph, between: &mut Between) {
        self.first_prose.get_or_insert(first);
        between.has_prose = true;
    }
}

impl Iterator for Cases<'_> {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        self.waiting.as_ref()?;
        let Between { mut figures, has_prose, next } = self.up_to_next_grid();
        let mut case = self.waiting.take()?;
        if let Some(symbols) = next {
            let is_cut = figures.is_empty() && !has_prose && has_same_width(&case.symbols, &symbols);
            case.blank_line_below = is_cut.then(|| case.symbols.last_line() + 1);
            let before = figures.split_off(start_of_last_pairs(&figures, self.pairs_before));
            self.waiting = Some(Case::new(symbols, before, case.blank_line_below));
        }
        case.after = figures;
        Some(case)
    }
}

impl Case {
    fn new(symbols: Symbols, before: Vec<Figures>, blank_line_above: Option<u32>) -> Self {
        Self { symbols, before, after: Vec::new(), blank_line_above, blank_line_below: None }
    }
}

pub fn has_same_width(above: &Symbols, below: &Symbols) -> bool {
    above.rows[above.rows.len() - 1].len() == below.rows[0].len()
}

fn pairs_in(figures: &Figures) -> usize {
    figures.values.len() / 2
}

/// Where the lines begin that hold the last so many pairs. A square maze has one number for its size instead.
fn start_of_last_pairs(figures: &[Figures], pairs: usize) -> usize {
    let mut start = figures.len();
    let mut taken = 0;
    while start > 0 && (taken < pairs || (start == figures.len() && pairs_in(&figures[start - 1]) == 0)) {
        start -= 1;
        taken += pairs_in(&figures[start]);
    }
    start
}
