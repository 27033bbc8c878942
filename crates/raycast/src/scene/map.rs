//! The cell grid and its light map.

use raycade_engine::{Grid, IVec2, Rgb, Size, Vec2};

use crate::Texture;

/// The light value that leaves a texture's colour unchanged. White doubles it.
pub const NEUTRAL_LIGHT: Rgb = Rgb(0x808080);

/// The geometry in a [`Cell`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Fill {
    /// Empty space.
    Open,
    /// A wall that fills the cell.
    Wall(Texture),
    /// The part of `Scene::blocks[index]` that overlaps the cell. Empty if there is no such block.
    Block(u16),
}

/// One grid square of a [`Map`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Cell {
    /// The wall or block, if any.
    pub fill: Fill,
    /// The floor texture.
    pub floor: Texture,
    /// The ceiling texture.
    pub ceiling: Texture,
}

impl Cell {
    /// An empty cell.
    pub const fn open(floor: Texture, ceiling: Texture) -> Self {
        Self { fill: Fill::Open, floor, ceiling }
    }
}

/// A full-height axis-aligned box, such as a sliding door. Its texture moves with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    /// The north-west corner, in cells.
    pub min: Vec2,
    /// The south-east corner, in cells.
    pub max: Vec2,
    /// The texture of all four sides.
    pub texture: Texture,
}

/// A grid of cells with a light value at each corner. Outside is wall, in the first texture.
#[derive(Clone, Debug)]
pub struct Map {
    cells: Grid<Cell>,
    lights: Grid<Rgb>,
}

impl Map {
    /// Builds a map in neutral light. Each side of `size` is raised to at least 1.
    pub fn new(size: Size, get_cell: impl FnMut(IVec2) -> Cell) -> Self {
        let size = Size::new(size.width.max(1), size.height.max(1));
        let corners = Size::new(size.width + 1, size.height + 1);
        Self { cells: Grid::from_fn(size, get_cell), lights: Grid::filled(corners, NEUTRAL_LIGHT) }
    }

    /// The cell grid.
    #[inline]
    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    /// Mutable access to `cell`, which must be inside the map.
    pub fn cell_mut(&mut self, cell: IVec2) -> &mut Cell {
        &mut self.cells[cell]
    }

    /// The light at each cell's north-west corner. This grid has one more row and column.
    pub fn lights(&self) -> &Grid<Rgb> {
        &self.lights
    }

    /// Mutable access to the light at `corner`.
    pub fn light_mut(&mut self, corner: IVec2) -> &mut Rgb {
        &mut self.lights[corner]
    }

    #[inline]
    pub(crate) fn clamp_cell(&self, cell: IVec2) -> IVec2 {
        cell.clamp(IVec2::ZERO, self.cells.size().end() - 1)
    }

    /// The lights at the north-west, north-east, south-west and south-east corners of `cell`.
    #[inline]
    pub(crate) fn get_corner_lights(&self, cell: IVec2) -> [Rgb; 4] {
        let width = self.lights.size().width as usize;
        let rows = &self.lights.cells()[cell.y as usize * width + cell.x as usize..][..width + 2];
        [rows[0], rows[1], rows[width], rows[width + 1]]
    }

    /// The light at `point`, interpolated bilinearly.
    #[inline]
    pub(crate) fn sample_light(&self, point: Vec2) -> Rgb {
        let cell = self.clamp_cell(point.as_ivec2());
        let Vec2 { x: u, y: v } = point - cell.as_vec2();
        let [north_west, north_east, south_west, south_east] = self.get_corner_lights(cell);
        north_west.mix(north_east, u).mix(south_west.mix(south_east, u), v)
    }
}
