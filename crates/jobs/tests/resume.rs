//! A job that is stopped, and the file that saves its work.

use std::fs;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use tactica_jobs::{Engines, Format, Job, JobError, Output, Reviewing, Source, Tagging, Watcher};
use tempfile::TempDir;

const OUTPUTS: [(&str, Format); 6] = [
    ("a.jsonl", Format::Jsonl),
    ("a.txt", Format::Text),
    ("told.txt", Format::Explanation),
    ("a.csv", Format::Csv),
    ("a.pgn.zst", Format::Pgn),
    ("a.html", Format::Html),
];

/// Scholar's mate, a missed mate, a mate in Chess960 after both sides have lost their rights, and a quiet game.
const GAMES: &str = "[Round \"1\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n\
    [Round \"2\"]\n\n1. f3 { [%eval -0.5] } e5 { [%eval -0.7] } 2. g4 { [%eval #-1] } d5 { [%eval -1.9] } (2... Qh4#) *\n\n\
    [Variant \"Chess960\"]\n[FEN \"1r4k1/5ppp/8/8/8/8/5PPP/1R1R2K1 b Bb - 0 1\"]\n\n1... Rb6 2. Kh1 Ra6 3. Rd8# 1-0\n\n\
    [Round \"4\"]\n\n1. e4 e5 *\n";

const LINES: &str = "FEN,Moves,Cp\n2q3k1/8/8/5N2/6P1/7K/8/8 w - -,Ne7+,\n2q3k1/8/8/5N2/6P1/7K/8/8 w - -,Ne7+,900\n\
    bad,row,\n6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -,g5,\n";

#[derive(Default)]
struct Listener {
    stops: bool,
    /// Whether it makes the job last long enough to save in the cache.
    dawdles: bool,
    warnings: Vec<String>,
}

impl Watcher for Listener {
    fn warning(&mut self, message: &str) {
        self.warnings.push(message.to_owned());
    }

    fn error(&mut self, _: &str) {}

    fn started(&mut self, _: Option<u64>) {
        if self.dawdles {
            std::thread::sleep(Duration::from_secs(2));
        }
    }

    fn progress(&mut self, _: u64, _: u64) -> ControlFlow<()> {
        if self.stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    fn journal(&self) -> PathBuf {
        self.0.path().join("a.jsonl.resume")
    }

    /// Reviews games or plays lines out, and gives the warnings.
    fn run(&self, input: &str, resume: bool, stops: bool) -> Result<Vec<String>, JobError> {
        let (mut job, mut tagging, mut listener) = (Job::default(), Tagging::default(), Listener::default());
        job.sources = vec![Source::bytes("input", input.as_bytes())];
        job.outputs = OUTPUTS.map(|(name, format)| Output::file(self.0.path().join(name), format)).into();
        (job.resume, job.threads, tagging.play_out, listener.stops) =
            (resume, NonZeroUsize::new(1), true, stops);
        job.engines = Some(Engines::none());
        match input.starts_with("FEN") {
            true => job.tag(&tagging, &mut listener)?,
            false => job.review(&Reviewing::default(), &mut listener)?,
        };
        Ok(listener.warnings)
    }

    /// Does all the work, is stopped before the files appear, and gives what was saved.
    fn stopped(&self, input: &str) -> Vec<u8> {
        assert!(matches!(self.run(input, false, true), Err(JobError::Stopped)));
        assert_eq!(fs::read_dir(self.0.path()).unwrap().count(), 1);
        fs::read(self.journal()).unwrap()
    }

    fn outputs(&self) -> [Vec<u8>; 6] {
        OUTPUTS.map(|(name, _)| fs::read(self.0.path().join(name)).unwrap())
    }
}

/// A journal with a change to the text that is packed in it.
fn edited(journal: &[u8], from: &str, to: &str) -> Vec<u8> {
    let (header, frames) = journal.split_at(journal.iter().position(|&byte| byte == b'\n').unwrap() + 1);
    let text = String::from_utf8(zstd::decode_all(frames).unwrap()).unwrap().replace(from, to);
    let frames = text.split_inclusive('\n').flat_map(|line| zstd::encode_all(line.as_bytes(), 1).unwrap());
    header.iter().copied().chain(frames).collect()
}

/// A journal whose records can be told from fresh ones by their [`marks`].
fn marked(journal: &[u8]) -> Vec<u8> {
    edited(journal, "\"themes\":[", "\"themes\":[\"saved\",")
}

fn marks(jsonl: &[u8]) -> usize {
    String::from_utf8_lossy(jsonl).matches("\"saved\"").count()
}

#[test]
fn a_job_that_was_cut_off_at_any_byte_ends_with_the_same_files() {
    for input in [GAMES, LINES] {
        let (whole, folder) = (Folder::new(), Folder::new());
        whole.run(input, false, false).unwrap();
        let saved = folder.stopped(input);
        let mut seed = 1_u64;
        let random = std::iter::repeat_with(|| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (seed >> 33) as usize % saved.len()
        });
        for length in [0, 5, 17, 30, saved.len() - 1, saved.len()].into_iter().chain(random.take(8)) {
            fs::write(folder.journal(), &saved[..length]).unwrap();
            folder.run(input, true, false).unwrap();
            assert!(folder.outputs() == whole.outputs() && !folder.journal().exists(), "{length}");
        }
    }
}

