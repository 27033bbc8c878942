//! The screens, and the actions that they ask the runtime to perform.

use raycade_engine::{Effect, Key, Setting};

use crate::input::KeyPress;
use crate::session::{Destination, Parameter};

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Screen {
    /// The list of games, over a demo of the selected one.
    Home,
    Title,
    Paused,
    MainMenu,
    Settings,
    Assists,
    /// The game's verbs, for turn-based play.
    Turns,
    Keys,
    /// Waits for the new key of the binding at this index.
    Rebind(usize),
    Help,
    /// A numeric keypad for the seed.
    Seed,
    /// Asks before progress is discarded.
    Confirm(Exit),
    Ended,
}

/// An action that discards the current run.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Exit {
    /// Restarts, with a new seed if the levels depend on it.
    Restart,
    /// Restarts with the same seed.
    Retry,
    /// Restarts with the seed from the keypad.
    UseTypedSeed,
    Title,
    Home,
    /// Returns to the session that opened this one.
    Parent,
    Quit,
}

/// In the adjustable actions, `i8` is the number of steps by which the value changes.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Closes every screen.
    Resume,
    /// Closes every screen, and passes the key to the game.
    ResumeWithKey(KeyPress),
    /// Closes every screen, and toggles the autopilot.
    ToggleAutopilot,
    /// Closes the top screen.
    Back,
    Show(Screen),
    /// Opens the title screen of the game at this index.
    OpenGame(usize),
    GoTo(Destination),
    Exit(Exit),
    AdjustParameter(Parameter, i8),
    AdjustSetting(&'static Setting, i8),
    /// Applies the preset for play without sight, or resets every assist.
    SetAllAssists(bool),
    /// Binds the key to the binding at this index, and closes the top screen.
    BindKey(usize, Key),
    ResetKeys,
    /// Appends a digit to the typed seed, or with `None` deletes its last digit.
    EditSeed(Option<u8>),
    TakeTurn {
        verb_index: usize,
        has_argument: bool,
    },
    AdjustArgument(usize, i8),
    /// Performs a control's effect, as during play.
    Effect(Effect),
}

impl Action {
    /// Returns the action for an arrow of this action's item, or `None` if it has no arrows.
    pub fn to_adjustment(self, step_count: i8) -> Option<Self> {
        Some(match self {
            Self::AdjustParameter(parameter, _) => Self::AdjustParameter(parameter, step_count),
            Self::AdjustSetting(setting, _) => Self::AdjustSetting(setting, step_count),
            Self::TakeTurn { verb_index, has_argument: true } => {
                Self::AdjustArgument(verb_index, step_count)
            }
            _ => return None,
        })
    }

    pub fn is_adjustable(self) -> bool {
        self.to_adjustment(1).is_some()
    }
}
