//! The rules and breadth-first search, written as plainly as they can be.

use fewest::Move;
use std::collections::{HashMap, VecDeque};

/// Rows of one character a cell.
pub type Rows = Vec<Vec<u8>>;

const TILES: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A row and a column, which may be off the board.
type Point = (i32, i32);

#[derive(Clone)]
pub struct TextBoard {
    pub blocks: bool,
    /// The value of the `moves:` line.
    pub moves: String,
    pub start: Rows,
    pub goal: Rows,
    pub costs: Option<Rows>,
}

impl TextBoard {
    /// Pieces of one cell, and no costs.
    pub fn plain(moves: &str, start: Rows, goal: Rows) -> Self {
        Self { blocks: false, moves: moves.to_owned(), start, goal, costs: None }
    }

    /// Reads tidy puzzle text. Its labels are one character each, or numbers with spaces between them.
    pub fn read(text: &str) -> Self {
        let (text, costs) =
            text.split_once("costs:").map_or((text, None), |(text, costs)| (text, Some(costs)));
        let (head, grids) = text.split_once("start:").unwrap();
        let (start, goal) = grids.split_once("goal:").unwrap();
        let cell = |word: &str| word.parse().map_or(word.as_bytes()[0], |tile: usize| TILES[tile]);
        let row = |row: &str| if row.contains(' ') { row.split(' ').map(cell).collect() } else { row.into() };
        let rows = |grid: &str| {
            grid.split(['/', '\n']).map(str::trim).filter(|text| !text.is_empty()).map(row).collect()
        };
        let moves = head.split_once("moves:").unwrap().1.trim().to_owned();
        Self {
            blocks: head.contains("pieces: blocks"),
            moves,
            start: rows(start),
            goal: rows(goal),
            costs: costs.map(rows),
        }
    }

    pub fn text(&self) -> String {
        let grid = |rows: &Rows| String::from_utf8(rows.join(&b'\n')).unwrap();
        let pieces = if self.blocks { "pieces: blocks\n" } else { "" };
        let costs = self.costs.as_ref().map_or(String::new(), |costs| format!("costs:\n{}\n", grid(costs)));
        format!(
            "{pieces}moves: {}\nstart:\n{}\ngoal:\n{}\n{costs}",
            self.moves,
            grid(&self.start),
            grid(&self.goal)
        )
    }

    fn movement(&self, label: u8) -> &str {
        let own =
            self.moves.split(", ").find_map(|part| part.strip_prefix(char::from(label))?.strip_prefix('='));
        own.unwrap_or_else(|| self.moves.split(", ").next().unwrap())
    }

    /// The cells of the piece on this one, in reading order.
    fn piece(&self, rows: &Rows, cell: Point) -> Vec<Point> {
        if self.blocks {
            points(rows).filter(|&other| at(rows, other) == at(rows, cell)).collect()
        } else {
            vec![cell]
        }
    }

    pub fn is_legal(&self, rows: &Rows, Move { from, to }: Move) -> bool {
        let from = point(from);
        let to = point(to);
        if !at(rows, from).is_ascii_alphanumeric() || from == to || (!self.blocks && at(rows, to) != b'.') {
            return false;
        }
        let piece = self.piece(rows, from);
        let fits = |(down, right): Point| {
            let mut moved = piece.iter().map(|(r, c)| (r + down, c + right));
            moved.all(|cell| at(rows, cell) == b'.' || piece.contains(&cell))
        };
        let down = to.0 - from.0;
        let right = to.1 - from.1;
        if piece[0] != from || !fits((down, right)) {
            return false;
        }
        let span = down.abs().max(right.abs());
        let straight = down * right == 0;
        let diagonal = down.abs() == right.abs();
        let clear = || (1..span).all(|i| fits((i * down.signum(), i * right.signum())));
        match self.movement(at(rows, from)) {
            "step" => span == 1 && straight,
            "stride" => span == 2 && straight && clear(),
            "king" => span == 1,
            "knight" => (down * right).abs() == 2,
            "rook" => straight && clear(),
            "bishop" => diagonal && clear(),
            "queen" => (straight || diagonal) && clear(),
            "car" => straight && (down == 0) == (piece[0].0 == piece[1].0) && clear(),
            "glide" => glides(fits).contains(&(down, right)),
            other => panic!("no movement {other}"),
        }
    }

    pub fn after(&self, rows: &Rows, Move { from, to }: Move) -> Rows {
        let from = point(from);
        let to = point(to);
        let piece = self.piece(rows, from);
        let label = at(rows, from);
        let mut rows = rows.clone();
        for &(r, c) in &piece {
            rows[r as usize][c as usize] = b'.';
        }
        for &(r, c) in &piece {
            rows[(r + to.0 - from.0) as usize][(c + to.1 - from.1) as usize] = label;
        }
        rows
    }

