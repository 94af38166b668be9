//! Seeded puzzles, with walls, every movement and mixed labels.

use super::oracle::{Rows, TextBoard};
use fastrand::Rng;
use fewest::Move;

const MOVEMENTS: [&str; 6] = ["step", "king", "knight", "rook", "bishop", "queen"];

/// Small enough for the oracle to exhaust. About half are solvable, and a third have one blank.
pub fn puzzle(seed: u64) -> TextBoard {
    let mut rng = Rng::with_seed(seed);
    let (rows, columns) = [(1, 5), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4)][rng.usize(..7)];
    let walls: Vec<bool> = (0..rows * columns).map(|cell| cell > 1 && rng.u8(..7) == 0).collect();
    let floor = walls.iter().filter(|&&wall| !wall).count();

    let count = if rng.u8(..3) == 0 { floor - 1 } else { rng.usize(1..floor) };
    let labels = rng.u8(1..=if floor > 9 { 2 } else { 3 });
    let distinct = floor <= 6 && rng.bool();
    let mut pieces: Vec<u8> =
        (0..count as u8).map(|i| b'A' + if distinct { i } else { i % labels }).collect();
    pieces.resize(floor, b'.');

    let mut moves = MOVEMENTS[rng.usize(..6)].to_owned();
    if rng.bool() {
        moves += &format!(", A={}", MOVEMENTS[rng.usize(..6)]);
    }
    let mut deal = || -> Rows {
        rng.shuffle(&mut pieces);
        let mut next = pieces.iter().copied();
        let cells: Vec<u8> =
            walls.iter().map(|&wall| if wall { b'#' } else { next.next().unwrap() }).collect();
        cells.chunks(columns).map(<[u8]>::to_vec).collect()
    };
    TextBoard::plain(&moves, deal(), deal())
}

/// Narrow and crowded, so that pieces are in each other's way and many boards are impossible.
pub fn cramped(seed: u64) -> TextBoard {
    let mut rng = Rng::with_seed(seed);
    let (rows, columns) = [(1, 7), (2, 4), (2, 5), (3, 3), (3, 4)][rng.usize(..5)];
    let mut cells = vec![b'.'; rows * columns];
    let floor = cells.len().min(rng.usize(7..=9));
    cells[floor..].fill(b'#');
    let labels = rng.u8(2..=4);
    for (piece, cell) in (0..).zip(&mut cells[..rng.usize(3..floor.min(7))]) {
        *cell = b'A' + piece % labels;
    }
    rng.shuffle(&mut cells);
    let start = cells.chunks(columns).map(<[u8]>::to_vec).collect();
    let open: Vec<usize> = (0..cells.len()).filter(|&cell| cells[cell] != b'#').collect();
    for _ in 0..rng.usize(1..6) {
        cells.swap(open[rng.usize(..floor)], open[rng.usize(..floor)]);
    }
    let moves =
        ["step", "step", "rook", "king", "step, A=king", "step, B=knight", "bishop, A=rook"][rng.usize(..7)];
    TextBoard::plain(moves, start, cells.chunks(columns).map(<[u8]>::to_vec).collect())
}

/// Two small rooms with a wall between them.
pub fn divided(seed: u64) -> TextBoard {
    let mut rng = Rng::with_seed(seed);
    let rooms = [0, 1].map(|_| [b"AB....", b"AAB...", b"ABC...", b"AABB.."][rng.usize(..4)].to_vec());
    let mut deal = || -> Rows {
        let [upper, lower] = rooms.clone().map(|mut room| {
            rng.shuffle(&mut room);
            room
        });
        [upper, b"###".to_vec(), lower].concat().chunks(3).map(<[u8]>::to_vec).collect()
    };
    let start = deal();
    let goal = deal();
    TextBoard::plain(["step", "rook", "king", "step, A=king"][rng.usize(..4)], start, goal)
}

/// The classic kind and every other, in turn.
pub fn mixed(seeds: std::ops::Range<u64>) -> impl Iterator<Item = TextBoard> {
    seeds.flat_map(|seed| [puzzle(seed), if seed % 3 == 0 { open(seed) } else { blocks(seed) }])
}

/// Pieces of one cell, which may glide, and a goal with some cells left open.
pub fn open(seed: u64) -> TextBoard {
    let mut rng = Rng::with_seed(!seed);
    let mut board = puzzle(seed);
    if rng.u8(..3) == 0 {
        board.moves = ["glide", "glide, A=step", "step, A=glide"][rng.usize(..3)].to_owned();
    }
    let openness = rng.u8(..4);
    for cell in board.goal.iter_mut().flatten().filter(|cell| **cell != b'#') {
        *cell = if rng.u8(..4) < openness { b'?' } else { *cell };
    }
    board
}

