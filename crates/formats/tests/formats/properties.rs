use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use tactica::Line;
use tactica::shakmaty::Position;
use tactica_formats::InputFormat;

use crate::*;

const STARTS: [&str; 3] = [
    "r3k2r/pP1n1ppp/8/2pP4/8/2N2N2/1p3PPP/R3K2R w KQkq c6 0 12",
    "1r2k1r1/5p2/8/8/8/8/P6P/1R3KR1 b GBg - 0 1",
    "nrbkqbrn/pp4pp/8/8/8/8/PP4PP/NRBKQBRN w GBgb - 0 9",
];

const DAMAGE: [&str; 20] = [
    "", "\n", "\n\n", "{", "}", "[", "]", "(", ")", "\"", "\\", "”", "½", "\u{feff}", ",", ";", "%", "$",
    " 1-0 ", "N",
];

fn random_line(start: &str, choices: &[usize]) -> Vec<String> {
    let mut line = Line::parse(start, "").unwrap();
    for choice in choices {
        let legal = line.end().legal_moves();
        // Castling is last among the legal moves, and would seldom come up.
        let pick = legal
            .iter()
            .find(|played| played.is_castle() && choice % 3 == 0)
            .or(legal.get(choice % legal.len().max(1)));
        pick.into_iter().for_each(|&played| line.push(played).unwrap());
    }
    (0..line.len()).map(|ply| line.san(ply).to_string()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_output_reads_back_as_the_same_record(
        start in proptest::sample::select(&STARTS[..]),
        choices in proptest::collection::vec(0..1000_usize, 2..12),
        setup: bool,
        cp in proptest::option::of(-2000..2000),
        id in "[a-z=@'][ -~é]{0,8}[a-z]",
        remark in "[ -~é]{0,12}",
    ) {
        let moves = random_line(start, &choices);
        let line = json!({"id": id, "fen": start, "moves": moves, "setup": setup, "cp": cp, "Remark": remark}).to_string();
        let first = records("a.jsonl", &line).remove(0);
        prop_assert_eq!(&first["san"], &json!(moves[usize::from(setup)..]));
        let replayed = if setup { Line::parse_with_setup(start, &moves.join(" ")) } else { Line::parse(start, "") };
        prop_assert_eq!(&first["fen"], &json!(replayed.unwrap().fen(0).to_string()));
        for to in [OutputFormat::Jsonl, OutputFormat::Csv, OutputFormat::Pgn] {
            let mut again = records("again", convert("a.jsonl", &line, to)).remove(0);
            // PGN adds the tags that every game must have.
            again["source"].as_object_mut().unwrap().retain(|name, _| to != OutputFormat::Pgn || name == "Remark");
            prop_assert_eq!(&again, &first);
        }
    }

    #[test]
    fn a_damaged_file_is_cut_alike_however_it_arrives_and_never_panics(
        file in proptest::sample::select(["forms", "games", "apis"].map(files).concat()),
        edits in proptest::collection::vec((0..10_000_usize, 0..4_usize, proptest::sample::select(&DAMAGE[..])), 1..6),
        as_pgn: bool,
    ) {
        let (name, mut bytes) = file;
        for (at, length, damage) in edits {
            let at = at % bytes.len();
            bytes.splice(at..bytes.len().min(at + length), damage.bytes());
        }
        let mut options = ReadOptions::default();
        options.format = as_pgn.then_some(InputFormat::Pgn);
        let read = |reader: &mut (dyn Read + Send)| {
            let batches: Vec<_> = Input::from_reader(&name, reader, &options).into_iter().flatten().collect();
            let games = batches.iter().flat_map(|batch| batch.games()).map(|(_, game)| game.map(|game| game.warnings()));
            let lines = batches.iter().flat_map(|batch| batch.records()).map(|record| format!("{} {:?}", record.id(), record.line().map(Line::len)));
            (games.collect::<Vec<_>>(), lines.collect::<Vec<_>>())
        };
        prop_assert_eq!(read(&mut Trickle(&bytes)), read(&mut &bytes[..]));
    }

    #[test]
    fn the_fen_is_written_as_shakmaty_writes_it(choices in proptest::collection::vec(0..1000_usize, 1..60)) {
        let line = Line::parse(STARTS[0], &random_line(STARTS[0], &choices).join(" ")).unwrap();
        let (fen, last) = (line.fen(line.len() - 1).to_string(), line.uci(line.len() - 1).to_string());
        prop_assert_eq!(&records("a.jsonl", json!({"fen": fen, "moves": last}).to_string())[0]["fen"], &json!(fen));
    }

    #[test]
    fn cells_are_read_as_the_csv_crate_writes_them(cells in proptest::collection::vec("[a,;\"\n é]{0,6}", 3)) {
        let mut sheet = ::csv::Writer::from_writer(Vec::new());
        sheet.write_record(["FEN", "a", "b", "c", "Moves"]).unwrap();
        sheet.write_record([LADDER, &cells[0], &cells[1], &cells[2], "Qb8#"]).unwrap();
        let read = records("a.csv", sheet.into_inner().unwrap());
        prop_assert_eq!(json!([read.len(), read[0]["source"]]), json!([1, {"a": cells[0], "b": cells[1], "c": cells[2]}]));
    }
}
