//! Typed commands for walking and turning. A walk goes from cell centre to cell centre.

use alloc::string::String;
use core::fmt::Write;

use raycade_engine::{IVec2, Input, STEPS_PER_SECOND, TurnSimulation, Vec2, Verb, WAYS, centre_of};

use super::FirstPersonGame;
use super::narration::{self, describe_junction, describe_new_landmark, describe_surroundings};
use crate::input::{TURN, USE};
use crate::movement::DEGREE;
use crate::{Heading, Navigator, Player, Tile};

const MAX_WALK_CELLS: u32 = 1024;
/// The number of path segments that `guide` describes.
const GUIDE_SEGMENTS: usize = 3;
const SNAP_ANGLE: i32 = 360 * DEGREE / 16;
/// Distances from the target, in cells, at which a walk has arrived, and at which it slows down.
const ARRIVAL_DISTANCE: f32 = 0.01;
const SLOWING_DISTANCE: f32 = 0.03;
/// The timeout for walking one cell, which is long enough for a door to open.
const CELL_TIMEOUT_TICKS: u32 = 2 * STEPS_PER_SECOND;
const PUSH_TIMEOUT_TICKS: u32 = 10 * STEPS_PER_SECOND;

/// Builds the verbs that every 3D game has.
pub const fn build_verbs<G: FirstPersonGame>() -> [Verb<G>; 15] {
    const MAX: u32 = MAX_WALK_CELLS;
    const NORTH_HELP: &str = "Walk N cells north, or to the next turning.";
    const AHEAD_HELP: &str = "Walk the way that you face, as far as the way on does.";
    [
        Verb::new("north", MAX, NORTH_HELP, |turn, cells| walk_straight(turn, -IVec2::Y, cells)),
        Verb::new("south", MAX, "Walk south.", |turn, cells| walk_straight(turn, IVec2::Y, cells)),
        Verb::new("east", MAX, "Walk east.", |turn, cells| walk_straight(turn, IVec2::X, cells)),
        Verb::new("west", MAX, "Walk west.", |turn, cells| walk_straight(turn, -IVec2::X, cells)),
        Verb::new("ahead", MAX, AHEAD_HELP, walk_ahead),
        Verb::new("look", 0, "What is around you.", |turn, _| {
            turn.announce(describe_surroundings(&turn.game().world().map, turn.game().player()));
            turn.announce_with(describe_danger);
        }),
        Verb::new("guide", 0, "The way to what you need next.", |turn, _| {
            turn.announce(get_directions(turn.game(), GUIDE_SEGMENTS).0);
        }),
        Verb::new("info", 0, "Where you are, and what you have.", |turn, _| {
            turn.announce_with(G::describe);
        }),
        Verb::new("turn left", 180, "Turn left by N degrees, or 90.", |turn, degrees| {
            rotate_by(turn, -DEGREE * degrees.unwrap_or(90) as i32);
        }),
        Verb::new("turn right", 180, "Turn right.", |turn, degrees| {
            rotate_by(turn, DEGREE * degrees.unwrap_or(90) as i32);
        }),
        Verb::new("snap left", 0, "Turn left by a sixteenth of a circle.", |turn, _| {
            rotate_by(turn, -SNAP_ANGLE);
        }),
        Verb::new("snap right", 0, "A sixteenth to the right.", |turn, _| {
            rotate_by(turn, SNAP_ANGLE);
        }),
        Verb::new("face way", 0, "Turn to the way that guide gives.", |turn, _| face_path(turn)),
        Verb::new("push", 0, "Push a hollow wall beside you.", |turn, _| push_wall(turn)),
        Verb::new("rest", 60, "Let N seconds pass, or 1.", wait_seconds),
    ]
}

/// The state at the start of a command, against which new danger is detected.
pub struct Baseline {
    had_threat: bool,
    health: i32,
    level_index: u32,
}

