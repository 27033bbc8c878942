//! Estimates a keyboard's auto-repeat timing from key presses. All times are in ticks.

use raycade_engine::{Key, STEPS_PER_SECOND};

const fn millis_to_ticks(millis: u32) -> f32 {
    (millis * STEPS_PER_SECOND) as f32 / 1000.0
}

/// The longest interval that counts as auto-repeat. Manual tapping is slower.
pub const MAX_PERIOD_MILLIS: u32 = 120;
/// Repeats that arrive closer together than this were batched by the connection.
const MIN_PERIOD_TICKS: f32 = millis_to_ticks(30);
const MAX_DELAY_TICKS: f32 = millis_to_ticks(1200);

/// The timing of a held key: one press, an initial `delay`, then a repeat every `period`.
#[derive(Debug)]
pub struct KeyRepeatEstimator {
    pub delay: f32,
    pub period: f32,
    last_press: Option<KeyPress>,
}

#[derive(Clone, Copy, Debug)]
struct KeyPress {
    key: Key,
    tick: u32,
    is_repeat: bool,
    /// The time since an initial press of the same key. It becomes `delay` if a repeat follows.
    candidate_delay: Option<f32>,
}

impl Default for KeyRepeatEstimator {
    /// X11's default timing, which has the longest delay of the common systems.
    fn default() -> Self {
        Self { delay: millis_to_ticks(660), period: millis_to_ticks(40), last_press: None }
    }
}

impl KeyRepeatEstimator {
    /// Records a press of `key` at `tick`. Returns whether it is certainly an auto-repeat.
    pub fn record_press(&mut self, key: Key, tick: u32) -> bool {
        let mut press = KeyPress { key, tick, is_repeat: false, candidate_delay: None };
        if let Some(last) = self.last_press.filter(|last| last.key == key) {
            let interval = (tick - last.tick) as f32;
            press.is_repeat = interval <= millis_to_ticks(MAX_PERIOD_MILLIS);
            if press.is_repeat {
                // An exponential moving average, which smooths out network jitter.
                self.period += (interval.max(MIN_PERIOD_TICKS) - self.period) / 3.0;
                self.delay = last.candidate_delay.unwrap_or(self.delay);
            } else if !last.is_repeat && interval <= MAX_DELAY_TICKS {
                press.candidate_delay = Some(interval);
            }
        }
        self.last_press = Some(press);
        press.is_repeat
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn estimate_from(ticks: impl IntoIterator<Item = u32>) -> KeyRepeatEstimator {
        let mut estimator = KeyRepeatEstimator::default();
        for tick in ticks {
            estimator.record_press(Key::Up, tick);
        }
        estimator
    }

    #[test]
    fn one_held_key_determines_the_delay_and_the_period() {
        let estimator = estimate_from([0].into_iter().chain((30..200).step_by(10)));
        assert_eq!((estimator.delay.round() as u32, estimator.period.round() as u32), (30, 10));
    }

    #[test]
    fn taps_and_network_jitter_do_not_change_the_delay() {
        assert_eq!(estimate_from([0, 25, 50, 75]).delay.round() as u32, 79);
        assert_eq!(estimate_from([0, 60, 65, 70, 95, 100]).delay.round() as u32, 60);
    }
}
