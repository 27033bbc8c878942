//! Accumulates held keys, held buttons and command invocations into the [`Input`] of each tick.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::fmt::Debug;

use raycade_engine::{Button, CommandInvocation, Effect, Feel, Input, Key};

/// A turn key accelerates from a third of its speed to full speed over this many ticks, so a short
/// press aims finely.
const AIM_RAMP_TICKS: i32 = 12;

/// Infers which keys are held from [`Event::Typed`](crate::Event::Typed) alone.
pub trait HeldKeyEstimator: Debug {
    /// Records a press or auto-repeat of `key` during play. `effect` is its binding, if any.
    fn record_press(&mut self, key: Key, is_shifted: bool, effect: Option<Effect>);

    /// Advances one tick, and adds the held keys to `input`. `shift_button` is the button that a
    /// shifted movement key also holds.
    fn step(&mut self, shift_button: Option<Button>, input: &mut Input);

    /// Releases every key.
    fn release_all(&mut self);
}

/// What is held. A key is not identified by its effect, which may change while it is down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputSource {
    Key(Key),
    Button(Effect),
}

#[derive(Debug)]
struct HeldInput {
    source: InputSource,
    effect: Effect,
    /// Saturates at `AIM_RAMP_TICKS`.
    tick_count: i32,
    is_down: bool,
}

#[derive(Debug, Default)]
pub struct InputState {
    held: Vec<HeldInput>,
    /// One is consumed per tick, so fast typing loses none.
    invocations: VecDeque<CommandInvocation>,
}

impl InputState {
    /// Queues an invocation, or applies a held `effect` until `source` is released and for at least
    /// one tick. Other effects are not game input, and are ignored.
    pub fn press(&mut self, source: InputSource, effect: Effect) {
        let is_down = self.held.iter().any(|held| held.source == source && held.is_down);
        match effect {
            Effect::Invoke(invocation) => self.invocations.push_back(invocation),
            Effect::Hold(_) | Effect::Push(..) if !is_down => {
                self.held.push(HeldInput { source, effect, tick_count: 0, is_down: true });
            }
            _ => {}
        }
    }

    pub fn release(&mut self, source: InputSource) {
        for held in &mut self.held {
            held.is_down &= held.source != source;
        }
    }

    /// Releases everything, including presses and invocations that no tick has consumed.
    pub fn clear(&mut self) {
        self.held.clear();
        self.invocations.clear();
    }

    pub fn has_queued_invocation(&self) -> bool {
        !self.invocations.is_empty()
    }

    /// Whether a key or button is held, even one that adds 0 to its axis.
    pub fn has_held_input(&self) -> bool {
        !self.held.is_empty()
    }

    /// Advances one tick, and returns the next invocation with the held keys and buttons.
    pub fn step(&mut self) -> Input {
        let mut input = Input { invocation: self.invocations.pop_front(), ..Input::default() };
        self.held.retain(|held| held.is_down || held.tick_count == 0);
        for index in 0..self.held.len() {
            let HeldInput { effect, tick_count, .. } = self.held[index];
            self.held[index].tick_count = (tick_count + 1).min(AIM_RAMP_TICKS);
            // Two keys of one control must not double its speed.
            if self.held[..index].iter().any(|other| other.effect == effect) {
                continue;
            }
            match effect {
                Effect::Hold(button) => input.press(button),
                Effect::Push(axis, amount, Feel::Aim { .. }) => {
                    let ramp = AIM_RAMP_TICKS + 2 * tick_count;
                    input.push(axis, amount as i32 * ramp / (3 * AIM_RAMP_TICKS));
                }
                Effect::Push(axis, amount, _) => input.push(axis, amount as i32),
                _ => {}
            }
        }
        input
    }
}
