//! `torres serve`, and what `torres demo` shares with it.

use std::{
    io::{self, IsTerminal},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    num::NonZero,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, bail};
use clap::ValueEnum;
use tokio_util::sync::CancellationToken;
use torres_engine::uci_client;
use torres_watchdog::Watchdog;
use tracing_subscriber::prelude::*;

use super::{
    address::Address,
    folder::{Folder, SERVER_FOLDER},
    paths::PATH_LIST,
    welcome::Welcome,
};
use crate::{
    access::{AccessConfig, PublicUrl},
    lichess::Site,
    model::Role,
    net::{Network, tls::CertificateFiles},
    opponents::UciPrograms,
    play::HubHandle,
    pool::EnginePaths,
    server::{Config, Server},
    store::Database,
};

/// How long an import that is still running may delay the exit. What it has stored stays.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);

/// Each of these is also a key of the settings file.
#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Where to listen; 0.0.0.0:7878 opens the server to the network, and port 0 picks a free one
    #[arg(long, env = "TORRES_LISTEN", value_name = "ADDR", value_parser = parse_address)]
    #[arg(default_value = "127.0.0.1:7878")]
    listen: SocketAddr,
    #[command(flatten)]
    folder: Folder,
    /// What people may do without logging in: stranger (nothing), watcher, player or member
    #[arg(long, env = "TORRES_VISITORS", value_name = "ROLE", default_value = "watcher")]
    #[arg(value_parser = Role::of_visitors)]
    visitors: Role,
    /// Where people open the page, if that is a proxy or a public name
    #[arg(long, env = "TORRES_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// The address or range of a reverse proxy, whose X-Forwarded-* headers are believed
    #[arg(long, env = "TORRES_PROXY", value_name = "IP[/BITS]", value_delimiter = ',')]
    proxy: Vec<Network>,
    /// A further public name by which browsers reach this server
    #[arg(long, env = "TORRES_ALLOW_HOST", value_name = "NAME", value_delimiter = ',')]
    #[arg(value_parser = parse_host)]
    allow_host: Vec<String>,
    /// Whether boards can find the server by mDNS, when it listens beyond loopback
    #[arg(long, env = "TORRES_ANNOUNCE", value_name = "BOOL", default_value = "true")]
    #[arg(action = clap::ArgAction::Set)]
    announce: bool,
    /// A certificate in PEM, to show browsers in place of the one that the server makes
    #[arg(long, env = "TORRES_TLS_CERT", value_name = "FILE")]
    tls_cert: Option<PathBuf>,
    /// Its private key [default: in the certificate's file]
    #[arg(long, env = "TORRES_TLS_KEY", value_name = "FILE")]
    tls_key: Option<PathBuf>,
    /// How many searches run at once [default: one for each core, up to 8]
    #[arg(long, env = "TORRES_ENGINE_THREADS", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    engine_threads: Option<u16>,
    /// A net from torres-train, for level 12, hints and reviews [default: the built-in one]
    #[arg(long, env = "TORRES_NET", value_name = "FILE")]
    net: Option<PathBuf>,
    /// A policy from torres-train, for the human-like opponent [default: the built-in one]
    #[arg(long, env = "TORRES_POLICY", value_name = "FILE")]
    policy: Option<PathBuf>,
    /// A Polyglot opening book, for the levels [default: the built-in one]
    #[arg(long, env = "TORRES_BOOK", value_name = "FILE")]
    book: Option<PathBuf>,
    /// Folders of Syzygy tables, separated as in PATH, for level 12, hints and reviews
    #[arg(long, env = "TORRES_SYZYGY", value_name = PATH_LIST)]
    syzygy: Option<PathBuf>,
    /// Where Lichess is; nothing is sent there until someone connects an account or watches a game
    #[arg(long, env = "TORRES_LICHESS_URL", value_name = "URL")]
    #[arg(default_value = "https://lichess.org")]
    lichess_url: Site,
    /// How to write the log, on standard error; RUST_LOG says how much
    #[arg(long, env = "TORRES_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

