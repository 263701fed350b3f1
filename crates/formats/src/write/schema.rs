//! The JSON Schema of the record.

use serde_json::{Value, json};
use tactica::{Class, MATE};

/// The version of the record's format. New keys and new themes do not change it.
const VERSION: u32 = 1;

/// The JSON Schema of one object of JSON Lines output, with the built-in themes as its keys.
pub fn schema() -> String {
    let list = |item: &str, description: &str| json!({"type": "array", "items": {"$ref": format!("#/$defs/{item}")}, "description": description});
    let text = |description: &str| json!({"type": "string", "description": description});
    let id = text("The record's own id, else file:line.");
    let tagged = json!({
        "type": "object",
        "dependentSchemas": {"outcome": {"$ref": "#/$defs/moment"}},
        "required": ["id", "fen", "moves", "san", "headline", "motifs", "suppressed", "themes", "source"],
        "properties": {
            "id": id,
            "fen": text("The position, with the solver to move."),
            "setup": {
                "type": "object",
                "description": "The opponent's move before the line, and the position before that move.",
                "required": ["fen", "move"],
                "properties": {"fen": {"type": "string"}, "move": {"$ref": "#/$defs/move"}},
            },
            "moves": list("move", "The line as it was given."),
            "san": {"type": "array", "items": {"type": "string"}, "description": "The same moves in SAN."},
            "continuation": list("move", "The moves that --play-out added."),
            "cp": {"type": "integer", "description": "The solver's advantage in centipawns, as the input gave it."},
            "headline": list("motif", "The point of the line: no motif, one, or a mate and its under-promotion."),
            "motifs": list("finding", "The findings, most important first."),
            "suppressed": list("suppressed", "The findings that another displaced."),
            "themes": list("theme", "Every key in motifs, then the descriptive themes."),
            "summary": text("The idea of the line in one or two sentences, with --explain."),
            "summary_messages": list("message", "The summary as messages."),
            "steps": list("step", "Each move of the solver's, and each reply that needs a word, with --explain."),
            "note": text("Advice for a line that was probably not meant as it was read."),
            "source": {"type": "object", "description": "The input's other fields or tags, as they came."},
        },
    });
    let failed = json!({
        "type": "object",
        "required": ["id", "error"],
        "properties": {"id": id, "error": text("Why the record could not be tagged.")},
    });
    let keys = |with_conventions: bool| -> Vec<_> {
        let themes = tactica::themes().filter(|theme| with_conventions || theme.class() != Class::Convention);
        themes.map(|theme| theme.key()).collect()
    };
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$id": format!("urn:tactica:record:{VERSION}"),
        "title": "Tactica record",
        "version": VERSION,
        "oneOf": [{"$ref": "#/$defs/tagged"}, {"$ref": "#/$defs/failed"}],
        "$defs": {
            "tagged": tagged,
            "failed": failed,
            "moment": moment(),
            "finding": finding(),
            "suppressed": {
                "$ref": "#/$defs/finding",
                "type": "object",
                "required": ["by"],
                "properties": {"by": {"$ref": "#/$defs/motif", "description": "The motif that displaced it."}},
            },
            "step": step(),
            "variation": variation(),
            "message": message(),
            "argument": argument(),
            "score": score(),
            "motif": {"enum": keys(false)},
            "theme": {"enum": keys(true)},
            "move": {"type": "string", "pattern": "^[a-h][1-8][a-h][1-8][qrbn]?$", "description": "A move in UCI."},
            "square": {"type": "string", "pattern": "^[a-h][1-8]$"},
        },
    });
    format!("{schema:#}")
}

