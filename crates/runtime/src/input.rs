//! Input events, key bindings, and their conversion into one `Input` per tick.

mod bindings;
mod event;
mod gamepad;
mod key_codes;
mod router;
mod state;

pub use bindings::Bindings;
pub use event::{Event, InputDevice, KeyPress, PressKind};
pub use gamepad::{Gamepad, apply_dead_zone};
pub use key_codes::parse_key_code;
pub use router::InputRouter;
pub use state::{HeldKeyEstimator, InputSource};
