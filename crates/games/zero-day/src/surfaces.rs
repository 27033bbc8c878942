//! The building's walls, floors, ceilings and doors.

use raycade_first_person::art::figure::Shading::{Blink, Flat, Glow, Halo};
use raycade_first_person::art::figure::{Part, capsule, rect, sphere};

const BLACK: u32 = 0x10121a;
const DARK: u32 = 0x343a4a;
const STEEL: u32 = 0x7c88a0;
const PALE: u32 = 0xb8bcc4;
const CYAN: u32 = 0x40d0ff;
const GREEN: u32 = 0x40ff80;
const AMBER: u32 = 0xffb020;

/// The base layer of every wall.
pub const PANELS: &[Part] = &[
    rect(STEEL, [0, 0, 32, 42]).mirrored(),
    rect(0x505c78, [0, 42, 32, 64]).mirrored(),
    rect(DARK, [-32, 0, 32, 4]).repeated(2, [0, 59]),
    rect(0x2878b0, [-32, 41, 32, 42]).shaded(Glow),
    rect(BLACK, [9, 49, 23, 50]).shaded(Flat).repeated(3, [0, 3]).mirrored(),
];
pub const RACKS: &[Part] = &[
    rect(DARK, [0, 0, 32, 64]).mirrored(),
    rect(BLACK, [3, 4, 29, 60]).shaded(Flat).mirrored(),
    rect(0x5c6478, [4, 5, 28, 11]).repeated(8, [0, 7]).mirrored(),
    rect(BLACK, [6, 7, 15, 9]).shaded(Flat).repeated(8, [0, 7]).mirrored(),
    rect(PALE, [6, 18, 9, 25]).repeated(7, [3, 0]).mirrored(),
    rect(GREEN, [24, 7, 26, 9]).shaded(Blink).repeated(8, [0, 7]).mirrored(),
    rect(CYAN, [21, 7, 23, 9]).shaded(Blink).repeated(4, [0, 14]).mirrored(),
    rect(AMBER, [18, 14, 20, 16]).shaded(Blink).repeated(3, [0, 21]).mirrored(),
];
pub const OFFICE: &[Part] = &[
    rect(0xc4b8a4, [-32, 3, 32, 40]),
    rect(0x8c5c38, [-32, 40, -16, 60]).repeated(4, [16, 0]),
    rect(0xb07c48, [-32, 38, 32, 42]),
    rect(0xb0a490, [-30, 5, -28, 38]).shaded(Flat).repeated(8, [8, 0]),
];
pub const SCREENS: &[Part] = &[
    rect(DARK, [2, 8, 30, 36]).mirrored(),
    rect(0x083020, [-28, 10, -4, 33]).shaded(Glow),
    rect(GREEN, [-26, 12, -17, 13]).shaded(Blink).repeated(7, [0, 3]),
    rect(GREEN, [-15, 12, -8, 13]).shaded(Blink).repeated(4, [0, 6]),
    rect(0x500c14, [4, 10, 28, 33]).shaded(Glow),
    capsule(0xff4838, [16, 15, 2], [16, 23, 1]).shaded(Glow),
    sphere(0xff4838, [16, 28, 2]).shaded(Glow),
];
pub const PIPES: &[Part] = &[
    rect(DARK, [-32, 0, 32, 64]),
    capsule(0x48a0b0, [-21, 0, 6], [-21, 64, 6]).repeated(2, [42, 0]),
    capsule(0xc07848, [4, 0, 3], [4, 64, 3]).mirrored(),
    rect(STEEL, [13, 12, 29, 16]).repeated(2, [0, 30]).mirrored(),
    rect(AMBER, [-32, 56, -24, 62]).repeated(4, [16, 0]),
];
pub const WINDOW: &[Part] = &[
    rect(DARK, [-30, 6, 30, 40]),
    rect(0x1c2058, [-28, 8, 28, 38]).shaded(Glow),
    capsule(0x7c3878, [-12, 36, 16], [12, 36, 16]).shaded(Halo),
    rect(0x0c1028, [-26, 20, -15, 38]).shaded(Glow).repeated(2, [31, 0]),
    rect(0x0c1028, [-12, 26, -3, 38]).shaded(Glow).repeated(2, [31, 0]),
    rect(AMBER, [-24, 22, -22, 23]).shaded(Blink).repeated(5, [0, 3]).mirrored(),
    rect(AMBER, [8, 28, 10, 29]).shaded(Blink).repeated(3, [0, 3]).mirrored(),
    rect(DARK, [-1, 6, 1, 40]),
    rect(0x8c5c38, [-32, 40, -16, 60]).repeated(4, [16, 0]),
    rect(0xb07c48, [-32, 38, 32, 42]),
];

