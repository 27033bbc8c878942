//! The game state and its update: pickups, score, lives, victory and defeat.

mod animation;
mod respawn;
mod sounds;

use alloc::format;
use alloc::vec::Vec;

use raycade_engine::Urgency::{Plain, Progress};
use raycade_engine::{
    Checksum, Cue, IVec2, Input, Level, STEPS_PER_SECOND, Status, Vec2, centre_of,
};

use self::animation::{Animation, MIN_IMPACT_SPEED};
use self::respawn::SafeRespawn;
use crate::input::{AUTO_BOUNCE, BOUNCE, QUEUE_BOUNCE, ROLL};
use crate::physics::ball::{Ball, BallInput};
use crate::physics::tile_map::{Tile, TileMap};

/// The first rules version with [`SafeRespawn`]. No built-in level plays differently under it.
pub const SAFE_RESPAWN_RULES: u32 = 2;
pub const VICTORY_TEXT: &str = "Level Complete";
pub const DEFEAT_TEXT: &str = "Game Over";

const INITIAL_LIVES: i32 = 3;
const MAX_LIVES: i32 = 5;
/// The delay between hitting a spike and respawning.
pub const BURST_TICKS: u32 = 2 * STEPS_PER_SECOND / 5;

const HOOP_POINTS: i32 = 100;
const CHECKPOINT_POINTS: i32 = 200;
const CRYSTAL_POINTS: i32 = 1000;
const DOOR_POINTS: i32 = 500;
const LIFE_POINTS: i32 = 1000;

/// A ball that overlaps a tile by less than this, in tiles, is only resting on it.
const OVERLAP_TOLERANCE: f32 = 0.05;

/// The state of a game of Bounce. Only the rules write to it.
#[derive(Clone, Debug)]
pub struct Bounce {
    pub(crate) map: TileMap,
    pub(crate) ball: Ball,
    /// The active checkpoint, or else the start.
    pub(crate) checkpoint: IVec2,
    pub(crate) lives: i32,
    pub(crate) hoops_left: i32,
    pub(crate) score: i32,
    /// Ticks since the ball burst, or `None` while it is alive.
    pub(crate) burst_ticks: Option<u32>,
    pub(crate) auto_bounces: bool,
    pub(crate) animation: Animation,
    pub(crate) status: Status,
    /// `None` under rules 1, where the ball always respawns at `checkpoint`.
    respawn: Option<SafeRespawn>,
    is_bounce_queued: bool,
    was_toggle_held: bool,
}

impl Bounce {
    pub(crate) fn from_level(level: &Level, rules: u32) -> Self {
        let (map, start) = (TileMap::new(level), level.find(b'S').unwrap_or_default());
        let hoops_left = map.find_cells(Tile::Hoop).count() as i32;
        Self {
            ball: spawn_ball(&map, start, hoops_left == 0),
            map,
            checkpoint: start,
            lives: INITIAL_LIVES,
            hoops_left,
            score: 0,
            burst_ticks: None,
            auto_bounces: false,
            animation: Animation::new(centre_of(start)),
            status: Status::Playing,
            respawn: (rules >= SAFE_RESPAWN_RULES).then_some(SafeRespawn::new(start)),
            is_bounce_queued: false,
            was_toggle_held: false,
        }
    }

    pub(crate) const fn is_door_open(&self) -> bool {
        self.hoops_left == 0
    }

