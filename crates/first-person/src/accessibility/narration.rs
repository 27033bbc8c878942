//! Text descriptions of the player's surroundings. Each is appended to `text`, or returned.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use raycade_engine::{IVec2, Rect, Vec2, WAYS, centre_of};
use raycade_raycast::Obstacle;

use crate::{Heading, Player, Tile, TileMap};

/// The maximum distance of a landmark along each axis, in cells.
const LANDMARK_RANGE: i32 = 12;
const MAX_LANDMARKS: usize = 4;
const UNLOCKED_DOOR: &str = "Door";

/// The cell and name of a door, an item or the exit.
type Landmark = (IVec2, &'static str);

fn get_direction_name(direction: IVec2) -> &'static str {
    Heading::from_offset(direction).get_compass_point()
}

/// Describes the player's cell and heading, the open directions, and the keycard.
pub fn describe_player(map: &TileMap, player: &Player, text: &mut String) {
    let (IVec2 { x, y }, facing) = (player.cell(), player.pose().heading.get_compass_point());
    _ = write!(text, "Column {x}, row {y}, facing {facing}.");
    text.push_str(&describe_open_directions(map, player.cell()));
    text.push_str(if player.has_keycard() { " You have the keycard." } else { "" });
}

/// Describes the distance and bearing from `player` to the thing called `name` at `position`.
pub fn describe_location(player: &Player, name: &str, position: Vec2, text: &mut String) {
    let distance = player.pose().get_rounded_distance(position);
    let bearing = player.pose().get_bearing_to(position);
    let plural = if distance == 1 { "" } else { "s" };
    _ = write!(text, " The {name} is {distance} cell{plural} away, {bearing}.");
}

/// Returns a sentence such as " Open east, south.", or nothing if no direction is open.
fn describe_open_directions(map: &TileMap, cell: IVec2) -> String {
    let names: Vec<_> = map.get_open_directions(cell).map(get_direction_name).collect();
    if names.is_empty() { String::new() } else { format!(" Open {}.", names.join(", ")) }
}

/// Describes the kind of junction at `cell`, and any adjacent push walls.
pub(crate) fn describe_junction(map: &TileMap, cell: IVec2) -> String {
    let mut text = match map.get_open_directions(cell).count() {
        0 => "There is no way on.".into(),
        1 => format!("Dead end.{}", describe_open_directions(map, cell)),
        4 => "Open all round.".into(),
        _ => describe_open_directions(map, cell),
    };
    for direction in WAYS.into_iter().filter(|&side| map.get_tile(cell + side).is_push_wall()) {
        _ = write!(text, " Hollow wall {}.", get_direction_name(direction));
    }
    text
}

/// Describes the clear distance in each direction, and the nearest landmarks.
pub(crate) fn describe_surroundings(map: &TileMap, player: &Player) -> String {
    let clear_runs = WAYS.map(|direction| {
        let offsets = (1..i32::MAX).map(|distance| direction * distance);
        let is_clear = |offset: &IVec2| map.get_obstacle(player.cell() + offset) == Obstacle::None;
        offsets.take_while(is_clear).last().unwrap_or_default()
    });
    let label = if clear_runs == [IVec2::ZERO; 4] { "No way is clear" } else { "Clear" };
    let mut text = format!("{label}{}.", describe_offsets(&clear_runs));
    for &landmark in find_landmarks(map, player).iter().take(MAX_LANDMARKS) {
        text.push_str(&describe_landmark(player, landmark));
    }
    text
}

/// Describes the nearest landmark that is not in `known`, other than an unlocked door.
pub(crate) fn describe_new_landmark(map: &TileMap, player: &Player, known: &[Landmark]) -> String {
    let is_new = |landmark: &Landmark| landmark.1 != UNLOCKED_DOOR && !known.contains(landmark);
    let nearest = find_landmarks(map, player).into_iter().find(is_new);
    nearest.map_or_default(|landmark| describe_landmark(player, landmark))
}

/// Returns the landmarks that `player` can see, nearest first.
pub(crate) fn find_landmarks(map: &TileMap, player: &Player) -> Vec<Landmark> {
    let origin = player.cell();
    let get_landmark = |cell: IVec2| {
        let name = match map.get_tile(cell) {
            Tile::Door { is_locked: true, .. } => "Locked door",
            Tile::Door { .. } => UNLOCKED_DOOR,
            Tile::Item(item) => item.name(),
            Tile::Exit => "Exit",
            _ => return None,
        };
        // A closed door occludes its own centre, so test points just outside the nearer sides.
        let towards = (origin - cell).signum();
        let sides = IVec2::AXES.map(|axis| centre_of(cell) + (towards * axis).as_vec2() * 0.51);
        let is_visible = sides.iter().any(|&side| map.has_line_of_sight(player.position(), side));
        (cell != origin && is_visible).then_some((cell, name))
    };
    let cells = Rect::new(origin, IVec2::ONE).inflate(LANDMARK_RANGE).positions();
    let mut landmarks: Vec<_> = cells.filter_map(get_landmark).collect();
    landmarks.sort_by_key(|(cell, _)| cell.manhattan_distance(origin));
    landmarks
}

fn describe_landmark(player: &Player, (cell, name): Landmark) -> String {
    format!(" {name}{}.", describe_offsets(&IVec2::AXES.map(|axis| (cell - player.cell()) * axis)))
}

/// Describes the first `max_segments` of the path to `goal`, and the total length if there are more
/// and `max_segments` exceeds 1.
pub(crate) fn describe_path(goal: &str, segments: &[IVec2], max_segments: usize) -> String {
    let start = describe_offsets(&segments[..segments.len().min(max_segments)]);
    if segments.len() > max_segments && max_segments > 1 {
        let length: i32 = segments.iter().map(|segment| segment.abs().max_element()).sum();
        return format!("{goal}:{start}, and on; {length} in all.");
    }
    format!("{goal}:{}.", if segments.is_empty() { " here" } else { &start })
}

/// Lists the non-zero `offsets`, which are axis-aligned, as they are typed: " east 3, north 1".
fn describe_offsets(offsets: &[IVec2]) -> String {
    let mut text = String::new();
    for &offset in offsets.iter().filter(|&&offset| offset != IVec2::ZERO) {
        let separator = if text.is_empty() { "" } else { "," };
        let distance = offset.abs().max_element();
        _ = write!(text, "{separator} {} {distance}", get_direction_name(offset));
    }
    text
}
