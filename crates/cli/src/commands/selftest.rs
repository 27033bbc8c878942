//! `raycade selftest`.

use std::io::{self, Write};

use anyhow::Result;
use raycade_engine::Cartridge;

/// Prints a line for each check, and returns whether all passed.
pub fn run(games: &[Cartridge]) -> Result<bool> {
    let mut out = io::stdout().lock();
    let (mut check_count, mut failure_count) = (0, 0);
    for (name, result) in raycade_conformance::self_test(games) {
        check_count += 1;
        failure_count += u32::from(result.is_err());
        match result {
            Ok(()) => writeln!(out, "ok    {name}")?,
            Err(error) => writeln!(out, "FAIL  {name}: {error}")?,
        }
    }
    writeln!(out, "\n{} of {check_count} checks passed", check_count - failure_count)?;
    Ok(failure_count == 0)
}
