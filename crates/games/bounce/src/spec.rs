//! What Bounce declares to the runtime and to the level tools.

use raycade_engine::{
    Anchor, Guide, InputSpec, Legend, Logo, PaletteEntry, Presentation, Rgb, RulesHistory, Size,
    Spec,
};

use crate::input::{CONTROLS, ROLL};
use crate::rules::{DEFEAT_TEXT, SAFE_RESPAWN_RULES, VICTORY_TEXT};
use crate::view::layout::NATIVE_SIZE;

pub static SPEC: Spec = Spec {
    name: "bounce",
    title: "Bounce",
    blurb: "Collect every hoop, then reach the door.",
    rules: SAFE_RESPAWN_RULES,
    legend: Legend {
        letters: "#.SE^oc*",
        actors: "oc*",
        padding: b'.',
        limit: Size::new(4096, 256),
    },
    levels: &[
        include_str!("../levels/1.level"),
        include_str!("../levels/2.level"),
        include_str!("../levels/3.level"),
        include_str!("../levels/4.level"),
        include_str!("../levels/5.level"),
        include_str!("../levels/6.level"),
        include_str!("../levels/7.level"),
        include_str!("../levels/8.level"),
    ],
    controls: CONTROLS,
    first_keys: &["Roll", "Bounce"],
    axes: &[ROLL],
    stick: &[&ROLL],
    input: InputSpec {
        key_hints: [
            "Hold a key to roll, and hold bounce as you land.",
            "One press rolls on until Down. B bounces every time.",
        ],
        touch_buttons: &["bounce"],
        ..Spec::BARE.input
    },
    presentation: Presentation {
        logo: Some(Logo {
            text: "BOUNCE",
            colours: [Rgb(0xff8878), Rgb(0xf03028), Rgb(0xc01818), Rgb(0x481010)],
        }),
        victory: VICTORY_TEXT,
        defeat: DEFEAT_TEXT,
        native_size: Some(NATIVE_SIZE),
        shows_messages: false,
        keeps_hud_in_menus: true,
        title_names_level: true,
        start_key: "Space",
        auto_continues: true,
        status_anchor: Anchor::TopRight,
        ..Spec::BARE.presentation
    },
    history: RulesHistory { oldest_rules: Some(1), ..Spec::BARE.history },
    ..Spec::BARE
};

pub const GUIDE: Guide = Guide {
    palettes: &[
        Guide::COMMON_PALETTE,
        &[
            PaletteEntry::entity(b'^', "Spike", 0xff5f5f),
            PaletteEntry::entity(b'o', "Hoop", 0xffd75f),
            PaletteEntry::entity(b'c', "Checkpoint", 0x87d7ff),
            PaletteEntry::entity(b'*', "Crystal", 0xff87d7),
        ],
    ],
    starter_grid: include_str!("../levels/starter.txt"),
};
