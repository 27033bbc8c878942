//! Locates the external tools that the tasks run, and installs those that are missing.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::Value;
use which::which;
use xshell::{Cmd, Shell, cmd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const BROWSERS: [&str; 4] =
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub fn get_target_directory(shell: &Shell) -> Result<PathBuf> {
    let json = cmd!(shell, "cargo metadata --no-deps --format-version 1").read()?;
    let metadata: Value = serde_json::from_str(&json)?;
    Ok(metadata["target_directory"].as_str().context("no target_directory in metadata")?.into())
}

pub fn ensure_wasm_target(shell: &Shell) -> Result<()> {
    let libraries = cmd!(shell, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if !Path::new(&libraries).exists() {
        eprintln!("Installing Rust's {WASM_TARGET} target");
        let result = cmd!(shell, "rustup target add {WASM_TARGET}").run();
        result.with_context(|| format!("the web build needs Rust's {WASM_TARGET} target"))?;
    }
    Ok(())
}

pub fn ensure_npm_packages(shell: &Shell) -> Result<()> {
    const INSTALLED_LOCK_PATH: &str = "web/node_modules/.installed-lock.json";
    let expected = shell.read_file("web/package-lock.json")?;
    if shell.read_file(INSTALLED_LOCK_PATH).ok().as_ref() != Some(&expected) {
        eprintln!("Installing the npm packages of web/package.json");
        let result = cmd!(shell, "{NPM} ci --prefix web").run();
        result.context("the web build needs Node.js 26 or later, with npm")?;
        shell.write_file(INSTALLED_LOCK_PATH, expected)?;
    }
    Ok(())
}

/// A command for the executable `name` of an installed npm package.
pub fn create_npm_command<'a>(shell: &'a Shell, name: &str) -> Cmd<'a> {
    let name = if cfg!(windows) { format!("{name}.cmd") } else { name.into() };
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("../web/node_modules/.bin");
    shell.cmd(directory.join(name)).quiet()
}

/// Returns the path of Chromium or Chrome, or an empty path for Playwright's own build.
pub fn ensure_chromium(shell: &Shell) -> Result<PathBuf> {
    let find_on_path = || BROWSERS.iter().find_map(|name| which(name).ok());
    if find_on_path().is_none() {
        install_debian_packages(shell, "chromium fonts-dejavu-core")?;
    }
    if find_on_path().is_none() {
        eprintln!("No Chromium or Chrome is on PATH, so installing Playwright's");
        let install = create_npm_command(shell, "playwright-core").args(["install", "chromium"]);
        install.run().context("the browser tests need Chromium or Chrome")?;
    }
    Ok(find_on_path().unwrap_or_default())
}

/// Returns whether the programs that the window and sound tests need are available.
pub fn ensure_desktop_tools(shell: &Shell) -> Result<bool> {
    const PACKAGES: &str = "xvfb xdotool libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 pulseaudio pulseaudio-utils";
    let query = cmd!(shell, "dpkg -s").args(PACKAGES.split(' '));
    if query.quiet().ignore_stdout().ignore_stderr().run().is_err() {
        install_debian_packages(shell, PACKAGES)?;
    }
    let has_programs = ["Xvfb", "xdotool", "pulseaudio", "parec"].into_iter().all(is_on_path);
    if !has_programs {
        eprintln!("The window and sound will not be tested. On Debian they need {PACKAGES}");
    }
    Ok(has_programs)
}

/// Returns environment variables that give the paths of the Firefox and `WebKit` drivers. A driver
/// that cannot be installed is omitted, except in CI, where that is an error.
pub fn ensure_web_drivers(shell: &Shell) -> Result<Vec<(&'static str, PathBuf)>> {
    if !is_on_path("firefox") && !is_on_path("firefox-esr") {
        install_debian_packages(shell, "firefox-esr")?;
    }
    if !is_on_path("WebKitWebDriver") || !is_on_path("xvfb-run") {
        install_debian_packages(shell, "webkit2gtk-driver xvfb xauth")?;
    }
    // Debian has no package of geckodriver.
    let conda_prefix = get_target_directory(shell)?.join("geckodriver");
    let find_geckodriver =
        || which("geckodriver").or_else(|_| which(conda_prefix.join("bin/geckodriver")));
    if find_geckodriver().is_err() && is_on_path("micromamba") {
        eprintln!("Installing conda-forge's geckodriver");
        cmd!(shell, "micromamba create -q -y -p {conda_prefix} -c conda-forge geckodriver")
            .run()?;
    }
    let candidates = [
        ("RAYCADE_GECKODRIVER", "geckodriver", find_geckodriver()),
        ("RAYCADE_WEBKIT_DRIVER", "WebKitWebDriver", which("WebKitWebDriver")),
    ];
    let mut drivers = Vec::new();
    for (variable, name, path) in candidates {
        match path {
            Ok(path) => drivers.push((variable, path)),
            Err(_) if std::env::var_os("CI").is_some() => bail!("CI needs {name} on PATH"),
            Err(_) => eprintln!("{name} is not on PATH, so its browser will not be tested"),
        }
    }
    Ok(drivers)
}

/// Returns the path of chafa, the baseline of the terminal benchmark.
pub fn ensure_chafa(shell: &Shell) -> Result<PathBuf> {
    if !is_on_path("chafa") {
        install_debian_packages(shell, "chafa")?;
    }
    which("chafa").context("the benchmarks need chafa")
}

pub fn is_on_path(program: &str) -> bool {
    which(program).is_ok()
}

/// Installs the space-separated `packages`. Does nothing without `apt-get` and root privileges.
fn install_debian_packages(shell: &Shell, packages: &str) -> Result<()> {
    if is_on_path("apt-get") && cmd!(shell, "id -u").read().is_ok_and(|id| id == "0") {
        eprintln!("Installing Debian's {packages}");
        cmd!(shell, "apt-get update").run()?;
        let install = cmd!(shell, "apt-get install -y --no-install-recommends");
        install.args(packages.split(' ')).env("DEBIAN_FRONTEND", "noninteractive").run()?;
    }
    Ok(())
}
