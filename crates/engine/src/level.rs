//! Level files: `key: value` lines, then a grid with one letter for each tile.

mod guide;
mod raw;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use glam::{IVec2, ivec2};

pub use self::guide::{Guide, PaletteEntry};
pub use self::raw::RawLevel;
pub(crate) use self::raw::find_keyword;
use crate::{Cartridge, Grid, LevelError, Size, Spec};

/// The unit vectors for east, south, west and north. `y` increases southward.
pub const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
/// The names of [`WAYS`] in a level file.
pub const DIRECTION_NAMES: [&str; 4] = ["east", "south", "west", "north"];
const HEADER_KEYS: [&str; 3] = ["game", "name", "facing"];
/// The tiles that every level has exactly one of: the start and the exit.
pub const UNIQUE_TILES: [u8; 2] = *b"SE";
const UNIQUE_TILE_NAMES: [&str; 2] = ["S, the start", "E, the exit"];
const MAX_ACTORS: u32 = 4096;

/// The tiles that a game's levels may contain.
#[derive(Clone, Copy, Debug)]
pub struct Legend {
    /// Every valid letter. A space is also valid, and means `.`.
    pub letters: &'static str,
    /// The letters that count towards the limit on actors.
    pub actors: &'static str,
    /// The letter that pads short rows.
    pub padding: u8,
    /// The maximum size of the grid.
    pub limit: Size,
}

/// A valid level: it has one `S`, one `E`, and only letters of its game's legend.
#[derive(Clone, Debug)]
pub struct Level {
    /// The game that the level is for.
    pub spec: &'static Spec,
    /// The name, without control characters. It may be empty.
    pub name: String,
    /// The index in [`WAYS`] of the player's initial direction.
    pub facing: usize,
    /// The letter of each tile.
    pub grid: Grid<u8>,
    /// The line number of each row in the file. Empty for a generated level.
    pub lines: Vec<u32>,
    /// The width of the indentation that all rows had in the file.
    pub indent: usize,
}

impl Level {
    /// The maximum size of a level file.
    pub const MAX_BYTES: usize = 4 << 20;

    /// Creates an unnamed level, without validating `grid`.
    pub fn from_grid(spec: &'static Spec, grid: Grid<u8>) -> Self {
        Self { spec, name: String::new(), facing: 0, grid, lines: Vec::new(), indent: 0 }
    }

    /// Parses a level for one of `games`.
    ///
    /// # Errors
    ///
    /// Returns the first error in `text`.
    pub fn parse(text: &str, games: &[Cartridge]) -> Result<Self, LevelError> {
        RawLevel::parse(text, games).and_then(Self::from_raw)
    }

    pub(crate) fn from_raw(raw: RawLevel<'_>) -> Result<Self, LevelError> {
        let RawLevel { spec, name, facing, rows, indent } = raw;
        check_grid(spec, &rows, indent)?;
        let lines = rows.iter().map(|&(number, _)| number).collect();
        Ok(Self { spec, name, facing, grid: build_grid(&spec.legend, &rows), lines, indent })
    }

    /// Returns the first cell with `letter`, in row-major order.
    pub fn find(&self, letter: u8) -> Option<IVec2> {
        self.grid.size().positions().find(|&position| self.grid[position] == letter)
    }

    /// Returns the line and column of `cell` in the file, or in the formatted text if generated.
    pub fn locate_cell(&self, cell: IVec2) -> (u32, u32) {
        let generated_line = HEADER_KEYS.len() as u32 + 2 + cell.y as u32;
        let line = self.lines.get(cell.y as usize).copied().unwrap_or(generated_line);
        (line, cell.x as u32 + self.indent as u32 + 1)
    }
}

/// Validates each tile, the size and the number of actors.
fn check_grid(spec: &Spec, rows: &[(u32, &str)], indent: usize) -> Result<(), LevelError> {
    let Legend { letters, actors, limit, .. } = spec.legend;
    let (mut actor_count, mut is_present) = (0, [false; UNIQUE_TILES.len()]);
    for (y, &(number, row)) in rows.iter().enumerate() {
        // Valid letters are ASCII, so up to the first error a byte offset is a column.
        for (x, character) in row.char_indices() {
            let fail = |message: &str| Err(LevelError::new(number, indent + x, message));
            actor_count += u32::from(actors.contains(character));
            if character != ' ' && !letters.contains(character) {
                if y == 0 && raw::is_hash_comment(row) {
                    return fail(raw::HASH_COMMENT_ERROR);
                }
                return fail(&describe_unknown_tile(character, spec));
            } else if !limit.contains(ivec2(x as i32, y as i32)) {
                return fail(&format!("the grid is at most {limit}"));
            } else if actor_count > MAX_ACTORS {
                return fail(&format!("a level has at most {MAX_ACTORS} actors"));
            } else if let Some(index) = UNIQUE_TILES.iter().position(|&c| character == c.into())
                && core::mem::replace(&mut is_present[index], true)
            {
                return fail(&format!("expected only one {}", UNIQUE_TILE_NAMES[index]));
            }
        }
    }
    let Some(missing) = is_present.iter().position(|&found| !found) else { return Ok(()) };
    let mut message = format!("expected a grid with one {}", UNIQUE_TILE_NAMES[missing]);
    for &(number, row) in rows {
        if let Some(x) = row.find(char::from(UNIQUE_TILES[missing].to_ascii_lowercase())) {
            message.push_str("; this letter is in lower case, which is not the same");
            return Err(LevelError::new(number, indent + x, &message));
        }
    }
    let mut error = LevelError::new(rows.first().map_or(1, |&(number, _)| number), 0, &message);
    error.is_missing_tile = true;
    Err(error)
}

