//! Writes the man pages and the shell completions into the directories named by its two arguments.
//!
//! `cargo xtask dist` runs it. It is an example so that other tasks need not compile `raycade-cli`.

use std::env::args_os;

use anyhow::{Context, Result};
use clap::ValueEnum;
use clap_complete::Shell;
use raycade_catalog::GAMES;

fn main() -> Result<()> {
    let get_directory = |index| args_os().nth(index).context("usage: manual PAGES COMPLETIONS");
    clap_mangen::generate_to(raycade_cli::build_command(GAMES), get_directory(1)?)?;
    let mut command = raycade_cli::build_completion_command(GAMES);
    for &shell in Shell::value_variants() {
        clap_complete::generate_to(shell, &mut command, "raycade", get_directory(2)?)?;
    }
    Ok(())
}
