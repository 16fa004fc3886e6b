//! The record of both searches: made in slices, and then asked about any step.

use super::board::puzzle;
use super::canvas::Canvas;
use super::errors::{Result, bad_argument};
use super::figure::{Figure, read_extras, read_figure};
use super::values::{read, ts};
use crate::board::{Cell, Direction, Grid, Moves, Position};
use crate::draw::scene::Scene;
use crate::rules::replay::Replay;
use crate::rules::{self, Game};
use crate::search::trace::{self, BreadthMoment, DepthMoment, Method, Order, Strides, Tree, Try};
use crate::work::{Progress, Resumable};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

/// Red's cell and then blue's, where a fallen marble is on the hole. In a maze, the cells that hold a ball.
#[derive(Serialize, Tsify)]
pub struct PieceCells(Vec<Cell>);

#[wasm_bindgen]
pub struct Trace(trace::Trace);

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(constructor)]
    pub fn new(board: Ts<Grid>, order: Option<String>) -> Result<Self> {
        let order = order.map(|text| Order::read(&text).ok_or_else(|| bad_argument("no such order")));
        Ok(Self(trace::Trace::new(&puzzle(&board)?, order.transpose()?.as_ref())))
    }

    pub fn skip_depth_first(&mut self) {
        self.0.records_depth = false;
    }

    pub fn run_for(&mut self, milliseconds: f64) -> Ts<Progress> {
        ts(&self.0.run_for(milliseconds))
    }

    pub fn states(&self, method: Ts<Method>) -> Result<u32> {
        Ok(self.0.states_visited(read(&method)?))
    }

    pub fn last_step(&self, method: Ts<Method>) -> Result<u32> {
        Ok(self.0.last_step(read(&method)?))
    }

    pub fn step_after(&self, method: Ts<Method>, states: u32) -> Result<u32> {
        Ok(self.0.step_after(read(&method)?, states))
    }

    pub fn strides(&self, method: Ts<Method>, step: u32) -> Result<Ts<Strides>> {
        Ok(ts(&self.0.strides(read(&method)?, step)))
    }

    pub fn tree(&self) -> Ts<Tree> {
        ts(&self.0.breadth.tree)
    }

    pub fn breadth_moment(&self, step: u32) -> Ts<BreadthMoment> {
        ts(&self.0.breadth.moment(step))
    }

    pub fn tries_of(&self, state: u32, step: u32) -> Vec<Ts<Try>> {
        self.0.breadth.tries_of(state, step).iter().map(ts).collect()
    }

    pub fn depth_moment(&self, step: u32) -> Ts<DepthMoment> {
        ts(&self.0.depth.moment(step))
    }

    /// For each of depth-first's visits, 1 if its state has been met before.
    pub fn repeats(&self) -> Vec<u8> {
        self.0.depth.repeats().map(u8::from).collect()
    }

    /// Where a state's pieces are, after a tilt if one is given.
    pub fn cells(&self, state: u32, tilt: Ts<Moves>) -> Result<Ts<PieceCells>> {
        let replay = self.replay(state, &read(&tilt)?)?;
        let cells = match (replay.end(), replay.tilts().last(), replay.game_after(0)) {
            (Game::Playing(Position::Balls(balls)), ..) => balls.to_vec(),
            (Game::Playing(Position::Marbles(at)), ..) => vec![at.red, at.blue],
            (_, Some(tilt), Game::Playing(Position::Marbles(_))) => {
                tilt.motions.iter().map(|it| it.to).collect()
            }
            (Game::Won | Game::Lost, ..) => Vec::new(),
        };
        Ok(ts(&PieceCells(cells)))
    }

    /// Paints a state, after the figure's moves if it has any. `tray` is as for a `Scene`.
    pub fn paint(
        &self,
        state: u32,
        described: Figure,
        context: &Context,
        tray: &HtmlCanvasElement,
    ) -> Result<()> {
        let figure = read_figure(&described)?;
        let replay = self.replay(state, figure.options.moves.as_deref().unwrap_or_default())?;
        let look = read_extras(&described)?.look(&figure);
        let scene = Scene::new(figure.board, Some(replay), look);
        let mut canvas = Canvas::of_frame(context, scene.frame(), tray.width().into());
        scene.paint(&mut canvas, &scene.moment(f32::INFINITY), |canvas| canvas.copy(tray));
        Ok(())
    }
}

impl Trace {
    fn replay(&self, state: u32, moves: &[Direction]) -> Result<Replay> {
        let position = self.0.states.position(state).ok_or_else(|| bad_argument("no such state"))?;
        Ok(Replay::under(self.0.states.grid(), position.clone(), moves, &rules::tilt))
    }
}
