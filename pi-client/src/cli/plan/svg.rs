//! A plan as a picture: the table before it, and the way of the head. One unit is a millimetre.

use std::fmt::{self, Display, Formatter};

use torres_common::{Color, Square};
use torres_pi_core::build::Geometry;
use torres_pi_core::rig::Pose;
use torres_pi_core::table::{Cell, Point, Rect};

use super::rehearsal::Rehearsal;

const CARRY: &str = "#c2331f";
const TRAVEL: &str = "#2a62b8";
const INK: &str = "#26211c";
const PAPER: &str = "#fbf8f1";

pub(super) struct Drawing<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) rehearsal: &'a Rehearsal,
}

impl Display for Drawing<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Rect { min, max } = self.geometry.travel().grown(self.squares(0.6));
        let ((left, top), size) = (on_page(Point::new(min.x_mm, max.y_mm)), max - min);
        let area = format!(r#"x="{left}" y="{top}" width="{}" height="{}""#, size.x_mm, size.y_mm);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {} {}" font-family="sans-serif" text-anchor="middle">"#,
            size.x_mm, size.y_mm
        )?;
        writeln!(f, "<title>{}</title>", self.caption())?;
        writeln!(
            f,
            r#"<marker id="tip" viewBox="0 0 4 4" refX="3" refY="2" markerWidth="4" markerHeight="4" orient="auto"><path d="M0 0 4 2 0 4z" fill="{CARRY}"/></marker>"#
        )?;
        writeln!(f, r#"<rect {area} fill="{PAPER}"/>"#)?;
        self.cells(f)?;
        self.pieces(f)?;
        self.head(f)?;
        let above = Point::new((min.x_mm + max.x_mm) / 2.0, max.y_mm - self.squares(0.3));
        text(f, above, self.squares(0.22), INK, self.caption())?;
        writeln!(f, "</svg>")
    }
}

impl Drawing<'_> {
    fn squares(&self, count: f64) -> f64 {
        count * self.geometry.square_mm
    }

    fn caption(&self) -> String {
        let seconds = self.rehearsal.duration().as_secs_f64();
        format!("{seconds:.2} s. The magnet is on along the solid lines, and off along the dashed.")
    }

    fn cells(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let side = self.geometry.square_mm;
        let squares = Square::ALL.map(|square| {
            let cell = Cell::from(square);
            (cell, if (cell.column + cell.row) % 2 == 0 { "#cdb794" } else { "#f0e4cc" })
        });
        let slots = self.geometry.slots().map(|(cell, _)| (cell, "#e6e4df"));
        for (cell, fill) in squares.into_iter().chain(slots) {
            let (x, y) = on_page(self.geometry.centre(cell) + Point::new(-0.5, 0.5) * side);
            writeln!(
                f,
                r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{fill}" stroke="{PAPER}" stroke-width="0.5"/>"#
            )?;
        }
        let left = f64::from(*self.geometry.columns().start()) - 0.75;
        for (index, (file, rank)) in (0..).zip(('a'..='h').zip(1..)) {
            let along = f64::from(index);
            text(f, Point::new(along, -0.75) * side, self.squares(0.22), INK, file)?;
            text(f, Point::new(left, along) * side, self.squares(0.22), INK, rank)?;
        }
        Ok(())
    }

    fn pieces(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let radius_mm = self.geometry.piece_base_mm / 2.0;
        for (cell, piece) in self.rehearsal.layout.pieces() {
            let (fill, ink) = if piece.color == Color::White { (PAPER, INK) } else { (INK, PAPER) };
            let centre = self.geometry.centre(cell);
            disc(f, centre, radius_mm, fill, INK)?;
            text(f, centre, radius_mm * 1.2, ink, piece.to_char().to_ascii_uppercase())?;
        }
        Ok(())
    }

    /// The travels, then the strokes, then the number of each stroke.
    fn head(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let runs = |magnet| {
            let runs = self.rehearsal.samples.chunk_by(|one, next| one.magnet == next.magnet);
            runs.filter(move |run| run[0].magnet == magnet)
        };
        let width = self.squares(0.03);
        let dashed = format!(
            r#"stroke="{TRAVEL}" stroke-width="{}" stroke-dasharray="{}""#,
            width / 2.0,
            width * 2.0
        );
        let solid = format!(r#"stroke="{CARRY}" stroke-width="{width}" marker-end="url(#tip)""#);
        runs(false).try_for_each(|run| line(f, run, &dashed))?;
        runs(true).try_for_each(|run| line(f, run, &solid))?;
        for (number, run) in (1..).zip(runs(true)) {
            let (start, end) = (run[0].head, run[run.len() - 1].head);
            let clear_mm = self.geometry.piece_base_mm / 2.0 + self.squares(0.05);
            let beyond = run.iter().map(|pose| pose.head).find(|at| at.distance(start) > clear_mm);
            let at = beyond.unwrap_or(end);
            disc(f, at, self.squares(0.11), CARRY, PAPER)?;
            text(f, at, self.squares(0.13), PAPER, number)?;
        }
        Ok(())
    }
}

/// On a page y runs downward.
fn on_page(point: Point) -> (f32, f32) {
    (point.x_mm as f32, -point.y_mm as f32)
}

fn line(f: &mut Formatter<'_>, run: &[Pose], style: &str) -> fmt::Result {
    // Points a millimetre apart keep the file small, and give the arrow a clear direction.
    let mut points: Vec<_> = run.iter().map(|pose| pose.head).collect();
    points.dedup_by(|next, last| next.distance(*last) < 1.0);
    write!(f, r#"<polyline fill="none" {style} points=""#)?;
    points.into_iter().map(on_page).try_for_each(|(x, y)| write!(f, "{x:.1},{y:.1} "))?;
    writeln!(f, r#""/>"#)
}

fn disc(f: &mut Formatter<'_>, at: Point, radius_mm: f64, fill: &str, edge: &str) -> fmt::Result {
    let (x, y) = on_page(at);
    writeln!(
        f,
        r#"<circle cx="{x}" cy="{y}" r="{radius_mm:.2}" fill="{fill}" stroke="{edge}" stroke-width="0.6"/>"#
    )
}

fn text(
    f: &mut Formatter<'_>,
    at: Point,
    size_mm: f64,
    fill: &str,
    words: impl Display,
) -> fmt::Result {
    let (x, y) = on_page(at);
    writeln!(
        f,
        r#"<text x="{x}" y="{y}" dy="0.35em" font-size="{size_mm:.2}" fill="{fill}">{words}</text>"#
    )
}
