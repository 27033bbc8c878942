//! Static analysis of a level: which objectives the ball cannot reach, and why.

mod height_bound;

use alloc::vec::Vec;

use raycade_engine::{DistanceField, IVec2, PendingObjective};

use self::height_bound::HeightBound;
use crate::autopilot::heuristic::DistanceHeuristic;
use crate::autopilot::segment_search::{SearchStatus, SegmentSearch};
use crate::physics::tile_map::Tile;
use crate::rules::Bounce;

const MAX_CRYSTAL_SEARCHES: u32 = 16;
const MAX_SEARCH_NODES: usize = 40_000;
const SEARCH_RESOLUTION: f32 = 3.0;

/// Calls `visit` with each cell that blocks do not separate from the ball.
pub fn visit_reachable(game: &Bounce, visit: &mut dyn FnMut(IVec2)) {
    list_cells(game, &find_connected_region(game)).for_each(visit);
}

/// The remaining hoops, the door, and then the remaining crystals.
pub fn list_objectives(game: &Bounce) -> Vec<PendingObjective> {
    let (map, region) = (&game.map, find_connected_region(game));
    let bound = HeightBound::new(map, list_cells(game, &region), game.ball.cell());
    let mut searches = 0..MAX_CRYSTAL_SEARCHES;
    let classify = |(cell, name, is_required): (IVec2, _, bool)| {
        let obstacle = if region.get_distance(cell).is_none() {
            Some("is sealed off")
        } else if is_required {
            bound.is_too_high(cell).then_some("is higher than any bounce reaches")
        } else {
            let is_search_allowed = searches.next().is_some();
            (is_search_allowed && !is_likely_reachable(game, cell)).then_some("seems out of reach")
        };
        PendingObjective { cell, name, obstacle, is_required }
    };
    let hoops = map.find_cells(Tile::Hoop).map(|cell| (cell, "hoop", true));
    let crystals = map.find_cells(Tile::Crystal).map(|cell| (cell, "crystal", false));
    hoops.chain([(map.door, "door", true)]).chain(crystals).map(classify).collect()
}

fn find_connected_region(game: &Bounce) -> DistanceField {
    let is_open = |cell| game.map.get_tile(cell) != Tile::Block;
    DistanceField::compute(game.map.tiles.size(), game.ball.cell(), &is_open)
}

fn list_cells(game: &Bounce, region: &DistanceField) -> impl Iterator<Item = IVec2> {
    game.map.tiles.size().positions().filter(|&cell| region.get_distance(cell).is_some())
}

/// The heuristic is fast but approximate, so a negative result is confirmed by a physics search.
fn is_likely_reachable(game: &Bounce, objective: IVec2) -> bool {
    if !DistanceHeuristic::from_map(&game.map, objective).is_unreachable_from(game.ball.cell()) {
        return true;
    }
    let mut search = SegmentSearch::new(game.ball, objective, SEARCH_RESOLUTION, false);
    loop {
        match search.expand_node(&game.map) {
            SearchStatus::Searching if search.node_count() < MAX_SEARCH_NODES => {}
            status => return status == SearchStatus::Found,
        }
    }
}
