//! Draws a brick hall with a glowing orb, and writes it as a PPM picture.
//!
//! ```sh
//! cargo run -p raycade-raycast --example room > room.ppm
//! ```

use std::io::{self, Write};

use raycade_engine::art::{Piece, mottle};
use raycade_engine::{Canvas, Measure, Rgb, Size, direction_of, ivec2, vec2};
use raycade_raycast::{Atlas, Camera, Cell, Fill, Fog, Map, Renderer, Scene, Sprite, Texel};

const PLAN: [&[u8; 9]; 7] = [
    b"#########",
    b"#.......#",
    b"#...#.#.#",
    b"#.......#",
    b"#...#.#.#",
    b"#.......#",
    b"#########",
];
const SIZE: Size = Size::new(960, 540);

fn main() -> io::Result<()> {
    // The atlas keeps each recipe and runs it when the texture is first seen, so a recipe owns
    // what it uses.
    let courses = |colour: Rgb, size, stagger| {
        move |at| {
            let piece = Piece::of_courses(at, size, stagger);
            let face = 1.0 + 0.15 * piece.tone + 0.2 * piece.bevel + 0.2 * mottle(at, 1);
            Texel::new(colour.scale(if piece.inset < 1.0 { 0.4 } else { face }))
        }
    };
    let mut atlas = Atlas::default();
    let bricks = atlas.add(courses(Rgb(0xa85438), ivec2(16, 8), 8));
    let flags = atlas.add(courses(Rgb(0x787c88), ivec2(32, 32), 0));
    let planks = atlas.add(courses(Rgb(0x604428), ivec2(64, 8), 24));
    let orb = atlas.add(|at| {
        let depth = 1.0 - at.as_vec2().distance_to(vec2(31.5, 31.5)) / 32.0;
        Texel::new(Rgb(0xffb040).mix(Rgb::WHITE, depth)).glowing(1.0).covering(3.0 * depth)
    });

    let mut map = Map::new(Size::new(9, 7), |at| {
        let is_wall = PLAN[at.y as usize][at.x as usize] == b'#';
        let fill = if is_wall { Fill::Wall(bricks) } else { Fill::Open };
        Cell { fill, floor: flags, ceiling: planks }
    });
    let lamp =
        Sprite { position: vec2(4.5, 3.5), height: 0.5, size: 0.4, texture: orb, phase: 0.0 };
    for corner in map.lights().size().positions() {
        let distance = corner.as_vec2().distance_to(lamp.position);
        *map.light_mut(corner) = Rgb(0xffd8a0).mix(Rgb(0x485070), distance / 3.0);
    }

    let fog = Fog { colour: Rgb(0x0c1020), range: 12.0 };
    let scene = Scene { sprites: &[lamp], ..Scene::new(&atlas, &map, fog) };
    let camera = Camera::new(vec2(1.4, 3.9), direction_of(-12.0));
    let mut canvas = Canvas::filled(SIZE, Rgb::BLACK);
    Renderer::default().draw(&scene, &camera, &mut canvas);

    let mut ppm = format!("P6 {} {} 255\n", SIZE.width, SIZE.height).into_bytes();
    ppm.extend(canvas.cells().iter().flat_map(|pixel| pixel.channels()));
    io::stdout().write_all(&ppm)
}
