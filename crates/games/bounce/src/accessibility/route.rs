//! Finds the shortest sequence of typed moves to the next hoop or the door.

use alloc::collections::{BTreeMap, BTreeSet, VecDeque};
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use raycade_engine::IVec2;

use super::move_controller::{MAX_CHAIN, MAX_HOP, MAX_JUMP, Move, MoveController, MoveKind};
use crate::physics::ball::Ball;
use crate::physics::tile_map::Tile;
use crate::rules::Bounce;

const MAX_VISITED_CELLS: usize = 1500;
/// A ball within this many tiles of the closed door could have entered it, had it been open.
const DOOR_MARGIN: f32 = 0.1;
/// Each kind of move, with the amounts to try in both directions. Chains must be last.
const CANDIDATES: [(MoveKind, RangeInclusive<i32>); 4] = [
    (MoveKind::Roll, 1..=12),
    (MoveKind::Hop, 0..=MAX_HOP as i32),
    (MoveKind::Jump, 2..=MAX_JUMP as i32),
    (MoveKind::Chain, 2..=MAX_CHAIN as i32),
];

/// A cell as an ordered map key.
type CellKey = [i32; 2];

/// Finds a route that hits no spike. It prefers one after which the level is still winnable, and
/// then one without chains, which skip checkpoints and are hard to visualise.
pub fn find_route(game: &Bounce) -> Option<Vec<Move>> {
    let mut fallback = None;
    let [without_chains @ .., _] = &CANDIDATES;
    let safe_route = [without_chains.as_slice(), &CANDIDATES].into_iter().find_map(|candidates| {
        let mut graph = MoveGraph { game, candidates, edges: BTreeMap::new() };
        let mut winnable_cache = BTreeMap::new();
        graph.search_breadth_first(game.ball, |graph, route, edge| {
            if game.is_door_open() || edge.hoops.is_empty() {
                return game.is_door_open() && edge.touches_door;
            }
            fallback.get_or_insert_with(|| [route, &[edge.action]].concat());
            let key = (edge.ball.cell().to_array(), edge.hoops.clone());
            *winnable_cache.entry(key).or_insert_with(|| graph.is_still_winnable(edge))
        })
    });
    safe_route.or(fallback)
}

/// A move, the ball after it, and what the ball touched during it.
struct Edge {
    action: Move,
    ball: Ball,
    hoops: BTreeSet<CellKey>,
    touches_door: bool,
}

/// The moves that hit no spike, from each resting cell. Edges are simulated lazily and cached.
struct MoveGraph<'a> {
    game: &'a Bounce,
    candidates: &'a [(MoveKind, RangeInclusive<i32>)],
    edges: BTreeMap<CellKey, Rc<[Edge]>>,
}

impl MoveGraph<'_> {
    fn get_edges(&mut self, ball: Ball) -> Rc<[Edge]> {
        let moves = self.candidates.iter().cloned().flat_map(|(kind, amounts)| {
            amounts.flat_map(move |amount| [Move { kind, amount }, Move { kind, amount: -amount }])
        });
        let edges = moves.filter_map(|action| simulate_move(self.game, ball, action));
        Rc::clone(self.edges.entry(ball.cell().to_array()).or_insert_with(|| edges.collect()))
    }

    /// Whether after `last` the ball can return to its current cell, or reach every objective.
    fn is_still_winnable(&mut self, last: &Edge) -> bool {
        let start = self.game.ball.cell();
        let hoops = self.game.map.find_cells(Tile::Hoop).map(|cell| cell.to_array());
        let mut missing: Vec<_> = hoops.filter(|cell| !last.hoops.contains(cell)).collect();
        let mut has_door = false;
        let route = self.search_breadth_first(last.ball, |_, _, edge| {
            missing.retain(|cell| !edge.hoops.contains(cell));
            has_door |= edge.touches_door;
            edge.ball.cell() == start || missing.is_empty() && has_door
        });
        route.is_some()
    }

    /// The shortest route whose last edge satisfies `is_goal`, which also gets the moves before it.
    fn search_breadth_first(
        &mut self,
        start: Ball,
        mut is_goal: impl FnMut(&mut Self, &[Move], &Edge) -> bool,
    ) -> Option<Vec<Move>> {
        let mut visited = BTreeSet::from([start.cell().to_array()]);
        let mut queue = VecDeque::from([(start, Vec::new())]);
        while visited.len() < MAX_VISITED_CELLS {
            let (ball, route) = queue.pop_front()?;
            for edge in &*self.get_edges(ball) {
                let extend_route = || [&route[..], &[edge.action]].concat();
                if is_goal(self, &route, edge) {
                    return Some(extend_route());
                }
                if visited.insert(edge.ball.cell().to_array()) {
                    queue.push_back((edge.ball, extend_route()));
                }
            }
        }
        None
    }
}

/// Simulates `action` from `ball`. Returns `None` if it hits a spike.
fn simulate_move(game: &Bounce, mut ball: Ball, action: Move) -> Option<Edge> {
    let (map, is_open) = (&game.map, game.is_door_open());
    let (margin, above) = (if is_open { 0.0 } else { DOOR_MARGIN }, map.door - IVec2::Y);
    let door_top = if map.get_tile(above) == Tile::Door { above } else { map.door };
    let (door_min, door_max) = (door_top.as_vec2() - margin, map.door.as_vec2() + 1.0 + margin);
    let mut controller = MoveController::new(&ball, action);
    let (mut hoops, mut touches_door) = (BTreeSet::new(), false);
    while let Some(input) = controller.next_input(&ball) {
        ball.step(input, &|cell| map.is_solid(cell, is_open));
        for cell in ball.get_nearby_cells() {
            match map.get_tile(cell) {
                Tile::Spike if map.is_touching(&ball, cell) => return None,
                Tile::Hoop if map.is_touching(&ball, cell) => _ = hoops.insert(cell.to_array()),
                _ => {}
            }
        }
        touches_door |= ball.overlaps_box(door_min, door_max);
    }
    Some(Edge { action, ball, hoops, touches_door })
}
