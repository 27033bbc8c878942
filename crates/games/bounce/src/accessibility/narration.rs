//! Text descriptions of the ball's surroundings.

use alloc::string::String;
use core::fmt::Write;

use raycade_engine::{IVec2, Status};

use crate::physics::tile_map::Tile;
use crate::rules::{Bounce, DEFEAT_TEXT, VICTORY_TEXT};

/// How far to scan for obstacles in each direction.
const SCAN_TILES: i32 = 8;
/// The name of the only lethal obstacle.
pub const SPIKES: &str = "Spikes";

pub fn describe_state(game: &Bounce, text: &mut String) {
    match game.status {
        Status::Playing => {}
        Status::Won => return text.push_str(VICTORY_TEXT),
        Status::Lost => return text.push_str(DEFEAT_TEXT),
    }
    let IVec2 { x, y } = game.ball.cell();
    let motion = if game.ball.is_grounded { "on the ground" } else { "in the air" };
    _ = write!(text, "Column {x}, row {y}, {motion}.");
    _ = write!(text, " Lives: {}. Hoops left: {}.", game.lives, game.hoops_left);
    describe_obstacles(game, text);
    let (name, offset) = find_next_goal(game);
    let [(columns, horizontal), (rows, vertical)] = split_offset(offset);
    _ = write!(text, " The {name} is {columns} {horizontal} and {rows} {vertical}.");
}

/// Appends the first obstacle on each side of the ball.
pub fn describe_obstacles(game: &Bounce, text: &mut String) {
    for (direction, side) in [(1, "right"), (-1, "left")] {
        if let Some((tiles, obstacle)) = find_first_obstacle(game, direction) {
            _ = write!(text, " {obstacle} {tiles} {side}.");
        }
    }
}

/// The magnitude and direction name of each component of `offset`.
pub fn split_offset(IVec2 { x, y }: IVec2) -> [(i32, &'static str); 2] {
    [(x.abs(), if x < 0 { "left" } else { "right" }), (y.abs(), if y > 0 { "down" } else { "up" })]
}

/// The name of the nearest hoop, or else the door, and its offset from the ball in cells.
pub fn find_next_goal(game: &Bounce) -> (&'static str, IVec2) {
    let origin = game.ball.cell();
    let hoop = game.map.find_cells(Tile::Hoop).min_by_key(|&cell| cell.manhattan_distance(origin));
    hoop.map_or(("door", game.map.door - origin), |cell| ("nearest hoop", cell - origin))
}

/// The distance in tiles and the name of the first obstacle in `direction`, which is -1 or 1.
pub fn find_first_obstacle(game: &Bounce, direction: i32) -> Option<(i32, &'static str)> {
    let (origin, step) = (game.ball.cell(), IVec2::X * direction);
    (1..=SCAN_TILES).find_map(|tiles| Some((tiles, get_obstacle(game, origin + step * tiles)?)))
}

/// The name of the obstacle that a ball would hit by rolling into `cell`.
fn get_obstacle(game: &Bounce, cell: IVec2) -> Option<&'static str> {
    let is_solid = |cell| game.map.is_solid(cell, game.is_door_open());
    let mut column = (0..game.map.tiles.size().end().y).map(|depth| cell + IVec2::Y * depth);
    let landing = column.find(|&cell| is_solid(cell + IVec2::Y))?;
    match game.map.get_tile(landing) {
        _ if is_solid(cell) => Some("Wall"),
        Tile::Spike => Some(SPIKES),
        _ => (game.ball.is_grounded && landing != cell).then_some("Drop"),
    }
}
