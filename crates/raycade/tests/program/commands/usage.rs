//! Usage errors, the self-test, completions and a closed standard output.

use std::process::Stdio;

use crate::harness::TestDirectory;

#[test]
fn a_bad_option_is_refused_with_its_cause() {
    let directory = TestDirectory::new();
    directory.write("file", "");
    for (arguments, expected) in [
        ("", "--headless"),
        ("escape", "--headless"),
        ("excape", "escape"),
        ("--sede 1", "--seed"),
        ("--headless", "<GAME|FILE>"),
        ("escape --json", "--headless"),
        ("escape --fps 0", "1..=1000"),
        ("escape --256 --truecolor", "cannot be used with"),
        ("escape --headless --seed -1", "from 0 to 18446744073709551615"),
        ("escape --headless --size 31", "such as 31x31"),
        ("escape --headless --size 5x9", "from 7x7 to 1023x1023"),
        ("escape --headless --size 9x99999999999999", "from 7x7 to 1023x1023"),
        ("escape --headless --level 2", "--level has no use"),
        ("escape --headless --difficulty hard", "--difficulty has no use"),
        ("escape --headless --fov 180", "from 30 to 120"),
        ("escape --headless --fov NaN", "--fov"),
        ("escape --headless --frames 0", "--frames"),
        ("escape --headless --frames 99999999999", "24 hours"),
        ("escape --headless --screen 0x9", "from 1x1"),
        ("escape --headless --resolution 8193x9", "8192x8192"),
        ("escape --headless --png missing/a.png", "cannot write missing/a.png"),
        ("escape --headless --dump file", "cannot create file"),
        ("escape --headless --script missing", "cannot read missing"),
        ("escape --headless --script .", "cannot read ."),
        ("hunt --headless --size 9x9", "size has no use in Hunt"),
        ("zero-day --headless --level 9", "from 1 to 8"),
        ("zero-day --headless --daily", "needs a game that has a daily maze"),
        ("hunt --headless --difficulty brutal", "easy, normal or hard"),
        ("hunt --headless --record missing/a.replay", "cannot write missing/a.replay"),
        ("missing.level --headless", "cannot read missing.level"),
        ("check escape --difficulty hard", "no use in Escape"),
        ("check --effort 0", "--effort"),
        ("replay file --verify", "file, line 1"),
        ("bench render --simd mmx", "this machine has"),
        ("bench render --threads 0", "--threads"),
        ("bench render --resolution 0x0", "from 1x1"),
    ] {
        directory.assert_refused(arguments, expected);
    }
}

#[test]
fn the_self_test_passes_at_least_20_checks() {
    let stdout = TestDirectory::new().get_stdout("--selftest");
    assert!(stdout.lines().filter(|line| line.starts_with("ok ")).count() >= 20, "{stdout}");
}

#[test]
fn a_closed_pipe_gives_success_and_no_message() {
    let directory = TestDirectory::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = directory.create_command("escape --headless");
    let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn completions_list_commands_games_and_options() {
    let script = TestDirectory::new().get_stdout("completions bash");
    assert!(["selftest", "zero-day", "--difficulty"].iter().all(|name| script.contains(name)));
}
