//! The gilrs backend that a Windows build uses.

use std::process::Command;

/// Windows Gaming Input reports only to a focused window, which a terminal program does not own.
#[test]
fn windows_uses_xinput() {
    let output = Command::new(env!("CARGO"))
        .args(["tree", "--locked", "--package", "raycade-gamepad"])
        .args(["--target", "x86_64-pc-windows-msvc", "--prefix", "none", "--format", "{lib} {f}"])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let tree = String::from_utf8(output.stdout).unwrap();
    assert!(tree.lines().any(|line| line == "gilrs xinput"), "{tree}");
}
