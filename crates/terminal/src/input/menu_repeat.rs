//! Detects auto-repeat in menus, on terminals that do not distinguish a repeat from a press.

use std::ops::RangeInclusive;
use std::time::Duration;

use raycade_engine::Key;

use super::key_repeat::MAX_PERIOD_MILLIS;

/// The range of initial repeat delays on common systems.
const REPEAT_DELAYS: RangeInclusive<Duration> =
    Duration::from_millis(240)..=Duration::from_millis(720);
const MAX_PERIOD: Duration = Duration::from_millis(MAX_PERIOD_MILLIS as u64);

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
enum PressKind {
    Press,
    /// A second press, or a first repeat.
    Ambiguous,
    Repeat,
}

#[derive(Debug, Default)]
pub struct MenuRepeatFilter {
    /// The last key, with the time and the kind of its press.
    last: Option<(Key, Duration, PressKind)>,
}

impl MenuRepeatFilter {
    /// Records a press of `key`, and returns whether a menu should treat it as a repeat. An
    /// ambiguous Q counts as one, because Q quits.
    pub fn record_press(&mut self, key: Key, now: Duration) -> bool {
        let last = self.last.filter(|&(last_key, ..)| last_key == key);
        let kind = match last.map(|(_, time, kind)| (kind, now.saturating_sub(time))) {
            Some((kind, gap)) if kind != PressKind::Press && gap <= MAX_PERIOD => PressKind::Repeat,
            Some((PressKind::Press, gap)) if REPEAT_DELAYS.contains(&gap) => PressKind::Ambiguous,
            _ => PressKind::Press,
        };
        self.last = Some((key, now, kind));
        kind == PressKind::Repeat || kind == PressKind::Ambiguous && key == Key::Char('q')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count_accepted(key: Key, millis: &[u64]) -> usize {
        let mut filter = MenuRepeatFilter::default();
        millis
            .iter()
            .filter(|&&time| !filter.record_press(key, Duration::from_millis(time)))
            .count()
    }

    #[test]
    fn a_held_q_counts_once_and_a_held_enter_up_to_twice() {
        for delay in [250, 500, 660] {
            let held = [0, delay, delay + 33, delay + 66, delay + 66];
            assert_eq!([Key::Char('q'), Key::Enter].map(|key| count_accepted(key, &held)), [1, 2]);
        }
    }

    #[test]
    fn manual_presses_are_accepted() {
        assert_eq!(count_accepted(Key::Char('q'), &[0, 180, 1500]), 3);
        assert_eq!(count_accepted(Key::Char('q'), &[0, 400, 800]), 2);
        assert_eq!(count_accepted(Key::Enter, &[0, 400, 800, 1200]), 4);
    }
}
