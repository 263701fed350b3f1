//! A child process that exchanges lines of text, cannot block us, and does not outlive us.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::remarks::Remarks;

/// Far more bytes than a line of UCI has. Longer output is cut into pieces, so it cannot fill our memory.
const LONGEST_LINE: u64 = 1 << 14;

/// How many lines may wait to be read before the program is made to wait instead.
const BACKLOG: usize = 256;

/// How long a program that has closed its output is given to finish dying.
const LAST_BREATH: Duration = Duration::from_millis(500);

/// A running program. Dropping it ends the program.
#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
    /// The last lines of its standard error.
    errors: Arc<Mutex<Remarks>>,
    /// Closes when its standard error does.
    errors_end: Receiver<()>,
    _warden: Option<Warden>,
}

impl Process {
    pub(super) fn spawn(program: &Path) -> io::Result<Process> {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let warden = Warden::guard(&mut command);
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let (input, to_write) = mpsc::channel();
        let (was_read, output) = mpsc::sync_channel(BACKLOG);
        let (errors, (errors_open, errors_end)) = (Arc::<Mutex<Remarks>>::default(), mpsc::channel());
        let process =
            Process { child, input, output, errors: Arc::clone(&errors), errors_end, _warden: warden };
        let ((stdin, stdout), stderr) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // Pipes have no time-outs, so threads do the waiting. Each ends when its pipe or its channel closes.
        thread::Builder::new().spawn(move || write_lines(stdin, to_write))?;
        thread::Builder::new()
            .spawn(move || read_lines(stdout, |line| was_read.send(line.to_owned()).is_ok()))?;
        thread::Builder::new().spawn(move || {
            read_lines(stderr, |line| errors.lock().map(|mut errors| errors.push(line)).is_ok());
            drop(errors_open);
        })?;
        Ok(process)
    }

    /// A program that no longer reads is noticed by the answer that does not come.
    pub(super) fn send(&self, line: &str) {
        self.input.send(format!("{line}\n")).ok();
    }

    pub(super) fn receive(&self, within: Duration) -> Result<String, RecvTimeoutError> {
        self.output.recv_timeout(within)
    }

    /// What it has written to standard error since this was last asked.
    pub(super) fn errors(&self) -> Remarks {
        std::mem::take(&mut self.errors.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Waits a moment for a program that has closed its output, and gives the signal that ended it, if one did.
    pub(super) fn await_end(&mut self) -> Option<String> {
        const TRIES: u32 = 50;
        self.errors_end.recv_timeout(LAST_BREATH).ok();
        let status = (0..TRIES).find_map(|_| {
            self.child.try_wait().ok().flatten().or_else(|| {
                thread::sleep(LAST_BREATH / TRIES);
                None
            })
        })?;
        if status.code().is_none() { Some(status.to_string()) } else { None }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if the program has ended already.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn write_lines(mut pipe: impl Write, lines: Receiver<String>) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| pipe.write_all(line.as_bytes()))
}

/// Hands on each line for as long as `take` wants more.
fn read_lines(pipe: impl Read, take: impl Fn(&str) -> bool) {
    let mut pipe = BufReader::new(pipe);
    let mut line = Vec::new();
    while pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|length| length > 0)
        && take(&String::from_utf8_lossy(&line))
    {
        line.clear();
    }
}

/// A shell that leads the engine's process group, and kills the group when its pipe from us closes.
///
/// The system closes that pipe however we end, so a hung engine and the children of a wrapper script go
/// with us, and the program that uses this library needs no signal handler.
#[derive(Debug)]
struct Warden(Child);

impl Warden {
    #[cfg(unix)]
    fn guard(engine: &mut Command) -> Option<Warden> {
        use std::os::unix::process::CommandExt;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read -r _; kill -s KILL 0"]).env_clear().process_group(0);
        let shell = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        // With no shell the engine stays in our own group, where Ctrl-C reaches it.
        let warden = Warden(shell.ok()?);
        engine.process_group(i32::try_from(warden.0.id()).ok()?);
        Some(warden)
    }

    /// Ctrl-C reaches every process of the console.
    #[cfg(not(unix))]
    fn guard(_: &mut Command) -> Option<Warden> {
        None
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        // A line as well as the end of input, because a fork of our process may hold the pipe open.
        if let Some(mut pipe) = self.0.stdin.take() {
            pipe.write_all(b"\n").ok();
        }
        self.0.wait().ok();
    }
}
