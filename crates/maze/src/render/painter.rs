//! Draws a maze in flat colours. If the cells are large enough, each marker has its own shape too.

use core::ops::Range;

use raycade_engine::{Canvas, IVec2, Rect, Rgb, ivec2};

use super::{Palette, Placement};
use crate::{Cell, CellState, CellStates, Direction, Maze};

/// Bitmaps of `GLYPH_SIZE` pixels, top row first.
const GLYPH_S: [u8; 7] = [0b01111, 0b10000, 0b10000, 0b01110, 0b00001, 0b00001, 0b11110];
const GLYPH_F: [u8; 7] = [0b11111, 0b10000, 0b10000, 0b11110, 0b10000, 0b10000, 0b10000];
const GLYPH_SIZE: IVec2 = ivec2(5, 7);
/// The minimum floor widths, in pixels, for a marker to have a shape and for it to have a letter.
const MIN_SHAPE_WIDTH: i32 = 5;
pub const MIN_LETTER_WIDTH: i32 = GLYPH_SIZE.y + 1;

/// A symbol on the floor of a cell, or in the legend.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Marker {
    Start,
    Finish,
    Current,
    Frontier,
    Explored,
    Route,
}

impl Marker {
    /// `floor` must be square.
    pub fn draw(self, floor: Rect, palette: &Palette, canvas: &mut Canvas) {
        let width = floor.end.x - floor.start.x;
        let has_shape = width >= MIN_SHAPE_WIDTH;
        let inner = if has_shape { floor.inflate(-(width + 1) / 4) } else { floor };
        match self {
            Self::Start => draw_badge(floor, palette.start, GLYPH_S, palette, canvas),
            Self::Finish => draw_badge(floor, palette.finish, GLYPH_F, palette, canvas),
            Self::Current => canvas.map_pixels(floor, |pixel, background| {
                if has_shape && inner.contains(pixel) { background } else { palette.current }
            }),
            Self::Frontier => canvas.fill(inner, palette.frontier),
            Self::Explored => canvas.fill(floor, palette.explored),
            Self::Route => {
                let mut line = get_route_rect(floor);
                (line.start.x, line.end.x) = (floor.start.x, floor.end.x);
                canvas.fill(line, palette.route);
            }
        }
    }
}

/// The central square of `floor`, whose side is the thickness of a route.
fn get_route_rect(floor: Rect) -> Rect {
    let width = floor.end.x - floor.start.x;
    if width < MIN_SHAPE_WIDTH { floor } else { floor.inflate(-width / 3) }
}

fn draw_badge(floor: Rect, colour: Rgb, glyph: [u8; 7], palette: &Palette, canvas: &mut Canvas) {
    canvas.fill(floor, colour);
    let width = floor.end.x - floor.start.x;
    let scale = if width < MIN_LETTER_WIDTH { 0 } else { (width / (GLYPH_SIZE.y + 2)).max(1) };
    let start = floor.start + (width - GLYPH_SIZE * scale) / 2;
    canvas.map_pixels(Rect::new(start, GLYPH_SIZE * scale), |pixel, background| {
        let IVec2 { x, y } = (pixel - start) / scale;
        let is_set = glyph[y as usize] >> (GLYPH_SIZE.x - 1 - x) & 1 == 1;
        if is_set { palette.letter } else { background }
    });
}

/// Draws a maze. Rows outside the canvas are skipped, so a huge image can be drawn in bands.
#[derive(Clone, Copy, Debug)]
pub struct Painter<'a> {
    /// The maze to draw.
    pub maze: &'a Maze,
    /// The position and scale on the canvas.
    pub placement: Placement,
    /// The colour scheme.
    pub palette: &'a Palette,
}

