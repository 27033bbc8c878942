//! Decodes one pad's evdev events into gamepad states.

use evdev::{AttributeSet, EventSummary, KeyCode};
use raycade_runtime::Gamepad;

use super::axes::Axes;
use super::buttons::ButtonLayout;

/// USB vendor IDs.
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

pub struct Decoder {
    vendor: u16,
    /// The generic HID driver assigns `BTN_C` to the third button. The vendors' drivers skip it.
    has_button_c: bool,
    axes: Axes,
    pressed_keys: AttributeSet<KeyCode>,
}

impl Decoder {
    pub fn new(vendor: u16, has_button_c: bool, axes: Axes) -> Self {
        Self { vendor, has_button_c, axes, pressed_keys: AttributeSet::new() }
    }

    /// Returns the state if `event` ends a report.
    pub fn decode_event(&mut self, event: &EventSummary) -> Option<Gamepad> {
        match *event {
            EventSummary::Synchronization(..) => {
                self.axes.detect_roles();
                let (layout, mut state) = (self.get_button_layout(), self.axes.get_state());
                for button in self.pressed_keys.iter().filter_map(|code| layout.get_button(code)) {
                    state.set_buttons(button, true);
                }
                return Some(state);
            }
            EventSummary::Key(_, code, 0) => self.pressed_keys.remove(code),
            EventSummary::Key(_, code, _) => self.pressed_keys.insert(code),
            EventSummary::AbsoluteAxis(_, axis, value) => self.axes.set_value(axis, value),
            _ => {}
        }
        None
    }

    fn get_button_layout(&self) -> ButtonLayout {
        if self.has_button_c && self.axes.has_playstation_hid_layout() {
            ButtonLayout::PlayStationHid
        } else if matches!(self.vendor, SONY | NINTENDO) {
            ButtonLayout::Positional
        } else {
            ButtonLayout::Xbox
        }
    }
}

#[cfg(test)]
mod tests {
    use evdev::{AbsInfo, AbsoluteAxisCode as Axis, EventType, InputEvent};
    use raycade_engine::{IVec2, ivec2};

    use super::*;

    const MICROSOFT: u16 = 0x045e;
    const HORI: u16 = 0x0f0d;
    const STICKS_ON_RX_RY: [Axis; 4] = [Axis::ABS_X, Axis::ABS_Y, Axis::ABS_RX, Axis::ABS_RY];
    const STICKS_ON_Z_RZ: [Axis; 4] = [Axis::ABS_X, Axis::ABS_Y, Axis::ABS_Z, Axis::ABS_RZ];

    /// Axes as the kernel gives them before the first report, with every value 0.
    fn create_axes(sticks: [Axis; 4], [minimum, maximum]: [i32; 2], triggers: [Axis; 2]) -> Axes {
        let sticks = sticks.map(|axis| (axis, AbsInfo::new(0, minimum, maximum, 0, 0, 0)));
        let triggers = triggers.map(|axis| (axis, AbsInfo::new(0, 0, 255, 0, 0, 0)));
        let hat = (Axis::ABS_HAT0X, AbsInfo::new(0, -1, 1, 0, 0, 0));
        Axes::new(sticks.into_iter().chain(triggers).chain([hat]))
    }

    fn create_wired_pad(vendor: u16) -> Decoder {
        let axes = create_axes(STICKS_ON_RX_RY, [-32768, 32767], [Axis::ABS_Z, Axis::ABS_RZ]);
        Decoder::new(vendor, false, axes)
    }

    fn create_generic_pad(triggers: [Axis; 2]) -> Decoder {
        Decoder::new(HORI, true, create_axes(STICKS_ON_Z_RZ, [0, 255], triggers))
    }

    fn send_report(pad: &mut Decoder, axes: &[(Axis, i32)], keys: &[(KeyCode, i32)]) -> Gamepad {
        let axes = axes.iter().map(|&(axis, value)| (EventType::ABSOLUTE, axis.0, value));
        let keys = keys.iter().map(|&(code, value)| (EventType::KEY, code.0, value));
        let mut send_event = |(kind, code, value): (EventType, u16, i32)| {
            pad.decode_event(&InputEvent::new(kind.0, code, value).destructure())
        };
        for event in axes.chain(keys) {
            assert_eq!(send_event(event), None);
        }
        send_event((EventType::SYNCHRONIZATION, 0, 0)).unwrap()
    }

