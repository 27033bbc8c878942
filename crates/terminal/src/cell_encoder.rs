//! Lossy delta encoding of frames as half-block characters.
//!
//! Each cell takes the option that minimises `squared error + lambda * bytes`. Lambda adapts from
//! frame to frame, to keep the total error within the [`Tolerance`].

mod cost_model;
mod distance;
mod tolerance;

use alloc::vec::Vec;

use raycade_engine::{Canvas, Frame, Grid, Rect, Rgb, Size};
use raycade_runtime::{TextCell, TextGrid};

use self::cost_model::{CostModel, PixelPair};
use self::distance::squared_errors;
pub use self::tolerance::Tolerance;
use crate::ansi::{AnsiWriter, ColourMode, SGR_RESET, Style, sanitise_text};
use crate::palette::Palette;

/// The size of a terminal cell, in frame pixels.
pub const GLYPH_SIZE: Size = Size::new(1, 2);

/// The number of unchanged frames after which refinement to an exact image starts.
const IDLE_FRAMES: u32 = 4;
/// The number of frames that refinement takes. Each makes one band exact, so that none is large.
const REFINE_FRAMES: u32 = 8;
/// The fraction of the maximum error to aim for, so that few frames need a second pass.
const ERROR_TARGET: f32 = 0.94;
/// The largest factor on lambda from one frame to the next.
const LAMBDA_GROWTH: f32 = 1.25;
/// The largest factor on lambda for another pass over the same frame.
const LAMBDA_BACKOFF: f32 = 0.8;
/// The longest cursor move, SGR sequence and UTF-8 character.
const MAX_BYTES_PER_CELL: usize = 12 + 39 + 4;
/// The squared colour distance above which a glyph's bleed into the next cell is visible.
const BLEED_ERROR: u32 = 90 * 90;

/// Creates a blank frame for a terminal of `cells` columns and rows.
pub fn create_frame(cells: Size) -> Frame {
    Frame::new(Size::from_extent(cells.end() * GLYPH_SIZE.end()), GLYPH_SIZE)
}

#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
enum Cell {
    #[default]
    Unknown,
    Pixels(PixelPair),
    Text(TextCell),
}

/// Tracks a terminal's screen contents, and encodes each frame as the changes to them.
///
/// Allocates only when the frame size changes.
#[derive(Debug)]
pub struct CellEncoder {
    /// The maximum error of subsequent frames.
    pub tolerance: Tolerance,
    colour_mode: ColourMode,
    /// The factor on the tolerance's lambda that kept recent frames within the total error.
    lambda_scale: f32,
    /// The last frame's pixels, quantised to `colour_mode`.
    target: Canvas,
    palette: Option<Palette>,
    text_grid: TextGrid,
    /// The number of frames for which `target` has not changed.
    idle_frames: u32,
    is_exact: bool,
    screen: Grid<Cell>,
    /// The terminal's current style, or `None` if the style and `screen` are both unknown.
    style: Option<Style>,
    /// The screen contents once `bytes` have been sent.
    next_screen: Grid<Cell>,
    bytes: Vec<u8>,
}

impl CellEncoder {
    /// Creates an encoder with [`Tolerance::DEFAULT`]. The first frame redraws every cell.
    pub fn new(colour_mode: ColourMode) -> Self {
        Self {
            tolerance: Tolerance::DEFAULT,
            colour_mode,
            lambda_scale: 1.0,
            target: Canvas::default(),
            palette: (colour_mode == ColourMode::Indexed).then(Palette::new),
            text_grid: TextGrid::default(),
            idle_frames: 0,
            is_exact: false,
            screen: Grid::default(),
            style: None,
            next_screen: Grid::default(),
            bytes: Vec::new(),
        }
    }

