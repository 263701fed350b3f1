//! What becomes of a job's files when it is stopped.

use std::io::Write;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{fs, process};

use tactica_jobs::Unfinished;
use tactica_record::printable;

/// The exit status of a program that Ctrl-C has stopped.
const INTERRUPTED: i32 = 130;

fn files() -> MutexGuard<'static, Vec<Unfinished>> {
    static FILES: Mutex<Vec<Unfinished>> = Mutex::new(Vec::new());
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has Ctrl-C see to a file.
pub fn remember(file: Unfinished) {
    static LISTENING: Once = Once::new();
    files().push(file);
    LISTENING.call_once(listen);
}

/// Says how to go on, if the job has left its work behind.
pub fn point_to_saved_work() {
    if let Some(advice) = saved_work(&files()) {
        tell(&advice);
    }
}

fn saved_work(files: &[Unfinished]) -> Option<String> {
    files.iter().find_map(|file| match file {
        Unfinished::Journal(path) if path.exists() => Some(format!(
            "The work so far is saved in {}. The same command goes on from there, with or without --resume.",
            shown(path)
        )),
        _ => None,
    })
}

fn stop() {
    let files = files();
    tell("");
    for file in files.iter() {
        match file {
            Unfinished::Draft(path) => drop(fs::remove_file(path)),
            Unfinished::Games(path) => tell(&format!("The games finished so far are in {}", shown(path))),
            _ => {}
        }
    }
    match saved_work(&files) {
        Some(advice) => tell(&advice),
        None if files.contains(&Unfinished::Stream) => tell(
            "Nothing is saved but what was written. A job that reads a stream saves its work with -o FILE.",
        ),
        None => tell("There was no work worth saving. The same command starts from the beginning."),
    }
    process::exit(INTERRUPTED);
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// The terminal may be gone.
fn tell(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// A hang-up is left alone, because a handler for it would undo `nohup`. If no handler can be set, a draft stays
/// behind and nothing worse.
#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let (ready, is_ready) = std::sync::mpsc::channel::<()>();
    let _ = std::thread::Builder::new().spawn(move || {
        let signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]);
        drop(ready);
        if let Ok(mut signals) = signals {
            signals.forever().for_each(|_| stop());
        }
    });
    let _ = is_ready.recv();
}

#[cfg(not(unix))]
fn listen() {
    let _ = ctrlc::set_handler(stop);
}
