//! Plans a whole level, with one search segment for each objective, and then plays the plan.
//!
//! If a segment starts in a state that always hits a spike, the previous segment resumes to find
//! another path. If it fails otherwise, the ball has passed a point of no return, so the objective
//! moves earlier in the order.

pub mod heuristic;
pub mod segment_search;

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::iter::repeat_n;

use raycade_engine::{Autopilot, IVec2, Input};

use self::segment_search::{EXPANSION_COST, MOVE_TICKS, SearchStatus, SegmentSearch};
use crate::physics::ball::{Ball, BallInput};
use crate::physics::tile_map::{Tile, TileMap};
use crate::rules::Bounce;

/// A search that is exhausted with fewer nodes than this started in a dead end.
const DEAD_END_NODES: usize = 150;
/// The limits on nodes in a segment and on changes to the objective order, per unit of effort.
const MAX_SEGMENT_NODES: usize = 40_000;
const MAX_REORDERS: u32 = 12;
const MAX_RESOLUTION: u32 = 12;
/// How many of the latest segments are checked for having collected an objective in passing.
const LOOKBACK_SEGMENTS: usize = 8;

#[derive(Debug, Default)]
pub struct BounceAutopilot {
    attempt: u32,
    /// The ball that the plan starts from. `None` once the plan is complete.
    start: Option<Ball>,
    /// The pickups in collection order, and then the door.
    objectives: Vec<IVec2>,
    /// One search for each objective so far. All but the last have found a path.
    segments: Vec<SegmentSearch>,
    reorder_count: u32,
    /// The reorders since an objective was last skipped. Each moves one twice as far as the last.
    reorder_streak: u32,
    /// The input of each remaining tick.
    plan: VecDeque<BallInput>,
}

impl Autopilot<Bounce> for BounceAutopilot {
    /// Orders the objectives by nearest neighbour. An odd `attempt` also collects the crystals.
    fn new(game: &Bounce, attempt: u32) -> Self {
        let crystals = game.map.find_cells(Tile::Crystal).filter(|_| attempt % 2 == 1);
        let mut objectives: Vec<IVec2> = game.map.find_cells(Tile::Hoop).chain(crystals).collect();
        let mut previous = game.ball.cell();
        for next in 0..objectives.len() {
            let nearest = (next..objectives.len())
                .min_by_key(|&index| objectives[index].manhattan_distance(previous));
            objectives.swap(next, nearest.unwrap_or(next));
            previous = objectives[next];
        }
        objectives.push(game.map.door);
        let start = Some(game.ball);
        let mut autopilot = Self { attempt, start, objectives, ..Self::default() };
        autopilot.begin_segment(&game.map);
        autopilot
    }

    /// `budget` is counted in simulated physics ticks.
    fn steer(&mut self, game: &Bounce, budget: u32) -> Option<Input> {
        if game.burst_ticks.is_some() {
            return Some(Input::default());
        }
        // A ball that moved between calls invalidates an unfinished plan.
        if self.start.is_some_and(|start| start != game.ball) {
            *self = Self::new(game, self.attempt);
        }
        for _ in 0..=budget / EXPANSION_COST {
            if self.start.is_none() {
                return self.plan.pop_front().map(Input::from);
            }
            self.advance_search(&game.map);
        }
        None
    }
}

impl BounceAutopilot {
    /// Scales the search limits and resolution. It grows by 1 for each pair of attempts.
    fn get_effort(&self) -> u32 {
        1 + self.attempt / 2
    }

    fn advance_search(&mut self, map: &TileMap) {
        let max_nodes = MAX_SEGMENT_NODES * self.get_effort() as usize;
        let Some(segment) = self.segments.last_mut() else { return };
        match segment.expand_node(map) {
            SearchStatus::Searching if segment.node_count() < max_nodes => {}
            SearchStatus::Found => self.begin_segment(map),
            _ => self.backtrack(map),
        }
    }

    /// Starts the search for the next objective, or builds the plan if none is left.
    fn begin_segment(&mut self, map: &TileMap) {
        let ball = self.segments.last().map(SegmentSearch::get_final_ball).or(self.start);
        if let (Some(&objective), Some(ball)) = (self.objectives.get(self.segments.len()), ball) {
            let resolution = (2 + self.get_effort()).min(MAX_RESOLUTION) as f32;
            let is_collected = self.is_already_collected(map, objective);
            self.segments.push(SegmentSearch::new(ball, objective, resolution, is_collected));
        } else {
            let moves = self.segments.drain(..).flat_map(|segment| segment.get_path());
            self.plan = moves.flat_map(|(_, input)| repeat_n(input, MOVE_TICKS as usize)).collect();
            self.start = None;
        }
    }

    fn is_already_collected(&self, map: &TileMap, objective: IVec2) -> bool {
        let recent = self.segments.iter().rev().take(LOOKBACK_SEGMENTS);
        let mut moves = recent.flat_map(SegmentSearch::get_path);
        objective != map.door && moves.any(|(ball, _)| map.is_touching(&ball, objective))
    }

    fn backtrack(&mut self, map: &TileMap) {
        let Some(failed) = self.segments.pop() else { return };
        let failed_index = self.segments.len();
        let can_reorder = self.reorder_count < MAX_REORDERS * self.get_effort();
        if failed.node_count() < DEAD_END_NODES && failed_index > 0 && can_reorder {
            // The previous segment is now the last, so its search resumes.
            return;
        }
        // The door must stay last, so move the objective before it instead.
        let is_door = self.objectives[failed_index] == map.door;
        let old_index = if is_door { failed_index.saturating_sub(1) } else { failed_index };
        if old_index > 0 && can_reorder {
            let new_index = old_index.saturating_sub(2usize.saturating_pow(self.reorder_streak));
            self.objectives[new_index..=old_index].rotate_right(1);
            self.segments.truncate(new_index);
            self.reorder_count += 1;
            self.reorder_streak += 1;
        } else {
            // Skip the objective, so that only unreachable ones remain when the plan ends.
            self.objectives.remove(failed_index);
            self.reorder_streak = 0;
        }
        self.begin_segment(map);
    }
}
