use raycade_engine::{IVec2, Status, ivec2, vec2};

use super::*;
use crate::Tile;
use crate::input::TURN;

impl Harness {
    /// Returns the `open_ticks` of the door in `column` of the top row.
    fn get_open_ticks(&self, column: i32) -> u8 {
        match self.state.world.map.get_tile(ivec2(column, 0)) {
            Tile::Door { open_ticks, .. } => open_ticks,
            other => panic!("{other:?}"),
        }
    }

    fn find_wall_column(&self) -> Option<i32> {
        (0..9).find(|&x| {
            matches!(self.state.world.map.get_tile(IVec2::X * x), Tile::Wall(_) | Tile::PushWall(_))
        })
    }
}

#[test]
fn a_door_opens_when_walked_up_to_waits_three_seconds_and_closes() {
    let mut harness = Harness::from_rows("E.SD.");
    assert_eq!(
        [10, 100].map(|tick_count| harness.run_ticks(tick_count, IDLE).get_open_ticks(3)),
        [10, 44]
    );
    harness.run_ticks(19, build_move_input(-100, 0));
    assert_eq!(
        [357, 1, 42, 1].map(|tick_count| harness.run_ticks(tick_count, IDLE).get_open_ticks(3)),
        [44, 43, 1, 0]
    );
    assert_eq!(harness.state.world.doors.get_active_columns(), []);
    assert_eq!(harness.find_cue_ticks("The door opens."), [1]);
}

#[test]
fn the_door_revision_changes_exactly_when_passability_does() {
    let mut harness = Harness::from_rows("E.SD.");
    let mut get_revision_after =
        |tick_count, input| harness.run_ticks(tick_count, input).state.world.doors.revision();
    assert_eq!(
        [
            get_revision_after(29, IDLE),
            get_revision_after(1, IDLE),
            get_revision_after(25, build_move_input(-100, 0)),
            get_revision_after(500, IDLE)
        ],
        [0, 1, 1, 2]
    );
}

#[test]
fn a_locked_door_is_walkable_only_with_the_keycard() {
    let doors = [false, true].map(|is_locked| Tile::Door { is_locked, open_ticks: 0 });
    assert_eq!(
        [false, true].map(|has_keycard| doors.map(|door| door.is_walkable(has_keycard))),
        [[true, false], [true, true]]
    );
}

#[test]
fn a_door_cue_has_the_door_as_its_source() {
    let mut harness = Harness::from_rows("ESD.");
    assert_eq!(harness.run_ticks(1, IDLE).cues[1].1.source, vec2(1.0, 0.0));
}

#[test]
fn a_door_lets_a_shot_through_once_it_is_two_thirds_open() {
    let is_hit = |tick_count| {
        Harness::from_rows("ESD.d")
            .run_ticks(tick_count, IDLE)
            .run_ticks(1, FIRING)
            .enemy_mut(0)
            .health
            < 100
    };
    assert_eq!([28, 29].map(is_hit), [false, true]);
}

#[test]
fn a_door_opens_for_a_player_who_faces_it_or_touches_it_and_not_for_one_who_passes() {
    let is_opened = |degrees: i32, input| {
        let (mut harness, mut turn) = (Harness::from_rows("ESD."), IDLE);
        turn.push(&TURN, degrees * 100);
        harness.run_ticks(1, turn).run_ticks(20, input).get_open_ticks(2) > 0
    };
    let cases = [
        (59, IDLE),
        (60, IDLE),
        (180, IDLE),
        (180, build_move_input(-100, 0)),
        (180, build_move_input(-30, 0)),
    ];
    assert_eq!(
        cases.map(|(degrees, input)| is_opened(degrees, input)),
        [true, false, false, true, false]
    );
}

#[test]
fn a_door_never_closes_on_the_player_or_on_an_enemy() {
    let mut player = Harness::from_rows("ESD.");
    assert_eq!(player.run_ticks(58, FORWARD).run_ticks(1000, IDLE).get_open_ticks(2), 44);
    for (x, expected) in [(4.23, 44), (4.25, 0)] {
        let mut harness = Harness::from_rows("E.SD.d");
        harness.run_ticks(50, IDLE).enemy_mut(0).position = vec2(x, 0.5);
        harness.run_ticks(25, build_move_input(-100, 0));
        assert_eq!(
            (0..1000).map(|_| harness.run_ticks(1, IDLE).get_open_ticks(3)).min(),
            Some(expected),
            "{x}"
        );
    }
}

#[test]
fn a_locked_door_is_announced_once_per_approach_and_opens_only_with_the_keycard() {
    let mut harness = Harness::from_rows("K..SLE");
    assert!(is_near(harness.run_ticks(200, FORWARD).position().x, 3.76));
    harness.run_ticks(45, build_move_input(-100, 0)).run_ticks(100, FORWARD);
    assert_eq!((harness.get_open_ticks(4), harness.find_cue_ticks("Locked.").len()), (0, 2));
    harness.run_ticks(20, build_move_input(-100, 0)).run_ticks(50, FORWARD);
    assert_eq!(harness.find_cue_ticks("Locked.").len(), 2);
    harness.run_ticks(150, build_move_input(-100, 0)).run_ticks(230, FORWARD);
    assert_eq!(
        ["You have the keycard.", "The keycard opens"]
            .map(|text| harness.find_cue_ticks(text).len()),
        [1, 1]
    );
    assert_eq!(harness.state.status, Status::Won);
}

#[test]
fn a_locked_door_that_is_only_passed_emits_no_cue() {
    assert_eq!(Harness::from_rows("#L# .S. E##").run_ticks(9, IDLE).find_cue_ticks("Locked."), []);
}

#[test]
fn an_exit_that_needs_every_kill_announces_that_it_is_locked_and_when_it_opens() {
    let mut harness = Harness::new(&KILL_ALL_RULES, &["S.E..d.d"], Difficulty::Normal);
    harness.run_ticks(15, IDLE).run_ticks(60, FORWARD).run_ticks(85, FIRING);
    assert_eq!(
        (harness.find_cue_ticks("The exit is locked. Foes left: 2."), harness.state.status),
        ([16].into(), Status::Playing)
    );
    harness.run_ticks(42, FIRING);
    assert_eq!(
        (harness.find_cue_ticks("The exit is open!"), harness.state.status),
        ([202].into(), Status::Won)
    );
    let mut optional_kills = Harness::from_rows("S.E..d");
    assert_eq!(
        optional_kills.run_ticks(43, FIRING).run_ticks(60, FORWARD).find_cue_ticks("The exit is"),
        []
    );
}

#[test]
fn a_pushed_wall_slides_two_cells_or_until_it_is_blocked_and_then_stays() {
    let ends = ["ESP....", "ESP.#..", "ESP.a..", "ESP.d..", "ESP#...", "ESPd..."].map(|rows| {
        let mut harness = Harness::from_rows(rows);
        harness
            .run_ticks(1, USING)
            .run_ticks(130, IDLE)
            .run_ticks(200, Input { buttons: USING.buttons, ..FORWARD });
        harness.find_wall_column()
    });
    assert_eq!(ends, [4, 3, 3, 3, 2, 2].map(Some));
}

#[test]
fn a_push_wall_is_announced_only_when_faced() {
    assert_eq!(
        ["ESP.", "PS.E"].map(|rows| Harness::from_rows(rows)
            .run_ticks(50, IDLE)
            .find_cue_ticks("hollow")
            .len()),
        [1, 0]
    );
}
