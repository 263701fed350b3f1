//! The keys that `--explain` adds to a record: the summary, the steps, and the messages behind each text.

use tactica::story::{Step, Story, Variation};
use tactica::{Argument, Line, Message, Tagger};

use super::json::Json;
use super::record::{score, uci};

/// The English template of every built-in message, as a JSON object by id. Blanks are in braces.
///
/// ```
/// assert!(tactica_formats::catalogue().contains(r#""story.Checks": "{move} gives check.""#));
/// ```
pub fn catalogue() -> String {
    format!("{:#}", Tagger::new().catalogue().collect::<serde_json::Value>())
}

pub(super) fn write(json: &mut Json, story: &Story, line: &Line) {
    json.key("summary").string(&story.summary());
    json.key("summary_messages").array(story.summary_messages(), message);
    json.key("steps").array(story.steps(), |json, told| json.object(|json| step(json, told, line)));
}

/// Writes `text` and `messages`.
pub(super) fn text(json: &mut Json, messages: &[Message]) {
    json.key("text").string(&Message::joined(messages));
    json.key("messages").array(messages, message);
}

fn step(json: &mut Json, step: &Step, line: &Line) {
    json.key("ply").number(step.ply());
    if let Some(motif) = step.motif() {
        json.key("motif").string(motif);
    }
    text(json, step.messages());
    if !step.variations().is_empty() {
        json.key("variations").array(step.variations(), |json, shown| variation(json, shown, line));
    }
}

fn variation(json: &mut Json, variation: &Variation, line: &Line) {
    json.object(|json| {
        json.key("kind").string(variation.kind().as_str());
        json.key("ply").number(variation.ply());
        json.key("moves").array(variation.moves(), |json, &unplayed| uci(json, line, unplayed));
    });
}

fn message(json: &mut Json, message: &Message) {
    json.object(|json| {
        json.key("id").string(&message.id());
        json.key("args").object(|json| {
            for (blank, filling) in message.arguments() {
                json.any_key(blank).object(|json| argument(json, filling));
            }
        });
    });
}

fn argument(json: &mut Json, argument: &Argument) {
    match argument {
        Argument::Moves(moves) => {
            json.key("san").array(moves, |json, san| json.plain(|out| san.append_ascii_to(out)));
        }
        Argument::Men(men) => json.key("men").array(men, |json, &(role, square)| {
            json.object(|json| {
                if role.is_some() {
                    json.key("piece").string(&Argument::Men(vec![(role, None)]).to_string());
                }
                if let Some(square) = square {
                    json.key("square").square(square);
                }
            });
        }),
        Argument::Score(value) => json.key("score").raw(&score(*value).to_string()),
        other => json.key("text").string(&other.to_string()),
    }
}
