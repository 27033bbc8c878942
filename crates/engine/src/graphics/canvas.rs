//! 2D drawing. Every operation is clipped to the canvas.

use glam::{IVec2, Vec2, ivec2};

use crate::{Grid, Rgb, Size};

/// An image.
pub type Canvas = Grid<Rgb>;

/// The pixels from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub struct Rect {
    /// The top left pixel.
    pub start: IVec2,
    /// One past the bottom right pixel, on both axes.
    pub end: IVec2,
}

impl Rect {
    /// Creates a rectangle from its top left corner and its size.
    pub fn new(start: IVec2, extent: IVec2) -> Self {
        Self { start, end: start + extent }
    }

    /// Adds `margin` pixels on each side.
    pub fn inflate(self, margin: i32) -> Self {
        Self { start: self.start - margin, end: self.end + margin }
    }

    /// Returns whether `position` is inside.
    pub fn contains(self, position: IVec2) -> bool {
        position.cmpge(self.start).all() && position.cmplt(self.end).all()
    }

    /// Iterates over the pixels in row-major order. `end` must not be less than `start`.
    pub fn positions(self) -> impl Iterator<Item = IVec2> {
        let extent = self.end - self.start;
        Size::from_extent(extent).positions().map(move |position| self.start + position)
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self { start: IVec2::ZERO, end: size.end() }
    }
}

impl Canvas {
    /// Replaces each pixel of `area` with `map(position, colour)`.
    pub fn map_pixels(&mut self, area: Rect, mut map: impl FnMut(IVec2, Rgb) -> Rgb) {
        let start = area.start.clamp(IVec2::ZERO, self.size().end());
        let end = area.end.clamp(start, self.size().end());
        for y in start.y..end.y {
            let row = &mut self.row_mut(y as u32)[start.x as usize..end.x as usize];
            for (x, pixel) in (start.x..).zip(row) {
                *pixel = map(ivec2(x, y), *pixel);
            }
        }
    }

    /// Fills `area` with `colour`.
    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        self.map_pixels(area, |_, _| colour);
    }

    /// Blends `colour` over `area`, with an `opacity` from 0 to 1.
    pub fn blend_rect(&mut self, area: Rect, colour: Rgb, opacity: f32) {
        let cover = colour.blend_over(opacity);
        self.map_pixels(area, |_, background| cover(background));
    }

    /// Copies `source` to `origin`, with each pixel enlarged to a square of side `scale`.
    pub fn draw_scaled(&mut self, source: &Self, origin: IVec2, scale: u32) {
        let Size { width, height } = self.size();
        // The target range that `count` source pixels from `index` cover along one axis.
        let project = |offset: i32, index: u32, count: u32, length: u32| {
            let edge = |index: u32| (offset + (index * scale) as i32).clamp(0, length as i32);
            edge(index) as usize..edge(index + count) as usize
        };
        let columns = project(origin.x, 0, source.size().width, width);
        for source_y in 0..source.size().height {
            let mut rows = project(origin.y, source_y, 1, height).map(|y| y * width as usize);
            let Some(first) = rows.next() else { continue };
            let pixels = self.cells_mut();
            for (source_x, &colour) in (0..).zip(source.row(source_y)) {
                pixels[first..][project(origin.x, source_x, 1, width)].fill(colour);
            }
            for row in rows {
                pixels.copy_within(first + columns.start..first + columns.end, row + columns.start);
            }
        }
    }

    /// Draws an anti-aliased disc.
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Rgb, opacity: f32) {
        self.draw_line([centre; 2], [radius; 2], colour, opacity);
    }

    /// Draws an anti-aliased line with round caps, which tapers from one radius to the other.
    pub fn draw_line(&mut self, [from, to]: [Vec2; 2], radii: [f32; 2], colour: Rgb, opacity: f32) {
        let margin = radii[0].max(radii[1]) + 1.0;
        let start = (from.min(to) - margin).as_ivec2().max(IVec2::ZERO);
        let end = ((from.max(to) + margin).as_ivec2() + 1).min(self.size().end());
        let (line, taper) = (to - from, radii[1] - radii[0]);
        let per_length = line / line.length_squared().max(f32::EPSILON);
        // An upper bound on the change in `depth` between horizontal neighbours.
        let slope = 1.0 + (taper * per_length.x).abs();
        for y in start.y..end.y {
            let mut position = ivec2(start.x, y);
            while position.x < end.x {
                let offset = position.as_vec2() + 0.5 - from;
                let fraction = offset.dot(per_length).clamp(0.0, 1.0);
                let depth = radii[0] + taper * fraction - offset.distance(line * fraction);
                // Away from the edge, the next `run_length` pixels have the same coverage.
                let run_length = ((depth.abs() - 0.5) / slope) as i32 + 1;
                let run_length = run_length.clamp(1, end.x - position.x);
                let coverage = (depth + 0.5).clamp(0.0, 1.0);
                if coverage > 0.0 {
                    let run = Rect::new(position, ivec2(run_length, 1));
                    self.blend_rect(run, colour, coverage * opacity);
                }
                position.x += run_length;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn shapes_are_clipped_to_the_canvas() {
        let mut canvas = Canvas::filled(Size::new(3, 2), Rgb::BLACK);
        canvas.fill(Rect::new(ivec2(2, -5), ivec2(9, 6)), Rgb::WHITE);
        canvas.fill(Rect::new(ivec2(7, 7), ivec2(-9, 2)), Rgb::WHITE);
        canvas.disc(vec2(-40.0, 90.0), 5.0, Rgb::WHITE, 1.0);
        assert_eq!(canvas.cells(), [0, 0, 0xffffff, 0, 0, 0].map(Rgb));
    }

    #[test]
    fn a_scaled_copy_is_clipped_on_every_side() {
        let source = Canvas::from_fn(Size::new(3, 2), |cell| Rgb((1 + cell.x + 3 * cell.y) as u32));
        for origin in Rect::new(IVec2::splat(-10), IVec2::splat(20)).positions() {
            let mut canvas = Canvas::filled(Size::new(7, 5), Rgb::BLACK);
            canvas.draw_scaled(&source, origin, 3);
            let expected = Canvas::from_fn(canvas.size(), |pixel| {
                *source.get((pixel - origin).div_euclid(IVec2::splat(3))).unwrap_or(&Rgb::BLACK)
            });
            assert_eq!(canvas, expected, "origin {origin}");
        }
    }

    #[test]
    fn a_disc_covers_the_area_of_its_circle() {
        let mut canvas = Canvas::filled(Size::square(40), Rgb::BLACK);
        canvas.disc(vec2(20.3, 19.6), 10.0, Rgb::WHITE, 1.0);
        let area: f32 = canvas.cells().iter().map(|pixel| pixel.luma() as f32 / 255.0).sum();
        assert!((area - 314.2).abs() < 2.0, "{area}");
    }
}
