//! The state line: a snapshot of a run that scripts and front ends receive as a JSON object.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use raycade_engine::{Checksum, Field, Status};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Session;

/// A measurement is rounded to four decimals. Further digits are `f32` rounding noise.
const DECIMAL_SCALE: f64 = 1e4;

/// Serialises as one flat map: the fields common to all games, then the game's own.
#[derive(Debug)]
pub struct StateLine {
    game: &'static str,
    level: u32,
    tick: u32,
    status: Status,
    checksum: Checksum,
    narration: Vec<String>,
    game_fields: Vec<(&'static str, Field)>,
}

impl StateLine {
    /// Captures `session`. `narration` holds the announcements since the previous state line.
    pub fn new(session: &Session, narration: Vec<String>) -> Self {
        let mut game_fields = Vec::new();
        session.game().report(&mut |name, field| game_fields.push((name, field)));
        Self {
            game: session.spec().name,
            level: session.level(),
            tick: session.ticks(),
            status: session.game().status(),
            checksum: session.game().checksum(),
            narration,
            game_fields,
        }
    }
}

impl Serialize for StateLine {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("game", self.game)?;
        map.serialize_entry("level", &self.level)?;
        map.serialize_entry("tick", &self.tick)?;
        map.serialize_entry("status", self.status.name())?;
        map.serialize_entry("checksum", &self.checksum.to_string())?;
        map.serialize_entry("narration", &self.narration)?;
        for (name, field) in &self.game_fields {
            match field {
                Field::Count(count) => map.serialize_entry(name, count),
                Field::Measure(value) => map.serialize_entry(name, &round_measurement(*value)),
                Field::Flag(flag) => map.serialize_entry(name, flag),
                Field::Name(text) => map.serialize_entry(name, text),
                Field::Null => map.serialize_entry(name, &()),
            }?;
        }
        map.end()
    }
}

fn round_measurement(value: f32) -> f64 {
    // Adding 0.0 turns -0.0 into 0.0.
    libm::round(f64::from(value) * DECIMAL_SCALE) / DECIMAL_SCALE + 0.0
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    #[test]
    fn measurements_have_four_decimals_and_no_negative_zero() {
        let rounded = [1.5, -0.00004, -12.34567].map(round_measurement);
        assert_eq!(format!("{rounded:?}"), "[1.5, 0.0, -12.3457]");
    }
}
