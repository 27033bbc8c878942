//! Plays through `--narrate` using only its text output. No game code is linked.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

struct TextPlayer {
    child: Child,
    stdout: Lines<BufReader<ChildStdout>>,
    transcript: Vec<String>,
    home: TempDir,
}

fn create_command(home: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_raycade"));
    command.args(arguments.split_whitespace()).current_dir(home);
    command.env("XDG_CONFIG_HOME", home.path()).env("XDG_DATA_HOME", home.path());
    command
}

#[track_caller]
fn assert_succeeds(home: &TempDir, arguments: &str) {
    assert!(create_command(home, arguments).output().unwrap().status.success(), "{arguments}");
}

/// The first move in a response to `guide`, which is a target, a colon and a list of moves.
fn parse_first_move(guidance: &str) -> &str {
    guidance.split([':', ',', '.']).nth(1).unwrap()
}

impl TextPlayer {
    fn start(arguments: &str) -> Self {
        Self::start_in(TempDir::new().unwrap(), arguments)
    }

    fn start_in(home: TempDir, arguments: &str) -> Self {
        let mut command =
            create_command(&home, &format!("--narrate --record run.replay {arguments}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut player = Self { child, stdout, transcript: Vec::new(), home };
        assert!(player.read_line().ends_with("Type help for the commands."));
        player.read_line();
        player
    }

    fn read_line(&mut self) -> String {
        let line = self.stdout.next().unwrap().unwrap();
        assert!(
            !line.is_empty() && !line.contains(char::is_control),
            "{line:?} after {:#?}",
            self.transcript
        );
        self.transcript.push(line.clone());
        line
    }

    fn send_command(&mut self, command: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{command}").unwrap();
        self.read_line()
    }

    /// Selects the weapon for an `enemy` such as "glitch, 4 away", if there is a choice.
    fn select_weapon(&mut self, enemy: &str) {
        let mut fields = enemy.split(", ");
        let name = fields.next().unwrap();
        let distance = fields.next().unwrap().trim_end_matches(" away");
        let slot = match name {
            "firewall" | "rootkit" => 3,
            "rogue process" if distance.parse::<u32>().unwrap() < 4 => 2,
            _ => 1,
        };
        let is_weapon_pickup =
            |line: &String| line.contains("Weapon 2:") || line.contains("Weapon 3:");
        if self.transcript.iter().any(is_weapon_pickup)
            && self.send_command(&format!("arm {slot}")).contains("not found")
        {
            self.send_command("arm 1");
        }
    }

    /// Fights each reported enemy, and otherwise makes the first move that `guide` suggests.
    fn play_to_win(&mut self) {
        let (mut response, mut has_ammo) = (String::new(), true);
        while !response.contains("You have won") {
            assert!(
                self.transcript.len() < 2000 && !response.contains("You have lost"),
                "{}: {:#?}",
                self.transcript[1],
                &self.transcript[self.transcript.len().saturating_sub(40)..]
            );
            has_ammo =
                has_ammo && !response.contains("Out of ammo") || response.contains("Ammo up");
            response = if response.contains("Dodge!") {
                self.send_command("dodge")
            } else if response.contains("Enemy:") && has_ammo {
                self.select_weapon(response.split("Enemy: ").nth(1).unwrap());
                self.send_command("fire 9")
            } else {
                let guidance = self.send_command("guide");
                match parse_first_move(&guidance) {
                    " here" if guidance.contains("push") => self.send_command("push"),
                    " here" => self.send_command("rest"),
                    first_move => self.send_command(first_move),
                }
            };
        }
    }
}

impl Drop for TextPlayer {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let status = self.child.wait().unwrap();
        assert!(status.success() || std::thread::panicking());
    }
}

#[test]
fn every_built_in_level_is_won_with_short_lines_and_a_valid_replay() {
    let games = [("escape", 1), ("hunt", 4), ("zero-day", 8), ("bounce", 8)];
    let levels = games.iter().flat_map(|&(game, last)| (1..=last).map(move |level| (game, level)));
    for (game, level) in levels {
        let game = if level == 1 { game.into() } else { format!("{game} --level {level}") };
        for seed in 1..=if game.starts_with("bounce") { 1 } else { 3 } {
            let mut player = TextPlayer::start(&format!("{game} --seed {seed}"));
            player.play_to_win();
            let mut lengths: Vec<_> = player.transcript.iter().map(String::len).collect();
            lengths.sort_unstable();
            assert!(lengths[lengths.len() * 3 / 4] <= 80, "{game}: {lengths:?}");
            assert_succeeds(&player.home, "replay run.replay --verify");
        }
    }
}

#[test]
fn a_level_that_needs_a_push_is_won() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("a.level"), "game: hunt\n#######\n#S.P..#\n####E##\n#######\n")
        .unwrap();
    let mut player = TextPlayer::start_in(home, "a.level");
    player.play_to_win();
    assert!(player.transcript.iter().any(|line| line.contains("Hollow wall east.")));
}

#[test]
fn queries_and_invalid_commands_do_not_advance_the_game() {
    let mut player = TextPlayer::start("zero-day --seed 1");
    assert!(player.send_command("east 9").contains("Enemy: glitch"));
    let before = player.send_command("info");
    for _ in 0..200 {
        for command in ["look", "guide", "east 0", "\u{1b}[2J"] {
            player.send_command(command);
        }
    }
    assert_eq!(player.send_command("info"), before);
    assert!(player.send_command("rest 60").contains("Health"));
}

#[test]
fn a_run_with_no_move_leaves_an_existing_replay_unchanged() {
    let home = TempDir::new().unwrap();
    let replay = home.path().join("run.replay");
    std::fs::write(&replay, "old").unwrap();
    assert_succeeds(&home, "hunt --narrate --record run.replay");
    assert_eq!(std::fs::read_to_string(replay).unwrap(), "old");
}

#[test]
fn a_move_reports_its_obstacle_and_restart_resets_the_level() {
    let mut player = TextPlayer::start("zero-day --seed 1");
    let first_description = player.transcript[1].clone();
    assert_eq!(
        player.send_command("look"),
        "Clear east 4, south 2, north 1. Door east 5. Ammo east 4, south 1."
    );
    assert_eq!(player.send_command("n 3"), "1 north. A wall is in the way. Open east, south.");
    assert_eq!(player.send_command("fire"), "No enemy is in range.");
    assert_eq!(player.send_command("restart"), first_description);
}

#[test]
fn a_burst_is_announced_with_the_remaining_lives() {
    let mut player = TextPlayer::start("bounce");
    let mut response = String::new();
    while !response.contains("Spikes") {
        let guidance = player.send_command("guide");
        response = player.send_command(parse_first_move(&guidance));
    }
    assert!(player.send_command("right 9").starts_with("Burst on a spike. Lives: 2."));
}

#[test]
fn maze_lab_reports_its_solver_and_search_result() {
    let mut player = TextPlayer::start("maze-lab --seed 1");
    assert_eq!(player.send_command("solver"), "Solver: astar.");
    assert!(player.send_command("watch 60").contains("Solved with astar: a route of"));
}
