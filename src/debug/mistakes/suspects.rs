//! Lists the programs that have certain mistakes, in every form and with every habit that affects the output.

use super::depth_first::Recursion;
use super::mistake::Part;
use super::{Banned, Flaw, Form, Mistake, Suspect};
use crate::board::Direction;
use crate::judge::Problem;

/// There are 4 × 3 × 2 orders in which to try four directions.
const DIRECTION_ORDERS: usize = 24;

/// Every two mistakes that one solution to the problem can have together.
pub fn each_pair(problem: Problem) -> Vec<Vec<Mistake>> {
    let possible: Vec<Mistake> = Mistake::each_for(problem).collect();
    let mut pairs = Vec::new();
    for (index, &first) in possible.iter().enumerate() {
        let others = possible[index + 1..].iter().filter(|second| second.part() != first.part());
        pairs.extend(others.map(|&second| vec![first, second]));
    }
    pairs
}

/// Every program with these one or two mistakes. The plainest programs come first.
pub fn suspects_with(mistakes: Vec<Mistake>) -> impl Iterator<Item = Suspect> {
    let each_form = |mistake: Mistake| mistake.forms().iter().map(move |&form| Flaw { mistake, form });
    let mut plain = Vec::new();
    for first in each_form(mistakes[0]) {
        match mistakes.get(1) {
            Some(&other) => plain.extend(each_form(other).map(|second| Suspect::with(&[first, second]))),
            None => plain.push(Suspect::with(&[first])),
        }
    }
    plain.retain(|suspect| !suspect.contradicts_itself());
    plain.into_iter().flat_map(with_each_habit)
}

fn with_each_habit(plain: Suspect) -> Vec<Suspect> {
    let any_in = |parts: &[Part]| parts.iter().any(|&part| plain.has_in(part));
    let has_search_mistake = any_in(&[Part::VisitedKey, Part::Loss, Part::Recursion]);
    let order_matters =
        has_search_mistake || plain.has_form(Form::ForOneState) || plain.has(Mistake::WinBeforeLimit);
    let orders = if order_matters { DIRECTION_ORDERS } else { 1 };
    // Under the right rules, a marble search loses nothing by banning a repeat or a reversal.
    let bans: &[Banned] = if has_search_mistake || any_in(&[Part::Falling, Part::Meeting, Part::Walls]) {
        &[Banned::Nothing, Banned::Same, Banned::SameAndOpposite]
    } else {
        &[Banned::Nothing]
    };
    let mut suspects = Vec::new();
    let mut recursions = Recursion::each_for(plain);
    // Only a queue has a first state of depth eleven. In a recursion, this is just an eleventh tilt.
    recursions.retain(|recursion| recursion.is_none() || !plain.has(Mistake::WinBeforeLimit));
    for recursion in recursions {
        for &banned in bans {
            for order in (0..orders).map(nth_order) {
                suspects.push(Suspect { order, banned, recursion, ..plain });
            }
        }
    }
    suspects
}

/// Each number below [`DIRECTION_ORDERS`] gives another order, and 0 gives L, U, R, D.
fn nth_order(mut number: usize) -> [Direction; 4] {
    let mut order = Direction::ALL;
    for place in 0..3 {
        order.swap(place, place + number % (4 - place));
        number /= 4 - place;
    }
    order
}
