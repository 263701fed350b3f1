//! Any bytes as JSON Lines.
#![no_main]

use tactica_formats::InputFormat;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tactica_fuzz::check_file(bytes, InputFormat::Jsonl));
