//! The figures of the enemies, the weapons, the pickups and the exit.

use raycade_first_person::art::figure::Joint::{Body, Elbow, Foot, Hand, Head, Jaw};
use raycade_first_person::art::figure::Shading::{Blink, Flat, Gauge, Glow, Halo};
use raycade_first_person::art::figure::{Part, capsule, rect, sphere};
use raycade_first_person::shooter::frames::{ATTACK, DEAD, FLINCH, WIND_UP};

const ARMOUR: u32 = 0xe83c28;
const FRAME: u32 = 0x584c58;
const STEEL: u32 = 0xb8c0d0;
const EMBER: u32 = 0xffc830;
const VOID: u32 = 0x180c1c;
const VIOLET: u32 = 0xd040f0;
const CYAN: u32 = 0x40f0ff;
const GREEN: u32 = 0x40ff80;
const COBALT: u32 = 0x3c6cd8;
const BARK: u32 = 0x3c5048;
const BONE: u32 = 0xd8dcc8;
const WHITE: u32 = 0xffffff;
const GLOVE: u32 = 0x686070;
const AMBER: u32 = 0xffb020;
const MAGENTA: u32 = 0xff40d0;

/// A red brute, as wide as a passage, with a furnace in its chest.
pub const ROGUE: &[Part] = &[
    // Legs.
    capsule(FRAME, [7, 42, 5], [11, 57, 4]).on_joints(Body, Foot).mirrored(),
    capsule(ARMOUR, [10, 51, 5], [11, 56, 4]).on_joint(Foot).mirrored(),
    rect(FRAME, [5, 58, 18, 64]).on_joint(Foot).mirrored(),
    // Trunk.
    capsule(FRAME, [10, 18, 3], [12, 6, 2]).mirrored(),
    capsule(FRAME, [0, 30, 11], [0, 41, 8]),
    capsule(ARMOUR, [8, 25, 10], [4, 34, 6]).mirrored(),
    sphere(VOID, [0, 31, 6]).shaded(Flat),
    sphere(EMBER, [0, 31, 8]).shaded(Halo).in_frames(0..DEAD),
    rect(VOID, [-4, 28, 4, 29]).shaded(Flat).repeated(3, [0, 3]),
    // Arms.
    capsule(FRAME, [19, 23, 4], [24, 34, 4]).on_joints(Body, Elbow).mirrored(),
    capsule(STEEL, [19, 18, 3], [26, 9, 1]).mirrored(),
    sphere(ARMOUR, [18, 21, 8]).mirrored(),
    capsule(ARMOUR, [24, 34, 4], [23, 44, 7]).on_joints(Elbow, Hand).mirrored(),
    capsule(STEEL, [19, 48, 2], [18, 56, 1]).on_joint(Hand).repeated(3, [4, 0]).mirrored(),
    sphere(EMBER, [23, 45, 8]).on_joint(Hand).shaded(Halo).mirrored().in_frames(WIND_UP..FLINCH),
    // Head.
    capsule(FRAME, [0, 15, 7], [0, 18, 6]).on_joints(Head, Jaw),
    capsule(STEEL, [-3, 19, 1], [-3, 22, 1]).on_joint(Jaw).repeated(3, [3, 0]),
    capsule(ARMOUR, [-2, 12, 5], [2, 12, 5]).on_joint(Head),
    capsule(VOID, [0, 16, 2], [5, 14, 2]).on_joint(Head).shaded(Flat).mirrored(),
    capsule(EMBER, [1, 16, 1], [5, 14, 1])
        .on_joint(Head)
        .shaded(Glow)
        .mirrored()
        .in_frames(0..DEAD),
];

