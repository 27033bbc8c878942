//! Generates a level: a maze with a central hall, a start and a gate.

use raycade_engine::{DistanceField, Grid, IVec2, Level, Rect, Size, WAYS, ivec2};
use raycade_maze::{Generator, Recipe};

use crate::spec::SPEC;

/// The fraction of dead ends that are opened into loops.
const BRAID_FRACTION: f32 = 0.5;
/// If no side exceeds `MAX_LIMITED_SIDE`, the path to the gate is at most `MAX_GATE_DISTANCE`
/// cells.
const MAX_LIMITED_SIDE: i32 = 63;
const MAX_GATE_DISTANCE: u32 = 300;

/// The player's start cell.
pub const START: IVec2 = ivec2(1, 1);
/// The letter of the hall's floor.
pub const HALL_LETTER: u8 = b',';

/// `size` is in cells, walls included. Both sides must be odd and at least 7.
pub fn generate_level(seed: u64, size: Size) -> Level {
    let rooms = Size::new(size.width / 2, size.height / 2);
    let recipe =
        Recipe { generator: Generator::Backtracker, size: rooms, seed, braid: BRAID_FRACTION };
    let maze = recipe.make().maze;
    let (walls, hall) = (maze.to_wall_grid(), get_hall_rect(rooms));

    // Pillars are one cell from the hall's sides, so they never block a path.
    let inner = hall.inflate(-1);
    let is_pillar = |cell: IVec2| (cell.cmpeq(inner.start) | cell.cmpeq(inner.end - 1)).all();
    let mut grid = Grid::from_fn(walls.size(), |cell| match walls[cell] {
        _ if cell == START => b'S',
        _ if is_pillar(cell) => b'I',
        _ if hall.contains(cell) => HALL_LETTER,
        true => b'#',
        false => b'.',
    });
    let gate = find_furthest_gate(&grid);
    grid[gate] = b'E';

    // The player starts facing the longer of the two corridors.
    let get_corridor_length = |direction: IVec2| {
        (1..size.end().max_element()).find(|&cells| !is_open(&grid, START + direction * cells))
    };
    Level {
        facing: usize::from(get_corridor_length(WAYS[1]) >= get_corridor_length(WAYS[0])),
        ..Level::from_grid(&SPEC, grid)
    }
}

fn is_open(grid: &Grid<u8>, cell: IVec2) -> bool {
    !matches!(grid.get(cell), None | Some(b'#' | b'I'))
}

/// Returns the hall's cells. The hall covers whole rooms, so the walls around it stay intact.
fn get_hall_rect(rooms: Size) -> Rect {
    let get_room_count = |rooms: i32| match rooms {
        ..7 => 2,
        7..12 => 4 - rooms % 2,
        _ => 4 + rooms % 2,
    };
    let extent = rooms.end().map(get_room_count);
    Rect::new((rooms.end() - extent) / 2 * 2 + 1, 2 * extent - 1)
}

/// Returns the border cell with the longest path from the start, within the limit on that length.
fn find_furthest_gate(tiles: &Grid<u8>) -> IVec2 {
    let distances = DistanceField::compute(tiles.size(), START, &|cell| is_open(tiles, cell));
    let last = tiles.size().end() - 1;
    let max_distance =
        if last.max_element() < MAX_LIMITED_SIDE { MAX_GATE_DISTANCE } else { u32::MAX };
    let border = tiles.size().positions().filter(|&cell| cell.min(last - cell).min_element() == 0);
    let candidates = border.filter_map(|cell| {
        Some((distances.get_distance(distances.find_closer_neighbour(cell)?)? + 1, cell))
    });
    let furthest = candidates
        .filter(|&(distance, _)| distance <= max_distance)
        .max_by_key(|&(distance, _)| distance);
    furthest.expect("the start lies beside the border").1
}
