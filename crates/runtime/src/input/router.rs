//! Routes input during play, into the game's [`Input`] or back to the runtime.

use alloc::boxed::Box;

use raycade_engine::{Effect, Feel, IVec2, Input, SettingKind, Spec};

use super::event::{KeyPress, PressKind};
use super::gamepad::{ButtonChange, Gamepad};
use super::state::{HeldKeyEstimator, InputSource, InputState};

#[derive(Debug, Default)]
pub struct InputRouter {
    state: InputState,
    estimator: Option<Box<dyn HeldKeyEstimator>>,
    /// Mouse movement that no tick has consumed yet, in hundredths of a degree.
    pending_look: IVec2,
    /// The look stick's turn per tick, in hundredths of a degree.
    turn_rate: IVec2,
    /// The movement stick's deflection, in percent.
    stick: IVec2,
    /// Whether the mouse has moved since the last menu, or the last key that can only turn.
    is_mouse_looking: bool,
    gamepad_buttons: u16,
}

impl InputRouter {
    pub fn set_estimator(&mut self, estimator: Box<dyn HeldKeyEstimator>) {
        self.estimator = Some(estimator);
    }

    /// Returns the key's effect, unless it has none or ignores this auto-repeat.
    pub fn press_key(&mut self, press: KeyPress, has_toolbar: bool) -> Option<Effect> {
        let KeyPress { key, kind, control } = press;
        let effect = control.map(|control| match control.mouse_look_effect {
            Some(&effect) if self.is_mouse_looking => effect,
            _ => control.effect,
        });
        if let Some(Effect::Push(_, _, Feel::Aim { .. })) = effect {
            self.is_mouse_looking = false;
        }
        if let (PressKind::Typed { shifted }, Some(estimator)) = (kind, &mut self.estimator) {
            let no_release_effect = control.and_then(|control| control.no_release_effect.copied());
            estimator.record_press(key, shifted, no_release_effect.or(effect));
        }
        let (control, effect) = control.zip(effect)?;
        let is_repeatable = match effect {
            Effect::Hold(_) | Effect::Push(..) => false,
            Effect::Adjust(setting, _) => matches!(setting.kind, SettingKind::Range { .. }),
            // The controls that change a toolbar value share a group.
            Effect::Invoke(_) | Effect::System(_) => has_toolbar && control.group != control.label,
        };
        let is_triggered = kind != PressKind::Repeat || is_repeatable;
        let is_game_input = match effect {
            // A repeat also holds the key, which may have gone down while a menu was open.
            Effect::Hold(_) | Effect::Push(..) => !matches!(kind, PressKind::Typed { .. }),
            _ => is_triggered,
        };
        if is_game_input {
            self.state.press(InputSource::Key(key), effect);
        }
        is_triggered.then_some(effect)
    }

    pub fn press_button(&mut self, effect: Effect) {
        self.state.press(InputSource::Button(effect), effect);
    }

    pub fn release(&mut self, source: InputSource) {
        self.state.release(source);
    }

    /// Releases the keys that the estimator considers held.
    pub fn release_estimated_keys(&mut self) {
        if let Some(estimator) = &mut self.estimator {
            estimator.release_all();
        }
    }

    /// Releases everything, and discards input that no tick has consumed.
    pub fn release_all(&mut self) {
        self.state.clear();
        self.release_estimated_keys();
        self.is_mouse_looking = false;
        [self.pending_look, self.turn_rate, self.stick] = [IVec2::ZERO; 3];
    }

    pub fn add_mouse_look(&mut self, delta: IVec2, speed_percent: i32) {
        self.pending_look += delta * speed_percent / 100;
        self.is_mouse_looking |= delta != IVec2::ZERO;
    }

    pub fn set_stick(&mut self, deflection: IVec2) {
        self.stick = deflection;
    }

    pub fn set_look_stick(&mut self, gamepad: Gamepad, dead_zone: i32) {
        self.turn_rate = gamepad.get_turn_rate(dead_zone);
    }

    /// Stores the buttons of `gamepad`, and returns the change since the last call.
    pub fn update_gamepad_buttons(&mut self, gamepad: Gamepad) -> ButtonChange {
        let current = gamepad.get_virtual_buttons();
        ButtonChange { previous: core::mem::replace(&mut self.gamepad_buttons, current), current }
    }

    pub fn state(&self) -> &InputState {
        &self.state
    }

    /// Advances one tick, and returns its input for a game with the axes of `spec`.
    pub fn step(&mut self, spec: &Spec, is_look_inverted: bool) -> Input {
        let mut input = self.state.step();
        if let Some(estimator) = &mut self.estimator {
            estimator.step(spec.input.shift_button, &mut input);
        }
        for (axis, percent) in spec.stick.iter().zip(self.stick.to_array()) {
            input.push(axis, percent * axis.limit as i32 / 100);
        }
        if let Some([yaw_axis, pitch_axis]) = spec.input.look_axes {
            // Consuming half per tick smooths a pointer that moves by whole character cells.
            let look = self.pending_look - self.pending_look / 2;
            self.pending_look -= look;
            let turn = look + self.turn_rate;
            input.push(yaw_axis, turn.x);
            input.push(pitch_axis, if is_look_inverted { -turn.y } else { turn.y });
        }
        input
    }
}
