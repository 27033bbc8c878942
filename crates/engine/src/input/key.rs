//! The keys and mouse buttons that a control can be bound to.

use alloc::string::ToString;
use core::fmt::{self, Write};

/// A key, a mouse button or one step of the wheel.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
#[expect(missing_docs, reason = "the variant names are self-explanatory")]
pub enum Key {
    /// A key that types this character. Letters are lower case.
    Char(char),
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Enter,
    Escape,
    Backspace,
    Shift,
    LeftButton,
    RightButton,
    WheelUp,
    WheelDown,
}

impl Key {
    /// Parses a key's display name, ignoring case. Escape cannot be bound, so it is not parsed.
    pub fn from_name(name: &str) -> Option<Self> {
        let keys = [
            Self::Char(name.chars().next()?.to_ascii_lowercase()),
            Self::Char(' '),
            Self::Up,
            Self::Down,
            Self::Left,
            Self::Right,
            Self::PageUp,
            Self::PageDown,
            Self::Enter,
            Self::Backspace,
            Self::Shift,
            Self::LeftButton,
            Self::RightButton,
            Self::WheelUp,
            Self::WheelDown,
        ];
        keys.into_iter().find(|key| key.to_string().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Char(' ') => "Space",
            Self::Char(c) => return f.write_char(c.to_ascii_uppercase()),
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
            Self::PageUp => "Page Up",
            Self::PageDown => "Page Down",
            Self::Enter => "Enter",
            Self::Escape => "Esc",
            Self::Backspace => "Backspace",
            Self::Shift => "Shift",
            Self::LeftButton => "Left click",
            Self::RightButton => "Right click",
            Self::WheelUp => "Wheel up",
            Self::WheelDown => "Wheel down",
        })
    }
}
