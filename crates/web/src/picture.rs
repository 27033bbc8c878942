//! Chooses the picture's resolution, and converts its pixels for a browser canvas.

use raycade_engine::{Canvas, Frame, Size};

/// Limits the rendering cost on a phone. A larger viewport is rendered smaller and upscaled.
const MAX_PIXEL_COUNT: usize = 1600 * 900;

/// An integer scale is used if it is at least this fraction of the scale that fits exactly.
const MIN_INTEGER_SCALE_FRACTION: f32 = 0.9;

/// Returns the picture's size for `viewport`, and its scale in device pixels per picture pixel.
///
/// A game's `native` size is used if it fits, unless `must_fill` is set.
pub fn fit_to_viewport(viewport: Size, native: Option<Size>, must_fill: bool) -> (Size, f32) {
    let mut scale = 1;
    if let Some(native) = native {
        let integer_scale = viewport.get_integer_scale(native);
        // In a portrait viewport, a landscape picture would leave most of the screen black.
        let suits_orientation = viewport.height <= viewport.width || native.width <= native.height;
        if integer_scale > 0 && !must_fill && suits_orientation {
            let exact_scale = (viewport.end().as_vec2() / native.end().as_vec2()).min_element();
            let is_close = integer_scale as f32 >= MIN_INTEGER_SCALE_FRACTION * exact_scale;
            return (native, if is_close { integer_scale as f32 } else { exact_scale });
        }
        scale = integer_scale.max(1);
    }
    loop {
        let size = Size::new(viewport.width.max(1), viewport.height.max(1)).div_ceil(scale);
        if size.width.max(size.height) <= Frame::MAX_SIDE && size.area() <= MAX_PIXEL_COUNT {
            return (size, scale as f32);
        }
        scale += 1;
    }
}

/// Converts `canvas` in place to the RGBA bytes of an `ImageData`.
pub fn convert_to_rgba(canvas: &mut Canvas) -> &[u8] {
    let pixels: &mut [u32] = bytemuck::cast_slice_mut(canvas.cells_mut());
    // At `opt-level = "s"` the compiler does not vectorise the scalar loop below.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    let pixels = {
        use core::arch::wasm32::{u8x16_shuffle, u32x4_splat, v128_or};
        let (vectors, remainder) = pixels.as_chunks_mut::<4>();
        for vector in vectors {
            let shuffle = u8x16_shuffle::<2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15>;
            let opaque = v128_or(bytemuck::cast(*vector), u32x4_splat(0xff << 24));
            *vector = bytemuck::cast(shuffle(opaque, opaque));
        }
        remainder
    };
    for pixel in pixels {
        *pixel = (*pixel << 8 | 0xff).to_be();
    }
    bytemuck::cast_slice(canvas.cells())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_keeps_its_native_size_if_it_fits() {
        let native = Size::new(320, 200);
        let fit_size = |width, height, must_fill| {
            fit_to_viewport(Size::new(width, height), Some(native), must_fill)
        };
        assert_eq!(fit_size(1000, 900, false), (native, 3.0));
        assert_eq!(fit_size(1280, 550, false), (native, 2.75));
        assert_eq!(fit_size(1200, 900, true), (Size::new(400, 300), 3.0));
        assert_eq!(fit_size(1170, 1800, false), (Size::new(390, 600), 3.0));
        assert_eq!(fit_size(300, 900, false), (Size::new(300, 900), 1.0));
    }

    #[test]
    fn a_large_viewport_gets_an_integer_scale() {
        let fit_size = |width, height| fit_to_viewport(Size::new(width, height), None, false);
        assert_eq!(fit_size(1280, 720), (Size::new(1280, 720), 1.0));
        assert_eq!(fit_size(2533, 1170), (Size::new(1267, 585), 2.0));
        assert_eq!(fit_size(0, 20_000), (Size::new(1, 6667), 3.0));
    }
}
