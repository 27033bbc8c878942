//! Lays out one frame of an [`Animation`]: a status line, a maze for each solver, and a legend.

use core::fmt::Display;

use raycade_engine::{Anchor, Canvas, Frame, IVec2, Rect, Role, Size, ivec2};

use super::heatmap::GRADIENT;
use super::painter::{MIN_LETTER_WIDTH, Marker};
use super::palette::SCREEN_PALETTE as PALETTE;
use super::{Animation, Heatmap, Painter, Phase, Placement, SolverRun};
use crate::Puzzle;

const LEGEND: [(Marker, &str); 6] = [
    (Marker::Start, "Start"),
    (Marker::Finish, "Finish"),
    (Marker::Current, "Current"),
    (Marker::Frontier, "Frontier"),
    (Marker::Explored, "Explored"),
    (Marker::Route, "Route"),
];
/// The characters that a legend entry takes besides its label: the swatch and the spacing.
const MIN_ENTRY_PADDING: i32 = 4;
const MAX_ENTRY_PADDING: i32 = 6;
/// The characters in a long score, such as "bidirectional: 375 explored, route 120".
const MAX_SCORE_LENGTH: i32 = 38;

/// Divides a frame between text and mazes.
#[derive(Clone, Copy, Debug)]
pub struct AnimationLayout {
    /// The available width and height in pixels.
    pub extent: IVec2,
    /// The size of one character in pixels.
    pub glyph_size: IVec2,
    /// Whether to show the status, the scores and the legend.
    pub has_text: bool,
}

impl AnimationLayout {
    /// The size of the largest maze that fits `maze_count` times in a row, with its walls visible.
    pub fn get_max_maze_size(&self, maze_count: usize) -> Size {
        let viewport = self.get_viewport(0, ivec2(maze_count as i32, 1));
        Size::from_extent(((viewport.end - viewport.start - 1) / 2).max(IVec2::ONE))
    }

    /// Draws `animation` over all of `frame`. `heatmap` replaces the cell states, and `note` is
    /// appended to the status.
    pub fn draw(
        &self,
        animation: &Animation,
        heatmap: Option<&Heatmap>,
        note: &str,
        frame: &mut Frame,
    ) {
        frame.pixels.fill(frame.pixels.size().into(), PALETTE.wall);
        let (size, count) = (animation.puzzle().maze.size(), animation.runs().len().max(1) as i32);
        let fit = |index, grid| Placement::from_viewport(size, self.get_viewport(index, grid));
        let [row, column] = [ivec2(count, 1), ivec2(1, count)];
        let scores_width = count * MAX_SCORE_LENGTH * self.glyph_size.x;
        let is_narrow = self.has_text && self.extent.x < scores_width;
        let is_column = is_narrow || fit(0, column).floor_width() > fit(0, row).floor_width();
        let grid = if is_column { column } else { row };
        for index in 0..count {
            let (run, placement) = (animation.runs().get(index as usize), fit(index, grid));
            draw_maze(animation, run, heatmap, placement, &mut frame.pixels);
            if let Some(run) = run.filter(|_| self.has_text && count > 1) {
                let offset = ivec2(placement.get_extent(size).x, -self.line_height()) / 2;
                let anchor = Anchor::At(placement.origin + offset);
                frame.text.push_line(anchor, Role::Hud, run.format_score());
            }
            if self.has_text && placement.floor_width() < MIN_LETTER_WIDTH {
                self.label_endpoints(animation.puzzle(), placement, frame);
            }
        }
        if self.has_text {
            let has_walls = fit(0, grid).wall_width > 0;
            let note = if has_walls { note } else { "(too large to show its walls)" };
            frame.text.push_pair(Anchor::Top, Role::Hud, animation.describe(), note);
            self.draw_legend(heatmap, frame);
        }
    }

    fn line_gap(&self) -> i32 {
        self.glyph_size.y / 3
    }

    fn line_height(&self) -> i32 {
        if self.has_text { self.glyph_size.y + self.line_gap() } else { 0 }
    }

    /// The number of lines that the legend takes, and also the status.
    fn line_count(&self) -> i32 {
        let lengths = LEGEND.iter().map(|(_, name)| name.len() as i32 + MAX_ENTRY_PADDING);
        if self.extent.x >= lengths.sum::<i32>() * self.glyph_size.x { 1 } else { 2 }
    }

    /// Aligned to a character row, so that in a terminal each swatch is level with its label.
    fn legend_top(&self) -> i32 {
        let line_count = if self.has_text { self.line_count() } else { 0 };
        ((self.extent.y - self.line_gap()) / self.glyph_size.y - line_count) * self.glyph_size.y
    }

