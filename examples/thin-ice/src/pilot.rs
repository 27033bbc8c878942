//! The autopilot, which plays the demo and proves that each level can be won.

use alloc::{collections::VecDeque, vec};

use raycade_engine::{Autopilot, IVec2, Input, WAYS};

use crate::{EAST, FULL_PUSH, HOME, NORTH, Penguin};

/// Searches again at every step. A level is small enough that it needs no state and no budget.
pub struct Pilot;

impl Autopilot<Penguin> for Pilot {
    fn new(_: &Penguin, _attempt: u32) -> Self {
        Self
    }

    fn steer(&mut self, game: &Penguin, _budget: u32) -> Option<Input> {
        let mut input = Input::default();
        if let Some(direction) = find_first_slide(game) {
            input.push(&EAST, direction.x * i32::from(FULL_PUSH));
            input.push(&NORTH, -direction.y * i32::from(FULL_PUSH));
        }
        Some(input)
    }
}

/// Returns the first slide of a shortest route home, by breadth-first search.
fn find_first_slide(game: &Penguin) -> Option<IVec2> {
    let mut visited = vec![game.cell];
    // Each entry is a cell where the penguin can stop, and the first slide of the route to it.
    let mut queue = VecDeque::from([(game.cell, None)]);
    while let Some((start, first_slide)) = queue.pop_front() {
        if game.grid[start] == HOME {
            return first_slide;
        }
        for direction in WAYS {
            let mut end = start;
            while game.can_slide(end, direction) {
                end += direction;
            }
            if !visited.contains(&end) {
                visited.push(end);
                queue.push_back((end, first_slide.or(Some(direction))));
            }
        }
    }
    None
}
