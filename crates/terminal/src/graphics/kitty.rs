//! The kitty graphics protocol. The terminal scales the image to its cells.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use raycade_engine::{Grid, Size};

use super::TEXT_ROWS;

/// Images alternate between this id and the next, so that one shows until the other is complete.
const FIRST_ID: u32 = 7430;
/// Deletes both images, and clears the screen.
pub const CLEAR: &str = "\x1b_Ga=d,d=I,i=7430,q=2\x1b\\\x1b_Ga=d,d=I,i=7431,q=2\x1b\\\x1b[m\x1b[2J";
/// The maximum payload of one escape sequence.
const CHUNK_BYTES: usize = 4096;

/// Scales `image` to `cells`, and deletes the previous image. The image is placed above the text,
/// because kitty 0.26 corrupts cell colours over an image.
pub fn write_image(image: &Grid<[u8; 4]>, cells: Size, image_index: u32, bytes: &mut Vec<u8>) {
    let Size { width, height } = image.size();
    let Size { width: columns, height: rows } = cells;
    let payload = BASE64_STANDARD.encode(compress_to_vec_zlib(image.cells().as_flattened(), 1));
    let [id, old_id] = [image_index, image_index + 1].map(|index| FIRST_ID + index % 2);
    // Writing to a vector cannot fail.
    _ = write!(bytes, "\x1b[{}H", TEXT_ROWS + 1);
    for (index, chunk) in payload.as_bytes().chunks(CHUNK_BYTES).enumerate() {
        bytes.extend(b"\x1b_G");
        if index == 0 {
            _ = write!(bytes, "a=T,i={id},f=32,o=z,s={width},v={height},c={columns},r={rows},C=1,");
        }
        _ = write!(bytes, "q=2,m={};", u8::from((index + 1) * CHUNK_BYTES < payload.len()));
        bytes.extend(chunk);
        bytes.extend(b"\x1b\\");
    }
    _ = write!(bytes, "\x1b_Ga=d,d=I,i={old_id},q=2\x1b\\");
}
