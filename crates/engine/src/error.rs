//! The errors that the parsers of levels, replays, scripts and mazes return.

use alloc::string::String;
use core::fmt;

/// An error at a position in a text file.
#[derive(Clone, Debug, Eq, PartialEq)]
pub struct ParseError {
    /// The line, from 1.
    pub line: u32,
    /// The column in characters, from 1.
    pub column: u32,
    /// What was found there, and what was expected.
    pub message: String,
}

impl ParseError {
    /// Creates an error at `line` and `column`.
    pub const fn new(line: u32, column: u32, message: String) -> Self {
        Self { line, column, message }
    }
}

/// An error in a level file. It displays as its message, without the position.
#[derive(Clone, Debug)]
pub struct LevelError {
    /// The line, from 1.
    pub line: u32,
    /// The column in characters, from 1.
    pub column: u32,
    message: String,
    pub(crate) is_missing_tile: bool,
}

impl LevelError {
    /// Creates an error at `offset` characters from the start of `line`.
    pub(crate) fn new(line: u32, offset: usize, message: &str) -> Self {
        Self { line, column: offset as u32 + 1, message: message.into(), is_missing_tile: false }
    }

    /// Returns whether a required tile is missing, in which case the position is the grid's start.
    pub const fn is_missing_tile(&self) -> bool {
        self.is_missing_tile
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl From<LevelError> for ParseError {
    fn from(error: LevelError) -> Self {
        Self::new(error.line, error.column, error.message)
    }
}
