//! The controls that the assists add to a game.

use alloc::vec::Vec;

use raycade_engine::Key::{self, Char};
use raycade_engine::{Control, Effect, SPOKEN_AIDS, Settings, SystemAction, VerbSyntax};

use self::AssistCommand::{OpenTurns, Verb, Wait};
use crate::settings::WAIT_FOR_INPUT;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum AssistCommand {
    /// Runs the game's verb of this name.
    Verb(&'static str),
    /// Opens the screen that lists every verb.
    OpenTurns,
    /// Runs a game that is waiting for input for one grace period.
    Wait,
}

/// The name, label, default keys and command of each control.
const TABLE: [(&str, &str, &[Key], AssistCommand); 9] = [
    ("ask-status", "Say how things stand", &[Char('u')], Verb("info")),
    ("ask-around", "Say what is around", &[Char('o')], Verb("look")),
    ("ask-way", "Say the way on", &[Char('y')], Verb("guide")),
    ("snap-left", "Snap turn left", &[Char('z')], Verb("snap left")),
    ("snap-right", "Snap turn right", &[Char('x')], Verb("snap right")),
    ("face-way", "Face the way on", &[Char('v')], Verb("face way")),
    ("walk-on", "Walk to the next turning", &[Char('b')], Verb("ahead")),
    ("turns", "Play by turns", &[Char('/')], OpenTurns),
    ("wait", "Let a moment pass", &[Char(';')], Wait),
];

static CONTROLS: [Control; TABLE.len()] = {
    let mut controls = [make_control(0); TABLE.len()];
    let mut index = 1;
    while index < TABLE.len() {
        controls[index] = make_control(index);
        index += 1;
    }
    controls
};

const fn make_control(index: usize) -> Control {
    let (name, label, keys, _) = TABLE[index];
    Control::single(name, label, keys, Effect::System(SystemAction::AssistCommand(index as u8)))
}

impl AssistCommand {
    /// `index` is the value of a [`SystemAction::AssistCommand`].
    pub fn from_index(index: u8) -> Self {
        let (.., command) = TABLE[usize::from(index)];
        command
    }
}

/// Returns the controls that `settings` enable for a game that has `verbs`.
pub fn list_assist_controls(settings: &Settings, verbs: &[VerbSyntax]) -> Vec<&'static Control> {
    let is_enabled = |command| match command {
        Verb(name) => settings.is_on(&SPOKEN_AIDS) && verbs.iter().any(|verb| verb.name == name),
        OpenTurns => settings.is_on(&SPOKEN_AIDS) && !verbs.is_empty(),
        Wait => settings.is_on(&WAIT_FOR_INPUT),
    };
    let rows = CONTROLS.iter().zip(TABLE);
    rows.filter_map(|(control, (.., command))| is_enabled(command).then_some(control)).collect()
}
