//! Turn-based play by text commands, called verbs.
//!
//! A verb runs on a clone of the game and produces the same [`Input`] as keys do. The real run then
//! applies those inputs, so its replay is like any other.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{Display, Write};

use crate::{Game, Input, Status, Urgency};

/// The syntax of a verb.
#[derive(Clone, Copy, Debug)]
pub struct VerbSyntax {
    /// The verb's words. Their initials are its abbreviation.
    pub name: &'static str,
    /// One sentence of help, in which N stands for the numeric argument.
    pub help: &'static str,
    /// The maximum numeric argument, or 0 if the verb takes none.
    pub max_argument: u32,
}

/// An action or query that takes one turn.
#[derive(Debug)]
pub struct Verb<G> {
    /// The verb's name, help and argument range.
    pub syntax: VerbSyntax,
    /// Runs the verb with its numeric argument.
    pub execute: fn(&mut TurnSimulation<G>, Option<u32>),
}

impl<G> Verb<G> {
    /// Creates a verb. The first three arguments are the fields of [`VerbSyntax`].
    pub const fn new(
        name: &'static str,
        max_argument: u32,
        help: &'static str,
        execute: fn(&mut TurnSimulation<G>, Option<u32>),
    ) -> Self {
        Self { syntax: VerbSyntax { name, help, max_argument }, execute }
    }
}

/// The result of a turn.
#[derive(Clone, Debug, Default)]
pub struct TurnResult {
    /// The input of each step. A query has none.
    pub inputs: Vec<Input>,
    /// The narration, on one line.
    pub text: String,
    /// The narration without the steps' cues, for a front end that announces those as they occur.
    pub text_without_cues: String,
}

/// A turn in progress on a clone of the game.
#[derive(Debug)]
pub struct TurnSimulation<G> {
    game: G,
    result: TurnResult,
}

impl<G: Game> TurnSimulation<G> {
    /// Runs `verb` on a clone of `game`.
    pub(crate) fn simulate(game: &G, verb: &Verb<G>, argument: Option<u32>) -> TurnResult {
        let mut turn = Self { game: game.clone(), result: TurnResult::default() };
        (verb.execute)(&mut turn, argument);
        turn.result
    }

    /// Returns the game after the steps so far.
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// Returns whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    /// Returns whether the narration is still empty.
    pub const fn is_silent(&self) -> bool {
        self.result.text.is_empty()
    }

    /// Takes a step, unless the game has ended, and narrates its cues. [`Urgency::Plain`] cues are
    /// omitted, because they would be stale by the end of the turn.
    pub fn step(&mut self, input: Input) {
        if self.is_over() {
            return;
        }
        let mut cues = Vec::new();
        self.game.step(&input, &mut cues);
        self.result.inputs.push(input);
        for cue in cues.iter().filter(|cue| cue.urgency != Urgency::Plain) {
            append_sentence(&mut self.result.text, &cue.text);
        }
    }

    /// Appends a sentence to the narration, unless the game has ended.
    pub fn announce(&mut self, text: impl Display) {
        if !self.is_over() {
            let text = text.to_string();
            append_sentence(&mut self.result.text, text.trim());
            append_sentence(&mut self.result.text_without_cues, text.trim());
        }
    }

    /// Prepends a sentence to the narration, even if the game has ended.
    pub fn announce_first(&mut self, text: impl Display) {
        for output in [&mut self.result.text, &mut self.result.text_without_cues] {
            *output = alloc::format!("{text} {output}").trim_end().into();
        }
    }

    /// Announces the text that `write` appends.
    pub fn announce_with(&mut self, write: impl FnOnce(&G, &mut String)) {
        let mut text = String::new();
        write(&self.game, &mut text);
        self.announce(text);
    }
}

/// Appends `text` with a full stop, unless `output` already contains it.
fn append_sentence(output: &mut String, text: &str) {
    if !output.contains(text) {
        let gap = if output.is_empty() { "" } else { " " };
        let stop = if text.ends_with(['.', '!']) { "" } else { "." };
        _ = write!(output, "{gap}{text}{stop}");
    }
}
