//! The graph over which paths are found.

use raycade_engine::{IVec2, Size, Vec2, cell_of, centre_of, ivec2};

use crate::{Tile, TileMap};

/// The spacing of the graph's nodes.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Lattice {
    /// A node at the centre of each cell. A pillar blocks its cell.
    Cells,
    /// A node every half cell. It finds the gaps between pillars, which lie along the cells' edges.
    HalfCells,
}

impl Lattice {
    /// The distance between neighbouring nodes, in cells.
    pub const fn get_spacing(self) -> f32 {
        match self {
            Self::Cells => 1.0,
            Self::HalfCells => 0.5,
        }
    }

    /// The number of nodes across and down `map`.
    pub const fn get_size(self, map: &TileMap) -> Size {
        let size = map.size();
        match self {
            Self::Cells => size,
            Self::HalfCells => Size::new(2 * size.width + 1, 2 * size.height + 1),
        }
    }

    /// The node at the centre of `cell`.
    pub fn get_centre_node(self, cell: IVec2) -> IVec2 {
        match self {
            Self::Cells => cell,
            Self::HalfCells => 2 * cell + 1,
        }
    }

    /// The position of `node`, in cells.
    pub fn get_position(self, node: IVec2) -> Vec2 {
        match self {
            Self::Cells => centre_of(node),
            Self::HalfCells => node.as_vec2() / 2.0,
        }
    }

    /// The node at which a player at `position` joins a path.
    pub fn find_nearest_node(self, map: &TileMap, position: Vec2, has_keycard: bool) -> IVec2 {
        if self == Self::Cells {
            return cell_of(position);
        }
        let first = cell_of(2.0 * position);
        let distance = |node: &IVec2| self.get_position(*node).distance_squared(position);
        let corners = Size::square(2).positions().map(|offset| first + offset);
        let open = corners.filter(|&node| self.is_open(map, node, has_keycard));
        open.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(first)
    }

    /// Whether the player fits at `node`, assuming that doors open.
    pub fn is_open(self, map: &TileMap, node: IVec2, has_keycard: bool) -> bool {
        if self == Self::Cells {
            return map.get_tile(node).is_walkable(has_keycard);
        }
        // A node touches one cell at its centre, two on an edge, and four at a corner.
        let (first, last): (IVec2, IVec2) = ((node - 1) >> 1, node >> 1);
        let is_corner = first.cmpne(last).all();
        let cells = [first, ivec2(first.x, last.y), ivec2(last.x, first.y), last];
        cells.into_iter().all(|cell| match map.get_tile(cell) {
            Tile::Pillar => first != last,
            Tile::Door { .. } if is_corner => false,
            tile => tile.is_walkable(has_keycard),
        })
    }
}
