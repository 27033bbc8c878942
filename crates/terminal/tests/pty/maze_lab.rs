//! Maze Lab, whose screen must never keep stale cells from an earlier run.

use vt100::Color;

use crate::emulator::TerminalKind;
use crate::harness::PtyHarness;

fn start_maze_lab() -> PtyHarness {
    let mut pty = PtyHarness::start(TerminalKind::Basic, r#"GAME=maze-lab "$@""#);
    pty.wait_for_text("New Maze (N)");
    pty
}

/// Returns the column and the row at which `text` starts.
fn find_text(pty: &PtyHarness, text: &str) -> (u16, u16) {
    let (rows, columns) = pty.screen().size();
    let character = |y, x| {
        pty.screen()
            .cell(y, x)
            .unwrap()
            .contents()
            .chars()
            .next()
            .map_or(' ', |c| if c.is_ascii() { c } else { ' ' })
    };
    let row = |y| (0..columns.get()).map(|x| character(y, x)).collect::<String>();
    (0..rows.get()).find_map(|y| Some((row(y).find(text)? as u16, y))).expect(text)
}

fn get_cell_pixels(pty: &PtyHarness, x: u16, y: u16) -> [Color; 2] {
    let cell = pty.screen().cell(y, x).unwrap();
    match cell.contents() {
        "▀" => [cell.fgcolor(), cell.bgcolor()],
        "▄" => [cell.bgcolor(), cell.fgcolor()],
        "█" => [cell.fgcolor(); 2],
        _ => [cell.bgcolor(); 2],
    }
}

/// Counts the pixels above the legend that have the colour of its entry `name`.
fn count_pixels(pty: &PtyHarness, name: &str) -> usize {
    let (x, legend) = find_text(pty, name);
    let colour = get_cell_pixels(pty, x - 2, legend)[0];
    let cells = (1..legend).flat_map(|y| (0..80).map(move |x| (x, y)));
    cells.flat_map(|(x, y)| get_cell_pixels(pty, x, y)).filter(|&pixel| pixel == colour).count()
}

fn capture_pixels(pty: &PtyHarness) -> Vec<[Color; 2]> {
    (0..24).flat_map(|y| (0..80).map(move |x| get_cell_pixels(pty, x, y))).collect()
}

/// Presses `key` during `phase`, pauses the animation, and waits for `status`.
fn interrupt_phase(pty: &mut PtyHarness, phase: &str, key: char, status: &str) {
    pty.send("7r");
    pty.wait_for_text("Searching");
    pty.send(if phase == "Carving" { "7" } else { "" });
    match phase {
        "Tracing" => pty.wait_until(phase, |pty| count_pixels(pty, "Route") > 9),
        "Done" => pty.wait_until_idle(),
        _ => pty.wait_for_text(phase),
    }
    pty.send(&format!("{key}p"));
    pty.wait_for_text(status);
    pty.wait_until_idle();
}

#[test]
fn new_maze_and_replay_solver_leave_nothing_of_the_old_run() {
    let mut pty = start_maze_lab();
    let keys = [('n', "backtracker: 0% (paused)"), ('r', "bfs: 0 cells explored (paused)")];
    for (key, status) in keys {
        let mut captures = Vec::new();
        for phase in ["Carving", "Searching", "Tracing", "Done"] {
            interrupt_phase(&mut pty, phase, key, status);
            assert_eq!(
                ["Frontier", "Explored", "Route"].map(|name| count_pixels(&pty, name)),
                [0; 3],
                "{phase}"
            );
            captures.push(capture_pixels(&pty));
        }
        assert!(captures.iter().all(|capture| *capture == captures[0]), "{key}");
    }
}

#[test]
fn a_race_fits_the_smallest_screen_and_the_bar_takes_clicks() {
    let mut pty = start_maze_lab();
    pty.resize(80, 22);
    pty.wait_until("the bar", |pty| pty.shows_text("Seed ([ ])") && pty.shows_text("Route"));
    pty.wait_until_idle();
    let (x, y) = find_text(&pty, "Race (C V)");
    pty.send(&format!("^[<0;{0};{1}M^[<0;{0};{1}m", x + 1, y + 1));
    pty.wait_for_text("Race over: bfs against astar");
    assert!(pty.shows_text(" 18x14 ") && !pty.shows_text("too large"));
    assert_eq!(pty.screen().contents().matches(", route ").count(), 2);
}

#[test]
fn walking_it_opens_escape_and_the_menu_leads_back() {
    let mut pty = start_maze_lab();
    pty.send("31r");
    pty.wait_for_text("Solved with bfs");
    pty.wait_until_idle();
    let before = capture_pixels(&pty);
    pty.send("w");
    pty.wait_for_text("Find the green gate");
    pty.send("\r");
    pty.wait_for_text("Gate 56");
    pty.send("q");
    pty.wait_for_text("Back to Maze Lab");
    pty.send("^[A^[A^[A\r");
    pty.wait_until("the same pixels", |pty| capture_pixels(pty) == before);
}
