//! The loss by epoch, as an SVG image.

use super::checkpoint::Loss;

const LEFT: f64 = 80.0;
const RIGHT: f64 = 610.0;
const TOP: f64 = 50.0;
const BOTTOM: f64 = 310.0;
const GRID_LINES: u32 = 4;

pub(super) fn draw(losses: &[Loss]) -> String {
    // The first epoch's training loss includes that of the untrained net, and would dwarf the rest.
    let training: Vec<_> = losses.iter().map(|loss| loss.training).enumerate().skip(1).collect();
    let held_out: Vec<_> = losses.iter().map(|loss| loss.held_out).enumerate().collect();
    let values = training.iter().chain(&held_out).map(|&(_, loss)| loss);
    let (low, high) =
        (values.clone().fold(f64::MAX, f64::min) * 0.98, values.fold(1e-9, f64::max) * 1.02);
    let x = |index: usize| LEFT + (RIGHT - LEFT) * index as f64 / (losses.len().max(2) - 1) as f64;
    let y = |loss: f64| BOTTOM - (BOTTOM - TOP) * (loss - low) / (high - low);
    let text = |x: f64, y: f64, anchor: &str, fill: &str, words: &str| {
        format!(
            r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" fill="{fill}">{words}</text>"#
        )
    };

    let mut parts = vec![
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" font-size="13">"#.to_owned(),
        r#"<rect width="640" height="360" fill="white"/>"#.to_owned(),
        text(LEFT, TOP - 22.0, "start", "black", "Mean squared error in expected points"),
        text(LEFT.midpoint(RIGHT), BOTTOM + 40.0, "middle", "black", "Epoch"),
    ];
    for line in 0..=GRID_LINES {
        let loss = low + (high - low) * f64::from(line) / f64::from(GRID_LINES);
        parts.push(format!(r#"<path d="M{LEFT} {:.1}H{RIGHT}" stroke="gainsboro"/>"#, y(loss)));
        parts.push(text(LEFT - 10.0, y(loss) + 4.0, "end", "dimgray", &format!("{loss:.5}")));
    }
    for index in (0..losses.len()).step_by(losses.len() / 12 + 1) {
        parts.push(text(x(index), BOTTOM + 20.0, "middle", "dimgray", &(index + 1).to_string()));
    }
    for (name, color, right, curve) in [
        ("training", "steelblue", RIGHT - 80.0, training),
        ("held out", "chocolate", RIGHT, held_out),
    ] {
        let points: String =
            curve.iter().map(|&(index, loss)| format!("{:.1},{:.1} ", x(index), y(loss))).collect();
        parts.push(format!(
            r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2"/>"#
        ));
        parts.push(text(right, TOP - 22.0, "end", color, name));
    }
    parts.join("\n") + "\n</svg>\n"
}
