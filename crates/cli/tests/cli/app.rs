use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Stdio};

use crate::*;

/// `tactica app` on a free port.
struct App(Child, SocketAddr);

impl App {
    fn start(folder: &Folder, flags: &str) -> App {
        let mut command = folder.command(&format!("app --port 0 {flags}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut printed = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut printed).unwrap();
        App(child, printed.strip_prefix("http://").unwrap().strip_suffix("/\n").unwrap().parse().unwrap())
    }

    /// The head and the body of the answer to a request such as `GET /`.
    fn ask(&self, request: &str) -> (String, Vec<u8>) {
        let (mut stream, mut answer) = (TcpStream::connect(self.1).unwrap(), Vec::new());
        stream.write_all(format!("{request} HTTP/1.1\r\nHost: {}\r\n\r\n", self.1).as_bytes()).unwrap();
        stream.read_to_end(&mut answer).unwrap();
        let body = answer.split_off(answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(answer).unwrap(), body)
    }

    fn status(&self, request: &str) -> u16 {
        self.ask(request).0.split(' ').nth(1).unwrap().parse().unwrap()
    }
}

impl Drop for App {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn the_page_is_served_on_loopback() {
    let app = App::start(&Folder::new(), "");
    assert!(app.1.ip().is_loopback());
    let (head, page) = app.ask("GET /?fen=8/8");
    assert!(
        head.starts_with("HTTP/1.1 200") && head.contains("text/html") && head.contains("default-src 'self'")
    );
    assert_eq!(page, include_bytes!("../../app/index.html"));
    assert_eq!(app.ask("HEAD /"), (head, Vec::new()));
}

#[test]
fn every_file_has_a_type_that_a_browser_knows() {
    let (app, mut has_module) = (App::start(&Folder::new(), ""), false);
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/app")).unwrap().map(Result::unwrap) {
        let (head, body) = app.ask(&format!("GET /{}", file.file_name().display()));
        assert!(body == fs::read(file.path()).unwrap() && !head.contains("octet-stream"), "{file:?}: {head}");
        has_module |= head.contains("application/wasm") && body.starts_with(b"\0asm");
    }
    assert!(has_module);
}

#[test]
fn nothing_else_is_served() {
    let folder = Folder::new();
    let app = App::start(&folder, "");
    for path in ["/games.pgn", "/../games.pgn", "/%2e%2e/games.pgn", "//", "/stockfish/stockfish.js"] {
        assert_eq!(app.status(&format!("GET {path}")), 404, "{path}");
    }
    assert_eq!((app.status("POST /"), app.status("GET / /")), (405, 400));
}

#[test]
fn idle_connections_hold_up_no_other() {
    let app = App::start(&Folder::new(), "");
    let _idle: Vec<_> = (0..12).map(|_| TcpStream::connect(app.1).unwrap()).collect();
    assert_eq!(app.status("GET /"), 200);
}

#[test]
fn of_stockfishs_folder_only_its_two_files_are_served() {
    let folder = Folder::new();
    assert!(folder.refused("app --port 0 --stockfish missing").contains("cannot read the folder missing"));
    assert!(folder.refused("app --port 0 --stockfish .").contains("holds no *lite-single*.js"));
    folder.write("stockfish-18-lite-single.js", "script");
    assert!(folder.refused("app --port 0 --stockfish .").contains("stockfish-18-lite-single.wasm"));
    folder.write("stockfish-18-lite-single.wasm", "module");

    let app = App::start(&folder, "--stockfish .");
    assert_eq!(app.ask("GET /stockfish/stockfish.js").1, b"script");
    let (head, module) = app.ask("GET /stockfish/stockfish.wasm");
    assert!(head.contains("application/wasm") && module == b"module");
    assert_eq!(app.status("GET /stockfish/games.pgn"), 404);
}

#[test]
fn a_port_that_is_taken_is_refused() {
    let folder = Folder::new();
    let first = App::start(&folder, "");
    let port = first.1.port();
    assert!(folder.refused(&format!("app --port {port}")).contains(&format!("cannot listen on port {port}")));
}
