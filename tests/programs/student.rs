//! A solution as a student might write it: `student PROBLEM BUG+BUG`. It shares no code with the product.

use std::collections::{BTreeSet, HashSet, VecDeque};

type Spot = (usize, usize);
const TILTS: [(char, isize, isize); 4] = [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)];

struct Board<'a> {
    rows: Vec<&'a [u8]>,
    bug: &'a str,
}

impl Board<'_> {
    fn has(&self, bug: &str) -> bool {
        self.bug.split('+').any(|own| own == bug)
    }

    fn find(&self, symbol: u8) -> Vec<Spot> {
        let spots = (0..self.rows.len()).flat_map(|row| (0..self.rows[0].len()).map(move |col| (row, col)));
        spots.filter(|&(row, col)| self.rows[row][col] == symbol).collect()
    }

    fn is_hole(&self, (row, col): Spot) -> bool {
        self.rows[row][col] == b'O'
    }

    fn roll(&self, mut at: Spot, (_, down, across): (char, isize, isize), obstacle: Option<Spot>) -> Spot {
        for _ in 0..if self.has("short_roll") { 6 } else { 10 } {
            let next = (at.0.wrapping_add_signed(down), at.1.wrapping_add_signed(across));
            let is_unseen = self.has("square_only") && next.1 >= self.rows.len();
            let walls: &[u8] = if self.has("start_cells_block") { b"#RB" } else { b"#" };
            if self.is_hole(at)
                || is_unseen
                || walls.contains(&self.rows[next.0][next.1])
                || obstacle == Some(next)
            {
                break;
            }
            at = next;
        }
        at
    }

    fn tilt_marbles(&self, [red, blue]: [Spot; 2], tilt: (char, isize, isize)) -> [Spot; 2] {
        let progress = |(row, col): Spot| row as isize * tilt.1 + col as isize * tilt.2;
        let red_leads = progress(red) > progress(blue);
        let mut ends = [red, blue].map(|marble| self.roll(marble, tilt, None));
        let first = match self.bug {
            "marbles_overlap" => return ends,
            "wrong_marble_steps_back" => {
                if ends[0] == ends[1] && !self.is_hole(ends[0]) {
                    let leader = &mut ends[usize::from(!red_leads)];
                    *leader = (leader.0.wrapping_add_signed(-tilt.1), leader.1.wrapping_add_signed(-tilt.2));
                }
                return ends;
            }
            "fixed_marble_first" => 0,
            "rear_marble_first" => usize::from(red_leads),
            _ => usize::from(!red_leads),
        };
        ends = [red, blue];
        ends[first] = self.roll(ends[first], tilt, Some(ends[1 - first]));
        let blocks = !self.is_hole(ends[first]) || self.has("fallen_red_blocks") && first == 0;
        ends[1 - first] = self.roll(ends[1 - first], tilt, blocks.then_some(ends[first]));
        if self.has("both_fall_plays_on") && ends[0] == ends[1] {
            let back =
                |(row, col): Spot| (row.wrapping_add_signed(-tilt.1), col.wrapping_add_signed(-tilt.2));
            ends[first] = back(ends[first]);
            ends[1 - first] = back(ends[first]);
        }
        ends
    }

    fn recurse(&self, at: [Spot; 2], moves: &str, seen: &mut Vec<[Spot; 2]>, best: &mut Option<String>) {
        for tilt in TILTS {
            if moves.len() == 10
                || moves.ends_with(tilt.0)
                || best.is_some() && self.has("first_win_returned")
            {
                continue;
            }
            let [red, blue] = self.tilt_marbles(at, tilt);
            let moves = format!("{moves}{}", tilt.0);
            if self.is_hole(red) && (!self.is_hole(blue) || self.has("red_checked_first")) {
                if self.has("best_overwritten") || best.as_ref().is_none_or(|best| moves.len() < best.len()) {
                    *best = Some(moves);
                }
            } else if !self.is_hole(blue) && [red, blue] != at && !seen.contains(&[red, blue]) {
                if self.has("visited_ignores_depth") {
                    seen.push([red, blue]);
                }
                self.recurse([red, blue], &moves, seen, best);
            }
        }
    }

    fn marbles(&self, limit: usize) -> Option<String> {
        if self.has("win_before_limit") {
            return self.testing_win_before_limit();
        }
        let start = [self.find(b'R')[0], self.find(b'B')[0]];
        if ["recursive", "visited_ignores_depth", "first_win_returned", "best_overwritten"]
            .iter()
            .any(|it| self.has(it))
        {
            let mut best = None;
            self.recurse(
                start,
                "",
                &mut Vec::from_iter(self.has("visited_ignores_depth").then_some(start)),
                &mut best,
            );
            return best;
        }
        let (mut seen, mut queue) = (vec![start], VecDeque::from([(start, String::new())]));
        while let Some((before, moves)) = queue.pop_front().filter(|(_, moves)| moves.len() < limit) {
            for tilt in TILTS {
                let ([red, blue], moves) = (self.tilt_marbles(before, tilt), format!("{moves}{}", tilt.0));
                let is_seen = match self.bug.split('+').next().unwrap() {
                    "visited_red_only" => seen.iter().any(|old| old[0] == red),
                    "separate_visited" => {
                        seen.iter().any(|old| old[0] == red) && seen.iter().any(|old| old[1] == blue)
                    }
                    "skips_still_red" if red == before[0] => true,
                    "wrong_row_width" => {
                        let key = |(row, col): Spot| row * self.rows.len() + col;
                        seen.iter().any(|old| old.map(key) == [red, blue].map(key))
                    }
                    "colliding_keys" => {
                        seen.iter().any(|[old, other]| (*old, other.0 + other.1) == (red, blue.0 + blue.1))
                    }
                    _ => seen.contains(&[red, blue]),
                };
                let has_blue_fallen = self.is_hole(blue) && !self.is_hole(before[1]);
                if self.is_hole(red) && (!has_blue_fallen || self.has("red_checked_first")) {
                    return Some(moves);
                } else if self.is_hole(blue) && self.has("gives_up_on_blue") {
                    return None;
                } else if (!has_blue_fallen || self.has("blue_fall_ignored") && !self.is_hole(red))
                    && !is_seen
                {
                    seen.push([red, blue]);
                    queue.push_back(([red, blue], moves));
                }
            }
            if self.has("late_limit") && moves.len() == 10 {
                break;
            }
        }
        None
    }

    fn testing_win_before_limit(&self) -> Option<String> {
        let start = [self.find(b'R')[0], self.find(b'B')[0]];
        let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, String::new())]));
        while let Some((before, moves)) = queue.pop_front() {
            if self.is_hole(before[0]) {
                return Some(moves);
            }
            if moves.len() > 10 {
                break;
            }
            // With no visited set and up next to down, the first state of each depth would only go to and fro.
            let [up, down, left, right] = TILTS;
            for tilt in [up, right, down, left] {
                let after = self.tilt_marbles(before, tilt);
                let is_lost =
                    self.is_hole(after[1]) && (!self.has("queues_fallen_blue") || self.is_hole(after[0]));
                let is_new = if self.has("no_visited") { after != before } else { seen.insert(after) };
                if is_new && !is_lost {
                    queue.push_back((after, format!("{moves}{}", tilt.0)));
                }
            }
        }
        None
    }

    fn maze(&self, limit: usize) -> Option<String> {
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(BTreeSet::from_iter(self.find(b'.')), String::new())]);
        while let Some((balls, moves)) = queue.pop_front().filter(|(_, moves)| moves.len() < limit) {
            for tilt in TILTS {
                let axis = if tilt.1 == 0 { ['L', 'R'] } else { ['U', 'D'] };
                if self.has("never_reverses") && moves.ends_with(axis) {
                    continue;
                }
                let after: BTreeSet<Spot> = balls
                    .iter()
                    .map(|&ball| self.roll(ball, tilt, None))
                    .filter(|&ball| !self.is_hole(ball))
                    .collect();
                if after.is_empty() {
                    return Some(format!("{moves}{}", tilt.0));
                } else if seen.insert((after.clone(), axis)) {
                    queue.push_back((after, format!("{moves}{}", tilt.0)));
                }
            }
        }
        None
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let (problem, bug) = (arguments[1].as_str(), arguments[2].as_str());
    let limit = match bug.rsplit('+').next().unwrap() {
        "eleventh_tilt" | "maze_eleventh_tilt" | "late_limit" => 11,
        "limit_missing" => usize::MAX,
        "tenth_not_tried" | "maze_tenth_not_tried" => 9,
        "limit_of_thirty" => 30,
        _ if problem == "15653" && bug != "ten_limit_kept" => usize::MAX,
        _ => 10,
    };
    let input = if bug.starts_with("reads_file") {
        // Rust packs its strings end to end. The quotes separate this one from its neighbours, as in C.
        std::fs::read_to_string("'board.txt'".trim_matches('\'')).unwrap()
    } else {
        std::io::read_to_string(std::io::stdin()).unwrap()
    };
    let mut words = input.split_whitespace();
    let count = if problem == "10218" { words.next().unwrap().parse().unwrap() } else { 1 };
    let mut earlier = String::new();
    for _ in 0..count {
        let height: usize = words.next().unwrap().parse().unwrap();
        let board = Board { rows: words.by_ref().skip(1).take(height).map(str::as_bytes).collect(), bug };
        assert!(bug != "small_array" || height < 8, "row {height} is out of bounds");
        let answer = if problem == "10218" { board.maze(limit) } else { board.marbles(limit) };
        match (problem, answer) {
            ("13459", answer) => println!("{}", u8::from(answer.is_some())),
            ("10218", None) => println!("XHAE"),
            ("10218", Some(moves)) if bug == "not_reset" => {
                earlier += &moves;
                println!("{earlier}");
            }
            // Valid, though neither shortest nor tidy.
            ("10218", Some(moves)) => print!("{moves:L<10}  \r\n"),
            (_, None) => println!("-1"),
            ("15644", Some(moves)) => println!("{}\n{moves} \n", moves.len()),
            (_, Some(moves)) => println!("{}", moves.len()),
        }
    }
}
