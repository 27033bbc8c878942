//! Builds `dist/web`: the wasm modules, the scripts and the pages.

mod pages;
mod scripts;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use raycade_catalog::GAMES;
use xshell::{Shell, cmd};

use crate::tools::{self, WASM_TARGET, create_npm_command, get_target_directory};

pub const DIST_DIRECTORY: &str = "dist/web";
/// Limits on [`measure_download`], which detect an accidentally large dependency.
pub const MAX_GAME_KB: f64 = 200.0;
pub const MAX_ARCADE_KB: f64 = 320.0;

/// The build strips the section that would tell Binaryen which wasm features the module uses.
const WASM_OPT_OPTIONS: [&str; 5] = [
    "-Oz",
    "--enable-simd",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
];

pub fn build_site(shell: &Shell) -> Result<()> {
    tools::ensure_wasm_target(shell)?;
    tools::ensure_npm_packages(shell)?;
    shell.remove_path(DIST_DIRECTORY)?;
    let dist = &shell.create_dir(DIST_DIRECTORY)?;
    let scratch = &shell.create_dir(get_target_directory(shell)?.join("web"))?;

    scripts::build_scripts(shell, scratch, dist)?;
    let mut sizes = Vec::new();
    let games = iter_game_names().map(|name| (name, format!("raycade-catalog/{name}")));
    for (name, features) in games.chain([("arcade", "arcade".into()), ("full", "full".into())]) {
        let file = format!("{name}.wasm");
        optimise_wasm(shell, &compile_wasm(shell, &features)?, &scratch.join(&file))?;
        shell.copy_file(scratch.join(&file), dist)?;
        sizes.push(format!("{file:<16}{:>6.1}\n", measure_download(shell, name)?));
    }
    pages::write_pages(shell, dist)?;
    println!("\nKB by gzip -9, with raycade.js:\n{}", sizes.concat());
    Ok(())
}

pub fn serve_site(shell: &Shell) -> Result<()> {
    let esbuild = create_npm_command(shell, "esbuild").arg(format!("--servedir={DIST_DIRECTORY}"));
    Ok(esbuild.args(["--serve=127.0.0.1:8000", "--watch=forever"]).run()?)
}

/// Compiles `raycade-wasm` with the Cargo `features`, and returns the path of the module.
pub fn compile_wasm(shell: &Shell, features: &str) -> Result<PathBuf> {
    let cargo = cmd!(shell, "cargo build -p raycade-wasm --locked --profile wasm");
    // Flags from the environment would replace those in .cargo/config.toml.
    cargo.args(["--target", WASM_TARGET, "--features", features]).env_remove("RUSTFLAGS").run()?;
    Ok(get_target_directory(shell)?.join(WASM_TARGET).join("wasm/raycade_wasm.wasm"))
}

/// Runs Binaryen, which is slow, unless `output` was made from the same bytes and options.
fn optimise_wasm(shell: &Shell, input: &Path, output: &Path) -> Result<()> {
    let cache_key = [shell.read_binary_file(input)?, WASM_OPT_OPTIONS.concat().into()].concat();
    let key_path = output.with_extension("source");
    if shell.read_binary_file(&key_path).ok().as_ref() != Some(&cache_key) {
        let wasm_opt = create_npm_command(shell, "wasm-opt").args(WASM_OPT_OPTIONS);
        wasm_opt.arg(input).arg("-o").arg(output).run()?;
        shell.write_file(key_path, cache_key)?;
    }
    Ok(())
}

pub fn iter_game_names() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|game| game.spec.name)
}

/// The size of `{name}.wasm` and `raycade.js` together, in KB by `gzip -9`.
pub fn measure_download(shell: &Shell, name: &str) -> Result<f64> {
    let mut byte_count = 0;
    for file in [&format!("{name}.wasm"), "raycade.js"] {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&shell.read_binary_file(format!("{DIST_DIRECTORY}/{file}"))?)?;
        byte_count += encoder.finish()?.len();
    }
    Ok(byte_count as f64 / 1024.0)
}
