//! The backend for every platform but Linux, which uses gilrs.

use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};
use raycade_engine::vec2;
use raycade_runtime::Gamepad;

const BUTTONS: [(Button, u16); 15] = [
    (Button::South, Gamepad::SOUTH),
    (Button::East, Gamepad::EAST),
    (Button::West, Gamepad::WEST),
    (Button::North, Gamepad::NORTH),
    (Button::LeftTrigger, Gamepad::LEFT_BUMPER),
    (Button::RightTrigger, Gamepad::RIGHT_BUMPER),
    (Button::LeftTrigger2, Gamepad::LEFT_TRIGGER),
    (Button::RightTrigger2, Gamepad::RIGHT_TRIGGER),
    (Button::Select, Gamepad::SELECT),
    (Button::Start, Gamepad::START),
    (Button::LeftThumb, Gamepad::LEFT_STICK),
    (Button::DPadUp, Gamepad::UP),
    (Button::DPadDown, Gamepad::DOWN),
    (Button::DPadLeft, Gamepad::LEFT),
    (Button::DPadRight, Gamepad::RIGHT),
];
const STICKS: [[Axis; 2]; 2] =
    [[Axis::LeftStickX, Axis::LeftStickY], [Axis::RightStickX, Axis::RightStickY]];

pub struct Backend(Gilrs);

impl Backend {
    pub fn start() -> Option<Self> {
        GilrsBuilder::new().build().ok().map(Self)
    }

    pub fn poll_state(&mut self) -> Option<Gamepad> {
        let event = self.0.next_event()?;
        let mut state = Gamepad::default();
        if event.event != EventType::Disconnected {
            let pad = self.0.gamepad(event.id);
            for (button, bit) in BUTTONS {
                state.set_buttons(bit, pad.is_pressed(button));
            }
            state.sticks =
                STICKS.map(|[x, y]| (vec2(pad.value(x), -pad.value(y)) * 100.0).as_ivec2());
        }
        Some(state)
    }

    pub fn is_any_connected(&self) -> bool {
        self.0.gamepads().next().is_some()
    }
}
