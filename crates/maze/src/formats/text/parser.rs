//! Splits a byte stream into lines, and locates the maze among the surrounding text.

use alloc::format;
use alloc::vec::Vec;

use raycade_engine::{ParseError, Size};

use super::rows::{CELL_WIDTH, RowParser};
use crate::{Maze, Puzzle};

/// The maximum total size of the text above and below the maze.
const MAX_EXTRA_BYTES: usize = 1 << 20;

/// Parses a complete `text`. Use [`Parser`] for a stream.
///
/// # Errors
///
/// Returns the first syntax error.
pub fn parse(text: &str) -> Result<Puzzle, ParseError> {
    let mut parser = Parser::default();
    parser.feed(text.strip_prefix('\u{feff}').unwrap_or(text).as_bytes())?;
    parser.finish()
}

/// A streaming parser for UTF-8 in chunks of any size. Stores one line, and one byte per cell.
#[derive(Debug, Default)]
pub struct Parser {
    partial_line: Vec<u8>,
    line_count: u32,
    is_after_carriage_return: bool,
    extra_bytes: usize,
    /// The number of the last non-blank line above the maze.
    title_line: Option<u32>,
    rows: Option<RowParser>,
    /// Whether a blank line or a Markdown code fence has followed the maze.
    is_after_maze: bool,
}

impl Parser {
    /// Parses the next chunk.
    ///
    /// # Errors
    ///
    /// Returns the first syntax error, after which the parser must not be used.
    pub fn feed(&mut self, mut bytes: &[u8]) -> Result<(), ParseError> {
        while let Some(&first) = bytes.first() {
            let is_line_end = first == b'\r' || first == b'\n' && !self.is_after_carriage_return;
            self.is_after_carriage_return = first == b'\r';
            let length = memchr::memchr2(b'\r', b'\n', bytes).unwrap_or(bytes.len());
            self.partial_line.extend_from_slice(&bytes[..length]);
            if is_line_end || self.is_line_too_long() {
                self.end_line()?;
            }
            bytes = &bytes[length.max(1)..];
        }
        Ok(())
    }

    /// The size in cells of the rows parsed so far.
    pub fn size(&self) -> Size {
        self.rows.as_ref().map_or(Size::default(), RowParser::size)
    }

    /// A lower bound on the cell count if the whole input has `character_count` characters.
    pub fn estimate_min_cells(&self, character_count: u64) -> u64 {
        let Some(rows) = &self.rows else { return 0 };
        let row_length = 2 * (rows.line_length() + "\r\n".len()) as u64;
        let row_count = character_count.saturating_sub(MAX_EXTRA_BYTES as u64) / row_length;
        row_count * u64::from(rows.size().width)
    }

    /// Ends the input, and returns the puzzle.
    ///
    /// # Errors
    ///
    /// Fails if the input has no maze, or the maze is truncated.
    pub fn finish(mut self) -> Result<Puzzle, ParseError> {
        self.end_line()?;
        let message = "expected a maze, whose top wall is like +---+---+";
        self.rows.ok_or_else(|| ParseError::new(1, 1, message.into()))?.finish()
    }

    /// Whether `partial_line` is invalid however it continues.
    fn is_line_too_long(&self) -> bool {
        let max_cells = match &self.rows {
            Some(rows) => rows.size().width as usize,
            None if starts_with_wall(self.partial_line.trim_ascii_start()) => Maze::MAX_CELLS,
            None => 0,
        };
        self.partial_line.len() > CELL_WIDTH * max_cells + MAX_EXTRA_BYTES
    }

    fn end_line(&mut self) -> Result<(), ParseError> {
        self.line_count = self.line_count.saturating_add(1);
        let line = core::mem::take(&mut self.partial_line);
        self.parse_line(&line)?;
        self.partial_line = line;
        self.partial_line.clear();
        Ok(())
    }

    fn parse_line(&mut self, raw_line: &[u8]) -> Result<(), ParseError> {
        let (line, number) = (raw_line.trim_ascii_end(), self.line_count);
        let text = line.trim_ascii_start();
        let locate = |(offset, message)| ParseError::new(number, offset as u32 + 1, message);
        let is_post_row = starts_with_wall(text) || text.len() < MAX_EXTRA_BYTES && has_wall(text);
        let is_cell_row =
            text.starts_with(b"|") && text.ends_with(b"|") && text.len() % CELL_WIDTH == 1;
        let mut extra_bytes = raw_line.len() + 1;
        match &mut self.rows {
            Some(rows) if !self.is_after_maze && !line.is_empty() && !text.starts_with(b"```") => {
                rows.parse_line(line).map_err(locate)?;
                extra_bytes = raw_line.len() - line.len();
            }
            Some(rows) if is_post_row || is_cell_row => {
                let message = "expected no blank line inside a maze, and only one maze";
                return Err(ParseError::new(rows.last_line + 1, 1, message.into()));
            }
            Some(_) => self.is_after_maze = true,
            None if is_post_row => {
                let indent = line.len() - text.len();
                self.rows = Some(RowParser::new(line, indent, number).map_err(locate)?);
                extra_bytes = 0;
            }
            None if is_cell_row && !text.iter().any(u8::is_ascii_lowercase) => {
                let message = "expected the maze's top wall, like +---+---+";
                return Err(ParseError::new(self.title_line.unwrap_or(number), 1, message.into()));
            }
            None if line.is_empty() && self.title_line.is_some() => {}
            None => self.title_line = Some(number),
        }
        // Trailing spaces are limited per row, not in total, so they cannot reject a large maze.
        if self.rows.is_none() || self.is_after_maze {
            self.extra_bytes += extra_bytes;
        }
        if self.extra_bytes.max(extra_bytes) > MAX_EXTRA_BYTES {
            let message = format!("a maze has at most {} MiB of other text", MAX_EXTRA_BYTES >> 20);
            return Err(ParseError::new(number, 1, message));
        }
        Ok(())
    }
}

fn starts_with_wall(text: &[u8]) -> bool {
    matches!(text, [b'o' | b'+', b'-', b'-', b'-', ..] | [b'o' | b'+', b' ', b'.', b' ', ..])
}

/// A line that contains a complete wall is parsed as part of the maze, even if it is malformed.
fn has_wall(text: &[u8]) -> bool {
    text.array_windows().any(|window| window == b"o---o" || window == b"+---+")
}
