//! Writes a maze to a file or to standard output, in the format that the extension selects.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Error, Result, bail, ensure};
use raycade_engine::Size;
use raycade_maze::{Puzzle, Recipe, Route, Solver, level, svg, text};

use super::images::{MAX_GIF_MAZE_SIDE, MAX_PNG_MAZE_SIDE, write_gif, write_png};
use crate::input::maze_file::WALK_GAME;
use crate::output::{FileKind, Output, OutputRegistry, is_stream};
use crate::progress::Progress;

pub struct MazeOutput {
    /// `None` is standard output.
    file: Option<Output>,
    /// `Svg`, `Png`, `Gif`, `Level`, or `Maze` for text.
    kind: FileKind,
}

impl MazeOutput {
    /// Claims `path` before the maze is generated or read, so that a bad path fails early.
    pub fn claim(path: Option<&Path>, mut outputs: OutputRegistry) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Self { file: None, kind: FileKind::Maze });
        };
        let kind = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("txt" | "maze") => FileKind::Maze,
            Some("svg") => FileKind::Svg,
            Some("png") => FileKind::Png,
            Some("gif") => FileKind::Gif,
            Some("level") => FileKind::Level,
            _ if is_stream(path) => FileKind::Maze,
            _ => bail!("--output must end in .txt, .svg, .png, .gif or .level"),
        };
        Ok(Self { file: Some(outputs.claim_file(path, kind)?), kind })
    }

    /// Whether `write` uses `route`. An animation always ends with a route; a level has none.
    pub fn uses_route(&self) -> bool {
        !matches!(self.kind, FileKind::Gif | FileKind::Level)
    }

    /// Fails if the format cannot hold a maze of `size` cells.
    pub fn check_size(&self, size: Size) -> Result<()> {
        let (format_name, max_side) = match self.kind {
            FileKind::Level => return level::check_size(size).map_err(Error::msg),
            FileKind::Png => ("PNG", MAX_PNG_MAZE_SIDE),
            FileKind::Gif => ("GIF", MAX_GIF_MAZE_SIDE),
            _ => return Ok(()),
        };
        let fits = size.width.max(size.height) <= max_side;
        ensure!(fits, "a maze in a {format_name} is at most {}", Size::square(max_side));
        Ok(())
    }

    /// A GIF animates the generation from `recipe`, if known, and then the search by `solver`.
    pub fn write(
        &mut self,
        puzzle: &Puzzle,
        route: Option<&Route>,
        recipe: Option<&Recipe>,
        solver: Solver,
    ) -> Result<()> {
        let write = |out: &mut dyn Write| {
            let mut out = BufWriter::new(out);
            match self.kind {
                FileKind::Svg => write!(out, "{}", svg::display(puzzle, route))?,
                FileKind::Png => write_png(puzzle, route, &mut out)?,
                FileKind::Gif => write_gif(puzzle, recipe, solver, &mut out)?,
                FileKind::Level => write!(out, "{}", level::format_level(puzzle, WALK_GAME))?,
                _ => write!(out, "{}", text::display(puzzle, route))?,
            }
            Ok(out.flush()?)
        };
        // No progress bar for standard output, where it would mix with the maze.
        let Some(file) = &mut self.file else { return write(&mut io::stdout().lock()) };
        let progress = Progress::new("Writing", None);
        file.write_with(|out| write(&mut ProgressWriter { out, progress })).map(drop)
    }
}

struct ProgressWriter<'a> {
    out: &'a mut dyn Write,
    progress: Progress,
}

impl Write for ProgressWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).inspect(|&count| self.progress.advance(count as u64))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
