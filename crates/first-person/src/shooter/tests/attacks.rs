use raycade_engine::{Flash, Status, ivec2};

use super::weapons::start_armed;
use super::*;
use crate::shooter::combat::explosion::explode_bomb;
use crate::shooter::combat::projectiles::Projectile;
use crate::shooter::context::Context;
use crate::shooter::enemies::EnemyState;

fn find_damage_ticks(harness: &Harness) -> Vec<u32> {
    harness
        .cues
        .iter()
        .filter(|(_, cue)| cue.flash == Some(Flash::Damage))
        .map(|&(tick, _)| tick)
        .collect()
}

fn explode_first_enemy(harness: &mut Harness) -> Vec<Cue> {
    let ShooterState { world, player, health, enemies, .. } = &mut harness.state;
    let (bomb, mut cues) = (enemies.as_slice()[0], Vec::new());
    explode_bomb(&bomb, enemies, health, &mut Context { world, player, cues: &mut cues });
    cues
}

#[test]
fn a_lowered_shield_is_reported_in_the_first_tick_of_each_wind_up() {
    let find_report_ticks = |rows| {
        let mut harness = Harness::from_rows(rows);
        let is_reported =
            |_: &u32| harness.run_ticks(1, IDLE).enemy_mut(0).has_just_lowered_shield();
        (1..=400).filter(is_reported).collect::<Vec<_>>()
    };
    assert_eq!(find_report_ticks("ES.f"), [2, 302]);
    assert_eq!(find_report_ticks("ESb"), []);
}

#[test]
fn a_shield_is_down_only_from_the_wind_up_until_soon_after_the_attack() {
    let get_health_after = |wait, weapon| {
        start_armed("ES.f", weapon).run_ticks(wait, IDLE).run_ticks(1, FIRING).enemy_mut(0).health
    };
    assert_eq!([0, 2, 142, 143].map(|wait| get_health_after(wait, 0)), [100, 50, 50, 100]);
    assert_eq!(get_health_after(200, 2), 50, "a beam goes through it");
}

#[test]
fn a_hit_stops_an_attack_except_by_a_guard_or_on_hard() {
    let is_damaged = |rows, difficulty| {
        Harness::new(&DEFAULT_RULES, &[rows], difficulty)
            .run_ticks(30, IDLE)
            .run_ticks(1, FIRING)
            .run_ticks(40, IDLE)
            .state
            .health
            .points()
            < 100
    };
    let cases = [("ESb", Difficulty::Normal), ("ESb", Difficulty::Hard), ("ESf", Difficulty::Easy)];
    assert_eq!(cases.map(|(rows, difficulty)| is_damaged(rows, difficulty)), [false, true, true]);
}

#[test]
fn a_bomb_that_is_shot_warns_and_then_detonates_its_neighbours_but_not_through_a_wall() {
    let mut harness = Harness::from_rows("ES...o.od ####d#### .....d...");
    harness.run_ticks(1, FIRING).run_ticks(200, IDLE);
    assert_eq!(harness.find_cue_ticks("It explodes."), [50, 99]);
    let alive: Vec<_> = harness.state.enemies.as_slice().iter().map(Enemy::is_alive).collect();
    assert_eq!(
        (alive, harness.state.health.points()),
        ([false, false, false, true, true].into(), 100)
    );
}

#[test]
fn bomb_damage_falls_off_with_distance() {
    let (mut stationary, mut retreating) =
        (Harness::from_rows("E.....So"), Harness::from_rows("E.....So"));
    stationary.run_ticks(99, IDLE);
    retreating.run_ticks(2, IDLE).run_ticks(97, build_move_input(-100, 0));
    assert_eq!(
        (
            find_damage_ticks(&stationary),
            stationary.state.health.points(),
            retreating.state.health.points()
        ),
        ([62].into(), 68, 99)
    );
}

#[test]
fn a_projectile_takes_time_to_arrive_and_can_be_dodged() {
    let (mut stationary, mut dodging) =
        (Harness::from_rows("ES....s ......."), Harness::from_rows("ES....s ......."));
    stationary.run_ticks(400, IDLE);
    assert_eq!(
        (stationary.find_cue_ticks("Incoming!"), find_damage_ticks(&stationary)),
        ([62].into(), [174].into())
    );
    for _ in 0..400 {
        let mut input = IDLE;
        if let Some(direction) = dodging.state.get_dodge_direction() {
            dodging.state.player.pose().set_move_input(direction, &mut input);
        }
        dodging.run_ticks(1, input);
    }
    assert!(
        dodging.state.health.points() == 100 && dodging.state.projectiles.as_slice().is_empty()
    );
}

