use raycade_engine::{Rng, cell_of, vec2};

use super::*;
use crate::shooter::enemies::EnemyState;

#[test]
fn an_enemy_stops_the_player_until_it_is_dead() {
    let mut harness = Harness::from_rows("S.d..E");
    assert!(is_near(harness.run_ticks(120, FORWARD).position().x, 1.9));
    assert!(harness.run_ticks(43, FIRING).run_ticks(60, FORWARD).position().x > 3.4);
}

#[test]
fn the_player_slides_round_an_enemy_in_the_open_and_never_past_one_in_a_passage() {
    let mut open = Harness::from_rows("....... S.d.... ......E");
    open.run_ticks(4, build_move_input(0, 100)).run_ticks(150, FORWARD);
    assert!(
        open.position().x > 3.5 && (open.position().y - 2.1).abs() < 0.01,
        "{}",
        open.position()
    );
    let mut passage = Harness::from_rows("S.d..E");
    assert!(passage.run_ticks(400, build_move_input(100, 40)).position().x < 2.0);
}

#[test]
fn an_enemy_approaches_to_the_separation_distance_at_its_own_speed() {
    let mut harness = Harness::from_rows("ES....b");
    assert!(is_near(harness.run_ticks(121, IDLE).enemy_mut(0).position.x, 6.5 - 1.2));
    assert!(is_near(harness.run_ticks(900, IDLE).enemy_mut(0).position.x, 2.1));
}

#[test]
fn of_two_equidistant_enemies_neither_yields() {
    let mut harness = Harness::from_rows("E....b S....d ......");
    (harness.enemy_mut(0).position, harness.enemy_mut(1).position) =
        (vec2(4.5, 1.25), vec2(4.5, 1.75));
    assert!(harness.run_ticks(2, IDLE).enemy_mut(0).position.y > 1.25);
}

#[test]
fn queued_enemies_keep_more_than_the_minimum_separation() {
    let mut harness = Harness::from_rows("ES.bbb");
    harness.run_ticks(900, IDLE);
    assert!(
        [2.1, 2.7, 3.3]
            .iter()
            .enumerate()
            .all(|(index, &x)| is_near(harness.enemy_mut(index).position.x, x))
    );
}

#[test]
fn a_group_never_overlaps_itself_the_player_or_a_wall_and_passes_through_a_gap() {
    let mut harness = Harness::from_rows("E....#bbbb .....#b.bb .S.....bbb .....#bb.b .....#bbbb");
    harness
        .state
        .enemies
        .as_mut_slice()
        .iter_mut()
        .for_each(|enemy| enemy.set_state(EnemyState::Chase));
    let mut rng = Rng::new(1, 0);
    for _ in 0..100 {
        let input =
            build_move_input(rng.next_below(160) as i16 - 100, rng.next_below(200) as i16 - 100);
        for _ in 0..30 {
            harness.run_ticks(1, input).state.health.set_points(100);
            let (enemies, map) = (&harness.state.enemies.as_slice(), &harness.state.world.map);
            for (index, enemy) in enemies.iter().enumerate() {
                assert!(enemy.position.distance(harness.position()) > 0.598);
                assert!(
                    enemies[..index]
                        .iter()
                        .all(|other| other.position.distance(enemy.position) > 0.498)
                );
                let outline = [vec2(0.23, 0.0), vec2(0.0, 0.23)]
                    .map(|offset| [enemy.position + offset, enemy.position - offset]);
                assert!(
                    outline
                        .as_flattened()
                        .iter()
                        .all(|&point| map.get_tile(cell_of(point)).is_walkable(false))
                );
            }
        }
    }
    let positions =
        harness.state.enemies.as_slice().iter().map(|enemy| enemy.position).collect::<Vec<_>>();
    assert!(
        positions.iter().all(|position| position.x < 5.0),
        "{positions:.1?} {}",
        harness.position()
    );
}
