//! Sound effects that the 3D games share. A tone's arguments are its start and end pitch in hertz,
//! its start and end time in milliseconds, and its volume.

use raycade_engine::Wave::{Noise, Saw, Sine, Square};
use raycade_engine::{Sound, Tone};

const fn square_note(hertz: u16, start: u16, end: u16) -> Tone {
    Square.tone([hertz; 2], [start, end], 16)
}

/// A footstep: soft low noise.
pub const FOOTSTEP: Sound =
    Sound::new(0, &[Noise.tone([700, 200], [0, 80], 10), Sine.tone([90, 60], [0, 60], 12)]);
/// A door opening: low noise, then a tone.
pub const DOOR: Sound =
    Sound::new(4, &[Noise.tone([220, 500], [0, 420], 40), Sine.tone([660; 2], [300, 480], 22)]);
/// A locked door or exit: two buzzes.
pub const LOCKED: Sound =
    Sound::new(5, &[Saw.tone([140; 2], [0, 110], 28), Saw.tone([110; 2], [130, 300], 28)]);
/// A push wall being noticed: two hollow knocks.
pub const KNOCK: Sound =
    Sound::new(2, &[Sine.tone([240, 160], [0, 70], 40), Sine.tone([240, 160], [130, 200], 40)]);
/// A push wall sliding: a long low rumble.
pub const WALL_SLIDE: Sound =
    Sound::new(5, &[Noise.tone([260, 120], [0, 1100], 50), Saw.tone([55, 45], [0, 1100], 16)]);
/// A major reward, such as the keycard: an ascending arpeggio.
pub const KEYCARD: Sound = Sound::new(
    7,
    &[
        square_note(523, 0, 140),
        square_note(659, 80, 220),
        square_note(784, 160, 300),
        square_note(1047, 240, 560),
    ],
);
/// An item being collected: a quick upward sweep.
pub const PICKUP: Sound = Sound::new(4, &[Sine.tone([520, 1040], [0, 130], 36)]);
/// A notification: a bell.
pub const CHIME: Sound =
    Sound::new(6, &[Sine.tone([784; 2], [0, 800], 24), Sine.tone([1175; 2], [110, 900], 18)]);
/// A weapon without ammo: a click.
pub const DRY_FIRE: Sound = Sound::new(3, &[Noise.tone([5000, 2000], [0, 30], 26)]);
/// A shot hitting an enemy.
pub const HIT: Sound =
    Sound::new(5, &[Noise.tone([2600, 500], [0, 90], 30), Square.tone([320, 150], [0, 80], 14)]);
/// A shot blocked by a shield.
pub const SHIELD_HIT: Sound =
    Sound::new(5, &[Square.tone([1870, 1760], [0, 190], 14), Sine.tone([2640; 2], [0, 150], 18)]);
/// A weapon being selected: two clicks.
pub const WEAPON_SWITCH: Sound =
    Sound::new(3, &[Noise.tone([3000, 900], [0, 40], 30), Noise.tone([1400, 500], [90, 150], 34)]);
/// An explosion: a deep boom.
pub const EXPLOSION: Sound =
    Sound::new(8, &[Noise.tone([1500, 60], [0, 700], 55), Sine.tone([110, 40], [0, 500], 45)]);
/// A projectile being launched.
pub const THROW: Sound =
    Sound::new(6, &[Saw.tone([700, 240], [0, 380], 18), Noise.tone([500, 2400], [0, 380], 20)]);
/// Cages opening: two sirens.
pub const ALARM: Sound =
    Sound::new(8, &[Saw.tone([400, 900], [0, 550], 30), Saw.tone([400, 900], [450, 1100], 30)]);
/// An enemy dying.
pub const KILL: Sound =
    Sound::new(6, &[Noise.tone([1800, 140], [0, 520], 40), Saw.tone([260, 50], [0, 420], 22)]);
/// An attack's wind-up: an upward sweep of the same duration.
pub const WIND_UP: Sound = Sound::new(6, &[Saw.tone([130, 520], [0, 500], 26)]);
/// An enemy's attack missing.
pub const ENEMY_MISS: Sound = Sound::new(3, &[Noise.tone([900, 4200], [0, 160], 22)]);
/// The player taking damage: a low thud.
pub const HURT: Sound =
    Sound::new(8, &[Sine.tone([150, 60], [0, 190], 60), Noise.tone([320, 120], [0, 150], 30)]);
/// A level being completed: a short fanfare.
pub const CLEARED: Sound = Sound::new(
    9,
    &[square_note(392, 0, 150), square_note(523, 120, 270), square_note(784, 240, 700)],
);
/// The game being won: a longer fanfare that ends on a chord.
pub const WON: Sound = Sound::new(
    9,
    &[
        square_note(523, 0, 160),
        square_note(659, 130, 290),
        square_note(784, 260, 420),
        square_note(659, 420, 1300),
        square_note(784, 420, 1300),
        square_note(1047, 420, 1300),
    ],
);
/// The player dying: a slow downward sweep.
pub const DEATH: Sound =
    Sound::new(9, &[Saw.tone([330, 40], [0, 1400], 40), Noise.tone([500, 80], [0, 1000], 22)]);

#[cfg(test)]
mod tests {
    use super::*;

    fn get_pitches(sound: &Sound) -> impl Iterator<Item = u16> {
        sound.tones.iter().flat_map(|tone| tone.pitch_hz)
    }

    #[test]
    fn each_sound_has_its_specified_pitch_and_duration() {
        assert!(get_pitches(&KEYCARD).is_sorted() && get_pitches(&CLEARED).is_sorted());
        assert!(get_pitches(&HURT).all(|hertz| hertz < 400) && HURT.duration_ms() <= 200);
        assert!(
            DEATH.tones.iter().all(|tone| tone.pitch_hz[1] < tone.pitch_hz[0] / 4)
                && DEATH.duration_ms() > 1000
        );
        assert_eq!([DOOR.tones[0].wave, DOOR.tones[1].wave], [Noise, Sine]);
    }

    #[test]
    fn the_fanfares_are_brief_and_within_full_scale() {
        for fanfare in [CLEARED, WON] {
            assert!(
                fanfare.duration_ms() <= 1500
                    && fanfare.synthesise().iter().all(|sample| sample.abs() <= 1.0)
            );
        }
    }
}
