//! The micromouse text format. `S` is the start, `G` is a goal, and `*` marks a route.
//!
//! ```text
//! +---+---+---+
//! | S   *   * |
//! +---+---+   +
//! |         G |
//! +---+---+---+
//! ```

mod parser;
mod rows;

use alloc::vec::Vec;
use core::fmt::{self, Display};

pub use self::parser::{Parser, parse};
use crate::{Cell, Direction, Puzzle, Route};

/// Formats `puzzle`, and `route` if given, one line at a time. A start that is also a goal is `S`.
pub fn display(puzzle: &Puzzle, route: Option<&Route>) -> impl Display {
    fmt::from_fn(move |f| {
        let (maze, width) = (&puzzle.maze, puzzle.maze.size().width);
        let mut route_bits = alloc::vec![0u8; maze.size().area() / 8 + 1];
        for cell in route.iter().flat_map(|route| route.iter_cells(maze)) {
            route_bits[cell as usize / 8] |= 1 << (cell % 8);
        }
        let mut goals = puzzle.goals.iter().peekable();
        let mut line = Vec::new();
        let mut write_line = |first: u8, append_cells: &mut dyn FnMut(&mut Vec<u8>)| {
            line.clear();
            line.push(first);
            append_cells(&mut line);
            line.push(b'\n');
            f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
        };
        write_line(b'+', &mut |line| line.extend((0..width).flat_map(|_| *b"---+")))?;
        for row in maze.cells().step_by(width as usize).map(|first| first..first + width) {
            // Walls are unpredictable, so their characters are looked up without a branch.
            let is_open = |cell: Cell, side| usize::from(maze.get_passages(cell).contains(side));
            let mut get_marker = |cell: Cell| match goals.next_if_eq(&&cell) {
                _ if cell == puzzle.start => b'S',
                Some(_) => b'G',
                None => b" *"[usize::from(route_bits[cell as usize / 8] >> (cell % 8) & 1)],
            };
            let mut format_cell =
                |cell| [b' ', get_marker(cell), b' ', b"| "[is_open(cell, Direction::EAST)]];
            write_line(b'|', &mut |line| line.extend(row.clone().flat_map(&mut format_cell)))?;
            let format_wall = |cell| [*b"---+", *b"   +"][is_open(cell, Direction::SOUTH)];
            write_line(b'+', &mut |line| line.extend(row.clone().flat_map(format_wall)))?;
        }
        Ok(())
    })
}
