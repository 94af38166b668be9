//! The shortest walks of the player among boxes that stay where they are.

use crate::puzzle::{Floor, NO_WAY, Spot, Way};

/// In place of a number of steps, for a spot that has a box.
const BLOCKED: u16 = NO_WAY - 1;

pub struct Walks {
    /// By spot. A spot is its own neighbour where there is a wall, which saves the flood a test.
    neighbours: Vec<[Spot; 4]>,
    steps: Vec<u16>,
    queue: Vec<Spot>,
}

impl Walks {
    pub fn new(floor: &Floor) -> Self {
        let around = |spot| Way::ALL.map(|way| floor.beside(spot, way).unwrap_or(spot));
        Self {
            neighbours: floor.spots().map(around).collect(),
            steps: vec![NO_WAY; floor.area()],
            queue: vec![0; floor.area() + 1],
        }
    }

    /// Finds the walks from `player` by breadth-first search, and gives the number of spots that they reach.
    pub fn flood(&mut self, player: Spot, boxes: &[Spot]) -> usize {
        let (steps, queue) = (&mut self.steps[..], &mut self.queue[..]);
        steps.fill(NO_WAY);
        boxes.iter().for_each(|&spot| steps[usize::from(spot)] = BLOCKED);
        (steps[usize::from(player)], queue[0]) = (0, player);
        let (mut taken, mut reached) = (0, 1);
        while taken < reached {
            let spot = usize::from(queue[taken]);
            let further = steps[spot] + 1;
            taken += 1;
            // A processor cannot guess which neighbours are new. So each is written, and only a new one is kept.
            for next in self.neighbours[spot] {
                let known = steps[usize::from(next)];
                steps[usize::from(next)] = std::hint::select_unpredictable(known == NO_WAY, further, known);
                queue[reached] = next;
                reached += usize::from(known == NO_WAY);
            }
        }
        reached
    }

    #[inline]
    pub fn steps_to(&self, spot: Spot) -> Option<u32> {
        let steps = self.steps[usize::from(spot)];
        (steps < BLOCKED).then_some(steps.into())
    }

    /// The spots of a shortest walk to a spot that the flood reached, the player's own first.
    pub fn walk_to(&self, end: Spot) -> Vec<Spot> {
        let previous = |&spot: &Spot| {
            let nearer = self.steps_to(spot)?.checked_sub(1)?;
            self.neighbours[usize::from(spot)].into_iter().find(|&next| self.steps_to(next) == Some(nearer))
        };
        let mut spots: Vec<Spot> = std::iter::successors(Some(end), previous).collect();
        spots.reverse();
        spots
    }
}
