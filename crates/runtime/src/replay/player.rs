//! Supplies the recorded input of each tick, and verifies the recorded checksums.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{Checksum, DynGame, Input, Status};

use super::script::InputSpan;

#[derive(Clone, Copy, Debug)]
pub(super) enum Entry {
    Span(InputSpan),
    Checksum { tick: u32, checksum: Checksum },
}

/// A cursor over the inputs and checksums of a replay.
#[derive(Clone, Debug)]
pub struct ReplayPlayer {
    /// The first notes of the replay, which name the assists and custom keys that were used.
    pub notes: Vec<String>,
    /// The length of the replay.
    pub tick_count: u32,
    /// The tick of the first checksum that did not match. Playback stops there.
    pub mismatch_tick: Option<u32>,
    entries: Rc<Vec<Entry>>,
    entry_index: usize,
    /// The ticks of the current entry that have been played.
    entry_ticks: u32,
}

impl ReplayPlayer {
    pub(super) fn new(entries: Vec<Entry>, notes: Vec<String>, tick_count: u32) -> Self {
        let entries = Rc::new(entries);
        Self { notes, tick_count, mismatch_tick: None, entries, entry_index: 0, entry_ticks: 0 }
    }

    /// Returns a copy that is positioned at tick 0.
    pub(crate) fn to_rewound(&self) -> Self {
        Self { mismatch_tick: None, entry_index: 0, entry_ticks: 0, ..self.clone() }
    }

    /// The input for the next tick, or `None` after the end or a mismatch.
    pub(crate) fn peek_input(&self) -> Option<Input> {
        let Entry::Span(span) = self.peek_entry()? else { return None };
        Some(span.get_input(self.entry_ticks))
    }

    /// Moves the cursor to `tick`, which `game` has just reached, and verifies the checksums that
    /// are due. Call it for each tick from 0. A game that ends early fails the next checksum.
    pub(crate) fn advance_to(&mut self, tick: u32, game: &dyn DynGame) {
        let mut has_ended = false;
        if tick > 0 {
            self.entry_ticks += 1;
            has_ended = game.status() != Status::Playing;
        }
        while let Some(entry) = self.peek_entry() {
            match entry {
                Entry::Span(span) if self.entry_ticks < span.ticks && !has_ended => break,
                Entry::Checksum { tick: expected_tick, checksum }
                    if expected_tick != tick || checksum != game.checksum() =>
                {
                    self.mismatch_tick = Some(expected_tick);
                }
                _ => (self.entry_index, self.entry_ticks) = (self.entry_index + 1, 0),
            }
        }
    }

    fn peek_entry(&self) -> Option<Entry> {
        self.entries.get(self.entry_index).copied().filter(|_| self.mismatch_tick.is_none())
    }
}
