//! Settings, key bindings, progress and records, stored as named strings.
//!
//! | Name | Value |
//! |---|---|
//! | `settings.NAME` | The setting's number, or the name of a choice |
//! | `settings.GAME.NAME` | The same, for a setting that games do not share. If it is absent, `settings.NAME` applies |
//! | `keys.GAME.CONTROL` | The name of a key. A playback control that has the name of one of the game's is `replay-CONTROL` |
//! | `progress.GAME.LEVEL` | `1`, once the level has been reached |
//! | `progress.GAME.latest`, `.difficulty` | The highest level reached, and its difficulty from 0 (easy) to 2 (hard) |
//! | `progress.GAME.DIFFICULTY-LEVEL` | `1`, once that endless level has been cleared |
//! | `records.GAME.LEVEL.KIND` | The ticks of the best run from that level. `KIND` is a size or else a difficulty. `.rules-N` follows if the game has `record_rules` |
//! | `NAME.damaged` | An invalid value that `NAME` had before it was overwritten |

mod persistence;
mod preferences;
pub mod progress;
mod store;

pub use persistence::Persistence;
pub use preferences::Preferences;
pub use store::{STORE_VERSION, Store, is_at_least_as_good};
