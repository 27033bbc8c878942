//! The sequence of levels, and the player's progress through it.

use alloc::rc::Rc;

use raycade_engine::{Level, ResultSink, TickDuration};

/// The statistics that are shown at the end of a level.
#[derive(Clone, Copy, Debug)]
pub struct LevelStats {
    pub ticks: u32,
    pub par_ticks: u32,
    /// Includes bombs that exploded by themselves.
    pub kill_count: u32,
    pub enemy_count: u32,
    pub secret_count: u32,
    pub push_wall_count: u32,
}

impl LevelStats {
    /// Calls `emit_row` with the label and value of each statistic that applies to the level.
    pub fn report_rows(&self, emit_row: &mut ResultSink<'_>) {
        let (time, par) = (TickDuration(self.ticks), TickDuration(self.par_ticks));
        emit_row("Level time", format_args!("{time:#}, par {par:#}"));
        if self.enemy_count > 0 {
            emit_row("Kills", format_args!("{} of {}", self.kill_count, self.enemy_count));
        }
        if self.push_wall_count > 0 {
            emit_row("Secrets", format_args!("{} of {}", self.secret_count, self.push_wall_count));
        }
    }
}

#[derive(Clone, Debug)]
pub struct Campaign {
    levels: Rc<[Level]>,
    level_index: usize,
    level_start_tick: u32,
    previous_stats: Option<LevelStats>,
    /// The sum over all completed levels.
    previous_kill_count: u32,
}

impl Campaign {
    pub fn new(levels: &Rc<[Level]>) -> Self {
        Self {
            levels: Rc::clone(levels),
            level_index: 0,
            level_start_tick: 0,
            previous_stats: None,
            previous_kill_count: 0,
        }
    }

    pub fn level(&self) -> &Level {
        &self.levels[self.level_index]
    }

    pub const fn level_index(&self) -> usize {
        self.level_index
    }

    pub const fn level_start_tick(&self) -> u32 {
        self.level_start_tick
    }

    pub const fn previous_stats(&self) -> Option<&LevelStats> {
        self.previous_stats.as_ref()
    }

    /// Records `stats` and starts the next level at `tick`. Does nothing after the last level.
    pub fn advance_level(&mut self, stats: LevelStats, tick: u32) -> Option<&Level> {
        let level = self.levels.get(self.level_index + 1)?;
        self.level_index += 1;
        self.previous_kill_count += stats.kill_count;
        (self.previous_stats, self.level_start_tick) = (Some(stats), tick);
        Some(level)
    }

    /// Emits the rows of the current level's `stats`, then the total kills if it is not the first.
    pub fn report_rows(&self, stats: &LevelStats, emit_row: &mut ResultSink<'_>) {
        stats.report_rows(emit_row);
        if self.level_index > 0 {
            let kill_count = self.previous_kill_count + stats.kill_count;
            emit_row("Kills in all", format_args!("{kill_count}"));
        }
    }
}
