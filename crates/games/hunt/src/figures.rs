//! The figures of the enemies, the gun and the potion.

use raycade_first_person::art::figure::Joint::{Body, Elbow, Foot, Hand, Head, Jaw};
use raycade_first_person::art::figure::Shading::{Flat, Glow, Halo};
use raycade_first_person::art::figure::{Part, capsule, rect, sphere};
use raycade_first_person::shooter::frames::{COLLAPSE, DEAD, FLINCH, WIND_UP};

const HIDE: u32 = 0x66b040;
const DARK_HIDE: u32 = 0x447c34;
const BELLY: u32 = 0xc0c870;
const BONE: u32 = 0xfff0d0;
const MAW: u32 = 0x500c14;
const LEATHER: u32 = 0x7a4424;
const STEEL: u32 = 0x8890a4;
const BRASS: u32 = 0xe0a840;
const WALNUT: u32 = 0x8c5028;
const SKIN: u32 = 0xe0a078;

const fn glowing_eyes(colour: u32, from: [i8; 3], to: [i8; 3]) -> Part {
    capsule(colour, from, to).on_joint(Head).shaded(Glow).mirrored()
}

/// A horned ogre with long arms.
pub const MONSTER: &[Part] = &[
    // Legs.
    capsule(DARK_HIDE, [7, 45, 6], [10, 58, 4]).on_joints(Body, Foot).mirrored(),
    capsule(DARK_HIDE, [9, 61, 3], [14, 61, 3]).on_joint(Foot).mirrored(),
    capsule(BONE, [9, 62, 1], [9, 63, 1]).on_joint(Foot).repeated(3, [3, 0]).mirrored(),
    // Trunk.
    capsule(HIDE, [0, 30, 14], [0, 38, 12]),
    sphere(BELLY, [0, 38, 8]),
    capsule(LEATHER, [-9, 46, 3], [9, 46, 3]),
    capsule(LEATHER, [0, 48, 5], [0, 53, 3]),
    sphere(BONE, [0, 46, 3]),
    // Arms.
    capsule(BONE, [16, 22, 3], [21, 14, 1]).mirrored(),
    capsule(HIDE, [15, 26, 7], [22, 35, 4]).on_joints(Body, Elbow).mirrored(),
    capsule(HIDE, [22, 35, 4], [22, 45, 6]).on_joints(Elbow, Hand).mirrored(),
    capsule(BONE, [18, 48, 2], [17, 54, 1]).on_joint(Hand).repeated(3, [4, 0]).mirrored(),
    // Head.
    capsule(BONE, [6, 12, 3], [12, 8, 2]).on_joint(Head).mirrored(),
    capsule(BONE, [12, 8, 2], [12, 2, 1]).on_joint(Head).mirrored(),
    capsule(DARK_HIDE, [0, 18, 10], [0, 22, 9]).on_joints(Head, Jaw),
    sphere(HIDE, [0, 16, 9]).on_joint(Head),
    capsule(MAW, [2, 24, 4], [2, 24, 4]).on_joints(Head, Jaw).shaded(Flat).mirrored(),
    capsule(BONE, [1, 21, 1], [1, 22, 1]).on_joint(Head).shaded(Flat).mirrored(),
    capsule(BONE, [5, 27, 2], [6, 21, 1]).on_joint(Jaw).mirrored(),
    glowing_eyes(0xffe030, [3, 16, 2], [5, 15, 2]).in_frames(0..WIND_UP),
    glowing_eyes(0xff3010, [3, 16, 2], [5, 15, 2]).in_frames(WIND_UP..COLLAPSE),
    capsule(0x203c18, [1, 14, 1], [7, 11, 2]).on_joint(Head).mirrored(),
    capsule(0x901010, [-16, 56, 6], [16, 56, 6]).shaded(Flat).in_frame(DEAD),
];

