//! The files of a release, from the history.

use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace;

pub struct Release {
    commit: String,
    paths: Vec<String>,
}

/// A fenced block of a page.
#[derive(Debug, PartialEq)]
pub struct Block {
    /// The commit, the page and the line.
    pub place: String,
    /// What follows the opening fence, such as `rust,no_run`.
    pub info: String,
    pub text: String,
    /// The `text` block that follows it with no prose between, which is what it prints.
    pub printed: Option<String>,
}

fn git(args: &[&str]) -> Result<String> {
    workspace::output(Command::new("git").current_dir(workspace::root()).args(args))
}

impl Release {
    pub fn open(commit: &str) -> Result<Release> {
        let listed = git(&["ls-tree", "-r", "--name-only", commit]).with_context(|| {
            format!("release {commit} is not in the history; a shallow clone needs `git fetch --unshallow`")
        })?;
        Ok(Release { commit: commit.to_owned(), paths: listed.lines().map(String::from).collect() })
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.paths.iter().map(String::as_str)
    }

    pub fn read(&self, path: &str) -> Result<String> {
        git(&["show", &format!("{}:{path}", self.commit)])
    }

    /// The blocks of `docs/` and of every README.
    pub fn blocks(&self) -> Result<Vec<Block>> {
        let is_page =
            |path: &&str| path.ends_with("README.md") || (path.starts_with("docs/") && path.ends_with(".md"));
        let mut all = Vec::new();
        for page in self.paths().filter(is_page) {
            all.extend(blocks(&format!("{} {page}", self.commit), &self.read(page)?));
        }
        Ok(all)
    }
}

fn blocks(page: &str, markdown: &str) -> Vec<Block> {
    let (mut lines, mut blocks) = (markdown.lines().zip(1..), Vec::<Block>::new());
    let mut follows_a_block = false;
    while let Some((line, number)) = lines.next() {
        let Some(info) = line.trim_start().strip_prefix("```") else {
            follows_a_block &= line.is_empty();
            continue;
        };
        let inside = lines.by_ref().map(|(line, _)| line).take_while(|line| line.trim() != "```");
        let text: String = inside.flat_map(|line| [line, "\n"]).collect();
        match blocks.last_mut() {
            Some(last) if follows_a_block && info == "text" => last.printed = Some(text),
            _ => blocks.push(Block {
                place: format!("{page}:{number}"),
                info: info.into(),
                text,
                printed: None,
            }),
        }
        follows_a_block = true;
    }
    blocks
}

#[test]
fn a_block_has_its_line_and_the_output_that_follows_it_at_once() {
    let page = "# Title\n```js\na\nb\n```\n\n```text\nout\n```\n```sh\nc\n```\nProse.\n```text\nother\n```\n";
    let block = |place: &str, info: &str, text: &str, printed: Option<&str>| Block {
        place: place.into(),
        info: info.into(),
        text: text.into(),
        printed: printed.map(String::from),
    };
    assert_eq!(
        blocks("a.md", page),
        [
            block("a.md:2", "js", "a\nb\n", Some("out\n")),
            block("a.md:10", "sh", "c\n", None),
            block("a.md:14", "text", "other\n", None),
        ]
    );
}
