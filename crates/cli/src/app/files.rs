//! What is served. It is all in memory, so no request can name a file on the disk.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};

/// The app as `web/` builds it.
static APP: Dir = include_dir!("$CARGO_MANIFEST_DIR/app");

/// Where the versions of npm's package keep their builds.
const STOCKFISH_FOLDERS: [&str; 3] = ["", "bin", "src"];

pub struct Files {
    /// Stockfish's script and module, under the names that the app asks for.
    stockfish: Vec<(&'static str, Vec<u8>)>,
}

impl Files {
    pub fn new(stockfish: Option<&Path>) -> Result<Files> {
        let Some(folder) = stockfish else { return Ok(Files { stockfish: Vec::new() }) };
        let script = find_stockfish(folder)?;
        let read = |path: &Path| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
        let stockfish = vec![
            ("stockfish/stockfish.js", read(&script)?),
            ("stockfish/stockfish.wasm", read(&script.with_extension("wasm"))?),
        ];
        Ok(Files { stockfish })
    }

    /// The media type and the bytes at the path of a request.
    pub fn get(&self, path: &str) -> Option<(&'static str, &[u8])> {
        let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
        let engine = self.stockfish.iter().find(|(own, _)| *own == name).map(|(_, bytes)| &bytes[..]);
        Some((media_type(name), engine.or_else(|| Some(APP.get_file(name)?.contents()))?))
    }
}

fn find_stockfish(folder: &Path) -> Result<PathBuf> {
    fs::read_dir(folder).with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let entries =
        STOCKFISH_FOLDERS.iter().filter_map(|inner| fs::read_dir(folder.join(inner)).ok()).flatten();
    let scripts = entries.flatten().filter(|entry| {
        entry.file_name().to_str().is_some_and(|name| name.contains("lite-single") && name.ends_with(".js"))
    });
    scripts.map(|entry| entry.path()).max().with_context(|| {
        format!("{} holds no *lite-single*.js; `npm install stockfish` fetches one", folder.display())
    })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
