//! Follows a slot's value back through copies and calls, to the step that worked it out.

use super::WatchedRun;

/// A value is followed back through no more writes than this.
const MOST_WRITES: usize = 6;
/// The test that leads to a step is among this many steps up to it.
const STEPS_AFTER_TEST: usize = 6;

pub struct Writer {
    pub step: usize,
    pub slot: String,
}

/// The step after `since` that worked out the value which the slot has at `step`.
pub fn of_slot(watched: &WatchedRun, slot: &str, mut step: usize, since: usize) -> Option<Writer> {
    let mut slot = slot.to_string();
    let mut writer = None;
    for _ in 0..MOST_WRITES {
        let Some((written, returned)) = last_write(watched, &slot, step, since) else { break };
        writer = Some(Writer { step: written, slot: slot.clone() });
        if let Some(returned) = returned
            && let Some(holder) = holder_in_call(watched, &slot, step, written, returned)
        {
            (slot, step) = (holder, returned);
        } else if let Some(holder) = copied_from(watched, &slot, step, written) {
            (slot, step) = (holder, written);
        } else {
            break;
        }
    }
    writer
}

/// The lines that worked out the numbers which a line reads, the latest first.
pub fn of_line(watched: &WatchedRun, step: usize) -> Vec<u32> {
    let since = watched.visits.owner(step).map_or(0, |visit| watched.visit(visit).step);
    let slots = watched.run.slots.at(step).map(|(slot, _)| slot);
    let read = slots.filter(|slot| watched.source.names_slot(watched.line(step), slot));
    let mut steps: Vec<usize> =
        read.filter_map(|slot| Some(of_slot(watched, slot, step, since)?.step)).collect();
    steps.sort_unstable();
    super::lines::latest(watched, &steps)
}

/// The lines that set what the last test before a step reads, such as a flag that says that red fell.
pub fn of_flag(watched: &WatchedRun, step: usize) -> Vec<u32> {
    let test =
        (0..=step).rev().take(STEPS_AFTER_TEST).find(|&step| watched.source.is_test(watched.line(step)));
    test.map(|test| of_line(watched, test)).unwrap_or_default()
}

/// The step that wrote the slot, and the last step of the call that it made, if any. Calls are passed
/// over, as a name may mean something else in them.
fn last_write(watched: &WatchedRun, slot: &str, step: usize, since: usize) -> Option<(usize, Option<usize>)> {
    let value = watched.run.slots.value(slot, step);
    let mut later = step;
    for earlier in (since..step).rev() {
        if watched.depth(earlier) > watched.depth(later) {
            continue;
        }
        if watched.run.slots.value(slot, earlier) != value {
            return Some((earlier, (later > earlier + 1).then_some(later - 1)));
        }
        later = earlier;
    }
    None
}

/// The slot that took the value last, in a call that ran from `called` to `returned`.
fn holder_in_call(
    watched: &WatchedRun,
    slot: &str,
    step: usize,
    called: usize,
    returned: usize,
) -> Option<String> {
    let slots = &watched.run.slots;
    let value = slots.value(slot, step)?;
    let holders = slots.at(returned).filter(|(_, held)| *held == value).map(|(holder, _)| holder);
    let set_in_call = holders.filter(|holder| slots.changed(holder, returned) > Some(called));
    let is_returned = |holder: &str| watched.source.names_slot(watched.line(returned), holder);
    let rank = |holder: &&str| (*holder == slot, is_returned(holder), slots.changed(holder, returned));
    set_in_call.max_by_key(rank).map(String::from)
}

/// The slot whose value the step `written` copied, unless that step worked a new value out.
fn copied_from(watched: &WatchedRun, slot: &str, step: usize, written: usize) -> Option<String> {
    let line = watched.line(written);
    let stays_in_call = watched.depth(written) == watched.depth(written + 1);
    if watched.source.has_arithmetic(line) && stays_in_call {
        return None;
    }
    let slots = &watched.run.slots;
    let value = slots.value(slot, step)?;
    let holders = slots.at(written).filter(|(_, held)| *held == value).map(|(holder, _)| holder);
    let named = holders.filter(|holder| *holder != slot && watched.source.names_slot(line, holder));
    named.max_by_key(|holder| slots.changed(holder, written)).map(String::from)
}
