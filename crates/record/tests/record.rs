//! A record is written, read back and checked.

use serde_json::{Value, json};
use tactica::{Line, Tagger};
use tactica_record::{Basis, Course, Detail, Failure, Field, Record, Replayed, Row, StoredMoment, schema};

const DISTRACTION: &str = "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1";

fn told(line: &Line) -> Record {
    Record::new("a", &Tagger::new().play_out(true).explain(true).tag(line), Detail::Words)
}

fn examples() -> impl Iterator<Item = Line> {
    tactica::themes().filter_map(|theme| theme.example()).map(|example| example.line().unwrap())
}

fn moment() -> Value {
    let line = Line::parse(DISTRACTION, "g5 Nh5 Rxd5").unwrap();
    let mut record = told(&line);
    record.moment = Some(StoredMoment::new(&line, 8, Some(line.step(0).played), Course::Played, Basis::Play));
    serde_json::to_value(record).unwrap()
}

fn read(text: &str) -> Result<Replayed, String> {
    match text.parse::<Row>().map_err(|error| error.to_string())? {
        Row::Record(record) => record.replay().map_err(|error| error.to_string()),
        Row::Failure(failure) => Err(failure.error),
    }
}

#[test]
fn every_themes_example_reads_back_as_it_was_written() {
    for line in examples() {
        let record = told(&line);
        let again = read(&serde_json::to_string(&record).unwrap()).unwrap();
        assert_eq!((&*again, again.title()), (&record, record.title()));
        let brief = Record::new("a", &Tagger::new().play_out(true).tag(&line), Detail::Evidence);
        assert_eq!(record.without_words(), brief);
    }
}

#[test]
fn a_record_carries_what_to_draw() {
    for line in examples() {
        let verdict = tactica::tag(&line);
        let written = serde_json::to_value(Record::new("a", &verdict, Detail::Evidence)).unwrap();
        for (found, written) in verdict.motifs().iter().zip(written["motifs"].as_array().unwrap()) {
            for mark in found.marks() {
                assert!(
                    written["marks"][mark.role].as_array().unwrap().contains(&json!(mark.square.to_string()))
                );
            }
            for (index, (from, to)) in found.arrows().iter().enumerate() {
                assert_eq!(written["arrows"][index], json!([from.to_string(), to.to_string()]));
            }
        }
    }
}

#[test]
fn a_finding_that_was_stored_without_marks_is_drawn_by_its_squares() {
    let mut stored = moment();
    stored["motifs"][0].as_object_mut().unwrap().retain(|key, _| key != "marks" && key != "arrows");
    let record = read(&stored.to_string()).unwrap();
    assert!(!record.motifs[0].squares.is_empty());
    assert_eq!(record.motifs[0].highlights(), &record.motifs[0].squares);
}

#[test]
fn the_source_and_unknown_keys_come_back_as_they_came() {
    let text = serde_json::to_string(&told(&Line::parse(DISTRACTION, "g5").unwrap())).unwrap();
    let text =
        text.replace(r#""source":{}"#, r#""later":[1],"source":{"z":1.50,"a":{"y":1,"x":2},"z":"é\n"}"#);
    let record = read(&text).unwrap();
    assert_eq!(serde_json::to_string(&*record).unwrap(), text);
    assert_eq!((record.field("Z"), &record.source[2].1), (Some("1.50"), &Field::text("é\n")));
}

#[test]
fn a_failure_and_a_moment_are_told_from_a_plain_record() {
    assert_eq!(r#"{"id":"a","error":"no"}"#.parse(), Ok(Row::Failure(Failure::new("a", "no"))));
    let record = read(&moment().to_string()).unwrap();
    assert_eq!((record.moment.as_ref().unwrap().ply, record.more.len()), (8, 0));
    assert_eq!(serde_json::to_value(&*record).unwrap(), moment());
}

#[test]
fn a_record_that_contradicts_itself_is_refused_with_the_cause() {
    let changes = [
        ("/moves/1", json!("a1a8"), "ply 2"),
        ("/fen", json!("8/8"), "FEN"),
        ("/headline/0", json!("fork"), "its headline"),
        ("/themes", json!([]), "among its themes"),
        ("/themes/0", json!("=cmd,\n"), "one word"),
        ("/motifs/0/ply", json!(99), "beyond its moves"),
        ("/motifs/0/arrows/0", json!(["a1", "a1"]), "no length"),
        ("/motifs/0/squares/guard/0", json!("z9"), "square"),
        ("/steps/0/ply", json!(50), "out of order"),
        ("/steps/0/variations/0/ply", json!(50), "a variation"),
        ("/steps/0/variations/0/kind", json!("idle"), "no kind"),
        ("/played", json!("h1h8"), "the move played"),
        ("/color", json!("black"), "side to move"),
        ("/outcome", json!("lost"), "unknown variant `lost`"),
    ];
    for (pointer, value, cause) in changes {
        let mut stored = moment();
        *stored.pointer_mut(pointer).unwrap() = value;
        let error = read(&stored.to_string()).unwrap_err();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
    assert!(
        read(&json!({"fen": DISTRACTION, "moves": "g5"}).to_string()).unwrap_err().contains("`tactica tag`")
    );
}

/// Follows the schema through a value, and asserts that it names every key and lacks none.
fn assert_described(value: &Value, rule: &Value, schema: &Value) {
    if let Some(reference) = rule["$ref"].as_str() {
        return assert_described(value, schema.pointer(&reference[1..]).unwrap(), schema);
    }
    assert!(rule["enum"].as_array().is_none_or(|known| known.contains(value)), "{value}");
    value.as_array().into_iter().flatten().for_each(|item| assert_described(item, &rule["items"], schema));
    let Some((object, properties)) = value.as_object().zip(rule["properties"].as_object()) else { return };
    let required = rule["required"].as_array().into_iter().flatten();
    required.for_each(|key| assert!(object.contains_key(key.as_str().unwrap()), "{key}"));
    object.iter().for_each(|(key, value)| assert_described(value, &properties[key], schema));
}

#[test]
fn the_schema_describes_every_key() {
    let schema: Value = serde_json::from_str(&schema()).unwrap();
    assert_eq!((&schema["version"], &schema["oneOf"][1]["$ref"]), (&json!(1), &json!("#/$defs/failed")));
    for record in examples().map(|line| told(&line)) {
        for record in [record.clone().without_words(), record] {
            assert_described(&serde_json::to_value(record).unwrap(), &schema["oneOf"][0], &schema);
        }
    }
    let mut own = moment();
    own.as_object_mut().unwrap().retain(|key, _| schema["$defs"]["tagged"]["properties"].get(key).is_none());
    assert_described(&own, &schema["$defs"]["tagged"]["dependentSchemas"]["outcome"], &schema);
}
