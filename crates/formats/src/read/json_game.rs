//! A game as Lichess's or Chess.com's API gives it, into PGN.

use std::io::Write;
use std::ops::Range;

use chrono::DateTime;
use serde_json::Value;
use tactica_replay::move_tokens;

use super::json_fields::syntax_fault;
use crate::error::{Fault, excerpt};
use crate::pgn::Period;
use crate::values::check_variant;
use crate::write::tags::push_tag;

/// Lichess's words for a bad move, with their glyphs.
const JUDGEMENTS: [(&str, u8); 3] = [("Inaccuracy", 6), ("Mistake", 2), ("Blunder", 4)];

/// The states of a game of Lichess's that has no result.
const UNFINISHED: [&str; 5] = ["created", "started", "aborted", "noStart", "unknownFinish"];

pub(super) fn to_pgn(json: &str) -> Result<String, Fault> {
    let game: Value = serde_json::from_str(json).map_err(syntax_fault)?;
    ["variant", "rules"].iter().filter_map(|key| game[key].as_str()).try_for_each(check_variant)?;
    let is_position = ["fen", "FEN", "puzzle"].iter().any(|key| !game[key].is_null());
    match (game["pgn"].as_str(), &game["moves"]) {
        (Some(pgn), moves) if !(moves.is_string() && game["analysis"].is_array()) => {
            Ok(pgn.replace("\r\n", "\n"))
        }
        _ if is_position => Err(Fault::NotAGame),
        (_, Value::String(moves)) => Ok(lichess_pgn(&game, moves)),
        (_, Value::Null) => Err(Fault::NoGameMoves),
        (_, moves) => {
            Err(Fault::BadValue { key: "moves", wanted: "a string", found: excerpt(&moves.to_string()) })
        }
    }
}

/// The game as Lichess's own PGN has it. `analysis` has an entry for each move, from White's point of view.
fn lichess_pgn(game: &Value, moves: &str) -> String {
    let mut pgn = Vec::new();
    for (name, value) in lichess_tags(game) {
        if let Some(value) = value {
            push_tag(&mut pgn, name, &value);
        }
    }
    for (ply, token) in move_tokens(moves).enumerate() {
        let entry = &game["analysis"][ply];
        let _ = write!(pgn, "\n{token}");
        if let Some((_, glyph)) = JUDGEMENTS.iter().find(|(name, _)| entry["judgment"]["name"] == *name) {
            let _ = write!(pgn, " ${glyph}");
        }
        match (&entry["mate"], &entry["eval"]) {
            (Value::Null, Value::Null) => {}
            (Value::Null, eval) if let Some(centipawns) = number(eval) => {
                _ = write!(pgn, " {{ [%eval {:.2}] }}", centipawns / 100.0)
            }
            (mate, _) if let Some(moves) = number(mate) => _ = write!(pgn, " {{ [%eval #{moves}] }}"),
            // It gets the warning of a score that cannot be read.
            _ => _ = write!(pgn, " {{ [%eval ?] }}"),
        }
        if let Some(centiseconds) = game["clocks"][ply].as_u64() {
            let seconds = centiseconds / 100;
            let _ =
                write!(pgn, " {{ [%clk {}:{:02}:{:02}] }}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        }
        if let Some(best) = entry["variation"].as_str().or(entry["best"].as_str()) {
            let _ = write!(pgn, " ({best})");
        }
    }
    String::from_utf8_lossy(&pgn).into_owned()
}

/// A number, be it in quotes.
fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

fn lichess_tags(game: &Value) -> [(&'static str, Option<String>); 17] {
    let text =
        |value: &Value| value.as_str().map(str::to_owned).or(value.as_number().map(ToString::to_string));
    let (players, clock) = (&game["players"], &game["clock"]);
    let name = |side: &str| {
        let (player, level) = (&players[side], text(&players[side]["aiLevel"]));
        [&player["user"]["name"], &player["name"], &game[side]]
            .into_iter()
            .find_map(text)
            .or(level.map(|level| format!("lichess AI level {level}")))
            .or(Some("?".to_owned()))
    };
    let result = match (game["winner"].as_str(), game["status"].as_str()) {
        (Some("white"), _) => "1-0",
        (Some("black"), _) => "0-1",
        (_, Some(status)) if !UNFINISHED.contains(&status) => "1/2-1/2",
        _ => "*",
    };
    let kind = game["rated"].as_bool().map(|rated| if rated { "Rated" } else { "Casual" });
    let event = kind.zip(game["speed"].as_str()).map(|(kind, speed)| format!("{kind} {speed} game"));
    let site = match text(&game["id"]) {
        Some(id) if players.is_object() => format!("https://lichess.org/{id}"),
        _ => "?".to_owned(),
    };
    let (day, time) = date_and_time(&game["createdAt"]);
    let control = text(&clock["initial"]).zip(text(&clock["increment"]));
    [
        ("Event", event.or(Some("?".to_owned()))),
        ("Site", Some(site)),
        ("Date", day.clone().or(Some("????.??.??".to_owned()))),
        ("Round", Some("-".to_owned())),
        ("White", name("white")),
        ("Black", name("black")),
        ("Result", Some(result.to_owned())),
        ("UTCDate", day),
        ("UTCTime", time),
        ("WhiteElo", text(&players["white"]["rating"])),
        ("BlackElo", text(&players["black"]["rating"])),
        ("TimeControl", control.map(|(initial, increment)| format!("{initial}+{increment}"))),
        ("Termination", if game["status"] == "outoftime" { Some("Time forfeit".to_owned()) } else { None }),
        ("Opening", text(&game["opening"]["name"])),
        ("Variant", if game["variant"] == "chess960" { Some("Chess960".to_owned()) } else { None }),
        ("SetUp", game["initialFen"].as_str().map(|_| "1".to_owned())),
        ("FEN", text(&game["initialFen"])),
    ]
}

/// The seconds since 1970 of a time that Lichess gives in milliseconds. Data frames and databases save it in any unit
/// from seconds to nanoseconds, and since no game is from before 1974 or after 5000, its size tells which.
fn seconds(time: &Value) -> Option<i64> {
    const PLAUSIBLE: Range<f64> = 1e8..1e11;
    let time = number(time)?;
    [1.0, 1e3, 1e6, 1e9]
        .map(|unit| time / unit)
        .into_iter()
        .find(|it| PLAUSIBLE.contains(it))
        .map(|it| it as i64)
}

/// The date and the time in UTC, as PGN writes them, of a number or of a text such as `2024-11-09T09:05:30Z`.
fn date_and_time(time: &Value) -> (Option<String>, Option<String>) {
    if let Some(moment) = seconds(time).and_then(DateTime::from_timestamp_secs) {
        return (Some(moment.date_naive().to_string().replace('-', ".")), Some(moment.time().to_string()));
    }
    let text = time.as_str().unwrap_or_default();
    let date = text.get(..10).filter(|date| date.parse::<Period>().is_ok());
    (date.map(|date| date.replace('-', ".")), date.and(text.get(11..19)).map(str::to_owned))
}
