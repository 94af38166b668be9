use super::{Written, assert_reads_back, assert_slips_are_noticed, joined, pick, untidy};
use fastrand::Rng;

/// A block's first cell and its size, each as rows and then columns.
#[derive(Clone, Copy)]
struct Block {
    at: [usize; 2],
    size: [usize; 2],
}

impl Block {
    fn cells(self) -> impl Iterator<Item = [usize; 2]> {
        let [row, column] = self.at;
        (row..row + self.size[0])
            .flat_map(move |row| (column..column + self.size[1]).map(move |column| [row, column]))
    }
}

/// The first block is the one to free.
struct Tray {
    size: [usize; 2],
    blocks: Vec<Block>,
    home: [usize; 2],
}

impl Tray {
    /// Puts a block in a random place, and says whether there was room for it there.
    fn try_to_add(&mut self, size: [usize; 2], rng: &mut Rng) -> bool {
        let block = Block { at: [0, 1].map(|axis| rng.usize(..=self.size[axis] - size[axis])), size };
        let has_room =
            block.cells().all(|cell| self.blocks.iter().all(|other| other.cells().all(|own| own != cell)));
        self.blocks.extend(has_room.then_some(block));
        has_room
    }

    /// No other car lies along the red one's lane.
    fn cars(red: Block, home: [usize; 2], rng: &mut Rng) -> Self {
        let mut tray = Self { size: [6, 6], blocks: vec![red], home };
        let lane = usize::from(red.size[0] > 1);
        while tray.blocks.len() < 9 {
            let size = pick(rng, &[[1, 2], [2, 1], [1, 2], [2, 1], [1, 3], [3, 1]]);
            if tray.try_to_add(size, rng) {
                tray.blocks.pop_if(|car| car.size[lane] == 1 && car.at[lane] == red.at[lane]);
            }
        }
        tray
    }

    fn card(rng: &mut Rng) -> Self {
        Self::cars(Block { at: [2, rng.usize(..4)], size: [1, 2] }, [2, 4], rng)
    }

    fn klotski(rng: &mut Rng) -> Self {
        loop {
            let mut tray = Self { size: [5, 4], blocks: Vec::new(), home: [3, 1] };
            let pairs: Vec<[usize; 2]> = (0..5).map(|_| pick(rng, &[[1, 2], [2, 1]])).collect();
            let sizes = [[2, 2]].into_iter().chain(pairs).chain([[1, 1]; 4]);
            if sizes.into_iter().all(|size| (0..60).any(|_| tray.try_to_add(size, rng))) {
                return tray;
            }
        }
    }

    /// `symbol` is given a block's number, the block, and which of its cells is meant.
    fn spelt(&self, empty: char, symbol: impl Fn(usize, Block, usize) -> char) -> Vec<Vec<char>> {
        let mut rows = vec![vec![empty; self.size[1]]; self.size[0]];
        for (number, &block) in self.blocks.iter().enumerate() {
            for (index, [row, column]) in block.cells().enumerate() {
                rows[row][column] = symbol(number, block, index);
            }
        }
        rows
    }

    fn lettered(&self, empty: char, letters: &str) -> Vec<Vec<char>> {
        self.spelt(empty, |number, _, _| letters.chars().nth(number).unwrap())
    }

    fn puzzle(&self, moves: &str) -> String {
        let at_home = Self { blocks: vec![Block { at: self.home, ..self.blocks[0] }], ..*self };
        let [start, goal] =
            [self.lettered('.', "ABCDEFGHIJ"), at_home.lettered('?', "A")].map(|rows| joined(&rows, "", "/"));
        format!("pieces: blocks\nmoves: {moves}\nstart: {start}\ngoal: {goal}")
    }
}

const CAR_LETTERS: [&str; 6] = ["XABCOPQRK", "ABCDEFGHI", "rABCDEFGH", "RBCDEFGHI", "FABCDEGHI", "xabcopqrk"];

fn laid_out(rows: &[Vec<char>], rng: &mut Rng) -> String {
    match rng.u8(..5) {
        0 => joined(rows, "", pick(rng, &["", "/", " "])),
        _ => untidy::grid(rows, rng),
    }
}

#[test]
fn cars_with_any_letter_for_the_red_one() {
    assert_reads_back(100, |rng| {
        let tray = Tray::card(rng);
        let letters = pick(rng, &CAR_LETTERS);
        let empty = if letters.contains('o') { '.' } else { pick(rng, &['.', '.', 'o', '_']) };
        Written::one(laid_out(&tray.lettered(empty, letters), rng), tray.puzzle("car"))
    });
}

