//! Preferences. They affect presentation and input, never the rules.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use core::fmt::{self, Display};

use crate::level::find_keyword;

/// A preference that a game, the runtime or a front end declares.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Setting {
    /// The storage key. Settings with the same name share one value.
    pub name: &'static str,
    /// The name in menus.
    pub label: &'static str,
    /// The valid values.
    pub kind: SettingKind,
    /// The value until the player changes it.
    pub default: i32,
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// The valid values of a [`Setting`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum SettingKind {
    /// An index into this list of names. Adjusting it wraps around.
    Choice(&'static [&'static str]),
    /// An integer. Adjusting it saturates.
    Range {
        /// The inclusive minimum.
        min: i32,
        /// The inclusive maximum.
        max: i32,
        /// The change for one key press.
        step: i32,
        /// The suffix after the number, such as `%`.
        unit: &'static str,
    },
}

impl Setting {
    /// Creates a setting that is off at 0 and on at 1.
    pub const fn toggle(name: &'static str, label: &'static str, on: bool) -> Self {
        Self { name, label, kind: SettingKind::Choice(&["off", "on"]), default: on as i32 }
    }

    /// Returns the inclusive minimum and maximum.
    pub const fn bounds(&self) -> (i32, i32) {
        match self.kind {
            SettingKind::Choice(names) => (0, names.len() as i32 - 1),
            SettingKind::Range { min, max, .. } => (min, max),
        }
    }

    /// Parses a stored value: a number within the bounds, or a choice's name in any case.
    ///
    /// # Errors
    ///
    /// Returns a description of the valid values.
    pub fn parse_value(&self, text: &str) -> Result<i32, String> {
        let ((min, max), text) = (self.bounds(), text.trim());
        let number = text.parse().ok().filter(|number| (min..=max).contains(number));
        let SettingKind::Choice(names) = self.kind else {
            return number.ok_or_else(|| format!("a whole number from {min} to {max}"));
        };
        let index = find_keyword(names, text).map(|index| index as i32);
        number.or(index).ok_or_else(|| format!("one of {}", names.join(", ")))
    }
}

/// Disables flashes, screen shake, sway and recoil.
pub const REDUCE_MOTION: Setting = Setting::toggle("reduce-motion", "Reduce motion", false);
/// Enables keys for queries and exact moves, and extra narration.
pub const SPOKEN_AIDS: Setting = Setting::toggle("spoken-aids", "Spoken aids", false);
/// Enables positional sounds for enemies, the route and wall contact.
pub const BEACONS: Setting = Setting::toggle("beacons", "Beacons", false);
/// How far firing may turn the player towards an enemy.
pub const AIM_ASSIST: Setting = Setting {
    name: "aim-help",
    label: "Aim help",
    kind: SettingKind::Choice(&["off", "ahead", "all round"]),
    default: 0,
};

/// The values that the player has chosen.
#[derive(Clone, Debug, Default, Eq, PartialEq)]
pub struct Settings {
    values: BTreeMap<&'static str, i32>,
}

impl Settings {
    /// Returns the value of `setting`, clamped to its bounds.
    pub fn get(&self, setting: &Setting) -> i32 {
        let (min, max) = setting.bounds();
        self.values.get(setting.name).map_or(setting.default, |value| (*value).clamp(min, max))
    }

    /// Returns whether a toggle is on.
    pub fn is_on(&self, setting: &Setting) -> bool {
        self.get(setting) != 0
    }

    /// Sets the value of `setting`.
    pub fn set(&mut self, setting: &Setting, value: i32) {
        self.values.insert(setting.name, value);
    }

    /// Returns whether `setting` has an explicit value.
    pub fn is_set(&self, setting: &Setting) -> bool {
        self.values.contains_key(setting.name)
    }

    /// Returns `setting` to its default.
    pub fn unset(&mut self, setting: &Setting) {
        self.values.remove(setting.name);
    }

    /// Sets the value of `setting`, unless it has an explicit one.
    pub fn set_if_unset(&mut self, setting: &Setting, value: i32) {
        self.values.entry(setting.name).or_insert(value);
    }

    /// Moves `setting` by `step_count` steps, which may be negative.
    pub fn adjust(&mut self, setting: &Setting, step_count: i32) {
        let current = self.get(setting);
        let next = match setting.kind {
            SettingKind::Choice(names) => (current + step_count).rem_euclid(names.len() as i32),
            SettingKind::Range { step, .. } => current + step_count * step,
        };
        self.set(setting, next);
    }

    /// Formats the value of `setting`, such as "on" or "66°".
    pub fn format_value(&self, setting: &Setting) -> impl Display + use<> {
        let (kind, value) = (setting.kind, self.get(setting));
        fmt::from_fn(move |f| match kind {
            SettingKind::Choice(names) => f.write_str(names[value as usize]),
            SettingKind::Range { unit, .. } => write!(f, "{value}{unit}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn a_range_saturates_and_a_choice_wraps() {
        let kind = SettingKind::Range { min: 40, max: 50, step: 4, unit: "°" };
        let angle = Setting { name: "angle", label: "Angle", kind, default: 44 };
        let map = Setting::toggle("map", "Map", true);
        let mut settings = Settings::default();
        settings.adjust(&angle, 9);
        settings.adjust(&angle, -1);
        settings.adjust(&map, 1);
        assert_eq!(
            [angle, map].map(|setting| settings.format_value(&setting).to_string()),
            ["46°", "off"]
        );
    }
}
