//! Maps a browser's gamepads to the standard layout.

use alloc::collections::BTreeSet;

use raycade_engine::{IVec2, ivec2};
use raycade_runtime::Gamepad;

use crate::protocol::GamepadState;

/// An axis within this many percent of zero is centred.
const CENTRE_TOLERANCE: i32 = 25;

#[derive(Debug, Default)]
pub struct GamepadMapper {
    /// The `(gamepad index, axis index)` of each non-standard axis that has been seen centred.
    centred_axes: BTreeSet<(u32, usize)>,
}

impl GamepadMapper {
    /// `has_look` is whether the current game turns the camera with the right stick.
    ///
    /// Without the standard mapping, any axis may be a trigger or a throttle that rests at -1. Only
    /// axes 0 and 1 are then used, each from when it is first centred, and axis 0 turns the camera.
    pub fn map_state(&mut self, state: &GamepadState, has_look: bool) -> Gamepad {
        let mut gamepad = Gamepad::default();
        for (bit, &is_down) in (0..u16::BITS).zip(&state.buttons) {
            gamepad.set_buttons(1 << bit, is_down);
        }
        if state.axes.is_empty() {
            self.centred_axes.retain(|&(index, _)| index != state.index);
        }
        let read_axis = |axis: usize| state.axes.get(axis).map(|value| (value * 100.0) as i32);
        gamepad.sticks = if state.is_standard {
            let [left_x, left_y, right_x, right_y] =
                [0, 1, 2, 3].map(|axis| read_axis(axis).unwrap_or(0));
            [ivec2(left_x, left_y), ivec2(right_x, right_y)]
        } else {
            let [x, y] = [0, 1].map(|axis| {
                read_axis(axis).map_or(0, |percent| self.filter_axis((state.index, axis), percent))
            });
            if has_look { [ivec2(0, y), ivec2(x, 0)] } else { [ivec2(x, y), IVec2::ZERO] }
        };
        gamepad
    }

    fn filter_axis(&mut self, axis: (u32, usize), percent: i32) -> i32 {
        if percent.abs() <= CENTRE_TOLERANCE {
            self.centred_axes.insert(axis);
        }
        if self.centred_axes.contains(&axis) { percent } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn map_axes(mapper: &mut GamepadMapper, axes: &[f32], has_look: bool) -> [IVec2; 2] {
        let state =
            GamepadState { index: 0, is_standard: false, buttons: vec![], axes: axes.to_vec() };
        mapper.map_state(&state, has_look).sticks
    }

    #[test]
    fn a_non_standard_axis_counts_only_after_it_has_been_centred() {
        let mapper = &mut GamepadMapper::default();
        assert_eq!(map_axes(mapper, &[0.0, -1.0, -1.0, -1.0], true), [IVec2::ZERO; 2]);
        assert_eq!(map_axes(mapper, &[1.0, -1.0, 0.0, 0.0], true), [IVec2::ZERO, ivec2(100, 0)]);
        map_axes(mapper, &[0.0, 0.0], true);
        assert_eq!(map_axes(mapper, &[0.5, -1.0], false), [ivec2(50, -100), IVec2::ZERO]);
    }

    #[test]
    fn a_gamepad_that_takes_a_disconnected_ones_index_is_calibrated_again() {
        let mapper = &mut GamepadMapper::default();
        map_axes(mapper, &[0.0, 0.0], true);
        map_axes(mapper, &[], true);
        assert_eq!(map_axes(mapper, &[-1.0, -1.0], true), [IVec2::ZERO; 2]);
    }
}
