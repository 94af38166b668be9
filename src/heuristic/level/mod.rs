//! Estimates for levels. Each is a sum of shares, which the page can draw.

mod boxes;
mod dots;

use crate::catalogue::HeuristicName;
use crate::puzzle::{Game, Level, LevelRules, Position, Spot};
use crate::search::{Cost, Fate, Heuristic, NodeTable, ROOT, Space};
use boxes::BoxEstimate;
use dots::DotEstimate;

/// Most steps move no item, so the items' shares are worth remembering.
const MOST_REMEMBERED: usize = 1 << 18;

/// A part of an estimate: the way between two spots or, if they are the same, something counted there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub from: Spot,
    pub to: Spot,
    pub length: u32,
}

impl Share {
    fn counting(spot: Spot) -> Self {
        Self { from: spot, to: spot, length: 1 }
    }
}

enum Items {
    Boxes(BoxEstimate),
    Dots(DotEstimate),
}

pub struct LevelEstimate {
    level: Level,
    items: Items,
}

impl LevelEstimate {
    pub fn fits(name: HeuristicName, rules: LevelRules) -> bool {
        match rules {
            LevelRules::Sokoban => boxes::NAMES.contains(&name),
            LevelRules::Dots => dots::NAMES.contains(&name),
        }
    }

    /// `None` if the heuristic does not fit the level.
    pub fn new(name: HeuristicName, level: &Level) -> Option<Self> {
        let items = Self::fits(name, level.rules()).then(|| match level.rules() {
            LevelRules::Sokoban => Items::Boxes(BoxEstimate::new(name, level)),
            LevelRules::Dots => Items::Dots(DotEstimate::new(name, level)),
        })?;
        Some(Self { level: level.clone(), items })
    }

    /// The shares that do not depend on where the player stands.
    fn of_items(&self, items: &[Spot]) -> Vec<Share> {
        match &self.items {
            Items::Boxes(estimate) => estimate.shares(items),
            Items::Dots(estimate) => estimate.shares(items),
        }
    }

    fn of_player(&self, position: &Position) -> Option<Share> {
        let Items::Dots(estimate) = &self.items else { return None };
        estimate.player_share(self.level.player(position), &self.level.items(position))
    }

    /// The player's share, if there is one, comes first.
    pub fn shares(&self, position: &Position) -> Vec<Share> {
        self.of_player(position).into_iter().chain(self.of_items(&self.level.items(position))).collect()
    }

    pub fn into_heuristic(self, game: &Game) -> Box<dyn Heuristic<Game>> {
        let game = game.clone();
        let width = game.key(&self.level.start()).len();
        let mut known = NodeTable::new(width);
        let mut totals: Vec<Cost> = Vec::new();
        Box::new(move |position: &Position| {
            if totals.len() == MOST_REMEMBERED {
                (known, totals) = (NodeTable::new(width), Vec::new());
            }
            let items_alone = self.level.with_player(position, 0);
            let of_items = match known.insert(game.key(&items_alone), ROOT, 0) {
                Fate::Seen(id) => totals[id as usize],
                _ => {
                    let total = self
                        .of_items(&self.level.items(position))
                        .iter()
                        .map(|share| Cost::from(share.length))
                        .sum();
                    totals.push(total);
                    total
                }
            };
            of_items + self.of_player(position).map_or(0, |share| share.length.into())
        })
    }
}
