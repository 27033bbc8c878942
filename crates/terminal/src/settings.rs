//! The settings and keys that a terminal adds to every game.

use raycade_engine::{Control, Effect, Key, Setting, SettingKind, Settings};
use raycade_runtime::{PlatformCapabilities, Scaling};

use crate::{ColourMode, PacingLimits, Tolerance};

const COLOURS: Setting = Setting {
    name: "colours",
    label: "Colours",
    kind: SettingKind::Choice(&["24-bit", "256"]),
    default: 0,
};

const QUALITY: Setting = Setting {
    name: "quality",
    label: "Quality",
    kind: SettingKind::Choice(&["auto", "low", "medium", "high", "exact"]),
    default: 0,
};

/// In bytes.
const MEGABIT: u32 = 125_000;

/// The settings that a terminal adds to every game.
pub const SETTINGS: &[&Setting] = &[&COLOURS, &QUALITY];

pub const PLATFORM: PlatformCapabilities = PlatformCapabilities {
    settings: SETTINGS,
    transient_settings: &[&COLOURS],
    controls: &[Control::single(
        "colours",
        "24-bit or 256 colours",
        &[Key::Char('t')],
        Effect::Adjust(&COLOURS, 1),
    )],
    can_quit: true,
    lays_out_text: false,
    scaling: Scaling::None,
    has_cell_display: true,
    records_replays: false,
};

pub fn get_colour_mode(settings: &Settings) -> ColourMode {
    if settings.is_on(&COLOURS) { ColourMode::Indexed } else { ColourMode::TrueColour }
}

pub fn set_colour_mode(settings: &mut Settings, colour_mode: ColourMode) {
    settings.set(&COLOURS, (colour_mode == ColourMode::Indexed).into());
}

/// Returns the limits of the quality setting. A hidden link cannot be measured, so "auto" then has
/// a fixed rate limit.
pub fn get_pacing_limits(settings: &Settings, is_link_hidden: bool) -> PacingLimits {
    let limit_rate = |rate| PacingLimits { bytes_per_second: Some(rate), ..PacingLimits::ADAPTIVE };
    let fix_tolerance = |value| PacingLimits { tolerances: [value; 2], bytes_per_second: None };
    let (low, medium) = (limit_rate(MEGABIT), limit_rate(4 * MEGABIT));
    let (high, exact) = (fix_tolerance(Tolerance::DEFAULT), fix_tolerance(Tolerance::EXACT));
    let auto = if is_link_hidden { medium } else { PacingLimits::ADAPTIVE };
    [auto, low, medium, high, exact][settings.get(&QUALITY) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_link_has_a_rate_limit_until_the_player_raises_the_quality() {
        let mut settings = Settings::default();
        assert_eq!(
            [false, true].map(|is_hidden| get_pacing_limits(&settings, is_hidden)),
            [
                PacingLimits::ADAPTIVE,
                PacingLimits { bytes_per_second: Some(500_000), ..PacingLimits::ADAPTIVE }
            ]
        );
        settings.adjust(&QUALITY, -2);
        assert_eq!(settings.format_value(&QUALITY).to_string(), "high");
        assert_eq!(
            get_pacing_limits(&settings, true),
            PacingLimits { tolerances: [Tolerance::DEFAULT; 2], bytes_per_second: None }
        );
    }
}
