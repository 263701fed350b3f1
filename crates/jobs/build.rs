//! Names this build by its sources, so that work which another build saved is never taken for its own.
//!
//! Only what this crate is rebuilt for in any case counts: the libraries under it, and the lock file.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// No result depends on the front ends.
const FRONT_ENDS: [&str; 3] = ["../cli", "../python", "../wasm"];

/// Nor on these folders of any crate.
const ASIDE: [&str; 4] = ["tests", "benches", "examples", "target"];

fn main() -> io::Result<()> {
    // In a registry the folders beside this one are other people's, and a version stands for its sources.
    let is_in_workspace = Path::new("../tactica/Cargo.toml").is_file();
    let roots: &[&str] = if is_in_workspace { &["..", "../../Cargo.lock"] } else { &["src"] };
    let mut hasher = DefaultHasher::new();
    roots.iter().try_for_each(|root| hash(Path::new(root), &mut hasher))?;
    println!("cargo::rustc-env=TACTICA_BUILD={} {:016x}", env!("CARGO_PKG_VERSION"), hasher.finish());
    Ok(())
}

/// A new file needs no watching, since it has no effect until another one names it.
fn hash(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        println!("cargo::rerun-if-changed={}", path.display());
        fs::read(path)?.hash(hasher);
    } else if path.is_dir() {
        let mut paths: Vec<PathBuf> =
            fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
        paths.sort();
        paths.iter().filter(|path| counts(path)).try_for_each(|path| hash(path, hasher))?;
    }
    Ok(())
}

fn counts(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_of_a_crate = path.with_file_name("Cargo.toml").is_file();
    let is_aside = is_of_a_crate && ASIDE.contains(&&*name);
    !(name.starts_with('.') || is_aside || FRONT_ENDS.iter().any(|front_end| path == Path::new(front_end)))
}
