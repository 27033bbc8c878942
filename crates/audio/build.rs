//! Sets `cfg(miniaudio)` on the targets for which the manifest depends on maudio.

use std::env;

fn main() {
    let target = env::var("TARGET").expect("Cargo sets TARGET");
    println!("cargo::rerun-if-changed=Cargo.toml");
    println!("cargo::rustc-check-cfg=cfg(miniaudio)");
    if include_str!("Cargo.toml").contains(&format!("{target}.dependencies.maudio")) {
        println!("cargo::rustc-cfg=miniaudio");
    } else {
        println!("cargo::warning=there is no sound backend for {target}, so games will be silent");
    }
}
