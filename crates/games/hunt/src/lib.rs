//! Hunt: kill every monster in a maze to unlock its exit.
#![no_std]

extern crate alloc;

mod art;
mod figures;
mod generator;
mod spec;
mod tuning;

use alloc::vec::Vec;

use raycade_engine::{Guide, Level, Setup, Spec};
use raycade_first_person::shooter::{Rules, Shooter, ShooterAssets, ShooterDefinition};

/// The state of a game of Hunt.
pub type Hunt = Shooter<HuntDefinition>;

/// Hunt's rules, levels and art.
#[derive(Clone, Copy, Debug)]
pub struct HuntDefinition;

impl ShooterDefinition for HuntDefinition {
    const SPEC: &'static Spec = &spec::SPEC;
    const RULES: &'static Rules = &tuning::RULES;
    const GUIDE: Guide = spec::GUIDE;
    const BENCHMARK_LEVEL: &'static str = include_str!("../levels/crowd.level");

    fn build_assets() -> ShooterAssets {
        art::build_assets()
    }

    fn load_levels(setup: &Setup) -> Vec<Level> {
        if Self::SPEC.is_endless_level(setup) {
            alloc::vec![generator::generate_level(setup.seed, setup.level)]
        } else {
            Self::SPEC.load_levels(setup.level)
        }
    }
}
