//! Bitmap output, by the kitty graphics protocol or as sixels.
//!
//! The image lies between the top and bottom rows, which are reserved for text. Text over the
//! image, such as a menu, is still sent as characters, and the image is transparent in its cells.

mod kitty;
mod quantiser;
mod resolution;
mod sixel;

use raycade_engine::{Anchor, Frame, Grid, IVec2, Rect, Size};
use raycade_runtime::{TextCell, TextGrid};

pub use self::quantiser::Quantiser;
pub use self::resolution::AdaptiveResolution;
use self::sixel::SixelEncoder;
use crate::ansi::{AnsiWriter, ColourMode, SGR_RESET, Style, sanitise_text};
use crate::palette::Palette;

/// The number of rows that are reserved for text, both above and below the image.
const TEXT_ROWS: u32 = 1;
const IMAGE_ORIGIN: IVec2 = IVec2::new(0, TEXT_ROWS as i32);

/// The text in each cell of the screen, or `None` where the image shows.
type TextLayer = Grid<Option<TextCell>>;

/// The output mode that the user requested.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub enum GraphicsMode {
    /// A graphics protocol while the terminal supports one and is fast enough, or else blocks.
    #[default]
    Auto,
    /// Half-block characters.
    Blocks,
    /// This protocol, with no fallback to blocks.
    Pixels(Protocol),
}

/// A terminal graphics protocol. The variants are in order of preference.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Protocol {
    /// The kitty graphics protocol.
    Kitty,
    /// Sixels.
    Sixel,
}

impl Protocol {
    /// The escape sequence that removes all images and clears the screen.
    pub const fn clear_sequence(self) -> &'static str {
        match self {
            Self::Kitty => kitty::CLEAR,
            Self::Sixel => "\x1b[m\x1b[2J",
        }
    }
}

/// Encodes frames as an image plus text, for one terminal size.
#[derive(Debug)]
pub struct GraphicsEncoder {
    protocol: Protocol,
    /// In screen pixels.
    cell_size: Size,
    colour_mode: ColourMode,
    palette: Option<Palette>,
    sixel_encoder: SixelEncoder,
    /// The frame's text on the whole terminal, at one pixel per cell.
    text_frame: Frame,
    text_grid: TextGrid,
    /// The text on the screen. Empty until the first frame.
    screen_text: TextLayer,
    image: Grid<[u8; 4]>,
    image_count: u32,
    bytes: Vec<u8>,
}

impl GraphicsEncoder {
    /// Creates an encoder for `cells` columns and rows, each of `cell_size` screen pixels.
    /// `register_count` is the terminal's number of sixel colour registers.
    pub fn new(
        protocol: Protocol,
        cells: Size,
        cell_size: Size,
        colour_mode: ColourMode,
        register_count: u16,
    ) -> Self {
        Self {
            protocol,
            cell_size,
            colour_mode,
            palette: (colour_mode == ColourMode::Indexed).then(Palette::new),
            sixel_encoder: SixelEncoder::new(cell_size, register_count),
            text_frame: Frame::new(cells, Size::square(1)),
            text_grid: TextGrid::default(),
            screen_text: Grid::default(),
            image: Grid::default(),
            image_count: 0,
            bytes: Vec::new(),
        }
    }

    /// Creates a blank frame, each of whose pixels is about `downscale` screen pixels wide.
    pub fn create_frame(&self, downscale: u32) -> Frame {
        let cell = self.cell_size;
        let width = (cell.width / downscale).max(1);
        let height = ((cell.height * width + cell.width / 2) / cell.width).max(1);
        let cells = self.text_frame.text_size();
        let rows = cells.height.saturating_sub(2 * TEXT_ROWS);
        Frame::new(Size::new(cells.width * width, rows * height), Size::new(width, height))
    }

    pub(crate) fn text_grid(&self) -> &TextGrid {
        &self.text_grid
    }

