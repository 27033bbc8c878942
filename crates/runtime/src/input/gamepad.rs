//! Gamepad state in the W3C standard layout, and its mapping to game controls and menu keys.

use raycade_engine::{Effect, IVec2, Key, Spec, SystemAction, ivec2};

/// The deflection, in percent, that gives full output. Few sticks reach 100 on the diagonals.
const SATURATION: f32 = 80.0;
/// The deflection, in percent, past which the left stick acts as the D-pad in menus.
const MENU_THRESHOLD: i32 = 60;
/// The turn per tick at full deflection, rightward and upward, in hundredths of a degree.
const MAX_TURN_RATE: IVec2 = ivec2(150, 60);

/// The gamepad buttons for a game's first, second and third touch button.
const ACTION_BUTTONS: [u16; 3] = [
    Gamepad::SOUTH | Gamepad::RIGHT_TRIGGER,
    Gamepad::WEST | Gamepad::LEFT_TRIGGER,
    Gamepad::NORTH | Gamepad::RIGHT_BUMPER,
];
const SHIFT_BUTTONS: u16 = Gamepad::LEFT_BUMPER | Gamepad::LEFT_STICK;
const MENU_KEYS: [(u16, Key); 6] = [
    (Gamepad::EAST | Gamepad::START, Key::Escape),
    (Gamepad::SOUTH, Key::Enter),
    (Gamepad::UP, Key::Up),
    (Gamepad::DOWN, Key::Down),
    (Gamepad::LEFT, Key::Left),
    (Gamepad::RIGHT, Key::Right),
];

/// The state of a gamepad. A disconnected one has the default state.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub struct Gamepad {
    /// A bit mask of the held buttons.
    pub buttons: u16,
    /// The deflections of the left and right sticks, rightward and downward, in percent.
    pub sticks: [IVec2; 2],
}

#[expect(missing_docs, reason = "the names are those of the W3C standard layout")]
impl Gamepad {
    pub const SOUTH: u16 = 1;
    pub const EAST: u16 = 1 << 1;
    pub const WEST: u16 = 1 << 2;
    pub const NORTH: u16 = 1 << 3;
    pub const LEFT_BUMPER: u16 = 1 << 4;
    pub const RIGHT_BUMPER: u16 = 1 << 5;
    pub const LEFT_TRIGGER: u16 = 1 << 6;
    pub const RIGHT_TRIGGER: u16 = 1 << 7;
    pub const SELECT: u16 = 1 << 8;
    pub const START: u16 = 1 << 9;
    pub const LEFT_STICK: u16 = 1 << 10;
    pub const UP: u16 = 1 << 12;
    pub const DOWN: u16 = 1 << 13;
    pub const LEFT: u16 = 1 << 14;
    pub const RIGHT: u16 = 1 << 15;
}

impl Gamepad {
    /// Presses or releases the buttons in `mask`.
    pub const fn set_buttons(&mut self, mask: u16, is_down: bool) {
        self.buttons = if is_down { self.buttons | mask } else { self.buttons & !mask };
    }

    /// The sum of the left stick and the D-pad, rightward and upward, in percent.
    pub(crate) fn get_movement(self, dead_zone: i32) -> IVec2 {
        let read = |mask| if self.buttons & mask == 0 { 0 } else { 100 };
        let dpad = ivec2(read(Self::RIGHT) - read(Self::LEFT), read(Self::DOWN) - read(Self::UP));
        apply_dead_zone(self.sticks[0] + dpad, dead_zone)
    }

    /// The right stick's turn per tick. A quadratic response leaves most of its range for fine aim.
    pub(super) fn get_turn_rate(self, dead_zone: i32) -> IVec2 {
        let percent = apply_dead_zone(self.sticks[1], dead_zone);
        percent * percent.abs() * MAX_TURN_RATE / (100 * 100)
    }

    /// `buttons`, plus the D-pad directions in which the left stick is deflected.
    pub(super) fn get_virtual_buttons(mut self) -> u16 {
        let IVec2 { x, y } = self.sticks[0];
        let directions = [(Self::UP, -y), (Self::DOWN, y), (Self::LEFT, -x), (Self::RIGHT, x)];
        for (mask, deflection) in directions {
            if deflection > MENU_THRESHOLD {
                self.buttons |= mask;
            }
        }
        self.buttons
    }
}

/// The button masks of two consecutive gamepad states.
#[derive(Clone, Copy, Debug, Default)]
pub struct ButtonChange {
    pub previous: u16,
    pub current: u16,
}

impl ButtonChange {
    /// The key that a newly pressed button stands for in menus.
    pub fn find_menu_key(self) -> Option<Key> {
        let pressed = self.current & !self.previous;
        MENU_KEYS.iter().find(|(mask, _)| pressed & mask != 0).map(|&(_, key)| key)
    }

    /// Iterates over the game effects whose buttons changed, each with whether it is now down.
    pub fn iter_effects(self, spec: &Spec) -> impl Iterator<Item = (Effect, bool)> + use<> {
        let find_action = |index: usize| {
            let name = spec.input.touch_buttons.get(index);
            let control = spec.controls.iter().find(|control| Some(&control.name) == name);
            (ACTION_BUTTONS[index], control.map(|control| control.effect))
        };
        let shift = (SHIFT_BUTTONS, spec.input.shift_button.map(Effect::Hold));
        let pause = (Gamepad::SELECT, Some(Effect::System(SystemAction::Pause)));
        let mappings = [find_action(0), find_action(1), find_action(2), shift, pause];
        mappings.into_iter().filter_map(move |(mask, effect)| {
            let (was_down, is_down) = (self.previous & mask != 0, self.current & mask != 0);
            (is_down != was_down).then_some((effect?, is_down))
        })
    }
}

/// Applies a radial dead zone to `deflection`, and flips y from downward to upward. All values are
/// in percent, and the result's length is at most 100.
pub fn apply_dead_zone(deflection: IVec2, dead_zone: i32) -> IVec2 {
    let (deflection, dead_zone) = (ivec2(deflection.x, -deflection.y).as_vec2(), dead_zone as f32);
    let magnitude = ((deflection.length() - dead_zone) / (SATURATION - dead_zone)).clamp(0.0, 1.0);
    // The extra half makes full deflection survive rounding error and truncation.
    (deflection.normalize_or_zero() * magnitude * 100.5).as_ivec2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_has_a_dead_zone_and_saturates() {
        let outputs = [ivec2(9, 9), ivec2(0, -80), ivec2(-900, 0)]
            .map(|deflection| apply_dead_zone(deflection, 15));
        assert_eq!(outputs, [IVec2::ZERO, ivec2(0, 100), ivec2(-100, 0)]);
    }
}
