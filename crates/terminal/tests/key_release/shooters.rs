//! Whole shooters, played as on a terminal that sends no key releases.

use raycade_engine::{Field, IVec2, Input, Key, Status, Vec2, angle_of, cell_of, centre_of, vec2};
use raycade_runtime::{Session, StartMode};

use crate::harness::{GAMES, Harness};

/// Returns the level and the cell of each point on the autopilot's path.
fn record_route(game: usize) -> Vec<(u32, IVec2)> {
    let mut session = Session::new(GAMES[game], GAMES[game].spec.default_setup(1), None);
    let mut cells = Vec::new();
    session.set_autopilot(true);
    while !session.has_ended() {
        let level = session.game().get_level_index();
        session.step(&Input::default());
        if session.game().get_level_index() != level {
            cells.push((level + 1, session.game().levels()[level as usize].find(b'E').unwrap()));
        }
        let mut position = Vec2::ZERO;
        session.game().report(&mut |name, field| match (name, field) {
            ("x", Field::Measure(x)) => position.x = x,
            ("y", Field::Measure(y)) => position.y = y,
            _ => {}
        });
        cells.push((session.level(), cell_of(position)));
    }
    cells.dedup();
    cells
}

/// Returns the degrees to the nearest visible enemy, if the narration has one within six cells.
fn find_enemy_bearing(harness: &Harness) -> Option<f32> {
    let mut text = String::new();
    harness.runtime.session().game().describe(&mut text);
    let (before, after) = text.split_once(" away, ")?;
    let distance: u32 = before.rsplit(' ').nth(1)?.parse().ok()?;
    let default_degrees = if after.starts_with("behind") { 180.0 } else { 0.0 };
    let degrees = after.split(' ').next()?.parse().unwrap_or(default_degrees);
    (distance <= 6).then_some(if after.contains("left") { -degrees } else { degrees })
}

/// Plays by taps, seven a second, until the game ends.
fn play_by_taps(game: usize, is_fighting: bool) -> Harness {
    let mut harness = Harness::new(StartMode::Game(game, GAMES[game].spec.default_setup(1)));
    let mut route = record_route(game).into_iter().peekable();
    let mut key = Key::Enter;
    while !harness.runtime.session().has_ended() && harness.runtime.session().ticks() < 120 * 900 {
        harness.type_key(key);
        harness.advance_millis(140);
        let level = harness.runtime.session().level();
        let position = vec2(harness.get_measurement("x"), harness.get_measurement("y"));
        let is_reached = |&(cell_level, cell): &(u32, IVec2)| {
            cell_level < level || cell_level == level && centre_of(cell).distance(position) < 0.45
        };
        while route.next_if(is_reached).is_some() {}
        let goal = route.peek().map_or(position, |&(_, cell)| centre_of(cell));
        let heading = harness.get_measurement("heading");
        // Wrapped to -180..180 degrees.
        let goal_bearing = (angle_of(goal - position) - heading + 900.0) % 360.0 - 180.0;
        let (turn, tolerance, action) = match find_enemy_bearing(&harness).filter(|_| is_fighting) {
            Some(turn) => (turn, 4.0, ' '),
            None => (goal_bearing, 20.0, 'w'),
        };
        key = if turn.abs() <= tolerance {
            Key::Char(action)
        } else if turn < 0.0 {
            Key::Left
        } else {
            Key::Right
        };
    }
    harness.advance_millis(1000);
    harness
}

#[test]
fn both_shooters_can_be_won_and_lost_and_enter_restarts() {
    for game in [1, 2] {
        let spec = GAMES[game].spec;
        for (is_fighting, status, title) in [
            (true, Status::Won, spec.get_victory_text(1)),
            (false, Status::Lost, spec.presentation.defeat),
        ] {
            let mut harness = play_by_taps(game, is_fighting);
            assert_eq!(
                harness.runtime.session().game().status(),
                status,
                "{} at {}, {}",
                spec.name,
                harness.get_measurement("x"),
                harness.get_measurement("y")
            );
            assert_eq!(
                [title, "Kills", "Best"].map(|text| harness.shows_text(text)),
                [true, true, is_fighting]
            );
            harness.press_and_release(Key::Char(' '));
            assert!(harness.shows_text(title), "a key that was firing does not dismiss it");
            harness.press_and_release(Key::Enter);
            let initial_checksum = GAMES[game].start(&spec.default_setup(1)).checksum();
            assert!(
                harness.runtime.is_playing()
                    && harness.runtime.session().game().checksum() == initial_checksum
            );
        }
    }
}
