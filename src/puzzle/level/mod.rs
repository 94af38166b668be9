//! A level: one player in a maze, who pushes boxes or eats dots. Neither move can be taken back.
//!
//! Its [`Setup`] has the player, the boxes and the dots on its start. Its goal has a box on each target, and `?` on
//! every other cell that is no wall.
//!
//! So the page can treat a level as any other grid. For searching, only the cells inside the walls are
//! numbered, which makes most positions one word.

mod floor;
mod packing;
mod route;

pub use floor::{Floor, NO_WAY, Spot, Way};
pub use packing::Spots;

use super::{Invalid, Mark, Movement, Place, Position, Setup, Size, Symbol};
use crate::message::Code;
use crate::search::Side;
use packing::Packing;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const MAX_LEVEL_SIDE: usize = 64;
pub const MAX_BOXES: usize = 32;
pub const MAX_DOTS: usize = 256;

/// The labels of a level's setup.
pub const PLAYER: &str = "@";
pub const BOX: &str = "$";
pub const DOT: &str = "o";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum LevelRules {
    /// A step pushes one box if the cell behind it is free. Every box must end on a target.
    Sokoban,
    /// Every dot must be visited.
    Dots,
}

impl LevelRules {
    pub const ALL: [Self; 2] = [Self::Sokoban, Self::Dots];

    pub fn name(self) -> &'static str {
        ["sokoban", "dots"][self as usize]
    }

    /// The label of its items: the boxes, or the dots.
    pub fn item(self) -> &'static str {
        [BOX, DOT][self as usize]
    }
}

/// A level that has been checked, but for [`Self::check_counts`].
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    title: String,
    rules: LevelRules,
    floor: Rc<Floor>,
    packing: Packing,
    start: Position,
    /// In reading order.
    targets: Vec<Spot>,
}

impl Level {
    /// Refuses a level that has no player or several, or is past the limits.
    pub fn new(rules: LevelRules, setup: Setup) -> Result<Self, Invalid> {
        let size = size_of(&setup)?;
        let places_of = |rows: &[Vec<Symbol>], label: &str| -> Vec<Place> {
            (0..)
                .zip(rows.iter().flatten())
                .filter(|(_, cell)| *cell == label)
                .map(|(place, _)| place)
                .collect()
        };
        let players = places_of(&setup.start, PLAYER);
        let items = places_of(&setup.start, rules.item());
        let targets = if rules == LevelRules::Sokoban { places_of(&setup.goal, BOX) } else { Vec::new() };
        let &player = players.first().ok_or(Code::NoPlayer)?;
        if let Some(&second) = players.get(1) {
            return Err(Invalid::at(Side::Start, second, size, |row, column| Code::SecondPlayer {
                row,
                column,
            }));
        }
        let (most, too_many) = match rules {
            LevelRules::Sokoban => (MAX_BOXES, Code::TooManyBoxes { most: MAX_BOXES }),
            LevelRules::Dots => (MAX_DOTS, Code::TooManyDots { most: MAX_DOTS }),
        };
        if let Some(&extra) = items.get(most).or(targets.get(most)) {
            return Err(Invalid::at(Side::Start, extra, size, |_, _| too_many));
        }

        let is_wall = setup.start.iter().flatten().map(|cell| *cell == Symbol::Mark(Mark::Wall)).collect();
        let floor = Floor::new(size, is_wall, &[players, items.clone(), targets.clone()].concat());
        let spots = |places: &[Place]| -> Vec<Spot> {
            places.iter().filter_map(|&place| floor.spot(place)).collect()
        };
        let (items, targets) = (spots(&items), spots(&targets));
        let packing = Packing::new(rules, &floor, &items);
        let start = packing.pack(spots(&[player])[0], &items);
        Ok(Self { title: setup.title, rules, floor: Rc::new(floor), packing, start, targets })
    }

