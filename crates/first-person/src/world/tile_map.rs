//! A level's tiles, and what they block.

use raycade_engine::{
    Checksum, Grid, IVec2, Level, STEPS_PER_SECOND, Size, Vec2, WAYS, cell_of, centre_of,
};
use raycade_raycast::{Obstacle, cast_ray};

/// Half the width of a pillar, in cells.
const PILLAR_RADIUS: f32 = 0.2;
/// The `open_ticks` of a fully open door, and those from which it blocks nothing.
pub const DOOR_OPEN_TICKS: u8 = 44;
pub const DOOR_PASSABLE_TICKS: u8 = 30;
/// The letter of a locked door that opens by itself when the keycard is collected.
pub const CAGE_LETTER: u8 = b'X';
/// The par time allows one second for this many walkable cells.
const PAR_CELLS_PER_SECOND: u32 = 7;

/// Something that the player can collect.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[expect(missing_docs, reason = "the variant names are self-explanatory")]
pub enum Item {
    Keycard,
    Ammo,
    Health,
    SecondWeapon,
    ThirdWeapon,
}

impl Item {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Keycard => "Keycard",
            Self::Ammo => "Ammo",
            Self::Health => "Health",
            Self::SecondWeapon | Self::ThirdWeapon => "Weapon",
        }
    }
}

/// The content of one cell.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Tile {
    /// Empty floor.
    Floor,
    /// Floor under a light.
    Lamp,
    /// Floor with an item on it.
    Item(Item),
    /// The level's exit.
    Exit,
    /// Floor around a square pillar.
    Pillar,
    /// A sliding door.
    Door {
        /// Whether it needs the keycard.
        is_locked: bool,
        /// How far it has slid open, in ticks of motion.
        open_ticks: u8,
    },
    /// A wall, with its material.
    Wall(u8),
    /// A wall that can be pushed, with its material.
    PushWall(u8),
    /// One of the two cells that a pushed wall is moving between.
    Sliding,
}

impl Tile {
    /// Whether a path can cross the tile, assuming that doors open.
    pub const fn is_walkable(self, has_keycard: bool) -> bool {
        match self {
            Self::Floor | Self::Lamp | Self::Item(_) | Self::Exit => true,
            Self::Door { is_locked, .. } => has_keycard || !is_locked,
            Self::Pillar | Self::Wall(_) | Self::PushWall(_) | Self::Sliding => false,
        }
    }

    pub(crate) const fn is_empty_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Lamp)
    }

    pub(crate) const fn is_push_wall(self) -> bool {
        matches!(self, Self::PushWall(_))
    }
}

/// The grid of tiles. Every cell outside it is a wall.
#[derive(Clone, Debug)]
pub struct TileMap {
    tiles: Grid<Tile>,
    exit: IVec2,
    has_pillars: bool,
    revision: Checksum,
}

impl TileMap {
    /// Creates the initial tiles of `level`. Letters without a tile, such as enemies', are floor.
    pub fn new(level: &Level) -> Self {
        let get_material = |cell| match *level.grid.get(cell)? {
            b'#' => Some(0),
            digit @ b'1'..=b'9' => Some(digit - b'0'),
            _ => None,
        };
        let (mut exit, mut revision) = (IVec2::ZERO, Checksum(level.grid.size().width.into()));
        let tiles = Grid::from_fn(level.grid.size(), |cell| {
            let letter = level.grid[cell];
            revision.add(letter.into());
            match letter {
                b't' => Tile::Lamp,
                b'K' => Tile::Item(Item::Keycard),
                b'a' => Tile::Item(Item::Ammo),
                b'h' => Tile::Item(Item::Health),
                b'x' => Tile::Item(Item::SecondWeapon),
                b'y' => Tile::Item(Item::ThirdWeapon),
                b'I' => Tile::Pillar,
                b'D' => Tile::Door { is_locked: false, open_ticks: 0 },
                b'L' | CAGE_LETTER => Tile::Door { is_locked: true, open_ticks: 0 },
                b'P' => {
                    let material = WAYS.iter().find_map(|offset| get_material(cell + offset));
                    Tile::PushWall(material.unwrap_or(0))
                }
                b'E' => {
                    exit = cell;
                    Tile::Exit
                }
                _ => get_material(cell).map_or(Tile::Floor, Tile::Wall),
            }
        });
        Self { has_pillars: tiles.cells().contains(&Tile::Pillar), tiles, exit, revision }
    }

