//! Limits flashes to three per second, the WCAG threshold for photosensitive epilepsy.

use raycade_engine::{Flash, STEPS_PER_SECOND};

/// With one tick less between flashes, four could start within one second.
const MIN_INTERVAL_TICKS: u32 = STEPS_PER_SECOND / 3 + 1;
const SHOT_TICKS: u32 = 12;
const DAMAGE_TICKS: u32 = 36;

#[derive(Debug, Default)]
pub struct FlashLimiter {
    /// The last flash and its age in ticks, until that reaches `MIN_INTERVAL_TICKS`.
    latest: Option<(Flash, u32)>,
    /// A damage flash that comes too soon is deferred. Any other is dropped.
    is_damage_pending: bool,
}

impl FlashLimiter {
    /// Advances one tick, in which the game emitted the flashes in `requests`.
    pub fn step(&mut self, requests: impl Iterator<Item = Flash>) {
        let aged = self.latest.map(|(flash, age)| (flash, age + 1));
        self.latest = aged.filter(|&(_, age)| age < MIN_INTERVAL_TICKS);
        let mut last_request = None;
        for flash in requests {
            self.is_damage_pending |= flash == Flash::Damage;
            last_request = Some(flash);
        }
        if self.latest.is_none() {
            let damage = core::mem::take(&mut self.is_damage_pending).then_some(Flash::Damage);
            self.latest = damage.or(last_request).map(|flash| (flash, 0));
        }
    }

    /// Returns the flash to draw and its intensity, which falls from 1 to 0.
    pub fn get_visible_flash(&self) -> Option<(Flash, f32)> {
        let (flash, age) = self.latest?;
        let duration = if flash == Flash::Shot { SHOT_TICKS } else { DAMAGE_TICKS };
        (age < duration).then(|| (flash, 1.0 - age as f32 / duration as f32))
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    /// Returns the visible flash at each of 400 ticks.
    fn simulate_ticks(get_request: impl Fn(u32) -> Option<Flash>) -> Vec<Option<(Flash, f32)>> {
        let mut limiter = FlashLimiter::default();
        let frames = (0..400).map(|tick| {
            limiter.step(get_request(tick).into_iter());
            limiter.get_visible_flash()
        });
        frames.collect()
    }

    fn find_start_ticks(flash: Flash, frames: &[Option<(Flash, f32)>]) -> Vec<usize> {
        (0..frames.len()).filter(|&tick| frames[tick] == Some((flash, 1.0))).collect()
    }

    #[test]
    fn continuous_fire_flashes_just_under_three_times_a_second() {
        let frames = simulate_ticks(|_| Some(Flash::Shot));
        assert_eq!(find_start_ticks(Flash::Shot, &frames), Vec::from_iter((0..400).step_by(41)));
        assert_eq!([frames[6], frames[12]], [Some((Flash::Shot, 0.5)), None]);
    }

    #[test]
    fn an_early_damage_flash_is_deferred_and_an_early_shot_flash_is_dropped() {
        let frames = simulate_ticks(|tick| match tick {
            0 | 20 | 41 => Some(Flash::Shot),
            10 => Some(Flash::Damage),
            _ => None,
        });
        let starts = [Flash::Shot, Flash::Damage].map(|flash| find_start_ticks(flash, &frames));
        assert_eq!(starts, [[0], [41]]);
        assert_eq!([frames[59], frames[77]], [Some((Flash::Damage, 0.5)), None]);
    }
}
