//! Rasterises text with an 8x8 bitmap font, for outputs that have only pixels.

use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};
use raycade_engine::{Canvas, Frame, Rect, Rgb, Size};

use super::text_grid::TextGrid;

/// The empty rows above and below each bitmap.
const PADDING_ROWS: u32 = 2;
const CELL_SIZE: Size = Size::new(8, 8 + 2 * PADDING_ROWS);
/// Glyphs are scaled up only while 80 columns and 24 rows still fit.
const MIN_SCREEN_SIZE: Size = Size::new(80 * CELL_SIZE.width, 24 * CELL_SIZE.height);

/// Returns the size in pixels of a character cell, for a frame of `frame_size`.
pub fn get_glyph_size(frame_size: Size) -> Size {
    let scale = frame_size.get_integer_scale(MIN_SCREEN_SIZE).max(1);
    Size::new(CELL_SIZE.width * scale, CELL_SIZE.height * scale)
}

/// Draws the text of `frame` over its pixels. Its glyph size should come from [`get_glyph_size`].
pub fn rasterise_text(frame: &mut Frame) {
    rasterise_text_with(&mut TextGrid::default(), frame);
}

/// Like [`rasterise_text`], but reuses `grid`, which can then be used for hit testing.
pub fn rasterise_text_with(grid: &mut TextGrid, frame: &mut Frame) {
    grid.lay_out(frame);
    let glyph_extent = frame.glyph_size.end();
    for position in frame.text_size().positions() {
        let Some(cell) = grid.cells()[position] else { continue };
        let (origin, rows) = (position * glyph_extent, get_bitmap(cell.character));
        frame.pixels.map_pixels(Rect::new(origin, glyph_extent), |pixel, _| {
            let dot = (pixel - origin) * CELL_SIZE.end() / glyph_extent;
            let row = rows.get((dot.y - PADDING_ROWS as i32) as usize).unwrap_or(&0);
            if row >> dot.x & 1 == 1 { cell.foreground } else { cell.background }
        });
    }
}

/// Draws `character` on a transparent background. The sides of `area` should be multiples of 8.
pub fn draw_glyph(character: char, area: Rect, colour: Rgb, canvas: &mut Canvas) {
    let rows = get_bitmap(character);
    canvas.map_pixels(area, |pixel, background| {
        let dot = (pixel - area.start) * 8 / (area.end - area.start);
        if rows[dot.y as usize] >> dot.x & 1 == 1 { colour } else { background }
    });
}

/// Returns the rows from the top. Bit 0 is the leftmost dot.
fn get_bitmap(character: char) -> [u8; 8] {
    match character {
        '\0'..='\x7f' => BASIC_LEGACY[character as usize],
        '\u{a0}'..='\u{ff}' => LATIN_LEGACY[character as usize - 0xa0],
        // Hyphens and dashes.
        '\u{2010}'..='\u{2015}' => BASIC_LEGACY[b'-' as usize],
        _ => BASIC_LEGACY[b'?' as usize],
    }
}
