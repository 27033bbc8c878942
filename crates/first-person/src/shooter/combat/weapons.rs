//! The player's weapons: ownership, selection, ammo and rate of fire.

use alloc::format;
use alloc::vec::Vec;

use raycade_engine::Urgency::{Minor, Narrated};
use raycade_engine::{Cue, Input};

use crate::input::FIRE;
use crate::shooter::rules::{AttackKind, Rules, ShotKind, WeaponDefinition};
use crate::sounds;

/// A warning is announced when the ammo falls to or past this.
pub const LOW_AMMO: i32 = 5;
pub const MAX_AMMO: i32 = 99;
/// A spray is the best weapon within this distance, in cells.
const SPRAY_DISTANCE: f32 = 3.5;

/// A shot that [`Weapons::step`] has fired, for the caller to resolve.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub weapon: &'static WeaponDefinition,
    pub ammo_warning: Option<&'static str>,
}

/// A weapon is identified by its index in [`Rules::weapons`].
#[derive(Clone, Debug)]
pub struct Weapons {
    definitions: &'static [WeaponDefinition],
    /// Bit `n` is set if the player owns weapon `n`.
    owned_mask: u8,
    selected_index: usize,
    ammo: Option<i32>,
    cooldown_ticks: u32,
}

impl Weapons {
    pub const fn new(&Rules { weapons, starting_ammo: ammo, .. }: &Rules) -> Self {
        Self { definitions: weapons, owned_mask: 1, selected_index: 0, ammo, cooldown_ticks: 0 }
    }

    pub const fn definitions(&self) -> &'static [WeaponDefinition] {
        self.definitions
    }

    /// `None` if ammo is unlimited.
    pub const fn ammo(&self) -> Option<i32> {
        self.ammo
    }

    pub const fn selected_index(&self) -> usize {
        self.selected_index
    }

    pub fn selected(&self) -> &'static WeaponDefinition {
        &self.definitions[self.selected_index]
    }

    pub const fn is_owned(&self, index: usize) -> bool {
        self.owned_mask >> index & 1 == 1
    }

    pub const fn owns_several(&self) -> bool {
        self.owned_mask > 1
    }

    /// Whether the player owns weapon `index`, and has enough ammo for one shot.
    pub fn can_fire(&self, index: usize) -> bool {
        self.is_owned(index)
            && self.ammo.is_none_or(|ammo| ammo >= self.definitions[index].ammo_cost)
    }

    /// Whether the cooldown is over by the next tick.
    pub const fn is_ready(&self) -> bool {
        self.cooldown_ticks <= 1
    }

    /// Returns the most effective usable weapon against an enemy with `attack` at `distance`.
    pub fn choose_best(&self, attack: AttackKind, distance: f32) -> usize {
        let kind = match attack {
            AttackKind::Shield | AttackKind::Boss => ShotKind::Beam,
            AttackKind::Instant if distance < SPRAY_DISTANCE => ShotKind::Spray,
            _ => ShotKind::Single,
        };
        let is_suitable =
            |&index: &usize| self.definitions[index].kind == kind && self.can_fire(index);
        (0..self.definitions.len()).find(is_suitable).unwrap_or(0)
    }

    /// Maps the ammo through `update`, up to [`MAX_AMMO`]. Does nothing if ammo is unlimited.
    pub fn update_ammo(&mut self, update: fn(i32) -> i32) {
        self.ammo = self.ammo.map(|ammo| update(ammo).min(MAX_AMMO));
    }

    /// Gives the player weapon `index`, and selects it.
    pub const fn acquire_weapon(&mut self, index: usize) {
        self.owned_mask |= 1 << index;
        self.selected_index = index;
    }

    /// Handles the weapon command. `value` is a weapon's index, the weapon count for the next owned
    /// weapon, or more than that for the previous one.
    pub fn select_weapon(&mut self, value: usize, cues: &mut Vec<Cue>) {
        let count = self.definitions.len();
        let chosen = if value < count {
            self.is_owned(value).then_some(value)
        } else {
            let stride = if value == count { 1 } else { count - 1 };
            let mut cycle = (1..=count).map(|steps| (self.selected_index + steps * stride) % count);
            cycle.find(|&index| self.is_owned(index))
        };
        let Some(index) = chosen else {
            let text = "You have not found that weapon.";
            return cues.push(Cue::new(&sounds::DRY_FIRE, Minor, text));
        };
        self.selected_index = index;
        let text = format!("The {}.", self.selected().name);
        cues.push(Cue::new(&sounds::WEAPON_SWITCH, Narrated, &text));
    }

    /// Advances the cooldown, and fires if `input` asks to. If there is too little ammo for the
    /// selected weapon, selects and fires the first one.
    pub fn step(&mut self, input: &Input, cues: &mut Vec<Cue>) -> Option<Shot> {
        self.cooldown_ticks = self.cooldown_ticks.saturating_sub(1);
        if !input.is_held(FIRE) || self.cooldown_ticks > 0 {
            return None;
        }
        if !self.can_fire(self.selected_index) {
            self.selected_index = 0;
        }
        let (weapon, previous_ammo) = (self.selected(), self.ammo);
        self.cooldown_ticks = weapon.cooldown_ticks;
        if previous_ammo == Some(0) {
            cues.push(Cue::new(&sounds::DRY_FIRE, Minor, "No ammo."));
            return None;
        }
        self.ammo = previous_ammo.map(|ammo| ammo - weapon.ammo_cost);
        let ammo_warning = match self.ammo {
            Some(0) => Some("Out of ammo."),
            Some(..=LOW_AMMO) if previous_ammo > Some(LOW_AMMO) => Some("Ammo low."),
            _ => None,
        };
        Some(Shot { weapon, ammo_warning })
    }

    /// The cooldown, then the inventory, as the checksum encodes them.
    pub fn get_checksum_values(&self) -> [u32; 2] {
        [self.cooldown_ticks, u32::from(self.owned_mask) << 8 | self.selected_index as u32]
    }
}

#[cfg(test)]
mod test_support {
    impl super::Weapons {
        pub const fn set_ammo(&mut self, ammo: Option<i32>) {
            self.ammo = ammo;
        }
    }
}
