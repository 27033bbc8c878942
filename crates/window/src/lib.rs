//! The desktop back end: runs games in a window, at the display's resolution and refresh rate.

mod app;
mod event_loop;
mod keyboard;
mod mouse;
mod presenter;
mod refresh_rate;

use raycade_engine::{RowExecutor, Size};

pub use self::app::run_window;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Options of [`run_window`].
#[derive(Clone, Copy, Debug, Default)]
pub struct WindowOptions {
    /// The initial size in physical pixels. `None` opens at 1280x720 logical pixels.
    pub size: Option<Size>,
    /// The frame rate limit. `None` uses the monitor's refresh rate.
    pub max_fps: Option<u32>,
    /// Exits after this many frame periods, including those in which nothing was redrawn.
    pub frame_limit: Option<u64>,
    /// Whether to record a replay of each run.
    pub is_recording: bool,
    /// Renders the rows of large frames in parallel.
    pub executor: Option<&'static dyn RowExecutor>,
}
