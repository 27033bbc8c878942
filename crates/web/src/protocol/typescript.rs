//! Generates `web/src/protocol.ts`, and checks that the committed file matches.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::{EditorRequest, EditorResponse, Message, Request, StorageRequest, StorageResponse};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/protocol.ts");
const HEADER: &str = "// Generated from crates/web/src/protocol.rs. Do not edit.\n";

/// Collects the declaration of each visited type and of the types that it refers to.
#[derive(Default)]
struct DeclarationCollector {
    /// Keyed by type name.
    declarations: BTreeMap<String, String>,
}

impl TypeVisitor for DeclarationCollector {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        let (is_builtin, config) = (T::output_path().is_none(), Config::default());
        if is_builtin || self.declarations.contains_key(&T::ident(&config)) {
            return;
        }
        let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        self.declarations.insert(T::ident(&config), text);
        T::visit_dependencies(self);
    }
}

fn generate_typescript() -> String {
    let mut collector = DeclarationCollector::default();
    collector.visit::<Request>();
    collector.visit::<Message>();
    collector.visit::<StorageRequest>();
    collector.visit::<StorageResponse>();
    collector.visit::<EditorRequest>();
    collector.visit::<EditorResponse>();
    let text = HEADER.to_owned() + &collector.declarations.into_values().collect::<String>();
    // `ts-rs` leaves trailing spaces, and puts a comment's delimiters on lines of their own.
    text.replace(" \n", "\n").replace("/**\n *", "/**").replace("\n */", " */")
}

#[test]
fn the_typescript_types_match_the_rust_types() {
    let expected = generate_typescript();
    if env::var_os("UPDATE_PROTOCOL").is_some() {
        fs::write(PATH, &expected).unwrap();
    }
    assert!(
        fs::read_to_string(PATH).unwrap() == expected,
        "web/src/protocol.ts is out of date; run UPDATE_PROTOCOL=1 cargo test -p raycade-web"
    );
}