/// A floating eye that trails broken pixels.
pub const GLITCH: &[Part] = &[
    sphere(0x8020d0, [0, 24, 22]).shaded(Halo).in_frames(0..DEAD),
    capsule(VIOLET, [3, 33, 3], [2, 56, 1]).on_joints(Body, Foot).mirrored(),
    capsule(0x9030c8, [8, 31, 3], [11, 49, 1]).on_joints(Body, Foot).mirrored(),
    rect(CYAN, [5, 41, 8, 43])
        .on_joint(Foot)
        .shaded(Blink)
        .repeated(4, [1, 5])
        .mirrored()
        .in_frames(0..DEAD),
    capsule(VIOLET, [9, 25, 3], [19, 30, 2]).on_joints(Body, Elbow).mirrored(),
    capsule(CYAN, [19, 30, 2], [19, 42, 1]).on_joints(Elbow, Hand).mirrored(),
    capsule(CYAN, [6, 14, 3], [11, 4, 1]).on_joint(Head).mirrored(),
    sphere(VIOLET, [0, 23, 12]).on_joint(Head),
    rect(CYAN, [-17, 15, -9, 17])
        .on_joint(Head)
        .shaded(Blink)
        .repeated(2, [25, 12])
        .in_frames(0..DEAD),
    sphere(VOID, [0, 23, 8]).on_joint(Head).shaded(Flat).in_frames(0..DEAD),
    capsule(0xe0ffff, [-1, 23, 6], [1, 23, 6]).on_joint(Head).shaded(Glow).in_frames(0..DEAD),
    sphere(0x10b0e0, [0, 23, 4]).on_joint(Head).shaded(Glow).in_frames(0..DEAD),
    capsule(VOID, [0, 21, 1], [0, 25, 1]).on_joint(Head).shaded(Flat),
    sphere(EMBER, [0, 23, 13]).on_joint(Head).shaded(Halo).in_frame(WIND_UP),
    sphere(CYAN, [0, 23, 26]).on_joint(Head).shaded(Halo).in_frame(ATTACK),
];

/// A black ball on four legs, with a lit fuse.
pub const BOMB: &[Part] = &[
    capsule(STEEL, [12, 42, 3], [26, 40, 2]).mirrored(),
    capsule(STEEL, [26, 40, 2], [29, 62, 1]).on_joints(Body, Foot).mirrored(),
    capsule(FRAME, [9, 48, 4], [14, 62, 2]).on_joints(Body, Foot).mirrored(),
    capsule(0xc0a070, [0, 14, 2], [6, 6, 1]).on_joint(Head),
    sphere(EMBER, [7, 6, 7]).on_joint(Head).shaded(Halo),
    rect(STEEL, [-6, 12, 6, 18]).on_joint(Head),
    sphere(0x485068, [0, 35, 20]),
    capsule(EMBER, [-15, 45, 2], [-12, 41, 2]).shaded(Glow).repeated(5, [7, 0]),
    capsule(0xff3820, [4, 32, 3], [12, 27, 3]).shaded(Glow).mirrored(),
    sphere(0xff5020, [0, 35, 30]).shaded(Halo).in_frame(WIND_UP),
    sphere(WHITE, [0, 35, 16]).shaded(Halo).in_frame(WIND_UP),
];

/// A blue guard behind a wall of burning bricks, which it drops to fire.
pub const FIREWALL: &[Part] = &[
    capsule(FRAME, [6, 42, 5], [9, 58, 4]).on_joints(Body, Foot).mirrored(),
    rect(COBALT, [4, 57, 16, 64]).on_joint(Foot).mirrored(),
    capsule(COBALT, [0, 27, 12], [0, 39, 8]),
    capsule(FRAME, [15, 23, 4], [18, 34, 3]).mirrored(),
    rect(STEEL, [9, 16, 23, 26]).mirrored(),
    capsule(STEEL, [18, 34, 3], [5, 33, 4]).mirrored(),
    sphere(STEEL, [0, 32, 8]),
    sphere(VOID, [0, 32, 5]).shaded(Flat),
    sphere(0xff7020, [0, 32, 9]).shaded(Halo).in_frames(0..DEAD),
    sphere(EMBER, [0, 32, 24]).shaded(Halo).in_frame(WIND_UP),
    capsule(0xff7020, [0, 1, 1], [0, 7, 3]).on_joint(Head),
    capsule(COBALT, [0, 10, 7], [0, 14, 6]).on_joint(Head),
    capsule(VOID, [-4, 12, 2], [4, 12, 2]).on_joint(Head).shaded(Flat),
    capsule(EMBER, [-4, 12, 1], [4, 12, 1]).on_joint(Head).shaded(Glow).in_frames(0..DEAD),
    shield_part(EMBER, [-22, 18, 22, 59]),
    shield_part(0xe04810, [1, 19, 21, 26]).repeated(3, [0, 16]).mirrored(),
    shield_part(0xc03010, [-10, 27, 10, 34]).repeated(2, [0, 16]),
    shield_part(0xf06018, [11, 27, 21, 34]).repeated(2, [0, 16]).mirrored(),
];

/// An emissive rectangle that only the walk frames show.
const fn shield_part(colour: u32, bounds: [i8; 4]) -> Part {
    rect(colour, bounds).shaded(Glow).in_frames(0..WIND_UP)
}

