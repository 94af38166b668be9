use super::{Written, assert_reads_back, assert_slips_are_noticed, joined, pick, untidy};
use fastrand::Rng;

type Spot = [usize; 2];

struct Maze {
    walls: Vec<Vec<bool>>,
    ends: [Spot; 2],
}

impl Maze {
    /// About a third of it is wall. Its ends are anywhere, and need not be joined.
    fn scattered(rng: &mut Rng) -> Self {
        let (rows, columns) = (rng.usize(5..12), rng.usize(6..14));
        let walls = (0..rows).map(|_| (0..columns).map(|_| rng.u8(..3) == 0).collect()).collect();
        let ends = [
            [rng.usize(..rows / 2), rng.usize(..columns)],
            [rng.usize(rows / 2..rows), rng.usize(..columns)],
        ];
        Self::with_ends(walls, ends)
    }

    fn with_ends(mut walls: Vec<Vec<bool>>, ends: [Spot; 2]) -> Self {
        ends.iter().for_each(|&[row, column]| walls[row][column] = false);
        Self { walls, ends }
    }

    /// A staircase of floor joins its corners.
    fn corner_to_corner(rng: &mut Rng) -> Self {
        let mut walls = Self::scattered(rng).walls;
        let last = [walls.len() - 1, walls[0].len() - 1];
        let mut here = [0, 0];
        while here != last {
            walls[here[0]][here[1]] = false;
            let axis = usize::from(here[0] == last[0] || (here[1] < last[1] && rng.bool()));
            here[axis] += 1;
        }
        Self::with_ends(walls, [[0, 0], last])
    }

    /// Its border is wall, but for a gap on the left or the top, and one on the bottom, which are joined.
    fn with_two_gaps(rng: &mut Rng) -> Self {
        let mut walls = Self::scattered(rng).walls;
        let (rows, columns) = (walls.len(), walls[0].len());
        for (row, cells) in walls.iter_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                *cell |= row % (rows - 1) == 0 || column % (columns - 1) == 0;
            }
        }
        let first = if rng.bool() { [0, rng.usize(1..columns - 1)] } else { [rng.usize(1..rows - 1), 0] };
        let last = [rows - 1, rng.usize(1..columns - 1)];
        walls[first[0].max(1)][1..columns - 1].fill(false);
        walls[first[0].max(1)..].iter_mut().for_each(|row| row[last[1]] = false);
        Self::with_ends(walls, [first, last])
    }

    fn spelt(&self, [wall, floor]: [char; 2], marks: [Option<char>; 2]) -> Vec<Vec<char>> {
        let spell = |row: &Vec<bool>| row.iter().map(|&is_wall| if is_wall { wall } else { floor }).collect();
        let mut rows: Vec<Vec<char>> = self.walls.iter().map(spell).collect();
        for ([row, column], mark) in self.ends.into_iter().zip(marks) {
            rows[row][column] = mark.unwrap_or(rows[row][column]);
        }
        rows
    }

    fn size(&self) -> String {
        format!("{} {}", self.walls.len(), self.walls[0].len())
    }

    fn puzzle(&self, moves: &str) -> String {
        let [start, goal] = [[Some('S'), None], [None, Some('S')]]
            .map(|marks| joined(&self.spelt(['#', '.'], marks), "", "/"));
        format!("moves: {moves}\nstart: {start}\ngoal: {goal}")
    }

    fn written(&self, text: String) -> Written {
        Written::one(text, self.puzzle("step"))
    }
}

const SYMBOLS: [[char; 2]; 8] =
    [['#', '.'], ['X', '.'], ['*', '.'], ['+', '.'], ['█', '.'], ['#', '-'], ['X', 'O'], ['#', '_']];
const BITS: [char; 2] = ['1', '0'];
const MARKS: [[char; 2]; 7] =
    [['S', 'G'], ['S', 'E'], ['S', 'F'], ['S', 'T'], ['A', 'B'], ['s', 't'], ['@', '$']];

fn marked(rng: &mut Rng) -> Written {
    let maze = Maze::scattered(rng);
    let rows = maze.spelt(pick(rng, &SYMBOLS), pick(rng, &MARKS).map(Some));
    let size = if rng.bool() { maze.size() + "\n" } else { String::new() };
    maze.written(size + &untidy::grid(&rows, rng))
}

#[test]
fn with_marked_ends() {
    assert_reads_back(100, marked);
}

#[test]
fn walled_in_with_spaces_for_floor() {
    assert_reads_back(100, |rng| {
        let maze = Maze::with_two_gaps(rng);
        let marks = if rng.bool() { pick(rng, &MARKS).map(Some) } else { [None; 2] };
        let rows = maze.spelt([pick(rng, &['#', '%', '*', 'X', '+', '█']), ' '], marks);
        maze.written(untidy::grid(&rows, rng))
    });
}

#[test]
fn of_bits_with_marked_ends() {
    assert_reads_back(80, |rng| {
        let maze = Maze::corner_to_corner(rng);
        let rows = maze.spelt(BITS, pick(rng, &[['S', 'E'], ['S', 'G'], ['2', '3']]).map(Some));
        maze.written(untidy::grid(&rows, rng))
    });
}

fn sized(rng: &mut Rng) -> Written {
    let maze = Maze::corner_to_corner(rng);
    let symbols = pick(rng, &[BITS, ['0', '1'], ['#', '.'], ['*', '.']]);
    maze.written(format!("{}\n{}", maze.size(), untidy::grid(&maze.spelt(symbols, [None; 2]), rng)))
}

#[test]
fn from_corner_to_corner_after_a_size() {
    assert_reads_back(97, sized);
}

