//! The autopilot, which plays the demo and proves each level.

use raycade_engine::{Autopilot, Input, WAYS};

use crate::{EAST, NORTH, Penguin};

/// Searches breadth first from where the penguin is. A level has too few cells to need a budget.
pub struct Pilot;

impl Autopilot<Penguin> for Pilot {
    fn new(_: &Penguin, _attempt: u32) -> Self {
        Self
    }

    fn steer(&mut self, game: &Penguin, _budget: u32) -> Option<Input> {
        // Each place where it can stop, and the first way of the route there.
        let (mut stops, mut next) = (alloc::vec![(game.cell, None)], 0);
        while let Some(&(from, first)) = stops.get(next) {
            for way in WAYS {
                let mut to = from;
                while game.slides(to, way) {
                    to += way;
                }
                if stops.iter().all(|stop| stop.0 != to) {
                    stops.push((to, first.or(Some(way))));
                }
            }
            next += 1;
        }
        let home = stops.iter().find(|stop| game.grid[stop.0] == b'E');
        let (way, mut input) = (home.and_then(|stop| stop.1).unwrap_or_default(), Input::default());
        input.push(&EAST, 100 * way.x);
        input.push(&NORTH, -100 * way.y);
        Some(input)
    }
}
