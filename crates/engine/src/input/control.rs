//! Actions as data, from which the runtime builds bindings, help, scripts and touch buttons.

use crate::{Axis, Button, CommandInvocation, Key, Setting};

/// An action that keys can be bound to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control {
    /// The name in scripts and bindings, such as `strafe-left`. A game's control overrides the
    /// runtime's control of the same name.
    pub name: &'static str,
    /// The row in the help. Adjacent controls with the same group share a row, as in "Walk: W S".
    pub group: &'static str,
    /// The name on the key bindings screen.
    pub label: &'static str,
    /// The default keys. A control without keys is omitted from the help.
    pub keys: &'static [Key],
    /// The default effect.
    pub effect: Effect,
    /// Replaces `effect` while mouse look is active.
    pub mouse_look_effect: Option<&'static Effect>,
    /// Replaces `effect` on a keyboard that reports no key releases.
    pub no_release_effect: Option<&'static Effect>,
    /// If not empty, the control gets a touch button only in a level with one of these tiles.
    pub required_tiles: &'static [u8],
}

impl Control {
    /// Creates a control that has its own row in the help.
    pub const fn single(
        name: &'static str,
        label: &'static str,
        keys: &'static [Key],
        effect: Effect,
    ) -> Self {
        Self {
            name,
            group: label,
            label,
            keys,
            effect,
            mouse_look_effect: None,
            no_release_effect: None,
            required_tiles: &[],
        }
    }

    /// Moves the control to the help row `group`.
    pub const fn in_group(self, group: &'static str) -> Self {
        Self { group, ..self }
    }
}

/// What a [`Control`] does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// Holds a button while the key is down.
    Hold(Button),
    /// Adds this amount to an axis in each step that the key is down.
    Push(&'static Axis, i16, Feel),
    /// Invokes a command, once per press.
    Invoke(CommandInvocation),
    /// Moves a setting by this many steps.
    Adjust(&'static Setting, i8),
    /// Runs an action of the runtime.
    System(SystemAction),
}

/// The kind of movement on an axis. It selects how a terminal without key releases emulates a held
/// key.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Feel {
    /// Forward or backward movement, which continues while other keys are pressed.
    Forward,
    /// Sideways movement, which continues while keys other than `Forward` ones are pressed.
    Strafe,
    /// Movement that continues until another control pushes the same axis, even by 0.
    Latch,
    /// Rotation. A single press adds exactly `tap` to the axis, spread over a few steps.
    Aim {
        /// The total for one press.
        tap: u16,
    },
}

/// An action that the runtime handles.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum SystemAction {
    /// Open the menu.
    Menu,
    /// Pause or resume.
    Pause,
    /// Show the keys.
    Help,
    /// Restart, with a new seed if the levels depend on one.
    Restart,
    /// Open the seed entry screen.
    EnterSeed,
    /// Turn the autopilot on or off.
    Autopilot,
    /// Run the spoken-aids command with this index.
    AssistCommand(u8),
    /// Pause or resume a replay.
    PauseReplay,
    /// Seek a replay by this many ticks.
    SeekReplay(i16),
    /// Multiply a replay's speed by 2 to this power.
    ChangeReplaySpeed(i8),
}
