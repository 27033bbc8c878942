//! Detects the kind of a file from its contents.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, ensure};
use raycade_engine::level;
use raycade_maze::text;
use raycade_runtime::replay::SIGNATURE;

use crate::input::decode_text;

/// The number of leading bytes that determine a file's kind.
const HEAD_SIZE: usize = 64 << 10;
/// Any other character in a maze's text belongs to a title or a note.
const MAZE_CHARACTERS: &str = "+-|o.SG* \t\r\n";

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum FileKind {
    Level,
    Replay,
    Maze,
    Png,
    Gif,
    Svg,
    Ansi,
}

impl FileKind {
    /// Fails if `path` holds another kind of file than `self`. Returns true if it holds a user's
    /// work, and false if it is missing, is empty or can be regenerated.
    pub fn check_file(self, path: &Path) -> Result<bool> {
        let mut head = Vec::new();
        match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(false),
            file => file?.take(HEAD_SIZE as u64).read_to_end(&mut head)?,
        };
        if head.is_empty() {
            return Ok(false);
        }
        let text = decode_text(&head);
        let found = Self::detect(&head, &text).or_else(|| Self::from_extension(path));
        let description = found.map_or("another kind of file", Self::describe);
        ensure!(found == Some(self), "it holds {description}, not {}", self.describe());
        Ok(match self {
            Self::Level | Self::Replay => true,
            Self::Maze => text.contains(|character| !MAZE_CHARACTERS.contains(character)),
            Self::Png | Self::Gif | Self::Svg | Self::Ansi => false,
        })
    }

    fn describe(self) -> &'static str {
        match self {
            Self::Level => "a level",
            Self::Replay => "a replay",
            Self::Maze => "a maze",
            Self::Png => "a PNG picture",
            Self::Gif => "a GIF picture",
            Self::Svg => "an SVG picture",
            Self::Ansi => "terminal output",
        }
    }

    /// `text` is the decoded `head`.
    fn detect(head: &[u8], text: &str) -> Option<Self> {
        let keys: Vec<&str> = level::split_lines(text)
            .map(str::trim_ascii)
            .filter(|line| !line.is_empty() && !line.starts_with("//"))
            .map_while(|line| Some(line.split_once(':')?.0.trim_ascii()))
            .collect();
        let replay_key = SIGNATURE.trim_end_matches(':');
        if head.starts_with(b"\x89PNG\r\n\x1a\n") {
            Some(Self::Png)
        } else if head.starts_with(b"GIF87a") || head.starts_with(b"GIF89a") {
            Some(Self::Gif)
        } else if keys.first().is_some_and(|key| key.eq_ignore_ascii_case(replay_key)) {
            Some(Self::Replay)
        } else if keys.iter().any(|key| key.eq_ignore_ascii_case("game")) {
            Some(Self::Level)
        } else if is_svg(text) {
            Some(Self::Svg)
        } else if is_maze(text, head.len() < HEAD_SIZE) {
            Some(Self::Maze)
        } else {
            (text.contains("\x1b[") && !text.contains('\0')).then_some(Self::Ansi)
        }
    }

    /// Fallback for a level or replay that is too damaged to detect.
    fn from_extension(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "level" => Some(Self::Level),
            "replay" => Some(Self::Replay),
            _ => None,
        }
    }
}

/// Whether the root element, after any declarations and comments, is `svg`.
fn is_svg(text: &str) -> bool {
    let root = text.split('<').skip(1).find(|tag| !tag.starts_with(['?', '!']));
    text.trim_start().starts_with('<') && root.is_some_and(|tag| tag.starts_with("svg"))
}

fn is_maze(head: &str, is_whole_file: bool) -> bool {
    if is_whole_file {
        return text::parse(head).is_ok();
    }
    // The top wall alone may be longer than `head`.
    let mut parser = text::Parser::default();
    parser.feed(head.as_bytes()).is_ok() && (parser.size().width > 0 || head.starts_with("+---+"))
}
