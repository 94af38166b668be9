//! Laying out an island so that its shape shows: pivot MDS, after Brandes and Pich (2006).
//!
//! Each dot is described by its squared distances to a few pivots, which lie far apart. Double centring
//! turns those into inner products, and the two directions in which they vary most become x and y.

use super::distances::{Distances, Measure};
use super::{DOTS_A_SLICE, Dot, StateGraph};
use std::ops::Range;
use std::rc::Rc;

const PIVOTS: usize = 40;
/// The directions are found from about this many dots, evenly spread.
const MOST_SAMPLED: usize = 4096;
const POWER_STEPS: u32 = 200;
const NEGLIGIBLE: f64 = 1e-9;

/// A number for each pivot.
type Row = [f64; PIVOTS];

enum State {
    Measuring(Distances),
    /// With the direction of each axis.
    Projecting(Box<[Row; 2]>),
}

pub struct ShapeLayout {
    graph: Rc<StateGraph>,
    dots: Range<Dot>,
    /// The moves from each pivot to each dot.
    columns: Vec<Vec<u32>>,
    /// By pivot, the mean of their squares.
    means: Row,
    /// The moves from each dot to the nearest pivot so far.
    nearest: Vec<u32>,
    state: State,
    places: Vec<[f32; 2]>,
}

impl ShapeLayout {
    /// `dots` are those of one island.
    pub fn new(graph: &Rc<StateGraph>, dots: Range<Dot>) -> Self {
        Self {
            graph: Rc::clone(graph),
            columns: Vec::new(),
            means: [0.0; PIVOTS],
            nearest: vec![u32::MAX; dots.len()],
            state: State::Measuring(Distances::to(&[dots.start], Measure::Moves, graph)),
            places: Vec::new(),
            dots,
        }
    }

    /// Works a little. At its end it gives each dot's place, once, on no scale in particular.
    pub fn advance(&mut self) -> Option<Vec<[f32; 2]>> {
        match &mut self.state {
            State::Measuring(distances) => {
                let found = distances.advance(&self.graph)?;
                self.add_column(self.dots.clone().map(|dot| found[dot as usize].unwrap_or(0)).collect());
                None
            }
            State::Projecting(axes) => {
                let axes = **axes;
                for index in (self.places.len()..self.dots.len()).take(4 * DOTS_A_SLICE as usize) {
                    let row = self.centred(index);
                    self.places.push(axes.map(|axis| inner_product(&row, &axis) as f32));
                }
                (self.places.len() == self.dots.len()).then(|| std::mem::take(&mut self.places))
            }
        }
    }

    /// The next pivot is the dot that is farthest from all so far.
    fn add_column(&mut self, column: Vec<u32>) {
        let mut pivot = self.dots.start;
        let mut farthest = 0;
        for ((dot, nearest), &moves) in self.dots.clone().zip(&mut self.nearest).zip(&column) {
            *nearest = moves.min(*nearest);
            if *nearest > farthest {
                pivot = dot;
                farthest = *nearest;
            }
        }
        self.means[self.columns.len()] =
            column.iter().map(|&moves| squared(moves)).sum::<f64>() / column.len() as f64;
        self.columns.push(column);
        self.state = if self.columns.len() == PIVOTS || farthest == 0 {
            State::Projecting(Box::new(self.axes()))
        } else {
            State::Measuring(Distances::to(&[pivot], Measure::Moves, &self.graph))
        };
    }

    /// A dot's squared distances, less the mean of their row and of each column.
    fn centred(&self, index: usize) -> Row {
        let mut row = [0.0; PIVOTS];
        for ((value, column), mean) in row.iter_mut().zip(&self.columns).zip(self.means) {
            *value = squared(column[index]) - mean;
        }
        let used = &mut row[..self.columns.len()];
        let mean = used.iter().sum::<f64>() / used.len() as f64;
        used.iter_mut().for_each(|value| *value -= mean);
        row
    }

    fn axes(&self) -> [Row; 2] {
        let mut product = [[0.0; PIVOTS]; PIVOTS];
        for index in (0..self.dots.len()).step_by(self.dots.len().div_ceil(MOST_SAMPLED)) {
            let row = self.centred(index);
            add_outer_product(&mut product, &row, 1.0);
        }
        // What is left of a line after its first axis is rounding error.
        let least = NEGLIGIBLE * (0..PIVOTS).map(|pivot| product[pivot][pivot]).sum::<f64>();
        [0, 1].map(|axis| {
            let (vector, value) = top_eigenvector(&product, axis);
            add_outer_product(&mut product, &vector, -value);
            // Inner products grow as the square of the extent, and the eigenvalue as the square of that.
            let scale = if value > least { 1.0 / value.sqrt().sqrt() } else { 0.0 };
            vector.map(|part| part * scale)
        })
    }
}

fn squared(moves: u32) -> f64 {
    f64::from(moves) * f64::from(moves)
}

fn inner_product(one: &Row, other: &Row) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn add_outer_product(matrix: &mut [Row; PIVOTS], vector: &Row, times: f64) {
    for (row, factor) in matrix.iter_mut().zip(vector) {
        row.iter_mut().zip(vector).for_each(|(entry, part)| *entry += times * factor * part);
    }
}

/// By power iteration, from a seeded start: a symmetric puzzle may have no part of it in a regular one.
fn top_eigenvector(matrix: &[Row; PIVOTS], seed: u64) -> (Row, f64) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut vector: Row = std::array::from_fn(|_| random.f64() - 0.5);
    let mut value = 0.0;
    for _ in 0..POWER_STEPS {
        let image = matrix.each_ref().map(|row| inner_product(row, &vector));
        value = inner_product(&image, &image).sqrt();
        if value == 0.0 {
            break;
        }
        vector = image.map(|part| part / value);
    }
    (vector, value)
}
