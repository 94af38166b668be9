//! The rules of Sokoban and of dots, and seeded levels, written as plainly as they can be.

use fastrand::Rng;
use fewest::Move;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A row and a column.
pub type Cell = [u8; 2];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub player: Cell,
    /// The boxes, or the dots that are left.
    pub items: BTreeSet<Cell>,
}

#[derive(Clone, Debug)]
pub struct TextLevel {
    pub is_sokoban: bool,
    pub size: [u8; 2],
    pub floor: BTreeSet<Cell>,
    pub targets: BTreeSet<Cell>,
    pub start: State,
}

impl TextLevel {
    /// Reads tidy puzzle text that ends with the level's rows.
    pub fn read(text: &str) -> Self {
        let (head, grid) = text.split_once("level:").unwrap();
        let rows: Vec<&str> = grid[1..].split(['/', '\n']).filter(|row| !row.is_empty()).collect();
        let size = [rows.len() as u8, rows.iter().map(|row| row.len()).max().unwrap() as u8];
        let symbol =
            |[row, column]: Cell| *rows[row as usize].as_bytes().get(column as usize).unwrap_or(&b' ');
        let with = |symbols: &str| -> BTreeSet<Cell> {
            cells(size).filter(|&cell| symbols.as_bytes().contains(&symbol(cell))).collect()
        };
        let is_sokoban = head.contains("rules: sokoban");
        let (items, targets) = if is_sokoban { ("$*", ".*+") } else { (".", "") };
        let start = State { player: *with("@+P").first().unwrap(), items: with(items) };
        Self { is_sokoban, size, floor: with(" -_@+P$*."), targets: with(targets), start }
    }

    pub fn text(&self) -> String {
        let symbol = |cell: &Cell| match (self.is_sokoban, self.targets.contains(cell)) {
            _ if !self.floor.contains(cell) => '#',
            (false, _) if self.start.player == *cell => 'P',
            (false, _) if self.start.items.contains(cell) => '.',
            (_, true) if self.start.player == *cell => '+',
            (_, true) if self.start.items.contains(cell) => '*',
            (_, true) => '.',
            _ if self.start.player == *cell => '@',
            _ if self.start.items.contains(cell) => '$',
            _ => '_',
        };
        let row = |row: u8| (0..self.size[1]).map(|column| symbol(&[row, column])).collect::<String>();
        let rows: Vec<String> = (0..self.size[0]).map(row).collect();
        format!("rules: {}\nlevel:\n{}\n", if self.is_sokoban { "sokoban" } else { "dots" }, rows.join("\n"))
    }

    pub fn starting_at(&self, start: &State) -> Self {
        Self { start: start.clone(), ..self.clone() }
    }

    /// Each legal step with its result, by the cell entered, in reading order.
    pub fn steps(&self, state: &State) -> Vec<(Move, State)> {
        let step = |(down, right): (i8, i8)| {
            let next = |[row, column]: Cell| {
                Some([row.wrapping_add_signed(down), column.wrapping_add_signed(right)])
                    .filter(|cell| self.floor.contains(cell))
            };
            let player = next(state.player)?;
            let mut items = state.items.clone();
            if items.remove(&player) && self.is_sokoban && !items.insert(next(player)?) {
                return None;
            }
            Some((Move { from: state.player, to: player }, State { player, items }))
        };
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(step).collect()
    }

    pub fn is_goal(&self, state: &State) -> bool {
        state.items == self.targets
    }

    /// The start, and the state after each move. `None` if one is illegal.
    pub fn states_along(&self, moves: &[Move]) -> Option<Vec<State>> {
        let mut states = vec![self.start.clone()];
        for by in moves {
            states.push(self.steps(states.last()?).into_iter().find(|(step, _)| step == by)?.1);
        }
        Some(states)
    }

    pub fn replays(&self, moves: &[Move]) -> bool {
        self.states_along(moves).is_some_and(|states| self.is_goal(&states[moves.len()]))
    }

