//! Audio aids: warnings of obstacles ahead of the ball, and a beacon for the next goal.

use alloc::format;
use alloc::vec::Vec;

use raycade_engine::Urgency::{Minor, Narrated, Plain};
use raycade_engine::Wave::{Sine, Square};
use raycade_engine::{
    Assist, BEACONS, Cue, IVec2, Input, SPOKEN_AIDS, STEPS_PER_SECOND, Settings, Sound, vec2,
};

use super::narration::{SPIKES, find_first_obstacle, find_next_goal};
use crate::input::ROLL;
use crate::rules::Bounce;

/// Obstacles within this distance trigger a warning.
const WARNING_TILES: i32 = 4;
const MAX_PAN_TILES: i32 = 8;
const WARNING: Sound = Sound::new(2, &[Square.tone([220; 2], [0, 80], 18)]);
const BEACON_BELOW: Sound = Sound::new(1, &[Sine.tone([660, 330], [0, 200], 26)]);
const BEACON_LEVEL: Sound = Sound::new(1, &[Sine.tone([660; 2], [0, 200], 26)]);
const BEACON_ABOVE: Sound = Sound::new(1, &[Sine.tone([660, 1320], [0, 200], 26)]);

#[derive(Debug, Default)]
pub struct BounceAssist {
    ticks: u32,
    /// The column of the last warning, which is not repeated.
    warned_column: Option<i32>,
}

impl Assist<Bounce> for BounceAssist {
    fn emit_cues(
        &mut self,
        game: &Bounce,
        settings: &Settings,
        input: &Input,
        cues: &mut Vec<Cue>,
    ) {
        let (column, direction) = (game.ball.cell().x, input.amount(&ROLL).signum());
        if (settings.is_on(&SPOKEN_AIDS) || settings.is_on(&BEACONS))
            && direction != 0
            && game.ball.is_grounded
            && let Some((tiles @ ..=WARNING_TILES, obstacle)) = find_first_obstacle(game, direction)
            && self.warned_column != Some(column + direction * tiles)
        {
            self.warned_column = Some(column + direction * tiles);
            let urgency = if obstacle == SPIKES { Narrated } else { Minor };
            let cue = Cue::new(&WARNING, urgency, &format!("{obstacle} in {tiles}."));
            cues.push(Cue { source: vec2(0.0, direction as f32), ..cue });
        }
        self.ticks += 1;
        if settings.is_on(&BEACONS) && self.ticks.is_multiple_of(STEPS_PER_SECOND) {
            let (_, IVec2 { x, y }) = find_next_goal(game);
            let sound = match y {
                ..0 => &BEACON_ABOVE,
                0 => &BEACON_LEVEL,
                1.. => &BEACON_BELOW,
            };
            let source = vec2(1.0, x.clamp(-MAX_PAN_TILES, MAX_PAN_TILES) as f32);
            cues.push(Cue { source, ..Cue::new(sound, Plain, "") });
        }
    }
}
