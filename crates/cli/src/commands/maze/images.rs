//! Renders a maze as a printable PNG or as an animated GIF.

use std::io::Write;

use anyhow::Result;
use raycade_engine::{Canvas, Frame, IVec2, Rgb, Size, ivec2};
use raycade_maze::render::{AnimationLayout, PRINT_PALETTE, Painter, Placement};
use raycade_maze::{Animation, Phase, Puzzle, Recipe, Route, Solver};
use raycade_runtime::rasterise_text;

use crate::image::gif::{FRAMES_PER_SECOND, GifWriter};

/// The longest side of a maze in each format, in cells.
pub const MAX_PNG_MAZE_SIDE: u32 = 20_000;
pub const MAX_GIF_MAZE_SIDE: u32 = 500;

/// Pixels per cell in a PNG. The pitch is reduced to keep the image within `TARGET_PNG_SIDE`.
const MAX_PITCH: i32 = 64;
const TARGET_PNG_SIDE: i32 = 4000;
/// A wall's thickness is the pitch divided by this.
const WALL_DIVISOR: i32 = 8;
/// 300 dpi.
const PIXELS_PER_METRE: u32 = 11_811;
/// The image is painted and encoded in bands of this size, to bound memory use.
const BAND_PIXELS: usize = 1 << 22;

const MIN_GIF_SIZE: Size = Size::new(1280, 720);
const GIF_GLYPH: Size = Size::new(16, 24);
/// The minimum space around the maze, in pixels, for both sides together.
const GIF_MARGINS: IVec2 = ivec2(64, 160);
/// Empty pixel rows moved from the bottom to the top, because text is drawn at the very edge.
const GIF_TOP_PADDING: i32 = 20;

pub fn write_png(puzzle: &Puzzle, route: Option<&Route>, out: impl Write) -> Result<()> {
    let (maze, size) = (&puzzle.maze, puzzle.maze.size());
    let pitch = (TARGET_PNG_SIDE / size.end().max_element()).clamp(2, MAX_PITCH);
    let (mut placement, margin) = (Placement::new(pitch, WALL_DIVISOR), pitch / 2 + 1);
    let Size { width, height } = Size::from_extent(placement.get_extent(size) + 2 * margin);

    let palette = &PRINT_PALETTE;
    let colours = [palette.floor, palette.wall, palette.route, palette.start, palette.finish];
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colours.map(Rgb::channels).concat());
    // At a small pitch the image resembles noise, so stronger compression gains little.
    let (level, filter) = if pitch < 8 { (1, png::Filter::NoFilter) } else { (6, png::Filter::Up) };
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    encoder.set_filter(filter);
    let (xppu, yppu, unit) = (PIXELS_PER_METRE, PIXELS_PER_METRE, png::Unit::Meter);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit }));
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;

    let moves = route.iter().flat_map(|route| route.iter_cells(maze).zip(&route.moves));
    let mut moves: Vec<_> = moves.map(|(cell, &direction)| (cell, direction)).collect();
    moves.sort_unstable_by_key(|&(cell, _)| cell);
    let (mut band, band_rows) = (Canvas::default(), (BAND_PIXELS / width as usize).max(1));
    for top in (0..height).step_by(band_rows) {
        band.reset(Size::new(width, (height - top).min(band_rows as u32)), palette.floor);
        placement.origin = ivec2(margin, margin - top as i32);
        let painter = Painter { maze, placement, palette };
        painter.draw_floors(&|_| Some(palette.floor), &mut band);
        let visible = painter.get_visible_rows(&band);
        let [first, end] = [visible.start, visible.end]
            .map(|row| moves.partition_point(|&(cell, _)| maze.get_position(cell).y < row));
        for &(cell, direction) in moves[..end].iter().skip(first) {
            let position = maze.get_position(cell);
            painter.draw_segment([position, position + direction.to_vector()], &mut band);
        }
        painter.draw_endpoints(puzzle.start, &puzzle.goals, &mut band);
        let to_index = |pixel| colours.iter().position(|colour| colour == pixel).unwrap_or(0) as u8;
        rows.write_all(&band.cells().iter().map(to_index).collect::<Vec<_>>())?;
    }
    rows.finish()?;
    Ok(writer.finish()?)
}

pub fn write_gif(
    puzzle: &Puzzle,
    recipe: Option<&Recipe>,
    solver: Solver,
    out: impl Write,
) -> Result<()> {
    let mut animation = match recipe {
        Some(recipe) => Animation::from_recipe(recipe, &[solver]),
        None => Animation::from_puzzle(puzzle.clone(), &[solver]),
    };
    let extent = MIN_GIF_SIZE.end().max(2 * puzzle.maze.size().end() + GIF_MARGINS);
    let mut frame = Frame::new(Size::from_extent(extent), GIF_GLYPH);
    let extent = extent - ivec2(0, GIF_TOP_PADDING);
    let layout = AnimationLayout { extent, glyph_size: GIF_GLYPH.end(), has_text: true };
    let (mut writer, mut step_credit) = (GifWriter::new(out, frame.pixels.size())?, 0);
    loop {
        frame.text.clear();
        layout.draw(&animation, None, "", &mut frame);
        rasterise_text(&mut frame);
        frame.pixels.cells_mut().rotate_right((GIF_TOP_PADDING * extent.x) as usize);
        writer.add_frame(&frame.pixels)?;
        if animation.get_phase() == Phase::Done {
            return writer.finish();
        }
        step_credit += animation.get_steps_per_second();
        animation.advance(step_credit / u64::from(FRAMES_PER_SECOND));
        step_credit %= u64::from(FRAMES_PER_SECOND);
    }
}
