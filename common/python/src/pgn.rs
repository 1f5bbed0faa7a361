//! What `pgn.py` builds on.

use std::{
    io::{self, Cursor, Read},
    time::Duration,
};

use pyo3::{prelude::*, types::PyDict};
use torres_common::{
    Game,
    pgn::{Cause, ReadError, Reader, Record},
};

use crate::{
    board::Board,
    convert::{BadGameError, NoGameError, value_error},
    moves::{Move, MoveObjects},
};

/// The bytes that a Python function gives, call after call, until it gives none.
struct Chunks {
    next: Py<PyAny>,
    chunk: Cursor<Vec<u8>>,
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let chunk = Python::attach(|py| {
                py.check_signals()?;
                PyResult::Ok(self.next.bind(py).call0()?.extract::<&[u8]>()?.to_vec())
            });
            self.chunk = Cursor::new(chunk.map_err(io::Error::other)?);
        }
        self.chunk.read(buffer)
    }
}

/// The tags, the start, the main line, and the comment and clock of each move that has either.
type Parts<'py> = (Bound<'py, PyDict>, Board, Vec<&'static Py<Move>>, Bound<'py, PyDict>);

#[pyclass(module = "torres_chess._rules")]
pub struct PgnReader(Reader<Chunks>);

#[pymethods]
impl PgnReader {
    #[new]
    fn new(next_chunk: Py<PyAny>) -> Self {
        Self(Reader::new(Chunks { next: next_chunk, chunk: Cursor::default() }))
    }

    /// The next game, or `None`. Raises `BadGameError`, `NoGameError`, or what the file raised.
    fn read<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Parts<'py>>> {
        match self.0.next() {
            None => Ok(None),
            Some(Ok(record)) => parts(py, &record).map(Some),
            Some(Err(ReadError { cause: Cause::Io(error), .. })) => Err(error.into()),
            Some(Err(ReadError { cause: cause @ Cause::NoGame, .. })) => {
                Err(NoGameError::new_err(cause.to_string()))
            }
            Some(Err(error)) => Err(BadGameError::new_err(error.to_string())),
        }
    }
}

fn parts<'py>(py: Python<'py>, record: &Record) -> PyResult<Parts<'py>> {
    let (tags, notes) = (PyDict::new(py), PyDict::new(py));
    for (name, value) in record.tags().chain([("Result", record.result())]) {
        tags.set_item(name, value)?;
    }
    for (index, ply) in record.plies().iter().enumerate() {
        if ply.comment.is_some() || ply.clock.is_some() {
            let seconds = ply.clock.map(|clock| clock.as_millis() as f64 / 1000.0);
            notes.set_item(index, (ply.comment.as_deref().unwrap_or(""), seconds))?;
        }
    }
    let objects = MoveObjects::get(py)?;
    let moves = record.history().map(|(position, mv)| objects.of(&position, mv)).collect();
    Ok((tags, Board::at(record.start().clone()), moves, notes))
}

/// The PGN of the moves that led to `end`, with tags and notes as `PgnReader` gives them.
#[pyfunction]
pub fn write_pgn(
    tags: &Bound<'_, PyDict>,
    end: &Board,
    notes: &Bound<'_, PyDict>,
) -> PyResult<String> {
    let moves: Option<Vec<_>> = end.0.earlier.iter().map(|&(_, mv)| mv).collect();
    let moves = moves.ok_or_else(|| value_error("PGN has no way to write a null move"))?;
    let mut record =
        Record::new(&Game::from_moves(end.0.root().clone(), moves).map_err(value_error)?);
    for (name, value) in tags.copy()? {
        record.set_tag(name.str()?.to_str()?, value.str()?.to_str()?);
    }
    for (index, note) in notes.copy()? {
        let (index, (comment, seconds)): (usize, (String, Option<f64>)) =
            (index.extract()?, note.extract()?);
        if !comment.is_empty() {
            record.set_comment(index, comment);
        }
        if let Some(seconds) = seconds {
            // Half a millisecond, so that 0.3 s is not written as 0.299.
            record.set_clock(
                index,
                Duration::try_from_secs_f64(seconds + 0.0005).map_err(value_error)?,
            );
        }
    }
    Ok(record.to_string())
}
