//! The parts of a [`Spec`] that the 3D games share.

pub mod controls;
pub mod settings;

use raycade_engine::{InputSpec, Legend, PaletteEntry, Presentation, SetupParameters, Size, Spec};

use crate::input::{LOOK, SPRINT, STRAFE, TURN, WALK};

/// The defaults for any 3D game, for use as `..BASE`.
pub const BASE: Spec = Spec {
    axes: &[WALK, STRAFE, TURN, LOOK],
    stick: &[&STRAFE, &WALK],
    input: InputSpec {
        look_axes: Some([&TURN, &LOOK]),
        touch_buttons: &["sprint", "use"],
        shift_button: Some(SPRINT),
        ..Spec::BARE.input
    },
    ..Spec::BARE
};

/// The defaults for a shooter.
pub const SHOOTER: Spec = Spec {
    first_keys: &["Walk", "Strafe", "Turn", "Fire"],
    input: InputSpec { touch_buttons: &["fire", "use", "next-weapon"], ..BASE.input },
    presentation: Presentation { hides_when_paused: true, ..BASE.presentation },
    parameters: SetupParameters { has_difficulty: true, ..BASE.parameters },
    ..BASE
};

/// Builds the legend of a 3D game. `actors` are those of `letters` that are enemies or push walls.
pub const fn build_legend(letters: &'static str, actors: &'static str) -> Legend {
    Legend { letters, actors, padding: b'#', limit: Size::square(1024) }
}

/// The level editor's entries for doors, the keycard, push walls and lights.
pub const FIRST_PERSON_PALETTE: &[PaletteEntry] = &[
    PaletteEntry::entity(b'D', "Door", 0x87d7ff),
    PaletteEntry::entity(b'L', "Locked door", 0xff9d5c),
    PaletteEntry::entity(b'K', "Keycard", 0xffd75f),
    PaletteEntry::entity(b'P', "Push wall", 0xb9a0ff),
    PaletteEntry::entity(b't', "Light", 0xffeec2),
];

/// The level editor's entry for a health pack.
pub const HEALTH_ENTRY: PaletteEntry = PaletteEntry::entity(b'h', "Health", 0xffafd7);
