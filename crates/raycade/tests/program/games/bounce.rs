//! Bounce's physics and scoring, through scripts.

use serde_json::Value;

use crate::harness::TestDirectory;

/// A level with a floor at y = 8, and an unreachable hoop.
fn build_flat_level() -> String {
    format!("oE . . . . . . S{}", ".".repeat(120))
}

/// The value of `field` after each tick. Each of `moves` is a tick count and the actions to hold.
fn trace_field(rows: &str, moves: &[(usize, &str)], field: &str) -> Vec<f64> {
    let script: String =
        moves.iter().map(|(ticks, keys)| format!("1 {keys}\n").repeat(*ticks)).collect();
    run_level(rows, &script).iter().map(|state| state[field].as_f64().unwrap()).collect()
}

fn run_level(rows: &str, script: &str) -> Vec<Value> {
    let directory = TestDirectory::new();
    directory.write_level("bounce", rows);
    directory.run_script("a.level", script)
}

/// The indices of the local minima of `ys`, since y increases downward.
fn find_apexes(ys: &[f64]) -> Vec<usize> {
    (1..ys.len() - 1).filter(|&tick| ys[tick] < ys[tick - 1] && ys[tick] <= ys[tick + 1]).collect()
}

#[test]
fn each_bounce_rises_three_tiles_at_rest_and_at_full_speed() {
    for (run_up, keys) in [("", "bounce"), ("right", "right bounce")] {
        let ys = trace_field(&build_flat_level(), &[(60, run_up), (1260, keys)], "y");
        let apexes = find_apexes(&ys);
        assert_eq!(apexes.len(), 10);
        assert!(apexes.iter().all(|&tick| (ys[0] - ys[tick] - 3.0).abs() <= 0.02));
        assert!(
            apexes
                .windows(2)
                .all(|pair| ((pair[1] - pair[0]) as f64 / 120.0 - 1.04).abs() <= 0.011)
        );
    }
}

#[test]
fn a_bounce_covers_its_documented_distance() {
    for (run_up, expected) in [("", 3.77), ("right", 6.27)] {
        let moves = [(60, run_up), (1, "right bounce"), (130, "right")];
        let [xs, vys] = ["x", "vy"].map(|name| trace_field(&build_flat_level(), &moves, name));
        let landing = (100..vys.len()).find(|&tick| vys[tick] < vys[tick - 1]).unwrap();
        assert!((xs[landing] - xs[59] - expected).abs() < 0.05, "{}", xs[landing] - xs[59]);
    }
}

#[test]
fn the_ball_reaches_full_speed_in_40_ticks_and_stops_in_60() {
    let vxs = trace_field(&build_flat_level(), &[(60, "right"), (90, "")], "vx");
    assert_eq!(vxs.iter().position(|&vx| vx >= 6.0), Some(39));
    assert_eq!(vxs.iter().position(|&vx| vx <= 0.0), Some(60 + 59));
}

#[test]
fn air_acceleration_is_two_fifths_of_ground_acceleration_with_no_drag() {
    let vxs = trace_field(&build_flat_level(), &[(1, "bounce"), (60, "right"), (50, "")], "vx");
    assert!(vxs[60..].iter().all(|vx| (vx - 3.6).abs() < 1e-3));
}

#[test]
fn a_fall_has_gravity_22_terminal_speed_14_and_restitution_0_35() {
    let vys = trace_field(&format!("S#E{}", " .#o".repeat(20)), &[(600, "")], "vy");
    assert!((vys[59] - 11.0).abs() < 1e-3);
    let [min, max] = [f64::min, f64::max].map(|combine| vys.iter().copied().fold(0.0, combine));
    assert!((max - 14.0).abs() < 1e-4 && (min + 4.9).abs() < 1e-3, "{min} {max}");
    assert!(vys[330..].iter().all(|vy| vy.abs() < 1e-9));
}

/// The status, lives, remaining hoops and score.
fn format_summary(state: &Value) -> String {
    format!(
        "{} {} {} {}",
        state["status"].as_str().unwrap(),
        state["lives"],
        state["hoops"],
        state["score"]
    )
}

#[test]
fn each_pickup_scores_once_and_lives_are_capped_at_five() {
    let states = run_level("Sc.o.c***...E", "130 right\n300 left\n600 right\n");
    assert_eq!(format_summary(states.last().unwrap()), "won 5 0 9000");
}

#[test]
fn the_door_is_solid_while_a_hoop_remains() {
    let states = run_level("o.S.E.", "200 right\n200 left\n200 right\n");
    assert_eq!(
        (format_summary(&states[0]), states[0]["x"].as_f64()),
        ("playing 3 1 0".into(), Some(3.5))
    );
    assert_eq!(format_summary(&states[2]), "won 3 0 3600");
}

#[test]
fn a_burst_costs_a_life_and_respawns_the_ball_at_the_latest_checkpoint() {
    let states = run_level("Sc.c.o.^.E", &"1 right\n".repeat(900));
    let burst =
        states.iter().position(|state| state["narration"][0] == "Burst on a spike.").unwrap();
    assert_eq!(
        [47, 48].map(|ticks| format_summary(&states[burst + ticks])),
        ["playing 3 0 500", "playing 2 0 500"]
    );
    assert_eq!(["x", "vx"].map(|name| states[burst + 48][name].as_f64()), [Some(3.5), Some(0.0)]);
    assert_eq!(format_summary(states.last().unwrap()), "lost 0 0 500");
}

#[test]
fn impassable_walls_and_spikes_are_never_reported_winnable() {
    let directory = TestDirectory::new();
    let wall = format!(". . . . .{} So..#.o.E", " ....#".repeat(4));
    for (rows, expected) in [
        (&*wall, "unproven: the autopilot did not reach the hoop at line 12, column 7"),
        (
            ". . . . S......o^^^^^^^^^^^^..E",
            "unproven: the autopilot did not reach the door at line 7, column 23",
        ),
        ("S.E#o", "unwinnable: the hoop at line 3, column 5 is sealed off"),
    ] {
        directory.write_level("bounce", rows);
        let output = directory.get_failure_output("check a.level");
        assert!(output.contains(expected), "{output}");
    }
}
