//! Parses replay files and level files.

use alloc::format;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter::Peekable;
use core::ops::RangeInclusive;
use core::str::SplitAsciiWhitespace;

use raycade_engine::level::split_lines;
use raycade_engine::{Cartridge, Checksum, Level, ParseError, Setup, Spec, to_printable};

use super::player::{Entry, ReplayPlayer};
use super::script::{InputSpan, MAX_TICKS, quote_token};

/// The start of a replay's first line. The format version follows it.
pub const SIGNATURE: &str = "raycade replay:";
/// The version of the replay format.
pub const FORMAT_VERSION: u32 = 1;
/// The maximum size of a replay.
pub const MAX_BYTES: usize = 64 << 20;
const MAX_LEVELS: usize = 1000;
/// Summed over all levels.
const MAX_CELLS: usize = 16_000_000;
const MAX_NOTES: usize = 64;
const MAX_NOTE_CHARS: usize = 60;

/// A parsed level file or replay file.
#[derive(Clone, Debug)]
pub struct GameFile {
    /// The game's index in the list that was passed to [`parse`](Self::parse).
    pub game_index: usize,
    /// The setup, including the file's levels. The seed of a level file is 0.
    pub setup: Setup,
    /// The recorded input, if the file is a replay.
    pub replay: Option<ReplayPlayer>,
}

/// A line's number, from 1, and its text.
type NumberedLine<'a> = (u32, &'a str);

impl GameFile {
    /// Parses `text` as a level or a replay for one of `games`.
    ///
    /// # Errors
    ///
    /// Returns the first error in `text`.
    pub fn parse(text: &str, games: &[Cartridge]) -> Result<Self, ParseError> {
        let mut lines = (1..)
            .zip(split_lines(text).map(str::trim_ascii_start))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with("//"))
            .peekable();
        let prefix = lines.peek().and_then(|(_, line)| line.get(..SIGNATURE.len()));
        if !prefix.is_some_and(|prefix| prefix.eq_ignore_ascii_case(SIGNATURE)) {
            let level = Level::parse(text, games)?;
            let game_index = Cartridge::find_index(games, level.spec.name).unwrap_or(0);
            let mut setup = games[game_index].spec.default_setup(0);
            setup.custom_levels = Some([level].into());
            return Ok(Self { game_index, setup, replay: None });
        }
        if text.len() > MAX_BYTES {
            return Err(make_error(1, format!("a replay is at most {} MiB", MAX_BYTES >> 20)));
        }

        let (game_index, mut setup) = parse_header(&mut lines, games)?;
        let (levels, last_line) = parse_levels(&mut lines, &games[game_index..=game_index])?;
        setup.custom_levels = Some(levels);
        let spec = games[game_index].spec;
        // The first pass only validates, so a replay that is too long allocates nothing.
        let tick_count = parse_entries(&mut lines.clone(), spec, last_line, &mut |_| ())?;
        let notes = lines.clone().filter_map(|(_, line)| line.strip_prefix("note "));
        let notes = notes.take(MAX_NOTES).map(sanitise_note).collect();
        let mut entries = Vec::new();
        parse_entries(&mut lines, spec, last_line, &mut |entry| entries.push(entry))?;
        Ok(Self { game_index, setup, replay: Some(ReplayPlayer::new(entries, notes, tick_count)) })
    }
}

fn make_error(line_number: u32, message: String) -> ParseError {
    ParseError::new(line_number, 1, message)
}

fn sanitise_note(note: &str) -> String {
    note.trim_ascii().chars().take(MAX_NOTE_CHARS).map(to_printable).collect()
}

/// Returns the value of `line` if it has the form `key: value`.
fn find_value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (found_key, value) = line.split_once(':')?;
    found_key.trim_ascii().eq_ignore_ascii_case(key).then_some(value)
}

/// Returns the game's index in `games`, and its setup without levels.
fn parse_header<'a>(
    lines: &mut Peekable<impl Iterator<Item = NumberedLine<'a>>>,
    games: &[Cartridge],
) -> Result<(usize, Setup), ParseError> {
    let mut last_line = 0;
    let mut read_field = |key: &str| {
        let (number, line) = lines.next().unwrap_or((last_line, ""));
        last_line = number;
        let value = find_value(line, key).map(|value| (number, value.trim_ascii()));
        value.ok_or_else(|| make_error(number, format!("expected a line that starts \"{key}:\"")))
    };
    let signature_key = &SIGNATURE[..SIGNATURE.len() - ":".len()];
    parse_version(read_field(signature_key)?, "format", FORMAT_VERSION..=FORMAT_VERSION)?;
    let (number, name) = read_field("game")?;
    let game_index = Cartridge::find_index(games, name).ok_or_else(|| {
        make_error(number, format!("there is no game called {}", quote_token(name)))
    })?;
    let spec = games[game_index].spec;
    let supported_rules = spec.history.oldest_rules.unwrap_or(spec.rules)..=spec.rules;
    let rules = parse_version(read_field("rules")?, "rules", supported_rules)?;
    let mut setup = Setup { rules, ..spec.default_setup(0) };
    let mut set_parameter = |name, (number, value)| {
        spec.set_parameter(&mut setup, name, value).map_err(|message| make_error(number, message))
    };
    for name in ["seed", "level", "difficulty"] {
        let field = read_field(name)?;
        if name != "difficulty" || spec.parameters.has_difficulty {
            set_parameter(name, field)?;
        }
    }
    for option in spec.parameters.options {
        if let Some(&(number, line)) = lines.peek()
            && let Some(value) = find_value(line, option.name)
        {
            lines.next();
            set_parameter(option.name, (number, value))?;
        }
    }
    Ok((game_index, setup))
}

