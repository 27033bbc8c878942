//! The accuracy and size of the cell encoder's output.

use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use raycade_engine::{Anchor, Canvas, Rgb, Rng, Role, Size};
use raycade_terminal::{CellEncoder, ColourMode, Tolerance, create_frame};

use crate::decoder::{Decoder, compute_psnr, squared_errors};
use crate::demo::{Demo, SCREEN_SIZE};

const FRAME_COUNT: usize = 240;

/// Returns a lower bound on the output of a lossless encoder that only omits repeated colours: both
/// colours share one sequence, and cursor moves are free.
fn count_baseline_bytes(pixels: &Canvas) -> usize {
    let (mut text, mut style) = (String::new(), [None; 2]);
    for row in 0..pixels.size().height / 2 {
        for (&top, &bottom) in pixels.row(2 * row).iter().zip(pixels.row(2 * row + 1)) {
            let mut prefix = "\x1b[";
            for ((current, colour), layer) in style.iter_mut().zip([top, bottom]).zip([38, 48]) {
                if current.replace(colour) != Some(colour) {
                    let [red, green, blue] = colour.channels();
                    write!(text, "{prefix}{layer};2;{red};{green};{blue}").unwrap();
                    prefix = ";";
                }
            }
            text.push_str(if prefix == ";" { "m▀" } else { "▀" });
        }
    }
    text.len()
}

/// Plays Escape. Returns the lowest PSNR, and the output size as a fraction of the baseline.
fn measure_encoding(name: &str, colour_mode: ColourMode, tolerance: Tolerance) -> (f64, f64) {
    let (mut demo, mut decoder) = (Demo::new(1), Decoder::new(SCREEN_SIZE));
    let mut encoder = CellEncoder::new(colour_mode);
    encoder.tolerance = tolerance;
    let (mut min_psnr, mut sent, mut baseline) = (f64::INFINITY, 0, 0);
    for _ in 0..FRAME_COUNT {
        let frame = demo.next_frame();
        baseline += count_baseline_bytes(&frame.pixels);
        let bytes = encoder.encode(frame);
        sent += bytes.len();
        min_psnr = min_psnr.min(compute_psnr(&decoder.decode(bytes), &encoder.get_target_pixels()));
    }
    let fraction = sent as f64 / baseline as f64;
    let [sent, baseline] = [sent, baseline].map(|bytes| (bytes / FRAME_COUNT) as f64 / 1000.0);
    println!(
        "{name}: {sent:.1} KB a frame, {fraction:.2} of {baseline:.1} KB; worst {min_psnr:.1} dB"
    );
    (min_psnr, fraction)
}

#[test]
fn escape_reaches_40_db_within_40_percent_of_the_baseline_bytes() {
    let (min_psnr, fraction) =
        measure_encoding("24-bit", ColourMode::TrueColour, Tolerance::DEFAULT);
    assert!(min_psnr >= 40.0 && fraction <= 0.4);
}

#[test]
fn the_maximum_tolerance_keeps_32_db_in_a_fifth_of_the_baseline_bytes() {
    let (min_psnr, fraction) =
        measure_encoding("24-bit, maximum tolerance", ColourMode::TrueColour, Tolerance::MAX);
    assert!(min_psnr >= 32.0 && fraction <= 0.2);
}

#[test]
fn escape_in_256_colours_is_at_40_db_of_its_quantised_frames() {
    assert!(measure_encoding("256 colours", ColourMode::Indexed, Tolerance::DEFAULT).0 >= 40.0);
}

#[test]
fn a_warm_encoder_does_not_allocate() {
    for colour_mode in [ColourMode::TrueColour, ColourMode::Indexed] {
        let (mut demo, mut encoder) = (Demo::new(2), CellEncoder::new(colour_mode));
        encoder.encode(demo.next_frame());
        for _ in 0..30 {
            let frame = demo.next_frame();
            let count = allocation_counter::measure(|| _ = encoder.encode(frame)).count_total;
            assert_eq!(count, 0);
        }
    }
}

#[test]
fn the_target_is_the_frame_with_the_background_colour_under_its_text() {
    let mut frame = create_frame(Size::new(6, 1));
    frame.pixels.cells_mut().fill(Rgb(0x123456));
    frame.text.push_line(Anchor::TopLeft, Role::Hud, "a");
    let mut encoder = CellEncoder::new(ColourMode::TrueColour);
    encoder.encode(&frame);
    let background = encoder.text_grid().cells().cells()[0].unwrap().background;
    assert_eq!(
        encoder.get_target_pixels().cells(),
        [[background; 3], [Rgb(0x123456); 3]].concat().repeat(2)
    );
}

#[test]
fn a_character_that_is_not_one_cell_wide_does_not_shift_its_row() {
    let size = Size::new(12, 1);
    let mut frame = create_frame(size);
    frame.text.push_line(Anchor::TopLeft, Role::Hud, "迷e\u{301}é|");
    let mut decoder = Decoder::new(size);
    decoder.decode(CellEncoder::new(ColourMode::TrueColour).encode(&frame));
    assert_eq!(decoder.get_text().trim(), "?e?é|");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn no_sequence_of_frames_exceeds_its_tolerance(
        size in (1..40u32, 1..12u32).prop_map(|(columns, rows)| Size::new(columns, rows)),
        colour_mode in prop::sample::select(&[ColourMode::TrueColour, ColourMode::Indexed][..]),
        frames in prop::collection::vec((0..3usize, 1..60u32, any::<u64>(), ".{0,9}"), 1..12),
    ) {
        let limits = [
            (Tolerance::EXACT, f64::INFINITY, 0),
            (Tolerance::DEFAULT, 40.0, 14 * 14),
            (Tolerance::MAX, 32.0, 36 * 36),
        ];
        let (mut encoder, mut decoder) = (CellEncoder::new(colour_mode), Decoder::new(size));
        let mut frame = create_frame(size);
        for (limit, noise, seed, text) in frames {
            let (tolerance, min_psnr, max_error) = limits[limit];
            let mut rng = Rng::new(seed, 0);
            let random_grey = || Rgb::new([90; 3].map(|level| level + rng.next_below(noise) as u8));
            frame.pixels.cells_mut().fill_with(random_grey);
            frame.text.clear();
            frame.text.push_line(Anchor::BottomRight, Role::Message, text);
            encoder.tolerance = tolerance;
            let actual = decoder.decode(encoder.encode(&frame));
            let expected = encoder.get_target_pixels();
            prop_assert!(compute_psnr(&actual, &expected) >= min_psnr);
            prop_assert!(squared_errors(&actual, &expected).all(|error| error <= max_error));
        }
    }
}
