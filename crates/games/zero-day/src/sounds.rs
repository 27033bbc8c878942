//! Weapon sounds and enemy alert sounds. A tone's arguments are its start and end pitch in hertz,
//! its start and end time in milliseconds, and its volume.

use raycade_engine::Sound;
use raycade_engine::Wave::{Noise, Saw, Sine, Square};

pub const ZAP: Sound =
    Sound::new(7, &[Square.tone([1700, 170], [0, 150], 26), Noise.tone([6000, 900], [0, 60], 18)]);
pub const CRUNCH: Sound =
    Sound::new(7, &[Noise.tone([4200, 260], [0, 200], 52), Square.tone([190, 50], [0, 180], 30)]);
pub const SEAR: Sound =
    Sound::new(7, &[Saw.tone([3200, 420], [0, 200], 26), Sine.tone([80; 2], [0, 200], 45)]);

pub const GRIND: Sound =
    Sound::new(5, &[Saw.tone([60, 90], [0, 520], 32), Square.tone([121, 178], [0, 520], 12)]);
pub const CHIRP: Sound = Sound::new(
    5,
    &[
        Square.tone([1400, 2300], [0, 70], 14),
        Square.tone([900, 600], [80, 150], 14),
        Square.tone([1900, 2600], [160, 260], 14),
    ],
);
pub const TICK: Sound = Sound::new(
    6,
    &[
        Sine.tone([2100; 2], [0, 50], 34),
        Sine.tone([2100; 2], [170, 220], 34),
        Sine.tone([2100; 2], [290, 340], 34),
    ],
);
pub const KLAXON: Sound =
    Sound::new(5, &[Square.tone([440; 2], [0, 260], 20), Square.tone([330; 2], [240, 560], 20)]);
pub const ROAR: Sound = Sound::new(
    8,
    &[
        Saw.tone([90, 40], [0, 1300], 38),
        Saw.tone([134, 52], [60, 1300], 26),
        Noise.tone([700, 120], [0, 1100], 26),
    ],
);
