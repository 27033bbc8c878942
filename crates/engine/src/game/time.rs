//! Game time. A tick is the time of one call of [`Game::step`](crate::Game::step).

use core::fmt;

/// The simulation rate, in ticks per second.
pub const STEPS_PER_SECOND: u32 = 120;
/// The length of one tick.
pub const STEP_SECONDS: f32 = 1.0 / STEPS_PER_SECOND as f32;

/// A number of ticks, displayed as `1:05.25`, or as `1:05` with `{:#}`.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct TickDuration(pub u32);

impl fmt::Display for TickDuration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (seconds, ticks) = (self.0 / STEPS_PER_SECOND, self.0 % STEPS_PER_SECOND);
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)?;
        if f.alternate() { Ok(()) } else { write!(f, ".{:02}", ticks * 100 / STEPS_PER_SECOND) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_formatted_as_minutes_seconds_and_hundredths() {
        let time = TickDuration(65 * STEPS_PER_SECOND + 30);
        assert_eq!(alloc::format!("{time} {time:#}"), "1:05.25 1:05");
    }
}
