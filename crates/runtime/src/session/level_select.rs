//! Which levels, sizes and difficulties the player can select, given their stored progress.

use alloc::vec::Vec;

use raycade_engine::{Difficulty, Setup, Spec};

use super::Session;

/// A part of the setup that the title screen can change.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Parameter {
    Size,
    Level,
    Difficulty,
}

/// A level that a menu can start.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Destination {
    /// The level after a run that has been won.
    Next,
    /// The highest level that the player has reached.
    Latest,
    /// The level that the run is on.
    Current,
    /// The daily challenge.
    Daily,
}

/// A snapshot of the stored progress that applies to one session.
#[derive(Debug, Default)]
pub struct Progress {
    /// The record time for the session's setup.
    pub best_ticks: Option<u32>,
    /// The highest endless level that was cleared without skipping one, at the same difficulty.
    pub best_endless_level: Option<u32>,
    /// The highest level reached, and the difficulty at which it was.
    pub latest: Option<(u32, Difficulty)>,
    pub reached_levels: Vec<u32>,
}

impl Progress {
    /// Returns the setup of `session` with `parameter` moved cyclically by `step_count` values, or
    /// `None` if it cannot change.
    pub fn cycle_parameter(
        &self,
        session: &Session,
        parameter: Parameter,
        step_count: i8,
    ) -> Option<Setup> {
        let (spec, mut setup) = (session.spec(), session.setup().clone());
        let cycle = |index: usize, count: usize| {
            (index as isize + isize::from(step_count)).rem_euclid(count as isize) as usize
        };
        match parameter {
            Parameter::Difficulty => {
                let index = cycle(setup.difficulty as usize, Difficulty::ALL.len());
                setup.difficulty = Difficulty::ALL[index];
            }
            _ if setup.custom_levels.is_some() => return None,
            Parameter::Size => {
                let presets = spec.parameters.sizes.as_ref()?.presets;
                let index = presets.iter().position(|size| size.area() >= setup.size.area());
                setup.size = presets[cycle(index.unwrap_or(0), presets.len())];
            }
            Parameter::Level => {
                let count = count_selectable_levels(spec);
                let mut level = setup.level.min(count);
                let mut candidates = (0..count).map(|_| {
                    level = cycle(level as usize - 1, count as usize) as u32 + 1;
                    level
                });
                let unlocked = candidates.find(|&level| self.is_unlocked(spec, level));
                setup.level = unlocked.filter(|&level| level != setup.level)?;
            }
        }
        Some(setup)
    }

    /// Whether `level` is the first, begins an episode, is in no episode, or has been reached.
    fn is_unlocked(&self, spec: &Spec, level: u32) -> bool {
        let begins_run = spec.progression.endless.is_none()
            && spec.find_episode(level - 1).is_none_or(|episode| episode.last < level);
        level == 1 || begins_run || self.reached_levels.contains(&level)
    }
}

/// The number of the first generated level, which follows the built-in ones.
pub const fn get_first_endless_level(spec: &Spec) -> u32 {
    spec.levels.len() as u32 + 1
}

/// Of an endless game's generated levels, the title screen offers only the first.
pub fn count_selectable_levels(spec: &Spec) -> u32 {
    let is_endless = spec.progression.endless.is_some();
    if is_endless { get_first_endless_level(spec) } else { spec.last_level() }
}
