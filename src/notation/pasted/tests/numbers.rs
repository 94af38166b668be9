use super::{Written, assert_reads_back, assert_slips_are_noticed, joined, pick};
use fastrand::Rng;

fn shuffled(cells: &str, columns: usize, rng: &mut Rng) -> Vec<Vec<char>> {
    let mut cells: Vec<char> = cells.chars().collect();
    rng.shuffle(&mut cells);
    cells.chunks(columns).map(<[char]>::to_vec).collect()
}

fn puzzle(moves: &str, start: &[Vec<char>], goal: &str, empty: char) -> String {
    format!("moves: {moves}\nstart: {}\ngoal: {goal}", joined(start, "", "/")).replace(empty, ".")
}

fn toys(rows: usize, columns: usize, between: &str, rng: &mut Rng) -> Written {
    let toys = rng.usize(2..rows * columns / 2);
    let cells = "1".repeat(toys) + &"0".repeat(rows * columns - toys);
    let [start, goal] = [(); 2].map(|()| shuffled(&cells, columns, rng));
    let spacing = pick(rng, &["", " ", ","]);
    let text = [&start, &goal].map(|rows| joined(rows, spacing, "\n")).join(between);
    Written::one(text, puzzle("step", &start, &joined(&goal, "", "/"), '0'))
}

#[test]
fn toys_of_any_size_with_a_gap() {
    assert_reads_back(100, |rng| toys(rng.usize(3..8), rng.usize(3..8), "\n\n", rng));
}

#[test]
fn toys_with_no_gap() {
    assert_reads_back(98, |rng| toys(4, 4, "\n", rng));
    assert_reads_back(40, |rng| toys(rng.usize(3..8), rng.usize(3..8), "\n", rng));
}

#[test]
fn knights() {
    assert_reads_back(100, |rng| {
        let cells = "0".repeat(12) + &"1".repeat(12) + "*";
        let boards: Vec<_> = (0..rng.usize(1..4)).map(|_| shuffled(&cells, 5, rng)).collect();
        let grids: Vec<String> = boards.iter().map(|rows| joined(rows, "", "\n")).collect();
        let count = if rng.bool() { format!("{}\n", boards.len()) } else { String::new() };
        let puzzles = boards.iter().map(|rows| puzzle("knight", rows, "11111/01111/00*11/00001/00000", '*'));
        Written { text: count + &grids.join(pick(rng, &["\n", "\n\n"])), puzzles: puzzles.collect() }
    });
}

fn tiles(rng: &mut Rng) -> Written {
    let rows = shuffled("012345678", 3, rng);
    let text = joined(&rows, pick(rng, &["", " ", ","]), "\n");
    Written::one(text, puzzle("step", &rows, "123/456/780", '0'))
}

#[test]
fn numbered_tiles() {
    assert_reads_back(100, tiles);
}

#[test]
fn a_knight_between_two_squares() {
    // Numbers with no 0 among them may count from 1, which is a question.
    assert_reads_back(85, |rng| {
        let trips: Vec<[[usize; 2]; 2]> =
            (0..3).map(|_| [(); 2].map(|()| [rng.usize(..8), rng.usize(..8)])).collect();
        let grid = |[row, column]: [usize; 2]| {
            let mut rows = vec![vec!['.'; 8]; 8];
            rows[row][column] = 'N';
            joined(&rows, "", "/")
        };
        let puzzles = trips
            .iter()
            .map(|&[start, goal]| format!("moves: knight\nstart: {}\ngoal: {}", grid(start), grid(goal)));
        let square = |[row, column]: [usize; 2]| format!("{}{}", char::from(b'a' + column as u8), 8 - row);
        let text = if rng.bool() {
            trips.iter().map(|trip| trip.map(square).join(" ") + "\n").collect()
        } else {
            let case = |[start, goal]: &[[usize; 2]; 2]| {
                format!("8\n{} {}\n{} {}\n", start[0], start[1], goal[0], goal[1])
            };
            format!("3\n{}", trips.iter().map(case).collect::<String>())
        };
        Written { text, puzzles: puzzles.collect() }
    });
}

#[test]
fn a_slip_in_a_row_is_noticed() {
    assert_slips_are_noticed(|rng| toys(4, 4, "\n\n", rng), |line| !line.is_empty());
    assert_slips_are_noticed(|rng| toys(4, 4, "\n", rng), |_| true);
    assert_slips_are_noticed(tiles, |_| true);
}
