//! Runs the program among fixed input files, and captures all of its output.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

use serde_json::Value;

use crate::harness::TestDirectory;

/// These errors come after the options are accepted, because the tests have no such device.
const MISSING_DEVICE_ERRORS: [&str; 2] = ["there is no terminal", "cannot use a window"];

/// What a run printed and wrote, without its timings.
#[derive(Clone, PartialEq)]
pub struct Observation {
    pub is_refused: bool,
    stdout: String,
    pub stderr: String,
    pub files: BTreeMap<String, Vec<u8>>,
}

/// A directory of input files, from which each run's outputs are removed.
pub struct Fixture {
    directory: TestDirectory,
    input_names: BTreeSet<String>,
    observations: BTreeMap<String, Observation>,
}

impl Fixture {
    pub fn new() -> Self {
        let directory = TestDirectory::new();
        directory.write_level("hunt", "S.E");
        directory.write("b.level", "game: escape\nS.E");
        directory.write("c.level", "game: escape\nS..E");
        directory.write("wait.txt", "12\n");
        directory.write("turns.txt", "look\nguide\nnorth\nsouth\neast\nwest\nwatch 1\ninfo\n");
        directory.assert_succeeds("maze gen --size 4x4 --seed 9 --output maze.txt");
        directory.assert_succeeds("check a.level --proof a.replay");
        directory.run_script("escape --record long.replay", "126 turn=50");
        let input_names = directory.list_files("").into_iter().collect();
        Self { directory, input_names, observations: BTreeMap::new() }
    }

    pub fn add_input(&mut self, name: &str, contents: &str) {
        self.directory.write(name, contents);
        self.input_names.insert(name.into());
    }

    /// Runs the program, unless the result for `arguments` is cached.
    pub fn observe_run(&mut self, arguments: &str) -> Observation {
        if let Some(observation) = self.observations.get(arguments) {
            return observation.clone();
        }
        let mut command = self.directory.create_command(arguments);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("SSH_TTY", "none");
        let home = TestDirectory::new();
        command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, home.root())));
        command.stdin(fs::File::open(self.directory.path("turns.txt")).unwrap());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut reader = BufReader::new(child.stdout.take().unwrap());
        let mut stdout = String::new();
        if arguments.starts_with("bench") {
            // The first line shows the effect of an option, and the others take many seconds.
            if reader.read_line(&mut stdout).unwrap() > 0 {
                child.kill().unwrap();
            }
        } else {
            reader.read_to_string(&mut stdout).unwrap();
        }
        let output = child.wait_with_output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(!stderr.contains("panicked"), "{arguments}: {stderr}");
        let is_refused = output.status.code() == Some(2)
            && !MISSING_DEVICE_ERRORS.iter().any(|error| stderr.contains(error));
        let (stdout, files) = (remove_timings(&stdout), self.take_output_files());
        let observation = Observation { is_refused, stdout, stderr, files };
        self.observations.insert(arguments.into(), observation.clone());
        observation
    }

    fn take_output_files(&self) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        let names = self.directory.list_files("");
        for name in names.into_iter().filter(|name| !self.input_names.contains(name)) {
            let path = self.directory.path(&name);
            if path.is_dir() {
                for frame in self.directory.list_files(&name) {
                    files.insert(format!("{name}/{frame}"), fs::read(path.join(frame)).unwrap());
                }
                fs::remove_dir_all(path).unwrap();
            } else {
                files.insert(name, fs::read(&path).unwrap());
                fs::remove_file(path).unwrap();
            }
        }
        files
    }
}

fn remove_timings(stdout: &str) -> String {
    let remove_from_line = |line: &str| match serde_json::from_str(line) {
        Ok(Value::Object(mut fields)) if fields.contains_key("bench") => {
            fields.retain(|name, value| !value.is_f64() && name != "mazes");
            Value::Object(fields).to_string()
        }
        _ if line.ends_with("ms each") => line.split(" in ").next().unwrap().into(),
        _ => line.into(),
    };
    stdout.lines().map(remove_from_line).collect::<Vec<_>>().join("\n")
}
