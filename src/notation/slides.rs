//! Moves that name no cell: by the tile, `5 8 6`, or by the way that the blank or a lone piece goes, `RDDL`
//! or `R2DL`.

use super::limits::{MAX_BYTES, input_too_large};
use super::line::{self, Glyph, Line};
use super::{run_length, unicode};
use crate::message::{Code, Message};

/// Each way with its letter, its words, and its step in rows and columns.
const WAYS: [(char, [&str; 5], [i8; 2]); 4] = [
    ('u', ["up", "上", "↑", "north", "北"], [-1, 0]),
    ('d', ["down", "下", "↓", "south", "南"], [1, 0]),
    ('l', ["left", "左", "←", "west", "西"], [0, -1]),
    ('r', ["right", "右", "→", "east", "东"], [0, 1]),
];

/// A few digits could otherwise ask for more moves than there is memory for.
const MOST_IN_RUNS: usize = 1_000_000;

/// What the moves are made on.
#[derive(Clone, Copy, PartialEq)]
pub enum Sliders {
    Tiles,
    /// Tiles whose numbers are one digit each, so that `586` is three.
    DigitTiles,
    LonePiece,
}

pub enum Slide {
    Tile(String),
    Way { name: char, step: [i8; 2] },
}

pub struct TypedSlide {
    pub slide: Slide,
    pub first: Glyph,
}

/// Whether the text names any cell, as `a3` does, and so is not written in slides.
pub fn names_cells(text: &str) -> bool {
    let is_cell = |pair: &[Glyph]| pair[0].symbol.is_ascii_alphabetic() && pair[1].is_digit();
    line::lines(text).any(|line| line.glyphs.windows(2).any(is_cell)) && runs_in(text).is_none()
}

/// The glyphs of a text that counts its ways, as `3r2U` and `2(rU)` do, without what separates them.
///
/// A count always has something after it, so `r2d2` is two cells. And `1R 2R 3U` is three numbered moves.
fn runs_in(text: &str) -> Option<Vec<Glyph>> {
    let lines: Vec<Line> = line::lines(text).collect();
    let words = || lines.iter().flat_map(|line| line::words(&line.glyphs));
    let is_part_of_run = |glyph: &Glyph| glyph.is_digit() || "lurdLURD()".contains(glyph.symbol);
    let counts_something = |rest: &[Glyph]| rest.get(1).is_some_and(|next| next.symbol != ')');
    let is_run = |word: &[Glyph]| {
        word.iter().all(is_part_of_run)
            && (0..word.len()).all(|index| !word[index].is_digit() || counts_something(&word[index..]))
    };
    let is_numbered = |(word, ordinal): (&[Glyph], usize)| {
        let digits = word.iter().take_while(|glyph| glyph.is_digit()).count();
        line::word(&word[..digits]) == ordinal.to_string() && word[digits..].iter().all(Glyph::is_letter)
    };
    let has_count = words().flatten().any(Glyph::is_digit);
    let has_runs = has_count && words().all(is_run) && !words().zip(1..).all(is_numbered);
    has_runs.then(|| words().flatten().copied().collect())
}

/// The slides of a text, and a note on how they were read.
pub fn read_slides(text: &str, sliders: Sliders) -> Result<(Vec<TypedSlide>, Vec<Message>), Message> {
    if text.len() > MAX_BYTES {
        return Err(input_too_large());
    }
    let is_way = |glyph: &Glyph| glyph.is_letter() || matches!(glyph.symbol, '↑' | '↓' | '←');
    let has_ways = line::lines(text).any(|line| line.glyphs.iter().any(is_way));
    // A right arrow also stands between tiles or words, and is a way only among other arrows.
    let in_arrows = !text.contains(unicode::is_letter_or_number);
    let by_ways = has_ways || in_arrows || sliders == Sliders::LonePiece;
    let mut slides = Vec::new();
    let too_many = |glyph: Glyph| glyph.place(Code::TooManyMovesInRuns { most: MOST_IN_RUNS });
    let lines = match runs_in(text) {
        Some(runs) => vec![run_length::spelt_out(&runs, MOST_IN_RUNS, too_many)?],
        None => line::lines(text).map(|line| line.glyphs).collect(),
    };
    for glyphs in lines {
        let kind = |glyph: &Glyph| (glyph.is_digit(), is_way(glyph) || (in_arrows && glyph.symbol == '→'));
        let mut words = glyphs.chunk_by(|one, other| kind(one) == kind(other)).peekable();
        while let Some(word) = words.next() {
            let is_next_ordinal = line::word(word) == (slides.len() + 1).to_string();
            let is_marked = words.peek().is_some_and(|next| matches!(next[0].symbol, '.' | ')' | ':'));
            match kind(&word[0]) {
                (true, _)
                    if is_next_ordinal && (by_ways || (is_marked && words.clone().nth(1).is_some())) => {}
                (true, _) if !by_ways => push_tiles(word, sliders == Sliders::DigitTiles, &mut slides),
                (false, true) => push_ways(word, &mut slides).ok_or_else(|| not_a_slide(word, sliders))?,
                (false, false) => {}
                _ => return Err(not_a_slide(word, sliders)),
            }
        }
    }
    let note = match sliders {
        Sliders::LonePiece => Code::ReadAsMazeWays,
        _ if by_ways => Code::ReadAsWays,
        _ => Code::ReadAsTileMoves,
    };
    let notes = if slides.is_empty() { Vec::new() } else { vec![note.into()] };
    Ok((slides, notes))
}

fn push_tiles(word: &[Glyph], single_digits: bool, slides: &mut Vec<TypedSlide>) {
    for tile in word.chunks(if single_digits { 1 } else { word.len() }) {
        slides.push(TypedSlide { slide: Slide::Tile(line::word(tile)), first: tile[0] });
    }
}

/// A word is one way, or a letter for each of several. `None` if it is neither.
fn push_ways(word: &[Glyph], slides: &mut Vec<TypedSlide>) -> Option<()> {
    let way = |glyphs: &[Glyph]| {
        let typed = line::word(glyphs).to_ascii_lowercase();
        let is_typed =
            |letter: char, names: &[&str]| typed.chars().eq([letter]) || names.contains(&typed.as_str());
        let (letter, _, step) = WAYS.into_iter().find(|(letter, names, _)| is_typed(*letter, names))?;
        Some(TypedSlide { slide: Slide::Way { name: letter.to_ascii_uppercase(), step }, first: glyphs[0] })
    };
    match way(word) {
        Some(slide) => slides.push(slide),
        None => {
            for letter in word.chunks(1) {
                slides.push(way(letter)?);
            }
        }
    }
    Some(())
}

fn not_a_slide(glyphs: &[Glyph], sliders: Sliders) -> Message {
    let word = line::word(glyphs);
    glyphs[0].place(if sliders == Sliders::LonePiece {
        Code::NotAMazeWay { word }
    } else {
        Code::NotASlide { word }
    })
}
