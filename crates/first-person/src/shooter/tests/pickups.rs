use raycade_engine::Status;

use super::*;

/// Returns the health and ammo after walking along `rows`, starting with `health` and `ammo`.
fn walk_corridor(rows: &str, health: i32, ammo: i32) -> (i32, Option<i32>) {
    let mut harness = Harness::from_rows(rows);
    harness.state.health.set_points(health);
    harness.state.weapons.set_ammo(Some(ammo));
    harness.run_ticks(200, FORWARD);
    (harness.state.health.points(), harness.state.weapons.ammo())
}

#[test]
fn a_pack_is_taken_once_and_fills_no_further_than_full() {
    assert_eq!(
        [walk_corridor("ESha.", 30, 3), walk_corridor("ESha.", 99, 98)],
        [(55, Some(13)), (100, Some(99))]
    );
}

#[test]
fn a_pack_that_would_be_wasted_stays_on_the_floor() {
    let mut harness = Harness::from_rows("ESha.");
    harness.state.weapons.set_ammo(Some(99));
    harness.run_ticks(150, FORWARD);
    harness.state.health.set_points(50);
    harness.state.weapons.set_ammo(Some(0));
    harness.run_ticks(110, build_move_input(-100, 0));
    assert_eq!((harness.state.health.points(), harness.state.weapons.ammo()), (75, Some(10)));
}

#[test]
fn the_next_level_raises_health_and_ammo_and_keeps_the_clock_and_the_kills_but_not_the_keycard() {
    for (before, expected) in [((9, 2), (50, Some(12))), ((80, 32), (80, Some(30)))] {
        let mut harness = Harness::new(&DEFAULT_RULES, &["SKdE", "#S.E"], Difficulty::Normal);
        harness.state.health.set_points(before.0);
        harness.state.weapons.set_ammo(Some(before.1));
        let state = &harness.run_ticks(43, FIRING).run_ticks(95, FORWARD).state;
        assert_eq!((state.health.points(), state.weapons.ammo()), expected);
        assert_eq!(
            (
                state.campaign.level_index(),
                state.ticks,
                state.enemies.kill_count(),
                state.player.has_keycard()
            ),
            (1, 138, 1, false)
        );
        assert_eq!(harness.find_cue_ticks("Level cleared.").len(), 1);
        assert_eq!(harness.run_ticks(57, FORWARD).state.status, Status::Won);
    }
}

#[test]
fn a_weapon_item_that_the_rules_do_not_define_is_ignored() {
    const TWO_WEAPONS: Rules = Rules { weapons: &[PISTOL, PISTOL], ..DEFAULT_RULES };
    let mut harness = Harness::new(&TWO_WEAPONS, &["ESyx."], Difficulty::Normal);
    let weapons = &harness.run_ticks(120, FORWARD).state.weapons;
    assert_eq!((weapons.selected_index(), weapons.ammo()), (1, Some(18)));
}