pub const FREEZER: &[Part] = &[
    rect(0xa8c8d8, [0, 0, 32, 64]).mirrored(),
    rect(0x386888, [5, 10, 27, 52]).mirrored(),
    rect(0x2870a8, [7, 12, 25, 50]).shaded(Glow).mirrored(),
    sphere(0x183858, [16, 19, 5]).shaded(Glow).repeated(3, [0, 12]).mirrored(),
    sphere(0xa0e8ff, [16, 19, 1]).shaded(Glow).repeated(3, [0, 12]).mirrored(),
    capsule(0xe8f8ff, [-29, 0, 3], [-29, 13, 1]).repeated(4, [17, 0]),
    capsule(0xe8f8ff, [-23, 0, 4], [-23, 7, 1]).repeated(6, [11, 0]),
    sphere(0xe8f8ff, [-28, 66, 8]).repeated(6, [11, 0]),
];
pub const CRATES: &[Part] = &[
    rect(0x806038, [-32, 0, 32, 64]),
    rect(0xc09858, [-31, 2, -1, 30]).repeated(2, [32, 32]),
    rect(0xa87c48, [1, 6, 31, 30]).repeated(2, [-32, 30]),
    rect(0xe0c890, [-18, 2, -14, 16]).shaded(Flat).repeated(2, [32, 32]),
    rect(0xe8e8e0, [5, 17, 16, 26]).repeated(2, [-32, 30]),
    rect(BLACK, [7, 19, 8, 24]).shaded(Flat).repeated(4, [2, 0]),
    capsule(0xb02818, [-25, 54, 1], [-19, 49, 1]).shaded(Flat),
    rect(0x3060b0, [-32, 30, 32, 34]).repeated(2, [0, 31]),
    rect(0xe06820, [30, 0, 32, 64]).mirrored(),
];
pub const DEAD_RACKS: &[Part] = &[
    rect(0x586074, [0, 0, 32, 64]).mirrored(),
    rect(BLACK, [3, 4, 29, 56]).shaded(Flat).mirrored(),
    rect(0x8890a4, [4, 5, 28, 11]).repeated(7, [0, 7]).mirrored(),
    rect(0xff3020, [24, 14, 26, 16]).shaded(Blink).repeated(2, [-49, 21]),
    rect(0x801810, [-32, 59, 32, 60]).shaded(Glow),
];
pub const CIRCUITS: &[Part] = &[
    rect(0x483058, [-32, 0, 32, 64]),
    rect(0xc08828, [4, 0, 5, 64]).shaded(Glow).repeated(2, [5, 0]).mirrored(),
    rect(0xc08828, [12, 25, 32, 26]).shaded(Glow).repeated(3, [0, 6]).mirrored(),
    capsule(0x805820, [16, 4, 1], [28, 16, 1]).repeated(2, [0, 42]).mirrored(),
    rect(BLACK, [-14, 18, 14, 46]),
    sphere(0xff2060, [0, 32, 13]).shaded(Halo),
    rect(0xffd0e0, [-5, 27, -1, 31]).shaded(Blink).repeated(2, [0, 6]).mirrored(),
];
/// A pillar is narrower than a cell, so each face shows only one side of this texture.
pub const PILLAR: &[Part] = &[
    rect(STEEL, [6, 0, 32, 64]).mirrored(),
    rect(0x2890d0, [18, 12, 20, 46]).shaded(Glow).mirrored(),
    rect(DARK, [6, 0, 32, 8]).repeated(2, [0, 56]).mirrored(),
];

