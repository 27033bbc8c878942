//! Emulates key releases on terminals that report only presses.
//!
//! A held key sends one press, nothing for up to 660 ms, and then rapid repeats, which stop
//! permanently once another key is pressed. All times here are in ticks.

use raycade_engine::{Axis, Button, Effect, Feel, Input, Key, STEPS_PER_SECOND};
use raycade_runtime::HeldKeyEstimator;

use super::key_repeat::KeyRepeatEstimator;

/// A key counts as released after this many repeat periods without a repeat.
const TIMEOUT_PERIODS: f32 = 2.5;
/// Aiming times out sooner, because an overshoot costs more.
const AIM_TIMEOUT_PERIODS: f32 = 1.5;
/// The distance that a tap moves, as time at full speed. It is spread over the whole repeat delay,
/// so that movement is continuous if the key turns out to be held.
const TAP_TRAVEL_TICKS: f32 = 0.22 * STEPS_PER_SECOND as f32;
const MAX_TAP_STRENGTH: f32 = 0.6;
/// The minimum time that movement continues after another key interrupts its repeats.
const GRACE_TICKS: f32 = 0.4 * STEPS_PER_SECOND as f32;
/// The maximum change of `AxisState::strength` per tick.
const TRAVEL_SLEW_RATE: f32 = 0.1;
const AIM_SLEW_RATE: f32 = 0.25;

/// Treats a key as held until its auto-repeats time out.
#[derive(Debug, Default)]
pub struct KeyReleaseEmulator {
    repeat: KeyRepeatEstimator,
    tick: u32,
    axes: Vec<AxisState>,
    /// Each held button, with the ticks until its release.
    buttons: Vec<(Button, f32)>,
}

#[derive(Debug)]
struct AxisState {
    axis: &'static Axis,
    amount: i16,
    feel: Feel,
    key_state: KeyState,
    is_shifted: bool,
    /// The ticks until the key counts as released.
    timeout: f32,
    /// The fraction of `amount` that is currently applied, from 0 to 1.
    strength: f32,
    /// The total that aiming taps have yet to add to the axis.
    pending: i32,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
enum KeyState {
    /// Pressed once: either a tap, or a hold within the repeat delay.
    Tapped,
    /// Auto-repeating, and so certainly held.
    Repeating,
    /// Another key stopped its repeats. It is assumed to be still held.
    Interrupted,
}

impl HeldKeyEstimator for KeyReleaseEmulator {
    fn record_press(&mut self, key: Key, is_shifted: bool, effect: Option<Effect>) {
        let is_repeat = self.repeat.record_press(key, self.tick);
        let repeat_timeout = self.repeat.period * TIMEOUT_PERIODS;
        let timeout = if is_repeat { repeat_timeout } else { repeat_timeout + self.repeat.delay };
        let key_axis = if let Some(Effect::Push(axis, ..)) = effect { Some(axis) } else { None };
        let is_travel = matches!(effect, Some(Effect::Push(_, _, Feel::Forward)));
        for other in self.axes.iter_mut().filter(|state| Some(state.axis) != key_axis) {
            if other.feel == Feel::Forward || other.feel == Feel::Strafe && !is_travel {
                other.extend_hold(timeout);
            }
        }
        match effect {
            Some(Effect::Hold(button)) if is_repeat => self.buttons.push((button, repeat_timeout)),
            Some(Effect::Hold(button)) => self.buttons.push((button, 1.0)),
            Some(Effect::Push(axis, amount, feel)) => {
                let aim_timeout = self.repeat.period * AIM_TIMEOUT_PERIODS;
                let state = self.get_or_insert_axis(axis, feel);
                state.is_shifted = is_shifted;
                match feel {
                    Feel::Latch => state.latch(amount),
                    Feel::Aim { .. } if is_repeat => state.handle_aim_repeat(amount, aim_timeout),
                    Feel::Aim { tap } => state.handle_aim_tap(amount, tap),
                    Feel::Forward | Feel::Strafe => state.handle_move(amount, is_repeat, timeout),
                }
            }
            _ => {}
        }
    }

