//! The input axis and buttons, and their default key bindings.

use raycade_engine::Effect::{Hold, Push};
use raycade_engine::Feel::Latch;
use raycade_engine::Key::{Char, Down, Left, Right, Up};
use raycade_engine::{Axis, Button, Control, Input};

use crate::physics::ball::BallInput;

/// Positive to the right. It acts as a digital input, with a dead zone of one third.
pub const ROLL: Axis = Axis { name: "roll", slot: 0, limit: 100 };
/// Bounces if held at a landing.
pub const BOUNCE: Button = Button(0);
/// Bounces at the next landing, even if released before it.
pub const QUEUE_BOUNCE: Button = Button(1);
/// Toggles bouncing at every landing.
pub const AUTO_BOUNCE: Button = Button(2);

pub const CONTROLS: &[Control] = &[
    Control::single("left", "Roll left", &[Left, Char('a'), Char('4')], Push(&ROLL, -100, Latch))
        .in_group("Roll"),
    Control::single("right", "Roll right", &[Right, Char('d'), Char('6')], Push(&ROLL, 100, Latch))
        .in_group("Roll"),
    Control {
        no_release_effect: Some(&Hold(QUEUE_BOUNCE)),
        ..Control::single("bounce", "Bounce", &[Up, Char('w'), Char(' '), Char('2')], Hold(BOUNCE))
    },
    Control::single("stop", "Stop rolling", &[Down, Char('s')], Push(&ROLL, 0, Latch)),
    Control::single("always", "Bounce every time", &[Char('b')], Hold(AUTO_BOUNCE)),
    // Unbound, but declared so that scripts and replays can name the button.
    Control::single("next", "Bounce at the next landing", &[], Hold(QUEUE_BOUNCE)),
];

impl From<BallInput> for Input {
    fn from(BallInput { roll, bounce }: BallInput) -> Self {
        let mut input = Self::default();
        input.push(&ROLL, roll * i32::from(ROLL.limit));
        if bounce {
            input.press(BOUNCE);
        }
        input
    }
}