impl Painter<'_> {
    /// Draws the walls, and each floor in the colour from `get_colour`, where `None` leaves the
    /// cell solid. A passage takes the darker colour of its two cells.
    pub fn draw_floors(&self, get_colour: &dyn Fn(Cell) -> Option<Rgb>, canvas: &mut Canvas) {
        let Self { maze, placement, palette } = *self;
        canvas.fill(Rect::new(placement.origin, placement.get_extent(maze.size())), palette.wall);
        let (rows, width) = (self.get_visible_rows(canvas), maze.size().end().x);
        for position in rows.flat_map(|y| (0..width).map(move |x| ivec2(x, y))) {
            let (cell, floor) = (maze.get_cell(position), placement.get_floor(position));
            let Some(colour) = get_colour(cell) else { continue };
            canvas.fill(floor, colour);
            for side in [Direction::EAST, Direction::SOUTH] {
                if maze.get_passages(cell).contains(side) {
                    let other = get_colour(maze.get_neighbour(cell, side));
                    let darker = other.filter(|other| other.luma() < colour.luma());
                    let start = floor.start + side.to_vector() * placement.floor_width();
                    let end = floor.end + side.to_vector() * placement.wall_width;
                    canvas.fill(Rect { start, end }, darker.unwrap_or(colour));
                }
            }
            if self.is_corner_open(cell) {
                canvas.fill(Rect::new(floor.end, IVec2::splat(placement.wall_width)), colour);
            }
        }
    }

    /// The rows of cells that overlap `canvas`, plus one on each side.
    pub fn get_visible_rows(&self, canvas: &Canvas) -> Range<i32> {
        let rows = self.placement.get_rows(canvas.size().end().y);
        rows.start.max(0)..rows.end.min(self.maze.size().end().y)
    }

    /// Whether no wall meets the bottom right corner of `cell`.
    fn is_corner_open(&self, mut cell: Cell) -> bool {
        Direction::ALL.into_iter().all(|direction| {
            let is_open = self.maze.get_passages(cell).contains(direction);
            cell = self.maze.get_neighbour(cell, direction);
            is_open
        })
    }

    /// Draws the maze coloured by `states`. An unmarked cell with no passages is solid.
    pub(super) fn draw_states(&self, states: &CellStates, canvas: &mut Canvas) {
        let has_shapes = self.placement.floor_width() >= MIN_SHAPE_WIDTH;
        let get_state = |cell: Cell| states.cells[cell as usize];
        let get_colour = |cell| match get_state(cell) {
            CellState::Explored => Some(self.palette.explored),
            CellState::Frontier if !has_shapes => Some(self.palette.frontier),
            _ if self.maze.get_passages(cell).is_empty() => None,
            _ => Some(self.palette.floor),
        };
        self.draw_floors(&get_colour, canvas);
        for cell in self.maze.cells().filter(|&cell| get_state(cell) == CellState::Frontier) {
            self.draw_marker(Marker::Frontier, cell, canvas);
        }
    }

    /// Draws a route segment between the cells at `positions`, which share a row or a column.
    pub fn draw_segment(&self, positions: [IVec2; 2], canvas: &mut Canvas) {
        let [from, to] = positions.map(|end| get_route_rect(self.placement.get_floor(end)));
        let line = Rect { start: from.start.min(to.start), end: from.end.max(to.end) };
        canvas.fill(line, self.palette.route);
    }

    /// Draws the route that takes `moves` from `start`.
    pub(super) fn draw_route(&self, start: Cell, moves: &[Direction], canvas: &mut Canvas) {
        let mut position = self.maze.get_position(start);
        for direction in moves {
            self.draw_segment([position, position + direction.to_vector()], canvas);
            position += direction.to_vector();
        }
    }

    /// Draws the markers of `start` and `goals`.
    pub fn draw_endpoints(&self, start: Cell, goals: &[Cell], canvas: &mut Canvas) {
        for &goal in goals {
            self.draw_marker(Marker::Finish, goal, canvas);
        }
        self.draw_marker(Marker::Start, start, canvas);
    }

    pub(super) fn draw_marker(&self, marker: Marker, cell: Cell, canvas: &mut Canvas) {
        marker.draw(self.placement.get_floor(self.maze.get_position(cell)), self.palette, canvas);
    }
}
