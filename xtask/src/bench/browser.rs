//! Frame time and start-up time in Chromium, and download size.

use anyhow::Result;
use xshell::cmd;

use super::report::{Series, print_row};
use super::{Bench, FIRST_PERSON_GAMES, measure_medians, parse_field};
use crate::tools;
use crate::web::{MAX_ARCADE_KB, MAX_GAME_KB, iter_game_names, measure_download};

pub fn run_benchmarks(bench: &Bench<'_>) -> Result<()> {
    let shell = bench.shell;
    let browser = tools::ensure_chromium(shell)?;
    let measure_wasm = |benchmark: &str, game: &str| {
        let command = cmd!(shell, "node web/tests/bench.js {benchmark} {game}");
        parse_field(&command.env("RAYCADE_BROWSER", &browser).read()?, "millis")
    };

    let (mut ratios, mut millis) = (Series::default(), Series::default());
    for game in FIRST_PERSON_GAMES {
        let measure_native = || bench.measure_demo(game, "1280x720", 600);
        let [native, wasm] = measure_medians([&measure_native, &|| measure_wasm("frames", game)])?;
        ratios.0.push(wasm / native);
        millis.0.push(wasm);
    }
    let result = format!("{ratios:.1} times ({millis:.2} ms)");
    print_row("Wasm in Chromium, 1280x720", "3 times native", &result, ratios.max() <= 3.0);

    let millis = Series::measure(FIRST_PERSON_GAMES, |game| measure_wasm("start", game))?;
    let workload = "Start to first frame, in Chromium";
    print_row(workload, "100 ms", &format!("{millis:.0} ms"), millis.max() <= 100.0);

    let millis = Series::measure(iter_game_names(), |game| measure_wasm("throttled-start", game))?;
    let workload = "Start at 1.6 Mbit/s and 150 ms: the five games in order";
    print_row(workload, "2000 ms", &format!("{millis:.0} ms"), millis.max() <= 2000.0);

    let games_kb = Series::measure(iter_game_names(), |game| measure_download(shell, game))?;
    let arcade_kb = measure_download(shell, "arcade")?;
    print_row(
        "Download: the five games in order; the arcade",
        &format!("{MAX_GAME_KB} KB; {MAX_ARCADE_KB} KB"),
        &format!("{games_kb:.1} KB; {arcade_kb:.0} KB"),
        games_kb.max() <= MAX_GAME_KB && arcade_kb <= MAX_ARCADE_KB,
    );
    Ok(())
}