/// A crowned skull on a mass of roots, from floor to ceiling.
pub const ROOTKIT: &[Part] = &[
    sphere(0x108040, [0, 28, 32]).shaded(Halo).in_frames(0..DEAD),
    capsule(BARK, [10, 40, 6], [24, 51, 4]).mirrored(),
    capsule(BARK, [24, 51, 4], [29, 63, 2]).on_joints(Body, Foot).mirrored(),
    capsule(BARK, [6, 44, 6], [15, 63, 2]).on_joints(Body, Foot).mirrored(),
    capsule(0x486858, [0, 42, 8], [3, 63, 3]).mirrored(),
    rect(GREEN, [8, 50, 10, 52]).shaded(Blink).repeated(3, [2, 4]).mirrored().in_frames(0..DEAD),
    capsule(BARK, [14, 28, 6], [26, 27, 4]).on_joints(Body, Elbow).mirrored(),
    capsule(BARK, [26, 27, 4], [26, 44, 2]).on_joints(Elbow, Hand).mirrored(),
    sphere(GREEN, [26, 45, 7]).on_joint(Hand).shaded(Halo).mirrored().in_frames(0..DEAD),
    capsule(EMBER, [6, 10, 3], [7, 1, 1]).on_joint(Head).mirrored(),
    capsule(EMBER, [13, 13, 3], [19, 3, 1]).on_joint(Head).mirrored(),
    capsule(BONE, [0, 31, 9], [0, 37, 7]).on_joints(Head, Jaw),
    capsule(BONE, [-3, 21, 13], [3, 21, 13]).on_joint(Head),
    capsule(EMBER, [-12, 11, 2], [12, 11, 2]).on_joint(Head),
    capsule(VOID, [5, 24, 4], [9, 21, 4]).on_joint(Head).shaded(Flat).mirrored(),
    sphere(GREEN, [7, 23, 5]).on_joint(Head).shaded(Halo).mirrored().in_frames(0..DEAD),
    sphere(WHITE, [7, 23, 1]).on_joint(Head).shaded(Glow).mirrored().in_frames(0..DEAD),
    capsule(VOID, [0, 27, 1], [0, 30, 2]).on_joint(Head).shaded(Flat),
    capsule(VOID, [-4, 37, 3], [4, 37, 3]).on_joint(Jaw).shaded(Flat),
    capsule(BONE, [2, 34, 1], [2, 37, 1]).on_joint(Head).repeated(2, [3, 0]).mirrored(),
    sphere(GREEN, [0, 38, 15]).shaded(Halo).in_frames(WIND_UP..FLINCH),
];

/// A slim energy pistol in a dark glove. The segments of its cell show the ammo.
pub const PISTOL: &[Part] = &[
    // The hand.
    capsule(0x28344c, [22, 70, 11], [12, 61, 9]),
    capsule(GLOVE, [-13, 49, 3], [-3, 50, 3]).repeated(3, [-1, 5]),
    capsule(GLOVE, [9, 60, 11], [9, 52, 8]),
    // The barrel, which narrows into the distance between two rails.
    capsule(0x505870, [7, 44, 3], [4, 19, 2]).mirrored(),
    capsule(STEEL, [0, 42, 5], [0, 18, 3]),
    rect(0xff6040, [-1, 12, 1, 16]).shaded(Glow),
    sphere(0x1060a0, [0, 29, 11]).shaded(Halo),
    rect(CYAN, [-5, 23, 5, 25]).shaded(Glow),
    rect(CYAN, [-7, 29, 7, 31]).shaded(Glow),
    // The breech, and the cell in it.
    capsule(STEEL, [4, 41, 5], [5, 51, 5]).mirrored(),
    rect(0x404858, [2, 34, 7, 38]).mirrored(),
    rect(VOID, [-3, 39, 3, 54]).shaded(Flat),
    rect(GREEN, [-2, 52, 2, 53]).shaded(Gauge).repeated(7, [0, -2]),
    // The thumb, and a seam.
    capsule(GLOVE, [10, 61, 5], [-6, 58, 3]),
    capsule(CYAN, [13, 53, 1], [16, 59, 1]),
];

/// Three fat barrels, with the charge glowing between them.
pub const SHREDDER: &[Part] = &[
    capsule(0x28344c, [-30, 68, 9], [-21, 52, 6]),
    capsule(GLOVE, [-19, 50, 6], [-14, 40, 5]),
    capsule(GLOVE, [14, 35, 3], [16, 37, 3]).repeated(3, [2, 5]),
    capsule(0x8890a4, [14, 60, 7], [10, 24, 4]).mirrored(),
    capsule(AMBER, [8, 46, 2], [5, 25, 1]).shaded(Glow).mirrored(),
    capsule(STEEL, [0, 58, 6], [0, 19, 4]),
    rect(0x303440, [-16, 31, 16, 35]),
    rect(AMBER, [-1, 12, 1, 15]).shaded(Glow),
    rect(0xc07828, [-17, 46, 17, 64]),
    capsule(VOID, [11, 49, 1], [15, 54, 1]).shaded(Flat).repeated(2, [-4, 0]).mirrored(),
    rect(VOID, [-4, 41, 4, 56]).shaded(Flat),
    rect(GREEN, [-3, 54, 3, 55]).shaded(Gauge).repeated(7, [0, -2]),
];

