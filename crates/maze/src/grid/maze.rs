//! Cells, and the passages between them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use raycade_engine::{Grid, IVec2, Size, ivec2};

use super::{Direction, DirectionSet};

/// The index of a cell, in row-major order from the top left.
pub type Cell = u32;

/// A rectangle of cells inside a closed border, stored in one byte per cell.
#[derive(Clone, Debug, Eq, PartialEq)]
pub struct Maze {
    size: Size,
    /// The low four bits are the cell's passages, and the high four are its inner sides.
    cells: Vec<u8>,
    strides: Strides,
}

/// The wrapping offset from a cell's index to its neighbour's, for each direction.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) struct Strides([u32; 4]);

impl Strides {
    #[inline]
    pub const fn get_neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        cell.wrapping_add(self.0[direction.index()])
    }
}

impl Maze {
    /// The maximum number of cells.
    pub const MAX_CELLS: usize = 400_000_000;

    /// The error message for a size outside `1..=MAX_CELLS`.
    pub fn describe_limit() -> String {
        format!("a maze has from 1x1 to {} million cells", Self::MAX_CELLS / 1_000_000)
    }

    /// A maze with no passages. `size` must have from 1 to [`MAX_CELLS`](Self::MAX_CELLS) cells.
    pub fn new_closed(size: Size) -> Self {
        Self::from_passages(size, alloc::vec![0; size.area()])
    }

    /// `cells` holds each cell's passages, which must be symmetric. The border is closed here.
    pub(crate) fn from_passages(size: Size, mut cells: Vec<u8>) -> Self {
        let (width, area) = (size.width as usize, cells.len());
        for cell in &mut cells {
            *cell |= DirectionSet::MASK << 4;
        }
        // The first cell of the east, south, west and north borders, and the stride along each.
        let borders = [(width - 1, width), (area - width, 1), (0, width), (0, 1)];
        for (side, (mut cell, stride)) in Direction::ALL.into_iter().zip(borders) {
            let length = if side.to_vector().x == 0 { size.width } else { size.height };
            for _ in 0..length {
                cells[cell] &= !(side.to_bit() << 4 | side.to_bit());
                cell += stride;
            }
        }
        Self { size, cells, strides: Strides([1, size.width, u32::MAX, size.width.wrapping_neg()]) }
    }

    /// The size in cells.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The indices of all cells.
    pub fn cells(&self) -> Range<Cell> {
        0..self.cells.len() as Cell
    }

    /// The cell in column `position.x` and row `position.y`.
    #[inline]
    pub const fn get_cell(&self, position: IVec2) -> Cell {
        position.y as u32 * self.size.width + position.x as u32
    }

    /// The column and row of `cell`.
    #[inline]
    pub const fn get_position(&self, cell: Cell) -> IVec2 {
        ivec2((cell % self.size.width) as i32, (cell / self.size.width) as i32)
    }

    /// The cell adjacent to `cell` in `direction`, which must be one of its inner sides.
    #[inline]
    pub const fn get_neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        self.strides.get_neighbour(cell, direction)
    }

    /// The open sides of `cell`.
    #[inline]
    pub fn get_passages(&self, cell: Cell) -> DirectionSet {
        DirectionSet(self.cells[cell as usize] & DirectionSet::MASK)
    }

    /// The sides that `cell` shares with another cell, open or closed.
    #[inline]
    pub fn get_inner_sides(&self, cell: Cell) -> DirectionSet {
        DirectionSet(self.cells[cell as usize] >> 4)
    }

    pub(crate) fn get_inner_walls(&self, cell: Cell) -> DirectionSet {
        self.get_inner_sides(cell).difference(&self.get_passages(cell))
    }

    /// The directions from `cell` to neighbours that have no passage yet.
    #[inline]
    pub(crate) fn find_unvisited(&self, cell: Cell) -> DirectionSet {
        // Testing all four sides and masking afterwards is faster than branching at the border.
        let test_side = |side: Direction| {
            let neighbour = self.cells.get(self.get_neighbour(cell, side) as usize);
            u8::from(neighbour.is_some_and(|&bits| bits << 4 == 0)) << side.index()
        };
        let horizontal = test_side(Direction::EAST) | test_side(Direction::WEST);
        let vertical = test_side(Direction::SOUTH) | test_side(Direction::NORTH);
        DirectionSet((horizontal | vertical) & self.get_inner_sides(cell).0)
    }

    /// Opens the inner `side` of `cell`, or closes it if it is open. Returns the neighbour.
    #[inline]
    pub fn toggle_wall(&mut self, cell: Cell, side: Direction) -> Cell {
        let neighbour = self.get_neighbour(cell, side);
        self.cells[cell as usize] ^= side.to_bit();
        self.cells[neighbour as usize] ^= side.opposite().to_bit();
        neighbour
    }

    /// The number of cells with exactly one passage.
    pub fn count_dead_ends(&self) -> usize {
        self.iter_passages().filter(DirectionSet::is_single).count()
    }

    pub(crate) fn iter_passages(&self) -> impl Iterator<Item = DirectionSet> {
        self.cells.iter().map(|bits| DirectionSet(bits & DirectionSet::MASK))
    }

    pub(crate) const fn strides(&self) -> Strides {
        self.strides
    }

    /// The maze as tiles, `true` for a wall. The cell at `position` is tile `2 * position + 1`.
    pub fn to_wall_grid(&self) -> Grid<bool> {
        Grid::from_fn(Size::from_extent(2 * self.size.end() + 1), |tile| {
            let is_open = |side| self.get_passages(self.get_cell((tile - 1) / 2)).contains(side);
            match (tile.x % 2, tile.y % 2) {
                _ if tile.min_element() == 0 => true,
                (1, 1) => false,
                (0, 1) => !is_open(Direction::EAST),
                (1, 0) => !is_open(Direction::SOUTH),
                _ => true,
            }
        })
    }
}
