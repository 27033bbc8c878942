//! How each output option treats an existing file at its path.

use std::fs::{self, File};
use std::process::Output;

use crate::harness::TestDirectory;

/// Each command that writes a file, with `{}` for the name, and the extension of that file's kind.
const WRITERS: [(&str, &str); 12] = [
    ("escape --headless --json --record {}", "replay"),
    ("escape --headless --resolution 32x20 --png {}", "png"),
    ("check a.level --proof {}", "replay"),
    ("check a.level --png {}", "png"),
    ("replay input.replay --resolution 32x20 --gif {}", "gif"),
    ("bench render --frames 1 --resolution 32x20 --png {}", "png"),
    ("maze gen --size 3x2 --seed 1 --output {}", "txt"),
    ("maze gen --size 3x2 --seed 1 --output {}", "svg"),
    ("maze gen --size 3x2 --seed 1 --output {}", "png"),
    ("maze gen --size 3x2 --seed 1 --output {}", "level"),
    ("maze solve input.txt --output {}", "txt"),
    ("maze solve input.txt --output {}", "level"),
];
const EXTENSIONS: [&str; 6] = ["replay", "png", "gif", "txt", "svg", "level"];

/// A directory with the inputs of [`WRITERS`], and a file `sample.EXTENSION` of each kind.
fn create_directory() -> TestDirectory {
    let directory = TestDirectory::new();
    directory.write_level("hunt", "S.E");
    directory.assert_succeeds("escape --headless --json --seed 5 --record input.replay");
    directory.assert_succeeds(
        "escape --headless --seed 6 --record sample.replay --resolution 9x9 --png sample.png",
    );
    directory.assert_succeeds("replay sample.replay --resolution 9x9 --gif sample.gif");
    directory.assert_succeeds("maze gen --size 2x2 --output input.txt");
    for extension in ["txt", "svg", "level"] {
        directory.assert_succeeds(&format!("maze gen --size 4x4 --output sample.{extension}"));
    }
    directory
}

#[track_caller]
fn get_stderr(directory: &TestDirectory, arguments: &str) -> String {
    let Output { status, stderr, .. } = directory.run(arguments);
    let stderr = String::from_utf8(stderr).unwrap();
    assert!(status.success(), "{arguments}: {stderr}");
    stderr
}

#[test]
fn another_kind_of_file_is_refused_before_any_work_whatever_its_name() {
    let directory = create_directory();
    for (command, extension) in WRITERS {
        let name = format!("out.{extension}");
        let others = EXTENSIONS.iter().filter(|&&other| other != extension);
        let samples = others.map(|other| directory.read(&format!("sample.{other}")));
        // Under the name of a level or a replay, unknown contents count as a damaged one.
        let notes = (!["level", "replay"].contains(&extension)).then(|| b"My notes".to_vec());
        for contents in samples.chain(notes) {
            directory.write(&name, &contents);
            let output = directory.run(&command.replace("{}", &name));
            assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{command}");
            assert!(String::from_utf8(output.stderr).unwrap().contains("it holds"), "{command}");
            assert_eq!(directory.read(&name), contents, "{command}");
        }
    }
}