/// Two barrels on a wooden stock, with a hand under them.
pub const GUN: &[Part] = &[
    capsule(0x38445c, [-26, 66, 9], [-17, 52, 6]),
    capsule(SKIN, [-15, 51, 6], [-8, 43, 6]),
    capsule(SKIN, [8, 36, 2], [12, 38, 2]).repeated(4, [1, 4]),
    capsule(WALNUT, [0, 64, 15], [0, 36, 9]),
    capsule(SKIN, [-12, 44, 3], [-9, 34, 2]),
    capsule(STEEL, [6, 60, 6], [2, 19, 3]).mirrored(),
    capsule(0x30343e, [0, 58, 1], [0, 19, 1]),
    sphere(BRASS, [0, 16, 2]),
    capsule(BRASS, [-6, 33, 1], [6, 33, 1]),
    rect(BRASS, [-13, 54, 13, 64]),
    capsule(0x505868, [7, 62, 3], [8, 52, 2]).mirrored(),
];

/// A small red devil on bat's wings.
pub const IMP: &[Part] = &[
    capsule(0x701820, [8, 26, 3], [27, 12, 2]).on_joints(Body, Elbow).mirrored(),
    capsule(0x902428, [12, 28, 5], [26, 20, 5]).on_joints(Body, Elbow).mirrored(),
    capsule(0x701820, [27, 12, 2], [29, 34, 1]).on_joint(Elbow).mirrored(),
    capsule(0xc03828, [0, 46, 2], [-17, 55, 1]),
    capsule(0xc03828, [5, 44, 4], [9, 60, 2]).on_joints(Body, Foot).mirrored(),
    capsule(0x281414, [9, 61, 2], [12, 62, 2]).on_joint(Foot).mirrored(),
    capsule(0xe84c30, [0, 31, 9], [0, 42, 6]),
    capsule(0xe84c30, [9, 30, 3], [15, 45, 3]).on_joints(Body, Hand).mirrored(),
    capsule(BONE, [13, 47, 1], [12, 54, 1]).on_joint(Hand).repeated(2, [4, 0]).mirrored(),
    capsule(BONE, [6, 12, 2], [10, 2, 1]).on_joint(Head).mirrored(),
    capsule(0xe84c30, [8, 17, 3], [16, 13, 1]).on_joint(Head).mirrored(),
    capsule(0xf86038, [0, 17, 9], [0, 22, 6]).on_joints(Head, Jaw),
    capsule(MAW, [0, 24, 2], [5, 22, 1]).on_joint(Jaw).shaded(Flat).mirrored(),
    glowing_eyes(0xfff060, [3, 18, 2], [6, 15, 2]).in_frames(0..COLLAPSE),
];

/// A purple toad, whose throat swells with what it is about to spit.
pub const SPITTER: &[Part] = &[
    capsule(0x583078, [16, 44, 10], [23, 57, 6]).mirrored(),
    capsule(0x583078, [20, 61, 3], [28, 62, 2]).on_joint(Foot).mirrored(),
    capsule(BONE, [9, 22, 3], [15, 9, 1]).repeated(2, [8, 8]).mirrored(),
    capsule(0x8848b0, [-4, 39, 20], [4, 39, 20]),
    sphere(0xc8b0d0, [0, 47, 13]),
    sphere(0xb0f040, [16, 33, 2]).repeated(3, [2, 6]).mirrored(),
    capsule(0x8848b0, [11, 47, 4], [12, 61, 3]).on_joints(Body, Foot).mirrored(),
    capsule(MAW, [-12, 35, 3], [12, 35, 3]).on_joint(Jaw).shaded(Flat),
    capsule(BONE, [2, 32, 1], [2, 35, 1]).on_joint(Head).repeated(3, [5, 0]).mirrored(),
    sphere(0x9858c0, [10, 23, 7]).on_joint(Head).mirrored(),
    sphere(0xd8ff50, [10, 23, 4]).on_joint(Head).shaded(Glow).mirrored().in_frames(0..COLLAPSE),
    capsule(MAW, [8, 23, 1], [12, 23, 1]).on_joint(Head).shaded(Flat).mirrored(),
    sphere(0x90ff30, [0, 42, 18]).shaded(Halo).in_frames(WIND_UP..FLINCH),
];

pub const POTION: &[Part] = &[
    sphere(0xff3040, [0, 40, 24]).shaded(Halo),
    capsule(0xb8d0e0, [0, 16, 5], [0, 30, 6]),
    rect(LEATHER, [-5, 8, 5, 16]),
    sphere(0xff3848, [0, 42, 15]),
    rect(0xffffff, [-2, 35, 2, 49]).shaded(Glow),
    rect(0xffffff, [-7, 40, 7, 44]).shaded(Glow),
];
