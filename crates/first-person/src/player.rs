//! The player: movement through a world, the keycard, and the use of doors and push walls.

mod fog_of_war;

use alloc::vec::Vec;

use raycade_engine::Urgency::{Minor, Plain, Progress};
use raycade_engine::{Checksum, Cue, IVec2, Input, Level, Rect, Vec2, WAYS, cell_of, centre_of};

pub use self::fog_of_war::{FogOfWar, Visibility};
use crate::movement::collision::{move_and_slide, overlaps_cell};
use crate::movement::{BODY_RADIUS, DEGREE, Heading, PlayerController, Pose, input};
use crate::sounds;
use crate::world::{Item, Push, Tile, TileMap, World};

const CELLS_PER_FOOTSTEP: f32 = 1.25;
/// An adjacent door opens if it is within this distance, in cells, or within this bearing.
const DOOR_TOUCH_DISTANCE: f32 = BODY_RADIUS + 0.08;
const DOOR_MAX_BEARING: i32 = 60 * DEGREE;

/// The other actors in a level, which block the player, doors and sliding walls. `()` is none.
pub trait Colliders {
    /// Returns the player's position after a `motion` from `from`, with collisions resolved.
    fn move_player(&self, map: &TileMap, from: Vec2, motion: Vec2) -> Vec2 {
        move_and_slide(from, motion, BODY_RADIUS, &|cell| map.get_obstacle(cell))
    }

    /// Whether any actor overlaps `cell`.
    fn is_occupied(&self, _cell: IVec2) -> bool {
        false
    }
}

impl Colliders for () {}

/// The player's state in one level.
#[derive(Clone, Debug)]
pub struct Player {
    controller: PlayerController,
    cell: IVec2,
    has_keycard: bool,
    fog_of_war: FogOfWar,
    secret_count: u32,
    footsteps: f32,
    /// The locked door or push wall that was last announced, while it is still adjacent.
    announced_cell: Option<IVec2>,
    was_using: bool,
}

impl Player {
    /// Creates a player at the start of `level`.
    pub fn new(level: &Level) -> Self {
        let cell = level.find(b'S').unwrap_or_default();
        let heading = Heading::from_offset(WAYS[level.facing]);
        Self {
            controller: PlayerController::new(centre_of(cell), heading),
            cell,
            has_keycard: false,
            fog_of_war: FogOfWar::new(level.grid.size()),
            secret_count: 0,
            footsteps: 0.0,
            announced_cell: None,
            was_using: false,
        }
    }

    /// The motion state, for interpolation and the camera.
    pub const fn controller(&self) -> &PlayerController {
        &self.controller
    }

    /// The position and view direction.
    pub const fn pose(&self) -> &Pose {
        self.controller.pose()
    }

    /// The position, in cells.
    pub const fn position(&self) -> Vec2 {
        self.pose().position
    }

    /// The cell that the player is in. In a pillar's cell, which no path uses, it is the nearest
    /// neighbour instead.
    pub const fn cell(&self) -> IVec2 {
        self.cell
    }

    /// Whether the player has this level's keycard.
    pub const fn has_keycard(&self) -> bool {
        self.has_keycard
    }

    pub(crate) const fn fog_of_war(&self) -> &FogOfWar {
        &self.fog_of_war
    }

    /// The number of walls pushed.
    pub(crate) const fn secret_count(&self) -> u32 {
        self.secret_count
    }

    /// The distance walked, in footsteps.
    pub(crate) const fn footsteps(&self) -> f32 {
        self.footsteps
    }

    /// Advances the player by one tick, and then `world`.
    pub fn step(
        &mut self,
        input: &Input,
        world: &mut World,
        colliders: &dyn Colliders,
        cues: &mut Vec<Cue>,
    ) {
        self.controller.step(input, &|from, delta| colliders.move_player(&world.map, from, delta));
        self.update_cell(&world.map);
        self.fog_of_war.step(&world.map, self.controller.pose());
        let previous_footsteps = self.footsteps as u32;
        self.footsteps += self.controller.last_motion().length() / CELLS_PER_FOOTSTEP;
        if self.footsteps as u32 != previous_footsteps {
            cues.push(Cue::new(&sounds::FOOTSTEP, Plain, ""));
        }
        if !self.has_keycard && self.take_item(&mut world.map, Item::Keycard) {
            self.has_keycard = true;
            cues.push(Cue::new(&sounds::KEYCARD, Progress, "You have the keycard."));
        }
        self.approach_neighbours(world, cues);

        let position = self.position();
        let is_occupied =
            |cell| overlaps_cell(position, BODY_RADIUS, cell) || colliders.is_occupied(cell);
        let direction = self.pose().heading.to_cardinal();
        let (ahead, is_using) = (self.cell + direction, input.is_held(input::USE));
        if is_using && world.map.get_tile(ahead).is_push_wall() {
            let push = Push { wall: ahead, direction };
            let mut emit = |sound, text| {
                self.emit_cue(cues, centre_of(ahead), Cue::new(sound, Progress, text));
            };
            if world.push_walls.try_push(&mut world.map, push, &is_occupied) {
                emit(&sounds::WALL_SLIDE, "A secret! The wall slides back.");
                self.secret_count += 1;
            } else if !self.was_using {
                emit(&sounds::LOCKED, "Something is behind it.");
            }
        }
        self.was_using = is_using;
        world.step(&is_occupied);
    }

