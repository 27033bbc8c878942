//! Contents of input files that several modules use.

/// A maze with a loop, a sealed cell, and two goals of which the nearer is four moves away.
pub const LOOPED_MAZE: &str = "\
+---+---+---+---+
|           | G |
+   +---+   +   +
|   |   |     G |
+   +---+   +---+
| S             |
+---+---+---+---+
";

/// `text` as Windows editors save it, with a byte order mark, trailing spaces and CRLF: in UTF-8,
/// UTF-16LE and UTF-16BE.
pub fn encode_for_windows(text: &str) -> [Vec<u8>; 3] {
    let text = format!("\u{feff}{}", text.replace('\n', " \r\n"));
    let encode_utf16 =
        |to_bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(to_bytes).collect();
    [text.clone().into(), encode_utf16(u16::to_le_bytes), encode_utf16(u16::to_be_bytes)]
}
