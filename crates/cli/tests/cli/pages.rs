//! The pages of the manual, and the checks that need no shell.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::*;

pub(crate) struct Page {
    /// From the root of the repository.
    pub(crate) name: String,
    text: String,
}

pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

impl Page {
    pub(crate) fn read(name: &str) -> Page {
        Page { name: name.to_owned(), text: fs::read_to_string(root().join(name)).unwrap() }
    }

    pub(crate) fn all() -> Vec<Page> {
        let docs = fs::read_dir(root().join("docs")).unwrap();
        let docs = docs.map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
        let names = ["README.md", "npm/README.md"].map(String::from).into_iter().chain(docs);
        names.filter(|name| name.ends_with(".md")).map(|name| Page::read(&name)).collect()
    }

    /// The text of each fenced block in this language.
    pub(crate) fn blocks(&self, language: &str) -> Vec<&str> {
        let blocks = self.text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
        blocks.filter(|(fence, _)| fence.trim() == language).map(|(_, text)| text).collect()
    }

    fn prose(&self) -> String {
        self.text.split("```").step_by(2).collect()
    }

    /// The anchors that GitHub gives to the headings.
    fn anchors(&self) -> Vec<String> {
        let anchor = |heading: &str| {
            let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
            words.chars().filter(|&letter| letter.is_alphanumeric() || letter == '-').collect()
        };
        self.prose().lines().filter(|line| line.starts_with('#')).map(anchor).collect()
    }
}

/// Whether `text` is what a page shows, where `…` stands for anything.
pub(crate) fn is_shown_as(text: &str, shown: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else { return text == shown };
    text.strip_prefix(start).is_some_and(|text| {
        (0..=text.len()).filter_map(|at| text.get(at..)).any(|end| is_shown_as(end, rest))
    })
}

/// Whether `value` is what a page shows, which may leave keys out.
fn has_all_of(value: &Value, shown: &Value) -> bool {
    match (value, shown) {
        (Value::Object(keys), Value::Object(shown)) => {
            shown.iter().all(|(key, shown)| keys.get(key).is_some_and(|value| has_all_of(value, shown)))
        }
        (Value::Array(items), Value::Array(shown)) => {
            items.len() == shown.len() && items.iter().zip(shown).all(|(item, shown)| has_all_of(item, shown))
        }
        (Value::String(text), Value::String(shown)) => is_shown_as(text, shown),
        _ => value == shown,
    }
}

fn holds(value: &Value, shown: &Value) -> bool {
    has_all_of(value, shown)
        || value.as_array().is_some_and(|items| items.iter().any(|item| holds(item, shown)))
        || value.as_object().is_some_and(|keys| keys.values().any(|value| holds(value, shown)))
}

#[test]
fn the_json_that_is_shown_as_output_is_written() {
    let folder = Folder::new();
    let written = [
        "tag --fen \"8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -\" --moves Nf5+ --to jsonl",
        &format!("tag --fen \"{DISTRACTION}\" --moves \"g5 Nh5 Rxd5\" --to jsonl --explain"),
        "themes --messages",
    ];
    let written: Value =
        written.iter().map(|args| serde_json::from_str::<Value>(&folder.ok(args)).unwrap()).collect();
    for page in ["docs/output.md", "docs/explain.md"].map(Page::read) {
        let blocks = page.blocks("json");
        assert!(!blocks.is_empty(), "{}", page.name);
        for block in blocks {
            assert!(holds(&written, &serde_json::from_str(block).unwrap()), "{}: {block}", page.name);
        }
    }
}

#[test]
fn the_json_that_is_shown_as_input_is_read() {
    let folder = Folder::new();
    folder.write("shown.json", Page::read("docs/formats.md").blocks("json").concat());
    let record = &objects(&folder.ok("tag shown.json --to jsonl"))[0];
    assert!(record["id"] == "ladder" && record["cp"] == 900 && record["headline"][0] == "mate", "{record}");
}

#[test]
fn the_manual_names_every_flag() {
    let flags = |text: &str| -> BTreeSet<String> {
        let words = text.split(|letter: char| !letter.is_ascii_lowercase() && letter != '-');
        words.filter(|word| word.starts_with("--")).map(String::from).collect()
    };
    let manual: String = Page::all().iter().map(|page| page.text.as_str()).collect();
    let (named, known) = (flags(&manual), flags(&Folder::new().ok("man").replace("\\-", "-")));
    assert!(known.contains("--why-not"));
    assert!(known.is_subset(&named), "no page names {:?}", known.difference(&named).collect::<Vec<_>>());
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let (mut links, mut broken) = (0, Vec::new());
    for page in Page::all() {
        let prose = page.prose();
        let targets = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let here = Path::new(&page.name);
            let path = if file.is_empty() { here.to_owned() } else { here.parent().unwrap().join(file) };
            let has_anchor =
                || Page::read(path.to_str().unwrap()).anchors().iter().any(|name| name == anchor);
            if !(root().join(&path).exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{}: {target}", page.name));
            }
            links += 1;
        }
    }
    assert!(links > 0 && broken.is_empty(), "{broken:#?}");
}