/// Two long rails, with an arc held between them.
pub const LANCE: &[Part] = &[
    capsule(0x28344c, [26, 70, 10], [16, 60, 8]),
    capsule(GLOVE, [12, 58, 8], [11, 50, 6]),
    capsule(0xa01880, [0, 42, 11], [0, 14, 5]).shaded(Halo),
    capsule(0xffc0f0, [0, 44, 2], [0, 12, 1]).shaded(Glow),
    capsule(0xe0e4f0, [8, 52, 4], [3, 7, 1]).mirrored(),
    capsule(MAGENTA, [-4, 20, 1], [4, 20, 1]).shaded(Glow),
    capsule(MAGENTA, [-6, 28, 1], [6, 28, 1]).shaded(Glow),
    capsule(MAGENTA, [-8, 37, 1], [8, 37, 1]).shaded(Glow),
    capsule(0x483860, [4, 47, 7], [5, 62, 9]).mirrored(),
    rect(VOID, [-3, 41, 3, 56]).shaded(Flat),
    rect(GREEN, [-2, 54, 2, 55]).shaded(Gauge).repeated(7, [0, -2]),
];

/// The shredder and the lance in side view, as items on the floor.
pub const SHREDDER_PICKUP: &[Part] = &[
    sphere(0xe08020, [0, 34, 32]).shaded(Halo),
    capsule(0x404858, [14, 36, 4], [20, 50, 4]),
    capsule(STEEL, [-27, 27, 4], [10, 27, 4]).repeated(2, [0, 8]),
    rect(0xe09030, [2, 21, 28, 41]).shaded(Glow),
    rect(VOID, [7, 25, 9, 37]).shaded(Flat).repeated(4, [5, 0]),
];
pub const LANCE_PICKUP: &[Part] = &[
    sphere(0xd020a0, [0, 34, 32]).shaded(Halo),
    capsule(0x483860, [16, 36, 4], [21, 50, 4]),
    capsule(0xffc0f0, [-28, 32, 1], [10, 32, 2]).shaded(Glow),
    capsule(WHITE, [-30, 28, 1], [10, 27, 3]).shaded(Glow).repeated(2, [0, 9]),
    capsule(0x8868b0, [12, 32, 8], [24, 32, 6]),
];

pub const AMMO: &[Part] = &[
    sphere(0x1878c0, [0, 38, 26]).shaded(Halo),
    capsule(CYAN, [-11, 26, 4], [-11, 46, 4]).shaded(Glow).repeated(3, [11, 0]),
    rect(STEEL, [-18, 20, 18, 27]).repeated(2, [0, 26]),
];

pub const HEALTH: &[Part] = &[
    rect(FRAME, [-8, 18, 8, 26]),
    rect(WHITE, [-21, 23, 21, 54]),
    rect(0xe0e8f0, [-19, 25, 19, 52]).shaded(Glow),
    rect(0x20d060, [-4, 27, 4, 50]).shaded(Glow),
    rect(0x20d060, [-12, 35, 12, 43]).shaded(Glow),
];

/// The open exit: a beam of light between two pads, with arrows rising through it.
pub const UPLINK: &[Part] = &[
    capsule(0x10c050, [0, 12, 22], [0, 52, 22]).shaded(Halo),
    capsule(0xd0ffe0, [0, 13, 2], [9, 20, 2]).shaded(Glow).repeated(4, [0, 10]).mirrored(),
    rect(GREEN, [14, 8, 16, 11]).shaded(Blink).repeated(8, [0, 6]).mirrored(),
    rect(STEEL, [-22, 0, 22, 5]).repeated(2, [0, 59]),
];

/// The locked exit: the same pads, with a red cross.
pub const LOCKED_UPLINK: &[Part] = &[
    capsule(0xa01010, [0, 12, 20], [0, 52, 20]).shaded(Halo),
    capsule(0xff5040, [-13, 19, 2], [13, 45, 2]).shaded(Glow).mirrored(),
    rect(STEEL, [-22, 0, 22, 5]).repeated(2, [0, 59]),
];
