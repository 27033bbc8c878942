//! Sound effects. A tone has start and end pitches in Hz, start and end times in ms, and a volume.

use raycade_engine::Sound;
use raycade_engine::Wave::{Noise, Sine, Square};

pub const THUD: Sound = Sound::new(0, &[Sine.tone([150, 80], [0, 70], 30)]);
pub const SPRING: Sound = Sound::new(1, &[Sine.tone([190, 520], [0, 140], 40)]);
pub const HOOP: Sound =
    Sound::new(4, &[Square.tone([988; 2], [0, 90], 14), Square.tone([1319; 2], [70, 320], 14)]);
pub const CHECKPOINT: Sound =
    Sound::new(4, &[Sine.tone([440; 2], [0, 250], 30), Sine.tone([660; 2], [120, 450], 30)]);
pub const CRYSTAL: Sound =
    Sound::new(5, &[Sine.tone([900, 2400], [0, 300], 24), Sine.tone([1800; 2], [200, 700], 20)]);
pub const DOOR: Sound = Sound::new(6, &[Square.tone([260, 780], [200, 700], 16)]);
pub const BURST: Sound =
    Sound::new(8, &[Noise.tone([4000, 300], [0, 300], 50), Sine.tone([500, 70], [0, 250], 30)]);
pub const WON: Sound = Sound::new(
    9,
    &[
        Square.tone([587; 2], [0, 180], 16),
        Square.tone([740; 2], [140, 320], 16),
        Square.tone([880; 2], [280, 460], 16),
        Square.tone([1175; 2], [420, 1200], 16),
    ],
);
pub const LOST: Sound =
    Sound::new(9, &[Square.tone([330; 2], [0, 350], 16), Square.tone([247, 160], [300, 1100], 16)]);
