//! Measures the shooters' difficulty with a simulated player who has human limits. The player knows
//! the path, but reacts late, turns at keyboard speed, aims imprecisely and ignores secrets.

use std::collections::VecDeque;
use std::rc::Rc;

use raycade_engine::{
    CommandInvocation, Difficulty, Field, Game, Input, Rng, STEPS_PER_SECOND, Setup, Status, Vec2,
};
use raycade_first_person::input::{FIRE, SPRINT, TURN, WALK};
use raycade_first_person::shooter::{AttackKind, Enemy, Shooter, ShooterDefinition};
use raycade_first_person::{FirstPersonGame, Navigator};
use raycade_hunt::HuntDefinition;
use raycade_zero_day::ZeroDayDefinition;

/// 250 ms.
const REACTION_TICKS: usize = STEPS_PER_SECOND as usize / 4;
/// In hundredths of a degree per tick.
const MAX_TURN_RATE: i32 = 124;
/// In hundredths of a degree: the largest aim error, and the perceived bearing within which the
/// player fires.
const MAX_AIM_ERROR: u32 = 900;
const FIRE_BEARING: i32 = 600;
/// How often the aim error is redrawn, and the weapon is chosen.
const DECISION_PERIOD_TICKS: u32 = 48;
/// The distances, in cells, within which the player attacks, uses the spray, and backs away.
const ENGAGE_DISTANCE: f32 = 10.0;
const SPRAY_DISTANCE: f32 = 4.0;
const RETREAT_DISTANCE: f32 = 1.6;
/// The level letter of Zero Day's melee enemy, against which the spray is used.
const MELEE_LETTER: u8 = b'r';
/// Zero Day's weapon indices.
const PISTOL: u16 = 0;
const SPRAY: u16 = 1;
const BEAM: u16 = 2;
const TIMEOUT_TICKS: u32 = 600 * STEPS_PER_SECOND;
const SEED_COUNT: i32 = 30;

#[derive(Clone, Copy, Default)]
struct Observation {
    enemy: Option<Enemy>,
    dodge_direction: Option<Vec2>,
    is_shield_lowered: bool,
}

/// Totals over one or more runs.
#[derive(Default)]
struct Totals {
    win_count: i32,
    damage_taken: i32,
    /// The ticks in which the player aimed at an enemy that has a shield.
    shield_target_ticks: u32,
    /// The number of times that the player saw an enemy lower its shield.
    lowered_shield_count: u32,
}

struct SimulatedPlayer {
    /// Delays each observation by `REACTION_TICKS`.
    observations: VecDeque<Observation>,
    navigator: Navigator,
    rng: Rng,
    aim_error: i32,
    /// The remaining ticks for which the player assumes that a shield is down.
    shield_down_ticks: u32,
}

/// Returns the state line's field `name`, if it is a count.
fn get_count(game: &impl Game, name: &str) -> Option<i32> {
    let mut result = None;
    game.report(&mut |field_name, field| match field {
        Field::Count(count) if field_name == name => result = Some(count),
        _ => {}
    });
    result
}

impl SimulatedPlayer {
    fn new(seed: u64) -> Self {
        Self {
            observations: [Observation::default(); REACTION_TICKS].into(),
            navigator: Navigator::default(),
            rng: Rng::new(seed, 99),
            aim_error: 0,
            shield_down_ticks: 0,
        }
    }

    fn choose_input<D: ShooterDefinition>(
        &mut self,
        game: &Shooter<D>,
        tick: u32,
        totals: &mut Totals,
    ) -> Input {
        self.observations.push_back(Observation {
            enemy: game.find_enemy_in_range().copied(),
            dodge_direction: game.get_dodge_direction(),
            is_shield_lowered: game.enemies().iter().any(Enemy::has_just_lowered_shield),
        });
        let observed = self.observations.pop_front().unwrap();
        self.shield_down_ticks = self.shield_down_ticks.saturating_sub(1);
        if observed.is_shield_lowered {
            self.shield_down_ticks = STEPS_PER_SECOND;
            totals.lowered_shield_count += 1;
        }
        if tick.is_multiple_of(DECISION_PERIOD_TICKS) {
            // A triangular distribution, centred on 0.
            let sum = self.rng.next_below(MAX_AIM_ERROR) + self.rng.next_below(MAX_AIM_ERROR);
            self.aim_error = sum as i32 - MAX_AIM_ERROR as i32;
        }
        let pose = game.player().pose();
        let target = observed.enemy.filter(|enemy| {
            let is_near = enemy.position.distance(pose.position) < ENGAGE_DISTANCE;
            let is_boss = enemy.definition.attack == AttackKind::Boss;
            (is_near || is_boss) && get_count(game, "ammo") != Some(0)
        });
        let mut input = if let Some(enemy) = target {
            totals.shield_target_ticks += u32::from(enemy.definition.attack == AttackKind::Shield);
            self.attack_enemy(game, &enemy, tick)
        } else {
            self.follow_path(game)
        };
        if let Some(direction) = observed.dodge_direction {
            pose.set_move_input(direction, &mut input);
        }
        input
    }

