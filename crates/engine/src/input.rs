//! The input of one step. Keys, mouse, touch, gamepads, scripts and autopilots all produce it.

mod control;
mod key;

pub use self::{control::*, key::*};

/// The index of a digital input, from 0 to 15.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Button(pub u8);

/// An analogue input, such as the angle to turn in this step.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Axis {
    /// The name in scripts, as in `turn=-12`.
    pub name: &'static str,
    /// The index in [`Input::axes`].
    pub slot: u8,
    /// The maximum magnitude. Larger amounts are clamped.
    pub limit: i16,
}

impl PartialEq for Axis {
    fn eq(&self, other: &Self) -> bool {
        self.slot == other.slot
    }
}

/// A one-shot action with a choice of values, as in `weapon=2` or `solver=astar`.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Command {
    /// The name in scripts.
    pub name: &'static str,
    /// The names of the values.
    pub values: &'static [&'static str],
}

/// A [`Command`] and its argument.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct CommandInvocation {
    /// The index in [`InputSpec::commands`](crate::InputSpec::commands).
    pub command: u8,
    /// The index in [`Command::values`].
    pub value: u16,
}

/// The player's input for one step.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub struct Input {
    /// One bit for each [`Button`] that is held.
    pub buttons: u16,
    /// The amount of each [`Axis`].
    pub axes: [i16; 4],
    /// At most one command.
    pub invocation: Option<CommandInvocation>,
}

impl Input {
    /// Returns whether `button` is held.
    pub const fn is_held(&self, button: Button) -> bool {
        self.buttons >> button.0 & 1 == 1
    }

    /// Marks `button` as held.
    pub const fn press(&mut self, button: Button) {
        self.buttons |= 1 << button.0;
    }

    /// Returns the amount of `axis`, clamped to its limit.
    pub fn amount(&self, axis: &Axis) -> i32 {
        self.axes[axis.slot as usize].clamp(-axis.limit, axis.limit) as i32
    }

    /// Adds `amount` to `axis`, saturating at its limit.
    pub fn push(&mut self, axis: &Axis, amount: i32) {
        let limit = axis.limit as i32;
        let sum = self.amount(axis).saturating_add(amount);
        self.axes[axis.slot as usize] = sum.clamp(-limit, limit) as i16;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_stays_within_its_limit_however_it_was_set() {
        let walk = Axis { name: "walk", slot: 2, limit: 100 };
        let mut input = Input { axes: [0, 0, i16::MIN, 0], ..Input::default() };
        assert_eq!(input.amount(&walk), -100);
        input.push(&walk, i32::MAX);
        assert_eq!(input.axes, [0, 0, 100, 0]);
    }
}
