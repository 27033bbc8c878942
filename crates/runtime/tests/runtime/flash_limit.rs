//! Flashes, reduced motion and visual warnings, measured on rendered frames.

use raycade_engine::{Canvas, Key, REDUCE_MOTION, ivec2};
use raycade_runtime::Event;

use crate::harness::Harness;

const FIREFIGHT: &str = "game: zero-day\n.....gg\nS.t..rg\n.....gE";

/// Captures a frame every 8 ms during four seconds of held fire.
fn capture_firefight(reduces_motion: bool) -> Vec<Canvas> {
    capture_frames(FIREFIGHT, reduces_motion)
}

fn capture_frames(level: &str, reduces_motion: bool) -> Vec<Canvas> {
    let mut harness = Harness::from_level(level);
    harness.runtime.settings_mut().set(&REDUCE_MOTION, reduces_motion.into());
    harness.runtime.handle_event(Event::KeyDown(Key::Char(' ')));
    let frames = (0..500).map(|_| {
        harness.advance_millis(8);
        harness.runtime.draw(&mut harness.frame);
        harness.frame.pixels.clone()
    });
    frames.collect()
}

/// The mean of each channel over the left tenth of `canvas`, which shows no sprite.
fn get_background_colour(canvas: &Canvas) -> [f32; 3] {
    let pixels = || (0..36).flat_map(|y| &canvas.row(y)[..8]);
    [0, 1, 2].map(|channel| {
        pixels().map(|pixel| f32::from(pixel.channels()[channel])).sum::<f32>() / 288.0
    })
}

/// Returns the indices of the frames in which a channel of the background rises abruptly.
fn find_flashes(frames: &[Canvas]) -> Vec<usize> {
    (1..frames.len())
        .filter(|&index| {
            let [before, after] =
                [index - 1, index].map(|index| get_background_colour(&frames[index]));
            (0..3).any(|channel| after[channel] > before[channel] + 2.0)
        })
        .collect()
}

#[test]
fn a_firefight_flashes_dimly_and_no_more_than_three_times_a_second() {
    let frames = capture_firefight(false);
    let flashes = find_flashes(&frames);
    assert!(
        flashes.len() >= 8 && flashes.windows(4).all(|four| (four[3] - four[0]) * 8 > 1000),
        "{flashes:?}"
    );
    assert!(get_max_luma_change(&frames) < 26, "a tenth of full brightness");
}

#[test]
fn flashes_stay_dim_at_a_pale_wall_in_the_dark_and_in_a_chain_of_bombs() {
    for rows in [
        "zero-day\n6666\nES66\n6666",
        "zero-day\n88888\nES..8\n88888",
        "zero-day\n77777777\nES.b.b.b\n77777777",
        "hunt\n333\nES3\n333",
    ] {
        let jump = get_max_luma_change(&capture_frames(&format!("game: {rows}"), false));
        assert!((2..26).contains(&jump), "{jump} in {rows}");
    }
}

/// The largest change in mean luma between consecutive frames, out of 255.
fn get_max_luma_change(frames: &[Canvas]) -> u32 {
    let levels = frames
        .iter()
        .map(|frame| frame.cells().iter().map(|pixel| u32::from(pixel.luma())).sum::<u32>() / 3520);
    let jumps = levels.clone().zip(levels.skip(1)).map(|(before, after)| before.abs_diff(after));
    jumps.max().unwrap()
}

#[test]
fn reduced_motion_has_no_flash_and_no_kick() {
    let [normal, reduced] = [false, true].map(capture_firefight);
    assert_eq!(find_flashes(&reduced), []);
    // The outline of the glove, which nothing else crosses in the first second.
    let is_still = |frames: &[Canvas]| {
        frames[..100].iter().all(|frame| frame.row(43)[30..50] == frames[0].row(43)[30..50])
    };
    assert_eq!([is_still(&normal), is_still(&reduced)], [false, true]);
}

#[test]
fn the_view_is_blank_while_paused() {
    let mut harness = Harness::from_level(FIREFIGHT);
    harness.advance_millis(100);
    harness.press_chars("p");
    assert!(harness.shows_text("Paused"));
    let pixels = harness.frame.pixels.cells();
    assert!(pixels.iter().all(|pixel| *pixel == pixels[0]));
}

#[test]
fn an_attack_from_behind_shows_before_it_lands() {
    let mut harness = Harness::from_level("game: hunt\nmS.E");
    let is_warned = |harness: &mut Harness| {
        harness.draw_text_grid();
        let pixels = &harness.frame.pixels;
        let middle = pixels.size().end() / 2;
        pixels[middle + ivec2(0, middle.min_element() * 64 / 100)].luma() > 140
    };
    assert!(!is_warned(&mut harness));
    while !is_warned(&mut harness) {
        harness.advance_millis(10);
        assert!(harness.shows_text("Health 100"));
    }
}
