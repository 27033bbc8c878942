//! Grid edits on a level's text. Every edit preserves the comments.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::level::{RawLevel, UNIQUE_TILES, split_lines};
use raycade_engine::{Cartridge, IVec2, LevelError, Size};

/// A level's text with a valid header. Its grid may contain errors. Each edit returns a new text.
#[derive(Clone, Debug)]
pub struct LevelDocument<'a> {
    text: &'a str,
    /// The parsed header and the unvalidated rows.
    pub raw: RawLevel<'a>,
}

impl<'a> LevelDocument<'a> {
    /// Parses `text` without validating its grid.
    ///
    /// # Errors
    ///
    /// Returns the first error in the header.
    pub fn parse(text: &'a str, games: &[Cartridge]) -> Result<Self, LevelError> {
        Ok(Self { text, raw: RawLevel::parse(text, games)? })
    }

    /// The grid's size, clamped to the game's limit.
    pub fn size(&self) -> Size {
        let (rows, limit) = (&self.raw.rows, self.raw.spec.legend.limit);
        let width = rows.iter().map(|(_, row)| row.chars().count()).max().unwrap_or(0);
        Size::new(limit.width.min(width as u32), limit.height.min(rows.len() as u32))
    }

    /// Returns the cell at `line` and `column` of the text, counted from 1, if `line` is a row.
    pub fn find_cell(&self, line: u32, column: u32) -> Option<IVec2> {
        let y = self.raw.rows.iter().position(|&(line_number, _)| line_number == line)?;
        Some(IVec2::new(column as i32 - 1 - self.raw.indent as i32, y as i32))
    }

    /// Writes `letter` to each cell of the line between `from` and `to`.
    ///
    /// A unique letter (the start or the exit) moves to `to` instead, unless the other is there.
    pub fn paint_line(&self, [from, to]: [IVec2; 2], letter: char) -> String {
        let (mut rows, size) = (self.collect_rows(), self.size());
        if is_unique(letter) && size.contains(to) {
            let target = rows[to.y as usize].get(to.x as usize);
            if target.is_some_and(|&old| old != letter && is_unique(old)) {
                return self.text.into();
            }
            rows.iter_mut().flatten().filter(|old| **old == letter).for_each(|old| *old = '.');
        }
        let step_count = if is_unique(letter) { 0 } else { (to - from).abs().max_element() };
        for step in 0..=step_count {
            let fraction = step as f32 / step_count.max(1) as f32;
            let cell = to + ((from - to).as_vec2() * fraction).round().as_ivec2();
            if size.contains(cell) {
                let (row, x) = (&mut rows[cell.y as usize], cell.x as usize);
                row.resize(row.len().max(x + 1), self.raw.spec.legend.padding.into());
                // Only a single-cell stroke may overwrite the start or the exit.
                if step_count == 0 || !is_unique(row[x]) {
                    row[x] = letter;
                }
            }
        }
        self.replace_rows(rows)
    }

    /// Resizes the grid to `size`, clamped to the game's limit.
    ///
    /// Columns are added or removed before the last one. So are rows, except in a game with an
    /// open sky, where they follow the first. A new cell extends an adjacent wall, or is floor.
    pub fn resize(&self, size: Size) -> String {
        let (legend, mut rows) = (&self.raw.spec.legend, self.collect_rows());
        let size = size.end().clamp(IVec2::ONE, legend.limit.end());
        let old_width = self.size().width.max(1) as usize;
        rows.resize(rows.len().max(1), Vec::new());
        for row in &mut rows {
            row.resize(old_width, legend.padding.into());
            resize_before_last(row, size.x as usize, |&letter| strip_object(letter));
        }
        let has_sky = legend.padding == b'.';
        if has_sky {
            rows.reverse();
        }
        let copy_walls = |row: &Vec<char>| row.iter().copied().map(strip_object).collect();
        resize_before_last(&mut rows, size.y as usize, copy_walls);
        if has_sky {
            rows.reverse();
        }
        self.replace_rows(rows)
    }

    /// Sets `key` in the header to `value`. A new key is inserted after `game`.
    pub fn set_key(&self, key: &str, value: &str) -> String {
        let entry = format!("{key}: {}", value.replace(char::is_control, " "));
        let mut lines: Vec<&str> = split_lines(self.text).collect();
        let header_length = self.raw.rows.first().map_or(lines.len(), |row| row.0 as usize - 1);
        let find_key = |name: &str| {
            let is_match = |(key, _): (&str, _)| key.trim_ascii().eq_ignore_ascii_case(name);
            let mut header = lines.iter().take(header_length);
            header.position(|line| line.split_once(':').is_some_and(is_match))
        };
        match find_key(key) {
            Some(index) => lines[index] = &entry,
            None => lines.insert(find_key("game").map_or(0, |index| index + 1), &entry),
        }
        lines.join("\n")
    }

    fn collect_rows(&self) -> Vec<Vec<char>> {
        self.raw.rows.iter().map(|(_, row)| row.chars().collect()).collect()
    }

    /// Writes each of `rows` on the line of an old row. Extra rows follow the last old one.
    fn replace_rows(&self, mut rows: Vec<Vec<char>>) -> String {
        // A space at the start of every row would be parsed as indentation.
        if rows.iter().all(|row| row.first().is_none_or(|&letter| letter == ' ')) {
            rows.iter_mut().filter_map(|row| row.first_mut()).for_each(|letter| *letter = '.');
        }
        let mut text = String::new();
        let mut new_lines = rows.iter().map(|row| row.iter().chain(&['\n']));
        let mut row_lines = self.raw.rows.iter().map(|&(line_number, _)| line_number).peekable();
        for (line_number, line) in (1..).zip(split_lines(self.text.trim_ascii_end())) {
            if row_lines.next_if_eq(&line_number).is_some() {
                let count = if row_lines.peek().is_some() { 1 } else { usize::MAX };
                text.extend(new_lines.by_ref().take(count).flatten());
            } else {
                text.extend([line, "\n"]);
            }
        }
        text.extend(new_lines.flatten());
        text
    }
}

fn is_unique(letter: char) -> bool {
    UNIQUE_TILES.map(char::from).contains(&letter)
}

/// Returns `letter` if it is a wall, and floor otherwise.
const fn strip_object(letter: char) -> char {
    if letter == '#' || letter.is_ascii_digit() { letter } else { '.' }
}

/// Resizes `items` to `length`, keeping the last item last. `make_item` maps the item before it.
fn resize_before_last<T: Clone>(items: &mut Vec<T>, length: usize, make_item: impl Fn(&T) -> T) {
    let Some(last) = items.pop() else { return };
    items.resize(length - 1, make_item(items.last().unwrap_or(&last)));
    items.push(last);
}
