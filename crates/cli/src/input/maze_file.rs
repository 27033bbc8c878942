//! Streams a maze's text from a file or a pipe.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, ensure};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use raycade_engine::{Cartridge, Level, Size};
use raycade_maze::text::Parser;
use raycade_maze::{Maze, Puzzle, blocks, level};

use super::{Source, decode_text, describe_failure};
use crate::errors::format_parse_error;
use crate::progress::Progress;

/// The game named in a level that is converted from a maze.
pub const WALK_GAME: &str = "escape";
const CHUNK_SIZE: usize = 64 << 10;
/// A parse error quotes its line only if that is within this many bytes of the start.
const MAX_QUOTED_BYTES: usize = 1 << 20;

/// `-` is standard input. `check_size` can reject the maze before all of it has been read.
pub fn read_maze(path: &Path, check_size: impl Fn(Size) -> Result<()>) -> Result<Puzzle> {
    let Source { name, reader, length } = Source::open(path)?;
    let mut reader = BufReader::new(reader);
    let bom = Encoding::for_bom(reader.fill_buf().with_context(|| describe_failure(&name))?);
    let is_utf16 = bom.is_some_and(|(encoding, _)| encoding != UTF_8);
    let character_count = if is_utf16 { length / 2 } else { length };
    let mut reader =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);

    let progress = Progress::new("Reading", (length > 0).then_some(character_count));
    let (mut parser, mut chunk, mut head) = (Parser::default(), vec![0; CHUNK_SIZE], Vec::new());
    let quote = |error, head: &[u8]| anyhow!(format_parse_error(&error, &name, &decode_text(head)));
    while let count @ 1.. = reader.read(&mut chunk).with_context(|| describe_failure(&name))? {
        head.extend_from_slice(&chunk[..count.min(MAX_QUOTED_BYTES - head.len())]);
        parser.feed(&chunk[..count]).map_err(|error| quote(error, &head))?;
        let fits = parser.estimate_min_cells(character_count) <= Maze::MAX_CELLS as u64;
        ensure!(fits, "{name} is too large: {}", Maze::describe_limit());
        check_size(parser.size())?;
        progress.advance(count as u64);
    }
    let puzzle = parser.finish().map_err(|error| quote(error, &head))?;
    check_size(puzzle.maze.size()).map(|()| puzzle)
}

/// Reads a maze as a level of `game`: as a block grid if the game's legend has goals (`G`), and
/// otherwise as a level of [`WALK_GAME`].
pub fn read_maze_level(path: &Path, game: Cartridge) -> Result<Level> {
    let reject = || anyhow!("--maze has no use in {}", game.spec.title);
    ensure!(game.spec.parameters.sizes.is_some(), reject());
    let puzzle = read_maze(path, |size| level::check_size(size).map_err(Error::msg))?;
    if game.spec.legend.letters.contains('G') {
        return Ok(Level::from_grid(game.spec, blocks::to_grid(&puzzle)));
    }
    Level::parse(&level::format_level(&puzzle, WALK_GAME), &[game]).map_err(|_| reject())
}
