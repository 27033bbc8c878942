//! The typed commands: moves from rest to rest, and queries.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use raycade_engine::{Input, TurnSimulation, Verb};

use super::move_controller::MoveKind::{self, Chain, Hop, Jump, Roll};
use super::move_controller::{MAX_CHAIN, MAX_HOP, MAX_JUMP, Move, MoveController};
use super::narration::{describe_obstacles, describe_state, split_offset};
use super::route::find_route;
use crate::rules::Bounce;

/// `guide` lists at most this many moves of a route.
const MAX_LISTED_MOVES: usize = 3;

const HOP_HELP: &str = "Bounce from here, and land N tiles on, or 2. It rises 3.";
const JUMP_HELP: &str = "Take a run of 1 tile, bounce, and land N from here, or 5.";
const CHAIN_HELP: &str = "Take a run of 1 tile, and bounce N times, or 2, about 6 tiles each.";

pub const VERBS: &[Verb<Bounce>] = &[
    Verb::new("right", 99, "Roll N tiles, or 1, and stop.", |turn, n| run_move(turn, Roll, 1, n)),
    Verb::new("left", 99, "Roll left.", |turn, n| run_move(turn, Roll, -1, n)),
    Verb::new("hop right", MAX_HOP, HOP_HELP, |turn, n| run_move(turn, Hop, 1, n)),
    Verb::new("hop left", MAX_HOP, "Hop to the left.", |turn, n| run_move(turn, Hop, -1, n)),
    Verb::new("jump right", MAX_JUMP, JUMP_HELP, |turn, n| run_move(turn, Jump, 1, n)),
    Verb::new("jump left", MAX_JUMP, "Jump to the left.", |turn, n| run_move(turn, Jump, -1, n)),
    Verb::new("chain right", MAX_CHAIN, CHAIN_HELP, |turn, n| run_move(turn, Chain, 1, n)),
    Verb::new("chain left", MAX_CHAIN, "Chain bounces to the left.", |turn, n| {
        run_move(turn, Chain, -1, n);
    }),
    Verb::new("up", 0, "Bounce straight up.", |turn, _| run_move(turn, Hop, 0, None)),
    Verb::new("look", 0, "The first wall, drop or spikes on each side.", |turn, _| {
        turn.announce_with(describe_obstacles);
        if turn.is_silent() {
            turn.announce("Clear both ways.");
        }
    }),
    Verb::new("guide", 0, "The way to the next hoop, or the door.", |turn, _| {
        turn.announce_with(describe_route);
    }),
    Verb::new("info", 0, "Where you are, what you have, and what is near.", |turn, _| {
        turn.announce_with(describe_state);
    }),
];

/// Simulates a move, and any respawn that follows it. `direction` is -1, 0 or 1.
fn run_move(turn: &mut TurnSimulation<Bounce>, kind: MoveKind, direction: i32, count: Option<u32>) {
    let default_count = match kind {
        Roll => 1,
        Hop | Chain => 2,
        Jump => 5,
    };
    let amount = direction * count.unwrap_or(default_count) as i32;
    let (start, lives) = (turn.game().ball, turn.game().lives);
    let mut controller = MoveController::new(&start, Move { kind, amount });
    while turn.game().burst_ticks.is_none()
        && let Some(input) = controller.next_input(&turn.game().ball)
    {
        turn.step(input.into());
    }
    while turn.game().burst_ticks.is_some() && !turn.is_over() {
        turn.step(Input::default());
    }
    if turn.game().lives >= lives {
        let offsets = split_offset(turn.game().ball.cell() - start.cell());
        let nonzero = offsets.into_iter().filter(|&(tiles, _)| tiles > 0);
        let parts: Vec<_> = nonzero.map(|(tiles, name)| format!("{tiles} {name}")).collect();
        let movement = format!("Went {}.", parts.join(", "));
        turn.announce(if parts.is_empty() { "Same place." } else { &movement });
    }
    turn.announce_with(describe_obstacles);
}

/// Appends the first moves of a route to the next goal, as commands to type.
fn describe_route(game: &Bounce, text: &mut String) {
    let Some(route) = find_route(game) else {
        return text.push_str("No safe way is known from here. Try another place, or restart.");
    };
    text.push_str(if game.is_door_open() { "Door:" } else { "Hoop:" });
    for (index, &Move { kind, amount }) in route.iter().take(MAX_LISTED_MOVES).enumerate() {
        text.push_str(if index == 0 { " " } else { ", " });
        let prefix = match kind {
            Roll => "",
            Hop => "hop ",
            Jump => "jump ",
            Chain => "chain ",
        };
        _ = match amount {
            ..0 => write!(text, "{prefix}left {}", -amount),
            0 => write!(text, "up"),
            1.. => write!(text, "{prefix}right {amount}"),
        };
    }
    text.push_str(if route.len() > MAX_LISTED_MOVES { ", and on." } else { "." });
}
