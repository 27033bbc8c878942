use raycade_engine::{Flash, Status, ivec2, vec2};

use super::*;
use crate::shooter::enemies::EnemyState;
use crate::{Tile, TileMap};

#[test]
fn an_enemy_wakes_only_on_seeing_the_player() {
    let is_woken =
        |rows| Harness::from_rows(rows).run_ticks(1, IDLE).enemy_mut(0).state != EnemyState::Idle;
    assert_eq!(
        ["ES......b", "ES.......b", "ES.#.b", "ES.D.b"].map(is_woken),
        [true, false, false, false]
    );
}

#[test]
fn a_line_is_clear_up_to_a_wall_and_not_between_two_that_touch_at_a_corner() {
    let harness = Harness::from_rows("S.#. .#.. ...E");
    let is_clear = |from, to| {
        [
            harness.state.world.map.has_line_of_sight(from, to),
            harness.state.world.map.has_line_of_sight(to, from),
        ]
    };
    assert_eq!(is_clear(vec2(0.5, 0.5), vec2(1.99, 0.9)), [true; 2]);
    assert_eq!(is_clear(vec2(0.5, 2.5), vec2(3.5, 1.9)), [true; 2]);
    assert_eq!(is_clear(vec2(1.5, 0.5), vec2(2.5, 1.5)), [false; 2]);
    assert_eq!(is_clear(vec2(0.5, 0.5), vec2(3.5, 0.5)), [false; 2]);
}

#[test]
fn a_pillar_hides_only_what_is_right_behind_it() {
    let map: TileMap = Harness::from_rows("S.I.E").state.world.map;
    let is_clear = |y| map.has_line_of_sight(vec2(0.5, y), vec2(4.5, y));
    assert_eq!([0.29, 0.31, 0.69, 0.71].map(is_clear), [true, false, false, true]);
}

#[test]
fn an_attack_is_telegraphed_for_half_a_second_and_repeats_at_its_period() {
    let mut harness = Harness::from_rows("ESb");
    harness.run_ticks(400, IDLE);
    let damage_cues = harness.cues.iter().filter(|(_, cue)| cue.flash == Some(Flash::Damage));
    assert_eq!(damage_cues.map(|&(tick, _)| tick).collect::<Vec<_>>(), [62, 212, 362]);
    assert_eq!(
        (harness.find_cue_ticks("Look out!"), harness.state.health.points()),
        ([2, 152, 302].into(), 70)
    );
    assert_eq!(harness.find_cue_ticks("Attacked, straight ahead.").len(), 3);
}

#[test]
fn an_attack_misses_a_player_who_has_left_its_reach_or_its_sight() {
    let mut retreating = Harness::from_rows("E....Sb");
    retreating.run_ticks(2, IDLE).run_ticks(60, build_move_input(-100, 0));
    let mut hidden = Harness::from_rows("ES..g");
    hidden.run_ticks(30, IDLE).state.world.map.set_tile(ivec2(3, 0), Tile::Wall(0));
    hidden.run_ticks(1000, IDLE);
    for harness in [retreating, hidden] {
        assert_eq!(
            (harness.state.health.points(), harness.find_cue_ticks("It missed.")),
            (100, [62].into())
        );
    }
}

#[test]
fn a_gunner_keeps_its_distance_and_hits_about_half_the_time() {
    let mut harness = Harness::from_rows("ES.....g");
    harness.run_ticks(150 * 120, IDLE);
    assert!(
        (25..=55).contains(&harness.state.health.points()),
        "{}",
        harness.state.health.points()
    );
    assert!((harness.enemy_mut(0).position.x - 4.5).abs() < 0.03);
}

#[test]
fn difficulty_scales_the_damage() {
    let get_health = |difficulty| {
        Harness::new(&DEFAULT_RULES, &["ESb"], difficulty).run_ticks(62, IDLE).state.health.points()
    };
    assert_eq!(Difficulty::ALL.map(get_health), [95, 90, 80]);
}

#[test]
fn each_health_threshold_is_announced_once_and_health_stops_at_zero() {
    let mut harness = Harness::from_rows("ESb");
    harness.run_ticks(62 + 150 * 9, IDLE);
    let warnings =
        harness.cues.iter().map(|(_, cue)| &cue.text).filter(|text| text.starts_with("Health"));
    assert_eq!(warnings.collect::<Vec<_>>(), ["Health 50.", "Health 20.", "Health 10."]);
    assert_eq!((harness.state.health.points(), harness.state.status), (0, Status::Lost));

    let mut overkill = Harness::from_rows("ESb");
    overkill.run_ticks(61, IDLE).state.health.set_points(7);
    assert_eq!(overkill.run_ticks(1, IDLE).state.health.points(), 0);
    let mut killed = Harness::new(&DEFAULT_RULES, &["ESb"], Difficulty::Hard);
    killed.run_ticks(61, IDLE).state.health.set_points(12);
    assert_eq!(killed.run_ticks(1, IDLE).find_cue_ticks("Health"), []);
}

/// Whether the first enemy, once awake, starts an attack within `seconds`.
fn can_reach_player(rows: &str, seconds: u32) -> bool {
    let mut harness = Harness::from_rows(rows);
    harness.enemy_mut(0).set_state(EnemyState::Chase);
    !harness.run_ticks(seconds * 120, IDLE).find_cue_ticks("Look out!").is_empty()
}

#[test]
fn an_enemy_without_line_of_sight_paths_around_walls_but_opens_no_door() {
    assert!(can_reach_player("S#b.E .#.## .#... .###. .....", 16));
    assert!(!can_reach_player("S#b.E .#.## .#... .###. ..D..", 30));
}

#[test]
fn an_enemy_finds_the_player_from_64_cells_and_no_further() {
    let build_corridor = |cells: usize| alloc::format!("ES{}b", ".".repeat(cells - 1));
    assert_eq!([64, 65].map(|cells| can_reach_player(&build_corridor(cells), 60)), [true, false]);
}

#[test]
fn an_enemy_path_updates_when_a_door_opens() {
    let mut harness = Harness::from_rows("ES.D.. ####.b");
    harness.enemy_mut(0).set_state(EnemyState::Chase);
    harness.run_ticks(120, IDLE).run_ticks(40, FORWARD);
    assert_eq!(harness.enemy_mut(0).position, vec2(5.5, 1.5));
    assert_ne!(harness.run_ticks(360, IDLE).find_cue_ticks("Look out!"), [] as [u32; 0]);
}

#[test]
fn a_gunner_in_a_doorway_steps_aside_for_one_behind_it() {
    let mut harness = Harness::from_rows("E...### ..SDg.b ....###");
    harness.run_ticks(30, IDLE).run_ticks(45, build_move_input(-100, 0)).run_ticks(700, IDLE);
    assert!(harness.enemy_mut(1).position.x < 3.0, "{:?}", harness.state.enemies.as_slice());
}

#[test]
fn the_description_gives_position_inventory_and_the_nearest_enemy() {
    let mut harness = Harness::from_rows("ES..d ..d.#");
    harness.run_ticks(1, FIRING);
    let expected = "Column 1, row 0, facing east. Open east, south, west. Health 100. Ammo 7. \
        Foes left: 2. The brute is 1 cell away, 45 degrees to the right.";
    assert_eq!(harness.get_description(), expected);
}
