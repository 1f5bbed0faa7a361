//! Connections: HTTP/1 and HTTP/2 on one port, with the keep-alives that the protocol promises.

use std::{net::SocketAddr, pin::pin, time::Duration};

use axum::{Extension, Router};
use hyper_util::{
    rt::{TokioExecutor, TokioIo, TokioTimer},
    server::conn::auto::Builder,
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinSet,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use torres_proto::{KEEP_ALIVE_INTERVAL, KEEP_ALIVE_TIMEOUT};
use tower::Layer;

pub(crate) const MAX_CONNECTIONS: usize = 8192;
const MAX_STREAMS_PER_CONNECTION: u32 = 256;
/// How long a connection may take to begin a request.
const IDLE_TIMEOUT: Duration = Duration::from_secs(60);
/// How long requests in progress may take once the server is stopping.
const GRACE: Duration = Duration::from_secs(3);
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(200);

/// The other end of a connection. Every request carries it as an extension.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Peer {
    /// An IPv4 address is given as one, even on an IPv6 socket.
    pub(crate) address: SocketAddr,
    pub(crate) is_tls: bool,
}

/// Serves until `stopping` is cancelled and the connections have ended.
pub(crate) async fn serve(listener: TcpListener, router: Router, stopping: &CancellationToken) {
    let mut connections = JoinSet::new();
    while let Some(accepted) = stopping.run_until_cancelled(listener.accept()).await {
        while connections.try_join_next().is_some() {}
        match accepted {
            Ok((stream, address)) if connections.len() < MAX_CONNECTIONS => {
                connections.spawn(converse(stream, address, router.clone(), stopping.clone()));
            }
            Ok((_, peer)) => tracing::debug!(%peer, "refused a connection past the limit"),
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(PAUSE_AFTER_ERROR).await;
            }
        }
    }
    drop(listener);
    timeout(GRACE, async { while connections.join_next().await.is_some() {} }).await.ok();
    connections.shutdown().await;
}

async fn converse(
    stream: TcpStream,
    address: SocketAddr,
    router: Router,
    stopping: CancellationToken,
) {
    // Neither protocol's own time-outs apply before the first bytes have told them apart.
    let spoke = stopping.run_until_cancelled(timeout(IDLE_TIMEOUT, stream.readable())).await;
    if !matches!(spoke, Some(Ok(Ok(())))) {
        return;
    }
    stream.set_nodelay(true).ok();
    let mut builder = Builder::new(TokioExecutor::new());
    builder.http1().timer(TokioTimer::new()).header_read_timeout(IDLE_TIMEOUT);
    builder
        .http2()
        .timer(TokioTimer::new())
        .keep_alive_interval(KEEP_ALIVE_INTERVAL)
        .keep_alive_timeout(KEEP_ALIVE_TIMEOUT)
        .max_concurrent_streams(MAX_STREAMS_PER_CONNECTION);

    let address = SocketAddr::new(address.ip().to_canonical(), address.port());
    let peer = Peer { address, is_tls: false };
    let service = TowerToHyperService::new(Extension(peer).layer(router));
    let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), service));
    let ended = match stopping.run_until_cancelled(connection.as_mut()).await {
        Some(ended) => ended,
        None => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    if let Err(error) = ended {
        tracing::debug!(peer = %peer.address, tls = peer.is_tls, %error, "a connection broke");
    }
}
