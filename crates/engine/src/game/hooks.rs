//! The optional callbacks of a [`Game`](crate::Game).

use alloc::string::String;
use core::fmt::Arguments;

use crate::{IVec2, Setup};

/// Receives the label and value of one row of the end screen.
pub type ResultSink<'a> = dyn FnMut(&'static str, Arguments<'_>) + 'a;

/// Callbacks for features that a small game does without. End with `..Hooks::NONE`.
#[derive(Debug)]
pub struct Hooks<G> {
    /// Returns the index of the current level among the levels of the run.
    pub get_level_index: fn(&G) -> u32,
    /// Reports the rows of the end screen, besides the time.
    pub report_results: fn(&G, &mut ResultSink<'_>),
    /// Visits each cell that the player may be able to reach, for the map of `raycade check`.
    pub visit_reachable: fn(&G, &mut dyn FnMut(IVec2)),
    /// After a level is edited, moves the player to their position in the previous game (the
    /// second argument), unless that position is now blocked.
    pub restore_position: fn(&mut G, &G),
    /// Writes the seed, size and options that the player changed during the run, so that the
    /// setup restarts what is on screen.
    pub update_setup: fn(&G, &mut Setup),
    /// Returns whether a step with no input would change nothing, so that the runtime can sleep.
    pub is_idle: fn(&G) -> bool,
    /// Appends the value of the named [toolbar](crate::InputSpec::toolbar) group. Use a fixed
    /// width, so that the toolbar does not shift.
    pub write_toolbar_value: fn(&G, &str, &mut String),
    /// Returns the text of a level, of any game, if the last step asked the runtime to open it.
    pub get_level_request: fn(&G) -> Option<&str>,
}

impl<G> Hooks<G> {
    /// Callbacks that do nothing.
    pub const NONE: Self = Self {
        get_level_index: |_| 0,
        report_results: |_, _| {},
        visit_reachable: |_, _| {},
        restore_position: |_, _| {},
        update_setup: |_, _| {},
        is_idle: |_| false,
        write_toolbar_value: |_, _, _| {},
        get_level_request: |_| None,
    };
}
