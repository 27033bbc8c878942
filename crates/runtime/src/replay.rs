//! Recording, parsing and playing replays.
//!
//! A replay is a header, the levels, and then [`script`] lines mixed with notes and checksums:
//!
//! ```text
//! raycade replay: 1
//! game: zero-day
//! rules: 3
//! seed: 7
//! level: 1
//! difficulty: normal
//! | game: zero-day
//! | #S.E#
//! note Game speed: 50%
//! 90 walk=100
//! end 90 5f0c6e1d2a9b4c37
//! ```

mod parser;
mod playback;
mod player;
mod recorder;
pub mod script;

pub use parser::{FORMAT_VERSION, GameFile, MAX_BYTES, SIGNATURE};
pub(crate) use playback::{PLAYBACK_CONTROLS, ReplayPlayback};
pub use player::ReplayPlayer;
pub(crate) use recorder::Recorder;
