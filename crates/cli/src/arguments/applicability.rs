//! Rejects an option that would have no effect in combination with the other options.
//!
//! clap's `requires` is not enough: it is waived if the required option conflicts with a given one.
//! An option that requests the existing state, such as `--mute` without sound, is accepted. Options
//! that depend on a game's setup or on a file are checked where those are read.

use anyhow::{Result, bail};
use clap::ArgMatches;
use clap::parser::ValueSource;
use raycade_engine::Spec;

use super::options::{BenchOptions, Benchmark, PlayOptions, ReplayOptions};

const TERMINAL_OPTIONS: &[&str] = &["truecolor", "256", "graphics"];
const VIEW_OPTIONS: &[&str] = &["fov", "no-floor", "no-map"];

/// The long names of the options on the command line, without those that took a default.
#[derive(Debug)]
pub struct GivenOptions(Vec<String>);

impl GivenOptions {
    pub fn new(command: &clap::Command, matches: &ArgMatches) -> Self {
        if let Some((name, matches)) = matches.subcommand()
            && let Some(subcommand) = command.find_subcommand(name)
        {
            return Self::new(subcommand, matches);
        }
        let is_given = |argument: &&clap::Arg| {
            matches.value_source(argument.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        let names = command.get_arguments().filter(is_given).filter_map(clap::Arg::get_long);
        Self(names.map(String::from).collect())
    }

    /// Fails if one of `names` was given and `has_effect` is false. `reason` ends the message.
    pub fn check_effect(&self, names: &[&str], has_effect: bool, reason: &str) -> Result<()> {
        match self.0.iter().find(|name| names.contains(&name.as_str())) {
            Some(name) if !has_effect => bail!("--{name} has no effect {reason}"),
            _ => Ok(()),
        }
    }

    /// `spec` is the selected game, if any. `is_replay` is true if its input comes from a replay.
    pub fn check_play(
        &self,
        options: &PlayOptions,
        spec: Option<&Spec>,
        is_replay: bool,
    ) -> Result<()> {
        let (headless, is_window) = (&options.headless, options.display.window);
        if !headless.headless {
            let headless_options = ["json", "screen", "png", "dump", "script"];
            self.check_effect(&headless_options, false, "without --headless")?;
            self.check_effect(&["resolution"], is_window, "without --window or --headless")?;
            let reason = "with --narrate, which has no picture";
            return self.check_effect(VIEW_OPTIONS, !options.narrate, reason);
        }

        let (has_png, has_dump) = (headless.png.is_some(), headless.dump.is_some());
        let has_preview = !headless.json && headless.script.is_none();
        let is_drawn = has_preview || has_png || has_dump;

        // `--aids` shows the messages that a game hides by default.
        let shows_aids = is_drawn && spec.is_some_and(|spec| !spec.presentation.shows_messages);
        self.check_effect(&["aids"], shows_aids, "with --headless")?;
        self.check_effect(TERMINAL_OPTIONS, has_dump, "with --headless, unless with --dump")?;
        let reason = "when nothing is drawn; add --png or --dump";
        self.check_effect(VIEW_OPTIONS, is_drawn, reason)?;
        let reason = "on --dump, whose size --screen gives";
        self.check_effect(&["resolution"], has_png || !has_dump, reason)?;
        self.check_effect(&["resolution"], is_drawn, "when nothing is drawn; add --png")?;
        let is_screen_used = has_dump
            || has_preview && options.resolution.is_none()
            || !is_replay && spec.is_some_and(|spec| spec.input.viewport_axes.is_some());
        let reason = "without --dump, or a preview that has no --resolution";
        self.check_effect(&["screen"], is_screen_used, reason)
    }

    pub fn check_replay(&self, options: &ReplayOptions) -> Result<()> {
        let has_gif = options.gif.is_some();
        let is_shown = !options.verify && !options.json && !has_gif;
        let reason = "with --verify, --json or --gif, which do not show the replay";
        self.check_effect(&["window", "fps", "frames"], is_shown, reason)?;
        self.check_effect(TERMINAL_OPTIONS, is_shown, reason)?;
        self.check_effect(&["from", "to"], has_gif, "without --gif")?;
        let is_sized = has_gif || options.display.window;
        self.check_effect(&["resolution"], is_sized, "without --window or --gif")
    }

    pub fn check_bench(&self, options: &BenchOptions) -> Result<()> {
        let Some(benchmark) = options.what else { return Ok(()) };
        let (is_render, is_maze) = (benchmark == Benchmark::Render, benchmark == Benchmark::Maze);
        let is_encoder = matches!(benchmark, Benchmark::Terminal | Benchmark::Pixels);
        let render_options = ["resolution", "threads", "simd", "png"];
        self.check_effect(&render_options, is_render, "outside bench render")?;
        self.check_effect(&["size", "algorithm", "solver"], is_maze, "outside bench maze")?;
        self.check_effect(&["fps"], is_encoder, "outside bench terminal and bench pixels")?;
        self.check_effect(&["frames"], is_render || is_encoder, "in bench step or bench maze")
    }
}
