//! Checks of a game's levels, palette and controls.

use alloc::{format, string::ToString};

use raycade_engine::{
    Cartridge, CheckResult, Input, Level, STEPS_PER_SECOND, Setup, Status, ensure,
};
use raycade_runtime::{Session, replay::GameFile};

/// The autopilot's time limit for one run: ten minutes.
const MAX_TICKS: u32 = 10 * 60 * STEPS_PER_SECOND;

pub fn check_winnable(cartridge: &Cartridge) -> CheckResult {
    for level in cartridge.spec.levels_to_verify() {
        check_autopilot_wins(cartridge, Setup { level, ..cartridge.spec.default_setup(5) })?;
    }
    Ok(())
}

fn check_autopilot_wins(cartridge: &Cartridge, setup: Setup) -> CheckResult {
    let mut session = Session::new(*cartridge, setup, None);
    session.set_autopilot(true);
    while !session.has_ended() && session.ticks() < MAX_TICKS {
        session.step(&Input::default());
    }
    let (level, status, tick) = (session.level(), session.game().status(), session.ticks());
    ensure!(status == Status::Won, "level {level} is {} at step {tick}", status.name());
    Ok(())
}

pub fn check_guide(cartridge: &Cartridge) -> CheckResult {
    let Cartridge { spec, guide, .. } = cartridge;
    for letter in guide.palette_entries().map(|entry| char::from(entry.letter)) {
        ensure!(spec.legend.letters.contains(letter), "{letter} is not in the legend");
    }
    let text = format!("game: {}\n{}", spec.name, guide.starter_grid);
    let file = GameFile::parse(&text, &[*cartridge]).map_err(|error| error.message)?;
    check_autopilot_wins(cartridge, file.setup)
}

pub fn check_level_round_trip(cartridge: &Cartridge) -> CheckResult {
    for level in cartridge.start(&cartridge.spec.default_setup(7)).levels() {
        let parsed = Level::parse(&level.to_string(), &[*cartridge]);
        let Level { name, facing, grid, .. } = parsed.map_err(|error| error.to_string())?;
        let is_equal = name == level.name && facing == level.facing && grid == level.grid;
        ensure!(is_equal, "{:?} differs", level.name);
    }
    Ok(())
}

pub fn check_controls(cartridge: &Cartridge) -> CheckResult {
    let controls = cartridge.spec.controls;
    for (index, control) in controls.iter().enumerate() {
        for earlier in &controls[..index] {
            let shares_key = earlier.keys.iter().any(|key| control.keys.contains(key));
            ensure!(earlier.name != control.name, "two controls are named {}", control.name);
            ensure!(!shares_key, "{} and {} share a key", earlier.name, control.name);
        }
    }
    Ok(())
}
