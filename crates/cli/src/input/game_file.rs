//! Reads level and replay files, and resolves a `GAME|FILE` argument.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use raycade_engine::{Cartridge, Level};
use raycade_runtime::replay::{self, GameFile};

use super::{Source, check_length, describe_failure};
use crate::errors::{format_game_names, format_parse_error, format_path};

pub enum Target {
    /// An index into the list of games.
    Game(usize),
    File(GameFile),
}

/// Finds the game that `argument` names, or else reads it as a file.
pub fn resolve_target(games: &[Cartridge], argument: &Path) -> Result<Target> {
    if let Some(index) = argument.to_str().and_then(|name| Cartridge::find_index(games, name)) {
        return Ok(Target::Game(index));
    }
    let may_be_file =
        argument.exists() || argument.extension().is_some() || argument.components().count() > 1;
    let (name, game_names) = (format_path(argument), format_game_names(games));
    ensure!(may_be_file, "{name} is no file or command, and the games are {game_names}");
    read_game_file(argument, games).map(Target::File)
}

pub fn read_game_file(path: &Path, games: &[Cartridge]) -> Result<GameFile> {
    let text = read_text(path)?;
    GameFile::parse(&text, games)
        .map_err(|error| anyhow!(format_parse_error(&error, &format_path(path), &text)))
}

/// Reads the text of a level or a replay, decoding as it reads so that only one copy is in memory.
pub fn read_text(path: &Path) -> Result<String> {
    let Source { name, reader, length } = Source::open_file(path)?;
    let (file_type, max_length) = match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("level") => ("level", Level::MAX_BYTES),
        _ => ("replay", replay::MAX_BYTES),
    };
    check_length(&name, file_type, length, max_length)?;
    let decoder =
        DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(reader);
    let (mut decoder, mut bytes) = (decoder.take(max_length as u64 + 1), Vec::new());
    decoder.read_to_end(&mut bytes).with_context(|| describe_failure(&name))?;
    // The length of a pipe is known only now.
    check_length(&name, file_type, bytes.len() as u64, max_length)?;
    String::from_utf8(bytes).with_context(|| describe_failure(&name))
}
