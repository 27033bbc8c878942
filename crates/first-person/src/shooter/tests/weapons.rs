use raycade_engine::CommandInvocation;

use super::*;
use crate::shooter::enemies::EnemyState;

/// Starts a level with all three weapons owned and the one at index `weapon` selected.
pub fn start_armed(rows: &str, weapon: usize) -> Harness {
    let mut harness = Harness::from_rows(rows);
    for index in [1, 2, weapon] {
        harness.state.weapons.acquire_weapon(index);
    }
    harness
}

fn get_enemy_healths(harness: &Harness) -> Vec<i32> {
    harness.state.enemies.as_slice().iter().map(|enemy| enemy.health).collect()
}

#[test]
fn a_spray_hits_all_in_its_cone_and_the_nearer_the_harder() {
    let mut harness = start_armed("...d..d.. ESd.d.#.d", 1);
    harness.run_ticks(1, FIRING);
    assert_eq!(
        (get_enemy_healths(&harness), harness.state.weapons.ammo()),
        ([100, 64, 20, 38, 100].into(), Some(6))
    );
}

#[test]
fn a_beam_goes_through_all_in_line_but_no_wall() {
    let mut harness = start_armed("ESd.d.#d ..d.....", 2);
    assert_eq!(get_enemy_healths(harness.run_ticks(1, FIRING)), [50, 50, 100, 100]);
}

#[test]
fn a_hit_knocks_an_enemy_back_but_not_into_a_wall() {
    let get_final_x = |rows| {
        start_armed(rows, 1).run_ticks(1, FIRING).run_ticks(18, IDLE).enemy_mut(0).position.x
    };
    assert!(is_near(get_final_x("ESd.."), 3.5) && is_near(get_final_x("ESd#."), 2.76));
}

#[test]
fn a_new_weapon_is_selected_and_adds_ammo_and_only_owned_weapons_are_selectable() {
    let mut harness = Harness::from_rows("ESy.y");
    harness.run_ticks(120, FORWARD);
    assert_eq!(
        (
            harness.state.weapons.selected_index(),
            harness.state.weapons.ammo(),
            harness.find_cue_ticks("Weapon 3: the beam!").len()
        ),
        (2, Some(28), 1)
    );
    let select_weapon = |value| {
        harness
            .run_ticks(
                1,
                Input { invocation: Some(CommandInvocation { command: 0, value }), ..IDLE },
            )
            .state
            .weapons
            .selected_index()
    };
    assert_eq!([1, 0, 3, 3, 4].map(select_weapon), [2, 0, 2, 0, 2]);
}

#[test]
fn with_too_little_ammo_the_first_weapon_is_selected() {
    let mut harness = start_armed("ES.", 2);
    harness.run_ticks(85, FIRING);
    assert_eq!(
        (
            harness.state.weapons.selected_index(),
            harness.state.weapons.ammo(),
            harness.find_cue_ticks("Ammo low.")
        ),
        (0, Some(1), [1].into())
    );
}

#[test]
fn a_shot_is_heard_round_corners_and_through_an_open_door_but_not_a_closed_one() {
    const NOISY: Rules = Rules { hearing_distance: 6, ..DEFAULT_RULES };
    let is_woken = |rows, walk| {
        let mut harness = Harness::new(&NOISY, &[rows], Difficulty::Normal);
        harness.run_ticks(walk, FORWARD).run_ticks(40, IDLE).run_ticks(1, FIRING).enemy_mut(0).state
            != EnemyState::Idle
    };
    assert_eq!([is_woken("ES.... #####d", 0), is_woken("ES..... ######d", 0)], [true, false]);
    assert_eq!([is_woken("ES.D.. #####d", 0), is_woken("ES.D.. #####d", 30)], [false, true]);
}

#[test]
fn each_level_ends_with_its_statistics() {
    let mut harness = Harness::new(&DEFAULT_RULES, &["Sd.E #P#d", "SE"], Difficulty::Normal);
    harness.run_ticks(43, FIRING).run_ticks(114, FORWARD);
    assert_eq!(
        harness.find_cue_ticks("Level time 0:01, par 0:05. Kills 1 of 2. Secrets 0 of 1.").len(),
        1
    );
    assert_eq!(harness.state.campaign.level_index(), 1);
}

#[test]
fn next_and_previous_cycle_in_opposite_directions() {
    let get_selection = |value| {
        let input = Input { invocation: Some(CommandInvocation { command: 0, value }), ..IDLE };
        start_armed("ES.", 1).run_ticks(1, input).state.weapons.selected_index()
    };
    assert_eq!([3, 4].map(get_selection), [2, 0]);
}

#[test]
fn the_best_weapon_is_a_spray_at_close_range_and_a_beam_against_shields() {
    let get_choice = |rows, x, ammo| {
        let mut harness = start_armed(rows, 0);
        harness.state.weapons.set_ammo(Some(ammo));
        let attack = harness.enemy_mut(0).definition.attack;
        harness.state.weapons.choose_best(attack, x - harness.position().x)
    };
    assert_eq!([4.9, 5.0, 5.1].map(|x| get_choice("ES...d", x, 8)), [1, 0, 0]);
    assert_eq!([3, 2].map(|ammo| get_choice("ES...f", 5.5, ammo)), [2, 0]);
}

#[test]
fn spray_knockback_falls_off_with_distance() {
    let mut harness = start_armed("ES...d..", 1);
    assert!(is_near(
        harness.run_ticks(1, FIRING).run_ticks(18, IDLE).enemy_mut(0).position.x,
        6.125
    ));
}

#[test]
fn a_boss_has_a_larger_hit_radius() {
    let is_target = |rows| {
        let mut harness = Harness::from_rows(rows);
        harness.enemy_mut(0).position.y += 0.4;
        harness.state.has_target()
    };
    assert_eq!(["ES.d ....", "ES.z ...."].map(is_target), [false, true]);
}

#[test]
fn a_miss_impacts_just_before_the_wall_and_only_damage_shows_the_hit_marker() {
    let mut harness = Harness::from_rows("ES..#");
    assert!(
        harness
            .run_ticks(1, FIRING)
            .state
            .feedback
            .wall_impact
            .unwrap()
            .abs_diff_eq(Vec2::new(3.9, 0.5), 0.002)
    );
    let is_marked =
        |rows| Harness::from_rows(rows).run_ticks(1, FIRING).state.feedback.ticks_since_hit < 2;
    assert_eq!(["ES.d", "ES.f"].map(is_marked), [true, false]);
}

#[test]
fn the_results_total_the_kills_of_all_levels() {
    let mut harness = Harness::new(&DEFAULT_RULES, &["Sd.E", "S..dE"], Difficulty::Normal);
    let state = &harness.run_ticks(43, FIRING).run_ticks(114, FORWARD).run_ticks(43, FIRING).state;
    let mut last_row = String::new();
    state.campaign.report_rows(&state.measure_level(), &mut |label, value| {
        last_row = alloc::format!("{label}: {value}");
    });
    assert_eq!(last_row, "Kills in all: 2");
}
