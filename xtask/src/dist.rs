//! Writes the release archives into `dist`. `git archive` dates their files by the last commit.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::tools::get_target_directory;
use crate::web;

const RELEASE_NAME: &str = concat!("raycade-", env!("CARGO_PKG_VERSION"));
const NATIVE_FORMAT: &str = if cfg!(windows) { "zip" } else { "tar.gz" };
/// The licence, and the README with the pages that it links to.
const DOCUMENTS: &[&str] =
    &["LICENSE", "README.md", "CHANGELOG.md", "ARCHITECTURE.md", "CONTRIBUTING.md", "docs"];

/// A directory in an archive, and the built files that it contains.
type ArchiveDirectory<'a> = (&'a str, Vec<PathBuf>);

pub fn write_all_archives(shell: &Shell) -> Result<()> {
    write_program_archive(shell)?;
    web::build_site(shell)?;
    let mut site = shell.read_dir(web::DIST_DIRECTORY)?;
    site.retain(|file| !file.ends_with("LICENSE"));
    write_archive(shell, "web", "zip", &["LICENSE"], &[("", site)])?;
    write_archive(shell, "source", "tar.gz", &["."], &[])?;
    write_archive(shell, "source", "zip", &["."], &[])
}

/// Writes the archive of the native program for this platform.
pub fn write_program_archive(shell: &Shell) -> Result<()> {
    let changes = cmd!(shell, "git status --porcelain").read();
    if !changes.context("the archives are made by git, from a clone")?.is_empty() {
        eprintln!("Uncommitted changes will be built, but omitted from the source and documents");
    }
    cmd!(shell, "cargo build --release --locked").run()?;
    let binary = get_target_directory(shell)?.join(format!("release/raycade{EXE_SUFFIX}"));

    let scratch = shell.create_temp_dir()?;
    let man = shell.create_dir(scratch.path().join("man"))?;
    let completions = shell.create_dir(scratch.path().join("completions"))?;
    cmd!(shell, "cargo run --locked -p xtask --example manual -- {man} {completions}").run()?;

    let built = [
        ("", vec![binary]),
        ("man/", shell.read_dir(man)?),
        ("completions/", shell.read_dir(completions)?),
    ];
    write_archive(shell, &format!("{ARCH}-{OS}"), NATIVE_FORMAT, DOCUMENTS, &built)
}

/// Archives the `committed` paths of HEAD and the `built` files, under one top-level directory.
fn write_archive(
    shell: &Shell,
    kind: &str,
    format: &str,
    committed: &[&str],
    built: &[ArchiveDirectory<'_>],
) -> Result<()> {
    let name = format!("{RELEASE_NAME}-{kind}");
    let path = shell.create_dir("dist")?.join(format!("{name}.{format}"));
    let mut git = cmd!(shell, "git -c tar.umask=022 -c core.autocrlf=false archive -9 -o {path}");
    for (directory, files) in built {
        git = git.arg(format!("--prefix={name}/{directory}"));
        git = git.args(files.iter().map(|file| format!("--add-file={}", file.display())));
    }
    // The last prefix is that of the committed files.
    git.arg(format!("--prefix={name}/")).arg("HEAD").args(committed).quiet().run()?;
    println!("dist/{name}.{format}");
    Ok(())
}
