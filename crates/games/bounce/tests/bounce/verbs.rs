use raycade_engine::Status;

use super::*;

/// Plays the typed `command`, and returns its response.
fn run_command(game: &mut dyn DynGame, command: &str) -> String {
    let name = command.trim_end_matches(char::is_numeric);
    let verb = game.list_verbs().iter().position(|syntax| syntax.name == name.trim());
    let result = game.simulate_verb(verb.expect(command), command[name.len()..].parse().ok());
    for input in result.inputs {
        hold_input(game, 1, input);
    }
    result.text
}

/// Repeats the first move that `guide` suggests until the level is won, and returns the moves.
fn follow_the_guide(level: Level) -> Vec<String> {
    let (mut game, mut moves) = (start_game(level), Vec::new());
    while game.status() == Status::Playing {
        let route = run_command(&mut *game, "guide");
        assert!(route.contains(':') && moves.len() < 200, "{route} after {moves:?}");
        let first = route.split([':', ',', '.']).nth(1).unwrap().trim();
        assert!(!run_command(&mut *game, first).contains("Burst"), "{first} after {moves:?}");
        moves.push(first.to_owned());
    }
    assert_eq!(game.status(), Status::Won);
    moves
}

#[test]
fn each_level_is_won_without_dying_by_following_the_guide() {
    for_each_level(|level| _ = follow_the_guide(level.clone()));
}

#[test]
fn the_guide_collects_a_far_hoop_before_a_near_one_that_is_past_a_drop() {
    let cliff =
        format!("o.............S... {} ###############o.E", " ###############...".repeat(5).trim());
    let moves = follow_the_guide(parse_level(&format!(". . . . {cliff}")));
    assert!(moves[0].contains("left"), "{moves:?}");
}

#[test]
fn the_guide_suggests_a_chain_only_where_the_ball_cannot_stop() {
    let has_chain =
        |level| follow_the_guide(level).iter().any(|command| command.starts_with("chain"));
    assert!(has_chain(parse_level(
        ". . .................o . .S........................E ###^^^^^#^^^^^#^^^^^#######"
    )));
    assert!(!has_chain(load_level_1()));
}

#[test]
fn a_chain_makes_the_requested_bounces_and_ends_at_rest() {
    for (command, tiles) in [("chain right 1", 8), ("chain right", 14), ("chain left 6", -39)] {
        let mut game = start_game(parse_level(&format!(". . . . {0}S{0}E", ".".repeat(50))));
        run_command(&mut *game, command);
        let (distance, speed) = (get_field(&*game, "x") - 50.5, get_field(&*game, "vx"));
        assert!(
            (distance - tiles as f32).abs() < 0.1 && speed.abs() < 0.01,
            "{command}: {distance}"
        );
    }
}