    fn attack_enemy(&self, game: &impl FirstPersonGame, enemy: &Enemy, tick: u32) -> Input {
        let (pose, mut input) = (game.player().pose(), Input::default());
        let bearing = pose.get_bearing_to(enemy.position).0 + self.aim_error;
        let distance = enemy.position.distance(pose.position);
        input.push(&TURN, bearing.clamp(-MAX_TURN_RATE, MAX_TURN_RATE));
        input.push(&WALK, if distance < RETREAT_DISTANCE { -100 } else { 0 });
        if tick.is_multiple_of(DECISION_PERIOD_TICKS) && get_count(game, "ammo").is_some() {
            let value = match enemy.definition.attack {
                AttackKind::Shield | AttackKind::Boss => BEAM,
                _ if enemy.definition.letter == MELEE_LETTER && distance < SPRAY_DISTANCE => SPRAY,
                _ => PISTOL,
            };
            input.invocation = Some(CommandInvocation { command: 0, value });
        }
        let can_damage = enemy.definition.attack != AttackKind::Shield
            || self.shield_down_ticks > 0
            || get_count(game, "weapon") == Some(i32::from(BEAM) + 1);
        if bearing.abs() < FIRE_BEARING && can_damage {
            input.press(FIRE);
        }
        input
    }

    fn follow_path(&mut self, game: &impl FirstPersonGame) -> Input {
        let input = self.navigator.steer(game.world(), game.player(), &game.get_goals(), u32::MAX);
        let input = input.unwrap_or_default();
        Input { buttons: input.buttons & !(1 << SPRINT.0), ..input }
    }
}

/// Plays at most `max_levels` levels of the episode, and adds the result to `totals`.
fn play_run<D: ShooterDefinition>(setup: &Setup, max_levels: usize, totals: &mut Totals) {
    let levels: Rc<[_]> = D::load_levels(setup).into_iter().take(max_levels).collect();
    let (mut game, mut cues) = (Shooter::<D>::new(setup, &levels), Vec::new());
    let mut player = SimulatedPlayer::new(setup.seed);
    for tick in 0..TIMEOUT_TICKS {
        let (input, previous_health) = (player.choose_input(&game, tick, totals), game.health());
        cues.clear();
        game.step(&input, &mut cues);
        totals.damage_taken += (previous_health - game.health()).max(0);
        if game.status() != Status::Playing {
            break;
        }
    }
    totals.win_count += i32::from(game.status() == Status::Won);
}

/// Plays one run per seed, starting at `level`.
fn play_runs<D: ShooterDefinition>(
    level: u32,
    difficulty: Difficulty,
    max_levels: usize,
) -> Totals {
    let mut totals = Totals::default();
    for seed in 1..=SEED_COUNT as u64 {
        let setup = Setup { level, difficulty, ..D::SPEC.default_setup(seed) };
        play_run::<D>(&setup, max_levels, &mut totals);
    }
    assert!(
        totals.shield_target_ticks == 0 || totals.lowered_shield_count > 0,
        "level {level}, {difficulty:?}: the player aimed at shields, but never saw one lowered"
    );
    totals
}

/// Returns the percentage of whole episodes won from `level`, for each difficulty.
fn measure_win_rates<D: ShooterDefinition>(level: u32) -> [i32; 3] {
    let rates = Difficulty::ALL.map(|difficulty| {
        100 * play_runs::<D>(level, difficulty, usize::MAX).win_count / SEED_COUNT
    });
    println!("{} from level {level}: {rates:?}% won on easy, normal and hard", D::SPEC.title);
    rates
}

/// Returns the mean damage taken in `level` alone, at normal difficulty.
fn measure_damage<D: ShooterDefinition>(level: u32) -> i32 {
    let totals = play_runs::<D>(level, Difficulty::Normal, 1);
    let (rate, damage) = (100 * totals.win_count / SEED_COUNT, totals.damage_taken / SEED_COUNT);
    println!("{} level {level}: {rate}% won, for {damage} health", D::SPEC.title);
    damage
}

#[test]
fn the_player_observes_shields_being_lowered() {
    let has_shields = |&level: &u32| {
        let setup = Setup { level, ..ZeroDayDefinition::SPEC.default_setup(1) };
        let levels = ZeroDayDefinition::load_levels(&setup).into();
        let game = Shooter::<ZeroDayDefinition>::new(&setup, &levels);
        game.enemies().iter().any(|enemy| enemy.definition.attack == AttackKind::Shield)
    };
    let level = (1..=8).find(has_shields).expect("Zero Day has an enemy with a shield");
    let totals = play_runs::<ZeroDayDefinition>(level, Difficulty::Normal, 1);
    assert!(totals.shield_target_ticks > 0 && totals.lowered_shield_count > 0, "level {level}");
}

#[test]
fn zero_day_is_won_nearly_always_on_easy_mostly_on_normal_and_sometimes_on_hard() {
    let episodes = [1, 3, 6].map(measure_win_rates::<ZeroDayDefinition>);
    let [easy, normal, hard] = [0, 1, 2].map(|difficulty| episodes.map(|rates| rates[difficulty]));
    assert!(easy.iter().all(|&rate| rate >= 90) && normal.iter().all(|&rate| rate > 50));
    assert!(hard.iter().all(|&rate| rate > 0) && hard[1..].iter().all(|&rate| rate <= 60));
}

#[test]
fn zero_day_damage_rises_with_each_episode_and_within_the_later_ones() {
    let damage = [1, 2, 3, 4, 5, 6, 7, 8].map(measure_damage::<ZeroDayDefinition>);
    let episodes = [&damage[..2], &damage[2..5], &damage[5..]];
    assert!(episodes[1..].iter().all(|levels| levels[0] < levels[levels.len() - 1]));
    assert!(episodes.map(|levels| levels.iter().sum::<i32>() / levels.len() as i32).is_sorted());
}

#[test]
fn hunt_starts_easy_and_damage_rises_with_depth() {
    let [first, _, deep] = [1, 5, 10].map(measure_win_rates::<HuntDefinition>);
    assert!(first[0] >= 90 && first[1] > 50 && deep[2] < first[2]);
    assert!([1, 3, 5, 8, 12].map(measure_damage::<HuntDefinition>).is_sorted());
}
