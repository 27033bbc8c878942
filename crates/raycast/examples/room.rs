//! Draws a brick hall with a glowing orb, and writes it to standard output as a PPM image.
//!
//! ```sh
//! cargo run -p raycade-raycast --example room > room.ppm
//! ```

use std::io::{self, Write};

use raycade_engine::art::{Piece, mottle};
use raycade_engine::{Canvas, IVec2, Rgb, Size, direction_of, ivec2, vec2};
use raycade_raycast::{Atlas, Camera, Cell, Fill, Fog, Map, Renderer, Scene, Sprite, Texel};

const LAYOUT: [&[u8; 9]; 7] = [
    b"#########",
    b"#.......#",
    b"#...#.#.#",
    b"#.......#",
    b"#...#.#.#",
    b"#.......#",
    b"#########",
];
const IMAGE_SIZE: Size = Size::new(960, 540);

/// A texture of bricks of `brick_size` texels, with each row offset by `stagger` texels.
fn make_masonry(colour: Rgb, brick_size: IVec2, stagger: i32) -> impl Fn(IVec2) -> Texel {
    move |position| {
        let brick = Piece::of_courses(position, brick_size, stagger);
        let brightness = 1.0 + 0.15 * brick.tone + 0.2 * brick.bevel + 0.2 * mottle(position, 1);
        let is_mortar = brick.inset < 1.0;
        Texel::new(colour.scale(if is_mortar { 0.4 } else { brightness }))
    }
}

fn main() -> io::Result<()> {
    // A texture is a function from a position to a texel, in a square of 64 by 64.
    let mut atlas = Atlas::default();
    let wall = atlas.add(make_masonry(Rgb(0xa85438), ivec2(16, 8), 8));
    let floor = atlas.add(make_masonry(Rgb(0x787c88), ivec2(32, 32), 0));
    let ceiling = atlas.add(make_masonry(Rgb(0x604428), ivec2(64, 8), 24));
    let orb = atlas.add(|position| {
        let intensity = 1.0 - position.as_vec2().distance(vec2(31.5, 31.5)) / 32.0;
        Texel::new(Rgb(0xffb040).mix(Rgb::WHITE, intensity)).glowing(1.0).covering(3.0 * intensity)
    });

    let mut map = Map::new(Size::new(9, 7), |cell| {
        let is_wall = LAYOUT[cell.y as usize][cell.x as usize] == b'#';
        Cell { fill: if is_wall { Fill::Wall(wall) } else { Fill::Open }, floor, ceiling }
    });
    // Light is stored at cell corners and interpolated. Here it fades over 3 cells from the orb.
    let position = vec2(4.5, 3.5);
    let sprites = &[Sprite { position, height: 0.5, size: 0.4, texture: orb, phase: 0.0 }];
    for corner in map.lights().size().positions() {
        let distance = corner.as_vec2().distance(position);
        *map.light_mut(corner) = Rgb(0xffd8a0).mix(Rgb(0x485070), distance / 3.0);
    }

    let fog = Fog { colour: Rgb(0x0c1020), range: 12.0 };
    let scene = Scene { sprites, ..Scene::new(&atlas, &map, fog) };
    // The angle is in degrees, clockwise from east.
    let camera = Camera::new(vec2(1.4, 3.9), direction_of(-12.0));
    let mut canvas = Canvas::filled(IMAGE_SIZE, Rgb::BLACK);
    Renderer::default().draw(&scene, &camera, &mut canvas);

    let mut ppm = format!("P6 {} {} 255\n", IMAGE_SIZE.width, IMAGE_SIZE.height).into_bytes();
    ppm.extend(canvas.cells().iter().flat_map(|pixel| pixel.channels()));
    io::stdout().write_all(&ppm)
}
