//! Parses the lines of the maze itself, which alternate between post rows and cell rows.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{ParseError, Rect, Size, ivec2};

use crate::{Cell, Direction, Maze, Puzzle};

/// The characters per cell in a line.
pub const CELL_WIDTH: usize = 4;
const GAP_MESSAGE: &str = "the outer wall has a gap; close it, and mark the ends with S and G";

/// A byte offset in the line, and a message.
type LineError = (usize, String);

#[derive(Debug, Default)]
pub struct RowParser {
    /// In cells.
    width: usize,
    indent: usize,
    /// The passage bits of each cell.
    cells: Vec<u8>,
    start: Option<Cell>,
    goals: Vec<Cell>,
    expects_post_row: bool,
    pub last_line: u32,
    /// The offset of the first opening in the last post row.
    first_gap: Option<usize>,
}

impl RowParser {
    pub fn new(top_wall: &[u8], indent: usize, line_number: u32) -> Result<Self, LineError> {
        let width = (top_wall.len() - indent).saturating_sub(1).div_ceil(CELL_WIDTH).max(1);
        if width > Maze::MAX_CELLS {
            return Err((0, Maze::describe_limit()));
        }
        let mut parser = Self { width, indent, last_line: line_number, ..Self::default() };
        parser.parse_post_row(top_wall)?;
        parser.first_gap.map_or(Ok(parser), |offset| Err((offset, GAP_MESSAGE.into())))
    }

    pub fn size(&self) -> Size {
        Size::new(self.width as u32, (self.cells.len() / self.width) as u32)
    }

    pub const fn line_length(&self) -> usize {
        self.indent + CELL_WIDTH * self.width + 1
    }

    pub fn parse_line(&mut self, line: &[u8]) -> Result<(), LineError> {
        self.last_line = self.last_line.saturating_add(1);
        self.expects_post_row = !self.expects_post_row;
        if self.expects_post_row { self.parse_cell_row(line) } else { self.parse_post_row(line) }
    }

    /// The start defaults to the bottom left cell, and the goals to the central cells.
    pub fn finish(self) -> Result<Puzzle, ParseError> {
        if self.expects_post_row || self.cells.is_empty() {
            let message = "the maze is cut short; expected its next line";
            return Err(ParseError::new(self.last_line + 1, 1, message.into()));
        }
        if let Some(offset) = self.first_gap {
            let message = format!("the maze is cut short, or {GAP_MESSAGE}");
            return Err(ParseError::new(self.last_line, offset as u32 + 1, message));
        }
        let size = self.size();
        let (maze, mut goals) = (Maze::from_passages(size, self.cells), self.goals);
        if goals.is_empty() {
            let centre = Rect { start: (size.end() - 1) / 2, end: size.end() / 2 + 1 };
            goals.extend(centre.positions().map(|position| maze.get_cell(position)));
        }
        let start = self.start.unwrap_or(maze.get_cell(ivec2(0, size.end().y - 1)));
        Ok(Puzzle { maze, start, goals })
    }

    fn parse_post_row(&mut self, line: &[u8]) -> Result<(), LineError> {
        self.expect_byte(line, self.indent, b"o+", "a post, o or +")?;
        let chunks = self.split_cells(line);
        let row_start = self.cells.len().saturating_sub(self.width);
        let (mut cells_above, mut first_gap) = (self.cells[row_start..].iter_mut(), None);
        for (offset, chunk) in chunks {
            // Walls are unpredictable, so they are compared as integers, without a branch.
            let wall = u32::from_le_bytes(chunk) & 0xff_ffff;
            let equals = |&[a, b, c]: &[u8; 3]| wall == u32::from_le_bytes([a, b, c, 0]);
            let is_open = equals(b"   ");
            if !(is_open | equals(b"---") | equals(b" . ") | equals(b"...")) {
                let index = (1..3).find(|&x| chunk[x] != chunk[0] && b"- ".contains(&chunk[0]));
                return Err(build_error(line, offset + index.unwrap_or(0), "--- or three spaces"));
            }
            if !matches!(chunk[3], b'o' | b'+') {
                return Err(build_error(line, offset + 3, "a post, o or +"));
            }
            first_gap = first_gap.or(is_open.then_some(offset));
            if let Some(cell) = cells_above.next() {
                *cell |= u8::from(is_open) * Direction::SOUTH.to_bit();
            }
        }
        self.first_gap = first_gap;
        self.check_length(line)
    }

