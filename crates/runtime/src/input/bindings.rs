//! The map from keys to controls, and the names under which keys are displayed.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use raycade_engine::Effect::{Adjust, System};
use raycade_engine::{Control, Key, Spec, SystemAction};

use crate::settings::MUTE;

static COMMON_CONTROLS: [Control; 5] = [
    Control::single("restart", "Restart", &[Key::Char('r')], System(SystemAction::Restart)),
    Control::single("mute", "Mute", &[Key::Char('m')], Adjust(&MUTE, 1)),
    Control::single("pause", "Pause", &[Key::Char('p')], System(SystemAction::Pause)),
    Control::single("help", "Help", &[Key::Char('h')], System(SystemAction::Help)),
    Control::single("menu", "Menu", &[Key::Escape], System(SystemAction::Menu)),
];

/// A control and its current keys.
#[derive(Debug)]
pub struct Binding {
    pub control: &'static Control,
    pub keys: Vec<Key>,
}

/// The bindings of one game on one platform. No key is bound to two controls.
#[derive(Debug, Default)]
pub struct Bindings(Vec<Binding>);

impl Bindings {
    /// Binds the default keys. Where names or keys conflict, the order of precedence is `spec`,
    /// `platform_controls`, the common controls, `assist_controls`. A control that loses all its
    /// keys stays in the list, so it can be rebound.
    pub fn new(
        spec: &Spec,
        platform_controls: &'static [Control],
        assist_controls: &[&'static Control],
    ) -> Self {
        let mut bindings = Self::default();
        let controls = spec.controls.iter().chain(platform_controls).chain(&COMMON_CONTROLS);
        for control in controls.chain(assist_controls.iter().copied()) {
            if !bindings.has_control(control.name) {
                let keys = control.keys.iter().filter(|&&key| bindings.find_control(key).is_none());
                let keys = keys.copied().collect();
                bindings.0.push(Binding { control, keys });
            }
        }
        bindings
    }

    pub fn as_slice(&self) -> &[Binding] {
        &self.0
    }

    pub fn has_control(&self, name: &str) -> bool {
        self.0.iter().any(|binding| binding.control.name == name)
    }

    /// Returns the index of the binding that has `key`.
    pub fn find_index(&self, key: Key) -> Option<usize> {
        self.0.iter().position(|binding| binding.keys.contains(&key))
    }

    pub fn find_control(&self, key: Key) -> Option<&'static Control> {
        self.find_index(key).map(|index| self.0[index].control)
    }

    /// Replaces the keys of the binding at `index` with `key`, and removes `key` from any other.
    /// A binding that has Esc retains it, so the menu is always reachable.
    pub fn bind_key(&mut self, index: usize, key: Key) {
        self.0[index].keys.retain(|&other| other == Key::Escape);
        for binding in &mut self.0 {
            binding.keys.retain(|&other| other != key);
        }
        self.0[index].keys.push(key);
    }

    /// Iterates over the runs of bindings that share a [`Control::group`], with the group's name.
    pub fn iter_groups(&self) -> impl Iterator<Item = (&'static str, &[Binding])> {
        let groups = self.0.chunk_by(|a, b| a.control.group == b.control.group);
        groups.map(|group| (group[0].control.group, group))
    }

    /// Like [`iter_groups`](Self::iter_groups), without the groups that have no key.
    pub fn iter_bound_groups(&self) -> impl Iterator<Item = (&'static str, &[Binding])> {
        self.iter_groups().filter(|(_, group)| group.iter().any(|binding| !binding.keys.is_empty()))
    }
}

/// Pairs of a key, identified by its character on a US keyboard, and the label on the player's.
#[derive(Debug, Default)]
pub struct KeyboardLayout(Vec<(char, char)>);

impl KeyboardLayout {
    pub fn add_label(&mut self, key: char, label: char) {
        self.0.push((key, label));
    }

    /// Lists the first key of each binding, then the second and so on: "Left Right or J L".
    pub fn format_keys(&self, bindings: &[Binding], max_keys_per_binding: usize) -> String {
        let key_count = bindings.iter().map(|binding| binding.keys.len()).max().unwrap_or(0);
        let mut text = String::new();
        for index in 0..key_count.min(max_keys_per_binding) {
            let mut separator = if index == 0 { "" } else { " or " };
            for &key in bindings.iter().filter_map(|binding| binding.keys.get(index)) {
                let entry = self.0.iter().find(|&&(us_key, _)| Key::Char(us_key) == key);
                let label = entry.map_or(key, |&(_, label)| Key::Char(label));
                _ = write!(text, "{separator}{label}");
                separator = " ";
            }
        }
        if text.is_empty() { "no key".into() } else { text }
    }

    pub fn format_all_keys(&self, bindings: &[Binding]) -> String {
        self.format_keys(bindings, usize::MAX)
    }
}
