//! Rows with no size line: where one board ends and the next begins.

use super::row::{NEXT_LINE, Row};
use crate::board::{Grid, MAX_SIDE, Tile};
use crate::error::{Fault, Result};

/// Refuses a board that is too tall as soon as it is, not when it ends.
pub fn require_within_limit(run: &[Row]) -> Result<()> {
    let Some(last) = run.len().checked_sub(MAX_SIDE + 1).map(|start| &run[start..]) else { return Ok(()) };
    if last.iter().all(|row| !row.doubtful) && last[1..].iter().all(|row| row.gap == last[1].gap) {
        return Err(Fault::BoardTooLarge.on_line(last[0].line));
    }
    Ok(())
}

/// Parts a run into the rows of each board.
pub fn part(run: Vec<Row>) -> Result<Vec<Vec<Row>>> {
    let spacing = run[1..].iter().map(|row| row.gap).min().unwrap_or(0);
    let is_prose = |index: usize| {
        let matches = |other: Option<&Row>, gap| {
            other.is_some_and(|other| other.width() == run[index].width() && gap <= spacing.max(NEXT_LINE))
        };
        let before = run.get(index.wrapping_sub(1));
        let after = run.get(index + 1);
        run[index].doubtful
            && !matches(before, run[index].gap)
            && !matches(after, after.map_or(0, |row| row.gap))
    };
    let prose: Vec<bool> = (0..run.len()).map(is_prose).collect();
    let mut stretches = vec![Vec::new()];
    for (row, is_prose) in run.into_iter().zip(prose) {
        match stretches.last_mut() {
            Some(stretch) if !is_prose => stretch.push(row),
            _ => stretches.push(Vec::new()),
        }
    }
    let mut boards = Vec::new();
    for rows in stretches.into_iter().filter(|rows| !rows.is_empty()) {
        // A blank line is spacing only where every row has one.
        let is_spaced_out = rows[1..].iter().all(|row| row.gap > NEXT_LINE);
        for rows in split_at_gaps(rows, if is_spaced_out { u32::MAX } else { NEXT_LINE }) {
            boards.extend(part_at_wider_gaps(rows)?);
        }
    }
    Ok(boards)
}

/// Double-spaced boards, or boards of a line each, are parted by their wider gaps, provided that
/// this leaves a hole in each. Otherwise the spacing was merely uneven.
fn part_at_wider_gaps(rows: Vec<Row>) -> Result<Vec<Vec<Row>>> {
    let spacing = rows[1..].iter().map(|row| row.gap).min().unwrap_or(0);
    let each_has_hole = rows.chunk_by(|_, row| row.gap == spacing).all(has_hole);
    let boards = split_at_gaps(rows, if each_has_hole { spacing } else { u32::MAX });
    for rows in boards.iter().filter(|rows| spacing > NEXT_LINE && rows.len() <= MAX_SIDE) {
        let is_border = |row: &Row| !row.has(Tile::Floor);
        let is_seam = |&at: &usize| {
            is_border(&rows[at - 1]) && is_border(&rows[at]) && has_hole(&rows[..at]) && has_hole(&rows[at..])
        };
        if let Some(at) = (3..rows.len().saturating_sub(2)).find(is_seam) {
            return Err(Fault::AmbiguousBoards.on_line(rows[at].line));
        }
    }
    Ok(boards)
}

fn split_at_gaps(rows: Vec<Row>, wider_than: u32) -> Vec<Vec<Row>> {
    let mut parts: Vec<Vec<Row>> = Vec::new();
    for row in rows {
        match parts.last_mut() {
            Some(part) if row.gap <= wider_than => part.push(row),
            _ => parts.push(vec![row]),
        }
    }
    parts
}

fn has_hole(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.has(Tile::Hole))
}

/// Whether the rows are plainly meant as a board, rather than being a banner or a short answer.
pub fn is_board(rows: &[Row]) -> bool {
    match rows {
        [row] => row.has(Tile::Hole) && row.has_ground() && !row.among_prose,
        _ => rows.iter().any(|row| !row.doubtful && (row.has_ground() || row.has(Tile::Hole))),
    }
}

pub fn grid(rows: &[Row]) -> Result<Grid> {
    if let Some(index) = rows.iter().skip(1).position(|row| row.after_space) {
        let col = Some(rows[index].width());
        return Err(Fault::SpaceInRow.at(index, col).on_line(rows[index].line));
    }
    if rows.len() > MAX_SIDE {
        return Err(Fault::BoardTooLarge.on_line(rows[0].line));
    }
    // The width that most rows agree on, so that the odd one out is blamed even if it comes first.
    let votes = |row: &&Row| rows.iter().filter(|other| other.width() == row.width()).count();
    let width = rows.iter().rev().max_by_key(votes).map_or(1, Row::width);
    let mut tiles = Vec::new();
    for row in rows {
        row.append_to(
            &mut tiles,
            width,
            Fault::UnevenRows { expected: width as u32, found: row.width() as u32 },
        )?;
    }
    Ok(Grid::new(width, tiles))
}