    fn parse_cell_row(&mut self, line: &[u8]) -> Result<(), LineError> {
        let row_start = self.cells.len();
        if row_start + self.width > Maze::MAX_CELLS {
            return Err((0, Maze::describe_limit()));
        }
        self.expect_byte(line, self.indent, b"|.", "the outer wall, |")?;
        self.cells.resize(row_start + self.width, 0);
        let mut is_west_open = false;
        for ((offset, [interior @ .., side]), cell) in self.split_cells(line).zip(row_start..) {
            if interior != *b"   " {
                self.parse_marker(line, offset, cell as Cell)?;
            }
            let is_east_open = side == b' ';
            if !matches!(side, b' ' | b'|' | b'.') {
                return Err(build_error(line, offset + 3, "| or a space"));
            }
            let above = cell.checked_sub(self.width).map_or(0, |above| self.cells[above]);
            self.cells[cell] = (u8::from(is_east_open) * Direction::EAST.to_bit())
                | (u8::from(is_west_open) * Direction::WEST.to_bit())
                | (u8::from(above & Direction::SOUTH.to_bit() != 0) * Direction::NORTH.to_bit());
            is_west_open = is_east_open;
        }
        self.expect_byte(line, self.line_length() - 1, b"|.", "the outer wall, |")?;
        self.check_length(line)
    }

    fn parse_marker(&mut self, line: &[u8], offset: usize, cell: Cell) -> Result<(), LineError> {
        self.expect_byte(line, offset, b" ", "a space")?;
        self.expect_byte(line, offset + 1, b" *SsGg", "a space, S or G")?;
        self.expect_byte(line, offset + 2, b" ", "a space")?;
        match line.get(offset + 1) {
            Some(b'S' | b's') if self.start.is_some() => {
                return Err((offset + 1, "expected only one S".into()));
            }
            Some(b'S' | b's') => self.start = Some(cell),
            Some(b'G' | b'g') => self.goals.push(cell),
            _ => {}
        }
        Ok(())
    }

    /// The offset and characters of each cell. A short line is padded with spaces.
    fn split_cells<'a>(&self, line: &'a [u8]) -> impl Iterator<Item = (usize, [u8; 4])> + use<'a> {
        (self.indent + 1..).step_by(CELL_WIDTH).take(self.width).map(move |offset| {
            let chunk = line.get(offset..).and_then(<[u8]>::first_chunk).copied();
            let pad = || core::array::from_fn(|x| line.get(offset + x).copied().unwrap_or(b' '));
            (offset, chunk.unwrap_or_else(pad))
        })
    }

    /// Checks that the indent is blank, and that the byte at `offset` is in `allowed`.
    fn expect_byte(
        &self,
        line: &[u8],
        offset: usize,
        allowed: &[u8],
        expected: &str,
    ) -> Result<(), LineError> {
        match line.iter().take(self.indent).position(|byte| !byte.is_ascii_whitespace()) {
            Some(offset) => Err(build_error(line, offset, "a space, as before the top wall")),
            None if allowed.contains(line.get(offset).unwrap_or(&b' ')) => Ok(()),
            None => Err(build_error(line, offset, expected)),
        }
    }

    fn check_length(&self, line: &[u8]) -> Result<(), LineError> {
        let end = self.line_length();
        let expected = "the line to end where the top wall does";
        (line.len() <= end).ok_or_else(|| build_error(line, end, expected))
    }
}

fn build_error(line: &[u8], offset: usize, expected: &str) -> LineError {
    let chunk = line.get(offset..).unwrap_or_default().utf8_chunks().next();
    let message = match chunk.map(|chunk| chunk.valid().chars().next().unwrap_or('\u{fffd}')) {
        None => format!("expected {expected}, but the line ends"),
        Some(' ') => format!("expected {expected}, found a space"),
        Some(ascii @ '!'..='~') => format!("expected {expected}, found '{ascii}'"),
        Some(other) => format!("expected {expected}, found the character U+{:04X}", other as u32),
    };
    (offset, message)
}
