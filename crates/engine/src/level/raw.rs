//! The first pass of the level parser, which splits the text into a header and rows.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::LazyCell;

use super::{DIRECTION_NAMES, HEADER_KEYS, Level, split_lines};
use crate::{Cartridge, LevelError, Spec};

pub(super) const HASH_COMMENT_ERROR: &str = "a comment starts with //, because # is a wall";

/// A level's header and its unvalidated rows.
#[derive(Clone, Debug)]
pub struct RawLevel<'a> {
    /// See [`Level::spec`].
    pub spec: &'static Spec,
    /// See [`Level::name`].
    pub name: String,
    /// See [`Level::facing`].
    pub facing: usize,
    /// The line number and unindented text of each row, up to one row past the game's limit.
    pub rows: Vec<(u32, &'a str)>,
    /// See [`Level::indent`].
    pub indent: usize,
}

impl<'a> RawLevel<'a> {
    /// Parses the header and rows of a level for one of `games`.
    ///
    /// # Errors
    ///
    /// Returns the first error before the grid.
    pub fn parse(text: &'a str, games: &[Cartridge]) -> Result<Self, LevelError> {
        Self::parse_with(text, &|name| Some(games[Cartridge::find_index(games, name)?].spec))
    }

    /// Like [`parse`](Self::parse), with `find` mapping a game's name to its spec.
    pub(crate) fn parse_with(
        text: &'a str,
        find: &dyn Fn(&str) -> Option<&'static Spec>,
    ) -> Result<Self, LevelError> {
        if text.len() > Level::MAX_BYTES {
            let message = format!("a level is at most {} MiB", Level::MAX_BYTES >> 20);
            return Err(LevelError::new(1, 0, &message));
        }
        let (mut spec, mut name, mut facing) = (None::<&Spec>, String::new(), 0);
        let (mut has_key, mut rows) = ([false; HEADER_KEYS.len()], Vec::new());
        let last_key_line = LazyCell::new(|| find_last_key_line(text));
        for (number, line) in (1..).zip(split_lines(text)) {
            let is_header = rows.is_empty();
            let is_comment = || is_hash_comment(line) && number < *last_key_line;
            if is_ignored(line) || is_header && (line.is_empty() || is_comment()) {
                continue;
            }
            let Some((key, value)) = line.split_once(':').filter(|_| is_header) else {
                // Keep one row past the limit, so that validation can report it.
                let limit = spec.map_or(0, |spec| spec.legend.limit.height as usize);
                if rows.len() < limit + usize::from(!line.is_empty()) {
                    rows.push((number, line));
                }
                continue;
            };
            let value = value.trim_ascii();
            let key_error = |message| LevelError::new(number, 0, message);
            let value_error = |message| LevelError::new(number, line.len() - value.len(), message);
            let index = match find_keyword(&HEADER_KEYS, key) {
                Some(index) => index,
                None if is_hash_comment(line) => return Err(key_error(HASH_COMMENT_ERROR)),
                None => return Err(key_error("expected game, name or facing before the colon")),
            };
            if core::mem::replace(&mut has_key[index], true) {
                return Err(key_error("this key was already given"));
            }
            match HEADER_KEYS[index] {
                "game" => {
                    let error = || value_error("expected the name of a game, such as zero-day");
                    spec = Some(find(value).ok_or_else(error)?);
                }
                // A decoder leaves this character for bytes that are not UTF-8.
                "name" if value.contains(char::REPLACEMENT_CHARACTER) => {
                    return Err(value_error("the name is not in UTF-8; save the file as UTF-8"));
                }
                "name" => name.extend(value.chars().map(|c| if c.is_control() { '?' } else { c })),
                _ => {
                    let error = || value_error("expected north, east, south or west");
                    facing = find_keyword(&DIRECTION_NAMES, value).ok_or_else(error)?;
                }
            }
        }
        while rows.pop_if(|(_, row)| row.is_empty()).is_some() {}
        let Some(spec) = spec else {
            let message = "expected a line such as \"game: escape\" before the grid";
            return Err(LevelError::new(rows.first().map_or(1, |&(number, _)| number), 0, message));
        };
        let indent = strip_indentation(&mut rows);
        Ok(Self { spec, name, facing, rows, indent })
    }
}

/// Whether `line` is a comment, or a Markdown code fence that was copied with the level.
fn is_ignored(line: &str) -> bool {
    ["//", "```"].iter().any(|marker| line.trim_ascii_start().starts_with(marker))
}

/// Whether `line` looks like `# a comment`, and not like a row between two walls.
pub(super) fn is_hash_comment(line: &str) -> bool {
    line.trim_ascii_start().starts_with("# ") && !line.ends_with('#')
}

/// The number of the last line that sets a key, or 0. No row of the grid can come before it.
fn find_last_key_line(text: &str) -> u32 {
    let sets_key = |line: &str| {
        line.split_once(':').is_some_and(|(key, _)| find_keyword(&HEADER_KEYS, key).is_some())
    };
    (1..).zip(split_lines(text)).filter(|(_, line)| sets_key(line)).last().map_or(0, |line| line.0)
}

/// Removes the spaces and tabs that start every row that is not empty, and returns their count.
fn strip_indentation(rows: &mut [(u32, &str)]) -> usize {
    let measure = |row: &str| row.len() - row.trim_ascii_start().len();
    let filled_rows = rows.iter().filter(|(_, row)| !row.is_empty());
    let indent = filled_rows.map(|(_, row)| measure(row)).min().unwrap_or(0);
    for (_, row) in rows.iter_mut().filter(|(_, row)| !row.is_empty()) {
        *row = &row[indent..];
    }
    indent
}

/// Returns the index of `text` in `keywords`, ignoring case and surrounding whitespace.
pub(crate) fn find_keyword(keywords: &[&str], text: &str) -> Option<usize> {
    keywords.iter().position(|keyword| keyword.eq_ignore_ascii_case(text.trim_ascii()))
}
