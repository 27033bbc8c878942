//! The buttons and adjustable values that stay on screen during play.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{Anchor, Effect, Key, Role, Spec, Text};

use crate::input::{Bindings, InputDevice};

#[derive(Debug, Default)]
pub struct Toolbar {
    items: Vec<ToolbarItem>,
    /// `None` until a gamepad is used.
    selected_index: Option<usize>,
    text: Text,
    /// Scratch buffer for one item's value.
    value: String,
}

/// A group of controls. In a button, which has one control, all three effects are the same.
#[derive(Debug)]
struct ToolbarItem {
    group: &'static str,
    /// The group's name and keys.
    label: String,
    decrease: Effect,
    click: Effect,
    increase: Effect,
}

impl Toolbar {
    pub fn new(spec: &Spec, bindings: &Bindings, device: &InputDevice) -> Self {
        let build_item = |&group: &&'static str| {
            let (_, members) = bindings.iter_groups().find(|&(name, _)| name == group)?;
            let keys = device.layout.format_keys(members, 1);
            let label = if device.is_touch { group.into() } else { format!("{group} ({keys})") };
            let [decrease, click, increase] = [0, members.len() / 2, members.len() - 1]
                .map(|index| members[index].control.effect);
            Some(ToolbarItem { group, label, decrease, click, increase })
        };
        let items = spec.input.toolbar.iter().filter_map(build_item).collect();
        Self { items, ..Self::default() }
    }

    /// The lines from the last [`update_text`](Self::update_text).
    pub fn text(&self) -> &Text {
        &self.text
    }

    /// `write_value` appends the current value of a group.
    pub fn update_text(&mut self, write_value: &dyn Fn(&str, &mut String)) {
        self.text.clear();
        for (index, item) in self.items.iter().enumerate() {
            self.value.clear();
            write_value(item.group, &mut self.value);
            let role = Role::Item {
                selected: self.selected_index == Some(index),
                adjustable: item.decrease != item.increase,
            };
            self.text.push_pair(Anchor::Toolbar, role, &item.label, &self.value);
        }
    }

    /// Returns the effect of a click on an item, or on an arrow if there is a `step_count`.
    pub fn find_effect(&self, index: usize, step_count: Option<i8>) -> Option<Effect> {
        let item = self.items.get(index)?;
        Some(match step_count.unwrap_or(0) {
            ..0 => item.decrease,
            0 => item.click,
            1.. => item.increase,
        })
    }

    /// Left and Right move the selection. Down decreases its value, and other keys increase it.
    pub fn handle_gamepad_key(&mut self, key: Key) -> Option<Effect> {
        let count = self.items.len();
        self.selected_index = Some(match (self.selected_index, key) {
            (None, _) => 0,
            (Some(index), Key::Left) => (index + count - 1) % count,
            (Some(index), Key::Right) => (index + 1) % count,
            (Some(index), _) => index,
        });
        let item = self.items.get(self.selected_index?)?;
        match key {
            Key::Left | Key::Right => None,
            Key::Down => Some(item.decrease),
            _ => Some(item.increase),
        }
    }
}
