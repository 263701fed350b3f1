//! Holds the detectors' crates to the shape that the scaffold writes and `docs/adding-a-motif.md` describes.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::workspace::{self, read, write};

const MANIFEST: &str = include_str!("../templates/Cargo.toml.in");

/// All that a detector may depend on. No other detector is among them.
const FOUNDATIONS: [&str; 5] =
    ["shakmaty", "tactica-analysis", "tactica-motif", "tactica-replay", "tactica-search"];

/// The crates that hold a family of themes, and have no detector of their own name.
const FAMILIES: [&str; 2] = ["conventions", "named-mates"];

/// How the items of a detector's file begin, in their order.
const ORDER: [&str; 5] = ["static ", "conditions! ", "sentences! ", "const ", "fn "];

/// Each way in which the crate in `folder` departs from the shape.
pub fn faults(folder: &Path) -> Result<Vec<String>> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let mut faults = Vec::new();
    let mut note = |path: &Path, checks: &[Check]| {
        let failed = checks.iter().filter(|(holds, _)| !holds);
        faults.extend(failed.map(|(_, demand)| format!("{}: {demand}", path.display())));
    };
    let (manifest, root) = (folder.join("Cargo.toml"), folder.join("src/lib.rs"));
    note(&manifest, &of_manifest(&name, &read(&manifest)?));
    note(&root, &of_root(&name, &read(&root)?));
    for path in entries(&folder.join("src"))? {
        let source = read(&path)?;
        note(&path, &of_module(&source));
        if let Some((_, detector)) = source.split_once("Detector::new(") {
            note(&path, &of_detector(&source, detector));
        }
    }
    Ok(faults)
}

/// Whether a demand is met, and the demand.
type Check = (bool, &'static str);

fn of_manifest(name: &str, manifest: &str) -> [Check; 2] {
    let is_foundation =
        |row: &str| row.strip_suffix(".workspace = true").is_some_and(|name| FOUNDATIONS.contains(&name));
    let common = |text: &str| -> Vec<String> {
        let is_its_own = |row: &str| {
            row.is_empty()
                || row.starts_with("description = ")
                || row == "[dev-dependencies]"
                || is_foundation(row)
        };
        text.lines().filter(|row| !is_its_own(row)).map(str::to_owned).collect()
    };
    [
        (
            common(manifest) == common(&MANIFEST.replace("@FOLDER@", name)),
            "keep the scaffold's manifest, and depend only on motif, analysis, search, replay and shakmaty",
        ),
        (manifest.contains("\ndescription = "), "describe the crate"),
    ]
}

fn of_root(name: &str, source: &str) -> [Check; 2] {
    let snake = name.replace('-', "_");
    let doc: String = source.lines().take_while(|row| row.starts_with("//!")).collect();
    let declared = format!("pub static {}: Detector", snake.to_uppercase());
    [
        (
            doc.contains("```") && doc.contains(&format!("tactica_{snake}::")) && doc.contains("assert"),
            "give the crate's documentation an example that runs it and asserts what it finds",
        ),
        (FAMILIES.contains(&name) || source.contains(&declared), "name the detector after its crate"),
    ]
}

fn of_module(source: &str) -> [Check; 3] {
    let rows: Vec<_> = source.lines().map(str::trim_start).collect();
    let is_threshold = |row: &str| {
        let value = without_visibility(row).strip_prefix("const ").and_then(|rest| rest.split_once(" = "));
        value
            .is_some_and(|(_, value)| value.starts_with(|first: char| first.is_ascii_digit() || first == '-'))
    };
    [
        (source.starts_with("//! "), "begin by saying what the file holds"),
        (
            rows.windows(2).all(|pair| !is_threshold(pair[1]) || pair[0].starts_with("/// ")),
            "give each threshold its reason, in a doc comment",
        ),
        (!source.contains(".says("), "declare each sentence in `sentences!`, so that it has an id"),
    ]
}

/// `detector` is the part of the `source` that begins with the detector's theme.
fn of_detector(source: &str, detector: &str) -> [Check; 3] {
    let items = || source.lines().map(without_visibility);
    let places: Vec<_> =
        items().filter_map(|row| ORDER.iter().position(|item| row.starts_with(item))).collect();
    let first_function = items().find_map(|row| row.strip_prefix("fn ")?.split(['(', '<']).next());
    let first_rule =
        detector.split_once("&[").and_then(|(_, rules)| rules.split([',', ']']).next()).map(str::trim);
    [
        (places.is_sorted(), "keep the order: the detector, conditions, sentences, thresholds, functions"),
        (
            first_rule == first_function
                || first_rule.is_some_and(|rule| !rule.starts_with('|') && rule.contains("::")),
            "make each rule a named function, and put the first rule before the other functions",
        ),
        (
            detector.contains("\n.rejecting(Miss::ALL)\n.saying(Say::ALL)"),
            "follow `Detector::new` with `.rejecting(Miss::ALL)` and `.saying(Say::ALL)`",
        ),
    ]
}

fn without_visibility(row: &str) -> &str {
    row.trim_start_matches("pub ").trim_start_matches("pub(crate) ")
}

/// What a folder holds, less the hidden files that editors and file managers leave.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with('.')));
    Ok(paths)
}

#[test]
fn every_detector_has_the_shape() -> Result<()> {
    let folders = entries(&workspace::root().join("crates/motifs"))?;
    let faults = folders.iter().map(|folder| faults(folder)).collect::<Result<Vec<_>>>()?.concat();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

#[test]
fn each_departure_is_named() -> Result<()> {
    let departures = [
        ("[dependencies]", "[dependencies]\ntactica-pin.workspace = true", "depend only on"),
        ("description = ", "# ", "describe the crate"),
        ("//! ```", "//!", "an example"),
        ("static FORK", "static FORKS", "after its crate"),
        ("//! Fork", "\n//! Fork", "begin by saying"),
        ("\nfn ", "\nconst LEAST: i32 = 2;\n\nfn ", "its reason"),
        (".tells(", ".says(", "`sentences!`"),
        ("conditions! {", "const FIRST: &str = \"\";\nconditions! {", "keep the order"),
        ("&[", "&[|line, ply| ", "named function"),
        (".saying(Say::ALL)", "", "follow `Detector::new`"),
    ];
    let (fork, copy) = (workspace::root().join("crates/motifs/fork"), tempfile::tempdir()?);
    let copy = copy.path().join("fork");
    for (old, new, demand) in departures {
        for file in ["Cargo.toml", "src/lib.rs"] {
            write(&copy.join(file), &read(&fork.join(file))?.replace(old, new))?;
        }
        assert!(faults(&copy)?.iter().any(|fault| fault.contains(demand)), "{demand}");
    }
    Ok(())
}
