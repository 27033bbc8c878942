use raycade_engine::{Flash, vec2};

use super::*;
use crate::shooter::enemies::EnemyState;

/// Whether one shot hits the first enemy after it is moved to `offset` from the player.
fn is_hit(rows: &str, offset: Vec2) -> bool {
    let mut harness = Harness::from_rows(rows);
    harness.enemy_mut(0).position = harness.position() + offset;
    harness.run_ticks(1, FIRING).enemy_mut(0).health < 100
}

#[test]
fn a_shot_hits_within_its_range_and_hit_radius_and_never_behind() {
    let offsets = [
        (8.0, 0.0),
        (8.01, 0.0),
        (3.0, 0.25),
        (3.0, -0.25),
        (3.0, 0.26),
        (3.0, -0.26),
        (-1.0, 0.0),
    ];
    let hit = offsets.map(|(ahead, lateral)| is_hit("E.S.........d", vec2(ahead, lateral)));
    assert_eq!(hit, [true, false, true, true, false, false, false]);
}

#[test]
fn nothing_is_shot_through_a_wall_a_pillar_or_a_closed_door() {
    let hit = ["ES...d", "ES.#.d", "ES.I.d", "ES.D.d", "ES.L.d", "ES.P.d"]
        .map(|rows| is_hit(rows, vec2(4.0, 0.0)));
    assert_eq!(hit, [true, false, false, false, false, false]);
}

#[test]
fn the_nearest_living_enemy_takes_the_shot() {
    for rows in ["ES.d.d", "d.d.SE"] {
        let mut harness = Harness::from_rows(rows);
        let (near, far) = if rows.starts_with('E') { (0, 1) } else { (1, 0) };
        let mut turn = IDLE;
        turn.push(&crate::input::TURN, 18_000 * near as i32);
        harness.run_ticks(1, turn).run_ticks(42, FIRING);
        assert_eq!([near, far].map(|index| harness.enemy_mut(index).health), [50, 100]);
        assert_eq!(
            harness.enemy_mut(near).state,
            EnemyState::Chase,
            "a hit wakes even what cannot see"
        );
        harness.run_ticks(43, FIRING);
        assert_eq!(
            [near, far].map(|index| harness.enemy_mut(index).state),
            [EnemyState::Dead, EnemyState::Flinch]
        );
        assert_eq!(
            (
                harness.state.enemies.kill_count(),
                harness.find_cue_ticks("The brute is down. 1 left.")
            ),
            (1, [44].into())
        );
    }
}

#[test]
fn of_two_equidistant_enemies_the_lower_index_is_hit() {
    let mut harness = Harness::from_rows("ES.dd");
    (harness.enemy_mut(0).position, harness.enemy_mut(1).position) =
        (vec2(3.5, 0.25), vec2(3.5, 0.75));
    assert_eq!(harness.run_ticks(1, FIRING).enemy_mut(0).health, 50);
}

#[test]
fn neither_holding_nor_tapping_exceeds_the_rate_of_fire() {
    let (mut held, mut tapped) = (Harness::from_rows("ES."), Harness::from_rows("ES."));
    held.run_ticks(85, FIRING);
    for _ in 0..43 {
        tapped.run_ticks(1, FIRING).run_ticks(1, IDLE);
    }
    for harness in [held, tapped] {
        let shots = harness.cues.iter().filter(|(_, cue)| cue.flash == Some(Flash::Shot));
        assert_eq!(shots.map(|&(tick, _)| tick).collect::<Vec<_>>(), [1, 43, 85]);
    }
}

#[test]
fn each_shot_costs_a_round_and_each_ammo_warning_is_emitted_once() {
    let mut harness = Harness::from_rows("ES.dddddd");
    harness.run_ticks(42 * 10, FIRING);
    assert_eq!((harness.state.weapons.ammo(), harness.state.enemies.kill_count()), (Some(0), 4));
    assert_eq!(
        ["Ammo low.", "Out of ammo."].map(|text| harness.find_cue_ticks(text)),
        [[85], [295]]
    );
    assert_eq!(harness.find_cue_ticks("No ammo."), [337, 379]);
}

#[test]
fn a_miss_and_a_hit_emit_different_cues() {
    let [miss, hit] = ["ES..", "ES.d"].map(|rows| {
        let mut harness = Harness::from_rows(rows);
        harness.run_ticks(1, FIRING);
        ["Missed.", "Hit."].map(|text| harness.find_cue_ticks(text).len())
    });
    assert_eq!([miss, hit], [[1, 0], [0, 1]]);
}
