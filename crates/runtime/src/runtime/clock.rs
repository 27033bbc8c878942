//! A fixed-timestep clock, and frame pacing.

use core::time::Duration;

use raycade_engine::STEPS_PER_SECOND;

/// The most time that one call catches up. After a longer stall the game slows instead of jumping.
const MAX_CATCH_UP_MICROS: u64 = 250_000;
/// The accumulator is an integer, so rounding errors do not build up.
const UNITS_PER_TICK: u32 = 1_000_000;

#[derive(Debug, Default)]
pub struct Clock {
    last_micros: Option<u64>,
    /// The elapsed fraction of the next tick, out of `UNITS_PER_TICK`.
    accumulator: u32,
}

impl Clock {
    /// Moves the clock to `now`, and returns the number of ticks that have become due.
    pub fn advance(&mut self, now: Duration, speed_percent: u32) -> u32 {
        let now = now.as_micros() as u64;
        let last = self.last_micros.unwrap_or(now);
        // A frame's timestamp may be slightly earlier than that of an event already delivered.
        self.last_micros = Some(now.max(last));
        let elapsed_micros = now.saturating_sub(last).min(MAX_CATCH_UP_MICROS) as u32;
        let units = self.accumulator + elapsed_micros * (STEPS_PER_SECOND * speed_percent / 100);
        self.accumulator = units % UNITS_PER_TICK;
        units / UNITS_PER_TICK
    }

    /// Moves the clock to `now` without making any tick due.
    pub fn skip_to(&mut self, now: Duration) {
        self.last_micros = Some(now.as_micros() as u64);
    }

    /// The elapsed fraction of the next tick, from 0 to 1.
    pub fn get_blend(&self) -> f32 {
        self.accumulator as f32 / UNITS_PER_TICK as f32
    }
}

/// Returns the deadline of the frame after one that was due at `deadline` and is presented at
/// `now`. A delay of less than `period` preserves the phase, and a longer one resets it.
pub fn get_next_frame_time(deadline: Duration, now: Duration, period: Duration) -> Duration {
    period + if now < deadline + period { deadline } else { now }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_refresh_rate_gives_120_ticks_a_second() {
        for rate in [24, 30, 60, 144, 1000] {
            let mut clock = Clock::default();
            let times = (0..=rate * 10).map(|frame| Duration::from_secs(frame.into()) / rate);
            assert_eq!(times.map(|now| clock.advance(now, 100)).sum::<u32>(), 1200, "{rate}");
        }
    }

    #[test]
    fn a_stall_is_not_caught_up() {
        let mut clock = Clock::default();
        clock.skip_to(Duration::ZERO);
        assert_eq!(clock.advance(Duration::from_hours(1), 100), 30);
    }
}
