//! `tiltlab stress`, run on real programs.

use serde_json::{Value, json};
use std::{process::Command, sync::LazyLock};
use tiltlab::board::Puzzle;
use tiltlab::judge::{Objection, Problem};
use tiltlab::mistakes::Mistake;

static STUDENT: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/student{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let arguments =
        ["--edition=2024", "-Copt-level=1", "-Cstrip=symbols", "tests/programs/student.rs", "-o", &program];
    assert!(Command::new("rustc").args(arguments).status().unwrap().success());
    program
});

fn stress(problem: &str, seconds: &str, command: &[&str]) -> Value {
    stress_with(&[problem, "--time-limit", seconds], command)
}

fn stress_with(options: &[&str], command: &[&str]) -> Value {
    let arguments = [&["stress", "--json", "--seed", "1"], options, &["--"], command].concat();
    let mut tiltlab = Command::new(env!("CARGO_BIN_EXE_tiltlab"));
    // Printing a backtrace would make each of the student's hundreds of crashes many times slower.
    let output = tiltlab.args(arguments).env("RUST_BACKTRACE", "0").output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let status =
        if report["verdict"] == "inconclusive" { 2 } else { i32::from(report["verdict"] != "passed") };
    assert_eq!(output.status.code(), Some(status));
    for puzzle in report["input"].as_str().iter().flat_map(|input| Puzzle::read_all(input).unwrap()) {
        assert_eq!(Objection::to(&puzzle), None);
    }
    report
}

/// The limit is far more than is needed: the hunt ends as soon as it has its board.
fn hunt(problem: &str, bug: &str) -> Value {
    stress(problem, "120", &[&STUDENT, problem, bug])
}

#[test]
fn each_catalogued_mistake_is_found_and_named() {
    for mistake in Mistake::ALL {
        let name = json!(mistake);
        let report = hunt(&mistake.entry().problem.number().to_string(), name.as_str().unwrap());
        assert_eq!(report["verdict"], "wrong_answer", "{name}");
        assert!(report["likely_mistakes"].as_array().unwrap().contains(&name), "{name}: {report}");
    }
}

#[test]
fn other_forms_and_pairs_of_mistakes_are_named_exactly() {
    let cases = [
        ("late_limit", json!(["eleventh_tilt"])),
        ("win_before_limit", json!(["win_before_limit"])),
        ("win_before_limit+no_visited", json!(["win_before_limit"])),
        ("win_before_limit+queues_fallen_blue", json!(["win_before_limit"])),
        ("recursive+red_checked_first", json!(["red_checked_first"])),
        ("recursive+start_cells_block", json!(["start_cells_block"])),
        ("skips_still_red+eleventh_tilt", json!(["eleventh_tilt", "skips_still_red"])),
        ("visited_ignores_depth+red_checked_first", json!(["red_checked_first", "visited_ignores_depth"])),
    ];
    for (bug, mistakes) in cases {
        assert_eq!(hunt("13460", bug)["likely_mistakes"], mistakes, "{bug}");
    }
}

#[test]
fn a_pattern_comes_with_its_counts_and_its_words() {
    let report = hunt("10218", "not_reset");
    let pattern = &report["patterns"][0];
    assert_eq!((&pattern["with"]["code"], &pattern["others_wrong"]), (&json!("later_in_input"), &json!(0)));
    assert!(pattern["text"].as_str().unwrap().contains("come after another in their input"), "{report}");
}

#[test]
fn a_program_that_cannot_start_is_given_no_counterexample() {
    let report = stress("13460", "60", &["no-such-program"]);
    assert_eq!((&report["verdict"], &report["advice"]), (&json!("inconclusive"), &json!(["cannot_start"])));
    assert!(report["input"].is_null());
}

#[test]
fn a_program_that_reads_its_own_file_is_still_judged() {
    let report = hunt("13460", "reads_file+red_checked_first");
    assert_eq!(report["advice"], json!(["input_ignored"]));
    assert_eq!(report["likely_mistakes"], json!(["red_checked_first"]));
    assert!(!std::path::Path::new("board.txt").exists());
}

