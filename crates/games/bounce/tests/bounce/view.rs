use raycade_engine::{Frame, IVec2, Moment, Rgb, Settings, Size};

use super::*;

const BALL: Rgb = Rgb(0xff2a2a);
const BLOCK_EDGE: Rgb = Rgb(0x6cb8ff);

fn draw_frame(game: &mut dyn DynGame, size: Size, blend: f32) -> Frame {
    let mut frame = Frame::new(size, Size::new(1, 2));
    game.draw(&Moment { blend, ..Moment::new(&Settings::default()) }, &mut frame);
    frame
}

fn find_pixel(frame: &Frame, colour: Rgb) -> Option<IVec2> {
    frame.pixels.size().positions().find(|&position| frame.pixels[position] == colour)
}

#[test]
fn at_a_steady_roll_the_ball_keeps_its_pixel_at_any_frame_rate() {
    for rate in [30, 60, 144, 240] {
        for size in [Size::new(128, 140), Size::new(80, 44)] {
            let mut game = start_game(parse_level(&format!("S{}E", ".".repeat(99))));
            hold_input(&mut *game, 360, make_input(1, false));
            let (expected, mut ticks) =
                (find_pixel(&draw_frame(&mut *game, size, 0.0), BALL).unwrap(), 0);
            for frame in 0..2 * rate {
                hold_input(&mut *game, frame * 120 / rate - ticks, make_input(1, false));
                ticks = frame * 120 / rate;
                let blend = (frame * 120 % rate) as f32 / rate as f32;
                assert_eq!(
                    find_pixel(&draw_frame(&mut *game, size, blend), BALL),
                    Some(expected),
                    "{rate}, frame {frame}"
                );
            }
        }
    }
}

#[test]
fn at_80x22_the_ball_and_the_ground_stay_in_view_through_a_bounce() {
    let mut game = start_game(load_level_1());
    for _ in 0..300 {
        hold_input(&mut *game, 1, make_input(0, true));
        let frame = draw_frame(&mut *game, Size::new(80, 44), 1.0);
        let ball = find_pixel(&frame, BALL).unwrap();
        assert!(
            ball.y > 0
                && (ball.y..40).any(|y| frame.pixels.row(y as u32)[ball.x as usize] == BLOCK_EDGE)
        );
    }
}

#[test]
fn the_hud_has_only_the_hoop_count_and_an_eight_digit_score() {
    let mut game = start_game(parse_level("S.o.o.E"));
    hold_input(&mut *game, 60, make_input(1, false));
    let frame = draw_frame(&mut *game, Size::new(128, 140), 1.0);
    let lines: Vec<_> = frame.text.lines().map(|line| [line.text, line.detail]).collect();
    assert_eq!(lines, [["Hoops", "1"], ["00000100", ""]]);
}
