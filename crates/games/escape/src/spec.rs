//! Escape's metadata, options, key bindings and level editor palette.

use raycade_engine::Effect::{Adjust, System};
use raycade_engine::Key::{Char, Down, Escape, Left, Right, Up};
use raycade_engine::SystemAction::{Autopilot, Menu, Restart};
use raycade_engine::{
    Control, DailyChallenge, Guide, Logo, PaletteEntry, Presentation, Progression, Rgb,
    SetupParameters, Size, SizeConstraints, Spec,
};
use raycade_first_person::spec::settings::{
    BRIGHTNESS, CROSSHAIR, FIELD_OF_VIEW, FLOOR_TEXTURES, MINIMAP,
};
use raycade_first_person::spec::{BASE, FIRST_PERSON_PALETTE, build_legend, controls};

pub static SPEC: Spec = Spec {
    name: "escape",
    title: "Escape",
    blurb: "Find the green gate in the outer wall.",
    legend: build_legend("#.SE123456789DLKPtahI,", "P"),
    controls: &CONTROLS,
    first_keys: &["Walk", "Strafe", "Turn", "Help"],
    presentation: Presentation {
        logo: Some(Logo {
            text: "ESCAPE",
            colours: [Rgb(0xeaffe4), Rgb(0x5fff87), Rgb(0x10a048), Rgb(0x06301c)],
        }),
        victory: "You escaped!",
        settings: &[&FIELD_OF_VIEW, &BRIGHTNESS, &MINIMAP, &FLOOR_TEXTURES, &CROSSHAIR],
        unshared_settings: &[&MINIMAP],
        ..BASE.presentation
    },
    progression: Progression {
        daily: Some(DailyChallenge { level: 1, label: "Today's maze" }),
        ..BASE.progression
    },
    parameters: SetupParameters {
        sizes: Some(SizeConstraints {
            default: Size::square(31),
            min: 7,
            max: 1023,
            is_odd: true,
            presets: &[Size::square(15), Size::square(31), Size::square(47), Size::square(63)],
        }),
        ..BASE.parameters
    },
    ..BASE
};

const CONTROLS: [Control; 21] = controls::concat_controls(&[
    &controls::bind_walk([&[Char('w')], &[Char('s')]]),
    &controls::bind_strafe([&[Char('a')], &[Char('d')]]),
    &controls::bind_turn([&[Left, Char('j'), Char(',')], &[Right, Char('l'), Char('.')]]),
    &controls::bind_look([&[Up, Char('i')], &[Down, Char('k')]]),
    &[
        controls::SPRINT_CONTROL,
        // Firing has no effect here, but scripts for any 3D game may use the control's name.
        controls::bind_fire(&[]),
        controls::PUSH_CONTROL,
        Control::single("autopilot", "Autopilot", &[Char('g')], System(Autopilot)),
        Control::single("map", MINIMAP.label, &[Char('m'), Char('n')], Adjust(&MINIMAP, 1)),
        Control::single("floor", FLOOR_TEXTURES.label, &[Char('f')], Adjust(&FLOOR_TEXTURES, 1)),
        Control::single("crosshair", CROSSHAIR.label, &[Char('c')], Adjust(&CROSSHAIR, 1)),
        Control::single("narrower", "Narrower view", &[Char('[')], Adjust(&FIELD_OF_VIEW, -1))
            .in_group(FIELD_OF_VIEW.label),
        Control::single("wider", "Wider view", &[Char(']')], Adjust(&FIELD_OF_VIEW, 1))
            .in_group(FIELD_OF_VIEW.label),
        Control::single("darker", "Darker", &[Char('-')], Adjust(&BRIGHTNESS, -1))
            .in_group(BRIGHTNESS.label),
        Control::single("brighter", "Brighter", &[Char('=')], Adjust(&BRIGHTNESS, 1))
            .in_group(BRIGHTNESS.label),
        Control::single("restart", "New maze", &[Char('r')], System(Restart)),
        Control::single("menu", "Menu", &[Escape, Char('q')], System(Menu)),
    ],
]);

pub const GUIDE: Guide = Guide {
    palettes: &[
        Guide::COMMON_PALETTE,
        FIRST_PERSON_PALETTE,
        &[
            PaletteEntry::entity(b'I', "Pillar", 0xc9c5d8),
            PaletteEntry::terrain(b',', "Tiled floor", 0x3a3348),
            PaletteEntry::terrain(b'1', "Rubble wall", 0x9a5b48),
            PaletteEntry::terrain(b'2', "Sandstone wall", 0xb99c62),
            PaletteEntry::terrain(b'3', "Slate wall", 0x56638c),
            PaletteEntry::terrain(b'4', "Marble wall", 0xc2c0cc),
            PaletteEntry::terrain(b'5', "Rune wall", 0x3f9f9a),
        ],
    ],
    starter_grid: include_str!("../levels/starter.txt"),
};
