//! The sound events of real games: panning, muting, loudness and duration.

use raycade_engine::{Key, SAMPLE_RATE, Sound};
use raycade_runtime::{Event, RuntimeEvent};

use crate::harness::Harness;

#[test]
fn an_enemy_on_the_left_is_heard_on_the_left_until_mute() {
    let mut harness = Harness::from_level("game: hunt\nm\n.\n.\nSE");
    assert!(harness.collect_sounds(100).iter().any(|event| event.gains[0] > 4.0 * event.gains[1]));
    harness.press_chars("m");
    assert!(harness.take_events().contains(&RuntimeEvent::Muted));
    assert_eq!(harness.collect_sounds(4000), []);
}

#[test]
fn every_sound_of_a_fight_is_audible_short_and_within_full_scale() {
    let mut sounds: Vec<&Sound> = Vec::new();
    for level in [
        "game: zero-day\nShKagDrL.E",
        "game: zero-day\nSLE\nr",
        "game: hunt\nSm..E",
        "game: zero-day\nSP#E",
        "game: zero-day\nSx...b...f..E",
        "game: zero-day\nSy.......XE",
        "game: hunt\nS..i.....sE",
    ] {
        let mut harness = Harness::from_level(level);
        for key in [Key::Char('w'), Key::Char(' '), Key::Enter] {
            harness.runtime.handle_event(Event::KeyDown(key));
        }
        sounds.extend(harness.collect_sounds(12_000).iter().map(|event| event.sound));
    }
    sounds.sort_by_key(|sound| format!("{sound:?}"));
    sounds.dedup();
    assert!(sounds.len() >= 16, "{}", sounds.len());
    for sound in sounds {
        let samples = sound.synthesise();
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!(
            (0.05..=1.0).contains(&peak) && samples.len() <= SAMPLE_RATE as usize * 3 / 2,
            "{sound:?}"
        );
        assert!(
            sound
                .tones
                .iter()
                .flat_map(|tone| tone.pitch_hz)
                .all(|hertz| (40..=6000).contains(&hertz))
        );
    }
}

#[test]
fn a_shot_and_a_hit_last_no_more_than_200_ms() {
    for level in ["game: zero-day\nES..r", "game: hunt\nES..m"] {
        let mut harness = Harness::from_level(level);
        harness.collect_sounds(100);
        harness.press_chars(" ");
        let lengths = harness
            .collect_sounds(20)
            .iter()
            .map(|event| event.sound.duration_ms())
            .collect::<Vec<_>>();
        assert!(matches!(lengths[..], [..=200, ..=200]), "{lengths:?}");
    }
}
