//! maudio is a dependency only on the targets where it builds.

use std::process::Command;

fn depends_on_maudio(target: &str) -> bool {
    let arguments = ["tree", "--locked", "--package", "raycade-audio", "--target", target];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).contains("maudio-sys")
}

#[test]
fn targets_where_maudio_does_not_build_omit_it() {
    for target in [
        "armv7-unknown-linux-gnueabihf",
        "riscv64gc-unknown-linux-gnu",
        "x86_64-pc-windows-gnu",
        "x86_64-unknown-linux-musl",
    ] {
        assert!(!depends_on_maudio(target), "{target}");
    }
}

#[test]
fn the_main_desktop_targets_depend_on_maudio() {
    for target in ["aarch64-apple-darwin", "x86_64-pc-windows-msvc", "x86_64-unknown-linux-gnu"] {
        assert!(depends_on_maudio(target), "{target}");
    }
}
