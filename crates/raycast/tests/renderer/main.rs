//! Compares the renderer with a reference implementation, and checks its API guarantees.

mod analytic;
mod oracle;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use raycade_engine::{Canvas, IVec2, Rgb, Rng, Size, Vec2, ivec2, vec2};
use raycade_raycast::{
    Atlas, Block, CHECKS, Camera, Cell, Fill, Fog, Map, Renderer, Scene, SimdLevel, Sprite, Texel,
    TexelBuffer, Texture,
};

/// A random world that uses every feature, with noise textures so that sampling errors show.
struct RandomWorld {
    atlas: Atlas,
    textures: [Texture; 4],
    map: Map,
    blocks: Vec<Block>,
    sprites: Vec<Sprite>,
    rng: Rng,
}

impl RandomWorld {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed, 0);
        let mut atlas = Atlas::default();
        let textures = [1, 1, 3, 1].map(|frames| {
            let salt = u64::from(rng.next_u32());
            atlas.add_animated(frames, move |IVec2 { x, y }, phase| {
                let mut rng = Rng::new(salt + (phase * 9.0) as u64, (x * 64 + y) as u64);
                let texel = Texel::new(Rgb(rng.next_u32() >> 8));
                let texel = texel.glowing(rng.next_between(-4.0, 1.0));
                texel.covering(if x < y / 2 { 0.0 } else { rng.next_between(0.0, 3.0) })
            })
        });
        let pick_texture = |rng: &mut Rng| textures[rng.next_below(4) as usize];
        let mut blocks = Vec::new();
        let mut map = Map::new(Size::new(14, 11), |position| {
            let fill = match rng.next_below(16) {
                0 | 1 => Fill::Wall(pick_texture(&mut rng)),
                2 => {
                    let min = position.as_vec2() + vec2(rng.next_between(0.05, 0.5), 0.4);
                    blocks.push(Block {
                        min,
                        max: min + vec2(0.45, 0.2),
                        texture: pick_texture(&mut rng),
                    });
                    Fill::Block(blocks.len() as u16 - 1)
                }
                _ => Fill::Open,
            };
            Cell { fill, floor: pick_texture(&mut rng), ceiling: pick_texture(&mut rng) }
        });
        for corner in map.lights().size().positions() {
            *map.light_mut(corner) = Rgb(rng.next_u32() >> 8);
        }
        let sprites = (0..20).map(|_| Sprite {
            position: vec2(rng.next_between(0.0, 14.0), rng.next_between(0.0, 11.0)),
            height: rng.next_between(0.2, 0.8),
            size: rng.next_between(0.2, 1.0),
            texture: pick_texture(&mut rng),
            phase: rng.next_between(0.0, 1.0),
        });
        Self { atlas, textures, map, blocks, sprites: sprites.collect(), rng }
    }

    fn generate_view(&mut self) -> (Scene<'_>, Camera) {
        let rng = &mut self.rng;
        let open = self.map.cells().size().positions();
        let open: Vec<_> =
            open.filter(|&position| self.map.cells()[position].fill == Fill::Open).collect();
        let cell = rng.choose(open.into_iter()).unwrap().as_vec2();
        let oblique = Vec2::from_angle(rng.next_between(-3.2, 3.2));
        let camera = Camera {
            position: cell + vec2(rng.next_between(0.02, 0.98), rng.next_between(0.02, 0.98)),
            direction: [oblique, oblique, oblique, Vec2::X, Vec2::NEG_Y]
                [rng.next_below(5) as usize],
            eye_height: rng.next_between(0.3, 0.7),
            tilt: rng.next_between(-0.4, 0.4),
            field_of_view: rng.next_between(40.0, 110.0),
        };
        let fog =
            Fog { colour: Rgb(rng.next_u32() >> 8 & 0x7f7f7f), range: rng.next_between(6.0, 30.0) };
        let scene = Scene {
            blocks: &self.blocks,
            sprites: &self.sprites,
            phase: rng.next_between(0.0, 1.0),
            brightness: rng.next_between(0.6, 1.6),
            tint: (Rgb(rng.next_u32() >> 8), rng.next_between(-0.3, 0.3).max(0.0)),
            has_floor_textures: rng.next_bool(0.8),
            ..Scene::new(&self.atlas, &self.map, fog)
        };
        (scene, camera)
    }
}

fn render_scene(level: SimdLevel, scene: &Scene, camera: &Camera, size: Size) -> Canvas {
    let mut canvas = Canvas::filled(size, Rgb(0xff00_0000));
    Renderer::new(level).draw(scene, camera, &mut canvas);
    canvas
}

const SIZES: [Size; 6] = [
    Size::new(80, 44),
    Size::new(203, 101),
    Size::new(333, 250),
    Size::new(1290, 45),
    Size::new(13, 300),
    Size::new(1100, 620),
];

#[test]
fn the_self_test_passes() {
    for check in CHECKS {
        assert_eq!((check.run)(), Ok(()), "{}", check.name);
    }
}

