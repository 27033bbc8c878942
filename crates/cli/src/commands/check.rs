//! `raycade check`.

mod map_image;

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use raycade_engine::{Cartridge, Level, Setup};
use raycade_level_tools::{DEFAULT_CHECK_SEED, Report, Verdict, verify_level};
use raycade_runtime::replay::GameFile;
use serde_json::json;

use self::map_image::draw_map;
use crate::arguments::{CheckOptions, GivenOptions};
use crate::errors::format_path;
use crate::image::encode_png;
use crate::input::game_file::{Target, resolve_target};
use crate::launch::apply_option;
use crate::output::{self, FileKind, Output, OutputRegistry};

/// One level or replay to verify.
struct Case {
    /// The game's name and the level's number, or the file's name.
    label: String,
    file: GameFile,
}

impl Case {
    fn level(&self) -> &Level {
        &self.file.setup.custom_levels.as_deref().unwrap_or_default()[0]
    }
}

/// Prints a verdict for each level, and returns whether all are winnable. An unreadable file does
/// not stop the others from being verified.
pub fn run(games: &[Cartridge], options: &CheckOptions, given: &GivenOptions) -> Result<bool> {
    let all_games =
        games.iter().map(|game| Path::new(game.spec.name)).filter(|_| options.targets.is_empty());
    let targets: Vec<&Path> = options.targets.iter().map(AsRef::as_ref).chain(all_games).collect();
    let mut outputs = OutputRegistry::new(&options.targets);
    let mut proof = outputs.claim_option(options.proof.as_deref(), FileKind::Replay)?;
    let mut png = outputs.claim_option(options.png.as_deref(), FileKind::Png)?;
    let (mut cases, mut error_count) = (Vec::new(), 0);
    for target in &targets {
        match list_cases(games, target, options) {
            Err(error) if targets.len() > 1 => {
                writeln!(io::stderr(), "error: {error:#}")?;
                error_count += 1;
            }
            target_cases => cases.extend(target_cases?),
        }
    }
    if error_count == 0 {
        let has_search = cases.iter().any(|case| case.file.replay.is_none());
        given.check_effect(&["effort"], has_search, "on a replay, which needs no search")?;
        let has_difficulty =
            cases.iter().any(|case| games[case.file.game_index].spec.parameters.has_difficulty);
        given.check_effect(&["difficulty"], has_difficulty, "in any of these games")?;
    }

    let mut are_all_winnable = true;
    for (number, case) in (1..).zip(&cases) {
        let report = verify_level(games, &case.file, options.effort);
        are_all_winnable &= report.verdict.cause().is_none();
        print_report(case, &report, options.json)?;
        if let Some(output) = &mut proof {
            if let Some(replay) = report.verdict.replay() {
                save_file(output, replay.as_bytes(), case, number)?;
            } else {
                writeln!(io::stderr(), "note: {} has no win for --proof to save", case.label)?;
            }
        }
        if let Some(output) = &mut png {
            let image = draw_map(case.level(), &games[case.file.game_index].guide, &report);
            save_file(output, &encode_png(&image)?, case, number)?;
        }
    }
    ensure!(error_count == 0, "{error_count} of {} could not be checked", targets.len());
    Ok(are_all_winnable)
}

/// Writes the file for `case`, and prints its path unless that is numbered `number`.
fn save_file(output: &mut Output, bytes: &[u8], case: &Case, number: usize) -> Result<()> {
    let path = output.write_bytes(bytes)?;
    if !output.is_stream() && path != output::add_number(output.path(), number) {
        writeln!(io::stderr(), "note: {} is saved in {}", case.label, format_path(&path))?;
    }
    Ok(())
}

fn print_report(case: &Case, report: &Report, as_json: bool) -> io::Result<()> {
    let Level { spec, name, .. } = case.level();
    let (mut out, label, verdict) = (io::stdout().lock(), &case.label, &report.verdict);
    let mut warnings = report.warnings.iter().map(|warning| &warning.message);
    if as_json {
        let ticks = if let Verdict::Winnable { ticks, .. } = verdict { Some(ticks) } else { None };
        let line = json!({
            "game": spec.name, "level": case.file.setup.level, "verdict": verdict.name(),
            "ticks": ticks, "cause": verdict.cause().map(|cause| &cause.message),
            "source": label, "name": name, "warnings": warnings.collect::<Vec<_>>(),
        });
        return writeln!(out, "{line}");
    }
    let name = if name.is_empty() { String::new() } else { format!(" ({name})") };
    writeln!(out, "{label}{name}: {verdict}")?;
    warnings.try_for_each(|warning| writeln!(out, "  warning: {warning}"))
}

/// Returns one case for a file, and one for each level of a game.
fn list_cases(games: &[Cartridge], target: &Path, options: &CheckOptions) -> Result<Vec<Case>> {
    let apply_options = |game_index: usize, mut setup: Setup| -> Result<Setup> {
        let spec = games[game_index].spec;
        apply_option(spec, &mut setup, "seed", options.seed.as_deref())?;
        // With several targets, `--difficulty` applies only to the games that have difficulties.
        if options.targets.len() == 1 || spec.parameters.has_difficulty {
            apply_option(spec, &mut setup, "difficulty", options.difficulty.as_deref())?;
        }
        Ok(setup)
    };
    let label = format_path(target);
    match resolve_target(games, target)? {
        Target::Game(game_index) => {
            let game = &games[game_index];
            let build_case = |level| {
                let setup = game.spec.default_setup(DEFAULT_CHECK_SEED);
                let mut setup = Setup { level, ..apply_options(game_index, setup)? };
                setup.custom_levels = Some([game.start(&setup).levels()[0].clone()].into());
                let file = GameFile { game_index, setup, replay: None };
                Ok(Case { label: format!("{} {level}", game.spec.name), file })
            };
            game.spec.levels_to_verify().map(build_case).collect()
        }
        Target::File(mut file) if file.replay.is_none() => {
            file.setup.seed = DEFAULT_CHECK_SEED;
            file.setup = apply_options(file.game_index, file.setup)?;
            Ok(vec![Case { label, file }])
        }
        Target::File(file) => {
            // A replay proves only the run that it recorded.
            let Setup { seed, difficulty, .. } = file.setup;
            let requested = apply_options(file.game_index, file.setup.clone())?;
            let conflict = format!("cannot change {label}, which was recorded");
            ensure!(requested.seed == seed, "--seed {conflict} with seed {seed}");
            let name = difficulty.name();
            ensure!(requested.difficulty == difficulty, "--difficulty {conflict} on {name}");
            Ok(vec![Case { label, file }])
        }
    }
}
