//! Type-checks and bundles the TypeScript and CSS, and writes the npm package's metadata.

use std::path::Path;

use anyhow::Result;
use raycade_catalog::GAMES;
use raycade_engine::GameOption;
use serde_json::json;
use xshell::{Cmd, Shell};

use super::iter_game_names;
use crate::tools::create_npm_command;

pub fn build_scripts(shell: &Shell, scratch: &Path, dist: &Path) -> Result<()> {
    create_npm_command(shell, "tsc").args(["-p", "web", "--outDir"]).arg(scratch).run()?;
    let element_types = shell.read_file(scratch.join("src/raycade.d.ts"))?;
    let jsx_types = shell.read_file("web/jsx.d.ts")? + &declare_option_attributes();
    shell.write_file(dist.join("raycade.d.ts"), format!("{element_types}\n{jsx_types}"))?;

    bundle_element(shell, scratch, dist)?;
    let bundler = || create_bundler(shell, dist);
    bundler().args(["web/arcade/arcade.ts", "web/arcade/arcade.css"]).run()?;
    bundler()
        .args(["web/editor/editor.ts", "web/editor/checker.ts", "web/editor/editor.css"])
        .run()?;

    let package = json!({
        "name": "raycade",
        "version": env!("CARGO_PKG_VERSION"),
        "description": "Small games in one HTML element",
        "license": env!("CARGO_PKG_LICENSE"),
        "type": "module",
        "engines": { "node": ">=26" },
        "main": "bundled.js",
        "types": "raycade.d.ts",
        "files": ["raycade.js", "bundled.js", "raycade.d.ts", "*.wasm"],
    });
    shell.copy_file("LICENSE", dist)?;
    Ok(shell.write_file(dist.join("package.json"), format!("{package:#}\n"))?)
}

/// Writes `raycade.js`, and `bundled.js`, whose static wasm URLs other bundlers can follow.
fn bundle_element(shell: &Shell, scratch: &Path, dist: &Path) -> Result<()> {
    create_bundler(shell, scratch).arg("web/src/element.css").run()?;
    let css_alias = format!("--alias:element.css={}", scratch.join("element.css").display());
    let game_names = format!("--define:GAME_NAMES={}", json!(Vec::from_iter(iter_game_names())));
    let arguments = ["web/src/raycade.ts", &css_alias, &game_names, "--loader:.css=text"];
    create_bundler(shell, dist).args(arguments).arg("--define:BUNDLED=undefined").run()?;

    let modules = iter_game_names().chain(["arcade", "full"]);
    let urls = modules.map(|name| format!("'{name}':new URL('./{name}.wasm',import.meta.url)"));
    let banner = format!("--banner:js=const BUNDLED={{{}}};", urls.collect::<Vec<_>>().join(","));
    Ok(create_bundler(shell, dist)
        .args(arguments)
        .args([&banner, "--entry-names=bundled"])
        .run()?)
}

fn create_bundler<'a>(shell: &'a Shell, output_directory: &Path) -> Cmd<'a> {
    let option_names: Vec<_> = iter_options().map(|option| option.name).collect();
    create_npm_command(shell, "esbuild")
        .args(["--bundle", "--minify", "--format=esm", "--log-level=warning"])
        .args(["--target=es2022", "--charset=utf8"])
        .arg(format!("--define:OPTION_NAMES={}", json!(option_names)))
        .arg(format!("--outdir={}", output_directory.display()))
}

fn iter_options() -> impl Iterator<Item = &'static GameOption> {
    GAMES.iter().flat_map(|game| game.spec.parameters.options).copied()
}

/// Adds the games' options to the JSX attributes of `web/jsx.d.ts`.
fn declare_option_attributes() -> String {
    let fields: Vec<_> = iter_options()
        .map(|option| format!("  {}?: \"{}\";", option.name, option.values.join("\" | \"")))
        .collect();
    format!("\nexport interface RaycadeAttributes {{\n{}\n}}\n", fields.join("\n"))
}
