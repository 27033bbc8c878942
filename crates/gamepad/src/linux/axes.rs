//! Maps evdev axes to sticks, triggers and the D-pad.
//!
//! Pads disagree on whether RX/RY or Z/RZ is the right stick, and many have both pairs. The resting
//! values identify them: a stick rests at the centre of its range, and a trigger at the minimum.

use std::collections::BTreeMap;

use evdev::{AbsInfo, AbsoluteAxisCode as Axis};
use raycade_engine::{IVec2, ivec2};
use raycade_runtime::Gamepad;

const LEFT_STICK: [Axis; 2] = [Axis::ABS_X, Axis::ABS_Y];
const RX_RY: [Axis; 2] = [Axis::ABS_RX, Axis::ABS_RY];
const Z_RZ: [Axis; 2] = [Axis::ABS_Z, Axis::ABS_RZ];
const BRAKE_GAS: [Axis; 2] = [Axis::ABS_BRAKE, Axis::ABS_GAS];
const HAT: [Axis; 2] = [Axis::ABS_HAT0X, Axis::ABS_HAT0Y];

/// The maximum distance of a resting axis from its centre or minimum, on a scale of -100 to 100.
const REST_TOLERANCE: i32 = 25;
/// A trigger is pressed above a third of its travel, on the same scale.
const TRIGGER_THRESHOLD: i32 = -33;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
enum Role {
    Stick,
    Triggers,
}

/// The axes of one pad.
pub struct Axes {
    /// By axis code.
    axes: BTreeMap<u16, AxisState>,
    /// A pair has no role, and no effect, until it has been seen at rest.
    roles: [([Axis; 2], Option<Role>); 3],
}

struct AxisState {
    info: AbsInfo,
    /// The last value reported. Until then `info` may have 0, which may be full deflection.
    value: Option<i32>,
}

impl Axes {
    pub fn new(infos: impl IntoIterator<Item = (Axis, AbsInfo)>) -> Self {
        let axes = infos.into_iter().map(|(axis, info)| (axis.0, AxisState { info, value: None }));
        let roles = [RX_RY, Z_RZ, BRAKE_GAS].map(|pair| (pair, None));
        let mut axes = Self { axes: axes.collect(), roles };
        axes.detect_roles();
        axes
    }

    pub fn set_value(&mut self, axis: Axis, value: i32) {
        self.axes.entry(axis.0).and_modify(|state| state.value = Some(value));
    }

    /// Assigns a role to each pair that is at rest and has none. Call it after each full report.
    pub fn detect_roles(&mut self) {
        let is_near =
            |position: IVec2, rest: i32| (position - rest).abs().max_element() <= REST_TOLERANCE;
        // An off-centre left stick means that the pad is in use, or has not reported yet.
        let is_idle = self.get_position(LEFT_STICK).is_none_or(|position| is_near(position, 0));
        self.roles = self.roles.map(|(pair, role)| {
            let detected = match self.get_position(pair) {
                Some(position) if is_near(position, 0) && pair != BRAKE_GAS => Some(Role::Stick),
                Some(position) if is_near(position, -100) && is_idle => Some(Role::Triggers),
                _ => None,
            };
            (pair, role.or(detected))
        });
    }

    /// Whether the right stick is on Z/RZ although the pad has RX/RY, as in PS4 HID reports.
    pub fn has_playstation_hid_layout(&self) -> bool {
        self.get_position(RX_RY).is_some()
            && self.roles.contains(&(Z_RZ, Some(Role::Stick)))
            && !self.roles.contains(&(RX_RY, Some(Role::Stick)))
    }

    /// The sticks, and the buttons that axes press.
    pub fn get_state(&self) -> Gamepad {
        let mut state = Gamepad::default();
        state.sticks[0] = self.get_reported_position(LEFT_STICK);
        for (pair, role) in self.roles {
            let Some(position) = self.get_position(pair) else { continue };
            // An unused pair may also rest at its centre, so the larger deflection counts.
            let is_larger = position.length_squared() > state.sticks[1].length_squared();
            if role == Some(Role::Stick) && is_larger {
                state.sticks[1] = position;
            }
            if role == Some(Role::Triggers) && position.x > TRIGGER_THRESHOLD {
                state.buttons |= Gamepad::LEFT_TRIGGER;
            }
            if role == Some(Role::Triggers) && position.y > TRIGGER_THRESHOLD {
                state.buttons |= Gamepad::RIGHT_TRIGGER;
            }
        }
        let hat = self.get_reported_position(HAT);
        state.set_buttons(Gamepad::LEFT, hat.x < 0);
        state.set_buttons(Gamepad::RIGHT, hat.x > 0);
        state.set_buttons(Gamepad::UP, hat.y < 0);
        state.set_buttons(Gamepad::DOWN, hat.y > 0);
        state
    }

    /// The values of `pair` from -100 to 100, if the pad has both axes.
    fn get_position(&self, pair: [Axis; 2]) -> Option<IVec2> {
        let [x, y] = pair.map(|axis| self.axes.get(&axis.0).map(AxisState::get_percent));
        Some(ivec2(x?, y?))
    }

    /// The values of `pair` from -100 to 100, with 0 for an axis that has not reported.
    fn get_reported_position(&self, pair: [Axis; 2]) -> IVec2 {
        IVec2::from(pair.map(|axis| {
            let state = self.axes.get(&axis.0).filter(|state| state.value.is_some());
            state.map_or(0, AxisState::get_percent)
        }))
    }
}

impl AxisState {
    fn get_percent(&self) -> i32 {
        let value = i64::from(self.value.unwrap_or(self.info.value()));
        let [minimum, maximum] = [self.info.minimum(), self.info.maximum()].map(i64::from);
        (200 * (value - minimum) / (maximum - minimum).max(1) - 100).clamp(-100, 100) as i32
    }
}
