//! The distance of every dot from the nearest of some: Dijkstra's algorithm, with a bucket for each distance.

use super::{DOTS_A_SLICE, Dot, StateGraph};

#[derive(Clone, Copy)]
pub enum Measure {
    /// The moves between the dots, whichever way each goes.
    Moves,
    /// The cost of going to the sources.
    Cost,
}

pub struct Distances {
    measure: Measure,
    found: Vec<Option<u32>>,
    buckets: Vec<Vec<Dot>>,
    /// The buckets before this are empty.
    distance: u32,
}

impl Distances {
    pub fn to(sources: &[Dot], measure: Measure, graph: &StateGraph) -> Self {
        let mut found = vec![None; graph.forest.count() as usize];
        for &source in sources {
            found[source as usize] = Some(0);
        }
        Self { measure, found, buckets: vec![sources.to_vec()], distance: 0 }
    }

    /// Works a little. At its end it gives the distances by dot, once.
    pub fn advance(&mut self, graph: &StateGraph) -> Option<Vec<Option<u32>>> {
        for _ in 0..8 * DOTS_A_SLICE {
            let Some(bucket) = self.buckets.get_mut(self.distance as usize) else {
                return Some(std::mem::take(&mut self.found));
            };
            match bucket.pop() {
                Some(dot) if self.found[dot as usize] == Some(self.distance) => self.relax(dot, graph),
                // It has been taken from an earlier bucket.
                Some(_) => {}
                None => self.distance += 1,
            }
        }
        None
    }

    fn relax(&mut self, dot: Dot, graph: &StateGraph) {
        for (next, cost) in graph.neighbours_of(dot) {
            let distance = match (self.measure, cost) {
                (Measure::Moves, _) => self.distance + 1,
                (Measure::Cost, Some(cost)) => self.distance + cost,
                (Measure::Cost, None) => continue,
            };
            if self.found[next as usize].is_none_or(|known| distance < known) {
                self.found[next as usize] = Some(distance);
                if self.buckets.len() <= distance as usize {
                    self.buckets.resize(distance as usize + 1, Vec::new());
                }
                self.buckets[distance as usize].push(next);
            }
        }
    }
}
