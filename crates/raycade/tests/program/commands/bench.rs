//! `raycade bench`.

use crate::harness::TestDirectory;

#[test]
fn the_terminal_benchmark_gives_the_same_bytes_each_time() {
    let measure_bytes = || {
        let games = TestDirectory::new().get_json_lines("bench terminal --frames 5 --json");
        games.iter().map(|game| game["bytes_per_frame"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    let first = measure_bytes();
    assert!(first.len() == 5 && first.iter().all(|&bytes| bytes > 100) && first == measure_bytes());
}

#[test]
fn the_benchmark_draws_the_same_pixels_on_any_number_of_threads() {
    let directory = TestDirectory::new();
    let run_bench = |options| {
        directory.get_json_lines(&format!(
            "bench render --resolution 160x100 --frames 9 --json {options}"
        ))
    };
    let (one, three) = (&run_bench("--png a.png")[0], &run_bench("--threads 3")[0]);
    assert!(one["ns_per_pixel"].as_f64().unwrap() > 0.0 && one["simd"].is_string());
    assert_eq!((&one["threads"], &one["checksum"]), (&1.into(), &three["checksum"]));
    assert_eq!(directory.read_png("a.png").0, (160, 100));
}

#[test]
fn the_maze_benchmark_reports_generation_and_solving_times() {
    let times = TestDirectory::new().get_json("bench maze --size 30x20 --json");
    assert!(
        ["generate_ns_per_cell", "solve_ns_per_cell"]
            .iter()
            .all(|name| times[name].as_f64() > Some(0.0))
    );
}
