//! `--script`.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use crate::harness::TestDirectory;
use crate::harness::inputs::encode_for_windows;

const SCRIPT_ARGUMENTS: &str = "escape --headless --seed 0 --script moves";
const SCRIPT_TEXT: &str = "0\n120 forward\n\n// Turn round.\n30 turn=600\n60 forward sprint\n";

#[test]
fn each_line_is_answered_with_the_state_after_it() {
    let directory = TestDirectory::new();
    directory.write("moves", SCRIPT_TEXT);
    let states = directory.get_json_lines(SCRIPT_ARGUMENTS);
    let get_number = |line: usize, name: &str| states[line][name].as_f64().unwrap();
    let get_distance = |line| get_number(line, "x") + get_number(line, "y") - 3.0;
    assert_eq!(states.iter().map(|state| &state["tick"]).collect::<Vec<_>>(), [0, 120, 150, 210]);
    assert!((get_distance(1) - 3.2).abs() < 1e-3 && (get_distance(3) - 0.7).abs() < 1e-3);
    assert!((get_number(2, "heading") - get_number(0, "heading") - 180.0).abs() < 1e-9);
}

#[test]
fn each_piped_line_is_answered_before_the_next_is_sent() {
    let directory = TestDirectory::new();
    let mut command = directory.create_command("escape --headless --script -");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut responses = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, tick) in [("5 back\n", 5), ("7\r\n", 12), ("0\n", 12)] {
        child.stdin.as_ref().unwrap().write_all(line.as_bytes()).unwrap();
        let state: Value = serde_json::from_str(&responses.next().unwrap().unwrap()).unwrap();
        assert_eq!(state["tick"], tick);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn encoding_and_line_endings_do_not_change_a_script() {
    let directory = TestDirectory::new();
    directory.write("moves", SCRIPT_TEXT);
    let expected = directory.get_stdout(SCRIPT_ARGUMENTS);
    let variants = [SCRIPT_TEXT.replace('\n', "\r").into(), SCRIPT_TEXT.trim_end().into()];
    for bytes in encode_for_windows(SCRIPT_TEXT).into_iter().chain(variants) {
        directory.write("moves", &bytes);
        assert_eq!(directory.get_stdout(SCRIPT_ARGUMENTS), expected, "{bytes:?}");
    }
}

#[test]
fn a_parse_error_gives_its_line() {
    let directory = TestDirectory::new();
    directory.write("moves", "1 forward\r\n\r\n1 fly\r\n");
    directory.assert_refused(SCRIPT_ARGUMENTS, "moves, line 3: Escape has no action \"fly\"");
}

#[test]
fn a_script_past_a_limit_is_refused() {
    let directory = TestDirectory::new();
    directory.write("moves", "1\n10368000\n");
    directory.assert_refused(SCRIPT_ARGUMENTS, "24 hours");
    File::create(directory.path("moves")).unwrap().set_len((64 << 20) + 1).unwrap();
    directory.assert_refused(SCRIPT_ARGUMENTS, "64 MiB");
}
