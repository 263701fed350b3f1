//! Scaffolds a detector that builds and passes its golden cases, ready to be rewritten.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::workspace::{self, read, write};

/// The rule is named after the motif, and no function can be named one of these.
const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct \
    super trait true try type typeof unsafe unsized use virtual where while yield";

#[derive(clap::Args)]
pub struct Args {
    /// The motif's name in lower case with hyphens, such as seventh-rank
    name: String,
}

pub fn run(args: &Args) -> Result<()> {
    scaffold(&workspace::root(), &args.name)?;
    println!("Write the rule in crates/motifs/{0}/src/lib.rs and its cases in golden/{0}.toml.", args.name);
    println!(
        "Try them with `cargo xtask golden {}/`. docs/adding-a-motif.md has the other steps.",
        args.name
    );
    Ok(())
}

/// A motif's name, in each form that the templates need.
pub struct Names<'a> {
    words: Vec<&'a str>,
}

impl Names<'_> {
    pub fn new(name: &str) -> Result<Names<'_>> {
        let words: Vec<_> = name.split('-').collect();
        let is_word = |word: &&str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
        ensure!(
            words.iter().all(is_word),
            "{name:?} is not lower-case words joined by hyphens, such as seventh-rank"
        );
        ensure!(
            !KEYWORDS.split(' ').any(|keyword| keyword == name),
            "{name} is a keyword of Rust; add a word to it"
        );
        Ok(Names { words })
    }

    pub fn fill(&self, template: &str) -> String {
        let words = &self.words;
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        let key = words[0].to_owned() + &words[1..].iter().map(|word| capitalised(word)).collect::<String>();
        template
            .replace("@FOLDER@", &words.join("-"))
            .replace("@KEY@", &key)
            .replace("@WORDS@", &words.join(" "))
            .replace("@NAME@", &capitalised(&words.join(" ")))
            .replace("@RULE@", &words.join("_"))
            .replace("@STATIC@", &words.join("_").to_uppercase())
    }
}

fn scaffold(root: &Path, name: &str) -> Result<()> {
    let names = Names::new(name)?;
    let fill = |template| names.fill(template);
    let folder = root.join("crates/motifs").join(name);
    let cases = root.join(format!("golden/{name}.toml"));
    let is_taken = folder.exists() || cases.exists() || root.join("crates").join(name).exists();
    ensure!(!is_taken && tactica::theme(&fill("@KEY@")).is_err(), "the name {name} is taken");

    write(&folder.join("Cargo.toml"), &fill(include_str!("../templates/Cargo.toml.in")))?;
    write(&folder.join("src/lib.rs"), &fill(include_str!("../templates/detector.rs.in")))?;
    write(&cases, &fill(include_str!("../templates/golden.toml.in")))?;

    let version = env!("CARGO_PKG_VERSION");
    let declared = format!("tactica-{name} = {{ path = \"crates/motifs/{name}\", version = \"{version}\" }}");
    add_dependency(&root.join("Cargo.toml"), &declared)?;
    add_dependency(&root.join("crates/tactica/Cargo.toml"), &format!("tactica-{name}.workspace = true"))?;
    // The last of the motifs, so that it wins no tie until its author says so.
    let registered = fill("    tactica_@RULE@::@STATIC@,");
    let is_first_pattern = |row: &str| row.contains("tactica_sacrifice::");
    add_row(&root.join("crates/tactica/src/registry.rs"), "registry! {", is_first_pattern, &registered)
}

/// Adds a row to a manifest's list of detectors, in alphabetical order.
fn add_dependency(manifest: &Path, new: &str) -> Result<()> {
    add_row(manifest, "# Detectors", |row| row.is_empty() || row > new, new)
}

/// Adds a row to the list under `heading`, before the first that `comes_after` it.
fn add_row(path: &Path, heading: &str, comes_after: impl Fn(&str) -> bool, new: &str) -> Result<()> {
    let text = read(path)?;
    let mut rows: Vec<_> = text.lines().collect();
    let list = rows.iter().position(|&row| row == heading);
    let place = list.and_then(|list| (list + 1..rows.len()).find(|&index| comes_after(rows[index])));
    rows.insert(place.with_context(|| format!("{} has no list under {heading:?}", path.display()))?, new);
    write(path, &(rows.join("\n") + "\n"))
}

#[test]
fn scaffolds_a_detector_and_refuses_bad_names() -> Result<()> {
    let copy = tempfile::tempdir()?;
    let [workspace, manifest, registry] =
        ["Cargo.toml", "crates/tactica/Cargo.toml", "crates/tactica/src/registry.rs"];
    for file in [workspace, manifest, registry] {
        write(&copy.path().join(file), &read(&workspace::root().join(file))?)?;
    }
    scaffold(copy.path(), "a-rook-lift")?;
    let has = |file: &str, text: &str| read(&copy.path().join(file)).is_ok_and(|whole| whole.contains(text));
    assert!(has(workspace, "# Detectors\ntactica-a-rook-lift = { path = \"crates/motifs/a-rook-lift\""));
    assert!(has(manifest, "# Detectors\ntactica-a-rook-lift.workspace = true\n"));
    assert!(has(registry, "tactica_a_rook_lift::A_ROOK_LIFT,\n    tactica_sacrifice::"));
    assert!(has("crates/motifs/a-rook-lift/src/lib.rs", "\"aRookLift\",\n        \"A rook lift\""));
    for name in ["a-rook-lift", "fork", "box", "", "../up", "Fork"] {
        assert!(scaffold(copy.path(), name).is_err(), "{name}");
    }
    Ok(())
}

/// The scaffold's motif is incidental, so its cases fail as soon as any other detector finds a point in them.
#[test]
fn the_scaffolds_cases_have_no_headline() -> Result<()> {
    let file: toml::Table = include_str!("../templates/golden.toml.in").replace("@KEY@", "key").parse()?;
    for case in file["case"].as_array().context("no cases")? {
        let text = |key: &str| case[key].as_str().unwrap_or_default();
        let line = tactica::Line::parse(text("fen"), text("moves"))?;
        assert!(tactica::tag(&line).headline().is_empty(), "{}", text("id"));
    }
    Ok(())
}
