//! The render target of a game.

use core::fmt::Debug;

use crate::{Canvas, Rgb, Size, Text};

/// An image of square pixels, and the text over it.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The image.
    pub pixels: Canvas,
    /// The HUD, menus and messages.
    pub text: Text,
    /// The pixel size of one character, so that drawing can avoid the text.
    pub glyph_size: Size,
    /// Distributes painting over threads, if the front end has any.
    pub executor: Option<&'static dyn RowExecutor>,
}

/// Paints a band of whole rows, given the index of its first row and its pixels.
pub type RowPainter<'a> = dyn Fn(u32, &mut [Rgb]) + Sync + 'a;

/// A thread pool that paints bands of rows.
pub trait RowExecutor: Debug + Sync {
    /// Calls `paint` on disjoint bands that cover `canvas`.
    fn paint_bands(&self, canvas: &mut Canvas, paint: &RowPainter<'_>);
}

impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        (&self.pixels, &self.text, self.glyph_size)
            == (&other.pixels, &other.text, other.glyph_size)
    }
}

impl Frame {
    /// The maximum width and height, in pixels.
    pub const MAX_SIDE: u32 = 8192;

    /// Creates a black frame with no text.
    pub fn new(size: Size, glyph_size: Size) -> Self {
        let pixels = Canvas::filled(size, Rgb::BLACK);
        Self { pixels, text: Text::default(), glyph_size, executor: None }
    }

    /// Calls `paint` on bands that cover the frame, in parallel if there is an executor.
    #[inline]
    pub fn paint_rows(&mut self, paint: impl Fn(u32, &mut [Rgb]) + Sync) {
        match self.executor {
            Some(executor) => executor.paint_bands(&mut self.pixels, &paint),
            None => paint(0, self.pixels.cells_mut()),
        }
    }

    /// Returns the frame's size in characters.
    pub fn text_size(&self) -> Size {
        let size = self.pixels.size();
        Size::new(size.width / self.glyph_size.width, size.height / self.glyph_size.height)
    }
}
