//! Two-dimensional arrays, for maps, images and distance fields.

use alloc::vec::Vec;
use core::fmt;
use core::num::IntErrorKind;
use core::ops::{Index, IndexMut};

use glam::{IVec2, Vec2, ivec2};

/// Returns the centre of `cell`, whose side is 1.
#[inline]
pub fn centre_of(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

/// Returns the cell that contains `point`.
#[inline]
pub fn cell_of(point: Vec2) -> IVec2 {
    // Without `std`, `floor` is a slow library call.
    let towards_zero = point.as_ivec2();
    towards_zero.wrapping_sub(IVec2::from(towards_zero.as_vec2().cmpgt(point)))
}

/// A width and a height, written `WxH`.
#[derive(Clone, Copy, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub struct Size {
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
}

impl Size {
    /// Creates a size of `width` columns and `height` rows.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// Creates a size with equal sides.
    pub const fn square(side: u32) -> Self {
        Self::new(side, side)
    }

    /// The inverse of [`end`](Self::end). `extent` must not be negative.
    pub const fn from_extent(extent: IVec2) -> Self {
        Self::new(extent.x as u32, extent.y as u32)
    }

    /// Parses `41x31`. A side that overflows saturates, so that the caller's limit rejects it.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |side: &str| match side.trim_ascii().parse::<u32>() {
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(u32::MAX),
            result => result.ok(),
        };
        let (width, height) = text.split_once(['x', 'X'])?;
        Some(Self::new(number(width)?, number(height)?))
    }

    /// Returns the number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Returns the size as a vector, which is the exclusive upper bound of positions.
    pub const fn end(self) -> IVec2 {
        ivec2(self.width as i32, self.height as i32)
    }

    /// Returns the largest integer scale at which `inner` fits in this size, or 0 if it does not.
    pub fn get_integer_scale(self, inner: Self) -> u32 {
        (self.width / inner.width).min(self.height / inner.height)
    }

    /// Returns the smallest size that covers this one when it is multiplied by `scale`.
    pub const fn div_ceil(self, scale: u32) -> Self {
        Self::new(self.width.div_ceil(scale), self.height.div_ceil(scale))
    }

    /// Returns whether `position` is in bounds.
    pub const fn contains(self, position: IVec2) -> bool {
        (position.x as u32) < self.width && (position.y as u32) < self.height
    }

    /// Iterates over all positions in row-major order.
    pub fn positions(self) -> impl Iterator<Item = IVec2> {
        // `flat_map` is slower in the `for` loops over whole images that call this.
        let (end, mut next) = (self.end(), IVec2::ZERO);
        (0..self.area()).map(move |_| {
            let position = next;
            next =
                if position.x + 1 < end.x { position + IVec2::X } else { ivec2(0, position.y + 1) };
            position
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A two-dimensional array in row-major order, with the origin at the top left.
#[derive(Clone, Debug, Default, Eq, PartialEq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Creates a grid by calling `make_cell` for each position in row-major order.
    pub fn from_fn(size: Size, make_cell: impl FnMut(IVec2) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        cells.extend(size.positions().map(make_cell));
        Self { size, cells }
    }

    /// Returns the width and height.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Returns all cells in row-major order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Returns all cells in row-major order.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Returns the cells of row `y`.
    pub fn row(&self, y: u32) -> &[T] {
        &self.cells[(y * self.size.width) as usize..][..self.size.width as usize]
    }

    /// Returns the cells of row `y`.
    pub fn row_mut(&mut self, y: u32) -> &mut [T] {
        &mut self.cells[(y * self.size.width) as usize..][..self.size.width as usize]
    }

    /// Returns the cell at `position`, or `None` if it is out of bounds.
    #[inline]
    pub fn get(&self, position: IVec2) -> Option<&T> {
        self.cells.get(self.index_of(position)?)
    }

    /// Returns the cell at `position`, or `None` if it is out of bounds.
    #[inline]
    pub fn get_mut(&mut self, position: IVec2) -> Option<&mut T> {
        self.index_of(position).and_then(|offset| self.cells.get_mut(offset))
    }

    #[inline]
    fn index_of(&self, position: IVec2) -> Option<usize> {
        let width = self.size.width as usize;
        self.size.contains(position).then(|| position.y as usize * width + position.x as usize)
    }
}

impl<T: Clone> Grid<T> {
    /// Creates a grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: alloc::vec![value; size.area()] }
    }

    /// Resizes the grid and fills it with `value`, reusing the allocation.
    pub fn reset(&mut self, size: Size, value: T) {
        self.size = size;
        self.cells.clear();
        self.cells.resize(size.area(), value);
    }
}

impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, position: IVec2) -> &T {
        self.get(position).expect("the position is inside the grid")
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, position: IVec2) -> &mut T {
        self.get_mut(position).expect("the position is inside the grid")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_past_a_side_does_not_wrap_to_the_next_row() {
        let grid = Grid::from_fn(Size::new(3, 2), |position| position.y * 10 + position.x);
        assert_eq!(grid.row(1), [10, 11, 12]);
        assert_eq!(
            [ivec2(3, 0), ivec2(-1, 1), ivec2(0, 2)].map(|position| grid.get(position)),
            [None; 3]
        );
    }
}
