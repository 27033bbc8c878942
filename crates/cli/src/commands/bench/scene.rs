//! The map, camera path and sprites of `benches/textbook.c`, with art of the same shapes.

use std::f32::consts::TAU;

use raycade_engine::art::{Piece, hash_noise};
use raycade_engine::{IVec2, Rgb, Size, Vec2, ivec2, vec2};
use raycade_raycast::{Atlas, Camera, Cell, Fill, Fog, Map, Scene, Sprite, Texel};

const MAP: [&[u8; 24]; 24] = [
    b"111111111111111111111111",
    b"1......................1",
    b"1.11111111.1111111.111.1",
    b"1.1......1.1.....1.1.1.1",
    b"1.1............1.......1",
    b"1.1......1.1.....1.1.1.1",
    b"1.11111111.1111111.111.1",
    b"1......................1",
    b"1.222222222..222222222.1",
    b"1.2..................2.1",
    b"1.2..................2.1",
    b"1.2..3..3......3..3..2.1",
    b"1.2..................2.1",
    b"1......................1",
    b"1.2..................2.1",
    b"1.2..3..3......3..3..2.1",
    b"1.2..................2.1",
    b"1.2..................2.1",
    b"1.222222222..222222222.1",
    b"1......................1",
    b"1.4444.4444..4444.4444.1",
    b"1.4..................4.1",
    b"1......................1",
    b"111111111111111111111111",
];
const PATH: [Vec2; 10] = [
    vec2(1.5, 1.5),
    vec2(10.5, 1.5),
    vec2(10.5, 7.5),
    vec2(12.0, 7.5),
    vec2(12.0, 10.0),
    vec2(19.9, 10.0),
    vec2(19.9, 17.0),
    vec2(12.0, 17.0),
    vec2(12.0, 13.5),
    vec2(1.5, 13.5),
];
const SPRITES: [Vec2; 16] = [
    vec2(13.5, 1.5),
    vec2(7.5, 4.5),
    vec2(13.5, 4.5),
    vec2(15.5, 7.5),
    vec2(6.5, 7.5),
    vec2(10.0, 11.5),
    vec2(14.0, 11.5),
    vec2(17.0, 11.5),
    vec2(17.0, 13.5),
    vec2(14.0, 15.5),
    vec2(17.0, 15.5),
    vec2(10.0, 15.5),
    vec2(7.0, 15.5),
    vec2(7.0, 11.5),
    vec2(4.0, 16.5),
    vec2(12.0, 20.5),
];
const FOG: Fog = Fog { colour: Rgb::BLACK, range: 18.0 };
/// The colour and the brick height, in texels, of the walls `1` to `4` in [`MAP`].
const WALLS: [(Rgb, i32); 4] =
    [(Rgb(0xc85a40), 8), (Rgb(0x6080d0), 16), (Rgb(0xd8d0b8), 8), (Rgb(0x60b060), 16)];

pub struct BenchmarkScene {
    atlas: Atlas,
    map: Map,
    sprites: Vec<Sprite>,
}

impl BenchmarkScene {
    pub fn new() -> Self {
        let mut atlas = Atlas::default();
        let walls = WALLS.map(|wall| atlas.add(move |position| paint_wall(position, wall)));
        let (floor, ceiling) = (atlas.add(paint_floor), atlas.add(paint_ceiling));
        let sprite_textures = [atlas.add(paint_ball), atlas.add(paint_cone)];

        let map = Map::new(Size::square(MAP.len() as u32), |position| {
            let fill = match MAP[position.y as usize][position.x as usize] {
                b'.' => Fill::Open,
                digit => Fill::Wall(walls[usize::from(digit - b'1')]),
            };
            Cell { fill, floor, ceiling }
        });
        let sprites = SPRITES.into_iter().zip(sprite_textures.into_iter().cycle());
        let sprites = sprites.map(|(position, texture)| Sprite {
            position,
            height: 0.5,
            size: 1.0,
            texture,
            phase: 0.0,
        });
        Self { atlas, map, sprites: sprites.collect() }
    }

    pub fn as_scene(&self) -> Scene<'_> {
        Scene { sprites: &self.sprites, ..Scene::new(&self.atlas, &self.map, FOG) }
    }
}

/// The camera at the fraction `lap` of the path. It looks slightly ahead and sweeps sideways.
pub fn get_camera(lap: f32) -> Camera {
    let position = get_path_position(lap);
    let sweep = Vec2::from_angle(0.45 * libm::sinf(lap * 9.0 * TAU));
    Camera::new(position, sweep.rotate((get_path_position(lap + 0.025) - position).normalize()))
}

fn get_path_position(lap: f32) -> Vec2 {
    let segments = || PATH.into_iter().zip(PATH.into_iter().cycle().skip(1));
    let mut remaining = lap.fract() * segments().map(|(from, to)| from.distance(to)).sum::<f32>();
    for (from, to) in segments() {
        if remaining <= from.distance(to) {
            return from.move_towards(to, remaining);
        }
        remaining -= from.distance(to);
    }
    PATH[0]
}

fn add_grain(position: IVec2, colour: Rgb) -> Texel {
    Texel::new(colour.scale(0.9 + 0.09 * hash_noise(position, 0)))
}

fn paint_wall(position: IVec2, (colour, height): (Rgb, i32)) -> Texel {
    let brick = Piece::of_courses(position, ivec2(2 * height, height), height);
    add_grain(position, if brick.inset < 1.0 { Rgb(0x505050) } else { colour })
}

fn paint_floor(position: IVec2) -> Texel {
    add_grain(position, Rgb(if (position.x ^ position.y) & 32 == 0 { 0x585860 } else { 0x909088 }))
}

fn paint_ceiling(position: IVec2) -> Texel {
    add_grain(position, Rgb(if position.x % 16 == 0 { 0x403020 } else { 0x8a6a40 }))
}

fn paint_ball(position: IVec2) -> Texel {
    let distance_squared = position.distance_squared(ivec2(32, 44));
    if distance_squared < 19 * 19 {
        Texel::new(Rgb(0xffd040).scale(1.0 - distance_squared as f32 / 768.0))
    } else {
        Texel::TRANSPARENT
    }
}

fn paint_cone(position: IVec2) -> Texel {
    let axis_distance = (position.x - 32).abs();
    if axis_distance * 3 < position.y - 6 {
        add_grain(position, Rgb(0x30e0a0).scale(1.0 - axis_distance as f32 / 46.0))
    } else {
        Texel::TRANSPARENT
    }
}
