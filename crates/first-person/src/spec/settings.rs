//! The settings that the 3D games share.

use raycade_engine::{Setting, SettingKind};

/// The horizontal field of view, in degrees.
pub const FIELD_OF_VIEW: Setting = Setting {
    name: "fov",
    label: "Field of view",
    kind: SettingKind::Range { min: 30, max: 120, step: 6, unit: "°" },
    default: 66,
};

/// The factor applied to all light, in percent.
pub const BRIGHTNESS: Setting = Setting {
    name: "brightness",
    label: "Brightness",
    kind: SettingKind::Range { min: 50, max: 200, step: 10, unit: "%" },
    default: 100,
};

/// Whether the floor and the ceiling have textures.
pub const FLOOR_TEXTURES: Setting = Setting::toggle("floor", "Floor and ceiling textures", true);
/// Whether the minimap is shown.
pub const MINIMAP: Setting = Setting::toggle("map", "Minimap", true);
/// Whether the crosshair is shown.
pub const CROSSHAIR: Setting = Setting::toggle("crosshair", "Crosshair", false);
