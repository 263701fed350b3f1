//! The Rust examples, as one program that links the workspace's own libraries.

use std::fmt::Write;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::built::Built;
use super::example::{Code, Example};
use super::release::Release;
use crate::new_motif::Names;
use crate::workspace;

/// A block as rustdoc reads it.
pub fn with_main(block: &str) -> String {
    if block.contains("fn main(") { block.to_owned() } else { format!("fn main() {{\n{block}}}\n") }
}

pub fn never_run(block: &str) -> String {
    format!("mod compiled {{\n{}}}\nfn main() {{}}\n", with_main(block))
}

/// The detector that the release's `cargo xtask new-motif` wrote, with a `main` that runs its example and its cases.
pub fn scaffold(release: &Release, name: &str) -> Result<String> {
    let names = Names::new(name)?;
    let template = |file| release.read(&format!("xtask/templates/{file}")).map(|text| names.fill(&text));
    let (detector, cases) =
        (template("detector.rs.in")?, template("golden.toml.in")?.parse::<toml::Table>()?);
    let doc: Vec<_> = detector.lines().filter_map(|line| line.strip_prefix("//!")).collect();
    let mut main = doc.join("\n").split("```").nth(1).unwrap_or_default().to_owned();
    main += &names.fill("let tagger = tactica::Tagger::new().with_detector(&tactica_@RULE@::@STATIC@);\n");
    for case in cases.get("case").and_then(toml::Value::as_array).context("the scaffold has no cases")? {
        let text = |key| case.get(key).and_then(toml::Value::as_str).unwrap_or_default();
        let (id, fen, moves, has) = (text("id"), text("fen"), text("moves"), case.get("has").is_some());
        writeln!(main, "let line = tactica::Line::parse({fen:?}, {moves:?}).unwrap();")?;
        writeln!(main, "assert_eq!(tagger.tag(&line).has({:?}), {has}, {id:?});", names.fill("@KEY@"))?;
    }
    Ok(format!("mod {} {{\n{detector}}}\n{}", names.fill("tactica_@RULE@"), with_main(&main)))
}

/// The name of an example's module and file, so that the compiler's messages say where it is from.
pub fn module(example: &Example) -> String {
    format!("at_{}", example.place.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_"))
}

/// Builds the program, which runs the example whose module is its argument.
pub fn compile(examples: &[Example], built: &Built) -> Result<PathBuf> {
    let folder = built.folder.join("manuals");
    let (mut modules, mut arms) = (String::new(), String::new());
    for example in examples {
        let Code::Rust(program) = &example.code else { continue };
        let name = module(example);
        let entry = "pub fn run() -> std::process::ExitCode { std::process::Termination::report(main()) }";
        workspace::write(&folder.join(format!("{name}.rs")), &format!("{program}\n{entry}\n"))?;
        writeln!(modules, "mod {name};")?;
        writeln!(arms, "        {name:?} => {name}::run(),")?;
    }
    let (main, program) = (folder.join("main.rs"), folder.join("examples"));
    let dispatch =
        format!("match std::env::args().nth(1).unwrap().as_str() {{\n{arms}        _ => panic!(),\n    }}");
    workspace::write(
        &main,
        &format!("{modules}\nfn main() -> std::process::ExitCode {{\n    {dispatch}\n}}\n"),
    )?;

    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2024", "--cap-lints", "allow", "-o"]).arg(&program).arg(&main);
    rustc.arg(format!("-Ldependency={}", built.folder.join("deps").display()));
    for (name, library) in &built.libraries {
        rustc.arg(format!("--extern={name}={}", library.display()));
    }
    let status = rustc.status().context("cannot run rustc")?;
    ensure!(status.success(), "the Rust examples of released manuals no longer compile");
    Ok(program)
}
