//! The settings and key bindings in effect, and their synchronisation with the store.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use raycade_engine::{Key, Setting, Settings, Spec};

use super::persistence::Persistence;
use super::progress;
use crate::assist::list_assist_controls;
use crate::input::Bindings;
use crate::platform::PlatformCapabilities;
use crate::session::{Session, SessionManager};
use crate::settings::{iter_active_assists, iter_common_settings};

#[derive(Default)]
pub struct Preferences {
    platform: PlatformCapabilities,
    settings: Settings,
    /// The settings that the front end passed at launch, except those that the player has changed.
    overrides: Settings,
    bindings: Bindings,
    /// The name under which each binding's custom key is stored.
    binding_names: Vec<String>,
    /// Whether the assists or keys may have changed since they were last noted in the replay.
    are_notes_stale: bool,
}

impl Preferences {
    pub fn new(overrides: Settings, platform: PlatformCapabilities) -> Self {
        Self { platform, settings: overrides.clone(), overrides, ..Self::default() }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// A change is not stored until [`save_setting`](Self::save_setting).
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }

    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    /// Loads everything for the active session, and reports its invalid stored values.
    pub fn load(&mut self, persistence: &mut Persistence, sessions: &SessionManager) {
        self.load_settings(persistence, sessions.active().spec());
        progress::report_invalid_values(persistence, sessions.active());
        self.load_bindings(persistence, sessions);
        self.are_notes_stale = true;
    }

    /// Loads the settings of the game with `spec` that have no value yet.
    fn load_settings(&mut self, persistence: &mut Persistence, spec: &Spec) {
        let additional = spec.presentation.settings.iter().chain(self.platform.settings).copied();
        for setting in additional.chain(iter_common_settings()) {
            if is_unshared(setting, spec) && !self.overrides.is_set(setting) {
                // The value in memory may be another game's.
                self.settings.unset(setting);
            }
            for name in [format_setting_name(setting, spec), format_shared_name(setting)] {
                match persistence.store().get(&name).map(|text| setting.parse_value(&text)) {
                    Some(Ok(value)) => self.settings.set_if_unset(setting, value),
                    Some(Err(expected)) => persistence.report_invalid(&name, &expected),
                    None => {}
                }
            }
        }
    }

    pub fn save_setting(&mut self, persistence: &mut Persistence, spec: &Spec, setting: &Setting) {
        self.overrides.unset(setting);
        if !self.platform.transient_settings.contains(&setting) {
            let (name, value) = (format_setting_name(setting, spec), self.settings.get(setting));
            let is_valid = |text: &str| setting.parse_value(text).is_ok();
            persistence.set(&name, Some(&value.to_string()), &is_valid);
        }
    }

    /// Rebuilds the bindings of the active session from the defaults and the stored custom keys.
    fn load_bindings(&mut self, persistence: &mut Persistence, sessions: &SessionManager) {
        let (session, platform_controls) = (sessions.active(), self.platform.controls);
        let (mut assist_controls, mut game_bindings) = (Vec::new(), Bindings::default());
        if session.is_replay() {
            game_bindings = Bindings::new(session.spec(), platform_controls, &[]);
        } else {
            assist_controls = list_assist_controls(&self.settings, &session.game().list_verbs());
        }
        self.bindings =
            Bindings::new(sessions.get_control_spec(), platform_controls, &assist_controls);
        self.binding_names.clear();
        for index in 0..self.bindings.as_slice().len() {
            let control_name = self.bindings.as_slice()[index].control.name;
            // A key that is bound during playback must not replace the game's.
            let prefix = if game_bindings.has_control(control_name) { "replay-" } else { "" };
            let name = format!("keys.{}.{prefix}{control_name}", session.spec().name);
            let expected = "the name of a key, such as W or Page Up";
            match persistence.store().get(&name).map(|text| Key::from_name(&text)) {
                Some(Some(key)) => self.bindings.bind_key(index, key),
                Some(None) => persistence.report_invalid(&name, expected),
                None => {}
            }
            self.binding_names.push(name);
        }
    }

    /// Stores `key` for the binding at `index`, and for no other. Call `load` afterwards.
    pub fn save_custom_key(&self, persistence: &mut Persistence, index: usize, key: Key) {
        for (other_index, name) in self.binding_names.iter().enumerate() {
            if other_index == index {
                save_key(persistence, name, Some(key));
            } else if load_key(persistence, name) == Some(key) {
                save_key(persistence, name, None);
            }
        }
    }

    /// Removes the stored key of every binding. Call `load` afterwards.
    pub fn clear_custom_keys(&self, persistence: &mut Persistence) {
        for name in &self.binding_names {
            save_key(persistence, name, None);
        }
    }

    /// Notes the active assists and custom keys in the replay of `session`, if they have changed.
    pub fn update_replay_notes(&mut self, persistence: &Persistence, session: &mut Session) {
        if !core::mem::take(&mut self.are_notes_stale) {
            return;
        }
        for setting in iter_active_assists(&self.settings) {
            session.add_replay_note(&self.describe_setting(setting));
        }
        for (binding, name) in self.bindings.as_slice().iter().zip(&self.binding_names) {
            if let Some(key) = load_key(persistence, name) {
                session.add_replay_note(&format!("Key for {}: {key}", binding.control.name));
            }
        }
    }

    /// Returns the label and value of `setting`, such as "Game speed: 50%".
    pub fn describe_setting(&self, setting: &Setting) -> String {
        format!("{}: {}", setting.label, self.settings.format_value(setting))
    }
}

fn is_unshared(setting: &Setting, spec: &Spec) -> bool {
    spec.presentation.unshared_settings.contains(&setting)
}

fn format_shared_name(setting: &Setting) -> String {
    format!("settings.{}", setting.name)
}

fn format_setting_name(setting: &Setting, spec: &Spec) -> String {
    if is_unshared(setting, spec) {
        format!("settings.{}.{}", spec.name, setting.name)
    } else {
        format_shared_name(setting)
    }
}

fn load_key(persistence: &Persistence, name: &str) -> Option<Key> {
    Key::from_name(&persistence.store().get(name)?)
}

fn save_key(persistence: &mut Persistence, name: &str, key: Option<Key>) {
    if key != load_key(persistence, name) {
        let value = key.map(|key| key.to_string());
        persistence.set(name, value.as_deref(), &|text| Key::from_name(text).is_some());
    }
}
