//! Levels with no keys: a Sokoban file with its comments and titles, or Pacman's layouts.

use super::cells::{add_level, is_floor, is_symbol, is_wall};
use super::rows::{self, Row};
use super::titles::{self, Gap};
use crate::message::{Code, Message};
use crate::notation::entry::{self, Entry};
use crate::notation::line::{self, Glyph, Line};
use crate::notation::run_length;
use crate::notation::{MAX_PUZZLES, Reading};
use crate::puzzle::MAX_LEVEL_SIDE;
use crate::puzzle::{Level, LevelRules};

/// A line between walls with more strange symbols than this is a heading, and no mistyped row.
const MOST_SLIPS: usize = 2;
/// A heading such as `### 12` has no more `#` than this.
const HEADING_MARKS: usize = 3;

/// The drawings of a text, and the lines round them.
pub struct Collection<'a> {
    drawings: Vec<Drawing<'a>>,
    /// One above each drawing, and one below the last.
    gaps: Vec<Gap>,
}

/// Lines of rows that follow each other.
#[derive(Default)]
struct Drawing<'a> {
    /// Each line's number and text. Their glyphs would be many times the size of the input.
    lines: Vec<(u32, &'a str)>,
    /// Whether `level:` stands before it, which says that it is a level.
    is_announced: bool,
    counts: Counts,
}

/// How often symbols are typed in a drawing. A run counts once.
#[derive(Default)]
struct Counts {
    rows: usize,
    walls: usize,
    percent_signs: usize,
    /// Only floor that lies between other symbols.
    floor: usize,
    boxes: usize,
    boxes_home: usize,
    dots: usize,
    keepers: usize,
    keepers_home: usize,
    pacmen: usize,
    /// Ghosts, and whatever no level has.
    strangers: usize,
}

impl Counts {
    fn add(&mut self, glyphs: &[Glyph]) {
        self.rows += 1;
        for glyph in line::unpadded(glyphs) {
            self.percent_signs += usize::from(glyph.symbol == '%');
            *match glyph.symbol {
                '/' | '|' => &mut self.rows,
                '$' => &mut self.boxes,
                '*' => &mut self.boxes_home,
                '.' => &mut self.dots,
                '@' => &mut self.keepers,
                '+' => &mut self.keepers_home,
                'P' => &mut self.pacmen,
                symbol if is_wall(symbol) => &mut self.walls,
                symbol if is_floor(symbol) => &mut self.floor,
                _ if glyph.is_separator() || glyph.symbol == 'o' => continue,
                _ => &mut self.strangers,
            } += 1;
        }
    }

    fn has_items(&self) -> bool {
        self.boxes + self.boxes_home + self.dots + self.keepers + self.keepers_home + self.pacmen > 0
    }

    /// A maze may lead from `@` to one `$` or `*`, over dots or over spaces, but not over both.
    fn is_like_sokoban(&self) -> bool {
        let boxes = self.boxes + self.boxes_home;
        let targets = self.dots + self.boxes_home + self.keepers_home;
        let has_player = self.keepers + self.keepers_home > 0;
        let has_two_floors = self.floor > 0 && self.dots > 0;
        (self.boxes > 0 || (has_player && boxes > 0)) && (boxes > 1 || targets == 1 || has_two_floors)
    }

    /// A maze may lead from `P` to one dot, or over dots to a letter.
    fn is_like_dots(&self) -> bool {
        let is_pacmans = self.pacmen > 0 || (self.percent_signs > 0 && self.floor > 0 && self.strangers == 0);
        is_pacmans && self.dots > 1 && (self.floor > 0 || self.strangers == 0)
    }
}

impl Drawing<'_> {
    fn rules(&self) -> Option<LevelRules> {
        let counts = &self.counts;
        let is_drawn = counts.rows > 1 && counts.walls > 0;
        let is_announced_with = |players: usize| self.is_announced && players > 0;
        if (is_drawn && counts.is_like_sokoban()) || is_announced_with(counts.keepers + counts.keepers_home) {
            Some(LevelRules::Sokoban)
        } else if (is_drawn && counts.is_like_dots()) || is_announced_with(counts.pacmen) {
            Some(LevelRules::Dots)
        } else {
            None
        }
    }

    fn rows(&self, rules: LevelRules) -> Result<Vec<Row>, Message> {
        let (mut beside, mut below) = (Vec::new(), Vec::new());
        for line in self.lines.iter().map(|&(number, original)| Line::new(original, number)) {
            let (glyphs, rows) = match after_key(&line.glyphs) {
                Some(rest) => (rest, &mut beside),
                None => (line.glyphs.as_slice(), &mut below),
            };
            match rules {
                LevelRules::Sokoban => rows::push_line(&spelt_out(glyphs)?, rows)?,
                LevelRules::Dots => rows::push_line(glyphs, rows)?,
            }
        }
        rows::cells(rows::joined(beside, below))
    }
}

/// What follows `level:`, if the line has that key.
fn after_key(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    Entry::of(glyphs).filter(|entry| entry.name.eq_ignore_ascii_case("level")).map(|entry| entry.rest)
}