#[test]
fn cards_with_a_line_for_each() {
    assert_reads_back(100, |rng| {
        let trays: Vec<Tray> = (0..12).map(|_| Tray::card(rng)).collect();
        let line = |(number, tray): (usize, &Tray)| {
            format!("{number} {}\n", joined(&tray.lettered('.', CAR_LETTERS[0]), "", ""))
        };
        let puzzles = trays.iter().map(|tray| tray.puzzle("car")).collect();
        Written { text: trays.iter().enumerate().map(line).collect(), puzzles }
    });
}

#[test]
fn cars_with_an_exit_on_any_side() {
    assert_reads_back(100, |rng| {
        let (lane, along, is_far, is_upright) = (rng.usize(..6), rng.usize(1..4), rng.bool(), rng.bool());
        let turned = |[across, along]: [usize; 2]| if is_upright { [along, across] } else { [across, along] };
        let red = Block { at: turned([lane, along]), size: turned([1, 2]) };
        let tray = Tray::cars(red, turned([lane, if is_far { 4 } else { 0 }]), rng);
        let mut lines: Vec<String> = tray.lettered('.', "PABCDEFGH").iter().map(String::from_iter).collect();
        match (is_upright, is_far) {
            (true, _) => lines.insert(if is_far { 6 } else { 0 }, " ".repeat(lane) + "K"),
            (false, true) => lines[lane].push('K'),
            (false, false) => {
                let indent = pick(rng, &["", " "]);
                lines
                    .iter_mut()
                    .enumerate()
                    .for_each(|(row, line)| line.insert_str(0, if row == lane { "K" } else { indent }));
            }
        }
        Written::one(format!("{}{}", pick(rng, &["6 6\n8\n", ""]), lines.join("\n")), tray.puzzle("car"))
    });
}

#[test]
fn cars_in_a_table() {
    assert_reads_back(90, |rng| {
        let tray = Tray::card(rng);
        let base = usize::from(rng.u8(..4) > 0);
        let line = |(label, Block { at: [row, column], size }): (char, &Block)| {
            let direction = if size[0] == 1 { 'H' } else { 'V' };
            format!("{label},{direction},{},{},{}\n", column + base, row + base, size[0] * size[1])
        };
        let lines: String = "XABCDEFGH".chars().zip(&tray.blocks).map(line).collect();
        let text = format!("car,orientation,col,row,length\n{lines}")
            .replace(',', pick(rng, &[",", ", ", ";", "\t"]));
        Written::one(text, tray.puzzle("car"))
    });
}

#[test]
fn klotski_with_a_label_for_each_block() {
    assert_reads_back(100, |rng| {
        let tray = Tray::klotski(rng);
        let (empty, letters) =
            pick(rng, &[('.', "ABCDEFGHIJ"), ('@', "ABCHIJNOPQ"), ('0', "123456789A"), ('.', "abcdefghij")]);
        Written::one(laid_out(&tray.lettered(empty, letters), rng), tray.puzzle("glide"))
    });
}

#[test]
fn klotski_with_a_code_for_single_blocks_or_arrows() {
    assert_reads_back(100, |rng| {
        let tray = Tray::klotski(rng);
        let arrows = |_, block: Block, index: usize| match block.size {
            [2, 2] => '1',
            [1, 2] => ['<', '>'][index],
            [2, 1] => ['^', 'v'][index],
            _ => '2',
        };
        let rows = if rng.bool() { tray.lettered('0', "1234567777") } else { tray.spelt('.', arrows) };
        Written::one(laid_out(&rows, rng), tray.puzzle("glide"))
    });
}

#[test]
fn klotski_with_a_code_for_each_shape() {
    // Blocks of one shape that make a square can be taken for the big one, which is a question.
    assert_reads_back(80, |rng| {
        let tray = Tray::klotski(rng);
        let [big, flat, upright, single] =
            pick(rng, &[['1', '2', '3', '4'], ['4', '3', '2', '1'], ['B', 'H', 'V', 'S']]);
        let rows = tray.spelt('0', |_, block, _| match block.size {
            [2, 2] => big,
            [1, 2] => flat,
            [2, 1] => upright,
            _ => single,
        });
        Written::one(laid_out(&rows, rng), tray.puzzle("glide"))
    });
}

#[test]
fn a_slip_in_a_row_is_noticed() {
    let written = |tray: Tray, letters, moves| {
        Written::one(joined(&tray.lettered('.', letters), "", "\n"), tray.puzzle(moves))
    };
    assert_slips_are_noticed(|rng| written(Tray::card(rng), CAR_LETTERS[0], "car"), |_| true);
    assert_slips_are_noticed(|rng| written(Tray::klotski(rng), "ABCDEFGHIJ", "glide"), |_| true);
}
