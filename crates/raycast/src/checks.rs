//! The renderer's part of the self-test. Every expected value is derived analytically.

use raycade_engine::{Canvas, Check, CheckResult, Grid, Rgb, Rng, Size, Vec2, ensure, ivec2, vec2};

use crate::{
    Atlas, Block, Camera, Cell, Fill, Fog, Map, Obstacle, Renderer, Scene, SimdLevel, Sprite,
    Texel, Texture, cast_ray,
};

/// The renderer's checks.
pub const CHECKS: &[Check] = &[
    Check { name: "600 rays agree with tiny steps and bisection", run: check_rays },
    Check { name: "a wall's height is the focal length over its depth", run: check_wall_height },
    Check { name: "a flat wall shows no fisheye", run: check_no_fisheye },
    Check { name: "walls of one axis are darker", run: check_face_shading },
    Check { name: "looking up lowers the horizon", run: check_horizon },
    Check { name: "floor and ceiling fade into the fog with depth", run: check_plane_fog },
    Check { name: "a sprite stands where it is projected", run: check_sprite_projection },
    Check { name: "walls and nearer sprites hide a sprite", run: check_sprite_occlusion },
    Check { name: "a sliding door shows what is behind it", run: check_sliding_door },
    Check { name: "every SIMD level draws the same pixels", run: check_simd_levels },
];

const WALL: Rgb = Rgb(0xc00000);
const FLOOR: Rgb = Rgb(0x00c000);
const CEILING: Rgb = Rgb(0x0000c0);
const NEAR: Rgb = Rgb(0xc0c000);
const FAR: Rgb = Rgb(0x00c0c0);
const NO_FOG: Fog = Fog { colour: Rgb::BLACK, range: 1e6 };
/// With a field of view of 90 degrees, the focal length is 100 pixels.
const SIZE: Size = Size::new(200, 150);

/// An empty room with its far wall at x = 12, and a distinct flat colour on each surface.
struct TestRoom {
    atlas: Atlas,
    map: Map,
    near: Texture,
    far: Texture,
}

impl TestRoom {
    fn new() -> Self {
        let mut atlas = Atlas::default();
        let [_, floor, ceiling, near, far] =
            [WALL, FLOOR, CEILING, NEAR, FAR].map(|colour| atlas.add(move |_| Texel::new(colour)));
        Self { atlas, map: Map::new(Size::new(12, 40), |_| Cell::open(floor, ceiling)), near, far }
    }

    fn as_scene(&self) -> Scene<'_> {
        Scene::new(&self.atlas, &self.map, NO_FOG)
    }
}

/// A camera that faces the far wall from `depth` cells away.
fn make_camera(depth: f32) -> Camera {
    Camera { field_of_view: 90.0, ..Camera::new(vec2(12.0 - depth, 20.5), Vec2::X) }
}

fn render_scene(scene: &Scene<'_>, camera: &Camera) -> Canvas {
    let mut canvas = Canvas::filled(SIZE, Rgb::WHITE);
    Renderer::default().draw(scene, camera, &mut canvas);
    canvas
}

/// The first row of `colour` in column `x`, or -1, and the number of such rows.
fn find_rows(canvas: &Canvas, x: i32, colour: Rgb) -> (i32, i32) {
    let rows = (0..SIZE.height as i32).filter(|&y| canvas[ivec2(x, y)] == colour);
    (rows.clone().next().unwrap_or(-1), rows.count() as i32)
}

fn make_sprite(texture: Texture, position: Vec2) -> Sprite {
    Sprite { position, height: 0.25, size: 0.5, texture, phase: 0.0 }
}

fn check_rays() -> CheckResult {
    let mut rng = Rng::new(1, 0);
    let walls = Grid::from_fn(Size::square(16), |_| rng.next_bool(0.2));
    let is_wall = |x: f64, y: f64| {
        x < 0.0 || y < 0.0 || walls.get(ivec2(x as i32, y as i32)).is_none_or(|&wall| wall)
    };
    let mut count = 0;
    while count < 600 {
        let origin = vec2(rng.next_between(0.0, 16.0), rng.next_between(0.0, 16.0));
        // One ray in ten runs exactly along an axis.
        let slope = if count % 10 == 0 { 0.0 } else { rng.next_between(-1.0, 1.0) };
        let ray = vec2(1.0, slope).normalize();
        let ray = [ray, ray.perp(), -ray, -ray.perp()][rng.next_below(4) as usize];
        let is_wall_at = |distance: f64| {
            let get_coordinate = |origin: f32, ray: f32| origin as f64 + ray as f64 * distance;
            is_wall(get_coordinate(origin.x, ray.x), get_coordinate(origin.y, ray.y))
        };
        if is_wall_at(0.0) {
            continue;
        }
        let (mut clear, mut blocked) = (0.0, 0.0);
        while !is_wall_at(blocked) {
            (clear, blocked) = (blocked, blocked + 5e-4);
        }
        for _ in 0..20 {
            let middle = f64::midpoint(clear, blocked);
            (clear, blocked) = if is_wall_at(middle) { (clear, middle) } else { (middle, blocked) };
        }
        let hit = cast_ray(origin, ray, |cell| match walls.get(cell) {
            Some(false) => Obstacle::None,
            _ => Obstacle::Solid,
        });
        let error = (hit.distance as f64 - blocked).abs();
        ensure!(error < 1e-4, "ray {count} is off by {error:e} cells");
        count += 1;
    }
    Ok(())
}

