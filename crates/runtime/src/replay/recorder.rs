//! Writes the text of a replay during a run, with run-length encoded input.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Write;

use raycade_engine::{DynGame, Input, STEPS_PER_SECOND, Setup, Spec, level};

use super::parser::{FORMAT_VERSION, MAX_BYTES, SIGNATURE};
use super::script::{InputSpan, MAX_TICKS};

const CHECKSUM_INTERVAL_TICKS: u32 = STEPS_PER_SECOND;
/// An upper bound on the text between two checksums.
const MAX_INTERVAL_BYTES: usize = 32 << 10;

#[derive(Clone, Debug)]
pub struct Recorder {
    spec: &'static Spec,
    text: String,
    /// The last span, which is not yet in `text` because it may still grow.
    open_span: InputSpan,
    notes: Vec<String>,
    is_closed: bool,
}

impl Recorder {
    /// Writes the header and the levels of `game`, which must be at tick 0.
    pub fn new(spec: &'static Spec, setup: &Setup, game: &dyn DynGame) -> Self {
        let Setup { rules, seed, level, difficulty, .. } = setup;
        let mut text = format!(
            "{SIGNATURE} {FORMAT_VERSION}\ngame: {}\nrules: {rules}\nseed: {seed}\n\
             level: {level}\ndifficulty: {}\n",
            spec.name,
            difficulty.name(),
        );
        for option in spec.parameters.options {
            let index = setup.get_option(option);
            if index != option.default {
                _ = writeln!(text, "{}: {}", option.name, option.values[index]);
            }
        }
        for level in game.levels() {
            for line in level::split_lines(&level.to_string()) {
                _ = writeln!(text, "| {line}");
            }
        }
        let open_span = InputSpan { ticks: 0, input: Input::default() };
        Self { spec, text, open_span, notes: Vec::new(), is_closed: false }
    }

    /// Records the `input` that brought `game` to `tick`. Returns whether this call reached the
    /// size or duration limit.
    pub fn record_tick(&mut self, input: &Input, tick: u32, game: &dyn DynGame) -> bool {
        if self.is_closed {
            return false;
        }
        if *input != (Input { invocation: None, ..self.open_span.input }) {
            self.flush_span();
            self.open_span.input = *input;
        }
        self.open_span.ticks += 1;
        if tick.is_multiple_of(CHECKSUM_INTERVAL_TICKS) {
            self.is_closed = tick >= MAX_TICKS || self.text.len() > MAX_BYTES - MAX_INTERVAL_BYTES;
            self.write_checksum(tick, game);
        }
        self.is_closed
    }

    pub fn is_full(&self) -> bool {
        self.is_closed
    }

    /// Writes `note` at the current tick, unless it has been written before.
    pub fn add_note(&mut self, note: &str) {
        if !self.is_closed && !self.notes.iter().any(|existing| existing == note) {
            self.flush_span();
            _ = writeln!(self.text, "note {note}");
            self.notes.push(note.into());
        }
    }

    /// Returns the complete replay, which ends with `game` at `tick`.
    pub fn into_text(mut self, tick: u32, game: &dyn DynGame) -> String {
        if !self.is_closed {
            self.is_closed = true;
            self.write_checksum(tick, game);
        }
        self.text
    }

    fn write_checksum(&mut self, tick: u32, game: &dyn DynGame) {
        self.flush_span();
        let keyword = if self.is_closed { "end" } else { "check" };
        _ = writeln!(self.text, "{keyword} {tick} {}", game.checksum());
    }

    fn flush_span(&mut self) {
        if self.open_span.ticks > 0 {
            self.open_span.write(self.spec, &mut self.text);
            self.open_span.ticks = 0;
            self.open_span.input.invocation = None;
        }
    }
}
