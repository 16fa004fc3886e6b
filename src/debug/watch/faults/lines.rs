//! Lists of lines that may be to blame. Each has the likeliest first, and no line twice.

use super::WatchedRun;
use rustc_hash::FxHashSet;

/// A roll ends within this many steps of a marble's last move.
const STEPS_TO_END_ROLL: usize = 8;
/// A test and what it lets run take about this many steps.
const STEPS_OF_TEST: usize = 3;

/// The lines of these steps, the last to run first.
pub fn latest(watched: &WatchedRun, steps: &[usize]) -> Vec<u32> {
    let mut met = FxHashSet::default();
    let lines = steps.iter().rev().map(|&step| watched.line(step));
    lines.filter(|&line| met.insert(line) && !watched.source.is_bare(line)).collect()
}

pub fn latest_tests(watched: &WatchedRun, steps: &[usize]) -> Vec<u32> {
    latest(watched, steps).into_iter().filter(|&line| watched.source.is_test(line)).collect()
}

pub fn first(count: usize, mut lines: Vec<u32>) -> Vec<u32> {
    lines.truncate(count);
    lines
}

/// The lines from a step to the end of the record, the last to run first.
pub fn since(watched: &WatchedRun, step: usize) -> Vec<u32> {
    latest(watched, &Vec::from_iter(step..=watched.last_step()))
}

fn search_begins(watched: &WatchedRun) -> usize {
    watched.visits.all.first().map_or(0, |first| first.step)
}

/// The lines that ran once the search had begun.
pub fn of_search(watched: &WatchedRun) -> Vec<u32> {
    since(watched, search_begins(watched))
}

fn before_search(watched: &WatchedRun) -> Vec<u32> {
    latest(watched, &Vec::from_iter(0..search_begins(watched)))
}

/// Where the start is queued or the search is called, which sets the first count.
pub fn first_count(watched: &WatchedRun) -> Option<u32> {
    let gives_count =
        |&line: &u32| watched.source.has_any(line, &["0", "1"]) && !watched.source.is_test(line);
    let is_queueing = |&line: &u32| watched.visits.is_recursive || watched.source.is_queueing(line);
    before_search(watched).into_iter().filter(gives_count).find(is_queueing)
}

/// The lines of the search that pass a count on: those that queue a state, or call the search with one.
pub fn counting(watched: &WatchedRun) -> Vec<u32> {
    let next_line = watched.next.map(|next| next.line).filter(|_| watched.visits.is_recursive);
    let queueing = of_search(watched).into_iter().filter(|&line| watched.source.is_queueing(line));
    queueing.take(2).chain(next_line).collect()
}

/// After a marble's last move: the test that ends its roll, and the lines that this test lets run.
pub fn ending_roll(watched: &WatchedRun, after: &[usize]) -> Vec<u32> {
    let lines: Vec<u32> = after.iter().take(STEPS_TO_END_ROLL).map(|&step| watched.line(step)).collect();
    let ends = |line: &u32| watched.source.has_any(*line, &["break", "return"]);
    let count = lines.iter().position(ends).map_or(STEPS_OF_TEST, |end| end + 1);
    watched.marked(first(count, lines).into_iter().rev())
}

/// The tests that ended a loop among these steps: a `while`, or the last two before a `break`.
pub fn leaving_loops(watched: &WatchedRun, steps: &[usize]) -> Vec<u32> {
    let mut leaving = Vec::new();
    for (place, &step) in steps.iter().enumerate().rev() {
        let line = watched.line(step);
        if watched.source.has_any(line, &["break"]) {
            let just_before = &steps[place.saturating_sub(STEPS_OF_TEST)..=place];
            leaving.extend(first(2, latest_tests(watched, just_before)));
        } else if watched.source.has_any(line, &["while"]) {
            leaving.push(line);
        }
    }
    watched.marked(leaving)
}

/// The tests of the limit, and the constants that they use.
pub fn of_limit(watched: &WatchedRun) -> Vec<u32> {
    let source = &watched.source;
    let constants = source.limit_constants();
    let names: Vec<&str> = constants.iter().map(|(_, name)| *name).collect();
    let before = before_search(watched);
    // A record that was cut lacks the lines after the search.
    let unseen = source.lines().filter(|line| !before.contains(line) && source.is_test(*line));
    let mut tests: Vec<u32> = of_search(watched).into_iter().chain(unseen).collect();
    tests.retain(|&line| source.tests_limit(line, &names));
    if tests.is_empty() {
        tests.extend(before.iter().filter(|&&line| source.tests_limit(line, &names)).take(2));
    }
    let is_used = |name: &str| tests.iter().any(|&line| source.has_any(line, &[name]));
    let used: Vec<u32> = constants.iter().filter(|(_, name)| is_used(name)).map(|(line, _)| *line).collect();
    watched.marked(tests.into_iter().chain(used))
}

/// The lines of the search that look for the hole, with those among these steps first.
pub fn of_hole(watched: &WatchedRun, steps: &[usize]) -> Vec<u32> {
    let ran = latest(watched, steps).into_iter().chain(of_search(watched));
    let before = before_search(watched);
    let never_ran =
        watched.source.lines().filter(|line| !before.contains(line) && watched.source.is_test(*line));
    watched.marked(ran.chain(never_ran).filter(|&line| watched.source.names_hole(line)))
}

/// The other lines of the search that use a table which this test looks into, such as `visited`.
pub fn sharing_table(watched: &WatchedRun, test: u32) -> Vec<u32> {
    let tables: Vec<&str> = watched.source.seen_tables(test).collect();
    let lines = of_search(watched).into_iter().chain(before_search(watched)).chain(watched.source.lines());
    watched.marked(lines.filter(|&line| watched.source.has_any(line, &tables)))
}

/// The tests that end a ball's roll at a wall. They may have run before the search, to fill a table.
pub fn rolling_balls(watched: &WatchedRun) -> Vec<u32> {
    if watched.run.start.balls.is_empty() {
        return Vec::new();
    }
    let is_roll = |&line: &u32| watched.source.is_test(line) && watched.source.names_wall(line);
    let ran = of_search(watched).into_iter().chain(before_search(watched));
    first(2, watched.marked(ran.filter(is_roll)))
}

pub fn direction_tables(watched: &WatchedRun) -> Vec<u32> {
    watched.source.lines().filter(|&line| watched.source.is_direction_table(line)).collect()
}