    /// The size in cells.
    pub const fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The cell of the exit.
    pub const fn exit(&self) -> IVec2 {
        self.exit
    }

    pub(crate) const fn has_pillars(&self) -> bool {
        self.has_pillars
    }

    pub(crate) fn has_push_walls(&self) -> bool {
        self.tiles.cells().iter().any(|tile| tile.is_push_wall())
    }

    /// A hash of the level and of every [`Self::set_tile`] call since, for use as a cache key.
    pub(crate) const fn revision(&self) -> Checksum {
        self.revision
    }

    /// Returns the tile in `cell`.
    pub fn get_tile(&self, cell: IVec2) -> Tile {
        self.tiles.get(cell).copied().unwrap_or(Tile::Wall(0))
    }

    pub(crate) fn set_tile(&mut self, cell: IVec2, tile: Tile) {
        self.tiles[cell] = tile;
        self.revision.add_point(cell.as_vec2());
    }

    /// For door motion, which must not change the revision.
    pub(super) fn get_tile_mut(&mut self, cell: IVec2) -> &mut Tile {
        &mut self.tiles[cell]
    }

    /// Returns the cells that contain `tile`, in row-major order.
    pub(crate) fn find_cells(&self, tile: Tile) -> impl Iterator<Item = IVec2> {
        self.size().positions().filter(move |&cell| self.tiles[cell] == tile)
    }

    /// Replaces every `item` with floor, for a game that does not use it.
    pub fn remove_items(&mut self, item: Item) {
        for tile in self.tiles.cells_mut().iter_mut().filter(|tile| **tile == Tile::Item(item)) {
            *tile = Tile::Floor;
        }
    }

    /// Returns the shape that blocks movement, sight and shots in `cell`.
    pub fn get_obstacle(&self, cell: IVec2) -> Obstacle {
        match self.get_tile(cell) {
            Tile::Pillar => {
                Obstacle::Box(centre_of(cell) - PILLAR_RADIUS, centre_of(cell) + PILLAR_RADIUS)
            }
            Tile::Door { open_ticks, .. } if open_ticks < DOOR_PASSABLE_TICKS => Obstacle::Solid,
            tile if tile.is_walkable(true) => Obstacle::None,
            _ => Obstacle::Solid,
        }
    }

    /// Whether no obstacle lies between `from` and `to`.
    pub fn has_line_of_sight(&self, from: Vec2, to: Vec2) -> bool {
        // Stop the ray when it leaves the bounding box of the two points.
        let (min, max) = (cell_of(from.min(to)), cell_of(from.max(to)));
        let get_obstacle = |cell: IVec2| {
            if cell.clamp(min, max) == cell { self.get_obstacle(cell) } else { Obstacle::Solid }
        };
        cast_ray(from, to - from, get_obstacle).distance >= 1.0
    }

    /// Returns the directions from `cell` to its walkable neighbours, locked doors included.
    pub fn get_open_directions(&self, cell: IVec2) -> impl Iterator<Item = IVec2> + Clone {
        WAYS.into_iter().filter(move |&offset| self.get_tile(cell + offset).is_walkable(true))
    }

    /// Returns the level's par time plus `extra_seconds`, rounded up to a multiple of 5 seconds.
    pub fn get_par_ticks(&self, extra_seconds: u32) -> u32 {
        let cell_count = self.tiles.cells().iter().filter(|tile| tile.is_walkable(true)).count();
        let seconds = cell_count as u32 / PAR_CELLS_PER_SECOND + extra_seconds + 1;
        seconds.next_multiple_of(5) * STEPS_PER_SECOND
    }
}
