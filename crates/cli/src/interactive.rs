//! Interactive play in the terminal or a window, with sound and gamepads.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use raycade_engine::Size;
use raycade_runtime::{PollSet, PollSource, Runtime, RuntimeEvent};
use raycade_terminal::Options;

use crate::arguments::DisplayOptions;
use crate::launch::Launch;
use crate::system::{get_daily_seed, signals};

/// Fails if `display` needs a terminal and there is none. The message suggests `alternative`.
pub fn check_display(display: &DisplayOptions, alternative: &str) -> Result<()> {
    let is_available = display.window || io::stdin().is_terminal() && io::stdout().is_terminal();
    ensure!(is_available, "there is no terminal to play in; add --window, or {alternative}");
    Ok(())
}

/// Runs until the player quits. `size` is the window's, in pixels. Call [`check_display`] first.
#[cfg_attr(not(feature = "window"), expect(unused_variables, reason = "`size` needs a window"))]
pub fn play(
    launch: Launch<'_>,
    display: &DisplayOptions,
    size: Option<Size>,
    mut sources: PollSet,
) -> Result<()> {
    // Over SSH, the audio device and the gamepads belong to the remote machine.
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if !is_set("SSH_CONNECTION") && !is_set("SSH_TTY") {
        #[cfg(feature = "sound")]
        sources.add(raycade_audio::AudioOutput::start());
        #[cfg(feature = "gamepad")]
        if let Some(gamepads) = raycade_gamepad::Gamepads::start() {
            sources.add(gamepads);
        }
    }
    let is_recording = launch.recording.is_some();
    if let Some(recording) = launch.recording {
        sources.add(recording.clone());
    }
    sources.add(DateUpdater);
    let config = launch.into_config(get_daily_seed());
    if display.window {
        if is_recording {
            signals::defer_signals().context("cannot use a window")?;
        }
        sources.add(NarrationPrinter);
        let result = cfg_select! {
            feature = "window" => {{
                let options = raycade_window::WindowOptions {
                    size,
                    max_fps: display.fps,
                    frame_limit: display.frames,
                    is_recording,
                    executor: Some(&crate::parallel_render::ParallelExecutor),
                };
                raycade_window::run_window(config, sources, &options)
            }}
            _ => Err(anyhow::anyhow!("this program was built without the window feature")),
        };
        return result.context("cannot use a window");
    }
    let options = Options {
        fps: display.fps.unwrap_or(Options::default().fps),
        frame_limit: display.frames,
        colour_mode: display.colour_mode(),
        graphics: display.graphics.unwrap_or_default(),
        records_replays: is_recording,
    };
    raycade_terminal::play(config, sources, &options).context("cannot use the terminal")
}

/// Updates the daily seed in a process that runs past midnight.
struct DateUpdater;

impl PollSource for DateUpdater {
    fn poll(&mut self, runtime: &mut Runtime) -> bool {
        runtime.set_daily_seed(get_daily_seed());
        false
    }

    fn poll_interval(&self) -> Option<Duration> {
        Some(Duration::from_secs(10))
    }
}

/// Prints narration to standard output, where a screen reader can read it.
struct NarrationPrinter;

impl PollSource for NarrationPrinter {
    fn handle_event(&mut self, event: &RuntimeEvent) {
        if let RuntimeEvent::Speech(text) = event {
            _ = writeln!(io::stdout(), "{text}");
        }
    }
}
