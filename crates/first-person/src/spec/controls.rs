//! Key bindings. Each `bind_` function takes the default keys of the controls that it returns.

use raycade_engine::{Axis, Command, CommandInvocation, Control, Effect, Feel, Key};

use crate::input::{FIRE, LOOK, SPRINT, STRAFE, TURN, USE, WALK};

/// A held key turns at 2.6 radians a second, and twelve taps make a right angle.
const TURN_RATE: i16 = 124;
const TURN_FEEL: Feel = Feel::Aim { tap: 750 };
const LOOK_RATE: i16 = 50;
const LOOK_FEEL: Feel = Feel::Aim { tap: 500 };

/// Binds walking forward and back.
pub const fn bind_walk([forward, back]: [&'static [Key]; 2]) -> [Control; 2] {
    let bindings = [("forward", "Walk forward", forward), ("back", "Walk back", back)];
    bind_axis("Walk", bindings, &WALK, WALK.limit, Feel::Forward)
}

/// Binds strafing left and right.
pub const fn bind_strafe([left, right]: [&'static [Key]; 2]) -> [Control; 2] {
    let bindings = [("strafe-left", "Strafe left", left), ("strafe-right", "Strafe right", right)];
    bind_axis("Strafe", bindings, &STRAFE, -STRAFE.limit, Feel::Strafe)
}

/// Binds turning left and right.
pub const fn bind_turn([left, right]: [&'static [Key]; 2]) -> [Control; 2] {
    let bindings = [("turn-left", "Turn left", left), ("turn-right", "Turn right", right)];
    bind_axis("Turn", bindings, &TURN, -TURN_RATE, TURN_FEEL)
}

/// Binds keys that turn, or that strafe while mouse look is active.
pub const fn bind_turn_or_strafe([left, right]: [&'static [Key]; 2]) -> [Control; 2] {
    const STRAFES: &[Control; 2] = &bind_strafe([&[]; 2]);
    let bindings =
        [("left", "Turn or strafe left", left), ("right", "Turn or strafe right", right)];
    let [left, right] =
        bind_axis("Turn, or strafe with a mouse", bindings, &TURN, -TURN_RATE, TURN_FEEL);
    [
        Control { mouse_look_effect: Some(&STRAFES[0].effect), ..left },
        Control { mouse_look_effect: Some(&STRAFES[1].effect), ..right },
    ]
}

/// Binds firing.
pub const fn bind_fire(keys: &'static [Key]) -> Control {
    Control::single("fire", "Fire", keys, Effect::Hold(FIRE))
}

/// Sprints while Shift is held.
pub const SPRINT_CONTROL: Control =
    Control::single("sprint", "Sprint", &[Key::Shift], Effect::Hold(SPRINT));

/// Pushes a wall.
pub const PUSH_CONTROL: Control = Control {
    required_tiles: b"P",
    ..Control::single("use", "Push", &[Key::Enter, Key::RightButton], Effect::Hold(USE))
};

/// The command that selects one of three weapons.
pub const WEAPON_COMMAND: Command =
    Command { name: "weapon", values: &["1", "2", "3", "next", "previous"] };

/// Weapon selection, for a game whose first command is [`WEAPON_COMMAND`].
pub const WEAPON_CONTROLS: [Control; 5] = {
    const fn bind_weapon(
        name: &'static str,
        label: &'static str,
        keys: &'static [Key],
        value: u16,
    ) -> Control {
        Control::single(name, label, keys, Effect::Invoke(CommandInvocation { command: 0, value }))
    }
    [
        bind_weapon("weapon-1", "First weapon", &[Key::Char('1')], 0).in_group("Weapon"),
        bind_weapon("weapon-2", "Second weapon", &[Key::Char('2')], 1).in_group("Weapon"),
        bind_weapon("weapon-3", "Third weapon", &[Key::Char('3')], 2).in_group("Weapon"),
        Control {
            required_tiles: b"xy",
            ..bind_weapon("next-weapon", "Swap", &[Key::WheelDown], 3).in_group("Swap weapon")
        },
        bind_weapon("previous-weapon", "Swap back", &[Key::WheelUp], 4).in_group("Swap weapon"),
    ]
};

/// Binds looking up and down.
pub const fn bind_look([up, down]: [&'static [Key]; 2]) -> [Control; 2] {
    let bindings = [("look-up", "Look up", up), ("look-down", "Look down", down)];
    bind_axis("Look up, down", bindings, &LOOK, LOOK_RATE, LOOK_FEEL)
}

/// Concatenates `groups` at compile time.
///
/// # Panics
///
/// If `N` is not the total number of controls.
pub const fn concat_controls<const N: usize>(mut groups: &[&[Control]]) -> [Control; N] {
    let (mut controls, mut count) = ([SPRINT_CONTROL; N], 0);
    while let [group, rest @ ..] = groups {
        controls.split_at_mut(count).1.split_at_mut(group.len()).0.copy_from_slice(group);
        (count, groups) = (count + group.len(), rest);
    }
    assert!(count == N, "N must equal the total length of `groups`");
    controls
}

/// A control's name, label and keys.
type Binding = (&'static str, &'static str, &'static [Key]);

/// Returns two controls that add `amount` and `-amount` to `axis`.
const fn bind_axis(
    group: &'static str,
    [first, second]: [Binding; 2],
    axis: &'static Axis,
    amount: i16,
    feel: Feel,
) -> [Control; 2] {
    [
        Control::single(first.0, first.1, first.2, Effect::Push(axis, amount, feel))
            .in_group(group),
        Control::single(second.0, second.1, second.2, Effect::Push(axis, -amount, feel))
            .in_group(group),
    ]
}
