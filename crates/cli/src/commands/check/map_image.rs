//! Rasterises a level's top-down map and its verification report.

use raycade_engine::{
    Anchor, Canvas, Frame, Grid, Guide, IVec2, Level, Rect, Rgb, Role, Size, centre_of, ivec2,
};
use raycade_level_tools::Report;
use raycade_level_tools::map_style::{CellStyle, ROUTE_COLOUR, iter_markers, split_route};
use raycade_runtime::{draw_glyph, rasterise_text};

/// A cell's side in pixels. It is reduced to keep the map's longer side within `TARGET_SIDE`.
const MAX_PITCH: i32 = 32;
const TARGET_SIDE: i32 = 4096;
const GLYPH: Size = Size::new(8, 12);
/// The margin in pixels. It holds the verdict above the map and the legend below.
const MARGIN: IVec2 = ivec2(24, 48);
const MIN_WIDTH: i32 = 720;

const BACKGROUND: Rgb = Rgb(0x121212);
const REACHABLE: Rgb = Rgb(0x172c58);
const LEGEND: &str =
    "Yellow: the route. Blue: in reach. Red box: the cause. Orange box: a warning.";

pub fn draw_map(level: &Level, guide: &Guide, report: &Report) -> Canvas {
    let size = level.grid.size();
    let pitch = (TARGET_SIDE / size.end().max_element()).clamp(2, MAX_PITCH);
    let extent = (size.end() * pitch + 2 * MARGIN).max(ivec2(MIN_WIDTH, 0));
    let origin = (extent - size.end() * pitch) / 2;
    let mut frame = Frame::new(Size::from_extent(extent), GLYPH);
    let canvas = &mut frame.pixels;
    canvas.cells_mut().fill(BACKGROUND);

    let get_cell_rect = |cell: IVec2| Rect::new(origin + cell * pitch, IVec2::splat(pitch));
    let styles: Vec<_> = (0..=u8::MAX).map(|letter| CellStyle::find(guide, letter)).collect();
    let get_style = |cell| styles[usize::from(level.grid[cell])].unwrap_or(CellStyle::FLOOR);
    let mut is_reachable = Grid::filled(size, false);
    for &cell in &report.reachable_cells {
        is_reachable[cell] = true;
    }
    for cell in size.positions() {
        let colour = if is_reachable[cell] { REACHABLE } else { get_style(cell).terrain };
        canvas.fill(get_cell_rect(cell), colour);
    }
    for segment in split_route(&report.route).flat_map(<[_]>::array_windows) {
        let ends = segment.map(|position| origin.as_vec2() + position * pitch as f32);
        canvas.draw_line(ends, [(pitch as f32 / 14.0).max(0.7); 2], ROUTE_COLOUR, 1.0);
    }
    for cell in size.positions() {
        let Some(colour) = get_style(cell).object else { continue };
        let centre = origin.as_vec2() + centre_of(cell) * pitch as f32;
        canvas.disc(centre, pitch as f32 * 0.42, colour, 1.0);
        let glyph_rect = Rect::new(centre.as_ivec2(), IVec2::ZERO).inflate(pitch / 16 * 4);
        draw_glyph(level.grid[cell].into(), glyph_rect, BACKGROUND, canvas);
    }
    for (cell, colour) in iter_markers(report) {
        let inner = get_cell_rect(cell).inflate(1);
        let draw_border =
            |pixel, background| if inner.contains(pixel) { background } else { colour };
        canvas.map_pixels(inner.inflate(3), draw_border);
    }

    frame.text.push_line(Anchor::Top, Role::Body, "");
    let name = if level.name.is_empty() { level.spec.title } else { &level.name };
    frame.text.push_line(Anchor::Top, Role::Title, name);
    frame.text.push_line(Anchor::Top, Role::Body, &report.verdict);
    frame.text.push_line(Anchor::Bottom, Role::Hint, LEGEND);
    rasterise_text(&mut frame);
    frame.pixels
}