    /// The pixels for maze `index` in an arrangement of `grid.x` columns and `grid.y` rows.
    fn get_viewport(&self, index: i32, grid: IVec2) -> Rect {
        let top = self.line_height() * self.line_count() + 2 * self.line_gap();
        let size = ivec2(self.extent.x, self.legend_top() - self.line_gap() - top) / grid;
        let start = ivec2(0, top) + ivec2(index % grid.x, index / grid.x) * size;
        // One character on each side is reserved for the endpoint labels.
        let margin = ivec2(self.glyph_size.x, 0);
        let score_height = if grid == IVec2::ONE { 0 } else { self.line_height() };
        Rect { start: start + margin + ivec2(0, score_height), end: start + size - margin }
    }

    /// The label of a cell in the first or last column goes outside the maze, to hide no wall.
    fn label_endpoints(&self, puzzle: &Puzzle, placement: Placement, frame: &mut Frame) {
        let (Puzzle { maze, start, goals }, half_glyph) = (puzzle, self.glyph_size / 2);
        let bounds = Rect::new(placement.origin, placement.get_extent(maze.size()));
        for (cell, role, letter) in [(goals[0], Role::Message, 'F'), (*start, Role::Goal, 'S')] {
            let position = maze.get_position(cell);
            let corner = placement.get_floor(position).start;
            let x = match position.x {
                0 => bounds.start.x - 1 - half_glyph.x,
                x if x == maze.size().end().x - 1 => bounds.end.x + half_glyph.x,
                _ => corner.x,
            };
            // Limited to the maze's height, so that the label overlaps no score and no legend.
            let y = corner.y.min(bounds.end.y - half_glyph.y).max(bounds.start.y + half_glyph.y);
            frame.text.push_line(Anchor::At(ivec2(x, y)), role, letter);
        }
    }

    fn draw_legend(&self, heatmap: Option<&Heatmap>, frame: &mut Frame) {
        let glyph = self.glyph_size;
        for (row, entries) in (0..).zip(LEGEND.chunks(LEGEND.len() / self.line_count() as usize)) {
            let count = entries.len() as i32;
            let length: i32 = entries.iter().map(|(_, name)| name.len() as i32).sum();
            let free_columns = self.extent.x / glyph.x - length;
            let padding = (free_columns / count).clamp(MIN_ENTRY_PADDING, MAX_ENTRY_PADDING);
            let left = (self.extent.x - (length + count * padding) * glyph.x) / 2;
            // Aligned to the character grid, so that in a terminal a swatch is beside its label.
            let mut cursor = (ivec2(left, self.legend_top()) / glyph + ivec2(1, row)) * glyph;
            for &(marker, name) in entries {
                let swatch = Rect::new(cursor, IVec2::splat(glyph.y)).inflate(-glyph.y / 10);
                // A line is anchored at its centre, so the offset depends on the label's `length`.
                let mut draw_entry = |length: usize, label: &dyn Display, colour| {
                    let offset = ivec2(glyph.y + (length as i32 / 2 + 1) * glyph.x, glyph.y / 2);
                    frame.text.push_line(Anchor::At(cursor + offset), Role::Hint, label);
                    frame.pixels.fill(swatch, colour);
                };
                let [near, .., far] = GRADIENT;
                match (marker, heatmap) {
                    (Marker::Frontier, Some(_)) => draw_entry("Near".len(), &"Near", near),
                    (Marker::Explored, Some(Heatmap { max_distance, .. })) => {
                        draw_entry(name.len(), &format_args!("{max_distance} away"), far);
                    }
                    _ => {
                        draw_entry(name.len(), &name, PALETTE.floor);
                        marker.draw(swatch, &PALETTE, &mut frame.pixels);
                    }
                }
                cursor.x += (name.len() as i32 + padding) * glyph.x;
            }
        }
    }
}

fn draw_maze(
    animation: &Animation,
    run: Option<&SolverRun>,
    heatmap: Option<&Heatmap>,
    placement: Placement,
    canvas: &mut Canvas,
) {
    let Puzzle { maze, start, goals } = animation.puzzle();
    let (maze, states) = match &animation.generation {
        Some((generation, states)) => (generation.maze(), Some(states)),
        None => (maze, run.map(|run| &run.states)),
    };
    let painter = Painter { maze, placement, palette: &PALETTE };
    if let Some(states) = states.filter(|_| heatmap.is_none()) {
        painter.draw_states(states, canvas);
    } else {
        let is_solid = |cell| maze.get_passages(cell).is_empty();
        let get_colour =
            |cell| heatmap.and_then(|map| map.get_colour(cell)).unwrap_or(PALETTE.floor);
        painter.draw_floors(&|cell| (!is_solid(cell)).then(|| get_colour(cell)), canvas);
    }
    painter.draw_route(*start, run.map_or(&[], SolverRun::get_traced_moves), canvas);
    painter.draw_endpoints(*start, goals, canvas);
    let is_active = animation.get_phase() == Phase::Carving
        || run.is_some_and(|run| run.get_phase() == Phase::Searching);
    if let Some(cell) = states.and_then(|states| states.current).filter(|_| is_active) {
        painter.draw_marker(Marker::Current, cell, canvas);
    }
}
