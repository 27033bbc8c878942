//! The mapping from cells to pixels.

use core::ops::Range;

use raycade_engine::{IVec2, Rect, Size};

/// The position and scale of a maze on a canvas.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// The top left pixel of the border.
    pub origin: IVec2,
    /// The distance between adjacent cells in pixels, including one wall.
    pitch: i32,
    pub(super) wall_width: i32,
    /// Per axis. More than 1 only if the maze is too large to draw with walls.
    cells_per_pixel: i32,
}

impl Placement {
    /// Cells are `pitch` pixels apart, and walls are `pitch / wall_divisor` wide, but at least 1.
    pub fn new(pitch: i32, wall_divisor: i32) -> Self {
        let wall_width = (pitch / wall_divisor).max(1);
        Self { origin: IVec2::ZERO, pitch, wall_width, cells_per_pixel: 1 }
    }

    /// The largest placement of a maze of `size` cells that fits in `viewport`, centred.
    pub(super) fn from_viewport(size: Size, viewport: Rect) -> Self {
        const WALL_DIVISOR: i32 = 4;
        let (cells, pixels) = (size.end(), (viewport.end - viewport.start).max(IVec2::ONE));
        let pitch = (pixels * WALL_DIVISOR / (cells * WALL_DIVISOR + 1)).min((pixels - 1) / cells);
        let scaled = if pitch.min_element() >= 2 {
            Self::new(pitch.min_element(), WALL_DIVISOR)
        } else {
            let cells_per_pixel = ((cells + pixels - 1) / pixels).max_element();
            Self { origin: IVec2::ZERO, pitch: 1, wall_width: 0, cells_per_pixel }
        };
        Self { origin: viewport.start + (pixels - scaled.get_extent(size)) / 2, ..scaled }
    }

    /// The width and height in pixels of a maze of `size` cells.
    pub fn get_extent(&self, size: Size) -> IVec2 {
        (size.end() + self.cells_per_pixel - 1) / self.cells_per_pixel * self.pitch
            + self.wall_width
    }

    pub(super) const fn floor_width(&self) -> i32 {
        self.pitch - self.wall_width
    }

    /// The pixels of the cell at `position`, without its walls.
    pub(super) fn get_floor(&self, position: IVec2) -> Rect {
        let start = self.origin + position / self.cells_per_pixel * self.pitch + self.wall_width;
        Rect::new(start, IVec2::splat(self.floor_width()))
    }

    /// The cell rows that overlap the pixel rows `0..height`, plus one on each side. Unclamped.
    pub(super) fn get_rows(&self, height: i32) -> Range<i32> {
        let [first, last] = [0, height].map(|y| (y - self.origin.y) / self.pitch);
        (first - 1) * self.cells_per_pixel..(last + 2) * self.cells_per_pixel
    }
}