impl Baseline {
    pub fn new<G: FirstPersonGame>(game: &G) -> Self {
        let (had_threat, level_index) = (game.find_threat().is_some(), get_level_index(game));
        Self { had_threat, health: game.health(), level_index }
    }

    /// Whether a long command should stop: on damage, a projectile, a new enemy or a new level.
    fn is_interrupted<G: FirstPersonGame>(&self, game: &G) -> bool {
        game.health() < self.health
            || game.get_dodge_direction().is_some()
            || get_level_index(game) != self.level_index
            || !self.had_threat && game.find_threat().is_some()
    }

    /// Announces the player's health if it has fallen, and any threat.
    pub fn announce_danger<G: FirstPersonGame>(&self, turn: &mut TurnSimulation<G>) {
        let health = turn.game().health();
        if health < self.health {
            turn.announce(format_args!("Health {health}."));
        }
        turn.announce_with(describe_danger);
    }

    fn finish_move<G: FirstPersonGame>(&self, turn: &mut TurnSimulation<G>) {
        turn.announce(describe_junction(&turn.game().world().map, turn.game().player().cell()));
        self.announce_danger(turn);
    }
}

fn get_level_index<G: FirstPersonGame>(game: &G) -> u32 {
    (G::HOOKS.get_level_index)(game)
}

fn describe_danger<G: FirstPersonGame>(game: &G, text: &mut String) {
    if let Some((name, position)) = game.find_threat() {
        let pose = game.player().pose();
        let distance = pose.get_rounded_distance(position);
        _ = write!(text, "Enemy: {name}, {distance} away, {}.", pose.get_bearing_to(position));
    }
    if game.get_dodge_direction().is_some() {
        text.push_str(" Dodge!");
    }
}

/// Returns input that turns `player` to `heading` in one tick, as a mouse can.
pub fn build_turn_input(player: &Player, heading: Heading) -> Input {
    let mut input = Input::default();
    input.push(&TURN, player.pose().heading.get_bearing_to(heading).0);
    input
}

fn rotate_by<G: FirstPersonGame>(turn: &mut TurnSimulation<G>, angle: i32) {
    let heading = turn.game().player().pose().heading.rotated_by(angle);
    turn.step(build_turn_input(turn.game().player(), heading));
    turn.announce(format_args!("Facing {}.", heading.get_fine_compass_point()));
    turn.announce_with(describe_danger);
}

/// Returns a description of the path to the next goal, and the path's first segment.
fn get_directions<G: FirstPersonGame>(game: &G, max_segments: usize) -> (String, Option<IVec2>) {
    let path = Navigator::default().find_path(&game.world().map, game.player(), &game.get_goals());
    let Some((goal, segments)) = path else {
        return ("There is no way on from here. Restart.".into(), None);
    };
    (narration::describe_path(goal, &segments, max_segments), segments.first().copied())
}

fn face_path<G: FirstPersonGame>(turn: &mut TurnSimulation<G>) {
    let (text, segment) = get_directions(turn.game(), 1);
    if let Some(segment) = segment {
        turn.step(build_turn_input(turn.game().player(), Heading::from_offset(segment)));
    }
    turn.announce(text);
    turn.announce_with(describe_danger);
}

fn walk_ahead<G: FirstPersonGame>(turn: &mut TurnSimulation<G>, cells: Option<u32>) {
    let direction = turn.game().player().pose().heading.to_cardinal();
    let segment = get_directions(turn.game(), 1).1.filter(|segment| segment.signum() == direction);
    let segment_length = segment.map(|segment| segment.abs().max_element() as u32);
    walk_straight(turn, direction, cells.or(segment_length));
}

