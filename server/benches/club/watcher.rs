//! Someone who follows the game on one board, on a connection of their own.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
    sync::watch,
    time::timeout,
};

const PATIENCE: Duration = Duration::from_secs(20);

pub(crate) struct Watcher {
    /// The data of the last `game` event.
    game: watch::Receiver<String>,
}

impl Watcher {
    pub(crate) async fn follow(url: &str, board: u32) -> Result<Self> {
        let mut socket = TcpStream::connect(url.trim_start_matches("http://")).await?;
        let request =
            format!("GET /api/events?board=board-{board} HTTP/1.1\r\nHost: localhost\r\n\r\n");
        socket.write_all(request.as_bytes()).await?;
        let mut lines = BufReader::new(socket).lines();
        let status = lines.next_line().await?.unwrap_or_default();
        ensure!(status.starts_with("HTTP/1.1 200"), "a watcher was refused: {status}");

        let (latest, game) = watch::channel(String::new());
        tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                if line == "event: game"
                    && let Ok(Some(data)) = lines.next_line().await
                {
                    latest.send_replace(data);
                }
            }
        });
        Ok(Self { game })
    }

    pub(crate) async fn await_position(&mut self, fen: &str) -> Result<()> {
        let field = format!(r#""fen":"{fen}""#);
        let seen = timeout(PATIENCE, self.game.wait_for(|game| game.contains(&field))).await;
        drop(seen.context("a watcher is behind")?.context("a watcher was dropped")?);
        self.game.has_changed().map(drop).context("a watcher was dropped")
    }
}