fn finding() -> Value {
    let ply = |description: &str| json!({"type": "integer", "minimum": 0, "description": description});
    json!({
        "type": "object",
        "required": ["motif", "ply", "squares", "gain"],
        "properties": {
            "motif": {"$ref": "#/$defs/motif"},
            "kind": {"type": "string", "description": "Which shape of the motif it is."},
            "ply": ply("The move that shows it: an index into moves, followed by continuation."),
            "payoff": ply("The move on which it pays off."),
            "squares": {
                "type": "object",
                "description": "The squares of each role.",
                "additionalProperties": {"type": "array", "items": {"$ref": "#/$defs/square"}},
            },
            "gain": {"type": "integer", "description": format!("What it gains, in pawns. A mate is {MATE}.")},
            "proof": {
                "type": "object",
                "description": "Moves that were not played, and prove it.",
                "required": ["ply", "moves"],
                "properties": {
                    "ply": ply("The ply that the first of them would have had."),
                    "moves": {"type": "array", "items": {"$ref": "#/$defs/move"}},
                },
            },
            "scores": {
                "type": "object",
                "description": "The solver's score as played, and with a queen promoted or a pass allowed.",
                "required": ["played", "alternative"],
                "properties": {"played": {"$ref": "#/$defs/score"}, "alternative": {"$ref": "#/$defs/score"}},
            },
            "implied": {"const": true, "description": "It needs the continuation."},
            "declined": {"const": true, "description": "It is an offer that the line declines and the proof accepts."},
            "text": {"type": "string", "description": "The finding as a sentence, with --explain."},
            "messages": messages(),
        },
    })
}

fn step() -> Value {
    json!({
        "type": "object",
        "required": ["ply", "text", "messages"],
        "properties": {
            "ply": {"type": "integer", "minimum": 0, "description": "An index into moves, followed by continuation."},
            "motif": {"$ref": "#/$defs/motif", "description": "The finding that tells what the move does."},
            "text": {"type": "string", "description": "What a coach would say of the move."},
            "messages": messages(),
            "variations": {"type": "array", "maxItems": 3, "items": {"$ref": "#/$defs/variation"}},
        },
    })
}

fn variation() -> Value {
    json!({
        "type": "object",
        "required": ["kind", "ply", "moves"],
        "properties": {
            "kind": {
                "enum": ["threat", "defence", "try", "danger"],
                "description": "The question that it answers. A threat and a danger follow a pass at ply - 1.",
            },
            "ply": {"type": "integer", "minimum": 0, "description": "The ply that its first move would have had."},
            "moves": {"type": "array", "minItems": 1, "items": {"$ref": "#/$defs/move"}},
        },
    })
}

fn messages() -> Value {
    json!({"type": "array", "items": {"$ref": "#/$defs/message"}, "description": "The text as messages."})
}

fn message() -> Value {
    json!({
        "type": "object",
        "required": ["id", "args"],
        "properties": {
            "id": {"type": "string", "description": "A key of the catalogue that `tactica themes --messages` prints."},
            "args": {
                "type": "object",
                "description": "What fills each blank of its template.",
                "additionalProperties": {"$ref": "#/$defs/argument"},
            },
        },
    })
}

fn argument() -> Value {
    let man = json!({
        "type": "object",
        "minProperties": 1,
        "properties": {
            "piece": {"enum": ["pawn", "knight", "bishop", "rook", "queen", "king"]},
            "square": {"$ref": "#/$defs/square"},
        },
    });
    json!({
        "type": "object",
        "minProperties": 1,
        "maxProperties": 1,
        "properties": {
            "san": {"type": "array", "items": {"type": "string"}, "description": "One move, or several in a row."},
            "men": {"type": "array", "items": man, "description": "Men, squares, or men on their squares."},
            "score": {"$ref": "#/$defs/score"},
        },
    })
}

/// The keys that a record from a review has as well.
fn moment() -> Value {
    let score = json!({"$ref": "#/$defs/score"});
    json!({
        "type": "object",
        "required": ["game", "ply", "player", "color", "outcome", "played", "played_san", "basis"],
        "properties": {
            "game": {"type": "string", "description": "The game's file:line."},
            "ply": {"type": "integer", "minimum": 0, "description": "The game's move that found or missed it."},
            "player": {"type": "string", "description": "Who had the tactic."},
            "color": {"enum": ["white", "black"]},
            "outcome": {"enum": ["found", "missed"]},
            "played": {"$ref": "#/$defs/move"},
            "played_san": {"type": "string"},
            "basis": {"enum": ["engine", "annotations", "play"]},
            "scores": {
                "type": "object",
                "description": "The player's score before the opponent's error, with the tactic, and as played.",
                "properties": {"before": score, "best": score, "played": score},
            },
        },
    })
}

fn score() -> Value {
    json!({
        "type": "object",
        "minProperties": 1,
        "maxProperties": 1,
        "properties": {
            "cp": {"type": "integer", "description": "An advantage in centipawns."},
            "mate": {"type": "integer", "minimum": 0, "description": "The solver mates in so many moves."},
            "mated": {"type": "integer", "minimum": 0, "description": "The solver is mated in so many moves."},
        },
    })
}
