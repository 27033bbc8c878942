//! The frame period, from the monitor's refresh rate.

use std::time::Duration;

/// For a monitor that reports no rate.
const DEFAULT_MILLIHERTZ: u32 = 60_000;
/// The rate is polled because winit sends no event when it changes. On Wayland a window has no
/// monitor until after its first frame.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Debug)]
pub struct RefreshRate {
    millihertz: u32,
    /// `None` if the rate is fixed.
    next_poll: Option<Duration>,
}

impl RefreshRate {
    /// A fixed rate of `fps`, or one that follows the monitor.
    pub fn new(fps: Option<u32>) -> Self {
        match fps.filter(|&fps| fps > 0) {
            Some(fps) => Self { millihertz: fps.saturating_mul(1000), next_poll: None },
            None => Self { millihertz: DEFAULT_MILLIHERTZ, next_poll: Some(Duration::ZERO) },
        }
    }

    /// Calls `get_millihertz` if a poll is due at `now`. Without a result, the last rate stays.
    pub fn poll_monitor(&mut self, now: Duration, get_millihertz: impl FnOnce() -> Option<u32>) {
        if self.next_poll.is_some_and(|next_poll| now >= next_poll) {
            self.next_poll = Some(now + POLL_INTERVAL);
            self.millihertz = get_millihertz().filter(|&rate| rate > 0).unwrap_or(self.millihertz);
        }
    }

    /// The time from one frame to the next.
    pub fn get_period(&self) -> Duration {
        Duration::from_secs(1000) / self.millihertz
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_monitor_that_appears_after_the_first_frame_sets_the_period() {
        let mut rate = RefreshRate::new(None);
        for (millis, millihertz, expected_hertz) in [
            (0, None, 60),
            (16, Some(144_000), 60),
            (250, Some(144_000), 144),
            (500, Some(0), 144),
            (750, Some(75_000), 75),
        ] {
            rate.poll_monitor(Duration::from_millis(millis), || millihertz);
            assert_eq!(rate.get_period(), SECOND / expected_hertz, "at {millis} ms");
        }
    }

    #[test]
    fn a_fixed_rate_ignores_the_monitor() {
        let mut rate = RefreshRate::new(Some(30));
        rate.poll_monitor(SECOND, || Some(144_000));
        assert_eq!(rate.get_period(), SECOND / 30);
    }
}
