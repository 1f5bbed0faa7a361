//! Learning curves.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How well a learner played at one time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = LabPoint)]
pub struct Point {
    /// The games that it had learnt from.
    pub games: u64,
    /// Its share of the points in a test, from 0 to 1. A draw is half a point.
    pub score: f32,
}

impl Point {
    /// From the results of a test: 1 for a win, 0 for a draw and -1 for a loss.
    pub(crate) fn of(games: u64, results: &[i32]) -> Self {
        let mean = results.iter().sum::<i32>() as f32 / results.len().max(1) as f32;
        Self { games, score: mean.midpoint(1.0) }
    }
}

/// A curve as an SVG image.
pub fn plot(curve: &[Point]) -> String {
    let last = curve.last().map_or(1, |point| point.games.max(1));
    let y = |score: f32| 310.0 - 260.0 * score;
    let place = |it: &Point| {
        format!("{:.1},{:.1} ", 60.0 + 550.0 * it.games as f32 / last as f32, y(it.score))
    };
    let rule = |percent: u8| {
        let y = y(f32::from(percent) / 100.0);
        format!(
            r#"<path d="M60 {y}H610" stroke="gainsboro"/><text x="52" y="{y}" dy="4">{percent}%</text>"#
        )
    };
    let (rules, points) =
        ([0, 25, 50, 75, 100].map(rule).join("\n"), curve.iter().map(place).collect::<String>());
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" font-size="13" text-anchor="end">
<rect width="640" height="360" fill="white"/>
<text x="60" y="28" text-anchor="start">Score in test games</text>
{rules}
<text x="64" y="332">0</text><text x="610" y="332">{last} games of training</text>
<polyline points="{points}" fill="none" stroke="steelblue" stroke-width="2"/>
</svg>
"#
    )
}
