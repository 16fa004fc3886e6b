//! The ways in which programs write down where pieces are.

use super::placement::Placement;
use super::slots::{SHORTEST_SIDE, grid_in, row_in};
use super::spot::Spot;
use crate::board::{Grid, Kind};
use serde_json::Value;

/// The `width` in `row * width + col`, where a cell is one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Width {
    OfBoard,
    Fixed(i64),
}

impl Width {
    const USUAL: [Self; 7] = [
        Self::OfBoard,
        Self::Fixed(10),
        Self::Fixed(8),
        Self::Fixed(11),
        Self::Fixed(12),
        Self::Fixed(16),
        Self::Fixed(100),
    ];

    fn on(self, grid: &Grid) -> i64 {
        match self {
            Self::OfBoard => grid.cols() as i64,
            Self::Fixed(width) => width,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// Four slots: red's row and column, then blue's.
    Coordinates,
    /// Two slots: red's cell and blue's.
    CellNumbers(Width),
    /// One slot, whose digits in this base are the four coordinates.
    Digits(i64),
    /// A list of balls, each a pair or an object.
    Pairs { is_column_first: bool },
    /// A list of balls, each one number.
    Numbers(Width),
    /// A grid in which a cell with a ball has this value.
    Marks(i64),
    /// A grid that counts the balls on each cell.
    Counts,
    /// One number with a bit for each cell.
    Bits(Width),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub form: Form,
    /// The number of the first row and column. It is -1 if the border is left out.
    pub first_index: i64,
}

impl Shape {
    pub fn all(kind: Kind) -> Vec<Self> {
        let mut forms = Vec::new();
        if kind == Kind::Marble {
            forms.push(Form::Coordinates);
            forms.extend(Width::USUAL.map(Form::CellNumbers));
            forms.extend([10, 16, 100].map(Form::Digits));
        } else {
            forms.extend([false, true].map(|is_column_first| Form::Pairs { is_column_first }));
            forms.extend(Width::USUAL.map(Form::Numbers));
            forms.extend(Width::USUAL.map(Form::Bits));
            forms.extend([0, 1, 2].map(Form::Marks));
            forms.extend(b".*oBR@1".map(|letter| Form::Marks(letter.into())));
            forms.push(Form::Counts);
        }
        let counted_from = |first_index| forms.iter().map(move |&form| Self { form, first_index });
        [0, 1, -1].into_iter().flat_map(counted_from).collect()
    }

    /// The commonest form, with rows and columns numbered as in this shape.
    pub fn plainest(self, kind: Kind) -> Self {
        let form = match kind {
            Kind::Marble => Form::Coordinates,
            Kind::Maze => Form::Pairs { is_column_first: false },
        };
        Self { form, ..self }
    }

    /// What each slot holds when the marbles are here. Balls have no one way to be written.
    pub fn numbers(self, at: &Placement, grid: &Grid) -> Option<Vec<i64>> {
        let (red, blue) = (at.red?, at.blue?);
        let coordinates = [red.row, red.col, blue.row, blue.col].map(|at| i64::from(at) + self.first_index);
        let [red_row, red_col, blue_row, blue_col] = coordinates;
        match self.form {
            Form::Coordinates => Some(coordinates.to_vec()),
            Form::CellNumbers(width) => {
                let width = width.on(grid);
                Some(vec![red_row * width + red_col, blue_row * width + blue_col])
            }
            Form::Digits(base) => {
                Some(vec![((red_row * base + red_col) * base + blue_row) * base + blue_col])
            }
            _ => None,
        }
    }

    pub fn read(self, values: &[&Value], grid: &Grid) -> Option<Placement> {
        let number = |index: usize| values.get(index)?.as_i64();
        let (red, blue) = match self.form {
            Form::Coordinates => (self.spot(number(0)?, number(1)?), self.spot(number(2)?, number(3)?)),
            Form::CellNumbers(width) => {
                (self.numbered(number(0)?, width.on(grid)), self.numbered(number(1)?, width.on(grid)))
            }
            Form::Digits(base) => {
                let cells = base * base;
                (self.numbered(number(0)? / cells, base), self.numbered(number(0)? % cells, base))
            }
            _ => return self.balls(values.first()?, grid).map(Placement::of_balls),
        };
        Some(Placement::of_marbles(Some(red), Some(blue)))
    }

    fn balls(self, value: &Value, grid: &Grid) -> Option<Vec<Spot>> {
        match self.form {
            Form::Pairs { is_column_first } => {
                let spot = |(a, b)| if is_column_first { self.spot(b, a) } else { self.spot(a, b) };
                value.as_array()?.iter().map(|ball| pair_in(ball).map(spot)).collect()
            }
            Form::Numbers(width) => {
                let spot = |ball: &Value| Some(self.numbered(ball.as_i64()?, width.on(grid)));
                value.as_array()?.iter().map(spot).collect()
            }
            Form::Bits(width) => {
                let bits = value.as_u64().or(value.as_i64().map(i64::cast_unsigned))?;
                let set = (0..64).filter(|bit| bits >> bit & 1 == 1);
                Some(set.map(|bit| self.numbered(bit, width.on(grid))).collect())
            }
            Form::Marks(mark) => self.cells_where(value, grid, |cell| cell == mark),
            Form::Counts => self.cells_where(value, grid, |cell| cell > 0),
            Form::Coordinates | Form::CellNumbers(_) | Form::Digits(_) => None,
        }
    }

    fn cells_where(self, value: &Value, grid: &Grid, has_ball: impl Fn(i64) -> bool) -> Option<Vec<Spot>> {
        let flat = || Some(row_in(value)?.chunks(grid.cols()).map(<[i64]>::to_vec).collect());
        let rows = grid_in(value).or_else(flat).filter(|rows| rows.len() >= SHORTEST_SIDE)?;
        let mut balls = Vec::new();
        for (row, cells) in (0..).zip(rows) {
            let marked = (0..).zip(cells).filter(|(_, cell)| has_ball(*cell));
            balls.extend(marked.map(|(col, _)| self.spot(row, col)));
        }
        balls.retain(|ball| ball.cell(grid).is_some());
        Some(balls)
    }

    fn spot(self, row: i64, col: i64) -> Spot {
        Spot::new(row.saturating_sub(self.first_index), col.saturating_sub(self.first_index))
    }

    fn numbered(self, cell: i64, width: i64) -> Spot {
        self.spot(cell.div_euclid(width), cell.rem_euclid(width))
    }
}

fn pair_in(value: &Value) -> Option<(i64, i64)> {
    let numbers: Vec<i64> = match value {
        Value::Array(items) => items.iter().filter_map(Value::as_i64).collect(),
        Value::Object(fields) => fields.values().filter_map(Value::as_i64).collect(),
        _ => return None,
    };
    Some((*numbers.first()?, *numbers.get(1)?))
}
