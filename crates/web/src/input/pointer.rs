//! Converts mouse and touch movement into camera rotation.

use raycade_engine::{IVec2, ivec2};

/// In hundredths of a degree per CSS pixel.
const MOUSE_SENSITIVITY: IVec2 = ivec2(12, -12);
pub const DRAG_SENSITIVITY: IVec2 = ivec2(42, -20);
/// A real mouse accelerates over several events. A movement that exceeds three times the previous
/// one by this many CSS pixels is a warp: the browser has recentred the locked pointer.
const WARP_THRESHOLD: i32 = 120;
/// Each rejected movement adds this to `expected_distance`, so sustained speed is soon accepted.
const WARP_THRESHOLD_STEP: i32 = 15;

/// Mouse look under pointer lock.
#[derive(Debug, Default)]
pub struct MouseLook {
    expected_distance: i32,
}

impl MouseLook {
    /// Returns the rotation for `movement`, which is zero for a warp.
    pub fn map_movement(&mut self, movement: IVec2) -> IVec2 {
        let distance = movement.abs().max_element();
        if distance > WARP_THRESHOLD + 3 * self.expected_distance {
            self.expected_distance += WARP_THRESHOLD_STEP;
            return IVec2::ZERO;
        }
        self.expected_distance = distance;
        movement * MOUSE_SENSITIVITY
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filter_movements<const N: usize>(movements: [i32; N]) -> [i32; N] {
        let mut mouse = MouseLook::default();
        movements.map(|x| mouse.map_movement(ivec2(x, 0)).x / MOUSE_SENSITIVITY.x)
    }

    #[test]
    fn a_pointer_warp_is_dropped_and_a_fast_movement_is_kept() {
        assert_eq!(filter_movements([4, 400, -400, 5]), [4, 0, 0, 5]);
        assert_eq!(filter_movements([20, 90, 300, 500, 80]), [20, 90, 300, 500, 80]);
    }
}
