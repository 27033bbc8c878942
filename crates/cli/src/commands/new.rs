//! `raycade new`.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use raycade_engine::{Cartridge, Setup};

use crate::arguments::NewOptions;
use crate::errors::{format_game_names, format_path};
use crate::launch::apply_option;
use crate::output::{self, FileKind, OutputRegistry};

/// Two seeds may give the same small level by chance, so [`depends_on_seed`] tries this many.
const SEED_SAMPLE_COUNT: u64 = 16;

pub fn run(games: &[Cartridge], options: &NewOptions) -> Result<()> {
    let NewOptions { game: name, file: path, level, seed, size } = options;
    let Some(index) = Cartridge::find_index(games, name) else {
        bail!("there is no game called {name:?}; the games are {}", format_game_names(games));
    };
    let game = &games[index];
    let mut setup = game.spec.default_setup(1);
    for (name, value) in [("level", level), ("seed", seed), ("size", size)] {
        apply_option(game.spec, &mut setup, name, value.as_deref())?;
    }
    ensure!(
        seed.is_none() || depends_on_seed(game, &setup),
        "--seed has no effect on level {} of {}, whose file is the same for every seed",
        setup.level,
        game.spec.title
    );
    let (file, is_stream) = (format_path(path), output::is_stream(path));
    let is_available = is_stream || path.symlink_metadata().is_err();
    ensure!(is_available, "{file} already exists, and has been left as it is");
    let mut output = OutputRegistry::new([]).claim_file(path, FileKind::Level)?;

    let text = if level.is_some() || seed.is_some() || size.is_some() {
        format_level(game, &setup)
    } else {
        raycade_level_tools::build_template(game)
    };
    output.write_new(text.as_bytes())?;
    if is_stream {
        return Ok(());
    }
    Ok(writeln!(
        io::stdout(),
        "Wrote {file}. Open it in a text editor, and then:\n\n  \
         raycade {file} --watch   plays it, anew at each save\n  \
         raycade check {file}     says whether it can be won"
    )?)
}

fn format_level(game: &Cartridge, setup: &Setup) -> String {
    game.start(setup).levels()[0].to_string()
}

/// False for some generated levels too: Maze Lab's file holds only a size, not the maze.
fn depends_on_seed(game: &Cartridge, setup: &Setup) -> bool {
    let format_with_seed = |seed| format_level(game, &Setup { seed, ..setup.clone() });
    let first_text = format_with_seed(0);
    (1..SEED_SAMPLE_COUNT).any(|seed| format_with_seed(seed) != first_text)
}