#[test]
fn several_after_their_sizes() {
    assert_reads_back(90, |rng| {
        let mazes: Vec<Maze> = (0..3).map(|_| Maze::corner_to_corner(rng)).collect();
        let symbols = pick(rng, &[BITS, ['#', '.']]);
        let case =
            |maze: &Maze| format!("{}\n{}\n", maze.size(), joined(&maze.spelt(symbols, [None; 2]), "", "\n"));
        let cases = mazes.iter().map(case).collect::<Vec<_>>().join(pick(rng, &["", "\n"]));
        let text = if rng.bool() { format!("3\n{cases}") } else { format!("{cases}0 0") };
        Written { text, puzzles: mazes.iter().map(|maze| maze.puzzle("step")).collect() }
    });
}

#[test]
fn with_ends_as_coordinates() {
    assert_reads_back(45, |rng| {
        let maze = Maze::scattered(rng);
        let base = rng.usize(..2);
        let [[row, column], [goal_row, goal_column]] = maze.ends.map(|end| end.map(|index| index + base));
        let ends = match rng.u8(..4) {
            0 => format!("{row} {column} {goal_row} {goal_column}"),
            1 => format!("goal = ({goal_row}, {goal_column})\nstart = ({row}, {column})"),
            2 => format!("Start: {row} {column}\nGoal: {goal_row} {goal_column}"),
            _ => format!("{row} {column}\n{goal_row} {goal_column}"),
        };
        let grid = untidy::grid(&maze.spelt(pick(rng, &[BITS, ['#', '.']]), [None; 2]), rng);
        let size = if rng.bool() { maze.size() + "\n" } else { String::new() };
        maze.written(if rng.bool() {
            format!("{size}{ends}\n{grid}")
        } else {
            format!("{size}{grid}\n{ends}")
        })
    });
}

#[test]
fn between_two_gaps() {
    assert_reads_back(95, |rng| {
        let maze = Maze::with_two_gaps(rng);
        let symbols = if rng.bool() { BITS } else { pick(rng, &SYMBOLS) };
        maze.written(untidy::grid(&maze.spelt(symbols, [None; 2]), rng))
    });
}

#[test]
fn with_nothing_said_of_their_ends() {
    assert_reads_back(0, |rng| {
        // Two squares of 0 and 1, with as many 1s in each, are Moving Toys to anybody.
        let maze = std::iter::repeat_with(|| Maze::corner_to_corner(rng))
            .find(|maze| maze.walls.len() != 2 * maze.walls[0].len())
            .unwrap();
        let symbols = pick(rng, &[BITS, ['0', '1'], ['#', '.']]);
        maze.written(untidy::grid(&maze.spelt(symbols, [None; 2]), rng))
    });
}

#[test]
fn of_costs() {
    assert_reads_back(97, |rng| {
        let (rows, columns) = (rng.usize(4..10), rng.usize(4..10));
        let digits: Vec<Vec<char>> =
            (0..rows).map(|_| (0..columns).map(|_| rng.char('1'..='9')).collect()).collect();
        let maze = Maze::with_ends(vec![vec![false; columns]; rows], [[0, 0], [rows - 1, columns - 1]]);
        let puzzle = format!("{}\ncosts: {}", maze.puzzle("step"), joined(&digits, "", "/"));
        Written::one(untidy::grid(&digits, rng), puzzle)
    });
}

#[test]
fn drawn_as_rooms() {
    assert_reads_back(100, |rng| {
        let [rows, columns] = [(); 2].map(|()| 2 * rng.usize(3..7) + 1);
        let mut is_wall = |row: usize, column: usize| match (row % 2, column % 2) {
            (1, 1) => false,
            (0, 0) => true,
            _ => row.is_multiple_of(rows - 1) || column.is_multiple_of(columns - 1) || rng.u8(..3) == 0,
        };
        let walls = (0..rows).map(|row| (0..columns).map(|column| is_wall(row, column)).collect()).collect();
        let maze = Maze::with_ends(walls, [[1, 2 * rng.usize(..columns / 2) + 1], [rows - 2, columns - 2]]);
        let width = rng.usize(1..4);
        let draw = |row: usize, column: usize, cell: char| match (row % 2, column % 2, cell) {
            (0, 0, _) => "+".into(),
            (0, _, '#') => "-".repeat(width),
            (_, 0, '#') => "|".into(),
            (_, 0, _) => " ".into(),
            _ => format!("{cell:^width$}"),
        };
        let cells = maze.spelt(['#', ' '], [Some('S'), Some('E')]);
        let line = |(row, cells): (usize, &Vec<char>)| {
            cells.iter().enumerate().map(|(column, &cell)| draw(row, column, cell)).collect::<String>() + "\n"
        };
        Written::one(cells.iter().enumerate().map(line).collect(), maze.puzzle("stride"))
    });
}

#[test]
fn a_slip_in_a_row_is_noticed() {
    let plainly = |symbols: [char; 2], marks: [Option<char>; 2], is_sized: bool| {
        move |rng: &mut Rng| {
            let maze = if is_sized { Maze::corner_to_corner(rng) } else { Maze::scattered(rng) };
            let size = if is_sized { maze.size() + "\n" } else { String::new() };
            maze.written(size + &joined(&maze.spelt(symbols, marks), "", "\n"))
        }
    };
    let is_row = |line: &str| !line.contains(' ');
    assert_slips_are_noticed(plainly(['#', '.'], [Some('S'), Some('G')], false), is_row);
    assert_slips_are_noticed(plainly(['X', 'O'], [Some('S'), Some('F')], false), is_row);
    assert_slips_are_noticed(plainly(BITS, [Some('S'), Some('E')], false), is_row);
    assert_slips_are_noticed(plainly(BITS, [None; 2], true), is_row);
}
