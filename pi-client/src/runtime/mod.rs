//! Runs a client in real time: one thread scans and decides, and a task talks gRPC.

mod backoff;
mod connection;
mod dialler;
mod hand;
mod scan_loop;

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use torres_proto::pairing::Pin;
use torres_proto::v1;

use crate::client::{Client, Plugs};
use crate::config::{Address, Config};
use crate::journal::{BackgroundStorage, FileStorage};
use crate::remote::{Pairing, Trust};
use crate::{gpio, serial, simulated};
use connection::Connection;
use dialler::Dialler;
use hand::Hand;

/// Messages that may wait in either direction. More are dropped, or held back in the network.
const QUEUE_LENGTH: usize = 64;

/// A simulated board.
#[derive(Clone)]
pub struct SimulatedBoard {
    /// Its name on the server.
    pub board_id: String,
    /// The server, as `http://HOST:PORT`.
    pub server: String,
    /// The server's pin and the board's token, if the server asks for one.
    pub pairing: Option<(Pin, String)>,
    /// How it is built. Its name, its server and its folder are not taken from here.
    pub config: Config,
    /// The folder for its journal and its table.
    pub data: PathBuf,
    /// Whether to skip the waiting on motion.
    pub fast: bool,
}

/// Runs a simulated board until `stop` is cancelled.
pub async fn run_simulated(board: SimulatedBoard, stop: CancellationToken) -> Result<()> {
    let SimulatedBoard { board_id, server, pairing, config, data, fast } = board;
    let server: Address = server.parse().map_err(|rule| anyhow!("The server's address {rule}"))?;
    let config =
        Config { board_id: Some(board_id.clone()), server: Some(server.clone()), ..config };
    fs::remove_file(Pairing::path(&data)).ok();
    if let Some((pin, token)) = pairing {
        fs::create_dir_all(&data)?;
        Pairing { server, trust: Trust::Pinned(pin), board_id, token }.save(&data)?;
    }
    Run { config, data, body: Body::Simulated { fast }, record: None }.until(stop).await
}

pub(crate) enum Body {
    Pins,
    Simulated { fast: bool },
}

pub(crate) struct Run {
    pub(crate) config: Config,
    pub(crate) data: PathBuf,
    pub(crate) body: Body,
    pub(crate) record: Option<PathBuf>,
}

/// From the connection to the scanning thread.
enum Event {
    Connected(mpsc::Sender<v1::BoardMessage>),
    Message(Box<v1::ServerMessage>),
    Gesture(v1::Gesture),
    Disconnected,
}

impl Run {
    pub(crate) async fn until(self, stop: CancellationToken) -> Result<()> {
        let Self { config, data, body, record } = self;
        if matches!(body, Body::Pins) {
            config.require_bring_up()?;
        }
        let folder = data.display();
        let storage = FileStorage::open(&data).with_context(|| {
            format!("Cannot use the data folder {folder} (name another with --data)")
        })?;
        let moves_real_head = matches!(body, Body::Pins) && config.wiring.has_robot;
        let (rig, table) = match body {
            Body::Pins => match &config.wiring.mcu {
                Some(mcu) => (serial::open_rig(mcu, &config, &data)?, None),
                None => (gpio::open_rig(&config, &data)?, None),
            },
            Body::Simulated { fast } => {
                simulated::open(&config, &data, fast).map(|(rig, table)| (rig, Some(table)))?
            }
        };
        let plugs = Plugs {
            rig,
            is_simulated: table.is_some(),
            storage: Box::new(BackgroundStorage::start(storage).context("Cannot start a thread")?),
            trace: record.map(create_trace).transpose()?,
            seed: fastrand::u64(..),
        };
        let client = Client::open(&config, plugs)
            .with_context(|| format!("Cannot use the journal in {folder}"))?;
        tracing::info!(data = %folder, "starting");
        if moves_real_head {
            tracing::info!("keep your hands clear: the head begins by moving to its end stops");
        }

        let (events, inbox) = mpsc::channel(QUEUE_LENGTH);
        let dialler = Dialler::new(&config, data, client.board_id());
        let connection = Connection::new(dialler, table.clone(), events);
        // Whichever way this future ends, the thread must let go of the rig.
        let stop = stop.child_token();
        let _stop_on_drop = stop.clone().drop_guard();
        let mut scanning = tokio::task::spawn_blocking({
            let stop = stop.clone();
            move || scan_loop::run(client, table.map(Hand::new), inbox, &stop)
        });
        let ended = tokio::select! {
            // The link goes first, or it would take the thread's end for a failure of its own.
            biased;
            () = stop.cancelled() => scanning.await,
            ended = &mut scanning => ended,
            never = connection.keep_up() => match never {},
        };
        ended.context("The board has crashed")
    }
}

fn create_trace(path: PathBuf) -> Result<Box<dyn Write + Send>> {
    let file =
        File::create(&path).with_context(|| format!("Cannot record to {}", path.display()))?;
    Ok(Box::new(file))
}
