//! Runs the program in a temporary directory.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub struct TestDirectory(TempDir);

impl TestDirectory {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    /// Writes the file `name`, and creates its parent directories.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn read_text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// The sorted names in the subdirectory `name`, hidden ones included.
    pub fn list_files(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort_unstable();
        names
    }

    pub fn create_command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_raycade"));
        command.args(arguments.split_whitespace()).current_dir(self.root());
        command
    }

    /// Runs the program with the whitespace-separated `arguments`, whatever its exit status.
    pub fn run(&self, arguments: &str) -> Output {
        self.create_command(arguments).output().unwrap()
    }

    #[track_caller]
    pub fn assert_succeeds(&self, arguments: &str) {
        self.get_stdout(arguments);
    }

    /// Asserts that the program succeeds, and returns its standard output.
    #[track_caller]
    pub fn get_stdout(&self, arguments: &str) -> String {
        let Output { status, stdout, stderr } = self.run(arguments);
        assert!(status.success(), "{arguments}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    /// Asserts that the program succeeds, and parses each line of its standard output as JSON.
    #[track_caller]
    pub fn get_json_lines(&self, arguments: &str) -> Vec<Value> {
        self.get_stdout(arguments).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Like [`Self::get_json_lines`], but returns only the first line.
    #[track_caller]
    pub fn get_json(&self, arguments: &str) -> Value {
        self.get_json_lines(arguments).remove(0)
    }

    /// Asserts exit status 1, a negative result, and returns standard output then standard error.
    #[track_caller]
    pub fn get_failure_output(&self, arguments: &str) -> String {
        let Output { status, stdout, stderr } = self.run(arguments);
        let text = String::from_utf8([stdout, stderr].concat()).unwrap();
        assert_eq!(status.code(), Some(1), "{arguments}: {text}");
        text
    }

    /// Writes `a.level` for `game`. Spaces separate the `rows` of the grid.
    pub fn write_level(&self, game: &str, rows: &str) {
        self.write("a.level", format!("game: {game}\n\n{}\n", rows.replace(' ', "\n")));
    }

    /// Runs `lines` as a headless script, and returns the state after each line.
    #[track_caller]
    pub fn run_script(&self, arguments: &str, lines: &str) -> Vec<Value> {
        self.write("moves", lines);
        self.get_json_lines(&format!("{arguments} --headless --script moves"))
    }

    /// Asserts exit status 2, and that standard error contains `expected`.
    #[track_caller]
    pub fn assert_refused(&self, arguments: &str, expected: &str) {
        let output = self.run(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{arguments}: {message}");
        assert!(message.contains(expected), "{arguments}: {message}");
    }

    /// Returns the width and height of a PNG file, and its samples: RGB bytes or palette indices.
    pub fn read_png(&self, name: &str) -> ((u32, u32), Vec<u8>) {
        let mut reader = png::Decoder::new(Cursor::new(self.read(name))).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut samples).unwrap();
        ((info.width, info.height), samples)
    }

    /// Returns the width and height of a GIF file, and each frame's delay in centiseconds.
    pub fn read_gif(&self, name: &str) -> ((u16, u16), Vec<u16>) {
        let decoder = gif::Decoder::new(Cursor::new(self.read(name))).unwrap();
        let size = (decoder.width(), decoder.height());
        (size, decoder.into_iter().map(|frame| frame.unwrap().delay).collect())
    }
}
