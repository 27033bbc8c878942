//! Assists for real-time play: aim assist, spoken directions, wall contact sounds and beacons.

use alloc::vec::Vec;
use core::mem;

use raycade_engine::Urgency::{Plain, Progress};
use raycade_engine::Wave::{Noise, Sine, Square};
use raycade_engine::{
    AIM_ASSIST, Assist, BEACONS, Cue, IVec2, Input, SPOKEN_AIDS, STEPS_PER_SECOND, Settings, Sound,
    centre_of,
};

use super::FirstPersonGame;
use super::narration::describe_path;
use crate::input::{FIRE, TURN};
use crate::movement::DEGREE;
use crate::{Navigator, Player};

/// The largest correction for each value of [`AIM_ASSIST`].
const MAX_AIM_CORRECTION: [i32; 3] = [0, 20 * DEGREE, 180 * DEGREE];
/// The intervals between path beacons, enemy beacons, and wall contact sounds.
const PATH_PERIOD_TICKS: u32 = STEPS_PER_SECOND;
const ENEMY_PERIOD_TICKS: u32 = STEPS_PER_SECOND / 2;
const CONTACT_PERIOD_TICKS: u32 = STEPS_PER_SECOND / 3;
/// Moving less than these fractions of the requested distance counts as blocked, and as scraping.
const BLOCKED_FRACTION: f32 = 0.2;
const SCRAPING_FRACTION: f32 = 0.95;

/// Stereo conveys only left and right, so pitch conveys the rest: behind, ahead, straight ahead.
const PATH_BEACONS: [Sound; 3] = [
    Sound::new(1, &[Sine.tone([330; 2], [0, 160], 30)]),
    Sound::new(1, &[Sine.tone([660; 2], [0, 160], 26)]),
    Sound::new(1, &[Sine.tone([660; 2], [0, 110], 26), Sine.tone([990; 2], [90, 240], 26)]),
];
const ENEMY_BEACONS: [Sound; 3] = [
    Sound::new(2, &[Square.tone([150; 2], [0, 70], 26)]),
    Sound::new(2, &[Square.tone([300; 2], [0, 70], 22)]),
    Sound::new(2, &[Square.tone([1200; 2], [0, 50], 18), Square.tone([1200; 2], [70, 120], 18)]),
];
const STRAIGHT_AHEAD: i32 = 5 * DEGREE;
const SCRAPE: Sound = Sound::new(1, &[Noise.tone([3200, 2400], [0, 260], 16)]);
const BUMP: Sound = Sound::new(1, &[Sine.tone([120, 50], [0, 140], 55)]);

/// The [`Assist`] of any [`FirstPersonGame`].
#[derive(Debug, Default)]
pub struct FirstPersonAssist {
    navigator: Navigator,
    /// Also counts ticks in which the game waited for a command.
    ticks: u32,
    /// The name of the next goal, and the initial direction of the path to it.
    guidance: Option<(&'static str, IVec2)>,
    /// The cells in which the path's first segment starts and ends.
    path_start: IVec2,
    waypoint: IVec2,
    contact_cooldown_ticks: u32,
    was_blocked: bool,
}

impl<G: FirstPersonGame> Assist<G> for FirstPersonAssist {
    fn adjust_input(&mut self, game: &G, settings: &Settings, input: &mut Input) {
        let max_correction = MAX_AIM_CORRECTION[settings.get(&AIM_ASSIST) as usize];
        if max_correction > 0
            && input.is_held(FIRE)
            && let Some((_, position)) = game.find_threat()
            && let angle = game.player().pose().get_bearing_to(position).0
            && angle.abs() <= max_correction
        {
            input.push(&TURN, angle - input.amount(&TURN));
        }
    }

    fn emit_cues(&mut self, game: &G, settings: &Settings, input: &Input, cues: &mut Vec<Cue>) {
        if !settings.is_on(&BEACONS) && !settings.is_on(&SPOKEN_AIDS) {
            return;
        }
        self.update_guidance(game, cues);
        self.emit_wall_contact(game.player(), input, cues);
        if settings.is_on(&BEACONS) {
            self.emit_beacons(game, cues);
        }
        self.ticks += 1;
    }
}

impl FirstPersonAssist {
    /// Announces the path's first segment when its goal or direction changes, except in combat.
    fn update_guidance(&mut self, game: &impl FirstPersonGame, cues: &mut Vec<Cue>) {
        let cell = game.player().cell();
        if cell == self.path_start && !self.ticks.is_multiple_of(PATH_PERIOD_TICKS) {
            return;
        }
        let path = self.navigator.find_path(&game.world().map, game.player(), &game.get_goals());
        let first = path.and_then(|(goal, segments)| Some((goal, *segments.first()?)));
        self.path_start = cell;
        self.waypoint = first.map_or(cell, |(_, segment)| cell + segment);
        let guidance = first.map(|(goal, segment)| (goal, segment.signum()));
        if mem::replace(&mut self.guidance, guidance) != guidance
            && game.find_threat().is_none()
            && let Some((goal, segment)) = first
        {
            let cue = Cue::new(&PATH_BEACONS[1], Progress, &describe_path(goal, &[segment], 1));
            game.player().emit_cue(cues, centre_of(self.waypoint), cue);
        }
    }

    fn emit_wall_contact(&mut self, player: &Player, input: &Input, cues: &mut Vec<Cue>) {
        let requested = player.controller().get_requested_motion(input);
        let actual = player.controller().last_motion();
        let is_blocked = actual.length() < BLOCKED_FRACTION * requested.length();
        let is_scraping = actual.length() < SCRAPING_FRACTION * requested.length();
        let is_newly_blocked = !mem::replace(&mut self.was_blocked, is_blocked) && is_blocked;
        self.contact_cooldown_ticks = self.contact_cooldown_ticks.saturating_sub(1);
        if is_newly_blocked || self.contact_cooldown_ticks == 0 && is_scraping {
            self.contact_cooldown_ticks = CONTACT_PERIOD_TICKS;
            let sound = if is_blocked { &BUMP } else { &SCRAPE };
            let cue = Cue::new(sound, Plain, if is_newly_blocked { "Blocked." } else { "" });
            player.emit_cue(cues, player.position() + requested - actual, cue);
        }
    }

    fn emit_beacons(&self, game: &impl FirstPersonGame, cues: &mut Vec<Cue>) {
        let mut emit_beacon = |[behind, ahead, straight_ahead]: &'static [Sound; 3], source| {
            let sound = match game.player().pose().get_bearing_to(source).0.abs() {
                ..=STRAIGHT_AHEAD => straight_ahead,
                angle if angle <= 90 * DEGREE => ahead,
                _ => behind,
            };
            game.player().emit_cue(cues, source, Cue::new(sound, Plain, ""));
        };
        // The offset keeps the two beacons from ever sounding together.
        if self.ticks % PATH_PERIOD_TICKS == ENEMY_PERIOD_TICKS / 2 && self.guidance.is_some() {
            emit_beacon(&PATH_BEACONS, centre_of(self.waypoint));
        }
        if self.ticks.is_multiple_of(ENEMY_PERIOD_TICKS)
            && let threat = game.find_threat().map(|(_, position)| position)
            && let Some(position) = threat.or_else(|| game.find_pursuer())
        {
            emit_beacon(&ENEMY_BEACONS, position);
        }
    }
}
