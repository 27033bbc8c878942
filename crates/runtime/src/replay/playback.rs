//! The controls for watching a replay: pause, seek and speed.

use alloc::string::String;
use core::fmt::Write;

use raycade_engine::Effect::{self, System};
use raycade_engine::Key::{self, Char};
use raycade_engine::SystemAction::{ChangeReplaySpeed, PauseReplay, SeekReplay};
use raycade_engine::{Control, InputSpec, STEPS_PER_SECOND, Spec, TickDuration};

const SECOND_TICKS: i16 = STEPS_PER_SECOND as i16;
const MINUTE_TICKS: i16 = 60 * SECOND_TICKS;
/// One frame at 60 Hz.
const FRAME_TICKS: i16 = SECOND_TICKS / 60;
const MIN_SPEED_EXPONENT: i8 = -2;
const MAX_SPEED_EXPONENT: i8 = 4;
const HALVE_SPEED: Effect = System(ChangeReplaySpeed(-1));
const DOUBLE_SPEED: Effect = System(ChangeReplaySpeed(1));

/// Replaces a game's controls while its replay is playing.
pub static PLAYBACK_CONTROLS: Spec = Spec {
    controls: &[
        Control::single("pause", "Pause", &[Char('p'), Char(' ')], System(PauseReplay)),
        make_seek_control("rewind", "Time", "Back 5 seconds", &[Key::Left], -5 * SECOND_TICKS),
        make_seek_control("skip", "Time", "On 5 seconds", &[Key::Right], 5 * SECOND_TICKS),
        make_seek_control("rewind-far", "Minute", "Back a minute", &[Key::PageUp], -MINUTE_TICKS),
        make_seek_control("skip-far", "Minute", "On a minute", &[Key::PageDown], MINUTE_TICKS),
        make_seek_control("rewind-frame", "Frame", "Back a frame", &[Char(',')], -FRAME_TICKS),
        make_seek_control("skip-frame", "Frame", "On a frame", &[Char('.')], FRAME_TICKS),
        Control::single("half-speed", "Slower", &[Char('-'), Key::Down], HALVE_SPEED)
            .in_group("Speed"),
        Control::single("double-speed", "Faster", &[Char('='), Key::Up], DOUBLE_SPEED)
            .in_group("Speed"),
    ],
    input: InputSpec {
        toolbar: &["Pause", "Time", "Speed"],
        touch_help: &[("Time", "Go back or on 5 seconds"), ("Speed", "Halve or double it")],
        ..Spec::BARE.input
    },
    ..Spec::BARE
};

const fn make_seek_control(
    name: &'static str,
    group: &'static str,
    label: &'static str,
    keys: &'static [Key],
    tick_offset: i16,
) -> Control {
    Control::single(name, label, keys, System(SeekReplay(tick_offset))).in_group(group)
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ReplayPlayback {
    is_paused: bool,
    /// The speed is 2 to this power.
    speed_exponent: i8,
}

impl ReplayPlayback {
    pub const fn is_paused(self) -> bool {
        self.is_paused
    }

    pub const fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
    }

    /// Returns the state after a seek by `tick_offset`. Seeking by one frame pauses.
    pub const fn after_seek(self, tick_offset: i16) -> Self {
        Self { is_paused: self.is_paused || tick_offset.abs() == FRAME_TICKS, ..self }
    }

    pub const fn speed_percent(self) -> u32 {
        let factor = 1 << self.speed_exponent.unsigned_abs();
        if self.speed_exponent < 0 { 100 / factor } else { 100 * factor }
    }

    /// Each step doubles the speed, or halves it if `step_count` is negative.
    pub fn change_speed(&mut self, step_count: i8) {
        let exponent = self.speed_exponent.saturating_add(step_count);
        self.speed_exponent = exponent.clamp(MIN_SPEED_EXPONENT, MAX_SPEED_EXPONENT);
    }

    /// Appends to `text` the value that the toolbar shows for `group` at `tick` of `tick_count`.
    pub fn write_value(self, group: &str, tick: u32, tick_count: u32, text: &mut String) {
        _ = match group {
            "Time" => write!(text, "{} / {}", TickDuration(tick), TickDuration(tick_count)),
            "Speed" => write!(text, "{:4}%", self.speed_percent()),
            _ => text.write_str(if self.is_paused { "on " } else { "off" }),
        };
    }
}
