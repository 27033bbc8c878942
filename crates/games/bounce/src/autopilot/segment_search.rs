//! A resumable weighted A* search, over the real physics, for the inputs that reach one objective.

use alloc::collections::{BTreeSet, BinaryHeap};
use alloc::vec::Vec;
use core::cmp::Reverse;

use raycade_engine::{IVec2, STEPS_PER_SECOND, cell_of};

use super::heuristic::DistanceHeuristic;
use crate::physics::ball::{Ball, BallInput};
use crate::physics::tile_map::{Tile, TileMap};

/// Each input is held for 100 ms, so that a human could reproduce the plan.
pub const MOVE_TICKS: u32 = STEPS_PER_SECOND / 10;
/// The physics ticks that one expansion simulates: 3 roll directions, with and without a bounce.
pub const EXPANSION_COST: u32 = 6 * MOVE_TICKS;
/// The cost of each tile of estimated distance. Each move so far costs 1.
const HEURISTIC_WEIGHT: f32 = 5.0;
/// After this many expansions, Manhattan distance is replaced by the costlier distance field.
const HEURISTIC_UPGRADE_EXPANSIONS: u32 = 300;
/// Makes both components of any velocity positive, in tiles per second.
const VELOCITY_BIAS: f32 = 16.2;
/// The velocity difference, in tiles per second, that is quantised like one tile of position.
const VELOCITY_SCALE: f32 = 4.5;

#[derive(Clone, Copy, Debug)]
struct Node {
    ball: Ball,
    parent: u32,
    depth: u32,
    /// The input that led here from `parent`.
    input: BallInput,
    is_goal: bool,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum SearchStatus {
    Searching,
    /// A path was found. Further expansions may find others.
    Found,
    Exhausted,
}

#[derive(Debug)]
pub struct SegmentSearch {
    /// Quantisation steps per tile, for detecting duplicate states.
    resolution: f32,
    objective: IVec2,
    heuristic: DistanceHeuristic,
    expansion_count: u32,
    nodes: Vec<Node>,
    /// A min-heap of (cost, node index).
    frontier: BinaryHeap<Reverse<(u32, u32)>>,
    visited: BTreeSet<u64>,
    /// The last node of the latest path found.
    goal: Node,
}

impl SegmentSearch {
    /// With `is_goal`, the objective is already collected and the only path is empty.
    pub fn new(ball: Ball, objective: IVec2, resolution: f32, is_goal: bool) -> Self {
        let root = Node { ball, parent: 0, depth: 0, input: BallInput::default(), is_goal };
        Self {
            resolution,
            objective,
            heuristic: DistanceHeuristic::manhattan(objective),
            expansion_count: 0,
            nodes: alloc::vec![root],
            frontier: [Reverse((0, 0))].into(),
            visited: BTreeSet::new(),
            goal: root,
        }
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The ball at the end of the latest path.
    pub fn get_final_ball(&self) -> Ball {
        self.goal.ball
    }

    /// The moves of the latest path, each as the ball before it and its input.
    pub fn get_path(&self) -> Vec<(Ball, BallInput)> {
        let (mut path, mut node) = (Vec::new(), self.goal);
        while node.depth > 0 {
            let parent = self.nodes[node.parent as usize];
            path.push((parent.ball, node.input));
            node = parent;
        }
        path.reverse();
        path
    }

    /// Expands the cheapest node on the frontier.
    pub fn expand_node(&mut self, map: &TileMap) -> SearchStatus {
        self.expansion_count += 1;
        if self.expansion_count == HEURISTIC_UPGRADE_EXPANSIONS {
            self.heuristic = DistanceHeuristic::from_map(map, self.objective);
            for Reverse((_, index)) in core::mem::take(&mut self.frontier) {
                self.push_frontier(index);
            }
        }
        let Some(Reverse((_, parent))) = self.frontier.pop() else {
            return SearchStatus::Exhausted;
        };
        let node = self.nodes[parent as usize];
        if node.is_goal {
            self.goal = node;
            return SearchStatus::Found;
        }
        for bounce in [false, true] {
            for input in [1, -1, 0].map(|roll| BallInput { roll, bounce }) {
                let mut ball = node.ball;
                if let Some(is_goal) = self.simulate_move(map, &mut ball, input)
                    && self.visited.insert(self.quantise_state(&ball) << 1 | u64::from(is_goal))
                {
                    self.nodes.push(Node { ball, parent, depth: node.depth + 1, input, is_goal });
                    self.push_frontier(self.nodes.len() as u32 - 1);
                }
            }
        }
        SearchStatus::Searching
    }

    fn push_frontier(&mut self, index: u32) {
        let Node { ball, depth, is_goal, .. } = self.nodes[index as usize];
        let distance = self.heuristic.estimate_distance(ball.position);
        let cost = if is_goal { 0 } else { depth + (distance * HEURISTIC_WEIGHT) as u32 };
        self.frontier.push(Reverse((cost, index)));
    }

    /// Applies one move to `ball`. Returns whether it touched the objective, or `None` on a spike.
    fn simulate_move(&self, map: &TileMap, ball: &mut Ball, input: BallInput) -> Option<bool> {
        let (is_door, mut is_goal) = (self.objective == map.door, false);
        for _ in 0..MOVE_TICKS {
            ball.step(input, &|cell| map.is_solid(cell, is_door));
            if map.is_touching_any(ball, Tile::Spike) {
                return None;
            }
            if is_door && map.is_touching_any(ball, Tile::Door) {
                return Some(true);
            }
            is_goal |= map.is_touching(ball, self.objective) && !is_door;
        }
        Some(is_goal)
    }

    fn quantise_state(&self, ball: &Ball) -> u64 {
        let position = cell_of(ball.position * self.resolution);
        let velocity = cell_of((ball.velocity + VELOCITY_BIAS) * self.resolution / VELOCITY_SCALE);
        let digits = [position.x, position.y, velocity.x, velocity.y];
        digits.into_iter().fold(0, |key, digit| key * 0x3fff + digit as u64)
    }
}