#[test]
fn a_level_is_recognised_in_any_encoding() {
    let directory = create_directory();
    let text = "\u{feff}// Mine\r\n\r\nName: A\r\nGAME: hunt\r\n\r\nS?E\r\n";
    directory.write("mine", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    directory.assert_refused("check --png mine a.level", "it holds a level, not a PNG picture");
}

#[test]
fn an_existing_level_or_replay_is_renamed_and_an_image_or_maze_is_replaced() {
    let directory = create_directory();
    for (index, (command, extension)) in WRITERS.into_iter().enumerate() {
        let [name, second, third] =
            ["", "-2", "-3"].map(|suffix| format!("o{index}{suffix}.{extension}"));
        let sample = directory.read(&format!("sample.{extension}"));
        directory.write(&name, &sample);
        directory.write(&second, "taken");
        let stderr = get_stderr(&directory, &command.replace("{}", &name));
        assert_ne!(directory.read(&name), sample, "{command}");
        assert_eq!(directory.read(&second), b"taken");
        if ["level", "replay"].contains(&extension) {
            assert_eq!(directory.read(&third), sample, "{command}");
            assert!(stderr.contains(&format!("{name} has been moved to {third}")), "{stderr}");
        } else {
            assert!(stderr.is_empty() && !directory.path(&third).exists(), "{command}");
        }
    }
}

#[test]
fn a_damaged_replay_and_an_annotated_maze_are_renamed() {
    let directory = create_directory();
    let annotated = [b"For Monday's class\n\n".to_vec(), directory.read("sample.txt")].concat();
    directory.write("m.txt", &annotated);
    directory.write("r.replay", [0; 9]);
    directory.assert_succeeds("maze gen --output m.txt");
    directory.assert_succeeds("check a.level --proof r.replay");
    assert_eq!([directory.read("m-2.txt"), directory.read("r-2.replay")], [annotated, vec![0; 9]]);
}

#[test]
fn a_maze_of_any_width_is_recognised() {
    let directory = TestDirectory::new();
    for size in ["200x200", "20000x1", "1x1", "2x2"] {
        directory.assert_succeeds(&format!("maze gen --size {size} --solution --output m.txt"));
    }
    assert_eq!(directory.list_files(""), ["m.txt"]);
}

#[test]
fn an_identical_replay_or_an_empty_file_is_not_renamed() {
    let directory = TestDirectory::new();
    directory.write("a.replay", "");
    for _ in 0..2 {
        let arguments = "escape --size 7x7 --headless --demo --record a.replay";
        assert_eq!(get_stderr(&directory, arguments), "");
    }
    assert_eq!(directory.list_files(""), ["a.replay"]);
}

#[test]
fn a_derived_name_skips_existing_files() {
    let directory = create_directory();
    for name in ["p-2.replay", "p-2.png"] {
        directory.write(name, "taken");
    }
    let stderr = get_stderr(&directory, "check a.level sample.level --proof p.replay --png p.png");
    assert!(stderr.contains("sample.level is saved in p-3.replay"), "{stderr}");
    assert_eq!([directory.read("p-2.replay"), directory.read("p-2.png")], [b"taken"; 2]);
    assert_eq!(directory.get_json("replay p-3.replay --json")["game"], "escape");
    assert_ne!(directory.read_png("p-3.png"), directory.read_png("p.png"));
}

#[test]
fn an_input_is_refused_through_a_link_or_standard_input() {
    let directory = create_directory();
    let maze = directory.read("input.txt");
    fs::hard_link(directory.path("input.txt"), directory.path("hard.txt")).unwrap();
    directory.assert_refused("maze solve input.txt --output hard.txt", "is being read");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("input.replay", directory.path("soft")).unwrap();
        directory.assert_refused("check input.replay --proof soft", "is being read");
        directory.assert_refused("soft --headless --record input.replay", "is being read");
    }
    let mut command = directory.create_command("maze solve - --output input.txt");
    let output = command.stdin(File::open(directory.path("hard.txt")).unwrap()).output().unwrap();
    assert_eq!((output.status.code(), directory.read("input.txt")), (Some(2), maze));
}

#[test]
fn one_name_is_refused_for_two_outputs() {
    let directory = TestDirectory::new();
    fs::create_dir(directory.path("d")).unwrap();
    for arguments in [
        "check bounce --proof x --png ./x",
        "escape --headless --record x --png d/../x",
        "escape --headless --record x --dump x",
        "escape --headless --png d/0000.png --dump d",
    ] {
        directory.assert_refused(arguments, "is given to two outputs");
    }
    assert_eq!((directory.list_files("").len(), directory.list_files("d").len()), (1, 0));
}

