//! A level's tiles, and their hitboxes.

use raycade_engine::{Checksum, Grid, IVec2, Level, Vec2, centre_of, vec2};

use super::ball::{Ball, RADIUS};

/// The minimum and maximum corners of a spike's hitbox, relative to its tile.
const SPIKE_HITBOX: [Vec2; 2] = [vec2(0.35, 0.5), vec2(0.65, 1.0)];
/// The ball touches a hoop, checkpoint or crystal when their centres are nearer than this.
const PICKUP_RANGE: f32 = RADIUS + 0.5;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Tile {
    Air,
    Block,
    Spike,
    Hoop,
    Checkpoint { has_scored: bool },
    Crystal,
    Door,
}

#[derive(Clone, Debug)]
pub struct TileMap {
    pub tiles: Grid<Tile>,
    /// The door's lower cell. The door extends into the cell above if that is empty.
    pub door: IVec2,
    /// An incremental checksum of the level and of every [`Self::set_tile`] since.
    pub digest: Checksum,
}

impl TileMap {
    pub fn new(level: &Level) -> Self {
        let door = level.find(b'E').unwrap_or_default();
        let tiles = Grid::from_fn(level.grid.size(), |cell| match level.grid[cell] {
            b'#' => Tile::Block,
            b'^' => Tile::Spike,
            b'o' => Tile::Hoop,
            b'c' => Tile::Checkpoint { has_scored: false },
            b'*' => Tile::Crystal,
            b'E' => Tile::Door,
            b'.' if cell + IVec2::Y == door => Tile::Door,
            _ => Tile::Air,
        });
        let letters = level.grid.cells().iter().map(|&letter| letter.into());
        Self { tiles, door, digest: letters.chain([level.grid.size().width.into()]).collect() }
    }

    /// The tile in `cell`. Every cell outside the grid is a block.
    pub fn get_tile(&self, cell: IVec2) -> Tile {
        self.tiles.get(cell).copied().unwrap_or(Tile::Block)
    }

    pub fn set_tile(&mut self, cell: IVec2, tile: Tile) {
        self.tiles[cell] = tile;
        self.digest.add_point(cell.as_vec2());
    }

    pub fn find_cells(&self, tile: Tile) -> impl Iterator<Item = IVec2> {
        self.tiles.size().positions().filter(move |&cell| self.tiles[cell] == tile)
    }

    pub fn is_solid(&self, cell: IVec2, is_door_open: bool) -> bool {
        self.get_tile(cell) == Tile::Block || self.get_tile(cell) == Tile::Door && !is_door_open
    }

    /// Whether `ball` overlaps the hitbox of the object in `cell`.
    pub fn is_touching(&self, ball: &Ball, cell: IVec2) -> bool {
        let corner = cell.as_vec2();
        match self.get_tile(cell) {
            Tile::Air | Tile::Block => false,
            Tile::Spike => ball.overlaps_box(corner + SPIKE_HITBOX[0], corner + SPIKE_HITBOX[1]),
            Tile::Door => ball.overlaps_box(corner, corner + 1.0),
            _ => ball.position.distance_squared(centre_of(cell)) < PICKUP_RANGE * PICKUP_RANGE,
        }
    }

    pub fn is_touching_any(&self, ball: &Ball, tile: Tile) -> bool {
        let cells = ball.get_nearby_cells();
        cells.into_iter().any(|cell| self.get_tile(cell) == tile && self.is_touching(ball, cell))
    }
}
