//! Keyboard and mouse input: bytes become tokens, then [`TerminalEvent`]s, then runtime events.

mod key_release;
mod key_repeat;
mod keyboard;
mod menu_repeat;
mod mouse;
mod parser;
mod tokenizer;

pub use key_release::KeyReleaseEmulator;
pub use keyboard::{KeyAction, Keyboard};
pub use menu_repeat::MenuRepeatFilter;
pub use mouse::Mouse;
pub use parser::{InputParser, KeyReport, TerminalEvent};
pub use tokenizer::{Token, Tokenizer};