#[test]
fn pixels_match_the_reference_renderer() {
    for seed in 0..36 {
        let (mut world, size) = (RandomWorld::new(seed), SIZES[seed as usize % SIZES.len()]);
        let (scene, camera) = world.generate_view();
        let canvas = render_scene(SimdLevel::default(), &scene, &camera, size);
        let stride = size.area() / 12_000 * 2 + 1;
        let sampled = || size.positions().step_by(stride);
        let mismatches = sampled().filter(|&position| {
            !oracle::is_match(&scene, &camera, size, position, canvas[position])
        });
        // The tolerated mismatches lie on the boundary of a texel, a mip level or a wall.
        let (mismatches, total) = (mismatches.count(), sampled().count());
        assert!(mismatches * 1000 <= total, "seed {seed}: {mismatches} of {total} pixels differ");
    }
}

#[test]
fn every_simd_level_gives_the_same_bits() {
    for seed in 0..12 {
        let (mut world, size) = (RandomWorld::new(seed), SIZES[seed as usize % SIZES.len()]);
        let (scene, camera) = world.generate_view();
        let expected = render_scene(SimdLevel::default(), &scene, &camera, size);
        for level in SimdLevel::iter_supported() {
            let actual = render_scene(level, &scene, &camera, size);
            assert!(actual == expected, "seed {seed} on {level}");
        }
    }
}

#[test]
fn any_split_into_bands_gives_the_same_bits() {
    let (mut world, size) = (RandomWorld::new(1), SIZES[1]);
    for rows in [1, 3, 8, 13, 100] {
        let (scene, camera) = world.generate_view();
        let mut canvas = Canvas::filled(size, Rgb::BLACK);
        let mut renderer = Renderer::default();
        let frame = renderer.prepare_frame(&scene, &camera, size);
        for (index, band) in canvas.cells_mut().chunks_mut(rows * size.width as usize).enumerate() {
            frame.draw_rows((index * rows) as u32, band);
        }
        assert!(canvas == render_scene(SimdLevel::default(), &scene, &camera, size), "{rows} rows");
    }
}

#[test]
fn every_pixel_is_written_at_any_size_and_camera_position() {
    let mut world = RandomWorld::new(2);
    let small = Size::square(18).positions().map(Size::from_extent);
    let long = [Size::new(8192, 1), Size::new(1, 8192), Size::new(8192, 9)];
    for (index, size) in small.chain(long).enumerate() {
        let (scene, mut camera) = world.generate_view();
        match index % 4 {
            0 => camera.position = camera.position.round(),
            1 => camera.position -= ivec2(20, 3).as_vec2(),
            _ => {}
        }
        let canvas = render_scene(SimdLevel::default(), &scene, &camera, size);
        assert!(canvas.cells().iter().all(|pixel| pixel.0 <= 0xffffff), "{size}");
    }
}

#[test]
fn a_thin_block_in_front_of_a_wall_is_never_missed() {
    let mut atlas = Atlas::default();
    let white = atlas.add(|_| Texel::new(Rgb::WHITE));
    let mut map = Map::new(Size::square(3), |_| Cell::open(white, white));
    map.cell_mut(ivec2(2, 1)).fill = Fill::Block(0);
    for index in 1..20 {
        let min = vec2(2.5, 1.0 + index as f32 / 21.0);
        let blocks = [Block { min, max: min + 0.01, texture: white }];
        let scene = Scene {
            blocks: &blocks,
            ..Scene::new(&atlas, &map, Fog { colour: Rgb::BLACK, range: 9.0 })
        };
        let mut renderer = Renderer::default();
        let frame = renderer.prepare_frame(&scene, &Camera::new(vec2(0.5, 1.5), Vec2::X), SIZES[5]);
        assert!(frame.depths().iter().any(|&depth| depth < 2.02), "at {min}");
    }
}

#[test]
fn a_texture_frame_is_generated_only_on_first_use() {
    static CALL_COUNTS: [AtomicUsize; 4] = [const { AtomicUsize::new(0) }; 4];
    let mut atlas = Atlas::default();
    let count_call =
        |_: &mut TexelBuffer, frame: usize| _ = CALL_COUNTS[frame].fetch_add(1, Relaxed);
    let texture = atlas.add_generator(4, count_call);
    let map = Map::new(Size::square(3), |_| Cell::open(texture, texture));
    let scene =
        Scene { phase: 0.6, ..Scene::new(&atlas, &map, Fog { colour: Rgb::BLACK, range: 9.0 }) };
    for _ in 0..2 {
        render_scene(SimdLevel::default(), &scene, &Camera::new(vec2(0.5, 1.5), Vec2::X), SIZES[0]);
    }
    assert_eq!(
        CALL_COUNTS.each_ref().map(|count| count.load(Relaxed)),
        [0, 0, 2, 0],
        "as a wall and as a floor"
    );
}

#[test]
fn with_textures_generated_only_the_first_frame_allocates() {
    let (mut world, mut renderer) = (RandomWorld::new(3), Renderer::default());
    world.atlas.draw_swatches();
    for (texture, phase) in
        world.textures.into_iter().flat_map(|texture| [0.0, 0.4, 0.8].map(|phase| (texture, phase)))
    {
        world.atlas.get_texel(texture, phase, [0; 2], ivec2(0, 0));
    }
    let mut canvas = Canvas::filled(SIZES[2], Rgb::BLACK);
    for frame in 0..30 {
        let (scene, camera) = world.generate_view();
        let usage = allocation_counter::measure(|| renderer.draw(&scene, &camera, &mut canvas));
        assert_eq!(usage.count_total > 0, frame == 0, "frame {frame}");
    }
}