    /// The fewest steps from the start to each state that it leads to.
    pub fn reached(&self) -> BTreeMap<State, u32> {
        spread(vec![self.start.clone()], |state| {
            self.steps(state).into_iter().map(|(_, next)| next).collect()
        })
    }

    /// The fewest steps to a goal from each of those states. A dead one is left out.
    pub fn distances(&self) -> BTreeMap<State, u32> {
        let states: Vec<State> = self.reached().into_keys().collect();
        let mut before: BTreeMap<State, Vec<State>> = BTreeMap::new();
        for state in &states {
            for (_, next) in self.steps(state) {
                before.entry(next).or_default().push(state.clone());
            }
        }
        let goals = states.into_iter().filter(|state| self.is_goal(state)).collect();
        spread(goals, |state| before.get(state).cloned().unwrap_or_default())
    }
}

fn cells([rows, columns]: [u8; 2]) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column]))
}

/// Breadth-first search.
pub fn spread(roots: Vec<State>, next: impl Fn(&State) -> Vec<State>) -> BTreeMap<State, u32> {
    let mut distance: BTreeMap<State, u32> = roots.iter().map(|state| (state.clone(), 0)).collect();
    let mut queue = VecDeque::from(roots);
    while let Some(state) = queue.pop_front() {
        let steps = distance[&state] + 1;
        for further in next(&state) {
            distance.entry(further).or_insert_with_key(|further| {
                queue.push_back(further.clone());
                steps
            });
        }
    }
    distance
}

/// Small enough to exhaust, and with no wall round it. Even seeds give Sokoban, and odd ones dots.
pub fn random(seed: u64) -> TextLevel {
    let mut rng = Rng::with_seed(seed);
    let is_sokoban = seed.is_multiple_of(2);
    let size = [[1, 7], [3, 4], [4, 4], [3, 6], [4, 5]][rng.usize(..5)];
    let mut open: Vec<Cell> = cells(size).collect();
    rng.shuffle(&mut open);
    open.truncate(open.len() - rng.usize(..=open.len() / 4));
    let count = rng.usize(1..=if is_sokoban { 3 } else { 5 });
    let start = State { player: open[0], items: open[1..=count].iter().copied().collect() };
    let mut level = TextLevel {
        is_sokoban,
        size,
        floor: open.iter().copied().collect(),
        targets: BTreeSet::new(),
        start,
    };
    if is_sokoban {
        // Targets that are drawn by chance can seldom be reached, so most are where a walk leaves the boxes.
        let mut end = level.start.clone();
        for _ in 0..40 {
            end = rng.choice(level.steps(&end)).map_or(end, |(_, next)| next);
        }
        rng.shuffle(&mut open);
        level.targets = if rng.u8(..4) == 0 { open[..count].iter().copied().collect() } else { end.items };
    }
    level
}

/// The largest grid, with the most boxes. Three of them can move, in a room at the bottom right. The others are home,
/// on a floor so wide that a position takes seven words.
pub fn widest_sokoban() -> TextLevel {
    let mut rows = vec!["_".repeat(64); 59];
    rows[0] = format!("{:_<64}", "*".repeat(29));
    let room = ["########", "##.$@$.#", "####$###", "####.###", "########"];
    rows.extend(room.map(|row| format!("{row:#>64}")));
    TextLevel::read(&format!("rules: sokoban\nlevel:\n{}", rows.join("\n")))
}

/// The largest grid, with the most dots, in a corridor that winds from the top left.
pub fn longest_dots() -> TextLevel {
    let mut rows = vec!["#".repeat(64); 64];
    for row in [0, 2, 4, 6] {
        rows[row] = ".".repeat(64);
        rows[row + 1].replace_range(if row % 4 == 0 { 63..64 } else { 0..1 }, "_");
    }
    rows[0].replace_range(0..1, "P");
    rows[7].replace_range(0..1, ".");
    TextLevel::read(&format!("rules: dots\nlevel:\n{}", rows.join("\n")))
}
