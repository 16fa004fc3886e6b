//! Gathers rows into boards. Where there is a size line, it decides.

use super::row::{Gap, NEXT_LINE, Row};
use super::{TILE_OF_BYTE, run};
use crate::board::{Grid, Kind, MAX_SIDE, Tile};
use crate::error::{Fault, Result};

/// A board whose size line has been read.
struct SizedBoard {
    rows: usize,
    cols: usize,
    line: u32,
    tiles: Vec<Tile>,
    widest_gap: Gap,
}

impl SizedBoard {
    fn is_full(&self) -> bool {
        self.tiles.len() == self.rows * self.cols
    }

    /// The gap above the first row says nothing of how the rows are spaced.
    fn note_gap(&mut self, tiles_before: usize, gap: Gap) {
        if tiles_before > 0 {
            self.widest_gap = self.widest_gap.max(gap);
        }
    }
}

pub struct Assembler<'a> {
    deliver: &'a mut dyn FnMut(Grid) -> Result<()>,
    count: usize,
    first_kind: Option<Kind>,
    /// A bit for each width that a board has had.
    widths: u128,
    sized: Option<SizedBoard>,
    /// The rows since the last size line or prose that no size line claims.
    run: Vec<Row<'a>>,
    /// What looked like rows but makes no board: a banner, an ellipsis, an answer such as "R".
    leftovers: Vec<Vec<Row<'a>>>,
    gap: Gap,
    /// The number that opened the text, if it is the only one that stands alone.
    announced: Option<u32>,
    has_number: bool,
}

impl<'a> Assembler<'a> {
    pub fn new(deliver: &'a mut dyn FnMut(Grid) -> Result<()>) -> Self {
        Self {
            deliver,
            count: 0,
            first_kind: None,
            widths: 0,
            sized: None,
            run: Vec::new(),
            leftovers: Vec::new(),
            gap: 0,
            announced: None,
            has_number: false,
        }
    }

    /// How many boards are complete.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn gap(&self) -> Gap {
        self.gap
    }

    pub fn next_line(&mut self) {
        self.gap += 1;
    }

    /// The fast path for judge input: takes the first line of `text` if it is exactly the row that a
    /// size line is waiting for, and returns its length.
    pub fn take_clean_row(&mut self, text: &str) -> Option<usize> {
        let sized = self.sized.as_mut().filter(|sized| !sized.is_full())?;
        let (row, after) = text.as_bytes().split_at_checked(sized.cols)?;
        if !matches!(after.first(), None | Some(b'\n' | b'\r')) {
            return None;
        }
        let before = sized.tiles.len();
        let mut is_clean = true;
        sized.tiles.extend(row.iter().map(|&byte| {
            let tile = TILE_OF_BYTE[usize::from(byte)];
            is_clean &= tile.is_some();
            tile.unwrap_or(Tile::Wall)
        }));
        if !is_clean {
            sized.tiles.truncate(before);
            return None;
        }
        sized.note_gap(before, std::mem::take(&mut self.gap));
        Some(sized.cols)
    }

    pub fn size(&mut self, rows: u32, cols: u32, line: u32) -> Result<()> {
        self.close()?;
        let rows = rows as usize;
        let cols = cols as usize;
        if rows.max(cols) > MAX_SIDE {
            return Err(Fault::BoardTooLarge.on_line(line));
        }
        // "0 0" ends the input of many judge problems.
        if rows + cols > 0 {
            let tiles = Vec::with_capacity(rows * cols);
            self.sized = Some(SizedBoard { rows, cols, line, tiles, widest_gap: NEXT_LINE });
        }
        if rows + cols > 0 && rows * cols == 0 { Err(Fault::NoBoard.on_line(line)) } else { Ok(()) }
    }

    pub fn number(&mut self, number: u32) -> Result<()> {
        self.prose()?;
        self.announced = (!self.has_number && self.count == 0).then_some(number);
        self.has_number = true;
        Ok(())
    }

    /// Prose ends a board, unless the board's size line is still owed rows.
    pub fn prose(&mut self) -> Result<()> {
        if self.sized.as_ref().is_some_and(|sized| !sized.is_full()) { Ok(()) } else { self.close() }
    }

    pub fn row(&mut self, row: Row<'a>) -> Result<()> {
        self.gap = 0;
        if let Some(sized) = &mut self.sized {
            let fits = row.width() == sized.cols;
            if !sized.is_full() {
                if row.doubtful && !fits {
                    return Ok(());
                }
                sized.note_gap(sized.tiles.len(), row.gap);
                let misfit = Fault::WrongWidth { expected: sized.cols as u32, found: row.width() as u32 };
                return row.append_to(&mut sized.tiles, sized.cols, misfit);
            }
            if row.gap <= sized.widest_gap
                && !row.doubtful
                && (fits || row.has(Tile::Wall) && !row.among_prose)
            {
                return Err(Fault::ExtraRows { expected: sized.rows as u32 }.on_line(row.line));
            }
            self.close()?;
        }
        self.run.push(row);
        run::require_within_limit(&self.run)
    }

    fn close(&mut self) -> Result<()> {
        if let Some(sized) = self.sized.take() {
            if !sized.is_full() {
                let found = (sized.tiles.len() / sized.cols) as u32;
                return Err(Fault::MissingRows { expected: sized.rows as u32, found }.on_line(sized.line));
            }
            self.complete(Grid::new(sized.cols, sized.tiles))?;
        }
        if self.run.is_empty() {
            return Ok(());
        }
        for rows in run::part(std::mem::take(&mut self.run))? {
            if run::is_board(&rows) {
                self.complete(run::grid(&rows)?)?;
            } else {
                self.leftovers.push(rows);
            }
        }
        Ok(())
    }

    fn complete(&mut self, grid: Grid) -> Result<()> {
        self.first_kind.get_or_insert_with(|| grid.kind());
        self.widths |= 1 << grid.cols();
        (self.deliver)(grid)?;
        self.count += 1;
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        self.close().map_err(|error| error.in_board(self.count))?;
        let has_board = self.count > 0;
        for rows in std::mem::take(&mut self.leftovers).iter().filter(|rows| !rows[0].doubtful) {
            let row = &rows[0];
            if !has_board && !row.among_prose {
                self.complete(run::grid(rows)?)?;
            } else if row.has_ground() && row.width() <= MAX_SIDE && self.widths >> row.width() & 1 == 1 {
                return Err(Fault::StrayRow.on_line(row.line));
            }
        }
        let found = self.count as u32;
        match (self.first_kind, self.announced) {
            (None, _) => Err(Fault::NoBoard.into()),
            (Some(Kind::Maze), Some(expected)) if expected != found => {
                Err(Fault::WrongCount { expected, found }.into())
            }
            _ => Ok(()),
        }
    }
}