    pub(crate) fn run_tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        if input.is_held(AUTO_BOUNCE) && !self.was_toggle_held {
            self.auto_bounces = !self.auto_bounces;
        }
        self.was_toggle_held = input.is_held(AUTO_BOUNCE);
        self.animation.previous = self.animation.current;
        if let Some(respawn) = &mut self.respawn {
            respawn.is_waiting &= *input == Input::default();
        }
        match self.burst_ticks {
            None if self.respawn.is_some_and(|respawn| respawn.is_waiting) => {}
            None => {
                self.move_ball(input, cues);
                self.handle_contacts(cues);
            }
            Some(ticks) if ticks + 1 < BURST_TICKS => self.burst_ticks = Some(ticks + 1),
            Some(_) => self.lose_life(cues),
        }
    }

    /// Takes the ball from `previous`, unless it has burst or would overlap a solid tile or spike.
    pub(crate) fn restore_position(&mut self, previous: &Self) {
        let is_blocked = |cell: IVec2| {
            let (corner, margin) = (cell.as_vec2(), OVERLAP_TOLERANCE);
            previous.ball.overlaps_box(corner + margin, corner + 1.0 - margin)
                && matches!(self.map.get_tile(cell), Tile::Block | Tile::Door | Tile::Spike)
        };
        let cells = previous.ball.get_nearby_cells();
        if previous.burst_ticks.is_none() && !cells.into_iter().any(is_blocked) {
            (self.ball, self.animation) = (previous.ball, previous.animation);
        }
    }

    pub(crate) fn add_to_checksum(&self, checksum: &mut Checksum) {
        checksum.add(self.map.digest.0);
        for point in [self.ball.position, self.ball.velocity, self.checkpoint.as_vec2()] {
            checksum.add_point(point);
        }
        let counts = [self.lives, self.score, self.burst_ticks.map_or(-1, u32::cast_signed)];
        let flags =
            [self.ball.is_grounded, self.auto_bounces, self.is_bounce_queued, self.was_toggle_held];
        for value in counts.into_iter().chain(flags.map(i32::from)) {
            checksum.add(value as u64);
        }
        if let Some(respawn) = &self.respawn {
            respawn.add_to_checksum(checksum);
        }
    }

    fn move_ball(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.is_bounce_queued |= input.is_held(QUEUE_BOUNCE);
        let bounce = input.is_held(BOUNCE) || self.auto_bounces || self.is_bounce_queued;
        // Integer division gives the dead zone of one third.
        let roll = (input.amount(&ROLL) * 3 / i32::from(ROLL.limit)).signum();
        let is_door_open = self.is_door_open();
        let is_solid = |cell| self.map.is_solid(cell, is_door_open);
        let contact = self.ball.step(BallInput { roll, bounce }, &is_solid);
        if contact.has_bounced {
            self.is_bounce_queued = false;
            cues.push(Cue::new(&sounds::SPRING, Plain, ""));
        } else if contact.impact_speed > MIN_IMPACT_SPEED {
            cues.push(Cue::new(&sounds::THUD, Plain, ""));
        }
        self.animation.update(&self.ball, contact.impact_speed);
        if let Some(respawn) = &mut self.respawn {
            respawn.track_ground(&self.map, &self.ball);
        }
    }

    fn handle_contacts(&mut self, cues: &mut Vec<Cue>) {
        for cell in self.ball.get_nearby_cells() {
            if self.map.is_touching(&self.ball, cell) {
                self.handle_pickup(cell, cues);
            }
        }
        if self.map.is_touching_any(&self.ball, Tile::Spike) {
            self.burst_ticks = Some(0);
            cues.push(Cue::new(&sounds::BURST, Progress, "Burst on a spike."));
        } else if self.is_door_open() && self.map.is_touching_any(&self.ball, Tile::Door) {
            self.score += DOOR_POINTS + LIFE_POINTS * self.lives;
            self.status = Status::Won;
            let text = format!("{VICTORY_TEXT}. Score {}.", self.score);
            cues.push(Cue::new(&sounds::WON, Progress, &text));
        }
    }

    fn handle_pickup(&mut self, cell: IVec2, cues: &mut Vec<Cue>) {
        let mut announce = |sound, text: &str| cues.push(Cue::new(sound, Progress, text));
        match self.map.get_tile(cell) {
            Tile::Hoop => {
                self.map.set_tile(cell, Tile::Air);
                self.hoops_left -= 1;
                self.score += HOOP_POINTS;
                announce(&sounds::HOOP, &format!("Hoop. {} left.", self.hoops_left));
                if self.is_door_open() {
                    announce(&sounds::DOOR, "The door is open.");
                }
            }
            Tile::Crystal => {
                self.map.set_tile(cell, Tile::Air);
                self.lives = MAX_LIVES.min(self.lives + 1);
                self.score += CRYSTAL_POINTS;
                announce(&sounds::CRYSTAL, &format!("Crystal. Lives: {}.", self.lives));
            }
            // While the ball touches two checkpoints, the active one stays active.
            Tile::Checkpoint { has_scored }
                if !has_scored || !self.map.is_touching(&self.ball, self.checkpoint) =>
            {
                self.map.set_tile(cell, Tile::Checkpoint { has_scored: true });
                self.checkpoint = cell;
                if let Some(respawn) = &mut self.respawn {
                    respawn.set_checkpoint(&self.map, cell);
                }
                self.score += if has_scored { 0 } else { CHECKPOINT_POINTS };
                announce(&sounds::CHECKPOINT, "Checkpoint.");
            }
            _ => {}
        }
    }

    fn lose_life(&mut self, cues: &mut Vec<Cue>) {
        self.lives -= 1;
        if self.lives == 0 {
            (self.status, self.burst_ticks) = (Status::Lost, Some(BURST_TICKS));
            return cues.push(Cue::new(&sounds::LOST, Progress, DEFEAT_TEXT));
        }
        let cell = self.respawn.map_or(self.checkpoint, |respawn| respawn.cell);
        self.ball = spawn_ball(&self.map, cell, self.is_door_open());
        self.animation = Animation::new(self.ball.position);
        (self.burst_ticks, self.is_bounce_queued) = (None, false);
        if let Some(respawn) = &mut self.respawn {
            respawn.wait_if_unsafe(&self.map, self.auto_bounces);
        }
        let cue = Cue::new(&sounds::THUD, Progress, &format!("Lives: {}.", self.lives));
        cues.push(Cue { releases_latches: true, ..cue });
    }
}

fn spawn_ball(map: &TileMap, cell: IVec2, is_door_open: bool) -> Ball {
    let is_grounded = map.is_solid(cell + IVec2::Y, is_door_open);
    Ball { position: centre_of(cell), velocity: Vec2::ZERO, is_grounded }
}
