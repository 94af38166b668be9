//! The shortest walks of the player among boxes that stay where they are.

use super::elbows::Elbows;
use crate::puzzle::{Floor, NO_WAY, Spot, Way};
use smallvec::SmallVec;

/// In place of a number of steps, for a spot that has a box.
const BLOCKED: u16 = NO_WAY - 1;
/// With no more floor than this for each box, flooding all of it is quicker than picking out the spots that matter.
const SPOTS_A_BOX: usize = 32;
/// Looking for a walk with one corner takes about as long as flooding this many spots.
const WORK_AN_ELBOW: usize = 4;

pub struct Walks {
    /// By spot. A spot is its own neighbour where there is a wall, which saves the flood a test.
    neighbours: Vec<[Spot; 4]>,
    steps: Vec<u16>,
    queue: Vec<Spot>,
    elbows: Elbows,
}

impl Walks {
    pub fn new(floor: &Floor) -> Self {
        let around = |spot| Way::ALL.map(|way| floor.beside(spot, way).unwrap_or(spot));
        Self {
            neighbours: floor.spots().map(around).collect(),
            steps: vec![NO_WAY; floor.area()],
            queue: vec![0; floor.area() + 1],
            elbows: Elbows::new(floor),
        }
    }

    /// Finds the steps from `player` to each spot beside a box. Afterwards [`Self::steps_to`] holds for those spots,
    /// and perhaps for no other. It gives the work that it did, in units of one spot flooded.
    pub fn reach_boxes(&mut self, player: Spot, boxes: &[Spot]) -> usize {
        if self.steps.len() <= SPOTS_A_BOX * boxes.len() {
            return self.flood(player, boxes);
        }
        let mut direct: SmallVec<[(Spot, u16); 16]> = SmallVec::new();
        let mut hidden: SmallVec<[Spot; 16]> = SmallVec::new();
        boxes.iter().for_each(|&spot| self.elbows.toggle(spot));
        for side in boxes.iter().flat_map(|&spot| self.neighbours[usize::from(spot)]) {
            match self.elbows.steps_between(player, side) {
                Some(steps) => direct.push((side, steps)),
                None => hidden.push(side),
            }
        }
        boxes.iter().for_each(|&spot| self.elbows.toggle(spot));

        let work_on_elbows = WORK_AN_ELBOW * (direct.len() + hidden.len());
        let flooded = self.flood_while(player, boxes, |steps| {
            while hidden.last().is_some_and(|&side| steps[usize::from(side)] != NO_WAY) {
                hidden.pop();
            }
            !hidden.is_empty()
        });
        for (side, steps) in direct {
            self.steps[usize::from(side)] = steps;
        }
        work_on_elbows + flooded
    }

    /// Finds the walks from `player` by breadth-first search, and gives the number of spots that they reach.
    pub fn flood(&mut self, player: Spot, boxes: &[Spot]) -> usize {
        self.flood_while(player, boxes, |_| true)
    }

    /// Floods for as long as `needs_more` says so. It is shown the steps that are known so far.
    fn flood_while(
        &mut self,
        player: Spot,
        boxes: &[Spot],
        mut needs_more: impl FnMut(&[u16]) -> bool,
    ) -> usize {
        let (steps, queue) = (&mut self.steps[..], &mut self.queue[..]);
        steps.fill(NO_WAY);
        boxes.iter().for_each(|&spot| steps[usize::from(spot)] = BLOCKED);
        (steps[usize::from(player)], queue[0]) = (0, player);
        let (mut taken, mut reached) = (0, 1);
        while taken < reached && needs_more(steps) {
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
