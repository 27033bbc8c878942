//! A complete shooter. A game supplies its tuning, levels and art as a [`ShooterDefinition`].
//!
//! `ShooterState` in `state.rs` owns the parts of the simulation and steps them in order. No part
//! knows about it. The view, the autopilot and the verbs only read it.

mod assets;
mod autopilot;
mod campaign;
mod combat;
mod context;
mod enemies;
mod game;
mod pickups;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod verbs;
mod view;

use alloc::vec::Vec;
use core::marker::PhantomData;

use raycade_engine::{Guide, Level, Setup, Spec};

pub use self::assets::{EnemyArt, ShooterAssets, WeaponArt, frames};
pub use self::enemies::Enemy;
pub use self::rules::{AttackKind, EnemyDefinition, Rules, ShotKind, WeaponDefinition};
use self::state::ShooterState;

/// Everything that differs between shooters.
pub trait ShooterDefinition: Clone + 'static {
    /// The metadata, levels and controls.
    const SPEC: &'static Spec;
    /// The objective, weapons and enemies.
    const RULES: &'static Rules;
    /// See [`Tooling::benchmark_level`](raycade_engine::Tooling::benchmark_level).
    const BENCHMARK_LEVEL: &'static str;
    /// The level editor's palette and starter level.
    const GUIDE: Guide;

    /// Builds the textures and sprites.
    fn build_assets() -> ShooterAssets;

    /// Returns the levels to play for `setup`. The default is the built-in ones.
    fn load_levels(setup: &Setup) -> Vec<Level> {
        Self::SPEC.load_levels(setup.level)
    }
}

/// The [`Game`](raycade_engine::Game) that `D` defines.
#[derive(Clone, Debug)]
pub struct Shooter<D> {
    state: ShooterState,
    definition: PhantomData<D>,
}
