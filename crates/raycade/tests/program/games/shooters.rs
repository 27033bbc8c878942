//! The tuning and built-in levels of Hunt and Zero Day, through scripts.

use std::fs;

use crate::harness::TestDirectory;

const GAMES_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../games");
const LEVELS: [(&str, u32); 3] = [("hunt", 1), ("zero-day", 1), ("zero-day", 2)];

/// Returns the header and the grid of a built-in level.
fn read_level(game: &str, level: u32) -> (String, String) {
    let text =
        fs::read_to_string(format!("{GAMES_DIRECTORY}/{game}/levels/{level}.level")).unwrap();
    let (header, grid) = text.split_once("\n\n").unwrap();
    (header.into(), grid.into())
}

#[test]
fn the_levels_have_their_documented_sizes_and_contents() {
    let statistics = LEVELS.map(|(game, level)| {
        let grid = read_level(game, level).1;
        let count_cells = |letters: &str| grid.matches(|letter| letters.contains(letter)).count();
        [
            grid.find('\n').unwrap(),
            grid.lines().count(),
            count_cells("mrg"),
            count_cells("K"),
            count_cells("L"),
        ]
    });
    assert_eq!(statistics, [[16, 16, 8, 0, 0], [24, 15, 5, 1, 1], [28, 17, 7, 1, 1]]);
}

#[test]
fn the_autopilot_wins_each_level_when_empty_and_on_six_seeds_when_populated() {
    let directory = TestDirectory::new();
    for (game, level) in LEVELS {
        let (header, grid) = read_level(game, level);
        directory.write("empty.level", format!("{header}\n{}", grid.replace(['m', 'r', 'g'], ".")));
        directory.write("full.level", format!("{header}\n{grid}"));
        for options in
            (1..=6).map(|seed| format!("full.level --seed {seed}")).chain(["empty.level".into()])
        {
            let end = directory.get_json(&format!("{options} --headless --demo --json"));
            assert_eq!(end["status"], "won", "{game} {level}: {options}");
        }
    }
}

#[test]
fn ammo_but_no_keycard_carries_over_and_the_episode_is_won() {
    let states = TestDirectory::new().run_script("zero-day --demo", &"12\n".repeat(2000));
    let level_2_index = states.iter().position(|state| state["level"] == 2).unwrap();
    let (before, after) = (&states[level_2_index - 1], &states[level_2_index]);
    assert_eq!((&before["keycard"], &after["keycard"]), (&true.into(), &false.into()));
    assert_eq!((&after["status"], &after["enemies"]), (&"playing".into(), &7.into()));
    assert_eq!(after["ammo"].as_i64(), before["ammo"].as_i64().max(Some(12)));
    assert_eq!(states.last().unwrap()["status"], "won");
}

#[test]
fn a_player_who_never_fires_loses_at_least_40_health() {
    let directory = TestDirectory::new();
    for (game, level) in LEVELS {
        let arguments = if level == 1 { game.into() } else { format!("{game} --level {level}") };
        directory
            .assert_succeeds(&format!("{arguments} --headless --demo --json --record a.replay"));
        let replay = directory.read_text("a.replay");
        let moves =
            replay.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
        let script_without_fire: String =
            moves.flat_map(|line| [line.trim_end_matches(" fire"), "\n"]).collect();
        let states = directory.run_script(&arguments, &script_without_fire);
        assert!(states.iter().any(|state| state["health"].as_i64() <= Some(60)), "{game} {level}");
    }
}

