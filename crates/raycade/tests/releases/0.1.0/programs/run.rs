//! The released example programs still build and work.

use std::process::Command;

fn read_output(program: &str) -> Vec<u8> {
    let output = Command::new(program).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[test]
fn thin_ice_conforms() {
    for (name, result) in raycade_conformance::self_test(raycade_examples_0_1::GAMES) {
        assert_eq!(result, Ok(()), "{name}");
    }
}

#[test]
fn room_writes_a_complete_image() {
    let output = read_output(env!("CARGO_BIN_EXE_room-0-1"));
    let pixels = output.strip_prefix(b"P6 960 540 255\n").unwrap();
    assert_eq!(pixels.len(), 960 * 540 * 3);
    assert!(pixels.iter().any(|&channel| channel > 200), "the orb is visible");
}

#[test]
fn solve_reports_each_solver() {
    let output = String::from_utf8(read_output(env!("CARGO_BIN_EXE_solve-0-1"))).unwrap();
    for solver in ["bfs", "astar", "bidirectional"] {
        let line = output.lines().find(|line| line.starts_with(solver)).unwrap();
        assert!(line.ends_with("cells explored"), "{line}");
    }
}
