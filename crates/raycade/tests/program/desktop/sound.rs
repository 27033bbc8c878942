//! The audio that a `PulseAudio` server receives.

use std::fs::File;
use std::process::{Command, Stdio};

use super::ChildGuard;
use crate::harness::process::{TIMEOUT, wait_until};
use crate::harness::{PtySession, TestDirectory};

/// The stereo frames in 10 ms at 32 kHz.
const WINDOW_FRAMES: usize = 320;

/// Plays a replay of `script` in a terminal, and returns the left and right peaks of each 10 ms
/// that the sound server receives.
fn record_peaks(rows: &str, script: &str, variables: &[(&str, &str)]) -> Vec<[f32; 2]> {
    let directory = TestDirectory::new();
    directory.write_level("zero-day", rows);
    directory.run_script("a.level --record a.replay", script);
    let (socket, recording) = (directory.path("socket"), directory.path("audio.raw"));
    let address = format!("unix:{}", socket.display());
    let create_command = |program| {
        let mut command = Command::new(program);
        command.env("HOME", directory.root()).env("XDG_RUNTIME_DIR", directory.root());
        command.stderr(Stdio::null());
        command
    };

    let mut server = create_command("pulseaudio");
    server.args(["-n", "--exit-idle-time=-1", "--disable-shm"]);
    server.arg("--load=module-null-sink sink_name=sink rate=32000 format=float32le");
    let protocol = "module-native-protocol-unix auth-anonymous=1";
    server.arg(format!("--load={protocol} socket={}", socket.display()));
    let _server = ChildGuard::spawn(&mut server);
    wait_until("the server", || socket.exists());

    let mut recorder = create_command("parec");
    recorder.args(["-s", &address, "-d", "sink.monitor"]);
    recorder.args(["--rate=32000", "--format=float32le", "--latency-msec=20"]);
    let _recorder = ChildGuard::spawn(recorder.stdout(File::create(&recording).unwrap()));
    wait_until("the recording", || recording.metadata().unwrap().len() > 0);

    let variables = [variables, &[("PULSE_SERVER", &address)]].concat();
    PtySession::open(&directory, "replay a.replay --fps 30", &variables)
        .wait_for_text(&["The replay ends here."]);
    find_peaks(&directory.read("audio.raw"))
}

/// The left and right peak of each window of `bytes`, which are interleaved `f32` samples.
fn find_peaks(bytes: &[u8]) -> Vec<[f32; 2]> {
    let samples: Vec<f32> = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
    let find_peak = |window: &[f32], channel| {
        window.iter().skip(channel).step_by(2).fold(0.0, |peak, sample| sample.abs().max(peak))
    };
    let windows = samples.chunks(2 * WINDOW_FRAMES);
    windows.map(|window| [find_peak(window, 0), find_peak(window, 1)]).collect()
}

#[test]
fn the_players_shot_lasts_150_ms_and_is_centred() {
    let peaks = record_peaks("S..E", "200\n1 fire\n60", &[]);
    let mut sounds =
        peaks.split(|&[left, right]| left + right == 0.0).filter(|sound| !sound.is_empty());
    let shot = sounds.next_back().unwrap();
    // The shot lasts 150 ms, and may straddle one more window.
    assert!((15..=16).contains(&shot.len()), "{shot:?}");
    assert!(
        shot.iter().all(|[left, right]| (left - right).abs() < 1e-6)
            && shot[0][0].max(shot[1][0]) > 0.05
    );
}

#[test]
fn a_shot_from_the_right_is_nine_times_as_loud_in_the_right_channel() {
    let peaks = record_peaks("S.E .## .## g##", "300", &[]);
    let ratios = || peaks.iter().filter(|[left, _]| *left > 1e-3).map(|[left, right]| right / left);
    assert!(ratios().filter(|ratio| (8.5..9.5).contains(ratio)).count() >= 10, "{peaks:?}");
}

#[test]
fn an_ssh_session_is_silent() {
    let peaks = record_peaks("S..E", "1 fire\n60", &[("SSH_CONNECTION", "remote")]);
    assert!(peaks.len() > 50 && peaks.iter().all(|&[left, right]| left + right == 0.0));
}

#[test]
fn a_missing_sound_device_prints_nothing() {
    let directory = TestDirectory::new();
    let mut session = PtySession::open(&directory, "hunt --frames 120", &[]);
    session.wait_for_text(&["Start"]);
    session.send_and_wait("\r ", &["Health"]);
    while session.read_output(TIMEOUT).is_some() {}
    assert_eq!(session.get_screen_text(), "");
}
