//! Maze Lab, through scripts.

use serde_json::{Value, json};

use crate::harness::TestDirectory;
use crate::harness::inputs::LOOPED_MAZE;

fn collect_field(states: &[Value], name: &str) -> Value {
    states.iter().map(|state| state[name].clone()).collect()
}

#[test]
fn the_default_maze_is_carved_in_two_seconds_and_matches_maze_solve() {
    let directory = TestDirectory::new();
    let states = directory.run_script("maze-lab --seed 42", "230\n12\n900");
    assert_eq!(collect_field(&states, "phase"), json!(["carving", "searching", "done"]));
    directory.assert_succeeds("maze gen --seed 42 --output a.txt");
    let solution = directory.get_json("maze solve a.txt --json");
    for name in ["width", "height", "moves", "explored"] {
        assert_eq!(states[2][name], solution[name]);
    }
    assert!(states[2]["narration"][0].as_str().unwrap().starts_with("Solved with bfs: a route of"));
}

#[test]
fn every_generator_takes_about_two_seconds() {
    let script = "1 next-generator\n200\n42\n".repeat(10);
    for states in TestDirectory::new().run_script("maze-lab", &script).chunks(3) {
        assert_eq!(
            collect_field(states, "phase"),
            json!(["carving", "carving", "searching"]),
            "{}",
            states[0]
        );
    }
}

#[test]
fn pause_step_and_speed_advance_the_search_by_exact_amounts() {
    let script = "1 replay-solver\n120\n1 pause\n500\n1 step\n1 step-back\n1 step-back\n1 speed=1/2\n1 pause\n48";
    let states = TestDirectory::new().run_script("maze-lab", script);
    assert_eq!(
        collect_field(&states, "explored"),
        json!([0, 125, 125, 125, 126, 125, 124, 124, 124, 149])
    );
}

#[test]
fn a_typed_seed_gives_the_maze_of_that_seed() {
    let directory = TestDirectory::new();
    let typed = directory.run_script("maze-lab", "1 digit=9\n300\n1 digit=4\n1 digit=2\n1200");
    let given = directory.run_script("maze-lab --seed 42", "1200");
    assert_eq!([&typed[4]["step"], &typed[4]["moves"]], [&given[0]["step"], &given[0]["moves"]]);
}

#[test]
fn only_the_default_size_shrinks_to_fit_a_terminal() {
    let (directory, script) = (TestDirectory::new(), "1\n1 race=astar\n1 race=off\n1 size=40x24");
    let states = directory.run_script("maze-lab --screen 80x18", script);
    assert_eq!(collect_field(&states, "width"), json!([25, 18, 25, 40]));
    assert_eq!(collect_field(&states, "height"), json!([15, 14, 15, 24]));
}

#[test]
fn a_maze_from_a_file_is_searched_at_once_and_its_replay_needs_no_file() {
    let directory = TestDirectory::new();
    directory.write("a.txt", LOOPED_MAZE);
    let states = directory
        .run_script("maze-lab --maze a.txt --record a.replay", "0\n1 solver=astar\n600\n1 finish");
    assert_eq!(collect_field(&states, "phase"), json!(["searching", "searching", "done", "done"]));
    assert_eq!([&states[3]["moves"], &states[3]["status"]], [&json!(4), &json!("won")]);
    directory.write("a.txt", "");
    assert_eq!(
        directory.get_json("replay a.replay --verify --json")["checksum"],
        states[3]["checksum"]
    );
    directory.write("moves", "1 solver=dfs new-maze");
    directory.assert_refused("maze-lab --headless --script moves", "only one command");
}
