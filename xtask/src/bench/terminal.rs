//! Output size, latency, start-up time and memory use in a terminal.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::report::{Series, print_row};
use super::{Bench, FIRST_PERSON_GAMES, measure_medians, parse_field};
use crate::tools;

const HALF_BLOCK: &[u8] = "▄".as_bytes();
const CURSOR_POSITION_QUERY: &[u8] = b"\x1b[6n";
/// Exact half blocks in 24-bit colour.
const CHAFA_OPTIONS: &str = "--format symbols --symbols vhalf --colors full --size 200x50 \
    --stretch --dither none --duration 0";

struct PtyResult {
    first_frame_millis: f64,
    peak_megabytes: f64,
}

pub fn run_benchmarks(bench: &Bench<'_>) -> Result<()> {
    let ratios = Series::measure(FIRST_PERSON_GAMES, |game| measure_byte_ratio(bench, game))?;
    let workload = "Terminal bytes, 200x50, 40 dB: Escape, Hunt, Zero Day";
    print_row(workload, "0.3 of chafa's", &format!("{ratios:.2}"), ratios.max() <= 0.3);

    let stdout = bench.create_command("bench terminal --frames 1200 --json").read()?;
    let is_first_person =
        |line: &&str| line.split('"').any(|token| FIRST_PERSON_GAMES.contains(&token));
    let lines: Vec<&str> = stdout.lines().filter(is_first_person).collect();
    let millis = Series::measure(&lines, |line| {
        Ok(parse_field(line, "draw_ms")? + parse_field(line, "encode_ms")?)
    })?;
    print_row("Draw and encode, 200x50", "0.5 ms", &format!("{millis:.2} ms"), millis.max() <= 0.5);

    let parse_series = |field| Series::measure(&lines, |line| parse_field(line, field));
    let (millis, worst_millis) = (parse_series("key_ms")?, parse_series("worst_key_ms")?);
    let frame_rates = parse_series("link_fps")?;
    print_row(
        "Key to picture, 10 Mbit/s and 40 ms, 32 dB",
        "100 ms, 30 frames a second",
        &format!("{millis:.0} ms (worst {worst_millis:.0}), at {frame_rates:.0}"),
        millis.max() < 100.0 && frame_rates.min() >= 30.0,
    );

    let millis = Series::measure(FIRST_PERSON_GAMES, |game| {
        let measure_start = || Ok(run_in_pty(bench, game, Duration::ZERO)?.first_frame_millis);
        Ok(measure_medians([&measure_start])?[0])
    })?;
    let workload = "Start to first frame, in a terminal";
    print_row(workload, "20 ms", &format!("{millis:.0} ms"), millis.max() <= 20.0);

    let peaks = Series::measure(FIRST_PERSON_GAMES, |game| {
        Ok(run_in_pty(bench, game, Duration::from_secs(5))?.peak_megabytes)
    })?;
    // Textures are generated lazily, so memory is expected to be flat only after 10 minutes.
    let soak_peaks = Series::measure([1, 10, 60], |minutes| measure_soak_peak(bench, minutes))?;
    print_row(
        "Memory in a terminal; the peak after 1, 10 and 60 minutes of each game",
        "20 MB, and flat",
        &format!("{peaks:.1} MB; {soak_peaks:.1} MB"),
        peaks.max().max(soak_peaks.max()) < 20.0 && soak_peaks.0[2] < 1.1 * soak_peaks.0[1],
    );
    Ok(())
}

/// Raycade's output size for four seconds of a demo, divided by chafa's for the same frames.
fn measure_byte_ratio(bench: &Bench<'_>, game: &str) -> Result<f64> {
    let shell = bench.shell;
    let _directory_guard = shell.push_dir(&bench.scratch_directory);
    shell.remove_path("dump")?;
    let arguments = format!("{game} --headless --demo --frames 240 --screen 200x50 --json --dump");
    bench.create_command(&arguments).arg("dump").read()?;
    let paths = shell.read_dir("dump")?.into_iter();
    let (images, streams): (Vec<_>, Vec<_>) =
        paths.partition(|path| path.extension() == Some("png".as_ref()));
    let byte_count = streams.iter().map(|path| Ok(path.metadata()?.len())).sum::<Result<u64>>()?;
    let chafa = shell.cmd(tools::ensure_chafa(shell)?).args(CHAFA_OPTIONS.split(' ')).args(images);
    Ok(byte_count as f64 / chafa.output()?.stdout.len() as f64)
}

/// Runs a demo in a 200x50 pseudo-terminal with no latency, until `duration` after the first frame.
fn run_in_pty(bench: &Bench<'_>, game: &str, duration: Duration) -> Result<PtyResult> {
    let pty = native_pty_system().openpty(PtySize { rows: 50, cols: 200, ..PtySize::default() })?;
    let (mut reader, mut writer) = (pty.master.try_clone_reader()?, pty.master.take_writer()?);
    let mut command = CommandBuilder::new(&bench.binary);
    command.args([game, "--demo", "--truecolor"]);
    command.env("XDG_CONFIG_HOME", &bench.scratch_directory);
    command.env("XDG_DATA_HOME", &bench.scratch_directory);
    let (start_time, mut first_frame, mut buffer) = (Instant::now(), None, vec![0; 1 << 16]);
    let mut child = pty.slave.spawn_command(command)?;
    drop(pty.slave);
    while first_frame.is_none_or(|first_frame| start_time.elapsed() < first_frame + duration) {
        let length = reader.read(&mut buffer)?;
        ensure!(length > 0, "{game} ended early");
        let count_matches = |pattern: &[u8]| {
            buffer[..length].windows(pattern.len()).filter(|&window| window == pattern).count()
        };
        first_frame = first_frame.or((count_matches(HALF_BLOCK) > 0).then(|| start_time.elapsed()));
        writer.write_all("\x1b[1;1R".repeat(count_matches(CURSOR_POSITION_QUERY)).as_bytes())?;
    }
    let peak_megabytes = child.process_id().and_then(read_peak_megabytes).context("no VmHWM")?;
    drop((reader, writer, pty.master));
    child.kill()?;
    child.wait()?;
    let first_frame_millis = first_frame.unwrap_or_default().as_secs_f64() * 1e3;
    Ok(PtyResult { first_frame_millis, peak_megabytes })
}

/// The peak megabytes in `minutes` of each game's demo, simulated at 4 frames per second.
fn measure_soak_peak(bench: &Bench<'_>, minutes: u32) -> Result<f64> {
    let arguments = ["bench", "terminal", "--fps", "4", "--frames", &(240 * minutes).to_string()];
    let mut child = Command::new(&bench.binary).args(arguments).stdout(Stdio::null()).spawn()?;
    let mut peak = 0.0;
    while child.try_wait()?.is_none() {
        peak = read_peak_megabytes(child.id()).unwrap_or(peak);
        thread::sleep(Duration::from_millis(20));
    }
    Ok(peak)
}

/// The peak resident set size of a running process, from Linux's `/proc`.
fn read_peak_megabytes(process_id: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process_id}/status")).ok()?;
    let kilobytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}