    fn update_cell(&mut self, map: &TileMap) {
        self.cell = cell_of(self.position());
        if map.get_tile(self.cell) == Tile::Pillar {
            self.cell += Heading::from_vector(self.position() - centre_of(self.cell)).to_cardinal();
        }
    }

    /// Removes `item` from the player's cell. Returns whether it was there.
    pub(crate) fn take_item(&self, map: &mut TileMap, item: Item) -> bool {
        let is_present = map.get_tile(self.cell) == Tile::Item(item);
        if is_present {
            map.set_tile(self.cell, Tile::Floor);
        }
        is_present
    }

    /// Opens the adjacent doors that the player faces or touches, and announces locked doors and
    /// push walls.
    fn approach_neighbours(&mut self, world: &mut World, cues: &mut Vec<Cue>) {
        self.announced_cell.take_if(|cell| cell.chebyshev_distance(self.cell) > 1);
        let Pose { position, heading, .. } = *self.pose();
        for direction in WAYS {
            let cell = self.cell + direction;
            let is_approached = || {
                let bearing = heading.get_bearing_to(Heading::from_offset(direction));
                bearing.0.abs() < DOOR_MAX_BEARING
                    || overlaps_cell(position, DOOR_TOUCH_DISTANCE, cell)
            };
            let (sound, urgency, text) = match world.map.get_tile(cell) {
                Tile::Door { is_locked: true, .. } if !self.has_keycard && is_approached() => {
                    (&sounds::LOCKED, Progress, "Locked. Find the keycard.")
                }
                Tile::Door { is_locked, .. } if is_approached() => {
                    let text =
                        if is_locked { "The keycard opens the door." } else { "The door opens." };
                    if world.doors.open_door(cell) {
                        let cue = Cue::new(&sounds::DOOR, Progress, text);
                        self.emit_cue(cues, centre_of(cell), cue);
                    }
                    continue;
                }
                Tile::PushWall(_) if heading.to_cardinal() == direction => {
                    (&sounds::KNOCK, Minor, "This wall sounds hollow. Push it.")
                }
                _ => continue,
            };
            // Never replace an announced cell, or two adjacent ones would alternate every tick.
            if self.announced_cell.is_none() {
                self.announced_cell = Some(cell);
                self.emit_cue(cues, centre_of(cell), Cue::new(sound, urgency, text));
            }
        }
    }

    /// Pushes `cue`, positioned so that the player hears it from the map position `source`.
    pub fn emit_cue(&self, cues: &mut Vec<Cue>, source: Vec2, cue: Cue) {
        cues.push(Cue { source: self.pose().to_local(source), ..cue });
    }

    pub(crate) fn move_to(&mut self, map: &TileMap, position: Vec2, heading: Heading) {
        self.controller = PlayerController::new(position, heading);
        self.update_cell(map);
    }

    /// After a level is reloaded as `map`, takes the position and keycard that `previous` had in
    /// `previous_map`. Does nothing if that cell is no longer floor.
    pub fn restore_position(&mut self, map: &TileMap, previous: &Self, previous_map: &TileMap) {
        if matches!(map.get_tile(previous.cell), Tile::Floor | Tile::Lamp | Tile::Item(_)) {
            // A new wall nearby could overlap the old position, but never the cell's centre.
            let mut nearby = Rect::new(previous.cell, IVec2::ONE).inflate(1).positions();
            let has_changed = nearby.any(|cell| map.get_tile(cell) != previous_map.get_tile(cell));
            let position = if has_changed { centre_of(previous.cell) } else { previous.position() };
            self.move_to(map, position, previous.pose().heading);
            self.has_keycard = previous.has_keycard;
        }
    }

    /// Adds the state of the player and of `world` that affects later ticks to `sum`.
    pub fn update_checksum(&self, world: &World, sum: &mut Checksum) {
        self.controller.update_checksum(sum);
        world.update_checksum(sum);
        sum.add(self.has_keycard.into());
    }
}
