//! Chooses the character and colours of one cell by rate-distortion optimisation.

use raycade_engine::Rgb;

use super::distance::{average_run, squared_errors};
use crate::ansi::{AnsiWriter, CSI_OVERHEAD, ColourMode, Style};

/// Costs are fixed-point, in sixteenths of a squared error, so that lambda can be fractional.
const COST_PER_ERROR: u32 = 16;
/// Above the cost of any valid choice, and small enough that a sum of several cannot overflow.
const INFINITE_COST: u32 = 1 << 28;

/// Pixels share a new colour if their squared distance costs less than this many bytes, which is
/// about the size of a cell that sets both its colours.
const RUN_THRESHOLD_BYTES: u32 = 30;

/// In many fonts a full block does not fill its cell, so the background shows as a border. This is
/// the maximum squared error of that background.
const MAX_FULL_BLOCK_ERROR: u32 = 24 * 24;

/// An upper half block can likewise leave a line of background above it. Halves whose squared
/// distance exceeds this use the lower half block.
const MAX_UPPER_BLOCK_ERROR: u32 = 80 * 80;

/// The top and bottom pixels of a cell.
pub type PixelPair = [Rgb; 2];

/// A Unicode block element.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Block {
    Empty,
    Upper,
    Lower,
    Full,
}

impl Block {
    pub const fn to_char(self) -> char {
        match self {
            Self::Empty => ' ',
            Self::Upper => '▀',
            Self::Lower => '▄',
            Self::Full => '█',
        }
    }

    /// Returns the pixels shown in `style`, which must have the colours that this block uses.
    pub fn to_pixels(self, style: Style) -> PixelPair {
        let (fg, bg) = (style.fg.unwrap_or_default(), style.bg.unwrap_or_default());
        match self {
            Self::Empty => [bg, bg],
            Self::Upper => [fg, bg],
            Self::Lower => [bg, fg],
            Self::Full => [fg, fg],
        }
    }
}

/// The relative costs of output bytes and of errors.
#[derive(Clone, Copy, Debug)]
pub struct CostModel {
    byte_cost: u32,
    max_error: u32,
}

impl CostModel {
    /// Allows no error, and minimises bytes.
    pub const EXACT: Self = Self { byte_cost: 1, max_error: 0 };

    /// `lambda` is the squared error that equals one byte. `max_error` applies to each pixel.
    pub fn new(lambda: f32, max_error: u32) -> Self {
        Self { byte_cost: ((lambda * COST_PER_ERROR as f32) as u32).max(1), max_error }
    }