fn describe_unknown_tile(character: char, Spec { title, legend, .. }: &Spec) -> String {
    let found = match character {
        '!'..='~' => format!("'{character}'"),
        '\t' => "a tab".into(),
        _ => format!("the character U+{:04X}", character as u32),
    };
    match legend.letters.chars().find(|letter| letter.eq_ignore_ascii_case(&character)) {
        Some(letter) => format!("{found} means nothing in {title}; expected '{letter}'"),
        None => format!("{found} means nothing in {title}; expected one of {}", legend.letters),
    }
}

fn build_grid(legend: &Legend, rows: &[(u32, &str)]) -> Grid<u8> {
    let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    Grid::from_fn(Size::new(width as u32, rows.len() as u32), |position| {
        let letter = rows[position.y as usize].1.as_bytes().get(position.x as usize);
        letter.map_or(legend.padding, |&letter| if letter == b' ' { b'.' } else { letter })
    })
}

/// Splits `text` at LF, CRLF or CR, and removes a byte-order mark and trailing whitespace.
pub fn split_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(text.trim_prefix('\u{feff}'));
    core::iter::from_fn(move || {
        let text = rest?;
        let (line, ending) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        rest = ending.strip_prefix("\r\n").or(ending.get(1..));
        Some(line.trim_ascii_end())
    })
}

/// Formats a level file for `game`. `facing` is an index in [`WAYS`].
pub fn format_level(game: &str, name: &str, facing: usize, grid: &Grid<u8>) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        write!(f, "game: {game}\nname: {name}\nfacing: {}\n", DIRECTION_NAMES[facing])?;
        for position in grid.size().positions() {
            f.write_str(if position.x == 0 { "\n" } else { "" })?;
            fmt::Write::write_char(f, grid[position].into())?;
        }
        f.write_str("\n")
    })
}

/// Formats a file that parses to the same level.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        format_level(self.spec.name, &self.name, self.facing, &self.grid).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEGEND: Legend =
        Legend { letters: "#.SEoe", actors: "o", padding: b'.', limit: Size::new(5000, 2) };
    static SPEC: Spec = Spec { title: "Test", legend: LEGEND, ..Spec::BARE };

    fn get_error(text: &str) -> LevelError {
        let raw = RawLevel::parse_with(text, &|name| (name == "t").then_some(&SPEC));
        raw.and_then(Level::from_raw).unwrap_err()
    }

    #[test]
    fn each_error_has_its_position_and_message() {
        let too_many_actors = format!("game: t\n{}", "o".repeat(4097));
        let too_long = " ".repeat(Level::MAX_BYTES + 1);
        for (text, expected) in [
            (too_long.as_str(), "1:1 a level is at most 4 MiB"),
            ("\nSE", "2:1 expected a line such as \"game: escape\" before the grid"),
            ("game: u", "1:7 expected the name of a game, such as zero-day"),
            ("size: 3", "1:1 expected game, name or facing before the colon"),
            ("# note: 3", "1:1 a comment starts with //, because # is a wall"),
            ("game: t\nGame: t", "2:1 this key was already given"),
            ("name: \u{fffd}", "1:7 the name is not in UTF-8; save the file as UTF-8"),
            ("facing: up", "1:9 expected north, east, south or west"),
            ("game: t\n# a\nSE", "2:3 a comment starts with //, because # is a wall"),
            ("game: t\n  SO", "2:4 'O' means nothing in Test; expected 'o'"),
            ("game: t\nS\tE", "2:2 a tab means nothing in Test; expected one of #.SEoe"),
            (
                "game: t\né",
                "2:1 the character U+00E9 means nothing in Test; expected one of #.SEoe",
            ),
            ("game: t\nS\nE\n.", "4:1 the grid is at most 5000x2"),
            (&too_many_actors, "2:4097 a level has at most 4096 actors"),
            ("game: t\nSES", "2:3 expected only one S, the start"),
            ("game: t\n S", "2:1 expected a grid with one E, the exit"),
            (
                "game: t\nSe",
                "2:2 expected a grid with one E, the exit; this letter is in lower case, which is \
                 not the same",
            ),
        ] {
            let error = get_error(text);
            assert_eq!(format!("{}:{} {error}", error.line, error.column), expected);
            assert_eq!(error.is_missing_tile(), text == "game: t\n S", "{expected}");
        }
    }
}
