//! Plans which wall to push next. A push is irreversible, so the planner runs a depth-first search
//! over pushes on a copy of the map.

use alloc::vec::Vec;

use raycade_engine::{IVec2, WAYS};

use super::reachability::{Bound, ReachableCells};
use crate::world::Push;
use crate::{Player, Tile, TileMap};

/// The search budget of [`PushPlanner::is_solvable`], in cells visited.
const SOLVABILITY_BUDGET: u32 = 2_000_000;

/// The state after a sequence of pushes.
#[derive(Debug)]
struct SearchNode {
    has_keycard: bool,
    /// The cells that must still be reached before the exit.
    goals: Vec<IVec2>,
    untried: Vec<Push>,
    /// The push being explored from this node, and the wall's destination.
    current: Option<(Push, IVec2)>,
}

#[derive(Debug)]
pub struct PushPlanner {
    map: TileMap,
    stack: Vec<SearchNode>,
    /// In cells visited. It can go negative, because a flood fill is never interrupted.
    remaining_budget: i64,
    is_solved: bool,
}

impl PushPlanner {
    /// Starts a search for pushes that let `player` reach each of `goals`, then the exit.
    pub fn new(map: &TileMap, player: &Player, goals: &[IVec2]) -> Self {
        let mut planner =
            Self { map: map.clone(), stack: Vec::new(), remaining_budget: 0, is_solved: false };
        planner.expand_node(player.cell(), player.has_keycard(), goals.into());
        planner
    }

    /// Continues the search for `budget` more cells. Returns whether it has finished.
    pub fn resume_search(&mut self, budget: u32) -> bool {
        self.remaining_budget += i64::from(budget);
        while !self.is_solved
            && let Some(node) = self.stack.last_mut()
        {
            if self.remaining_budget <= 0 {
                return false;
            }
            if let Some((push, destination)) = node.current.take() {
                self.map.set_tile(push.wall, Tile::PushWall(0));
                self.map.set_tile(destination, Tile::Floor);
            }
            let Some(push) = node.untried.pop() else {
                self.stack.pop();
                continue;
            };
            let destination = push.get_destination(&self.map);
            self.map.set_tile(push.wall, Tile::Floor);
            self.map.set_tile(destination, Tile::Wall(0));
            node.current = Some((push, destination));
            let (has_keycard, goals) = (node.has_keycard, node.goals.clone());
            self.expand_node(push.wall, has_keycard, goals);
        }
        true
    }

    /// Whether a bounded search finds that `player` can reach each of `goals`, then the exit.
    pub fn is_solvable(map: &TileMap, player: &Player, goals: &[IVec2]) -> bool {
        let mut planner = Self::new(map, player, goals);
        planner.resume_search(SOLVABILITY_BUDGET) && planner.is_solved
    }

    /// The first push of the solution. `None` if there is no solution, or it needs no push.
    pub fn first_push(&self) -> Option<Push> {
        self.stack.first()?.current.map(|(push, _)| push)
    }

    /// Checks whether the current map is solved, and otherwise pushes a node if it may be solvable.
    fn expand_node(&mut self, start: IVec2, has_keycard: bool, mut goals: Vec<IVec2>) {
        let map = &self.map;
        self.remaining_budget -= 2 * map.size().area() as i64;
        let reached = ReachableCells::new(map, start, has_keycard, Bound::Lower);
        let possible = ReachableCells::new(map, start, has_keycard, Bound::Upper);
        goals.retain(|&goal| !reached.contains(goal));
        self.is_solved = goals.is_empty() && reached.contains(map.exit());
        let is_possible = goals.iter().chain([&map.exit()]).all(|&goal| possible.contains(goal));
        if self.is_solved || !is_possible {
            return;
        }
        let is_unreached = |cell| possible.contains(cell) && !reached.contains(cell);
        let mut untried = Vec::new();
        for wall in map.size().positions().filter(|&cell| map.get_tile(cell).is_push_wall()) {
            // Prune walls that have no unreached cell beside them.
            if WAYS.iter().any(|side| is_unreached(wall + side)) {
                let directions = WAYS.into_iter().filter(|side| reached.contains(wall - side));
                let pushes = directions.map(|direction| Push { wall, direction });
                untried.extend(pushes.filter(|push| push.get_destination(map) != wall));
            }
        }
        let has_keycard = reached.has_keycard;
        self.stack.push(SearchNode { has_keycard, goals, untried, current: None });
    }
}