/// Polyominoes under any movement, or cars. The goal is open or not, and usually within reach.
pub fn blocks(seed: u64) -> TextBoard {
    let mut rng = Rng::with_seed(seed);
    let are_cars = rng.u8(..4) == 0;
    let sizes = if are_cars { [(4, 4), (3, 5), (5, 4), (6, 1)] } else { [(3, 3), (3, 4), (4, 3), (2, 5)] };
    let (rows, columns) = sizes[rng.usize(..4)];
    let mut bare = vec![vec![b'.'; columns]; rows];
    if rng.u8(..3) == 0 {
        bare[rng.usize(..rows)][rng.usize(..columns)] = b'#';
    }
    let choices = if are_cars { &SHAPES[..4] } else { SHAPES };
    let count = rng.usize(2..=if are_cars { 7 } else { 5 });
    let shapes: Vec<_> = (0..count).map(|_| choices[rng.usize(..choices.len())]).collect();
    let movements = ["step", "step", "rook", "glide", "glide", "king", "queen", "knight", "glide, A=step"];
    let moves = if are_cars { "car" } else { movements[rng.usize(..movements.len())] }.to_owned();
    let start = packed(&bare, &shapes, &mut rng);
    let mut board = TextBoard { blocks: true, moves, goal: start.clone(), start, costs: None };
    if rng.u8(..4) == 0 {
        board.goal = packed(&bare, &shapes, &mut rng);
    }
    for _ in 0..40 {
        if let Some(step) = rng.choice(board.legal_moves(&board.goal)) {
            board.goal = board.after(&board.goal, step);
        }
    }
    if rng.u8(..3) > 0 {
        let hidden: Vec<u8> = (b'B'..b'H').filter(|_| rng.u8(..4) > 0).collect();
        for cell in board.goal.iter_mut().flatten() {
            let is_open = hidden.contains(cell) || (*cell == b'.' && rng.u8(..5) > 0);
            *cell = if is_open { b'?' } else { *cell };
        }
    }
    board
}

/// The straight ones come first.
const SHAPES: &[&[(usize, usize)]] = &[
    &[(0, 0), (0, 1)],
    &[(0, 0), (1, 0)],
    &[(0, 0), (0, 1), (0, 2)],
    &[(0, 0), (1, 0), (2, 0)],
    &[(0, 0)],
    &[(0, 0)],
    &[(0, 0)],
    &[(0, 0), (0, 1), (1, 0), (1, 1)],
    &[(0, 1), (1, 0), (1, 1)],
    &[(0, 0), (0, 1), (1, 1)],
    &[(0, 1), (0, 2), (1, 0), (1, 1)],
    &[(0, 0), (0, 1), (0, 2), (1, 0)],
];

/// The shapes as A, B, … wherever they fall. One that finds no room is left out.
pub fn packed(bare: &Rows, shapes: &[&[(usize, usize)]], rng: &mut Rng) -> Rows {
    let mut rows = bare.clone();
    for (label, shape) in (b'A'..).zip(shapes) {
        for _ in 0..30 {
            let top = rng.usize(..rows.len());
            let left = rng.usize(..rows[0].len());
            let is_free =
                |&(r, c): &(usize, usize)| rows.get(top + r).and_then(|row| row.get(left + c)) == Some(&b'.');
            if shape.iter().all(is_free) {
                shape.iter().for_each(|(r, c)| rows[top + r][left + c] = label);
                break;
            }
        }
    }
    rows
}

/// These cells in any order for a goal, and a start that random moves lead to.
pub fn scrambled(moves: &str, columns: usize, mut cells: Vec<u8>, tries: usize, rng: &mut Rng) -> TextBoard {
    rng.shuffle(&mut cells);
    let goal: Rows = cells.chunks(columns).map(<[u8]>::to_vec).collect();
    let mut board = TextBoard::plain(moves, goal.clone(), goal);
    for _ in 0..tries {
        let from = [rng.usize(..board.start.len()) as u8, rng.usize(..columns) as u8];
        let near =
            |at: u8, size: usize, rng: &mut Rng| (at + rng.u8(..5)).saturating_sub(2).min(size as u8 - 1);
        let to = [near(from[0], board.start.len(), rng), near(from[1], columns, rng)];
        if board.is_legal(&board.start, Move { from, to }) {
            board.start = board.after(&board.start, Move { from, to });
        }
    }
    board
}

/// As many different labels as a board can need.
pub fn distinct_labels() -> impl Iterator<Item = u8> {
    (b'1'..=b'9').chain(b'A'..=b'Z').chain(b'a'..=b'z')
}
