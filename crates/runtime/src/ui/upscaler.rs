//! Draws a game at its native resolution, and scales it up by an integer factor.

use raycade_engine::{Anchor, Frame, IVec2, Size};

/// Owns the low-resolution frame, so that it is allocated only on a resize.
#[derive(Debug, Default)]
pub struct Upscaler(Option<Frame>);

impl Upscaler {
    /// Fills `frame` with the output of `draw`, at the largest scale at which `native_size` fits.
    /// A frame with another aspect ratio shows more of the world.
    pub fn draw(&mut self, native_size: Size, frame: &mut Frame, draw: impl FnOnce(&mut Frame)) {
        let scale = frame.pixels.size().get_integer_scale(native_size);
        if scale < 2 {
            return draw(frame);
        }
        let size = frame.pixels.size().div_ceil(scale);
        let glyph_size = frame.glyph_size.div_ceil(scale);
        self.0.take_if(|source| source.pixels.size() != size || source.glyph_size != glyph_size);
        let source = self.0.get_or_insert_with(|| Frame::new(size, glyph_size));
        draw(source);

        frame.pixels.draw_scaled(&source.pixels, IVec2::ZERO, scale);
        frame.text.clear();
        for line in source.text.lines() {
            let anchor = match line.anchor {
                Anchor::At(pixel) => Anchor::At(pixel * scale as i32 + scale as i32 / 2),
                anchor => anchor,
            };
            frame.text.push_pair(anchor, line.role, line.text, line.detail);
        }
    }
}

#[cfg(test)]
mod tests {
    use raycade_engine::{Canvas, Rgb, Role, ivec2};

    use super::*;

    #[test]
    fn each_pixel_becomes_a_square_and_a_label_stays_on_its_pixel() {
        let get_colour = |pixel: IVec2| Rgb((pixel.x + 100 * pixel.y) as u32);
        let mut frame = Frame::new(Size::new(20, 10), Size::square(3));
        Upscaler::default().draw(Size::new(4, 3), &mut frame, |source| {
            source.pixels = Canvas::from_fn(source.pixels.size(), get_colour);
            source.text.push_line(Anchor::At(ivec2(2, 1)), Role::Goal, 'E');
        });
        assert_eq!(frame.pixels, Canvas::from_fn(Size::new(20, 10), |pixel| get_colour(pixel / 3)));
        assert_eq!(frame.text.lines().next().unwrap().anchor, Anchor::At(ivec2(7, 4)));
    }
}
