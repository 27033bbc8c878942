//! Maps evdev key codes to buttons.

use evdev::KeyCode;
use raycade_runtime::Gamepad;

/// How a pad assigns key codes to its buttons.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum ButtonLayout {
    /// `BTN_NORTH` is the top button and `BTN_WEST` the left, as the kernel's gamepad
    /// specification says. Sony's and Nintendo's drivers follow it.
    Positional,
    /// `BTN_X`, an alias of `BTN_NORTH`, is the left button, and `BTN_Y`, an alias of `BTN_WEST`,
    /// is the top. xpad and Android pads use it.
    Xbox,
    /// The generic HID driver numbers the buttons of a PS4 report consecutively from
    /// `BTN_SOUTH`, so the codes' names do not apply.
    PlayStationHid,
}

/// Indexed by the key code's offset from `BTN_SOUTH`.
const PLAYSTATION_HID_BUTTONS: [u16; 11] = [
    Gamepad::WEST,
    Gamepad::SOUTH,
    Gamepad::EAST,
    Gamepad::NORTH,
    Gamepad::LEFT_BUMPER,
    Gamepad::RIGHT_BUMPER,
    Gamepad::LEFT_TRIGGER,
    Gamepad::RIGHT_TRIGGER,
    Gamepad::SELECT,
    Gamepad::START,
    Gamepad::LEFT_STICK,
];

impl ButtonLayout {
    /// The bit of [`Gamepad::buttons`] that `code` sets.
    pub fn get_button(self, code: KeyCode) -> Option<u16> {
        if self == Self::PlayStationHid {
            let index = code.0.checked_sub(KeyCode::BTN_SOUTH.0)?;
            return PLAYSTATION_HID_BUTTONS.get(usize::from(index)).copied();
        }
        Some(match code {
            KeyCode::BTN_NORTH if self == Self::Xbox => Gamepad::WEST,
            KeyCode::BTN_WEST if self == Self::Xbox => Gamepad::NORTH,
            KeyCode::BTN_NORTH => Gamepad::NORTH,
            KeyCode::BTN_WEST => Gamepad::WEST,
            KeyCode::BTN_SOUTH => Gamepad::SOUTH,
            KeyCode::BTN_EAST => Gamepad::EAST,
            KeyCode::BTN_TL => Gamepad::LEFT_BUMPER,
            KeyCode::BTN_TR => Gamepad::RIGHT_BUMPER,
            KeyCode::BTN_TL2 => Gamepad::LEFT_TRIGGER,
            KeyCode::BTN_TR2 => Gamepad::RIGHT_TRIGGER,
            KeyCode::BTN_SELECT => Gamepad::SELECT,
            KeyCode::BTN_START => Gamepad::START,
            KeyCode::BTN_THUMBL => Gamepad::LEFT_STICK,
            KeyCode::BTN_DPAD_UP => Gamepad::UP,
            KeyCode::BTN_DPAD_DOWN => Gamepad::DOWN,
            KeyCode::BTN_DPAD_LEFT => Gamepad::LEFT,
            KeyCode::BTN_DPAD_RIGHT => Gamepad::RIGHT,
            _ => return None,
        })
    }
}