/// Whether a line is a row, or a row but for a slip.
fn is_row(glyphs: &[Glyph]) -> bool {
    let is_plain = |glyph: &Glyph| is_symbol(glyph.symbol) || glyph.is_separator() || glyph.symbol == '/';
    let content = line::unpadded(glyphs);
    let Some((first, last)) = content.first().zip(content.last()) else { return false };
    let walls = content.iter().filter(|glyph| is_wall(glyph.symbol)).count();
    // In a spreadsheet's row, more semicolons would follow.
    if first.symbol == ';' && !line::has(&content[1..], ';') {
        return false;
    }
    if walls == 0 {
        return content.iter().all(is_plain) && content.iter().any(|glyph| "@+$*.P".contains(glyph.symbol));
    }
    let is_mostly_wall = walls > HEADING_MARKS;
    let mut inside = content.iter().filter(|glyph| !is_floor(glyph.symbol) && !glyph.is_digit());
    let is_between_walls = inside.next().is_some_and(|glyph| is_wall(glyph.symbol)) && is_wall(last.symbol);
    match content.iter().filter(|glyph| !is_plain(glyph) && !run_length::is_mark(glyph)).count() {
        0 => !last.is_digit() || is_mostly_wall,
        slips => slips <= MOST_SLIPS && (is_between_walls || is_mostly_wall),
    }
}

impl<'a> Collection<'a> {
    /// `lines` are numbered.
    pub fn of(lines: impl Iterator<Item = (u32, &'a str)>) -> Self {
        let mut collection = Self { drawings: Vec::new(), gaps: vec![Gap::default()] };
        let mut drawing = Drawing::default();
        let mut is_in_comment = false;
        let lines: Vec<_> = lines.collect();
        let last_comment_end = lines.iter().rposition(|(_, original)| ends_comment(original));
        for (index, &(number, original)) in lines.iter().enumerate() {
            if is_in_comment {
                is_in_comment = !ends_comment(original);
                continue;
            }
            let line = Line::new(original, number);
            let rest = after_key(&line.glyphs).filter(|rest| line::unpadded(rest).is_empty() || is_row(rest));
            if let Some(rest) = rest {
                collection.add(std::mem::replace(
                    &mut drawing,
                    Drawing { is_announced: true, ..Drawing::default() },
                ));
                drawing.lines.push((number, original));
                drawing.counts.add(rest);
            } else if is_row(&line.glyphs) {
                drawing.lines.push((number, original));
                drawing.counts.add(&line.glyphs);
            } else {
                collection.add(std::mem::take(&mut drawing));
                is_in_comment = Some(index) < last_comment_end && begins_comment(&line);
                if let Some(gap) = collection.gaps.last_mut().filter(|_| !entry::is_fence(&line.glyphs)) {
                    gap.take(&line);
                }
            }
        }
        collection.add(drawing);
        collection
    }

    /// A banner of `#` or of `*` is no level.
    fn add(&mut self, drawing: Drawing<'a>) {
        let counts = &drawing.counts;
        let is_walled = counts.walls > 0 || drawing.is_announced;
        // One drawing past the limit is enough to refuse the text.
        if is_walled && counts.has_items() && self.drawings.len() <= MAX_PUZZLES {
            self.drawings.push(drawing);
            self.gaps.push(Gap::default());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.drawings.is_empty()
    }

    /// The rules that its symbols speak for, unless they could as well be a maze's.
    pub fn rules(&self) -> Option<LevelRules> {
        self.drawings.iter().find_map(Drawing::rules)
    }

    /// Also gives the first place where a level is open to the outside, which suggests that rows were lost.
    pub fn read<P: From<Level>>(&self, rules: LevelRules) -> Result<(Reading<P>, Option<Glyph>), Message> {
        let mut reading = Reading::default();
        let mut first_opening = None;
        reading.note(if rules == LevelRules::Sokoban { Code::ReadAsSokoban } else { Code::ReadAsDots });
        for (drawing, title) in self.drawings.iter().zip(titles::of(&self.gaps)) {
            let rows = drawing.rows(rules)?;
            let Some(&first) = rows.first().and_then(|row| line::trim(row).first()) else { continue };
            let opening = add_level(rules, title, &rows, first, &mut reading)?;
            first_opening = first_opening.or(opening.filter(|_| !drawing.is_announced));
        }
        Ok((reading, first_opening))
    }
}

/// A comment of several lines runs from `Comment:` to `Comment-End:`, and may hold diagrams.
fn begins_comment(line: &Line) -> bool {
    Entry::of(&line.glyphs)
        .is_some_and(|entry| titles::key_name(&entry) == "comment" && entry.value().is_empty())
}

fn ends_comment(original: &str) -> bool {
    let start = original.trim_start().get(.."comment-end".len()).unwrap_or("");
    ["comment-end", "comment_end"].iter().any(|end| end.eq_ignore_ascii_case(start))
}

fn spelt_out(glyphs: &[Glyph]) -> Result<Vec<Glyph>, Message> {
    // The largest level, with the end of each row.
    let most = (MAX_LEVEL_SIDE + 1) * MAX_LEVEL_SIDE;
    run_length::spelt_out(glyphs, most, rows::too_large)
}
