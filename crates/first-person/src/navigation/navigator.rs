//! Chooses the next goal, and finds and follows the shortest path to it.

use alloc::vec::Vec;

use raycade_engine::{Checksum, DistanceField, IVec2, Input, Size, Vec2, centre_of};

use super::lattice::Lattice;
use super::path_follower::PathFollower;
use super::push_planner::PushPlanner;
use crate::world::Push;
use crate::{Item, Player, Pose, Tile, TileMap, World, input};

/// The distance field grows by this many nodes between checks for the player's node.
const NODES_PER_EXPANSION: u32 = 64;
/// The push planner's budget in [`Navigator::find_path`], in cells visited.
const PATH_QUERY_BUDGET: u32 = 20_000_000;
/// To push a wall, the camera aims at the cell this far behind it, which aligns the heading.
const PUSH_AIM_DISTANCE: i32 = 9;

/// The optional goals of a [`Navigator`]. The keycard and the exit are always goals.
#[derive(Clone, Debug, Default)]
pub struct NavigationGoals {
    /// Whether to collect a health pack first.
    pub needs_health: bool,
    /// Whether to collect ammo first.
    pub needs_ammo: bool,
    /// Whether to collect weapons.
    pub needs_weapons: bool,
    /// The cells of the enemies that must be killed.
    pub enemy_cells: Vec<IVec2>,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
enum Goal {
    Item(Item),
    Enemy,
    Push,
    Exit,
}

/// The first goal that has a path is chosen. Only goals that are required to win fall back to
/// [`Lattice::HalfCells`], because it has four times as many nodes.
const GOAL_PRIORITIES: [(Goal, Lattice); 11] = [
    (Goal::Item(Item::Health), Lattice::Cells),
    (Goal::Item(Item::Ammo), Lattice::Cells),
    (Goal::Item(Item::SecondWeapon), Lattice::Cells),
    (Goal::Item(Item::ThirdWeapon), Lattice::Cells),
    (Goal::Item(Item::Keycard), Lattice::Cells),
    (Goal::Item(Item::Keycard), Lattice::HalfCells),
    (Goal::Enemy, Lattice::Cells),
    (Goal::Push, Lattice::Cells),
    (Goal::Enemy, Lattice::HalfCells),
    (Goal::Exit, Lattice::Cells),
    (Goal::Exit, Lattice::HalfCells),
];

/// The inputs of one path search.
struct Query<'a> {
    map: &'a TileMap,
    player: &'a Player,
    goals: &'a NavigationGoals,
    /// The next wall to push, once the push planner has found it.
    push: Option<Push>,
    /// Whether the path may pass between pillars.
    allows_half_cells: bool,
}

/// An incremental breadth-first path finder, and the movement of every 3D autopilot.
#[derive(Debug, Default)]
pub struct Navigator {
    follower: PathFollower,
    /// A hash of the inputs on which `distances` depends.
    cache_key: Checksum,
    /// The index in [`GOAL_PRIORITIES`] of the goal that `distances` is measured from.
    goal_index: Option<usize>,
    distances: DistanceField,
    /// The goal's cells. A field, so that the allocation is reused.
    sources: Vec<IVec2>,
    /// A map revision and its push planner, which is `None` if the map has no push walls.
    planner: Option<(Checksum, Option<PushPlanner>)>,
}

impl Navigator {
    /// Returns the input for the next tick. Returns `None` if no goal has a path, or if the search
    /// needs more than `budget` nodes, in which case the next call resumes it.
    pub fn steer(
        &mut self,
        world: &World,
        player: &Player,
        goals: &NavigationGoals,
        budget: u32,
    ) -> Option<Input> {
        if world.push_walls.is_moving() {
            return Some(Input::default());
        }
        let (map, pose) = (&world.map, player.pose());
        let mut query = Query { map, player, goals, push: None, allows_half_cells: true };
        if let Some(planner) = self.get_planner(&query) {
            query.push = planner.resume_search(budget).then(|| planner.first_push())?;
        }
        let (goal, lattice) = self.select_goal(&query, budget)?;
        if let (Goal::Push, Some(Push { wall, direction })) = (goal, query.push)
            && player.cell() == wall - direction
        {
            let mut input =
                self.turn_towards(pose, centre_of(wall + direction * PUSH_AIM_DISTANCE));
            if pose.heading.to_cardinal() == direction {
                input.press(input::USE);
            }
            return Some(input);
        }
        let start_node = lattice.find_nearest_node(map, pose.position, player.has_keycard());
        Some(self.follower.follow_path(lattice, pose, start_node, &self.distances))
    }