fn check_wall_height() -> CheckResult {
    let room = TestRoom::new();
    for (depth, height) in [(1, 100), (2, 50), (5, 20), (10, 10)] {
        let canvas = render_scene(&room.as_scene(), &make_camera(depth as f32));
        let (rows, expected) = (find_rows(&canvas, 100, WALL), (75 - height / 2, height));
        ensure!(rows == expected, "at depth {depth}, first row and count {rows:?}");
    }
    Ok(())
}

fn check_no_fisheye() -> CheckResult {
    let canvas = render_scene(&TestRoom::new().as_scene(), &make_camera(2.5));
    let distorted = (0..200).find(|&x| find_rows(&canvas, x, WALL) != (55, 40));
    ensure!(distorted.is_none(), "column {distorted:?} has another height");
    Ok(())
}

fn check_face_shading() -> CheckResult {
    let room = TestRoom::new();
    let [east, north] = [Vec2::X, Vec2::NEG_Y].map(|direction| {
        let canvas = render_scene(&room.as_scene(), &Camera::new(vec2(10.0, 2.0), direction));
        canvas[ivec2(100, 75)].channels()[0]
    });
    ensure!((east / 2..east / 8 * 7).contains(&north), "east is {east} and north is {north}");
    Ok(())
}

fn check_horizon() -> CheckResult {
    let camera = Camera { tilt: 0.3, ..make_camera(5.0) };
    let canvas = render_scene(&TestRoom::new().as_scene(), &camera);
    let rows = [CEILING, WALL, FLOOR].map(|colour| find_rows(&canvas, 100, colour));
    ensure!(rows == [(0, 95), (95, 20), (115, 35)], "first rows and counts {rows:?}");
    Ok(())
}

fn check_plane_fog() -> CheckResult {
    let room = TestRoom::new();
    let fog = Fog { colour: Rgb(0x800000), range: 8.0 };
    let canvas = render_scene(&Scene { fog, ..room.as_scene() }, &make_camera(10.0));
    for offset in 5..75 {
        let remaining = (1.0 - 50.0 / (offset as f32 + 0.5) / fog.range).max(0.0);
        for (y, colour) in [(75 + offset, FLOOR), (74 - offset, CEILING)] {
            let expected = fog.colour.mix(colour, remaining * remaining);
            let error = canvas[ivec2(30, y)].zip_channels(expected, u8::abs_diff).channels();
            ensure!(error.iter().all(|&error| error <= 2), "row {y} is off by {error:?}");
        }
    }
    Ok(())
}

fn check_sprite_projection() -> CheckResult {
    let room = TestRoom::new();
    // Two cells ahead and one to the right: 25 pixels square, centred on x = 150.
    let sprites = &[make_sprite(room.near, vec2(4.0, 21.504))];
    let canvas = render_scene(&Scene { sprites, ..room.as_scene() }, &make_camera(10.0));
    let rows = [137, 138, 162, 163].map(|x| find_rows(&canvas, x, NEAR));
    ensure!(rows == [(-1, 0), (75, 25), (75, 25), (-1, 0)], "first rows and counts {rows:?}");
    Ok(())
}

fn check_sprite_occlusion() -> CheckResult {
    let mut room = TestRoom::new();
    room.map.cell_mut(ivec2(4, 19)).fill = Fill::Wall(Texture::default());
    let camera = Camera { position: vec2(2.0, 20.0), ..make_camera(10.0) };
    let mut sprites =
        [make_sprite(room.near, vec2(7.0, 20.0)), make_sprite(room.far, vec2(8.0, 20.25))];
    for _ in 0..2 {
        let canvas = render_scene(&Scene { sprites: &sprites, ..room.as_scene() }, &camera);
        let actual = [97, 102, 106].map(|x| canvas[ivec2(x, 78)]);
        ensure!(actual == [WALL, NEAR, FAR], "expected wall, near and far, but saw {actual:x?}");
        sprites.reverse();
    }
    Ok(())
}

fn check_sliding_door() -> CheckResult {
    let mut room = TestRoom::new();
    room.map.cell_mut(ivec2(4, 20)).fill = Fill::Block(0);
    let blocks = &[Block { min: vec2(4.5, 20.5), max: vec2(4.6, 21.5), texture: room.near }];
    let canvas = render_scene(&Scene { blocks, ..room.as_scene() }, &make_camera(10.0));
    let rows = [find_rows(&canvas, 95, WALL), find_rows(&canvas, 105, NEAR)];
    ensure!(rows == [(70, 10), (55, 40)], "first rows and counts {rows:?}");
    Ok(())
}

fn check_simd_levels() -> CheckResult {
    let mut rng = Rng::new(2, 0);
    let mut atlas = Atlas::default();
    let noise = atlas.add(|cell| Texel(Rng::new(cell.x as u64, cell.y as u64).next_u32()));
    let mut map = Map::new(Size::square(9), |_| Cell::open(noise, noise));
    for corner in map.lights().size().positions() {
        *map.light_mut(corner) = Rgb(rng.next_u32() >> 8);
    }
    let sprites = &[make_sprite(noise, vec2(3.0, 3.2)), make_sprite(noise, vec2(7.0, 5.0))];
    let scene = Scene { sprites, ..Scene::new(&atlas, &map, Fog { colour: FAR, range: 12.0 }) };
    let camera = Camera::new(vec2(2.3, 2.6), vec2(0.8, 0.6));
    let expected = render_scene(&scene, &camera);
    for level in SimdLevel::iter_supported() {
        let mut canvas = Canvas::filled(SIZE, Rgb::BLACK);
        Renderer::new(level).draw(&scene, &camera, &mut canvas);
        ensure!(canvas == expected, "{level} differs from {}", SimdLevel::default());
    }
    Ok(())
}
