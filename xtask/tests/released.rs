//! Golden files that people wrote for the last release must still run.

use std::process::Command;

#[test]
fn a_golden_file_of_the_release_opens_whole_and_holds() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");
    let run = Command::new(env!("CARGO_BIN_EXE_xtask")).args(["golden", "--cases", folder]).output().unwrap();
    let (said, errors) = (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
    assert!(run.status.success() && said.contains("golden: 6 passed, 0 failed, 1 skipped"), "{said}{errors}");
}
