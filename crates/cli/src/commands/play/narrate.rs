//! `--narrate`: text mode for screen readers. The game is paused between commands.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use raycade_engine::{Cartridge, Spec, Status, TickDuration};
use raycade_runtime::replay::GameFile;
use raycade_runtime::{PlatformCapabilities, Runtime};

use super::text_command::{TextCommand, format_help};
use crate::errors::format_game_names;
use crate::input::lines::LineReader;
use crate::launch::Launch;
use crate::recording::Recording;
use crate::system::signals;

pub fn run(mut launch: Launch<'_>) -> Result<()> {
    let Launch { games, recording, .. } = launch;
    let records_replays = recording.is_some();
    let mut lines = LineReader::open(Path::new("-"), records_replays)?;
    let game_index = if let Some(file) = &launch.file {
        ensure!(file.replay.is_none(), "--narrate plays games and levels, not replays");
        file.game_index
    } else {
        let Some(game_index) = prompt_for_game(games, &mut lines)? else { return Ok(()) };
        let setup = games[game_index].spec.default_setup(Runtime::generate_seed(launch.entropy));
        launch.file = Some(GameFile { game_index, setup, replay: None });
        game_index
    };
    let Spec { title, blurb, .. } = games[game_index].spec;
    writeln!(io::stdout(), "{title}. {blurb} Type help for the commands.")?;
    let capabilities = PlatformCapabilities { records_replays, ..PlatformCapabilities::default() };
    let mut runtime = Runtime::new(launch.into_config(None), capabilities);
    if records_replays {
        signals::defer_signals()?;
    }
    // Save the replay even after a broken pipe.
    let result = run_command_loop(&mut runtime, &mut lines, recording);
    runtime.save_replay();
    result
}

/// Returns the index of the chosen game, or `None` after `quit` or the end of the input.
fn prompt_for_game(games: &[Cartridge], lines: &mut LineReader) -> Result<Option<usize>> {
    let names = format_game_names(games);
    loop {
        writeln!(io::stdout(), "Type the name of a game: {names}. Or type quit.")?;
        let Some(line) = lines.read_line(|| ())? else { return Ok(None) };
        let name = line.split_whitespace().collect::<Vec<_>>().join("-").to_lowercase();
        let game = Cartridge::find_index(games, &name);
        if game.is_some() || name == "quit" {
            return Ok(game);
        }
    }
}

/// Runs commands until `quit` or the end of the input.
fn run_command_loop(
    runtime: &mut Runtime,
    lines: &mut LineReader,
    recording: Option<&Recording>,
) -> Result<()> {
    let update_recording = |runtime: &Runtime| {
        if let Some(recording) = recording {
            recording.update(runtime.get_unsaved_session());
        }
    };
    writeln!(io::stdout(), "{}", runtime.begin_turns())?;
    let (verbs, mut last_verb) = (runtime.session().game().list_verbs(), None);
    while let Some(line) = lines.read_line(|| update_recording(runtime))? {
        if line.trim().is_empty() {
            continue;
        }
        let reply = match TextCommand::parse(&line, &verbs, last_verb) {
            Err(message) => message,
            Ok(TextCommand::Quit) => break,
            Ok(TextCommand::Restart) => {
                runtime.retry();
                runtime.begin_turns()
            }
            Ok(TextCommand::Next) if runtime.start_next_level() => runtime.begin_turns(),
            Ok(TextCommand::Next) => "There is no next level to go to yet.".into(),
            Ok(TextCommand::Help) => format_help(&verbs),
            Ok(command @ TextCommand::Verb(verb, argument)) => {
                last_verb = Some(command);
                let is_playing = !runtime.session().has_ended();
                let narration = is_playing.then(|| runtime.take_turn(verb, argument));
                let ending = runtime.session().has_ended().then(|| describe_ending(runtime));
                narration.into_iter().chain(ending).collect::<Vec<_>>().join(" ")
            }
        };
        update_recording(runtime);
        writeln!(io::stdout(), "{reply}")?;
        while runtime.poll_event().is_some() {}
    }
    Ok(())
}

fn describe_ending(runtime: &Runtime) -> String {
    let session = runtime.session();
    let result = if session.game().status() == Status::Won { "won" } else { "lost" };
    let next = if runtime.has_next_level() { "next, " } else { "" };
    let time = TickDuration(session.ticks());
    format!("You have {result}, in {time:#}. Type {next}restart or quit.")
}