#[test]
fn other_bugs_are_found_and_not_blamed_on_the_catalogue() {
    let bugs = [
        ("13459", "short_roll"),
        ("15644", "square_only"),
        ("13460", "colliding_keys"),
        ("15653", "limit_of_thirty"),
        ("10218", "not_reset"),
    ];
    for (problem, bug) in bugs {
        let report = hunt(problem, bug);
        assert_eq!(
            (&report["verdict"], &report["likely_mistakes"]),
            (&json!("wrong_answer"), &json!([])),
            "{bug}"
        );
    }
}

#[test]
fn a_right_program_passes_however_it_words_its_answers() {
    for problem in Problem::ALL.map(|problem| problem.number().to_string()) {
        let verdict = |boards| {
            let options = [&problem, "--time-limit", "120", "--boards", boards];
            stress_with(&options, &[&STUDENT, &problem, "none"])["verdict"].clone()
        };
        assert_eq!(["9", "300"].map(verdict), ["inconclusive", "passed"], "{problem}");
    }
}

#[test]
fn a_crash_is_reported_on_the_smallest_board() {
    let report = hunt("13460", "small_array");
    assert_eq!(report["verdict"], "crashed");
    assert!(report["input"].as_str().unwrap().starts_with("8 3\n"), "{report}");
    assert!(report["errors"].as_str().unwrap().contains("row 8 is out of bounds"));
}

#[cfg(unix)]
#[test]
fn a_flood_is_cut_off() {
    let report = stress("13460", "4", &["yes"]);
    assert!(
        report["verdict"] == "crashed" && report["reason"].as_str().unwrap().contains("flood"),
        "{report}"
    );
}

#[cfg(unix)]
#[test]
fn a_hang_is_ended_with_all_that_it_started() {
    use std::io::Read;
    // A reader of the pipe sees its end only once every process that holds it is gone.
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = format!("exec 3> '{}'; (sleep 20; echo survived >&3) & wait", pipe.display());
    let reader =
        std::thread::spawn(move || std::fs::File::open(pipe).unwrap().read_to_end(&mut Vec::new()).unwrap());
    assert_eq!(stress("13460", "2", &["sh", "-c", &script])["verdict"], "timed_out");
    assert_eq!(reader.join().unwrap(), 0);
}

#[cfg(unix)]
#[test]
fn every_signal_that_ends_the_hunt_ends_the_program_too() {
    use std::io::Read;
    let folder = tempfile::tempdir().unwrap();
    for signal in ["INT", "QUIT", "TERM", "HUP"] {
        let pipe = folder.path().join(signal);
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let script =
            format!("exec 3> '{}'; kill -{signal} $PPID; sleep 3; echo survived >&3", pipe.display());
        let reader = std::thread::spawn(move || {
            std::fs::File::open(pipe).unwrap().read_to_end(&mut Vec::new()).unwrap()
        });
        let hunt = Command::new(env!("CARGO_BIN_EXE_tiltlab"))
            .args(["stress", "13460", "--", "sh", "-c", &script])
            .output();
        assert_eq!((hunt.unwrap().status.code(), reader.join().unwrap()), (Some(2), 0), "{signal}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_writes_files_leaves_the_students_own_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let script = format!(
        "echo 1 > 'output.txt'; echo 1 > kept; echo 1 > new; echo 1 > '{}'",
        path("far.txt").display()
    );
    std::fs::write(path("main.sh"), script).unwrap();
    let own_files = ["output.txt", "kept", "far.txt"];
    for name in own_files {
        std::fs::write(path(name), "mine").unwrap();
    }
    for command in [&["sh", "main.sh"][..], &["sh", "-c", "cat > /dev/null; sh main.sh"]] {
        let mut tiltlab = Command::new(env!("CARGO_BIN_EXE_tiltlab"));
        tiltlab.args(["stress", "13460", "--json", "--"]).args(command).current_dir(&folder);
        let report: Value = serde_json::from_slice(&tiltlab.output().unwrap().stdout).unwrap();
        assert!(report["advice"].as_array().unwrap().contains(&json!("output_to_file")), "{report}");
        assert_eq!(own_files.map(|name| std::fs::read_to_string(path(name)).unwrap()), ["mine"; 3]);
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 4);
    }
}