    /// Makes the next frame redraw every cell, in `colour_mode`.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn invalidate_screen(&mut self, colour_mode: ColourMode) {
        if colour_mode != self.colour_mode {
            *self = Self::new(colour_mode);
        }
        (self.style, self.is_exact) = (None, false);
    }

    /// Whether the screen shows the last frame exactly, so that encoding it again emits no bytes.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The text layout of the last frame.
    pub fn text_grid(&self) -> &TextGrid {
        &self.text_grid
    }

    /// Returns the image that the last frame approximates, with text cells in their background.
    pub fn get_target_pixels(&self) -> Canvas {
        let mut pixels = self.target.clone();
        for position in self.screen.size().positions() {
            if let Cell::Text(text) = self.screen[position] {
                let area = Rect::new(position * GLYPH_SIZE.end(), GLYPH_SIZE.end());
                pixels.fill(area, text.background);
            }
        }
        pixels
    }

    /// Returns the bytes that show `frame`, on a terminal that has received all earlier output.
    ///
    /// # Panics
    ///
    /// If `frame.glyph_size` is not [`GLYPH_SIZE`].
    pub fn encode(&mut self, frame: &Frame) -> &[u8] {
        assert_eq!(frame.glyph_size, GLYPH_SIZE, "glyph_size must be 1x2");
        self.load_frame(frame);
        let pixel_cells = self.text_grid.cells().cells().iter().filter(|text| text.is_none());
        let max_error = self.tolerance.max_total_error(2 * pixel_cells.count());
        // This terminates: at a low enough lambda, no cell exceeds its part of `max_error`.
        loop {
            let (style, error) = self.encode_pass();
            let headroom =
                if error == 0 { LAMBDA_GROWTH } else { ERROR_TARGET * max_error / error as f32 };
            if error as f32 <= max_error {
                self.lambda_scale = (self.lambda_scale * headroom.min(LAMBDA_GROWTH)).min(1.0);
                (self.style, self.is_exact) = (Some(style), error == 0);
                core::mem::swap(&mut self.screen, &mut self.next_screen);
                return &self.bytes;
            }
            self.lambda_scale *= headroom.min(LAMBDA_BACKOFF);
        }
    }

    fn load_frame(&mut self, frame: &Frame) {
        if frame.pixels.size() != self.target.size() {
            self.target.reset(frame.pixels.size(), Rgb::BLACK);
            self.screen.reset(frame.text_size(), Cell::Unknown);
            self.next_screen.reset(frame.text_size(), Cell::Unknown);
            self.bytes.clear();
            // The extra cell covers `SGR_RESET` and the writer's temporary padding.
            self.bytes.reserve((frame.text_size().area() + 1) * MAX_BYTES_PER_CELL);
            self.style = None;
        }
        let mut is_unchanged = self.style.is_some();
        if !is_unchanged {
            self.screen.cells_mut().fill(Cell::Unknown);
        }
        for (target, &pixel) in self.target.cells_mut().iter_mut().zip(frame.pixels.cells()) {
            let pixel = self.palette.as_mut().map_or(pixel, |palette| palette.find_nearest(pixel));
            is_unchanged &= core::mem::replace(target, pixel) == pixel;
        }
        self.idle_frames = if is_unchanged { self.idle_frames.saturating_add(1) } else { 0 };
        self.text_grid.lay_out(frame);
    }

    /// Fills `next_screen` and `bytes` at the current lambda. Returns the terminal's resulting
    /// style, and the total squared error.
    fn encode_pass(&mut self) -> (Style, u64) {
        self.next_screen.cells_mut().copy_from_slice(self.screen.cells());
        self.bytes.clear();
        if self.style.is_none() {
            self.bytes.extend_from_slice(SGR_RESET);
        }
        let rows = self.next_screen.size().height;
        let bands = self.idle_frames.saturating_sub(IDLE_FRAMES).min(REFINE_FRAMES);
        let exact_rows = rows * bands / REFINE_FRAMES;
        let lambda = self.lambda_scale * self.tolerance.lambda();
        let lossy = CostModel::new(lambda, self.tolerance.max_pixel_error());
        let mut writer =
            AnsiWriter::new(&mut self.bytes, self.colour_mode, self.style.unwrap_or_default());
        let mut total_error = 0;
        for row in 0..rows {
            let model = if row < exact_rows { CostModel::EXACT } else { lossy };
            let pixels = [2 * row, 2 * row + 1].map(|row| self.target.row(row));
            let cells =
                self.next_screen.row_mut(row).iter_mut().zip(self.text_grid.cells().row(row));
            let mut has_bleed = false;
            for (column, (cell, text)) in (0..).zip(cells) {
                let position = [column, row];
                if let Some(text) = *text {
                    let text = sanitise_text(text, self.palette.as_mut());
                    cell.draw_text(&mut writer, position, text);
                    has_bleed = false;
                } else {
                    let remaining = pixels.map(|row| &row[column as usize..]);
                    let error =
                        cell.draw_pixels(&mut writer, position, remaining, model, &mut has_bleed);
                    total_error += u64::from(error);
                }
            }
        }
        (writer.style(), total_error)
    }
}

impl Cell {
    fn draw_text(&mut self, writer: &mut AnsiWriter<'_>, position: [u32; 2], text: TextCell) {
        if *self != Self::Text(text) {
            writer.write_text_cell(position, text);
            *self = Self::Text(text);
        }
    }

    /// Approximates the first pixel of both `remaining` rows, and returns the squared error.
    ///
    /// In some fonts a block is wider than its cell, and xterm does not erase the overflow. A large
    /// colour change therefore sets `has_bleed`, which forces a redraw of the next cell.
    #[inline]
    fn draw_pixels(
        &mut self,
        writer: &mut AnsiWriter<'_>,
        position: [u32; 2],
        remaining: [&[Rgb]; 2],
        model: CostModel,
        has_bleed: &mut bool,
    ) -> u32 {
        let (old, is_known) =
            if let Self::Pixels(old) = *self { (old, true) } else { (PixelPair::default(), false) };
        let references = [remaining[0][0], remaining[1][0], old[0], old[1]];
        let compare =
            |[top, bottom]: PixelPair| squared_errors([top, bottom, top, bottom], references);
        // Lanes 0 and 1 are the errors from the target; 2 and 3 are the change from `old`.
        let mut errors = compare(old);
        let current_errors = (is_known && !*has_bleed).then_some([errors[0], errors[1]]);
        *has_bleed = false;
        if let Some((block, style)) =
            model.choose_block(writer, position, current_errors, remaining)
        {
            writer.write_char(position, block.to_char(), style);
            let pixels = block.to_pixels(style);
            (*self, errors) = (Self::Pixels(pixels), compare(pixels));
            *has_bleed = is_known && errors[2].max(errors[3]) > BLEED_ERROR;
        }
        errors[0] + errors[1]
    }
}
