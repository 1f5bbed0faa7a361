use clap::value_parser;
use serde::{Deserialize, Serialize};
use torres_engine::nnue::{HIDDEN_STEP, MAX_HIDDEN};

/// How a net is trained.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, clap::Args)]
pub(crate) struct Settings {
    /// Hidden neurons for each side, unless training starts from a net
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = hidden)]
    pub(super) hidden: usize,
    /// Passes over the data
    #[arg(long, value_name = "N", default_value_t = 4)]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    pub(super) epochs: u32,
    /// Positions in each step; raise it for many cores
    #[arg(long, value_name = "N", default_value_t = 4096)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub(super) batch: u32,
    /// The highest learning rate, which falls to nothing along a cosine
    #[arg(long = "learning-rate", value_name = "SHARE", default_value_t = 0.002)]
    #[arg(value_parser = fraction)]
    pub(super) rate: f32,
    /// How strongly weights are drawn toward zero, so that the net does not learn its games by heart
    #[arg(long, value_name = "SHARE", default_value_t = 0.3, value_parser = fraction)]
    pub(super) decay: f32,
    /// How much the rest of the game counts against the search's score, from one position to the next
    #[arg(long, value_name = "SHARE", default_value_t = 0.85, value_parser = fraction)]
    pub(super) hindsight: f32,
    /// Another seed gives another net
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) seed: u32,
}

impl Settings {
    /// A net that knows something already takes smaller steps, lest it forget.
    pub(crate) fn for_fine_tuning(self) -> Self {
        Self { rate: self.rate / 3.0, ..self }
    }

    /// The learning rate when `done`, from 0 to 1, of the training lies behind.
    pub(super) fn rate_at(&self, done: f64) -> f32 {
        const WARM_UP: f64 = 0.02;
        let cosine = (1.0 + (done * std::f64::consts::PI).cos()) / 2.0;
        self.rate * (cosine * (done / WARM_UP).min(1.0)) as f32
    }
}

fn hidden(text: &str) -> Result<usize, String> {
    let fits =
        |hidden: &usize| (1..=MAX_HIDDEN).contains(hidden) && hidden.is_multiple_of(HIDDEN_STEP);
    text.parse()
        .ok()
        .filter(fits)
        .ok_or(format!("it must be a multiple of {HIDDEN_STEP}, up to {MAX_HIDDEN}"))
}

pub(crate) fn fraction(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|value| (0.0..=1.0).contains(value)).ok_or("it must be from 0 to 1")
}
