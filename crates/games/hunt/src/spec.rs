//! Hunt's metadata, levels, key bindings and level editor palette.

use raycade_engine::Key::{self, Char};
use raycade_engine::{
    Control, DailyChallenge, Effect, EndlessMode, Episode, Guide, Logo, PaletteEntry, Presentation,
    Progression, Rgb, RulesHistory, Setting, Spec,
};
use raycade_first_person::spec::settings::{self, BRIGHTNESS, FLOOR_TEXTURES, MINIMAP};
use raycade_first_person::spec::{
    FIRST_PERSON_PALETTE, HEALTH_ENTRY, SHOOTER, build_legend, controls,
};

pub const FIELD_OF_VIEW: Setting = Setting { default: 60, ..settings::FIELD_OF_VIEW };

pub static SPEC: Spec = Spec {
    name: "hunt",
    title: "Hunt",
    blurb: "Kill every monster to unlock the portal.",
    rules: 3,
    legend: build_legend("#.SE123456789DLKPtahmisI", "Pmis"),
    levels: &[include_str!("../levels/1.level")],
    controls: &CONTROLS,
    presentation: Presentation {
        logo: Some(Logo {
            text: "HUNT",
            colours: [Rgb(0xfff0b0), Rgb(0xff9420), Rgb(0xc01810), Rgb(0x380808)],
        }),
        victory: "The way down is open!",
        defeat: "The monsters got you.",
        shows_key_reminder: true,
        settings: &[&FIELD_OF_VIEW, &BRIGHTNESS, &MINIMAP, &FLOOR_TEXTURES],
        unshared_settings: &[&MINIMAP],
        ..SHOOTER.presentation
    },
    progression: Progression {
        episodes: &[Episode { last: 1, victory: "The hunt is over!" }],
        endless: Some(EndlessMode {
            last_level: 999,
            sample_count: 5,
            level_label: "Depth",
            best_label: "Best depth",
            next_label: "Go deeper",
        }),
        daily: Some(DailyChallenge { level: 2, label: "Today's maze" }),
    },
    history: RulesHistory { oldest_rules: Some(2), ..SHOOTER.history },
    ..SHOOTER
};

const CONTROLS: [Control; 12] = controls::concat_controls(&[
    &controls::bind_walk([&[Char('w'), Key::Up], &[Char('s'), Key::Down]]),
    &controls::bind_strafe([&[Char('a')], &[Char('d')]]),
    &controls::bind_turn([&[Key::Left], &[Key::Right]]),
    &[controls::bind_fire(&[Char(' '), Key::LeftButton])],
    &[controls::PUSH_CONTROL, controls::SPRINT_CONTROL],
    &controls::bind_look([&[Key::PageUp], &[Key::PageDown]]),
    &[Control::single("map", MINIMAP.label, &[Char('n')], Effect::Adjust(&MINIMAP, 1))],
]);

pub const GUIDE: Guide = Guide {
    palettes: &[
        Guide::COMMON_PALETTE,
        FIRST_PERSON_PALETTE,
        &[
            HEALTH_ENTRY,
            PaletteEntry::entity(b'm', "Monster", 0xff5f5f),
            PaletteEntry::entity(b'i', "Imp", 0xffaf5f),
            PaletteEntry::entity(b's', "Spitter", 0xd787ff),
            PaletteEntry::entity(b'I', "Pillar", 0xc0c0cc),
            PaletteEntry::terrain(b'1', "Brick wall", 0x9a5b48),
            PaletteEntry::terrain(b'2', "Stone wall", 0x8a8a84),
            PaletteEntry::terrain(b'3', "Wooden wall", 0x8f6b3a),
            PaletteEntry::terrain(b'4', "Metal wall", 0x56738c),
        ],
    ],
    starter_grid: include_str!("../levels/starter.txt"),
};