#[test]
fn a_shorter_dump_removes_the_old_frames_and_nothing_else() {
    let directory = TestDirectory::new();
    let dump = "escape --headless --json --screen 20x9 --dump d --frames";
    directory.assert_succeeds(&format!("{dump} 9"));
    directory.write("d/2027.png", directory.read("d/0000.png"));
    for name in ["d/0005.ansi", "d/0001.txt", "d/1.png"] {
        directory.write(name, "My notes");
    }
    directory.assert_refused(&format!("{dump} 6"), "0005.ansi: it holds another kind of file");
    assert_eq!(directory.list_files("d").len(), 21);

    fs::remove_file(directory.path("d/0005.png")).unwrap();
    directory.assert_succeeds(&format!("{dump} 1"));
    let expected = ["0000.ansi", "0000.png", "0001.txt", "0005.ansi", "1.png", "2027.png"];
    assert_eq!(directory.list_files("d"), expected);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_preserved_and_its_target_is_written() {
    let directory = TestDirectory::new();
    std::os::unix::fs::symlink("target.replay", directory.path("link")).unwrap();
    for game in ["escape", "hunt"] {
        directory.assert_succeeds(&format!("{game} --headless --json --record link"));
        assert_eq!(directory.get_json("replay link --json")["game"], game);
    }
    assert!(directory.path("link").is_symlink());
    assert_eq!(directory.get_json("replay target-2.replay --json")["game"], "escape");
}

#[cfg(unix)]
#[test]
fn devices_and_pipes_are_written_directly() {
    let directory = TestDirectory::new();
    directory.write_level("hunt", "S.E");
    directory.assert_succeeds("check a.level a.level --proof /dev/null --png /dev/null");
    assert!(directory.get_stdout("maze gen --output /dev/stdout").starts_with("+---+"));
    assert!(directory.get_stdout("new hunt /dev/stdout").contains("game: hunt"));

    let arguments = "escape --headless --json --record /dev/stdout";
    let mut command = directory.create_command(arguments);
    assert!(
        command.stdout(File::create(directory.path("log")).unwrap()).status().unwrap().success()
    );
    let stdout = directory.get_stdout(arguments);
    assert!(stdout.starts_with('{') && stdout.matches("raycade replay: 1").count() == 1);
    assert_eq!(directory.read("log"), stdout.as_bytes());

    let pipe_path = directory.path("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe_path).status().unwrap().success());
    let reader = std::thread::spawn(|| fs::read_to_string(pipe_path).unwrap());
    directory.assert_succeeds("escape --headless --json --record pipe");
    assert!(reader.join().unwrap().starts_with("raycade replay: 1"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_gives_exit_status_2_and_changes_no_file() {
    let directory = create_directory();
    let (names, program) = (directory.list_files(""), env!("CARGO_BIN_EXE_raycade"));
    for (command, extension) in WRITERS.into_iter().chain([("new hunt new-{}", "level")]) {
        let name = format!("sample.{extension}");
        let sample = directory.read(&name);
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            &format!("ulimit -f 0; exec \"$0\" {}", command.replace("{}", &name)),
            program,
        ]);
        let output = shell.current_dir(directory.root()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{command}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("cannot write"), "{command}");
        assert_eq!((&directory.list_files(""), directory.read(&name)), (&names, sample));
    }
}

#[test]
fn solve_refuses_to_overwrite_its_input() {
    let directory = TestDirectory::new();
    directory.assert_succeeds("maze gen --size 3x3 --output a.txt");
    directory.assert_refused("maze solve a.txt --output a.txt", "is being read");
}

#[test]
fn no_output_is_written_over_the_file_that_is_being_read() {
    let directory = TestDirectory::new();
    directory.write_level("hunt", "S.E");
    directory.assert_succeeds("check a.level --proof a.replay");
    directory.assert_succeeds("check a.replay --proof again.replay");
    let before = ["a.level", "again.replay"].map(|name| directory.read(name));
    for arguments in [
        "check a.level --proof a.level",
        "check a.level --png ./a.level",
        "a.level --headless --record a.level",
        "a.level --headless --png a.level",
        "replay a.replay --gif a.replay",
    ] {
        directory.assert_refused(arguments, "will not be written over");
    }
    assert_eq!(["a.level", "a.replay"].map(|name| directory.read(name)), before);
}
