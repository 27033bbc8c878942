//! Sixel output: bands of six rows, each drawn once per colour that it contains. Terminals do not
//! scale sixels, so the frame is upscaled here.

use std::io::Write;

use raycade_engine::{Frame, Grid, IVec2, Rect, Rgb, Size};
use raycade_runtime::TextCell;

use super::quantiser::Quantiser;
use super::{IMAGE_ORIGIN, TEXT_ROWS, TextLayer};

/// More colours than this add many bytes and little quality.
const MAX_COLOURS: u16 = 96;
/// xterm crops an image at 1000 pixels, so a larger one is sent in tiles.
const MAX_TILE_SIDE: u32 = 1000;
const BAND_HEIGHT: usize = 6;

#[derive(Debug, Default)]
pub struct SixelEncoder {
    /// In screen pixels.
    cell_size: Size,
    max_colours: usize,
    quantiser: Quantiser,
    /// One row per colour and one column per frame column. Bit `n` is row `n` of the current band.
    planes: Grid<u8>,
}

impl SixelEncoder {
    pub fn new(cell_size: Size, register_count: u16) -> Self {
        let max_colours = register_count.clamp(2, MAX_COLOURS).into();
        Self { cell_size, max_colours, ..Self::default() }
    }

    /// Writes `frame`, except in the cells that have `text`. Writing to `bytes` cannot fail.
    pub fn write_image(&mut self, frame: &Frame, text: &TextLayer, bytes: &mut Vec<u8>) {
        self.quantiser.build_palette(frame.pixels.cells(), self.max_colours);
        let (cell, glyph, cells) = (self.cell_size, frame.glyph_size, frame.text_size().end());
        let glyph_width = glyph.width as usize;
        let tile_cells = (MAX_TILE_SIDE as i32 / cell.end()).max(IVec2::ONE);
        for index in Size::from_extent((cells + tile_cells - 1) / tile_cells).positions() {
            let start = index * tile_cells;
            let tile = Rect { start, end: (start + tile_cells).min(cells) };
            self.write_tile_header(tile, bytes);
            let columns = tile.start.x as usize * glyph_width..tile.end.x as usize * glyph_width;
            let rows = tile.start.y as u32 * cell.height..tile.end.y as u32 * cell.height;
            let plane_size = Size::new(columns.len() as u32, self.quantiser.palette.len() as u32);
            for first in rows.clone().step_by(BAND_HEIGHT) {
                if first > rows.start {
                    bytes.push(b'-');
                }
                self.planes.reset(plane_size, 0);
                for (bit, y) in (first..rows.end).take(BAND_HEIGHT).enumerate() {
                    let pixels = &frame.pixels.row(y * glyph.height / cell.height)[columns.clone()];
                    let text = &text.row(TEXT_ROWS + y / cell.height)[start.x as usize..];
                    self.add_row(pixels, text, glyph_width, 1 << bit);
                }
                self.write_band(glyph_width, bytes);
            }
            bytes.extend(b"\x1b\\");
        }
    }

    /// Moves the cursor to `tile`, which is in cells, starts an image and defines its colours.
    fn write_tile_header(&self, tile: Rect, bytes: &mut Vec<u8>) {
        let IVec2 { x: column, y: row } = tile.start + IMAGE_ORIGIN + 1;
        let IVec2 { x: width, y: height } = (tile.end - tile.start) * self.cell_size.end();
        // The second parameter of the DCS, 1, makes unset pixels transparent.
        _ = write!(bytes, "\x1b[{row};{column}H\x1bP0;1q\"1;1;{width};{height}");
        let to_percent = |level| (u32::from(level) * 100 + 127) / 255;
        for (register, colour) in self.quantiser.palette.iter().enumerate() {
            let [red, green, blue] = colour.channels().map(to_percent);
            _ = write!(bytes, "#{register};2;{red};{green};{blue}");
        }
    }

    /// Sets `bit` in the plane of each of a tile's `pixels` that is not under `text`.
    fn add_row(&mut self, pixels: &[Rgb], text: &[Option<TextCell>], glyph_width: usize, bit: u8) {
        let (width, planes) = (pixels.len(), self.planes.cells_mut());
        for (index, (pixels, text)) in pixels.chunks(glyph_width).zip(text).enumerate() {
            for (x, &pixel) in (index * glyph_width..).zip(pixels).filter(|_| text.is_none()) {
                planes[self.quantiser.get_index(pixel) * width + x] |= bit;
            }
        }
    }

    /// Writes each plane that is in use, upscaled and run-length encoded.
    fn write_band(&self, glyph_width: usize, bytes: &mut Vec<u8>) {
        let to_screen_x = |column| column * self.cell_size.width as usize / glyph_width;
        let planes = self.planes.cells().chunks(self.planes.size().width as usize);
        for (register, plane) in planes.enumerate() {
            let Some(last) = plane.iter().rposition(|&bits| bits != 0) else { continue };
            _ = write!(bytes, "#{register}");
            let mut column = 0;
            for run in plane[..=last].chunk_by(u8::eq) {
                let count = to_screen_x(column + run.len()) - to_screen_x(column);
                // A repeat introducer, `!n`, is shorter only for a run of more than 3.
                if count > 3 {
                    _ = write!(bytes, "!{count}");
                }
                bytes.extend(std::iter::repeat_n(b'?' + run[0], if count > 3 { 1 } else { count }));
                column += run.len();
            }
            bytes.push(b'$');
        }
    }
}
