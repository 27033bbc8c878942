//! Loads and saves record times and the levels that the player has reached.

use alloc::format;
use alloc::string::{String, ToString};
use core::cmp::Ordering;
use core::fmt::Display;

use raycade_engine::{Difficulty, Status};

use super::persistence::{Persistence, is_number};
use super::store::Store;
use crate::session::{
    Progress, Session, SessionManager, count_selectable_levels, get_first_endless_level,
};

pub fn load_snapshot(persistence: &Persistence, session: &Session) -> Progress {
    let (store, spec) = (persistence.store(), session.spec());
    let is_reached = |level: &u32| store.get(&format_progress_name(session, level)).is_some();
    let is_cleared = |&level: &u32| store.get(&format_endless_name(session, level)).is_some();
    let endless_levels = get_first_endless_level(spec)..=spec.last_level();
    let record = store.get_number(&format_record_name(session));
    let record = record.filter(|_| session.setup().custom_levels.is_none());
    Progress {
        best_ticks: record.and_then(|ticks| ticks.try_into().ok()),
        best_endless_level: endless_levels.take_while(is_cleared).last(),
        latest: load_latest(store, session),
        reached_levels: (2..=count_selectable_levels(spec)).filter(is_reached).collect(),
    }
}

fn load_latest(store: &dyn Store, session: &Session) -> Option<(u32, Difficulty)> {
    let level = store.get_number(&format_progress_name(session, &"latest"));
    let level = level.filter(|level| (1..=session.spec().last_level().into()).contains(level))?;
    let difficulty_index = store.get_number(&format_progress_name(session, &"difficulty"))?;
    Some((level as u32, *Difficulty::ALL.get(difficulty_index as usize)?))
}

/// Reports a record or a latest level that is not a number.
pub(super) fn report_invalid_values(persistence: &mut Persistence, session: &Session) {
    for name in [format_record_name(session), format_progress_name(session, &"latest")] {
        if persistence.store().get(&name).is_some_and(|text| !is_number(&text)) {
            persistence.report_invalid(&name, "a whole number");
        }
    }
}

/// Saves that the active session has reached `level`, which may be one past the last.
pub fn save_reached_level(persistence: &mut Persistence, sessions: &SessionManager, level: u32) {
    let session = sessions.active();
    let (spec, setup) = (session.spec(), session.setup());
    if !is_eligible(session) || spec.last_level() == 1 {
        return;
    }
    if spec.is_endless_level(setup) {
        if sessions.first_level() <= get_first_endless_level(spec) {
            persistence.set_flag(&format_endless_name(session, level - 1));
        }
        return;
    }
    persistence.set_flag(&format_progress_name(session, &level));
    let latest_name = format_progress_name(session, &"latest");
    if spec.progression.endless.is_none()
        && persistence.set_if_better(&latest_name, level, Ordering::Greater)
    {
        let index = (setup.difficulty as u32).to_string();
        persistence.set(&format_progress_name(session, &"difficulty"), Some(&index), &is_number);
    }
}

/// Saves the progress and the time of the active session, if it has been won.
pub fn save_result(persistence: &mut Persistence, sessions: &SessionManager) {
    let session = sessions.active();
    if is_eligible(session) && session.game().status() == Status::Won {
        save_reached_level(persistence, sessions, session.level() + 1);
        // Endless levels differ from seed to seed, so their times are not comparable.
        if !session.spec().is_endless_level(session.setup()) {
            let name = format_record_name(session);
            persistence.set_if_better(&name, session.ticks(), Ordering::Less);
        }
    }
}

/// Only runs on the game's own levels, without the autopilot, count.
fn is_eligible(session: &Session) -> bool {
    !session.has_used_autopilot() && session.setup().custom_levels.is_none()
}

fn format_progress_name(session: &Session, suffix: &dyn Display) -> String {
    format!("progress.{}.{suffix}", session.spec().name)
}

fn format_endless_name(session: &Session, level: u32) -> String {
    format_progress_name(session, &format_args!("{}-{level}", session.setup().difficulty.name()))
}

/// One record covers all seeds.
fn format_record_name(session: &Session) -> String {
    let (spec, setup) = (session.spec(), session.setup());
    let kind: &dyn Display =
        if spec.depends_on_size(setup) { &setup.size } else { &setup.difficulty.name() };
    let suffix = spec.history.record_rules.map_or_default(|rules| format!(".rules-{rules}"));
    format!("records.{}.{}.{kind}{suffix}", spec.name, setup.level)
}