#[test]
fn a_boss_launches_three_projectiles_spawns_bombs_and_keeps_the_exit_locked() {
    let mut harness = Harness::from_rows("......... ES....z.. .........");
    assert_eq!(harness.run_ticks(62, IDLE).state.projectiles.as_slice().len(), 3);
    harness.state.weapons.set_ammo(None);
    harness.run_ticks(43, FIRING);
    assert_eq!(
        (harness.state.enemies.count_living(), harness.state.enemies.is_exit_open()),
        (3, false)
    );
    harness.run_ticks(42 * 8, FIRING);
    assert_eq!(harness.find_cue_ticks("The exit is open!").len(), 1);
    assert_eq!(harness.run_ticks(60, build_move_input(-100, 0)).state.status, Status::Won);
}

#[test]
fn the_keycard_opens_the_cages_and_wakes_what_is_in_them() {
    let mut harness = Harness::from_rows("ESK....X. ########d");
    assert_eq!(harness.run_ticks(60, IDLE).enemy_mut(0).state, EnemyState::Idle);
    harness.run_ticks(40, FORWARD).run_ticks(1200, IDLE);
    assert_eq!(
        (harness.enemy_mut(0).state, harness.find_cue_ticks("cages").len()),
        (EnemyState::Chase, 1)
    );
    assert!(harness.state.world.map.has_line_of_sight(harness.position(), Vec2::new(8.5, 0.5)));
}

#[test]
fn opening_a_cage_does_not_affect_other_doors() {
    let mut harness = Harness::from_rows("ESKD.#X");
    assert!(harness.run_ticks(150, FORWARD).position().x > 4.0);
    let doors = &mut harness.state.world.doors;
    doors.hold_open(ivec2(6, 0));
    assert_eq!(doors.get_active_columns(), [3, 6]);
}

#[test]
fn an_explosion_flashes_and_its_damage_and_knockback_fall_to_zero_at_its_radius() {
    let mut harness = Harness::from_rows("ozz#SE");
    for (index, x) in [0.0, 1.3, 2.6].into_iter().enumerate() {
        harness.enemy_mut(index).position.x = x;
    }
    let cues = explode_first_enemy(&mut harness);
    assert_eq!([1, 2].map(|index| harness.enemy_mut(index).health), [300 - 111, 300]);
    assert_eq!(cues[0].flash, Some(Flash::Shot));

    let mut harness = Harness::from_rows("..o.d#SE");
    harness.enemy_mut(1).position.x = 3.8;
    explode_first_enemy(&mut harness);
    assert!(harness.enemy_mut(1).knockback.abs_diff_eq(Vec2::new(0.5, 0.0), 0.002));
}

#[test]
fn a_projectile_hits_only_inside_its_radius_and_records_its_source_direction() {
    let mut harness = Harness::from_rows("ES....s");
    assert!(
        harness
            .run_ticks(175, IDLE)
            .state
            .health
            .last_damage()
            .1
            .abs_diff_eq(Vec2::new(2.833, 0.5), 0.002)
    );

    let mut harness = Harness::from_rows("S.E");
    harness.set_player_y(0.0);
    harness.state.projectiles.as_mut_vec().push(Projectile {
        position: Vec2::new(0.5, 0.36),
        direction: Vec2::ZERO,
        owner: &BRUTE,
    });
    let ShooterState { world, player, health, projectiles, .. } = &mut harness.state;
    projectiles.step(health, &mut Context { world, player, cues: &mut Vec::new() });
    assert_eq!(harness.state.health.points(), 100);
}

#[test]
fn spawned_enemies_are_awake_and_spread_over_free_floor_in_sight_of_the_origin() {
    let spawn_bombs = |rows, player_y, count| {
        let mut harness = Harness::from_rows(rows);
        harness.set_player_y(player_y);
        let ShooterState { world, player, enemies, .. } = &mut harness.state;
        let context = Context { world, player, cues: &mut Vec::new() };
        enemies.spawn_near(&BOMB, enemies.as_slice()[0].position, count, &context);
        let bombs = &enemies.as_slice()[1..];
        assert!(bombs.iter().all(|bomb| bomb.state == EnemyState::Chase && bomb.spawn_cell.x < 0));
        bombs.iter().map(|bomb| bomb.position.x as i32).collect::<Vec<_>>()
    };
    assert_eq!(spawn_bombs("..z..#SE", 0.5, 2), [0, 3]);
    assert_eq!(spawn_bombs(".#zh.#SE", 0.5, 9), [4]);
    assert_eq!(spawn_bombs("S.z#E", -0.1, 9), [1]);
}
