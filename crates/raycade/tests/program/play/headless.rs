//! `--headless`: its output, PNG files and frame dumps.

use std::fs;

use vt100::{Color, Parser};

use crate::harness::TestDirectory;

#[test]
fn a_demo_runs_until_it_wins_and_reports_its_narration() {
    let state = TestDirectory::new().get_json("Escape --headless --demo --seed 3 --json");
    assert_eq!([&state["game"], &state["status"]], ["escape", "won"]);
    assert_eq!(state["narration"].as_array().unwrap().last().unwrap(), "You escaped!");
}

#[test]
fn a_frame_is_two_ticks_and_the_default_is_one_frame() {
    let directory = TestDirectory::new();
    assert_eq!(directory.get_json("escape --headless --json")["tick"], 2);
    assert_eq!(directory.get_json("escape --headless --json --demo --frames 50")["tick"], 100);
}

#[test]
fn an_even_maze_side_is_rounded_up_to_odd() {
    let directory = TestDirectory::new();
    let [even, odd] = ["10X20", "11x21"]
        .map(|size| directory.get_json_lines(&format!("escape --headless --json --size {size}")));
    assert_eq!(even, odd);
}

#[test]
fn the_pixels_depend_on_the_seed_and_each_display_option() {
    let directory = TestDirectory::new();
    let get_checksum = |options: &str| {
        let stdout = directory.get_stdout(&format!("escape --headless {options}"));
        assert_eq!(stdout.lines().filter(|line| line.len() == 100).count(), 40, "{stdout}");
        stdout.split_once("pixel checksum").unwrap().1.to_owned()
    };
    assert_eq!(get_checksum(""), get_checksum("--seed 1"));
    for options in ["--seed 2", "--fov 90", "--no-floor", "--no-map"] {
        assert_ne!(get_checksum(options), get_checksum(""), "{options}");
    }
}

#[test]
fn a_png_has_the_requested_resolution() {
    let directory = TestDirectory::new();
    for (width, height) in [(1, 1), (333, 201)] {
        directory.assert_succeeds(&format!(
            "escape --headless --resolution {width}x{height} --png a.png"
        ));
        assert_eq!(directory.read_png("a.png").0, (width, height));
    }
}

#[test]
fn dumped_bytes_decode_to_the_dumped_pixels_at_40_db() {
    let directory = TestDirectory::new();
    directory.assert_succeeds("escape --headless --demo --frames 30 --screen 80x24 --dump frames");
    assert_eq!(fs::read_dir(directory.path("frames")).unwrap().count(), 60);
    let mut terminal = Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    for frame in 0..30 {
        terminal.process(&directory.read(&format!("frames/{frame:04}.ansi")));
        let (size, samples) = directory.read_png(&format!("frames/{frame:04}.png"));
        assert_eq!(size, (80, 48));
        let displayed = (0..80 * 48).flat_map(|index| {
            let cell = terminal.screen().cell(index / 160, index % 80).unwrap();
            let is_foreground =
                matches!((cell.contents(), index / 80 % 2), ("█", _) | ("▀", 0) | ("▄", 1));
            match if is_foreground { cell.fgcolor() } else { cell.bgcolor() } {
                Color::Rgb(red, green, blue) => [red, green, blue],
                other => panic!("{other:?} is not a 24-bit colour"),
            }
        });
        let squared_error: u32 =
            displayed.zip(&samples).map(|(a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum();
        assert!(f64::from(squared_error) / samples.len() as f64 <= 6.5, "frame {frame}");
    }
}
