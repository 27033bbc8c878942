//! The screens that show or change the settings, the assists and the keys.

use raycade_engine::{Effect, REDUCE_MOTION, Role, Setting};

use super::{Action, Menu, Screen, ScreenData};
use crate::platform::Scaling;
use crate::settings::{
    ASSISTS, DEAD_ZONE, FULL_RESOLUTION, INVERT_LOOK, MOUSE_SPEED, iter_active_assists,
};

impl ScreenData<'_> {
    pub(super) fn build_settings(&self) -> Menu {
        let (mut menu, spec) = (Menu::new("Settings"), self.session().spec());
        menu.add_spacer();
        let is_scaled =
            spec.presentation.native_size.is_some() && self.platform.scaling != Scaling::None;
        let groups: [&[&Setting]; _] = [
            spec.presentation.settings,
            if is_scaled { &[&FULL_RESOLUTION] } else { &[] },
            self.platform.settings,
            if spec.input.look_axes.is_some() { &[&MOUSE_SPEED, &INVERT_LOOK] } else { &[] },
            &[&DEAD_ZONE, &REDUCE_MOTION],
        ];
        for setting in groups.into_iter().flatten() {
            self.add_setting(&mut menu, setting);
        }
        menu.add_spacer();
        menu.add_item("Assists", "", Action::Show(Screen::Assists));
        menu.add_item("Change keys", "", Action::Show(Screen::Keys));
        self.add_back(&mut menu, "Back");
        menu
    }

    pub(super) fn build_assists(&self) -> Menu {
        let mut menu = Menu::new("Assists");
        menu.add_text(Role::Hint, "A run with assists still sets records. Its replay names them.");
        menu.add_spacer();
        menu.add_item("Turn on all for play without sight", "", Action::SetAllAssists(true));
        for (setting, _) in ASSISTS {
            self.add_setting(&mut menu, setting);
        }
        menu.add_item("Turn all off", "", Action::SetAllAssists(false));
        menu.add_spacer();
        self.add_back(&mut menu, "Back");
        menu
    }

    pub(super) fn build_keys(&self) -> Menu {
        let mut menu = Menu::new("Change keys");
        for (index, binding) in self.bindings.as_slice().iter().enumerate() {
            let keys = self.device.layout.format_all_keys(core::slice::from_ref(binding));
            menu.add_item(binding.control.label, keys, Action::Show(Screen::Rebind(index)));
        }
        menu.add_spacer();
        menu.add_item("Restore the usual keys", "", Action::ResetKeys);
        self.add_back(&mut menu, "Back");
        menu
    }

    pub(super) fn build_rebind(&self, index: usize) -> Menu {
        let mut menu = Menu::new(self.bindings.as_slice()[index].control.label);
        menu.add_text(Role::Body, "Press its new key.");
        menu.add_spacer();
        self.add_back(&mut menu, "Cancel");
        menu
    }

    pub(super) fn build_help(&self) -> Menu {
        let mut menu = Menu::new("Help");
        if self.device.is_touch {
            self.add_touch_help(&mut menu);
        } else {
            self.add_keyboard_help(&mut menu);
        }
        self.add_back(&mut menu, "Back");
        menu
    }

    fn add_keyboard_help(&self, menu: &mut Menu) {
        let spec = self.sessions.get_control_spec();
        let shift_effect = spec.input.shift_button.map(Effect::Hold);
        let shift_control =
            spec.controls.iter().find(|control| Some(control.effect) == shift_effect);
        for (name, group) in self.bindings.iter_bound_groups() {
            let is_shift = shift_control.is_some_and(|shift| shift.group == name);
            let has_capitals = is_shift && !self.device.has_key_releases;
            let suffix = if has_capitals { " or a capital letter" } else { "" };
            menu.add_field(name, self.device.layout.format_all_keys(group) + suffix);
        }
        if spec.input.look_axes.is_some() {
            menu.add_field("Look around", "Mouse");
        }
        for setting in iter_active_assists(self.settings) {
            menu.add_field(setting.label, self.settings.format_value(setting));
        }
    }

    pub(super) fn add_touch_help(&self, menu: &mut Menu) {
        let spec = self.sessions.get_control_spec();
        if !spec.stick.is_empty() {
            menu.add_field("Move", "Left thumb");
        }
        if spec.input.look_axes.is_some() {
            menu.add_field("Look", "Drag the view");
        }
        if let Some(primary) = self.session().touch_buttons().first() {
            menu.add_field(primary.label, "Right thumb");
        }
        for (label, description) in spec.input.touch_help {
            menu.add_field(label, description);
        }
    }
}