    /// A level that is still being drawn may have more boxes than targets, or fewer. Nothing can be asked of it.
    pub fn check_counts(&self) -> Result<(), Invalid> {
        let on_floor = self.items(&self.start);
        let (boxes, targets) = (on_floor.len(), self.targets.len());
        if self.rules == LevelRules::Dots || boxes == targets {
            return Ok(());
        }
        let (more, fewer) = if boxes > targets {
            (&on_floor[..], &self.targets[..])
        } else {
            (&self.targets[..], &on_floor[..])
        };
        let spare = more.iter().rfind(|spot| !fewer.contains(spot)).map_or(0, |&spot| self.floor.place(spot));
        let code = if boxes > targets {
            Code::MoreBoxes { boxes, targets }
        } else {
            Code::FewerBoxes { boxes, targets }
        };
        Err(Invalid::at(Side::Start, spare, self.floor.size(), |_, _| code))
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn rules(&self) -> LevelRules {
        self.rules
    }

    #[inline]
    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    /// The level's own start, which may not be that of a game on it.
    pub fn start(&self) -> Position {
        self.start
    }

    pub fn targets(&self) -> &[Spot] {
        &self.targets
    }

    #[inline]
    pub fn player(&self, position: &Position) -> Spot {
        self.packing.player(position)
    }

    /// The boxes, or the dots that are left, in reading order.
    #[inline]
    pub fn items(&self, position: &Position) -> Spots {
        self.packing.items(position)
    }

    /// The same items with the player on another spot, which must hold none.
    #[inline]
    pub fn with_player(&self, position: &Position, player: Spot) -> Position {
        self.packing.with_player(position, player)
    }

    /// The position after the player has pushed the box on `from` to its free neighbour `to`.
    #[inline]
    pub fn after_push(&self, position: &Position, from: Spot, to: Spot) -> Position {
        self.packing.with_box_moved(position, from, to)
    }

    /// The spots from which no box can ever be pushed to a target.
    pub fn dead_squares(&self) -> Vec<bool> {
        let pushes: Vec<_> = self.targets.iter().map(|&target| self.floor.pushes_to(target)).collect();
        (0..self.floor.area()).map(|spot| pushes.iter().all(|to_target| to_target[spot] == NO_WAY)).collect()
    }

    pub(super) fn key_width(&self) -> usize {
        self.packing.width()
    }

    /// The position after a step that is known to be legal.
    #[inline]
    pub(super) fn after_step(&self, position: &Position, to: Spot) -> Position {
        match self.pushed_to(position, to) {
            Some(behind) => self.packing.with_box_moved(position, to, behind),
            None => self.packing.with_dot_eaten(position, to),
        }
    }

    /// Where a step onto `to` would push a box, if one stands there with floor behind it.
    #[inline]
    pub(super) fn pushed_to(&self, position: &Position, to: Spot) -> Option<Spot> {
        let way = self.has_box(position, to).then(|| self.floor.way_between(self.player(position), to))??;
        self.floor.beside(to, way)
    }

    #[inline]
    pub(super) fn has_box(&self, position: &Position, spot: Spot) -> bool {
        self.packing.has_box(position, spot)
    }

    /// Whether the player can step onto this neighbour.
    #[inline]
    pub(super) fn can_enter(&self, position: &Position, to: Spot) -> bool {
        !self.has_box(position, to)
            || self.pushed_to(position, to).is_some_and(|behind| !self.has_box(position, behind))
    }

    /// A grid in reading order, with these labels on their spots and `rest` on every other cell that is no wall.
    pub(super) fn spell<'a>(&self, labels: impl Iterator<Item = (Spot, &'a str)>, rest: Mark) -> Vec<Symbol> {
        let mark = |place| Symbol::Mark(if self.floor.is_wall(place) { Mark::Wall } else { rest });
        let mut symbols: Vec<Symbol> = (0..self.floor.size().area()).map(mark).collect();
        for (spot, label) in labels {
            symbols[usize::from(self.floor.place(spot))] = label.into();
        }
        symbols
    }

    pub(super) fn symbols_at(&self, position: &Position) -> Vec<Symbol> {
        let items = self.items(position).into_iter().map(|spot| (spot, self.rules.item()));
        self.spell(items.chain([(self.player(position), PLAYER)]), Mark::Empty)
    }

    /// The level as it would be written, if it began at this position.
    pub fn setup_at(&self, start: &Position) -> Setup {
        let rows = |symbols: Vec<Symbol>| {
            symbols.chunks(self.floor.size().columns().into()).map(<[_]>::to_vec).collect()
        };
        let goal = self.spell(self.targets.iter().map(|&spot| (spot, BOX)), Mark::Any);
        let plain = Setup::plain(Movement::Step, rows(self.symbols_at(start)), rows(goal));
        Setup { title: self.title.clone(), rules: Some(self.rules), ..plain }
    }
}

fn size_of(setup: &Setup) -> Result<Size, Invalid> {
    let (rows, columns) = (setup.start.len(), setup.start.first().map_or(0, Vec::len));
    if rows.max(columns) > MAX_LEVEL_SIDE {
        return Err(Code::LevelTooLarge { side: MAX_LEVEL_SIDE }.into());
    }
    Ok(super::validated::shared_size(setup)?)
}
