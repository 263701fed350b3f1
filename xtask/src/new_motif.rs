//! Scaffolds a detector that builds and passes its golden cases, ready to be rewritten.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::workspace::{self, read, write};

#[derive(clap::Args)]
pub struct Args {
    /// The motif's name in lower case with hyphens, such as seventh-rank
    name: String,
}

pub fn run(args: &Args) -> Result<()> {
    scaffold(&workspace::root(), &args.name)?;
    println!("Write the rule in crates/motifs/{0}/src/lib.rs and its cases in golden/{0}.toml.", args.name);
    println!("Then run `cargo fmt`, `cargo xtask golden {}` and `cargo xtask reference`.", args.name);
    Ok(())
}

fn scaffold(root: &Path, name: &str) -> Result<()> {
    let words: Vec<_> = name.split('-').collect();
    let is_word = |word: &&str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    ensure!(
        words.iter().all(is_word),
        "{name:?} is not lower-case words joined by hyphens, such as seventh-rank"
    );
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let key = words[0].to_owned() + &words[1..].iter().map(|word| capitalised(word)).collect::<String>();
    let (folder, snake) = (root.join("crates/motifs").join(name), words.join("_"));
    let is_taken = read(&root.join("Cargo.toml"))?.contains(&format!("tactica-{name} "))
        || root.join("crates").join(name).exists();
    ensure!(!is_taken && tactica::theme(&key).is_err(), "the name {name} is taken");

    let fill = |template: &str| {
        template
            .replace("@KEY@", &key)
            .replace("@NAME@", &capitalised(&words.join(" ")))
            .replace("@STATIC@", &snake.to_uppercase())
    };
    let manifest = read(&root.join("crates/motifs/fork/Cargo.toml"))?
        .replace("tactica-fork", &format!("tactica-{name}"));
    write(&folder.join("Cargo.toml"), &manifest.replace("forks", &words.join(" ")))?;
    write(&folder.join("src/lib.rs"), &fill(include_str!("../templates/detector.rs.in")))?;
    write(&root.join(format!("golden/{name}.toml")), &fill(include_str!("../templates/golden.toml.in")))?;

    let version = env!("CARGO_PKG_VERSION");
    let declared = format!("tactica-{name} = {{ path = \"crates/motifs/{name}\", version = \"{version}\" }}");
    add_before(&root.join("Cargo.toml"), "tactica-zugzwang ", &declared)?;
    add_before(
        &root.join("crates/tactica/Cargo.toml"),
        "tactica-zugzwang.",
        &format!("tactica-{name}.workspace = true"),
    )?;
    let registered = format!("    tactica_{snake}::{},", snake.to_uppercase());
    add_before(&root.join("crates/tactica/src/registry.rs"), "    tactica_sacrifice::", &registered)
}

fn add_before(path: &Path, landmark: &str, row: &str) -> Result<()> {
    let mut text = read(path)?;
    let place = text.find(landmark).with_context(|| format!("{} has no {landmark:?}", path.display()))?;
    text.insert_str(place, &format!("{row}\n"));
    write(path, &text)
}

#[test]
fn scaffolds_in_a_copy_and_refuses_bad_names() -> Result<()> {
    let copy = tempfile::tempdir()?;
    let registry = "crates/tactica/src/registry.rs";
    for file in ["Cargo.toml", "crates/tactica/Cargo.toml", "crates/motifs/fork/Cargo.toml", registry] {
        write(&copy.path().join(file), &read(&workspace::root().join(file))?)?;
    }
    scaffold(copy.path(), "rook-lift-test")?;
    assert!(read(&copy.path().join(registry))?.contains("tactica_rook_lift_test::ROOK_LIFT_TEST,"));
    assert!(
        read(&copy.path().join("crates/motifs/rook-lift-test/src/lib.rs"))?
            .contains("\"rookLiftTest\", \"Rook lift test\"")
    );
    for name in ["rook-lift-test", "fork", "", "../up", "Fork"] {
        assert!(scaffold(copy.path(), name).is_err(), "{name}");
    }
    Ok(())
}
