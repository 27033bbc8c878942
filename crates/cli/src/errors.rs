//! Exit statuses, and the formatting that error messages share.

use std::io;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use raycade_engine::{Cartridge, ParseError, level, to_printable};

/// The exit status for a negative result, such as an unwinnable level or a checksum mismatch.
pub const EXIT_NEGATIVE: u8 = 1;
/// The exit status for a usage error or an invalid file.
pub const EXIT_BAD_INPUT: u8 = 2;
/// The number of characters quoted on each side of a parse error.
const CONTEXT_COLUMNS: usize = 36;

pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Formats `path` with its control characters replaced.
pub fn format_path(path: &Path) -> String {
    path.to_string_lossy().chars().map(to_printable).collect()
}

pub fn format_game_names(games: &[Cartridge]) -> String {
    games.iter().map(|game| game.spec.name).collect::<Vec<_>>().join(", ")
}

/// Formats `error` in the file `name`, with its line from `text` and a caret under its column.
pub fn format_parse_error(error: &ParseError, name: &str, text: &str) -> String {
    let (number, column) = (error.line as usize, error.column as usize - 1);
    let title = format!("{name}, line {number}, column {}: {}", error.column, error.message);
    let Some(line) = level::split_lines(text).nth(number - 1) else { return title };
    let skipped = column.saturating_sub(CONTEXT_COLUMNS);
    let quote = line.chars().skip(skipped).take(2 * CONTEXT_COLUMNS);
    let quote: String = quote.map(to_printable).collect();
    let start = quote.char_indices().nth(column - skipped).map_or(quote.len(), |(start, _)| start);
    let caret = AnnotationKind::Primary.span(start..quote.ceil_char_boundary(start + 1));
    let snippet = Snippet::source(&quote).line_start(number).annotation(caret);
    Renderer::plain().render(&[Level::ERROR.no_name().primary_title(title).element(snippet)])
}