pub const TILES: &[Part] = &[
    rect(0x6c7484, [0, 0, 32, 32]).repeated(2, [0, 32]).mirrored(),
    rect(DARK, [6, 7, 26, 9]).shaded(Flat).repeated(5, [0, 4]),
];
pub const CARPET: &[Part] =
    &[rect(0x3c5878, [-32, 0, 32, 64]), rect(0x486888, [0, 0, 32, 32]).repeated(2, [-32, 32])];
pub const GRATING: &[Part] = &[
    rect(0x5c6468, [-32, 0, 32, 64]),
    rect(0x182428, [3, 4, 29, 7]).shaded(Flat).repeated(10, [0, 6]).mirrored(),
];
pub const ICE: &[Part] = &[
    rect(0x88acc4, [0, 0, 32, 32]).repeated(2, [0, 32]).mirrored(),
    capsule(0xb0d0e0, [-24, 22, 1], [-12, 9, 1]).shaded(Flat).repeated(2, [34, 33]),
];
pub const CONCRETE: &[Part] = &[
    rect(0x78746c, [-32, 0, 32, 64]),
    rect(0xc0a030, [-30, 2, -22, 5]).shaded(Flat).repeated(4, [16, 0]),
];
pub const EXIT_SIGNS: &[Part] = &[rect(0x18703c, [-1, 31, 1, 33]).shaded(Glow)];
pub const GRID: &[Part] = &[
    rect(0x801840, [-32, 0, 32, 64]).shaded(Glow),
    rect(0x504060, [-31, 1, 31, 63]),
    rect(0x403050, [-20, 12, 20, 52]),
];
pub const SOFT_CEILING: &[Part] = &[rect(0x989080, [0, 0, 32, 16]).repeated(4, [0, 16]).mirrored()];
pub const DUCTS: &[Part] = &[
    rect(DARK, [-32, 0, 32, 64]),
    capsule(0x687078, [-16, 0, 9], [-16, 64, 9]),
    capsule(0x906040, [10, 0, 2], [10, 64, 2]).repeated(2, [7, 0]),
    rect(0x505868, [-32, 28, 32, 35]),
];
pub const CEILING: &[Part] = &[rect(0x586074, [0, 0, 32, 32]).repeated(2, [0, 32]).mirrored()];
pub const LIGHT: &[Part] =
    &[rect(PALE, [-22, 10, 22, 54]), rect(0xe8f4ff, [2, 13, 19, 51]).shaded(Glow).mirrored()];

pub const DOOR: &[Part] = &[
    rect(DARK, [-32, 0, 32, 64]),
    rect(PALE, [-28, 3, 28, 62]),
    rect(STEEL, [-24, 24, 24, 30]).repeated(4, [0, 9]),
    rect(DARK, [-20, 10, 20, 19]),
    rect(0x2890d0, [-18, 12, 18, 17]).shaded(Glow),
    rect(AMBER, [19, 28, 23, 44]).shaded(Glow),
];
pub const LOCK: &[Part] = &[
    rect(BLACK, [-28, 44, 28, 56]).shaded(Flat),
    capsule(AMBER, [-25, 53, 2], [-20, 47, 2]).shaded(Glow).repeated(6, [9, 0]),
    rect(0x601008, [-18, 8, 18, 40]).shaded(Glow),
    sphere(AMBER, [0, 19, 7]).shaded(Glow),
    sphere(0x601008, [0, 19, 4]).shaded(Glow),
    rect(AMBER, [-9, 22, 9, 36]).shaded(Glow),
    capsule(0x601008, [0, 27, 2], [0, 32, 1]).shaded(Glow),
];
