//! What a front end reports about the player's input.

use raycade_engine::{Control, Effect, IVec2, Key};

use super::bindings::KeyboardLayout;
use super::gamepad::Gamepad;

/// An input event from a front end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A key was pressed. A [`KeyUp`](Self::KeyUp) will follow.
    KeyDown(Key),
    /// A held key auto-repeated.
    KeyRepeat(Key),
    /// A key was released.
    KeyUp(Key),
    /// A key was pressed or auto-repeated, on a keyboard that reports no releases.
    Typed {
        /// The key. A letter is in lower case.
        key: Key,
        /// Whether it arrived as a capital letter or with Shift.
        shifted: bool,
    },
    /// A mouse or touch drag, rightward and upward, in hundredths of a degree at 100% mouse speed.
    Look(IVec2),
    /// The movement stick's deflection, rightward and upward, in percent.
    Stick(IVec2),
    /// The gamepad's state changed.
    Gamepad(Gamepad),
    /// An on-screen button with this effect was pressed.
    ButtonDown(Effect),
    /// An on-screen button with this effect was released.
    ButtonUp(Effect),
    /// The pointer is over a menu item. The index counts the items in the last frame, from 0.
    HoverItem(usize),
    /// A menu or toolbar item was clicked.
    ActivateItem(usize),
    /// An arrow of an adjustable item was clicked, to change its value by this many steps.
    AdjustItem(usize, i8),
    /// The front end lost the input focus.
    Blur,
    /// The front end regained the input focus.
    Focus,
}

/// The [`Event`] that reported a key press.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum PressKind {
    Down,
    Repeat,
    Typed { shifted: bool },
}

/// A key press, with the control that the key is bound to.
#[derive(Clone, Copy, Debug)]
pub struct KeyPress {
    pub key: Key,
    pub kind: PressKind,
    pub control: Option<&'static Control>,
}

/// What the front end has reported about its input device.
#[derive(Debug)]
pub struct InputDevice {
    pub layout: KeyboardLayout,
    /// Whether the last input came from a touch screen. No keys are named then.
    pub is_touch: bool,
    pub has_key_releases: bool,
    pub has_focus: bool,
}

impl Default for InputDevice {
    fn default() -> Self {
        let layout = KeyboardLayout::default();
        Self { layout, is_touch: false, has_key_releases: true, has_focus: true }
    }
}