    pub fn is_goal(&self, rows: &Rows) -> bool {
        points(rows).all(|cell| [b'?', at(rows, cell)].contains(&at(&self.goal, cell)))
    }

    pub fn has_any(&self) -> bool {
        self.goal.concat().contains(&b'?')
    }

    /// The same position, with interchangeable pieces named in alphabetical order.
    pub fn canonical(&self, rows: &Rows) -> Rows {
        let mut canonical = rows.clone();
        if !self.has_any() {
            return canonical;
        }
        let mut alike: HashMap<(&str, Vec<Point>), Vec<Point>> = HashMap::new();
        for first in points(rows) {
            let label = at(rows, first);
            let piece = self.piece(rows, first);
            if label.is_ascii_alphanumeric() && !self.goal.concat().contains(&label) && piece[0] == first {
                let shape = piece.iter().map(|(r, c)| (r - first.0, c - first.1)).collect();
                alike.entry((self.movement(label), shape)).or_default().push(first);
            }
        }
        for ((_, shape), firsts) in alike {
            let mut labels: Vec<u8> = firsts.iter().map(|&first| at(rows, first)).collect();
            labels.sort_unstable();
            for (first, label) in firsts.into_iter().zip(labels) {
                for (r, c) in &shape {
                    canonical[(first.0 + r) as usize][(first.1 + c) as usize] = label;
                }
            }
        }
        canonical
    }

    /// By source cell and then target cell, in reading order.
    pub fn legal_moves(&self, rows: &Rows) -> Vec<Move> {
        let cells = || (0..rows.len() as u8).flat_map(|r| (0..rows[0].len() as u8).map(move |c| [r, c]));
        let pieces = cells().filter(|&from| at(rows, point(from)).is_ascii_alphanumeric());
        let pairs = pieces.flat_map(|from| cells().map(move |to| Move { from, to }));
        pairs.filter(|&step| self.is_legal(rows, step)).collect()
    }

    pub fn replays(&self, moves: &[Move]) -> bool {
        let play = |rows: Rows, &step: &Move| self.is_legal(&rows, step).then(|| self.after(&rows, step));
        moves.iter().try_fold(self.start.clone(), play).is_some_and(|end| self.is_goal(&end))
    }

    /// The shortest length, if there is one, and how many positions were expanded.
    pub fn bfs(&self) -> (Option<u32>, u64) {
        let mut length = None;
        let mut expanded = 0;
        self.spread(vec![self.canonical(&self.start)], |rows, moves| {
            length = self.is_goal(rows).then_some(moves);
            expanded += u64::from(length.is_none());
            length.is_none()
        });
        (length, expanded)
    }

    /// The distance of every position that reaches the goal. Under a `?`, of those that the start leads to.
    pub fn distances(&self) -> HashMap<Rows, u32> {
        self.spread(self.goals(), |_, _| true)
    }

    /// Under a `?`, those that the start leads to.
    pub fn goals(&self) -> Vec<Rows> {
        if self.has_any() {
            let component = self.spread(vec![self.canonical(&self.start)], |_, _| true);
            component.into_keys().filter(|rows| self.is_goal(rows)).collect()
        } else {
            vec![self.goal.clone()]
        }
    }

    /// Breadth-first search, for as long as `goes_on` says so of each position that it takes.
    fn spread(&self, roots: Vec<Rows>, mut goes_on: impl FnMut(&Rows, u32) -> bool) -> HashMap<Rows, u32> {
        let mut distance: HashMap<Rows, u32> = roots.iter().map(|rows| (rows.clone(), 0)).collect();
        let mut queue = VecDeque::from(roots);
        while let Some(rows) = queue.pop_front() {
            let moves = distance[&rows];
            if !goes_on(&rows, moves) {
                break;
            }
            for step in self.legal_moves(&rows) {
                distance.entry(self.canonical(&self.after(&rows, step))).or_insert_with_key(|next| {
                    queue.push_back(next.clone());
                    moves + 1
                });
            }
        }
        distance
    }
}

fn point([row, column]: [u8; 2]) -> Point {
    (row.into(), column.into())
}

fn points(rows: &Rows) -> impl Iterator<Item = Point> {
    (0..rows.len() as i32).flat_map(|r| (0..rows[0].len() as i32).map(move |c| (r, c)))
}

/// Beyond the edge there are walls.
fn at(rows: &Rows, (r, c): Point) -> u8 {
    rows.get(r as usize).and_then(|row| row.get(c as usize)).copied().unwrap_or(b'#')
}

/// The offsets that steps lead to, through those at which a piece fits.
fn glides(fits: impl Fn(Point) -> bool) -> Vec<Point> {
    let mut reached = vec![(0, 0)];
    let mut next = 0;
    while let Some(&(r, c)) = reached.get(next) {
        next += 1;
        for step in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
            if fits(step) && !reached.contains(&step) {
                reached.push(step);
            }
        }
    }
    reached
}
