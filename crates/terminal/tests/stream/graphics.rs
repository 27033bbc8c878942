//! Decodes kitty and sixel output, and compares it with the frame.

use base64::prelude::{BASE64_STANDARD, Engine};
use raycade_engine::{
    Anchor, Cartridge, Frame, Game, Grid, IVec2, Moment, Rgb, Role, Settings, Size, ivec2,
};
use raycade_escape::Escape;
use raycade_runtime::Session;
use raycade_terminal::{ColourMode, GraphicsEncoder, Protocol};

/// Over 1000 pixels wide, so sixels need tiles. The cell height is not a multiple of a sixel band.
const SCREEN_SIZE: Size = Size::new(120, 12);
const CELL_SIZE: Size = Size::new(9, 19);

/// Returns a frame with one word at its centre, and its encoding.
fn encode_sample(protocol: Protocol) -> (Frame, String) {
    let mut encoder =
        GraphicsEncoder::new(protocol, SCREEN_SIZE, CELL_SIZE, ColourMode::TrueColour, 256);
    let mut frame = encoder.create_frame(2);
    Session::new(Cartridge::of::<Escape>(), Escape::SPEC.default_setup(3), None)
        .draw(Moment::new(&Settings::default()), &mut frame);
    frame.text.push_line(Anchor::At(ivec2(60, 5) * frame.glyph_size.end()), Role::Hud, "Word");
    let bytes = String::from_utf8(encoder.encode(&frame).to_vec()).unwrap();
    assert!(encoder.encode(&frame).is_empty(), "an unchanged frame must emit no bytes");
    (frame, bytes)
}

fn find_text_cells(bytes: &str) -> Grid<bool> {
    let mut terminal = vt100::Parser::new(12.try_into().unwrap(), 120.try_into().unwrap(), 0);
    terminal.process(bytes.as_bytes());
    assert!(terminal.screen().contents().lines().nth(6).unwrap().contains("Word"));
    Grid::from_fn(SCREEN_SIZE, |position| {
        terminal.screen().cell(position.y as u16, position.x as u16).unwrap().has_contents()
    })
}

#[test]
fn kitty_gets_the_exact_pixels_between_the_text_rows_with_text_cells_transparent() {
    let (frame, bytes) = encode_sample(Protocol::Kitty);
    let commands =
        bytes.split("\x1b_G").filter_map(|command| command.split("\x1b\\").next()?.split_once(';'));
    let (keys, chunks): (Vec<_>, Vec<_>) = commands.unzip();
    assert!(bytes.contains("\x1b[2H\x1b_Ga=T") && keys[0].contains("s=480,v=80,c=120,r=10"));
    assert!(chunks.iter().all(|chunk| chunk.len() <= 4096) && chunks.len() > 1);
    assert_eq!(keys.iter().position(|keys| keys.ends_with("m=0")), Some(keys.len() - 1));
    let rgba = miniz_oxide::inflate::decompress_to_vec_zlib(
        &BASE64_STANDARD.decode(chunks.concat()).unwrap(),
    );
    let text = find_text_cells(&bytes);
    let expected = frame.pixels.size().positions().flat_map(|position| {
        let [red, green, blue] = frame.pixels[position].channels();
        if text[position / frame.glyph_size.end() + IVec2::Y] {
            [0; 4]
        } else {
            [red, green, blue, 255]
        }
    });
    assert!(expected.eq(rgba.unwrap()));
}

/// Removes the semicolon-separated numbers from the start of `text`, and returns them.
fn take_numbers(text: &mut &str) -> Vec<i32> {
    let (digits, rest) =
        text.split_at(text.find(|c: char| c != ';' && !c.is_ascii_digit()).unwrap());
    *text = rest;
    digits.split(';').filter_map(|number| number.parse().ok()).collect()
}

fn decode_sixels(bytes: &str) -> Grid<Option<Rgb>> {
    let mut screen = Grid::filled(
        Size::new(SCREEN_SIZE.width * CELL_SIZE.width, SCREEN_SIZE.height * CELL_SIZE.height),
        None,
    );
    for mut text in bytes.split("\x1b[").filter(|text| text.contains("\x1bP")) {
        let cell = take_numbers(&mut text);
        let corner = (ivec2(cell[1], cell[0]) - 1) * CELL_SIZE.end();
        let (mut position, mut colours, mut colour, mut count) = (corner, [Rgb::BLACK; 256], 0, 1);
        text = text.strip_prefix("H\x1bP0;1q").unwrap();
        while text != "\x1b\\" {
            let command = text.as_bytes()[0];
            text = &text[1..];
            match (command, &take_numbers(&mut text)[..]) {
                (b'"', &[1, 1, width, height]) => assert!(width.max(height) <= 1000),
                (b'#', &[register, 2, red, green, blue]) => {
                    colours[register as usize] =
                        Rgb::new([red, green, blue].map(|percent| (percent * 255 / 100) as u8));
                }
                (b'#', &[register]) => colour = register as usize,
                (b'!', &[repeats]) => count = repeats,
                (b'$', []) => position.x = corner.x,
                (b'-', []) => position = ivec2(corner.x, position.y + 6),
                (b'?'..=b'~', []) => {
                    for _ in 0..std::mem::replace(&mut count, 1) {
                        for row in (0..6).filter(|row| (command - b'?') >> row & 1 == 1) {
                            assert!(
                                screen[position + IVec2::Y * row]
                                    .replace(colours[colour])
                                    .is_none()
                            );
                        }
                        position.x += 1;
                    }
                }
                other => panic!("{other:?}"),
            }
        }
    }
    screen
}

#[test]
fn sixels_cover_all_but_the_text_and_are_close_to_the_frame() {
    let (frame, bytes) = encode_sample(Protocol::Sixel);
    let (screen, text) = (decode_sixels(&bytes), find_text_cells(&bytes));
    for position in screen.size().positions() {
        assert_eq!(screen[position].is_none(), text[position / CELL_SIZE.end()], "{position}");
    }
    // Samples the screen at the centre of each frame pixel, below the top row of text.
    let pairs = frame.pixels.size().positions().filter_map(|position| {
        let centre = (2 * position + 1) * CELL_SIZE.end() / (2 * frame.glyph_size.end());
        Some((screen[centre + ivec2(0, CELL_SIZE.end().y)]?, frame.pixels[position]))
    });
    let errors = pairs.flat_map(|(a, b)| a.zip_channels(b, u8::abs_diff).channels());
    let (sum, count) =
        errors.fold((0, 0), |(sum, count), error| (sum + u64::from(error).pow(2), count + 1));
    assert!(sum < 13 * count, "under 37 dB: a mean squared error of {}", sum / count);
}