#[test]
fn saved_work_is_used_wherever_its_game_has_moved_with_or_without_asking() {
    let edited = format!("[Round \"0\"]\n\n1. d4 *\n\n{GAMES}");
    for (input, later) in [(GAMES, edited.as_str()), (LINES, LINES)] {
        for resume in [true, false] {
            let folder = Folder::new();
            fs::write(folder.journal(), marked(&folder.stopped(input))).unwrap();
            let warnings = folder.run(later, resume, false).unwrap();
            assert_eq!(marks(&folder.outputs()[0]), 3);
            assert_eq!(warnings.iter().any(|warning| warning.contains("this one goes on")), !resume);
            assert!(!folder.journal().exists());
        }
    }
}

#[test]
fn work_with_other_settings_or_on_other_input_is_neither_used_nor_lost() {
    for other in [LINES, "[Round \"1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n"] {
        let (whole, folder) = (Folder::new(), Folder::new());
        whole.run(other, false, false).unwrap();
        let saved = marked(&folder.stopped(GAMES));
        fs::write(folder.journal(), &saved).unwrap();
        let warnings = folder.run(other, false, false).unwrap();
        assert!(folder.outputs() == whole.outputs());
        assert!(warnings.last().unwrap().contains("a.jsonl.resume stays"), "{warnings:?}");
        assert!(fs::read(folder.journal()).unwrap() == saved);

        assert!(folder.run(other, false, true).is_err());
        folder.run(GAMES, true, false).unwrap();
        assert_eq!(marks(&folder.outputs()[0]), 3);
    }
}

#[test]
fn a_damaged_result_is_worked_out_again() {
    let (whole, folder) = (Folder::new(), Folder::new());
    whole.run(GAMES, false, false).unwrap();
    let saved = folder.stopped(GAMES);
    let flipped = (60..saved.len()).step_by(saved.len() / 12).map(|at| {
        let mut damaged = saved.clone();
        damaged[at] ^= 0x10;
        damaged
    });
    for damaged in flipped.chain([edited(&saved, "h5f7", "h5h8"), edited(&saved, "d8h4", "\0\0")]) {
        fs::write(folder.journal(), damaged).unwrap();
        folder.run(GAMES, true, false).unwrap();
        assert!(folder.outputs() == whole.outputs());
    }
}

#[test]
fn a_file_of_another_build_or_kind_is_refused_and_left() {
    let folder = Folder::new();
    let saved = folder.stopped(GAMES);
    let version = concat!("tactica-resume ", env!("CARGO_PKG_VERSION"), " ");
    assert!(saved.starts_with(version.as_bytes()));
    let mut of_other_sources = saved.clone();
    of_other_sources[version.len()] ^= 1;
    let others = [
        (of_other_sources, "another build"),
        (b"tactica-resume 1\nsettings tactica 0.1.0 review\n".to_vec(), "another build"),
        (b"my own notes".to_vec(), "is in the way"),
    ];
    for (other, cause) in others {
        for resume in [true, false] {
            fs::write(folder.journal(), &other).unwrap();
            assert!(folder.run(GAMES, resume, false).unwrap_err().to_string().contains(cause));
            assert!(fs::read(folder.journal()).unwrap() == other);
        }
    }
}

#[test]
fn to_insist_on_going_on_with_other_settings_is_refused() {
    let folder = Folder::new();
    let saved = folder.stopped(GAMES);
    assert!(folder.run(LINES, true, false).unwrap_err().to_string().contains("give the same flags"));
    assert!(fs::read(folder.journal()).unwrap() == saved);
}

#[test]
fn a_job_with_no_file_saves_in_the_cache_where_only_the_same_job_looks() {
    let cache = TempDir::new().unwrap();
    let tag = |input: &str, mut listener: Listener| {
        let (mut written, mut job) = (Vec::new(), Job::default());
        job.sources = vec![Source::bytes("input", input.as_bytes())];
        job.outputs = vec![Output::writer(&mut written, Format::Jsonl)];
        job.cache = Some(cache.path().to_owned());
        let ended = job.tag(&Tagging::default(), &mut listener).is_ok();
        ended.then_some(written)
    };
    let journals =
        || -> Vec<_> { fs::read_dir(cache.path()).unwrap().map(|it| it.unwrap().path()).collect() };
    for (name, days) in [("given-up.resume", 31), ("other.txt", 31)] {
        let then = SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60);
        fs::File::create(cache.path().join(name)).unwrap().set_modified(then).unwrap();
    }

    assert_eq!(tag(LINES, Listener { stops: true, dawdles: true, ..Listener::default() }), None);
    fs::remove_file(cache.path().join("other.txt")).unwrap();
    let [journal] = &journals()[..] else { panic!("{:?}", journals()) };
    fs::write(journal, marked(&fs::read(journal).unwrap())).unwrap();
    assert_eq!(marks(&tag(&LINES.replace("bad", "worse"), Listener::default()).unwrap()), 0);
    assert_eq!(marks(&tag(LINES, Listener::default()).unwrap()), 3);
    assert!(journals().is_empty());
}
