//! The rules and breadth-first search, written as plainly as they can be.

use fewest::Move;
use std::collections::{HashMap, VecDeque};

/// Rows of one character a cell.
pub type Rows = Vec<Vec<u8>>;

const TILES: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub struct Board {
    /// The value of the `moves:` line.
    pub moves: String,
    pub start: Rows,
    pub goal: Rows,
}

impl Board {
    /// Reads tidy puzzle text. Its labels are one character each, or numbers with spaces between them.
    pub fn read(text: &str) -> Self {
        let (head, grids) = text.split_once("start:").unwrap();
        let (start, goal) = grids.split_once("goal:").unwrap();
        let cell = |word: &str| word.parse().map_or(word.as_bytes()[0], |tile: usize| TILES[tile]);
        let row = |row: &str| if row.contains(' ') { row.split(' ').map(cell).collect() } else { row.into() };
        let rows = |grid: &str| {
            grid.split(['/', '\n']).map(str::trim).filter(|text| !text.is_empty()).map(row).collect()
        };
        let moves = head.split_once("moves:").unwrap().1.trim().to_owned();
        Self { moves, start: rows(start), goal: rows(goal) }
    }

    pub fn text(&self) -> String {
        let grid = |rows: &Rows| String::from_utf8(rows.join(&b'\n')).unwrap();
        format!("moves: {}\nstart:\n{}\ngoal:\n{}\n", self.moves, grid(&self.start), grid(&self.goal))
    }

    fn movement(&self, label: u8) -> &str {
        let own =
            self.moves.split(", ").find_map(|part| part.strip_prefix(char::from(label))?.strip_prefix('='));
        own.unwrap_or_else(|| self.moves.split(", ").next().unwrap())
    }

    pub fn is_legal(&self, rows: &Rows, Move { from, to }: Move) -> bool {
        let [r, c, to_r, to_c] = [from[0], from[1], to[0], to[1]].map(i32::from);
        let at = |r: i32, c: i32| rows[r as usize][c as usize];
        if !at(r, c).is_ascii_alphanumeric() || at(to_r, to_c) != b'.' {
            return false;
        }
        let (down, right) = (to_r - r, to_c - c);
        let span = down.abs().max(right.abs());
        let (straight, diagonal) = (down * right == 0, down.abs() == right.abs());
        let clear = || (1..span).all(|i| at(r + i * down.signum(), c + i * right.signum()) == b'.');
        match self.movement(at(r, c)) {
            "step" => span == 1 && straight,
            "king" => span == 1,
            "knight" => (down * right).abs() == 2,
            "rook" => straight && clear(),
            "bishop" => diagonal && clear(),
            "queen" => (straight || diagonal) && clear(),
            other => panic!("no movement {other}"),
        }
    }

    /// By source cell and then target cell, in reading order.
    pub fn legal_moves(&self, rows: &Rows) -> Vec<Move> {
        let cells = || (0..rows.len() as u8).flat_map(|r| (0..rows[0].len() as u8).map(move |c| [r, c]));
        let pairs = cells().flat_map(|from| cells().map(move |to| Move { from, to }));
        pairs.filter(|&step| self.is_legal(rows, step)).collect()
    }

    pub fn replays(&self, moves: &[Move]) -> bool {
        let play = |rows: Rows, &step: &Move| self.is_legal(&rows, step).then(|| after(&rows, step));
        moves.iter().try_fold(self.start.clone(), play).as_ref() == Some(&self.goal)
    }

    /// The shortest length, if there is one, and how many positions were expanded.
    pub fn bfs(&self) -> (Option<u32>, u64) {
        let mut distance = HashMap::from([(self.start.clone(), 0)]);
        let mut queue = VecDeque::from([self.start.clone()]);
        let mut expanded = 0;
        while let Some(rows) = queue.pop_front() {
            let moves = distance[&rows];
            if rows == self.goal {
                return (Some(moves), expanded);
            }
            expanded += 1;
            for step in self.legal_moves(&rows) {
                distance.entry(after(&rows, step)).or_insert_with_key(|next| {
                    queue.push_back(next.clone());
                    moves + 1
                });
            }
        }
        (None, expanded)
    }
}

pub fn after(rows: &Rows, Move { from, to }: Move) -> Rows {
    let mut rows = rows.clone();
    let piece = std::mem::replace(&mut rows[from[0] as usize][from[1] as usize], b'.');
    rows[to[0] as usize][to[1] as usize] = piece;
    rows
}
