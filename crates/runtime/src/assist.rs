//! Accessibility features that work with any game: verbs on keys, and waiting for input.

mod controls;

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem::take;

use raycade_engine::{Input, STEPS_PER_SECOND, TurnResult, VerbSyntax};

pub use self::controls::{AssistCommand, list_assist_controls};

/// How long a game that waits for input runs after a button. It covers a weapon's cooldown.
const GRACE_TICKS: u32 = STEPS_PER_SECOND / 2;

/// The state of the assists during one session.
#[derive(Debug, Default)]
pub struct Assists {
    /// The remaining inputs of a verb that runs in real time.
    verb_inputs: VecDeque<Input>,
    /// Announced after the last of `verb_inputs`.
    verb_response: String,
    grace_ticks_left: u32,
    is_waiting: bool,
    /// The argument of each verb on the turns screen, or 0 for none.
    turn_arguments: Vec<u32>,
    /// The response to the last verb that was run from the turns screen.
    turn_response: String,
}

impl Assists {
    /// Advances one tick, and updates [`is_waiting`](Self::is_waiting), which is true only if
    /// `can_wait`. `is_held` is whether a key or button is down. Returns the input of a running
    /// verb, which replaces `player_input`.
    pub fn step(&mut self, player_input: &Input, is_held: bool, can_wait: bool) -> Option<Input> {
        let is_player_active = *player_input != Input::default() || is_held;
        // The player's own input cancels a verb, unless this is its last tick.
        if is_player_active && self.verb_inputs.len() > 1 {
            self.cancel_verb();
        }
        let verb_input = self.verb_inputs.pop_front();
        self.grace_ticks_left = self.grace_ticks_left.saturating_sub(1);
        if player_input.buttons != 0 {
            self.start_grace_period();
        }
        let is_idle = !is_player_active && verb_input.is_none() && self.grace_ticks_left == 0;
        self.is_waiting = is_idle && can_wait;
        verb_input
    }

    /// Returns the verb's response once its last input is consumed, and otherwise an empty string.
    pub fn take_verb_response(&mut self) -> String {
        if self.verb_inputs.is_empty() { take(&mut self.verb_response) } else { String::new() }
    }

    /// Whether the game is suspended until there is input.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn start_grace_period(&mut self) {
        self.grace_ticks_left = GRACE_TICKS;
    }

    /// Queues the inputs of `result`, one per tick, in place of any running verb.
    pub fn start_verb(&mut self, result: TurnResult) {
        (self.verb_inputs, self.verb_response) = (result.inputs.into(), result.text_without_cues);
    }

    pub fn cancel_verb(&mut self) {
        self.verb_inputs.clear();
    }

    pub fn get_turn_argument(&self, verb_index: usize) -> Option<u32> {
        self.turn_arguments.get(verb_index).copied().filter(|&argument| argument > 0)
    }

    pub fn adjust_turn_argument(&mut self, verbs: &[VerbSyntax], verb_index: usize, delta: i8) {
        self.turn_arguments.resize(verbs.len(), 0);
        let argument = &mut self.turn_arguments[verb_index];
        *argument =
            argument.saturating_add_signed(delta.into()).min(verbs[verb_index].max_argument);
    }

    pub fn turn_response(&self) -> &str {
        &self.turn_response
    }

    pub fn set_turn_response(&mut self, response: String) {
        self.turn_response = response;
    }
}
