//! Build tasks, run as `cargo xtask TASK`.

mod bench;
mod dist;
mod gallery;
mod test;
mod tools;
mod web;

use anyhow::{Result, bail};
use xshell::Shell;

const USAGE: &str = "usage: cargo xtask TASK

  test              Run every test, in Rust and in a browser
  long              Run the Rust tests over fifty times as many seeds, and on mutants
  web [--serve]     Build dist/web, and serve it on localhost
  dist [--program]  Write a release's archives into dist, or only this platform's
  gallery           Draw every texture, sprite and level into target/gallery
  bench             Measure each speed and size against its target, and the mazes against their peers";

fn main() -> Result<()> {
    let shell = &Shell::new()?;
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test"] => test::run_all_tests(shell),
        ["long"] => test::run_long_tests(shell),
        ["web"] => web::build_site(shell),
        ["web", "--serve"] => web::build_site(shell).and_then(|()| web::serve_site(shell)),
        ["dist"] => dist::write_all_archives(shell),
        ["dist", "--program"] => dist::write_program_archive(shell),
        ["gallery"] => gallery::draw_gallery(shell),
        ["bench"] => bench::run_benchmarks(shell),
        _ => bail!(USAGE),
    }
}
