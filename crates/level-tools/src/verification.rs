//! Decides whether a level can be won: first by static analysis, then by playing it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{Cartridge, Field, Input, PendingObjective, STEPS_PER_SECOND, Status, Vec2};
use raycade_runtime::Session;
use raycade_runtime::replay::GameFile;
use raycade_runtime::script::MAX_TICKS;

use crate::report::{Diagnostic, Report, Verdict};

/// The seed with which the command line and the editor check a level, unless another is given.
pub const DEFAULT_CHECK_SEED: u64 = 1;

const ATTEMPTS_PER_EFFORT: u32 = 8;
/// To find the input for one tick, the autopilot's search is resumed at most this many times.
const RESUMES_PER_EFFORT: u32 = 16;
const NODES_PER_RESUME: u32 = 1_000_000;
/// An attempt times out after `BASE_TIMEOUT_TICKS + TIMEOUT_TICKS_PER_CELL * cell_count`.
const BASE_TIMEOUT_TICKS: u32 = 120 * STEPS_PER_SECOND;
const TIMEOUT_TICKS_PER_CELL: u32 = 40;
/// The minimum distance between recorded route points, in cells.
const ROUTE_SPACING: f32 = 0.3;

/// Verifies the level in `file` by its replay if it has one, or else by the autopilot.
///
/// `effort`, from 1, multiplies the number of attempts and the search budget of each tick.
pub fn verify_level(games: &[Cartridge], file: &GameFile, effort: u32) -> Report {
    let session = file.start_live_session(games);
    let objectives = session.game().survey();
    let mut warnings: Vec<_> = iter_obstacles(&session, &objectives, false).collect();
    let mut reachable_cells = Vec::new();
    session.game().visit_reachable(&mut |cell| reachable_cells.push(cell));
    let (mut verdict, route) = match iter_obstacles(&session, &objectives, true).next() {
        Some(cause) => {
            warnings.retain(|warning| warning.cell != cause.cell);
            (Verdict::Unwinnable(cause), Vec::new())
        }
        None if file.replay.is_some() => verify_replay(games, file),
        None => search_for_win(games, file, effort),
    };
    if let Verdict::Unproven(Diagnostic { message, cell: Some(cell) }) = &mut verdict {
        // An obstacle that static analysis found in the same cell is the likely reason.
        let mut in_cell = objectives.iter().filter(|objective| objective.cell == *cell);
        if let Some(reason) = in_cell.find_map(|objective| objective.obstacle) {
            *message = format!("{message}, which {reason}");
        }
    }
    Report { verdict, warnings, route, reachable_cells }
}

/// Returns the reason that the level in `file` is unwinnable, if static analysis finds one.
pub fn find_obstacle(games: &[Cartridge], file: &GameFile) -> Option<Diagnostic> {
    let session = file.start_live_session(games);
    iter_obstacles(&session, &session.game().survey(), true).next()
}

/// Describes each blocked objective that is required, or each that is optional.
fn iter_obstacles(
    session: &Session,
    objectives: &[PendingObjective],
    is_required: bool,
) -> impl Iterator<Item = Diagnostic> {
    objectives.iter().filter_map(move |objective| {
        let obstacle = objective.obstacle.filter(|_| objective.is_required == is_required)?;
        let Diagnostic { message, cell } = describe_objective(session, objective);
        Some(Diagnostic { message: format!("{message} {obstacle}"), cell })
    })
}

/// Steps `session` until it ends or `next_input` returns `None`. Returns the player's route.
fn trace_route(
    session: &mut Session,
    mut next_input: impl FnMut(&mut Session) -> Option<Input>,
) -> Vec<Vec2> {
    let mut route: Vec<Vec2> = Vec::new();
    session.start_recording();
    loop {
        let mut position = Vec2::NAN;
        session.game().report(&mut |name, field| match (name, field) {
            ("x", Field::Measure(x)) => position.x = x,
            ("y", Field::Measure(y)) => position.y = y,
            _ => {}
        });
        let (has_ended, level_index) = (session.has_ended(), session.game().get_level_index());
        let has_moved = route.last().is_none_or(|last| last.distance(position) >= ROUTE_SPACING);
        if (has_moved || has_ended) && position.is_finite() && level_index == 0 {
            route.push(position);
        }
        if !has_ended && let Some(input) = next_input(session) {
            session.step(&input);
        } else {
            return route;
        }
    }
}

fn verify_replay(games: &[Cartridge], file: &GameFile) -> (Verdict, Vec<Vec2>) {
    let mut session = file.start_session(games);
    let route = trace_route(&mut session, |_| Some(Input::default()));
    let verdict = match session.replay_player().and_then(|player| player.mismatch_tick) {
        Some(tick) => build_unproven(format!("the replay differs at tick {tick}")),
        None if session.game().status() == Status::Won => {
            let replay = session.get_replay_text().unwrap_or_default();
            Verdict::Winnable { ticks: session.ticks(), replay }
        }
        None => describe_failure(&session, "the replay did not reach"),
    };
    (verdict, route)
}

/// Returns the first winning attempt of the autopilot, or else its first attempt.
fn search_for_win(games: &[Cartridge], file: &GameFile, effort: u32) -> (Verdict, Vec<Vec2>) {
    let mut first_failure = None;
    for attempt in 0..ATTEMPTS_PER_EFFORT * effort {
        let mut session = file.start_live_session(games);
        let cell_count = session.game().levels()[0].grid.size().area() as u32;
        let max_ticks = (BASE_TIMEOUT_TICKS + TIMEOUT_TICKS_PER_CELL * cell_count).min(MAX_TICKS);
        let route = trace_route(&mut session, |session| {
            let resumes = if session.ticks() < max_ticks { RESUMES_PER_EFFORT * effort } else { 0 };
            (0..resumes).find_map(|_| session.get_autopilot_input(attempt, NODES_PER_RESUME))
        });
        let prefix = match session.game().status() {
            // A win counts only if its replay parses and plays back to a win.
            Status::Won => {
                let text = session.get_replay_text().unwrap_or_default();
                let error = match GameFile::parse(&text, games) {
                    Ok(file) => return verify_replay(games, &file),
                    Err(error) => format!("the autopilot's replay is faulty: {}", error.message),
                };
                return (build_unproven(error), route);
            }
            Status::Lost => "the autopilot died before it reached",
            Status::Playing => "the autopilot did not reach",
        };
        first_failure.get_or_insert_with(|| (describe_failure(&session, prefix), route));
    }
    first_failure.unwrap_or_else(|| (build_unproven("no attempt was made".into()), Vec::new()))
}

fn build_unproven(message: String) -> Verdict {
    Verdict::Unproven(Diagnostic { message, cell: None })
}

/// Returns an unproven verdict whose message is `prefix` and the next required objective.
fn describe_failure(session: &Session, prefix: &str) -> Verdict {
    let objectives = session.game().survey();
    let Some(objective) = objectives.iter().find(|objective| objective.is_required) else {
        return build_unproven(format!("{prefix} the end"));
    };
    let Diagnostic { message, cell } = describe_objective(session, objective);
    Verdict::Unproven(Diagnostic { message: format!("{prefix} {message}"), cell })
}

fn describe_objective(session: &Session, objective: &PendingObjective) -> Diagnostic {
    let level_index = session.game().get_level_index() as usize;
    let (line, column) = session.game().levels()[level_index].locate_cell(objective.cell);
    let message = format!("the {} at line {line}, column {column}", objective.name);
    Diagnostic { message, cell: (level_index == 0).then_some(objective.cell) }
}
