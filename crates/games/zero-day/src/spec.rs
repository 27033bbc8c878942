//! Zero Day's metadata, levels, key bindings and level editor palette.

use raycade_engine::Key::{self, Char};
use raycade_engine::{
    Control, Effect, Episode, Guide, InputSpec, Logo, PaletteEntry, Presentation, Progression, Rgb,
    RulesHistory, Setting, Size, Spec,
};
use raycade_first_person::spec::settings::{self, BRIGHTNESS, FIELD_OF_VIEW, FLOOR_TEXTURES};
use raycade_first_person::spec::{
    FIRST_PERSON_PALETTE, HEALTH_ENTRY, SHOOTER, build_legend, controls,
};

pub const MINIMAP: Setting = Setting { default: 0, ..settings::MINIMAP };

pub static SPEC: Spec = Spec {
    name: "zero-day",
    title: "Zero Day",
    blurb: "Fight the software that took the building.",
    rules: 3,
    legend: build_legend("#.SE123456789DLKPtahrgbfzxyXI", "Prgbfz"),
    levels: LEVELS,
    controls: &CONTROLS,
    input: InputSpec { commands: &[controls::WEAPON_COMMAND], ..SHOOTER.input },
    presentation: Presentation {
        logo: Some(Logo {
            text: "ZERO DAY",
            colours: [Rgb(0xffffff), Rgb(0x40f0ff), Rgb(0x7040f0), Rgb(0x180c40)],
        }),
        defeat: "You have been terminated.",
        native_size: Some(Size::new(320, 200)),
        settings: &[&FIELD_OF_VIEW, &BRIGHTNESS, &MINIMAP, &FLOOR_TEXTURES],
        unshared_settings: &[&MINIMAP],
        ..SHOOTER.presentation
    },
    progression: Progression {
        episodes: &[
            Episode { last: 2, victory: "Threat contained!" },
            Episode { last: 5, victory: "The lights are back on!" },
            Episode { last: 8, victory: "The building is yours again!" },
        ],
        ..SHOOTER.progression
    },
    history: RulesHistory { oldest_rules: Some(2), ..SHOOTER.history },
    ..SHOOTER
};

const LEVELS: &[&str] = &[
    include_str!("../levels/1.level"),
    include_str!("../levels/2.level"),
    include_str!("../levels/3.level"),
    include_str!("../levels/4.level"),
    include_str!("../levels/5.level"),
    include_str!("../levels/6.level"),
    include_str!("../levels/7.level"),
    include_str!("../levels/8.level"),
];

const CONTROLS: [Control; 19] = controls::concat_controls(&[
    &controls::bind_walk([&[Char('w'), Key::Up], &[Char('s'), Key::Down]]),
    &controls::bind_strafe([&[Char('q')], &[Char('e')]]),
    &controls::bind_turn([&[Key::Left], &[Key::Right]]),
    &controls::bind_turn_or_strafe([&[Char('a')], &[Char('d')]]),
    &[controls::bind_fire(&[Char(' '), Key::LeftButton])],
    &[controls::PUSH_CONTROL, controls::SPRINT_CONTROL],
    &controls::bind_look([&[Key::PageUp], &[Key::PageDown]]),
    &[Control::single("map", MINIMAP.label, &[Char('n')], Effect::Adjust(&MINIMAP, 1))],
    &controls::WEAPON_CONTROLS,
]);

pub const GUIDE: Guide = Guide {
    palettes: &[
        Guide::COMMON_PALETTE,
        FIRST_PERSON_PALETTE,
        &[
            HEALTH_ENTRY,
            PaletteEntry::entity(b'a', "Ammo", 0x5fd7d7),
            PaletteEntry::entity(b'r', "Rogue process", 0xff5f5f),
            PaletteEntry::entity(b'g', "Glitch", 0xff5fff),
            PaletteEntry::entity(b'b', "Logic bomb", 0xffaf00),
            PaletteEntry::entity(b'f', "Firewall", 0xff875f),
            PaletteEntry::entity(b'z', "Rootkit, the boss", 0x87ff5f),
            PaletteEntry::entity(b'x', "Shredder", 0xffd787),
            PaletteEntry::entity(b'y', "Lance", 0xff87d7),
            PaletteEntry::entity(b'X', "Keycard's cage", 0xd75f5f),
            PaletteEntry::entity(b'I', "Pillar", 0xc0c0cc),
            PaletteEntry::terrain(b'1', "Server racks", 0x3d6b5c),
            PaletteEntry::terrain(b'2', "Office wall", 0xb0a88f),
            PaletteEntry::terrain(b'3', "Screens", 0x3f7fc0),
            PaletteEntry::terrain(b'4', "Pipes", 0x8f6b3a),
            PaletteEntry::terrain(b'5', "Window", 0x56638c),
            PaletteEntry::terrain(b'6', "Freezer", 0x9fd0e0),
            PaletteEntry::terrain(b'7', "Crates", 0xb08448),
            PaletteEntry::terrain(b'8', "Dead racks, in the dark", 0x403848),
            PaletteEntry::terrain(b'9', "Circuits", 0x8c3c78),
        ],
    ],
    starter_grid: include_str!("../levels/starter.txt"),
};
