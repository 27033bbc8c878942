//! Zero Day: a security engineer fights through a building overrun by hostile software.
#![no_std]

extern crate alloc;

mod art;
mod figures;
mod sounds;
mod spec;
mod surfaces;
mod tuning;

use raycade_engine::{Guide, Spec};
use raycade_first_person::shooter::{Rules, Shooter, ShooterAssets, ShooterDefinition};

/// The state of a game of Zero Day.
pub type ZeroDay = Shooter<ZeroDayDefinition>;

/// Zero Day's rules, levels and art.
#[derive(Clone, Copy, Debug)]
pub struct ZeroDayDefinition;

impl ShooterDefinition for ZeroDayDefinition {
    const SPEC: &'static Spec = &spec::SPEC;
    const RULES: &'static Rules = &tuning::RULES;
    const GUIDE: Guide = spec::GUIDE;
    const BENCHMARK_LEVEL: &'static str = include_str!("../levels/crowd.level");

    fn build_assets() -> ShooterAssets {
        art::build_assets()
    }
}
