//! Decorates a maze with zones, rune walls, torches and orbs. None of this affects the rules.

use raycade_engine::art::{hash_noise, value_noise};
use raycade_engine::{Grid, IVec2, Rgb, Rng, WAYS, centre_of};
use raycade_first_person::art::dungeon::TORCH_LIGHT;
use raycade_first_person::{
    PointLight, TORCH_OFFSET, Theme, Tile, TileMap, apply_ambient_occlusion,
};
use raycade_raycast::{Cell, Fill, Map};

use crate::Escape;
use crate::art::{DecorTextures, ZONE_COUNT};
use crate::generator::HALL_LETTER;

/// The side of a zone, in cells. Smaller in a maze that would have fewer than four zones.
const ZONE_SIDE: i32 = 16;
/// The probabilities that a wall has runes, and that it has an ornament.
const RUNE_CHANCE: f32 = 0.07;
const ORNAMENT_CHANCE: f32 = 0.12;
/// No two fixtures are within this many cells of each other along a corridor.
const FIXTURE_SPACING: i32 = 3;
/// The probabilities of a torch in each eligible cell, and of an orb at each eligible junction.
const TORCH_CHANCE: f32 = 0.45;
const ORB_CHANCE: f32 = 0.5;

const ORB_LIGHT: Rgb = Rgb(0x4660c8);
const RUNE_LIGHT: Rgb = Rgb(0x50289a);
const GATE_LIGHT: Rgb = Rgb(0x18ff50);

/// A visible light source.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Fixture {
    /// Mounted on the wall in the direction with this index in [`WAYS`].
    Torch(u8),
    Orb,
}

/// Builds the renderer's map and the fixtures for a level's initial state.
pub struct Decorator<'a> {
    game: &'a Escape,
    textures: &'a DecorTextures,
    themes: &'a [Theme],
    tiles: TileMap,
    rng: Rng,
}

impl<'a> Decorator<'a> {
    pub fn new(game: &'a Escape, textures: &'a DecorTextures, themes: &'a [Theme]) -> Self {
        let (tiles, rng) = (TileMap::new(game.level()), Rng::new(game.seed, 2));
        Self { game, textures, themes, tiles, rng }
    }

    pub fn build_map(mut self) -> (Map, Grid<Option<Fixture>>) {
        let mut map = Map::new(self.tiles.size(), |cell| {
            let zone = self.get_zone(cell);
            let Theme { wall, floor, ceiling, .. } = self.themes[zone];
            // `SceneBuilder::begin_frame` fills in doors, pillars and the gate.
            let (Tile::Wall(material) | Tile::PushWall(material)) = self.tiles.get_tile(cell)
            else {
                return Cell::open(floor, ceiling);
            };
            let texture = match material {
                0 if self.rng.next_bool(RUNE_CHANCE) => self.textures.runes,
                0 if self.rng.next_bool(ORNAMENT_CHANCE) => self.textures.ornaments[zone],
                0 => wall,
                _ => self.themes[usize::from(material) % self.themes.len()].wall,
            };
            Cell { fill: Fill::Wall(texture), floor, ceiling }
        });
        let fixtures = self.generate_fixtures(&map);
        self.bake_lighting(&fixtures, &mut map);
        apply_ambient_occlusion(&mut map);
        (map, fixtures)
    }

    fn is_hall(&self, cell: IVec2) -> bool {
        self.game.level().grid.get(cell) == Some(&HALL_LETTER)
    }

    /// Returns the theme index of `cell`. Zones are squares with noisy edges, and adjacent zones
    /// differ.
    fn get_zone(&self, cell: IVec2) -> usize {
        if self.is_hall(cell) || WAYS.iter().any(|direction| self.is_hall(cell + direction)) {
            return ZONE_COUNT;
        }
        let (seed, end) = (self.game.seed as u32, self.tiles.size().end());
        let side = (end / 2 + 1).min(IVec2::splat(ZONE_SIDE));
        let jitter =
            (value_noise(cell, IVec2::splat(4), seed) * side.min_element() as f32 / 5.0) as i32;
        let square = (cell + jitter).clamp(IVec2::ZERO, end - 1) / side;
        let first = (hash_noise(IVec2::ZERO, seed).abs() * 64.0) as i32;
        (first + square.x + 2 * square.y) as usize % ZONE_COUNT
    }

    fn generate_fixtures(&mut self, map: &Map) -> Grid<Option<Fixture>> {
        let size = self.tiles.size();
        let mut fixtures = Grid::filled(size, None);
        if self.is_hall(size.end() / 2) {
            fixtures[size.end() / 2] = Some(Fixture::Orb);
        }
        for cell in size.positions() {
            let is_crowded = WAYS.iter().any(|direction| {
                let ahead = (0..=FIXTURE_SPACING).map(|cells| cell + direction * cells);
                let mut in_view =
                    ahead.take_while(|&other| self.tiles.get_tile(other).is_walkable(false));
                in_view.any(|other| {
                    fixtures[other].is_some() || self.tiles.get_tile(other) != Tile::Floor
                })
            });
            if is_crowded || !matches!(self.game.level().grid[cell], b'.' | HALL_LETTER) {
                continue;
            }
            let first_side = self.rng.next_below(4) as u8;
            let is_plain = |&side: &u8| {
                let wall = cell + WAYS[side as usize];
                let plain = Fill::Wall(self.themes[self.get_zone(wall)].wall);
                self.tiles.get_tile(wall) == Tile::Wall(0)
                    && map.cells().get(wall).is_some_and(|map_cell| map_cell.fill == plain)
            };
            let torch_side = (first_side..first_side + 4).map(|side| side % 4).find(is_plain);
            let is_junction = self.tiles.get_open_directions(cell).count() > 2;
            if is_junction && !self.is_hall(cell) && self.rng.next_bool(ORB_CHANCE) {
                fixtures[cell] = Some(Fixture::Orb);
            } else if self.is_hall(cell) || self.rng.next_bool(TORCH_CHANCE) {
                fixtures[cell] = torch_side.map(Fixture::Torch);
            }
        }
        fixtures
    }

    fn bake_lighting(&self, fixtures: &Grid<Option<Fixture>>, map: &mut Map) {
        for corner in map.lights().size().positions() {
            *map.light_mut(corner) = self.themes[self.get_zone(corner)].ambient;
        }
        for cell in fixtures.size().positions() {
            let has_runes = map.cells()[cell].fill == Fill::Wall(self.textures.runes);
            let open_sides = self.tiles.get_open_directions(cell);
            let mut add_light = |direction: IVec2, offset: f32, colour, range| {
                let position = centre_of(cell) + direction.as_vec2() * offset;
                PointLight { position, colour, range }.add_to_map(map);
            };
            let range = if self.is_hall(cell) { 4.6 } else { 3.8 };
            match (fixtures[cell], self.tiles.get_tile(cell)) {
                (Some(Fixture::Torch(direction)), _) => {
                    add_light(WAYS[direction as usize], TORCH_OFFSET, TORCH_LIGHT, range);
                }
                (Some(Fixture::Orb), _) => add_light(IVec2::ZERO, 0.0, ORB_LIGHT, range),
                (_, Tile::Lamp) => add_light(IVec2::ZERO, 0.0, TORCH_LIGHT, range),
                (_, Tile::Exit) => add_light(open_sides.sum(), 0.75, GATE_LIGHT, 5.0),
                _ if has_runes => {
                    open_sides.for_each(|side| add_light(side, 0.75, RUNE_LIGHT, 2.2));
                }
                _ => {}
            }
        }
    }
}
