//! Runs the test suites.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools::{self, create_npm_command, get_target_directory};
use crate::web;

pub fn run_all_tests(shell: &Shell) -> Result<()> {
    let skip = (!tools::ensure_desktop_tools(shell)?).then_some("--skip=desktop::");
    cmd!(shell, "cargo test --workspace --locked -- {skip...}").run()?;
    web::build_site(shell)?;
    let browser = tools::ensure_chromium(shell)?;
    let web_drivers = tools::ensure_web_drivers(shell)?;
    let selftest = web::compile_wasm(shell, "selftest")?;
    let native = get_target_directory(shell)?.join(format!("debug/raycade{EXE_SUFFIX}"));

    let _directory_guard = shell.push_dir("web");
    let mut tests = shell.read_dir("tests")?;
    tests.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    create_npm_command(shell, "biome").args(["ci", "--error-on-warnings"]).run()?;
    // WebKit has no headless mode.
    let has_xvfb = tools::is_on_path("xvfb-run");
    let node = if has_xvfb { cmd!(shell, "xvfb-run -a node") } else { cmd!(shell, "node") };
    node.args(["--test", "--test-reporter=spec"])
        .args(tests)
        .envs(web_drivers)
        .envs([("RAYCADE_BROWSER", browser), ("RAYCADE_SELFTEST", selftest), ("RAYCADE", native)])
        .quiet()
        .run()?;
    Ok(())
}

pub fn run_long_tests(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo test --workspace --profile long").env("RAYCADE_SWEEP", "50").run()?;
    if cmd!(shell, "cargo mutants --version").quiet().ignore_stderr().run().is_err() {
        eprintln!("Installing cargo-mutants");
        cmd!(shell, "cargo install --locked cargo-mutants").run()?;
    }
    // Building each mutant takes longer than testing it, so optimisation is turned off.
    let mutants = cmd!(shell, "cargo mutants --workspace").env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    // cargo-mutants also fails if a mutant times out, which counts as caught here.
    let result = mutants.run();
    let [missed, timed_out] =
        ["missed", "timeout"].map(|list| shell.read_file(format!("mutants.out/{list}.txt")));
    if missed?.is_empty() && !timed_out?.is_empty() { Ok(()) } else { Ok(result?) }
}
