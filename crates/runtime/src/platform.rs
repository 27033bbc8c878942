//! What a front end declares to the runtime, and the events that it receives in return.

use alloc::string::String;

use raycade_engine::{Control, Setting};

use crate::audio::SoundEvent;

/// What a front end supports, and the settings and controls that it adds to every game.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the capabilities are independent")]
pub struct PlatformCapabilities {
    /// Additional settings.
    pub settings: &'static [&'static Setting],
    /// The subset of `settings` that is detected at each launch and never stored.
    pub transient_settings: &'static [&'static Setting],
    /// Additional controls.
    pub controls: &'static [Control],
    /// Whether menus offer Quit.
    pub can_quit: bool,
    /// Whether the front end lays out and scrolls menus and the toolbar itself. It must then leave
    /// the top third of the frame free for a logo.
    pub lays_out_text: bool,
    /// Which side scales up a game that has a native size.
    pub scaling: Scaling,
    /// Whether a character cell may cover as few as two pixels. A game with viewport axes is then
    /// sent the viewport's size in cells.
    pub has_cell_display: bool,
    /// Whether every session records a replay.
    pub records_replays: bool,
}

/// How a game that has a native size is scaled to the display.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub enum Scaling {
    /// The game always draws at the frame's size, and
    /// [`FULL_RESOLUTION`](crate::FULL_RESOLUTION) is not offered.
    #[default]
    None,
    /// The runtime draws at a reduced size and upscales into the frame.
    Runtime,
    /// The front end passes a frame of the reduced size and upscales the result.
    FrontEnd,
}

/// A notification from the runtime to its front end.
#[derive(Clone, Debug, PartialEq)]
pub enum RuntimeEvent {
    /// A run that is neither a demo nor a replay took its first tick.
    RunStarted,
    /// That run was won or lost.
    RunEnded,
    /// The game or the runtime announced this text.
    Announcement(String),
    /// An announcement or the selected menu item, for a front end whose text is invisible to screen
    /// readers. Emitted only while the spoken aids are on.
    Speech(String),
    /// A sound started.
    Sound(SoundEvent),
    /// The player turned the sound off. Every voice must stop.
    Muted,
}