/// `kind` is "format" or "rules". Fails unless the version is in `supported`.
fn parse_version(
    (line_number, text): NumberedLine<'_>,
    kind: &str,
    supported: RangeInclusive<u32>,
) -> Result<u32, ParseError> {
    let newest = *supported.end();
    let message = match text.parse() {
        Ok(version) if supported.contains(&version) => return Ok(version),
        Ok(version) => format!(
            "{} Raycade made this replay: it has {kind} {version}, and this one plays {newest}",
            if version > newest { "a newer" } else { "an older" },
        ),
        Err(_) => format!("expected the number of its {kind}, found {}", quote_token(text)),
    };
    Err(make_error(line_number, message))
}

/// Parses the lines that start with `|`. Returns the levels and the number of their last line.
fn parse_levels<'a>(
    lines: &mut Peekable<impl Iterator<Item = NumberedLine<'a>> + Clone>,
    games: &[Cartridge],
) -> Result<(Rc<[Level]>, u32), ParseError> {
    let strip_marker = |line: &'a str| line.strip_prefix("| ").or(line.strip_prefix("|"));
    let (mut levels, mut cell_count) = (Vec::new(), 0);
    let mut last_line = lines.peek().map_or(1, |&(number, _)| number);
    while lines.peek().is_some_and(|(_, line)| strip_marker(line).is_some()) {
        let (mut level_lines, mut text) = (lines.clone(), String::new());
        while let Some(&(number, line)) = lines.peek()
            && let Some(row) = strip_marker(line)
            && (text.is_empty() || !row.starts_with("game:") && text.len() <= Level::MAX_BYTES)
        {
            text.extend([row.get(..=Level::MAX_BYTES).unwrap_or(row), "\n"]);
            last_line = number;
            lines.next();
        }
        // Invalid UTF-8 in a level's name does not affect the simulation, so it is not an error.
        let text = text.replace(char::REPLACEMENT_CHARACTER, "?");
        let level = Level::parse(&text, games).map_err(|error| {
            let line = level_lines.nth(error.line as usize - 1).map_or(last_line, |line| line.0);
            ParseError { line, column: error.column + "| ".len() as u32, ..error.into() }
        })?;
        cell_count += level.grid.size().area();
        levels.push(level);
        if cell_count > MAX_CELLS || levels.len() > MAX_LEVELS {
            let limits = format!("{MAX_LEVELS} levels, of {} million cells", MAX_CELLS / 1_000_000);
            return Err(make_error(last_line, format!("a replay has at most {limits} in all")));
        }
    }
    if levels.is_empty() {
        let message = "expected the lines of a level, each after \"| \"";
        return Err(make_error(last_line, message.into()));
    }
    Ok((levels.into(), last_line))
}

/// Passes each entry to `emit`, and returns the total tick count. `last_line` is the number of the
/// line before `lines`.
fn parse_entries(
    lines: &mut dyn Iterator<Item = NumberedLine<'_>>,
    spec: &Spec,
    mut last_line: u32,
    emit: &mut dyn FnMut(Entry),
) -> Result<u32, ParseError> {
    let mut ticks = 0;
    while let Some((number, line)) = lines.next() {
        last_line = number;
        let mut tokens = line.split_ascii_whitespace();
        match tokens.next().unwrap_or_default() {
            "note" => {}
            keyword @ ("check" | "end") => {
                let checksum = parse_checksum(tokens, ticks).ok_or_else(|| {
                    let expected = "the ticks so far, and then a checksum";
                    make_error(number, format!("expected \"{keyword} {ticks}\", {expected}"))
                })?;
                emit(Entry::Checksum { tick: ticks, checksum });
                if keyword == "end" {
                    let Some((number, _)) = lines.next() else { return Ok(ticks) };
                    return Err(make_error(number, "expected nothing after the end".into()));
                }
            }
            _ => {
                let span = InputSpan::parse(line, spec).map_err(|text| make_error(number, text))?;
                let Some(span) = span.filter(|span| span.ticks > 0) else { continue };
                ticks += span.ticks;
                if ticks > MAX_TICKS {
                    let message = "a replay lasts at most 24 hours of play";
                    return Err(make_error(number, message.into()));
                }
                emit(Entry::Span(span));
            }
        }
    }
    let message = "the replay is cut short here; expected a line that starts \"end\"";
    Err(make_error(last_line, message.into()))
}

/// Parses `TICK CHECKSUM`. Returns `None` if it is malformed or the tick is not `expected_tick`.
fn parse_checksum(mut tokens: SplitAsciiWhitespace<'_>, expected_tick: u32) -> Option<Checksum> {
    let tick: u64 = tokens.next()?.parse().ok()?;
    let checksum = u64::from_str_radix(tokens.next()?, 16).ok()?;
    (tick == expected_tick.into()).then_some(Checksum(checksum))
}
