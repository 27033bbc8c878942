//! The only list of games. Each has a Cargo feature, so that a build can leave it out.
#![no_std]

use raycade_engine::Cartridge;

/// The games, in the order of the menu.
pub const GAMES: &[Cartridge] = &[
    #[cfg(feature = "escape")]
    Cartridge::of::<raycade_escape::Escape>(),
    #[cfg(feature = "hunt")]
    Cartridge::of::<raycade_hunt::Hunt>(),
    #[cfg(feature = "zero-day")]
    Cartridge::of::<raycade_zero_day::ZeroDay>(),
    #[cfg(feature = "bounce")]
    Cartridge::of::<raycade_bounce::Bounce>(),
    #[cfg(feature = "maze-lab")]
    Cartridge::of::<raycade_maze_lab::MazeLab>(),
    #[cfg(all(feature = "maze-lab", not(feature = "escape")))]
    Cartridge::of::<raycade_escape::Escape>().unlisted(),
];
