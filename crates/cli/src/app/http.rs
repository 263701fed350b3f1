//! One request for a file, and its answer.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use httparse::{EMPTY_HEADER, Request, Status};

use super::Files;

/// A browser sends every cookie of 127.0.0.1, whichever port set it, and keeps a few dozen of 4 KiB.
const MOST_REQUEST_BYTES: usize = 256 << 10;

/// A browser sends about fifteen.
const MOST_HEADERS: usize = 100;

/// A browser opens connections in case it needs them, and each holds a thread until then.
const PATIENCE: Duration = Duration::from_secs(30);

/// No request to another host, but for a player's games. A page's own policy does not bind its workers, as this
/// header does.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; \
                      connect-src 'self' https://lichess.org https://api.chess.com";

pub fn answer(mut stream: TcpStream, files: &Files) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let request = read(&mut stream)?;
    let found = match request.as_ref().map(|(method, path)| (method.as_str(), path)) {
        Some(("GET" | "HEAD", path)) => files.get(path).ok_or("404 Not Found"),
        Some(_) => Err("405 Method Not Allowed"),
        None => Err("400 Bad Request"),
    };
    let (status, (media_type, body)) =
        found.map_or_else(|status| (status, ("text/plain", status.as_bytes())), |file| ("200 OK", file));
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\nAllow: GET, HEAD\r\n\
         Content-Security-Policy: {POLICY}\r\nX-Content-Type-Options: nosniff\r\nCache-Control: no-cache\r\n\
         Connection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(if request.is_some_and(|(method, _)| method == "HEAD") { &[] } else { body })
}

/// The method and the path without its query, unless the request is bad.
fn read(stream: &mut TcpStream) -> io::Result<Option<(String, String)>> {
    let (mut buffer, mut length) = (vec![0; MOST_REQUEST_BYTES], 0);
    loop {
        let more = stream.read(&mut buffer[length..])?;
        length += more;
        let mut headers = [EMPTY_HEADER; MOST_HEADERS];
        let mut request = Request::new(&mut headers);
        match request.parse(&buffer[..length]) {
            Ok(Status::Partial) if more > 0 => {}
            Ok(Status::Complete(_)) => {
                let path = request.path.and_then(|path| path.split('?').next());
                return Ok(request.method.map(str::to_owned).zip(path.map(str::to_owned)));
            }
            _ => return Ok(None),
        }
    }
}
