//! Contact sheets of every texture and sprite frame, and of views of every level.

use std::path::Path;

use anyhow::Result;
use raycade_catalog::GAMES;
use raycade_engine::{Canvas, Cartridge, Frame, Input, Moment, Rgb, Settings, Setup, Size};
use raycade_runtime::Session;
use xshell::Shell;

use crate::tools::get_target_directory;

const VIEW_SIZE: Size = Size::new(480, 300);
const VIEW_COUNT: u32 = 12;
const MAX_TICKS: u32 = 30_000;

pub fn draw_gallery(shell: &Shell) -> Result<()> {
    let output_directory = shell.create_dir(get_target_directory(shell)?.join("gallery"))?;
    for game in GAMES {
        let name = game.spec.name;
        let textures = game.start(&game.spec.default_setup(1)).list_textures();
        if !textures.is_empty() {
            let sheet = build_contact_sheet(&textures, 16, 2);
            save_png(&sheet, &output_directory.join(format!("{name}-art.png")))?;
        }
        for level in game.spec.levels_to_verify() {
            let sheet = build_contact_sheet(&capture_views(game, level), 4, 1);
            save_png(&sheet, &output_directory.join(format!("{name}-{level}.png")))?;
        }
    }
    println!("{}", output_directory.display());
    Ok(())
}

/// Draws `VIEW_COUNT` frames at equal intervals through the autopilot's run of `level`.
fn capture_views(game: &Cartridge, level: u32) -> Vec<Canvas> {
    let start_session = || {
        let mut session = Session::new(*game, Setup { level, ..game.spec.default_setup(1) }, None);
        session.set_autopilot(true);
        session
    };
    let run_until = |session: &mut Session, tick: u32| {
        while session.ticks() < tick && !session.has_ended() && session.level() == level {
            session.step(&Input::default());
        }
    };
    let (mut trial, mut session) = (start_session(), start_session());
    run_until(&mut trial, MAX_TICKS);
    let capture_view = |index| {
        run_until(&mut session, trial.ticks() * (2 * index + 1) / (2 * VIEW_COUNT));
        let mut frame = Frame::new(VIEW_SIZE, Size::new(8, 12));
        session.draw(Moment::new(&Settings::default()), &mut frame);
        frame.pixels
    };
    (0..VIEW_COUNT).map(capture_view).collect()
}

/// Tiles `images`, which have one size, each enlarged by `scale` and given a border of one pixel.
fn build_contact_sheet(images: &[Canvas], column_count: u32, scale: u32) -> Canvas {
    let grid = Size::new(column_count, (images.len() as u32).div_ceil(column_count));
    let pitch = images[0].size().end() * scale as i32 + 2;
    let extent = grid.end() * pitch;
    let mut sheet = Canvas::filled(Size::new(extent.x as u32, extent.y as u32), Rgb::BLACK);
    for (tile, image) in grid.positions().zip(images) {
        sheet.draw_scaled(image, tile * pitch + 1, scale);
    }
    sheet
}

fn save_png(image: &Canvas, path: &Path) -> Result<()> {
    let Size { width, height } = image.size();
    let mut encoder = png::Encoder::new(std::fs::File::create(path)?, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let bytes: Vec<u8> = image.cells().iter().flat_map(|pixel| pixel.channels()).collect();
    Ok(encoder.write_header()?.write_image_data(&bytes)?)
}