    /// Returns what to write in `cell`, or `None` if leaving it is cheapest. `current_errors` are
    /// its squared errors, if known. `remaining` is its two pixel rows, from the cell onwards.
    #[inline]
    pub fn choose_block(
        self,
        writer: &AnsiWriter<'_>,
        cell: [u32; 2],
        current_errors: Option<[u32; 2]>,
        remaining: [&[Rgb]; 2],
    ) -> Option<(Block, Style)> {
        let skip_cost = current_errors
            .map_or(INFINITE_COST, |[top, bottom]| self.error_cost(top) + self.error_cost(bottom));
        let move_cost = self.byte_cost * writer.get_move_cost(cell);
        if skip_cost <= move_cost + self.byte_cost {
            return None;
        }

        // First, the blocks that reuse the current colours.
        let [top, bottom] = remaining.map(|row| row[0]);
        let target = [top, bottom, top, bottom];
        let Style { fg, bg, .. } = writer.style();
        let [fg_colour, bg_colour] = [fg, bg].map(Option::unwrap_or_default);
        let style_errors = squared_errors([fg_colour, fg_colour, bg_colour, bg_colour], target);
        let cost_of =
            |colour: Option<Rgb>, error| colour.map_or(INFINITE_COST, |_| self.error_cost(error));
        let (fg_top, fg_bottom) = (cost_of(fg, style_errors[0]), cost_of(fg, style_errors[1]));
        let (bg_top, bg_bottom) = (cost_of(bg, style_errors[2]), cost_of(bg, style_errors[3]));
        let cost = skip_cost.min(INFINITE_COST) - move_cost;
        let mut best = BestChoice { model: self, cost, choice: None };
        best.try_block(Block::Empty, fg, bg, 0, bg_top + bg_bottom);
        let contrast = squared_errors([top; 4], [bottom; 4])[0];
        let upper_penalty = if contrast > MAX_UPPER_BLOCK_ERROR { INFINITE_COST } else { 0 };
        best.try_block(Block::Upper, fg, bg, 0, upper_penalty + fg_top + bg_bottom);
        best.try_block(Block::Lower, fg, bg, 0, bg_top + fg_bottom);
        if bg.is_some() && style_errors[2] <= MAX_FULL_BLOCK_ERROR {
            best.try_block(Block::Full, fg, bg, 0, fg_top + fg_bottom);
        }

        if best.cost <= self.byte_cost * (CSI_OVERHEAD + writer.get_colour_cost(Rgb::BLACK)) {
            // Setting any new colour would cost at least as much.
            return best.choice;
        }

        // Then, the blocks that set one or two new colours.
        let (top, bottom, flat) = match writer.colour_mode {
            ColourMode::TrueColour => {
                let [top, bottom] = remaining.map(|row| self.get_run_colour(row));
                (top, bottom, top.zip_channels(bottom, u8::midpoint))
            }
            // The palette seldom has a colour between two of its own.
            ColourMode::Indexed => (top, bottom, top),
        };
        let sgr_bytes = |colour| CSI_OVERHEAD + writer.get_colour_cost(colour);
        let (top_bytes, bottom_bytes) = (sgr_bytes(top), sgr_bytes(bottom));
        let [flat_top, flat_bottom, ..] = squared_errors([flat; 4], target);
        let flat_cost = self.error_cost(flat_top) + self.error_cost(flat_bottom);
        best.try_block(Block::Empty, fg, Some(flat), sgr_bytes(flat), flat_cost);
        best.try_block(Block::Upper, Some(top), bg, top_bytes, upper_penalty + bg_bottom);
        best.try_block(Block::Lower, Some(bottom), bg, bottom_bytes, bg_top);
        best.try_block(Block::Upper, fg, Some(bottom), bottom_bytes, upper_penalty + fg_top);
        best.try_block(Block::Lower, fg, Some(top), top_bytes, fg_bottom);
        // Two colours share one sequence, with a semicolon between them.
        let both_bytes = top_bytes + bottom_bytes - CSI_OVERHEAD + 1;
        best.try_block(Block::Lower, Some(bottom), Some(top), both_bytes, 0);
        best.choice
    }

    /// Returns a colour for the first pixel of `row` that following pixels can reuse. The caller
    /// ignores its error in this cell, because the bytes that they save outweigh it.
    fn get_run_colour(self, row: &[Rgb]) -> Rgb {
        // The margin below `max_error` allows for the rounding of the mean.
        let threshold =
            (RUN_THRESHOLD_BYTES * self.byte_cost / COST_PER_ERROR).min(self.max_error * 4 / 5);
        average_run(row, threshold)
    }

    fn error_cost(self, error: u32) -> u32 {
        if error > self.max_error { INFINITE_COST } else { error * COST_PER_ERROR }
    }
}

struct BestChoice {
    model: CostModel,
    cost: u32,
    choice: Option<(Block, Style)>,
}

impl BestChoice {
    /// Keeps `block` if it is the cheapest so far. Its colours take `bytes`; its error has `cost`.
    fn try_block(&mut self, block: Block, fg: Option<Rgb>, bg: Option<Rgb>, bytes: u32, cost: u32) {
        let total = self.model.byte_cost * (bytes + block.to_char().len_utf8() as u32) + cost;
        if total < self.cost {
            (self.cost, self.choice) = (total, Some((block, Style { fg, bg, is_bold: false })));
        }
    }
}
