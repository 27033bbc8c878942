//! SVG output, for print.

use core::fmt::{self, Display, Formatter};
use core::iter;

use raycade_engine::{IVec2, Rgb};

use crate::render::PRINT_PALETTE as PALETTE;
use crate::{Cell, Direction, Maze, Puzzle, Route};

/// The size of a cell in pixels is chosen from this range to fit the image in `TARGET_IMAGE_SIZE`.
const MIN_CELL_SIZE: u32 = 4;
const MAX_CELL_SIZE: u32 = 32;
const TARGET_IMAGE_SIZE: u32 = 1600;

/// Formats `puzzle`, and `route` if given, as an SVG document. One user unit is one cell.
pub fn display(puzzle: &Puzzle, route: Option<&Route>) -> impl Display {
    fmt::from_fn(move |f| {
        let (maze, size) = (&puzzle.maze, puzzle.maze.size());
        let [columns, rows] = [size.width, size.height].map(|side| u64::from(side) + 1);
        let longest_side = size.width.max(size.height);
        let cell_size = (TARGET_IMAGE_SIZE / longest_side).clamp(MIN_CELL_SIZE, MAX_CELL_SIZE);
        let [width, height] = [columns, rows].map(|side| side * u64::from(cell_size));
        let title_suffix = if route.is_some() { ", with its route" } else { "" };
        let (background, foreground) = (to_hex(PALETTE.floor), to_hex(PALETTE.wall));
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-0.5 -0.5 {columns} {rows}" role="img">
<title>A maze of {size} cells{title_suffix}</title>
<rect x="-0.5" y="-0.5" width="{columns}" height="{rows}" fill="{background}"/>
<g fill="none" stroke="{foreground}" stroke-width="0.12" stroke-linecap="square">"#
        )?;
        write_walls(f, maze)?;
        writeln!(f, "</g>")?;
        route.map_or(Ok(()), |route| write_route(f, maze, route))?;
        for &goal in &puzzle.goals {
            write_badge(f, maze.get_position(goal), PALETTE.finish, 'F')?;
        }
        write_badge(f, maze.get_position(puzzle.start), PALETTE.start, 'S')?;
        writeln!(f, "</svg>")
    })
}

fn to_hex(colour: Rgb) -> impl Display {
    fmt::from_fn(move |f| write!(f, "#{:06x}", colour.0))
}

/// Collinear walls merge into one stroke. One path per row keeps attributes within parser limits.
fn write_walls(f: &mut Formatter<'_>, maze: &Maze) -> fmt::Result {
    let (size, east, south) = (maze.size(), Direction::EAST, Direction::SOUTH);
    writeln!(f, r#"<path d="M0 0h{}v{}H0z"/>"#, size.width, size.height)?;
    for row_start in maze.cells().step_by(size.width as usize) {
        f.write_str(r#"<path d=""#)?;
        for cell in row_start..row_start + size.width {
            for (side, tangent, command) in [(south, east, 'h'), (east, south, 'v')] {
                let has_wall = |&cell: &Cell| maze.get_inner_walls(cell).contains(side);
                let follow_wall = |cell, direction| {
                    let is_inside = maze.get_inner_sides(cell).contains(direction);
                    is_inside.then(|| maze.get_neighbour(cell, direction)).filter(has_wall)
                };
                if has_wall(&cell) && follow_wall(cell, tangent.opposite()).is_none() {
                    let run = iter::successors(Some(cell), |&cell| follow_wall(cell, tangent));
                    let IVec2 { x, y } = maze.get_position(cell) + side.to_vector();
                    write!(f, "M{x} {y}{command}{}", run.count())?;
                }
            }
        }
        writeln!(f, r#""/>"#)?;
    }
    Ok(())
}

fn write_route(f: &mut Formatter<'_>, maze: &Maze, route: &Route) -> fmt::Result {
    let (IVec2 { x, y }, colour) = (maze.get_position(route.start), to_hex(PALETTE.route));
    write!(
        f,
        r#"<path fill="none" stroke="{colour}" stroke-width="0.26" stroke-linejoin="round" d="M{x}.5 {y}.5"#
    )?;
    for run in route.moves.chunk_by(Direction::eq) {
        write!(f, "{}{}", ["h", "v", "h-", "v-"][run[0].index()], run.len())?;
    }
    writeln!(f, r#""/>"#)
}

fn write_badge(f: &mut Formatter<'_>, position: IVec2, colour: Rgb, letter: char) -> fmt::Result {
    let (IVec2 { x, y }, text_colour) = (position, to_hex(PALETTE.letter));
    writeln!(f, r#"<circle cx="{x}.5" cy="{y}.5" r="0.36" fill="{}"/>"#, to_hex(colour))?;
    // Some viewers skip text with a font size below 1, so a large font is scaled down.
    writeln!(
        f,
        r#"<text transform="translate({x}.5 {y}.5) scale(0.025)" y="7" font-size="20" font-family="sans-serif" font-weight="bold" text-anchor="middle" fill="{text_colour}">{letter}</text>"#
    )
}
