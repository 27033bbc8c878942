//! Everything between a game and a back end: timing, input, menus, replays, storage, assists and
//! voice allocation.
//!
//! A front end owns a [`Runtime`]. It passes the time to [`Runtime::advance`] and each [`Event`] to
//! [`Runtime::handle_event`], and presents the frame from [`Runtime::draw`]. A headless run needs
//! only a [`Session`].
#![no_std]

extern crate alloc;

mod assist;
mod audio;
mod input;
mod platform;
mod poll;
pub mod replay;
mod runtime;
mod session;
mod settings;
mod storage;
mod ui;

pub use audio::{SoundEvent, VOICE_COUNT};
pub use input::{Event, Gamepad, HeldKeyEstimator, apply_dead_zone, parse_key_code};
pub use platform::{PlatformCapabilities, RuntimeEvent, Scaling};
pub use poll::{PollSet, PollSource};
pub use replay::script;
pub use runtime::{Runtime, RuntimeConfig, get_next_frame_time};
pub use session::{Location, Session, StartMode, StateLine, get_listed_games};
pub use settings::{
    ASSISTS, DEAD_ZONE, FULL_RESOLUTION, GAME_SPEED, INVERT_LOOK, MOUSE_SPEED, MUTE,
    WAIT_FOR_INPUT, iter_common_settings,
};
pub use storage::{STORE_VERSION, Store, is_at_least_as_good};
pub use ui::{
    TextCell, TextGrid, draw_glyph, get_glyph_size, logo, rasterise_text, rasterise_text_with,
};
