//! Input as text. Each line is `TICKS [ACTION]...`, such as `30 forward turn=-12`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use raycade_engine::{CommandInvocation, Control, Effect, Input, STEPS_PER_SECOND, Spec};

/// The maximum length of a script or replay: 24 hours.
pub const MAX_TICKS: u32 = 24 * 60 * 60 * STEPS_PER_SECOND;
const MAX_QUOTED_BYTES: usize = 40;

/// One line of a script: an input that is held for a number of ticks.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct InputSpan {
    /// The duration.
    pub ticks: u32,
    /// The input. Its command invocation applies to the first tick only.
    pub input: Input,
}

impl InputSpan {
    /// Parses `line`, ignoring letter case and any comment after `//` or `#`. Returns `None` if
    /// nothing else is on the line.
    ///
    /// # Errors
    ///
    /// Returns a message that names the invalid token and what was expected.
    pub fn parse(line: &str, spec: &Spec) -> Result<Option<Self>, String> {
        let is_comment = |token: &&str| token.starts_with("//") || token.starts_with('#');
        let mut tokens = line.split_whitespace().take_while(|token| !is_comment(token));
        let Some(first) = tokens.next() else { return Ok(None) };
        let ticks = first.parse().ok().filter(|&ticks| ticks <= MAX_TICKS).ok_or_else(|| {
            format!(
                "expected a number of ticks from 0 to {MAX_TICKS} (24 hours of play), found {}",
                quote_token(first)
            )
        })?;
        let mut input = Input::default();
        for token in tokens {
            match token.split_once('=') {
                Some((name, value)) => apply_assignment(&mut input, name, value, spec)?,
                None => apply_control(&mut input, token, spec)?,
            }
        }
        Ok(Some(Self { ticks, input }))
    }

    /// Appends to `text` a line that [`parse`](Self::parse) converts back into `self`.
    pub fn write(&self, spec: &Spec, text: &mut String) {
        _ = write!(text, "{}", self.ticks);
        for axis in spec.axes.iter().filter(|axis| self.input.amount(axis) != 0) {
            _ = write!(text, " {}={}", axis.name, self.input.amount(axis));
        }
        for control in spec.controls {
            if matches!(control.effect, Effect::Hold(button) if self.input.is_held(button)) {
                _ = write!(text, " {}", control.name);
            }
        }
        if let Some(CommandInvocation { command, value }) = self.input.invocation {
            let command = &spec.input.commands[usize::from(command)];
            _ = write!(text, " {}={}", command.name, command.values[usize::from(value)]);
        }
        text.push('\n');
    }

    /// Iterates over the input of each tick.
    pub fn iter_inputs(self) -> impl Iterator<Item = Input> {
        (0..self.ticks).map(move |tick_offset| self.get_input(tick_offset))
    }

    pub(super) fn get_input(self, tick_offset: u32) -> Input {
        Input { invocation: self.input.invocation.filter(|_| tick_offset == 0), ..self.input }
    }
}

/// Iterates over the controls that a script can name: those that produce game input.
fn iter_script_controls(spec: &Spec) -> impl Iterator<Item = &'static Control> {
    spec.controls.iter().filter(|control| {
        matches!(control.effect, Effect::Hold(_) | Effect::Push(..) | Effect::Invoke(_))
    })
}

fn apply_control(input: &mut Input, name: &str, spec: &Spec) -> Result<(), String> {
    let control =
        iter_script_controls(spec).find(|control| control.name.eq_ignore_ascii_case(name));
    match control.map(|control| control.effect) {
        Some(Effect::Hold(button)) => input.press(button),
        Some(Effect::Push(axis, amount, _)) => input.push(axis, amount.into()),
        Some(Effect::Invoke(invocation)) => set_invocation(input, invocation)?,
        _ => return Err(describe_unknown_action(name, spec)),
    }
    Ok(())
}

/// Applies `name=value`, where `name` is an axis or a command.
fn apply_assignment(input: &mut Input, name: &str, value: &str, spec: &Spec) -> Result<(), String> {
    let commands = spec.input.commands;
    let is_named = |other: &str| other.eq_ignore_ascii_case(name);
    if let Some(axis) = spec.axes.iter().find(|axis| is_named(axis.name)) {
        let limit = axis.limit as i32;
        let amount = value.parse().ok().filter(|amount| (-limit..=limit).contains(amount));
        let amount = amount.ok_or_else(|| {
            let (name, found) = (axis.name, quote_token(value));
            format!("{name} takes a whole number from -{limit} to {limit}, found {found}")
        })?;
        input.push(axis, amount);
        Ok(())
    } else if let Some(index) = commands.iter().position(|command| is_named(command.name)) {
        let command = &commands[index];
        let value_index = command.values.iter().position(|other| other.eq_ignore_ascii_case(value));
        let value_index = value_index.ok_or_else(|| {
            let values = command.values.join(", ");
            format!("{} takes one of {values}, found {}", command.name, quote_token(value))
        })?;
        set_invocation(input, CommandInvocation { command: index as u8, value: value_index as u16 })
    } else {
        Err(describe_unknown_action(&format!("{name}={value}"), spec))
    }
}

fn set_invocation(input: &mut Input, invocation: CommandInvocation) -> Result<(), String> {
    let is_first = input.invocation.replace(invocation).is_none();
    is_first.ok_or_else(|| "a line can give only one command; put each on its own".into())
}

fn describe_unknown_action(token: &str, spec: &Spec) -> String {
    let actions: Vec<String> = iter_script_controls(spec)
        .map(|control| control.name.into())
        .chain(spec.axes.iter().map(|axis| format!("{}=N", axis.name)))
        .chain(spec.input.commands.iter().map(|command| format!("{}=VALUE", command.name)))
        .collect();
    format!("{} has no action {}; it has {}", spec.title, quote_token(token), actions.join(", "))
}

/// Truncates, escapes and quotes `token` for an error message.
pub(super) fn quote_token(token: &str) -> String {
    format!("\"{}\"", token[..token.floor_char_boundary(MAX_QUOTED_BYTES)].escape_default())
}
