//! Many boards play the engine while many people watch. The load runs on the server's machine.
//!
//! `cargo bench -p torres --bench club -- --help`

mod support;

use std::{
    io::ErrorKind,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use anyhow::{Result, ensure};
use clap::Parser;
use support::{Board, Server, Spread};
use tokio::{
    net::TcpStream,
    task::JoinSet,
    time::{Instant, sleep_until},
};

static BYTES_WATCHED: AtomicU64 = AtomicU64::new(0);

#[derive(Clone, Copy, Parser)]
struct Load {
    #[arg(long, default_value_t = 200)]
    boards: u32,
    /// Spread evenly over the boards
    #[arg(long, default_value_t = 1000)]
    watchers: u32,
    /// Moves a second, from all the boards together
    #[arg(long, default_value_t = 95)]
    rate: u32,
    /// The engine's level
    #[arg(long, default_value_t = 8)]
    level: u8,
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let load = Load::parse();
    rlimit::increase_nofile_limit(16_384)?;
    let server = Server::start()?;
    let engine = format!(r#"{{"kind": "engine", "level": {}}}"#, load.level);
    let mut boards = Vec::new();
    for number in 0..load.boards {
        boards.push(Board::connect(&server.url, number.into(), &engine).await?);
    }
    let mut watchers = JoinSet::new();
    for number in 0..load.watchers {
        let socket = TcpStream::connect(server.url.trim_start_matches("http://")).await?;
        watchers.spawn(watch(socket, number % load.boards));
    }

    let start = Instant::now() + Duration::from_secs(1);
    let mut players = JoinSet::new();
    for (number, board) in (0..).zip(boards) {
        players.spawn(play(board, start + Duration::from_secs(number) / load.rate, start, load));
    }
    let times = players.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(watchers.try_join_next().is_none(), "a watcher was dropped");

    let (acknowledged, answered): (Vec<_>, Vec<_>) = times.into_iter().flatten().unzip();
    println!("{} boards at level {}, {} watchers", load.boards, load.level, load.watchers);
    println!(
        "replies a second: {:.1} of the {} asked for",
        answered.len() as f64 / seconds,
        load.rate
    );
    println!("acknowledged: {}", Spread(acknowledged));
    println!("answered: {}", Spread(answered));
    println!(
        "sent to watchers: {:.1} MB/s",
        BYTES_WATCHED.load(Ordering::Relaxed) as f64 / 1e6 / seconds
    );
    println!("the server has used: {}", server.usage());
    Ok(())
}

/// Moves on a fixed schedule from `due`, or as soon as the engine has replied if that is later.
async fn play(
    mut board: Board,
    mut due: Instant,
    start: Instant,
    load: Load,
) -> Result<Vec<(Duration, Duration)>> {
    let (mut times, end) = (Vec::new(), start + Duration::from_secs(load.seconds));
    while due.max(Instant::now()) < end {
        sleep_until(due).await;
        times.push(board.play().await?);
        due += Duration::from_secs(load.boards.into()) / load.rate;
    }
    Ok(times)
}

/// Reads a board's events, until the server ends them.
async fn watch(socket: TcpStream, board: u32) -> Result<()> {
    let request =
        format!("GET /api/events?board=board-{board} HTTP/1.1\r\nHost: localhost\r\n\r\n");
    socket.writable().await?;
    ensure!(socket.try_write(request.as_bytes())? == request.len());
    let mut buffer = vec![0; 32 << 10];
    loop {
        socket.readable().await?;
        match socket.try_read(&mut buffer) {
            Ok(0) => return Ok(()),
            Ok(count) => {
                let head = buffer[..count].strip_prefix(b"HTTP/1.1 ");
                ensure!(head.is_none_or(|status| status.starts_with(b"200")), "refused");
                BYTES_WATCHED.fetch_add(count as u64, Ordering::Relaxed);
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(error) => return Err(error.into()),
        }
    }
}
