//! The settings that every game has.

use raycade_engine::{
    AIM_ASSIST, BEACONS, REDUCE_MOTION, SPOKEN_AIDS, Setting, SettingKind, Settings,
};

/// Turns all sound off.
pub const MUTE: Setting = Setting::toggle("mute", "Mute", false);
/// Draws a game that has a native size at the display's resolution instead.
pub const FULL_RESOLUTION: Setting = Setting::toggle("full-resolution", "Full resolution", false);
/// Negates the vertical look axis of the mouse, touch drags and the stick.
pub const INVERT_LOOK: Setting = Setting::toggle("invert-look", "Invert look", false);
/// Steps the game only while there is input.
pub const WAIT_FOR_INPUT: Setting = Setting::toggle("world-waits", "The world waits", false);

/// Mouse sensitivity, in percent.
pub const MOUSE_SPEED: Setting = Setting {
    name: "mouse-speed",
    label: "Mouse speed",
    kind: SettingKind::Range { min: 20, max: 300, step: 20, unit: "%" },
    default: 100,
};
/// The stick deflection that is ignored, in percent.
pub const DEAD_ZONE: Setting = Setting {
    name: "dead-zone",
    label: "Stick's dead zone",
    kind: SettingKind::Range { min: 0, max: 50, step: 5, unit: "%" },
    default: 15,
};
/// The tick rate, in percent of normal.
pub const GAME_SPEED: Setting = Setting {
    name: "game-speed",
    label: "Game speed",
    kind: SettingKind::Range { min: 50, max: 100, step: 10, unit: "%" },
    default: 100,
};

/// Each assist setting, with its value in the preset for play without sight.
pub const ASSISTS: [(&Setting, i32); 5] =
    [(&SPOKEN_AIDS, 1), (&BEACONS, 1), (&AIM_ASSIST, 2), (&WAIT_FOR_INPUT, 1), (&GAME_SPEED, 100)];

/// Iterates over the settings that every game has, including the assists.
pub fn iter_common_settings() -> impl Iterator<Item = &'static Setting> {
    [&MUTE, &MOUSE_SPEED, &INVERT_LOOK, &REDUCE_MOTION, &FULL_RESOLUTION, &DEAD_ZONE]
        .into_iter()
        .chain(ASSISTS.map(|(setting, _)| setting))
}

/// Iterates over the assists whose value in `settings` is not the default.
pub fn iter_active_assists(settings: &Settings) -> impl Iterator<Item = &'static Setting> {
    let assists = ASSISTS.into_iter().map(|(setting, _)| setting);
    assists.filter(|setting| settings.get(setting) != setting.default)
}