    /// Returns the bytes that show `frame`, on a terminal that has received all earlier output.
    pub fn encode(&mut self, frame: &Frame) -> &[u8] {
        self.bytes.clear();
        let text = self.lay_out_text(frame);
        if self.image_count == 0 {
            self.bytes.extend(self.protocol.clear_sequence().bytes());
            self.screen_text.reset(text.size(), None);
        }
        self.erase_stale_text(&text);
        let image = build_masked_image(frame, &text);
        let has_changed = image != self.image;
        if has_changed {
            self.image = image;
            self.image_count += 1;
            let (cells, bytes) = (frame.text_size(), &mut self.bytes);
            match self.protocol {
                Protocol::Kitty => kitty::write_image(&self.image, cells, self.image_count, bytes),
                Protocol::Sixel => self.sixel_encoder.write_image(frame, &text, bytes),
            }
        }
        self.write_text(&text, has_changed && self.protocol == Protocol::Sixel);
        self.screen_text = text;
        &self.bytes
    }

    fn lay_out_text(&mut self, frame: &Frame) -> TextLayer {
        let to_cell = |pixel: IVec2| pixel.div_euclid(frame.glyph_size.end()) + IMAGE_ORIGIN;
        self.text_frame.text.clear();
        for line in frame.text.lines() {
            let anchor = match line.anchor {
                Anchor::At(pixel) => Anchor::At(to_cell(pixel)),
                other => other,
            };
            self.text_frame.text.push_pair(anchor, line.role, line.text, line.detail);
        }
        self.text_grid.lay_out(&self.text_frame);
        let size = self.text_frame.text_size();
        Grid::from_fn(size, |cell| {
            let blank = (!is_over_image(cell, size)).then_some(TextCell::BLANK);
            Some(sanitise_text(self.text_grid.cells()[cell].or(blank)?, self.palette.as_mut()))
        })
    }

    /// Erases the text in cells where `text` has none, so that the image can cover them.
    fn erase_stale_text(&mut self, text: &TextLayer) {
        let is_stale = |&cell: &IVec2| self.screen_text[cell].is_some() && text[cell].is_none();
        let mut stale = text.size().positions().filter(is_stale).peekable();
        if stale.peek().is_some() {
            self.bytes.extend(SGR_RESET);
        }
        let bg = (self.protocol == Protocol::Sixel).then_some(TextCell::BLANK.background);
        let mut writer = AnsiWriter::new(&mut self.bytes, self.colour_mode, Style::default());
        for cell in stale {
            writer.write_char(to_unsigned(cell), ' ', Style { bg, ..Style::default() });
        }
    }

    /// Writes the text that has changed. `is_erased` rewrites all text over the image, because some
    /// terminals erase every cell under a sixel image, including the transparent ones.
    fn write_text(&mut self, text: &TextLayer, is_erased: bool) {
        let is_dirty = |&cell: &IVec2| {
            text[cell] != self.screen_text[cell] || is_erased && is_over_image(cell, text.size())
        };
        let dirty = text.size().positions().filter(is_dirty);
        let mut dirty = dirty.filter_map(|cell| Some((cell, text[cell]?))).peekable();
        if dirty.peek().is_some() {
            self.bytes.extend(SGR_RESET);
        }
        let mut writer = AnsiWriter::new(&mut self.bytes, self.colour_mode, Style::default());
        dirty.for_each(|(cell, text)| writer.write_text_cell(to_unsigned(cell), text));
    }
}

fn to_unsigned(cell: IVec2) -> [u32; 2] {
    [cell.x as u32, cell.y as u32]
}

fn is_over_image(cell: IVec2, screen_size: Size) -> bool {
    (IMAGE_ORIGIN.y..screen_size.end().y - IMAGE_ORIGIN.y).contains(&cell.y)
}

/// Converts the frame's pixels to RGBA, transparent wherever a cell has text.
fn build_masked_image(frame: &Frame, text: &TextLayer) -> Grid<[u8; 4]> {
    let mut image = Grid::filled(frame.pixels.size(), [0; 4]);
    let glyph = frame.glyph_size.end();
    for (rgba, pixel) in image.cells_mut().iter_mut().zip(frame.pixels.cells()) {
        let [red, green, blue] = pixel.channels();
        *rgba = [red, green, blue, u8::MAX];
    }
    for cell in frame.text_size().positions() {
        if text[cell + IMAGE_ORIGIN].is_some() {
            Rect::new(cell * glyph, glyph).positions().for_each(|pixel| image[pixel] = [0; 4]);
        }
    }
    image
}