#[test]
fn hunt_has_its_documented_fire_rate_range_turn_rate_and_damage() {
    let directory = TestDirectory::new();
    directory.write_level("hunt", "ES.......m");
    let states = directory.run_script("a.level", "120\n84 fire\n1 fire\n120 turn-right\n");
    assert_eq!([&states[0]["enemies"], &states[1]["enemies"], &states[2]["enemies"]], [1, 1, 0]);
    assert!((states[3]["heading"].as_f64().unwrap().to_radians() - 2.6).abs() < 0.01);
    assert!(states[3]["ammo"].is_null());

    directory.write_level("hunt", "ES........m");
    assert_eq!(directory.run_script("a.level", "600 fire\n")[0]["enemies"], 1);
    directory.write_level("hunt", "ESm");
    let health: Vec<_> = directory
        .run_script("a.level", "61\n1\n131\n1\n")
        .iter()
        .map(|state| state["health"].clone())
        .collect();
    assert_eq!(health, [100, 91, 91, 82]);
}

#[test]
fn zero_day_starts_with_24_rounds_and_can_be_lost() {
    let directory = TestDirectory::new();
    directory.write_level("zero-day", "ES.r");
    let states = directory.run_script("a.level", "0\n2000\n");
    assert_eq!([&states[0]["health"], &states[0]["ammo"], &states[1]["health"]], [100, 24, 0]);
    assert_eq!(states[1]["status"], "lost");
}

/// Moves the exit to each pickup behind a push wall, so that `check` must prove a route to it.
#[test]
fn every_secret_can_be_opened_and_its_pickups_reached() {
    let (directory, mut secret_count) = (TestDirectory::new(), 0);
    for level in 1..=8 {
        let (header, grid) = read_level("zero-day", level);
        let grid = grid.replace(['r', 'g', 'b', 'f', 'z'], ".");
        let get_warnings = |grid: &str| {
            directory.write("a.level", format!("{header}\n\n{grid}"));
            directory.get_json("check a.level --json")["warnings"].as_array().unwrap().clone()
        };
        for (wall, _) in grid.match_indices('P') {
            let hidden = get_warnings(&format!("{}#{}", &grid[..wall], &grid[wall + 1..]));
            assert!(!hidden.is_empty(), "a secret of level {level} hides nothing");
            for warning in hidden {
                let mut numbers = warning
                    .as_str()
                    .unwrap()
                    .split([' ', ','])
                    .filter_map(|token| token.parse::<usize>().ok());
                let (line, column) = (numbers.next().unwrap(), numbers.next().unwrap());
                // Lines and columns start at 1, and an empty line follows the header.
                let (x, y) = (column - 1, line - header.lines().count() - 2);
                let offset = y * (grid.find('\n').unwrap() + 1) + x;
                let mut moved = grid.replace('E', ".");
                moved.replace_range(offset..=offset, "E");
                // `check` exits with an error unless the level is winnable.
                get_warnings(&moved);
            }
            secret_count += 1;
        }
    }
    assert_eq!(secret_count, 13);
}

#[test]
fn the_enemy_count_grows_with_depth_and_each_depth_is_winnable() {
    let directory = TestDirectory::new();
    let enemies = [2, 3, 6, 20, 60].map(|depth| {
        directory.run_script(&format!("hunt --level {depth}"), "0")[0]["enemies"].as_u64()
    });
    assert!(enemies.is_sorted_by(|a, b| a < b), "{enemies:?}");
    for seed in 10..16 {
        assert_eq!(directory.get_json_lines(&format!("check hunt --json --seed {seed}")).len(), 6);
    }
}

#[test]
fn the_daily_seed_is_the_date() {
    let directory = TestDirectory::new();
    for (game, level) in [("escape", ""), ("hunt", "--level 2")] {
        let daily = directory.run_script(&format!("{game} --daily --record a.replay"), "9 forward");
        let replay = directory.read_text("a.replay");
        let seed = replay.lines().find_map(|line| line.strip_prefix("seed: ")).unwrap();
        assert!(seed.len() == 8 && seed > "20250000" && &seed[4..6] <= "12" && &seed[6..] <= "31");
        assert_eq!(
            daily,
            directory.run_script(&format!("{game} {level} --seed {seed}"), "9 forward")
        );
    }
}