    /// Returns input that turns towards `point`, continuing smoothly from [`Self::steer`].
    pub(crate) fn turn_towards(&mut self, pose: &Pose, point: Vec2) -> Input {
        self.follower.turn_towards(pose, point)
    }

    /// Returns the name of the next goal, and a shortest path to it as straight segments, each an
    /// offset in whole cells. Ties are broken in favour of going straight.
    pub(crate) fn find_path(
        &mut self,
        map: &TileMap,
        player: &Player,
        goals: &NavigationGoals,
    ) -> Option<(&'static str, Vec<IVec2>)> {
        let mut query = Query { map, player, goals, push: None, allows_half_cells: false };
        if let Some(planner) = self.get_planner(&query)
            && planner.resume_search(PATH_QUERY_BUDGET)
        {
            query.push = planner.first_push();
        }
        let name = match self.select_goal(&query, u32::MAX)?.0 {
            Goal::Item(item) => item.name(),
            Goal::Enemy => "Next enemy",
            Goal::Push => "Wall to push",
            Goal::Exit => "Exit",
        };
        let (mut cell, mut segments) = (player.cell(), Vec::<IVec2>::new());
        let get_distance = |cell| self.distances.get_distance(cell);
        while let Some(next) = self.distances.find_closer_neighbour(cell) {
            if let Some(segment) = segments.last_mut()
                && get_distance(cell + segment.signum()) == get_distance(next)
            {
                cell += segment.signum();
                *segment += segment.signum();
            } else {
                segments.push(next - cell);
                cell = next;
            }
        }
        Some((name, segments))
    }

    fn get_planner(&mut self, query: &Query<'_>) -> Option<&mut PushPlanner> {
        let Query { map, player, goals, .. } = *query;
        self.planner.take_if(|(revision, _)| *revision != map.revision());
        let create =
            || map.has_push_walls().then(|| PushPlanner::new(map, player, &goals.enemy_cells));
        self.planner.get_or_insert_with(|| (map.revision(), create())).1.as_mut()
    }

    /// Expands a distance field from each goal in turn, and returns the first to reach the player.
    fn select_goal(&mut self, query: &Query<'_>, budget: u32) -> Option<(Goal, Lattice)> {
        let Query { map, player, goals, .. } = *query;
        let mut cache_key = map.revision();
        cache_key.add(u64::from(goals.needs_health) << 1 | u64::from(goals.needs_ammo));
        goals.enemy_cells.iter().for_each(|cell| cache_key.add_point(cell.as_vec2()));
        if core::mem::replace(&mut self.cache_key, cache_key) != cache_key {
            self.goal_index = None;
        }
        let uses_half_cells = query.allows_half_cells && map.has_pillars();
        for _ in 0..=budget / NODES_PER_EXPANSION {
            if let Some(index) = self.goal_index {
                let (goal, lattice) = GOAL_PRIORITIES[index];
                let node = lattice.find_nearest_node(map, player.position(), player.has_keycard());
                if self.distances.get_distance(node).is_some() {
                    return Some((goal, lattice));
                }
                let is_open = |node| lattice.is_open(map, node, player.has_keycard());
                // If the field is complete and still lacks `node`, move on to the next goal.
                let is_complete = self.distances.expand(NODES_PER_EXPANSION, &is_open);
                if !is_complete || self.distances.get_distance(node).is_some() {
                    continue;
                }
            }
            self.goal_index = (self.goal_index.map_or(0, |index| index + 1)..GOAL_PRIORITIES.len())
                .find(|&index| uses_half_cells || GOAL_PRIORITIES[index].1 == Lattice::Cells);
            self.start_search(GOAL_PRIORITIES[self.goal_index?], query);
        }
        None
    }

    fn start_search(&mut self, (goal, lattice): (Goal, Lattice), query: &Query<'_>) {
        let Query { map, player, goals, push, .. } = *query;
        let is_needed = |item| match item {
            Item::Keycard => !player.has_keycard(),
            Item::Ammo => goals.needs_ammo,
            Item::Health => goals.needs_health,
            Item::SecondWeapon | Item::ThirdWeapon => goals.needs_weapons,
        };
        self.sources.clear();
        match goal {
            Goal::Item(item) if !is_needed(item) => {}
            Goal::Item(item) => self.sources.extend(map.find_cells(Tile::Item(item))),
            Goal::Enemy => self.sources.extend(&goals.enemy_cells),
            Goal::Push => self.sources.extend(push.map(|push| push.wall - push.direction)),
            Goal::Exit => self.sources.push(map.exit()),
        }
        let size = if self.sources.is_empty() { Size::default() } else { lattice.get_size(map) };
        self.distances.reset(size);
        for &cell in &self.sources {
            self.distances.add_source(lattice.get_centre_node(cell));
        }
    }
}
