//! Fills in the HTML templates of the arcade and the level editor.

use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use raycade_catalog::GAMES;
use raycade_engine::Spec;
use raycade_runtime::logo::{BITMAP, ROW_COLOURS};
use xshell::Shell;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    connect-src 'self'; style-src 'self'";

pub fn write_pages(shell: &Shell, dist: &Path) -> Result<()> {
    let logo = build_logo_svg();
    let read_template = |path| anyhow::Ok(shell.read_file(path)?.replace("<!-- logo -->", &logo));
    let arcade = read_template("web/arcade/index.html")?.replace("<!-- cards -->", &build_cards());
    let editor = read_template("web/editor/editor.html")?;
    shell.write_file(dist.join("index.html"), link_assets(&arcade, "arcade"))?;
    shell.write_file(dist.join("editor.html"), link_assets(&editor, "editor"))?;
    Ok(shell.write_file(dist.join("offline.html"), inline_assets(shell, dist, &arcade)?)?)
}

/// Links `page` to `raycade.js`, `{name}.js` and `{name}.css`.
fn link_assets(page: &str, name: &str) -> String {
    let tags = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{CONTENT_SECURITY_POLICY}" />
    <link rel="stylesheet" href="{name}.css" />
    <script type="module" src="raycade.js"></script>
    <script type="module" src="{name}.js"></script>"#
    );
    page.replace("<!-- files -->", &tags)
}

/// Embeds the arcade's style, scripts and wasm from `dist` in `page`, so that it works as one file.
fn inline_assets(shell: &Shell, dist: &Path, page: &str) -> Result<String> {
    let style = shell.read_file(dist.join("arcade.css"))?;
    let element = shell.read_file(dist.join("raycade.js"))?;
    let script = shell.read_file(dist.join("arcade.js"))?;
    let tags = format!(
        r#"<style>{style}</style>
    <script type="module">{element}</script>
    <script type="module">{script}</script>"#
    );
    let wasm = BASE64_STANDARD.encode(shell.read_binary_file(dist.join("full.wasm"))?);
    let body = format!(r#"<body data-wasm="data:application/wasm;base64,{wasm}">"#);
    Ok(page.replace("<body>", &body).replace("<!-- files -->", &tags))
}

fn build_logo_svg() -> String {
    let paths = BITMAP.iter().zip(ROW_COLOURS).enumerate().map(|(y, (row, colour))| {
        let set_columns = (0..row.len()).filter(|&x| row[x] == b'#');
        let squares: Vec<String> = set_columns.map(|x| format!("M{x} {y}h1v1h-1z")).collect();
        format!(r##"<path fill="#{:06x}" d="{}"/>"##, colour.0, squares.concat())
    });
    let (width, height, paths) = (BITMAP[0].len(), BITMAP.len(), paths.collect::<String>());
    let attributes = format!(r#"role="img" aria-label="Raycade" viewBox="0 0 {width} {height}""#);
    format!(r#"<svg {attributes} shape-rendering="crispEdges">{paths}</svg>"#)
}

/// The arcade's list items, one per game.
fn build_cards() -> String {
    let cards = GAMES.iter().map(|game| {
        let Spec { name, title, blurb, .. } = game.spec;
        format!(
            r#"<li><a href="?game={name}">
          <div data-game="{name}"></div>
          <div class="caption"><h2>{title}</h2><p>{blurb}</p><span>Play</span></div>
        </a></li>"#
        )
    });
    cards.collect()
}
