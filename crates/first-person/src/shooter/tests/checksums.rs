//! The checksum covers all the state that affects later ticks.

use raycade_engine::{Checksum, Setup, Vec2};

use super::{DEFAULT_RULES, Harness, IDLE, SPEC, ShooterState};

fn compute_checksum(state: &ShooterState) -> Checksum {
    let mut sum = Checksum::default();
    state.update_checksum(&mut sum);
    sum
}

#[test]
fn knockback_and_a_projectiles_direction_count_from_rules_3() {
    let levels = [Harness::from_rows("S....sE").state.campaign.level().clone()].into();
    for (rules, is_covered) in [(2, false), (3, true)] {
        let mut state =
            ShooterState::new(&DEFAULT_RULES, &Setup { rules, ..SPEC.default_setup(1) }, &levels);
        while state.projectiles.as_slice().is_empty() {
            state.step(&IDLE, &mut alloc::vec::Vec::new());
        }
        let (mut knocked_back, mut deflected) = (state.clone(), state.clone());
        knocked_back.enemies.as_mut_slice()[0].knockback = Vec2::X;
        deflected.projectiles.as_mut_vec()[0].direction = Vec2::Y;
        for changed in [knocked_back, deflected] {
            assert_eq!(compute_checksum(&changed) != compute_checksum(&state), is_covered);
        }
    }
}