    fn get_button(pad: &mut Decoder, code: KeyCode) -> u16 {
        let buttons = send_report(pad, &[], &[(code, 1)]).buttons;
        assert_eq!(send_report(pad, &[], &[(code, 0)]).buttons, 0);
        buttons
    }

    #[test]
    fn an_xbox_pad_has_its_right_stick_on_rx_ry_and_triggers_on_z_rz() {
        let axes = [
            (Axis::ABS_Y, -32768),
            (Axis::ABS_RX, 32767),
            (Axis::ABS_RZ, 255),
            (Axis::ABS_HAT0X, 1),
            (Axis::ABS_MISC, 5),
        ];
        let expected = Gamepad {
            buttons: Gamepad::START | Gamepad::RIGHT | Gamepad::RIGHT_TRIGGER,
            sticks: [ivec2(0, -100), ivec2(100, 0)],
        };
        let mut pad = create_wired_pad(MICROSOFT);
        assert_eq!(send_report(&mut pad, &axes, &[(KeyCode::BTN_START, 1)]), expected);
    }

    #[test]
    fn the_left_and_top_buttons_follow_the_driver() {
        for (vendor, expected) in [
            (MICROSOFT, [Gamepad::WEST, Gamepad::NORTH]),
            (HORI, [Gamepad::WEST, Gamepad::NORTH]),
            (SONY, [Gamepad::NORTH, Gamepad::WEST]),
            (NINTENDO, [Gamepad::NORTH, Gamepad::WEST]),
        ] {
            let mut pad = create_wired_pad(vendor);
            let codes = [KeyCode::BTN_NORTH, KeyCode::BTN_WEST];
            assert_eq!(codes.map(|code| get_button(&mut pad, code)), expected, "{vendor:#x}");
        }
    }

    #[test]
    fn a_right_stick_on_z_rz_is_neutral_at_rest_and_does_not_fire() {
        for triggers in [[Axis::ABS_RX, Axis::ABS_RY], [Axis::ABS_BRAKE, Axis::ABS_GAS]] {
            let mut pad = create_generic_pad(triggers);
            assert_eq!(send_report(&mut pad, &[], &[]), Gamepad::default());
            let centred = STICKS_ON_Z_RZ.map(|axis| (axis, 128));
            assert_eq!(send_report(&mut pad, &centred, &[]), Gamepad::default());
            assert_eq!(
                send_report(&mut pad, &[(Axis::ABS_Z, 0), (Axis::ABS_RZ, 255)], &[]),
                Gamepad { buttons: 0, sticks: [IVec2::ZERO, ivec2(-100, 100)] }
            );
            send_report(&mut pad, &centred, &[]);
            assert_eq!(
                send_report(&mut pad, &[(triggers[1], 255)], &[]),
                Gamepad { buttons: Gamepad::RIGHT_TRIGGER, ..Gamepad::default() }
            );
            assert_eq!(send_report(&mut pad, &[(triggers[1], 0)], &[]), Gamepad::default());
        }
    }

    #[test]
    fn a_trigger_held_at_connection_is_not_detected_as_a_stick() {
        let mut pad = create_generic_pad([Axis::ABS_RX, Axis::ABS_RY]);
        let mut axes = STICKS_ON_Z_RZ.map(|axis| (axis, 128)).to_vec();
        axes.push((Axis::ABS_RY, 128));
        assert_eq!(send_report(&mut pad, &axes, &[]), Gamepad::default());
        send_report(&mut pad, &[(Axis::ABS_RY, 0)], &[]);
        let state = send_report(&mut pad, &[(Axis::ABS_RY, 255)], &[]);
        assert_eq!(state.buttons, Gamepad::RIGHT_TRIGGER);
    }

    #[test]
    fn only_a_generic_pad_with_triggers_on_rx_ry_has_the_playstation_button_order() {
        for (triggers, expected) in [
            ([Axis::ABS_RX, Axis::ABS_RY], [Gamepad::SOUTH, Gamepad::START]),
            ([Axis::ABS_BRAKE, Axis::ABS_GAS], [Gamepad::EAST, Gamepad::RIGHT_TRIGGER]),
        ] {
            let mut pad = create_generic_pad(triggers);
            send_report(&mut pad, &STICKS_ON_Z_RZ.map(|axis| (axis, 128)), &[]);
            let codes = [KeyCode::BTN_EAST, KeyCode::BTN_TR2];
            assert_eq!(codes.map(|code| get_button(&mut pad, code)), expected);
        }
    }
}