pub(super) fn run(args: Args, engines: UciPrograms) -> anyhow::Result<()> {
    let config = args.prepare(SERVER_FOLDER, engines)?;
    until_signalled(async |stop| {
        let server = Server::start(config.clone(), &stop).await?;
        Welcome::prepare(&server, &config.data).print();
        tokio::spawn(feed_watchdog(server.app().hub.clone()));
        Ok(server.run().await?)
    })
}

/// Each sign of life has been through the runtime and the hub's thread, as a move goes.
async fn feed_watchdog(hub: HubHandle) {
    let mut watchdog = Watchdog::start();
    while let Some(interval) = watchdog.interval()
        && hub.call(|_, _| ()).await.is_ok()
    {
        watchdog.feed();
        tokio::time::sleep(interval).await;
    }
}

impl Args {
    /// Starts the log, and settles the configuration. `name` is that of the default data folder.
    pub(super) fn prepare(self, name: &str, engines: UciPrograms) -> anyhow::Result<Config> {
        start_log(self.log_format);
        let data = self.folder.enter(name)?;
        refuse_if_running(&data)?;
        let engine_threads = self.engine_threads.and_then(|threads| NonZero::new(threads.into()));
        let certificate = match (self.tls_cert, self.tls_key) {
            (Some(chain), key) => {
                Some(CertificateFiles { key: key.unwrap_or(chain.clone()), chain })
            }
            (None, Some(_)) => bail!("A key needs its certificate. Name that with --tls-cert."),
            (None, None) => None,
        };
        let access = AccessConfig {
            visitors: self.visitors,
            public_url: self.public_url,
            proxies: self.proxy,
            certificate,
        };
        Ok(Config {
            listen: self.listen,
            data,
            allowed_hosts: self.allow_host,
            access,
            announce: self.announce,
            engine_threads,
            engine_paths: EnginePaths {
                net: self.net,
                policy: self.policy,
                book: self.book,
                syzygy: self.syzygy,
            },
            engines,
            lichess_url: self.lichess_url,
        })
    }
}

/// Whoever starts Torres twice most likely wants the first one, and not another port.
fn refuse_if_running(data: &Path) -> anyhow::Result<()> {
    if Database::is_in_use(data)
        && let Ok(Address { local, .. }) = Address::load(data)
    {
        bail!(
            "Torres is already running at {local}, with the data folder {}. Open that address, or \
             stop it first. To run a second one, give it its own --data and --listen.",
            data.display()
        );
    }
    Ok(())
}

/// Runs `task`, with a token that Ctrl-C and SIGTERM cancel.
pub(super) fn until_signalled(
    task: impl AsyncFnOnce(CancellationToken) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new().context("Cannot start the server's threads")?;
    let result = runtime.block_on(async {
        let (stop, signal) = (CancellationToken::new(), stop_signal()?);
        let on_signal = stop.clone();
        tokio::spawn(async move {
            signal.await;
            tracing::info!("stopping");
            on_signal.cancel();
        });
        task(stop).await
    });
    runtime.shutdown_timeout(EXIT_TIMEOUT);
    uci_client::kill_all();
    result
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

fn start_log(format: LogFormat) {
    let log = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let log = match format {
        LogFormat::Text => log.with_ansi(io::stderr().is_terminal()).with_target(false).boxed(),
        LogFormat::Json => log.with_ansi(false).json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(torres_pi::log_filter()).with(log).init();
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let port_alone = text.parse().ok().map(|port: u16| (Ipv4Addr::LOCALHOST, port).into());
    let address =
        port_alone.or_else(|| text.to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6));
    address.ok_or("give a host and a port from 0 to 65535, such as 127.0.0.1:7878")
}

fn parse_host(text: &str) -> Result<String, &'static str> {
    let is_name = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
    is_name.then(|| text.to_owned()).ok_or("give a name alone, such as chess.example.org")
}
