//! The axes and buttons of a 3D game's [`Input`](raycade_engine::Input).

use raycade_engine::{Axis, Button};

use super::heading::DEGREE;

/// Forward, as a percentage of full speed.
pub const WALK: Axis = Axis { name: "walk", slot: 0, limit: 100 };
/// To the right, as a percentage of full speed.
pub const STRAFE: Axis = Axis { name: "strafe", slot: 1, limit: 100 };
/// To the right, in hundredths of a degree per tick.
pub const TURN: Axis = Axis { name: "turn", slot: 2, limit: 180 * DEGREE as i16 };
/// Upward, in hundredths of a degree per tick.
pub const LOOK: Axis = Axis { name: "look", slot: 3, limit: 90 * DEGREE as i16 };

/// Moves at sprint speed.
pub const SPRINT: Button = Button(0);
/// Fires the selected weapon.
pub const FIRE: Button = Button(1);
/// Pushes the wall ahead.
pub const USE: Button = Button(2);