    fn step(&mut self, shift_button: Option<Button>, input: &mut Input) {
        self.tick += 1;
        let tap_strength = (TAP_TRAVEL_TICKS / self.repeat.delay).min(MAX_TAP_STRENGTH);
        for state in &mut self.axes {
            input.push(state.axis, state.step(tap_strength));
            if let Some(button) = shift_button.filter(|_| state.is_shifted && state.timeout > 0.0) {
                input.press(button);
            }
        }
        self.buttons.retain_mut(|(button, timeout)| {
            input.press(*button);
            *timeout -= 1.0;
            *timeout > 0.0
        });
    }

    /// Keeps the estimate of the repeat timing.
    fn release_all(&mut self) {
        self.axes.clear();
        self.buttons.clear();
    }
}

impl KeyReleaseEmulator {
    fn get_or_insert_axis(&mut self, axis: &'static Axis, feel: Feel) -> &mut AxisState {
        match self.axes.iter().position(|state| state.axis == axis) {
            Some(index) => &mut self.axes[index],
            None => self.axes.push_mut(AxisState {
                axis,
                amount: 0,
                feel,
                key_state: KeyState::Tapped,
                is_shifted: false,
                timeout: 0.0,
                strength: 0.0,
                pending: 0,
            }),
        }
    }
}

impl AxisState {
    /// Keeps a held key active after another key has stopped its repeats.
    fn extend_hold(&mut self, timeout: f32) {
        if self.timeout > 0.0 && self.key_state != KeyState::Tapped {
            self.key_state = KeyState::Interrupted;
            self.timeout = timeout.max(GRACE_TICKS);
        }
    }

    fn handle_move(&mut self, amount: i16, is_repeat: bool, timeout: f32) {
        let is_moving = self.timeout > 0.0;
        if is_moving && amount != self.amount {
            self.timeout = 0.0;
            return;
        }
        self.key_state = match self.key_state {
            _ if is_repeat => KeyState::Repeating,
            KeyState::Interrupted if is_moving => KeyState::Interrupted,
            _ => KeyState::Tapped,
        };
        self.set_amount(amount);
        self.timeout = timeout;
    }

    fn latch(&mut self, amount: i16) {
        (self.amount, self.strength) = (amount, 1.0);
        (self.key_state, self.timeout) = (KeyState::Repeating, f32::INFINITY);
    }

    fn handle_aim_tap(&mut self, amount: i16, total: u16) {
        self.set_amount(amount);
        self.pending += total as i32 * amount.signum() as i32;
    }

    fn handle_aim_repeat(&mut self, amount: i16, timeout: f32) {
        self.set_amount(amount);
        if self.pending != 0 {
            // The first repeat was taken for a tap, so the axis is already at full speed.
            (self.pending, self.strength) = (0, 1.0);
        }
        (self.key_state, self.timeout) = (KeyState::Repeating, timeout);
    }

    /// Sets `amount`. A change cancels the remaining movement in the old direction.
    fn set_amount(&mut self, amount: i16) {
        if amount != self.amount {
            (self.amount, self.timeout, self.strength) = (amount, 0.0, 0.0);
        }
    }

    /// Advances one tick, and returns the axis value for it.
    fn step(&mut self, tap_strength: f32) -> i32 {
        let target = match self.key_state {
            _ if self.timeout <= 0.0 => 0.0,
            KeyState::Tapped => tap_strength,
            KeyState::Repeating | KeyState::Interrupted => 1.0,
        };
        let is_aim = matches!(self.feel, Feel::Aim { .. });
        let slew_rate = if is_aim { AIM_SLEW_RATE } else { TRAVEL_SLEW_RATE };
        self.strength += (target - self.strength).clamp(-slew_rate, slew_rate);
        self.timeout -= 1.0;
        let max_rate = self.amount.abs() as i32;
        let tap_amount = self.pending.clamp(-max_rate, max_rate);
        self.pending -= tap_amount;
        tap_amount + (self.amount as f32 * self.strength) as i32
    }
}
