//! Typed commands for combat.

use raycade_engine::{CommandInvocation, Input, STEPS_PER_SECOND, TurnSimulation, Verb};

use super::rules::ShotKind;
use super::{Shooter, ShooterDefinition};
use crate::accessibility::verbs::{Baseline, build_turn_input};
use crate::input::FIRE;
use crate::{FirstPersonGame, Heading};

/// The longest wait for a shield to drop, or for projectiles to pass.
const TIMEOUT_TICKS: u32 = 4 * STEPS_PER_SECOND;
/// The value of the weapon command that selects the next weapon.
const NEXT_WEAPON: u16 = 3;

impl<D: ShooterDefinition> Shooter<D> {
    const FIRE_HELP: &str =
        "Aim at the nearest enemy, and fire once, or up to N times until it falls.";
    pub(super) const COMBAT_VERBS: &[Verb<Self>] = &[
        Verb::new("fire", 9, Self::FIRE_HELP, fire_at_enemy),
        Verb::new("dodge", 0, "Step aside from what has been thrown at you.", dodge_projectile),
    ];

    pub(super) const WEAPON_VERBS: &[Verb<Self>] = if D::RULES.weapons.len() > 1 {
        &[Verb::new("arm", 3, "Take up weapon N, or the next one.", |turn, number| {
            let value = number.map_or(NEXT_WEAPON, |number| number as u16 - 1);
            let invocation = Some(CommandInvocation { command: 0, value });
            turn.step(Input { invocation, ..Input::default() });
        })]
    } else {
        &[]
    };
}

fn fire_at_enemy<D: ShooterDefinition>(turn: &mut TurnSimulation<Shooter<D>>, shots: Option<u32>) {
    let (baseline, state) = (Baseline::new(turn.game()), &turn.game().state);
    let (kill_count, weapon) = (state.enemies.kill_count(), state.weapons.selected());
    match turn.game().find_threat() {
        _ if state.weapons.ammo() == Some(0) => return turn.announce("No ammo."),
        None => return turn.announce("No enemy is in range."),
        Some((_, position)) if position.distance(state.player.position()) > weapon.range => {
            return turn.announce(format_args!("Too far for the {}.", weapon.name));
        }
        Some(_) => {}
    }
    let (mut shots_left, mut result) = (shots.unwrap_or(1), "No chance to fire.");
    for tick in 0..shots_left * weapon.cooldown_ticks + TIMEOUT_TICKS {
        let (state, weapons) = (&turn.game().state, &turn.game().state.weapons);
        let is_done = shots_left == 0
            || state.enemies.kill_count() != kill_count
            || weapons.ammo() == Some(0);
        let enemy = state.find_nearest_enemy(&|_| !is_done);
        if enemy.is_none() && weapons.is_ready()
            || tick > 0 && state.get_dodge_direction().is_some()
        {
            break;
        }
        let can_pierce =
            weapons.selected().kind == ShotKind::Beam && weapons.can_fire(weapons.selected_index());
        // An idle enemy never lowers its shield, so fire anyway to wake it.
        if let Some(enemy) = enemy
            && weapons.is_ready()
            && (can_pierce || !enemy.is_shielded() || !enemy.is_awake())
        {
            let heading = Heading::from_vector(enemy.position - state.player.position());
            let mut input = build_turn_input(&state.player, heading);
            input.press(FIRE);
            turn.step(input);
            shots_left -= 1;
            result =
                if turn.game().state.feedback.ticks_since_hit == 0 { "Hit." } else { "Missed." };
        } else {
            turn.step(Input::default());
        }
    }
    if turn.game().state.enemies.kill_count() == kill_count {
        turn.announce(result);
    }
    baseline.announce_danger(turn);
}

fn dodge_projectile<D: ShooterDefinition>(turn: &mut TurnSimulation<Shooter<D>>, _: Option<u32>) {
    let (baseline, health) = (Baseline::new(turn.game()), turn.game().health());
    if turn.game().get_dodge_direction().is_none() {
        return turn.announce("Nothing is coming at you.");
    }
    for _ in 0..TIMEOUT_TICKS {
        let Some(direction) = turn.game().get_dodge_direction() else { break };
        let mut input = Input::default();
        turn.game().player().pose().set_move_input(direction, &mut input);
        turn.step(input);
    }
    turn.announce(if turn.game().health() < health { "No room." } else { "Dodged." });
    baseline.announce_danger(turn);
}
