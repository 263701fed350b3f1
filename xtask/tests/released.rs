//! Golden files that people wrote for a release must still run.

use std::process::Command;

#[test]
fn the_golden_files_of_each_release_open_whole_and_hold() {
    for (release, counts) in
        [("c8a51c0", "6 passed, 0 failed, 1 skipped"), ("5889b0c", "3 passed, 0 failed, 0 skipped")]
    {
        let folder = format!("{}/tests/released/{release}", env!("CARGO_MANIFEST_DIR"));
        let run =
            Command::new(env!("CARGO_BIN_EXE_xtask")).args(["golden", "--cases", &folder]).output().unwrap();
        let (said, errors) = (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
        assert!(
            run.status.success() && said.contains(&format!("golden: {counts}")),
            "{release}: {said}{errors}"
        );
    }
}