/// Walks `cells` cells in `direction`, or to the next junction if `cells` is `None`.
fn walk_straight<G: FirstPersonGame>(
    turn: &mut TurnSimulation<G>,
    direction: IVec2,
    cells: Option<u32>,
) {
    let (baseline, heading) = (Baseline::new(turn.game()), Heading::from_offset(direction));
    turn.step(build_turn_input(turn.game().player(), heading));
    let known = narration::find_landmarks(&turn.game().world().map, turn.game().player());
    let (mut walked, mut obstacle) = (0, None);
    while walked < cells.unwrap_or(MAX_WALK_CELLS) && obstacle.is_none() && !turn.is_over() {
        let (map, player) = (&turn.game().world().map, turn.game().player());
        let is_branch =
            |cell| map.get_tile(cell).is_walkable(true) || map.get_tile(cell).is_push_wall();
        // Along the side of a room, only the first cell counts as a junction.
        let sides = [direction.perp(), -direction.perp()].map(|side| player.cell() + side);
        let is_junction = sides.iter().any(|&side| is_branch(side) && !is_branch(side - direction));
        if walked > 0 && (cells.is_none() && is_junction || baseline.is_interrupted(turn.game())) {
            break;
        }
        let next = player.cell() + direction;
        obstacle = match map.get_tile(next) {
            tile if tile.is_walkable(player.has_keycard()) => {
                (!walk_to(turn, centre_of(next))).then_some("Something")
            }
            Tile::Door { .. } => Some("A locked door"),
            Tile::Pillar => Some("A pillar"),
            Tile::PushWall(_) => Some("A hollow wall"),
            _ => Some("A wall"),
        };
        walked += u32::from(obstacle.is_none());
    }
    if baseline.level_index == get_level_index(turn.game()) {
        if walked > 0 {
            turn.announce_first(format_args!("{walked} {}.", heading.get_compass_point()));
        }
        if let Some(name) = obstacle.filter(|_| walked == 0 || cells.is_some()) {
            turn.announce(format_args!("{name} is in the way."));
        }
        let game = turn.game();
        turn.announce(describe_new_landmark(&game.world().map, game.player(), &known));
    }
    baseline.finish_move(turn);
}

/// Walks to `target` without turning, or until the level ends. Returns `false` on timeout.
fn walk_to<G: FirstPersonGame>(turn: &mut TurnSimulation<G>, target: Vec2) -> bool {
    let level_index = get_level_index(turn.game());
    for _ in 0..CELL_TIMEOUT_TICKS {
        let (pose, mut input) = (turn.game().player().pose(), Input::default());
        let offset = target - pose.position;
        let has_level_ended = get_level_index(turn.game()) != level_index || turn.is_over();
        if offset.length() < ARRIVAL_DISTANCE || has_level_ended {
            return true;
        }
        pose.set_move_input((offset / SLOWING_DISTANCE).clamp_length_max(1.0), &mut input);
        turn.step(input);
    }
    false
}

fn push_wall<G: FirstPersonGame>(turn: &mut TurnSimulation<G>) {
    let baseline = Baseline::new(turn.game());
    let (map, player) = (&turn.game().world().map, turn.game().player());
    let mut sides = [player.pose().heading.to_cardinal()].into_iter().chain(WAYS);
    let Some(side) = sides.find(|side| map.get_tile(player.cell() + side).is_push_wall()) else {
        return turn.announce("No hollow wall is beside you.");
    };
    let mut input = build_turn_input(player, Heading::from_offset(side));
    input.press(USE);
    turn.step(input);
    for _ in 0..PUSH_TIMEOUT_TICKS {
        turn.step(Input::default());
        if !turn.game().world().push_walls.is_moving() {
            break;
        }
    }
    baseline.finish_move(turn);
}

fn wait_seconds<G: FirstPersonGame>(turn: &mut TurnSimulation<G>, seconds: Option<u32>) {
    let baseline = Baseline::new(turn.game());
    for _ in 0..seconds.unwrap_or(1) * STEPS_PER_SECOND {
        if baseline.is_interrupted(turn.game()) {
            break;
        }
        turn.step(Input::default());
    }
    baseline.finish_move(turn);
}
