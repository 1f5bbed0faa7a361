//! Opens one connection.

use std::future::ready;
use std::io;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use hyper_util::rt::TokioIo;
use rustls::pki_types::ServerName;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use tonic::transport::{Channel, Endpoint};
use torres_proto::pairing::{PINNED_NAME, Pin};
use torres_proto::{KEEP_ALIVE_INTERVAL, KEEP_ALIVE_TIMEOUT};

use super::{Address, Trust, tls};

/// A channel in plain text.
pub(super) async fn plain(address: &Address) -> Result<Channel> {
    in_time(async { channel(connect(address).await?, "http", address).await }).await
}

/// A channel in TLS, and the pin of the certificate at its other end.
pub(super) async fn secure(address: &Address, trust: &Trust) -> Result<(Channel, Pin)> {
    let name = if let Trust::Authorities(_) = trust { &address.host } else { PINNED_NAME };
    let name = ServerName::try_from(name.to_owned())?;
    let connector = TlsConnector::from(Arc::new(trust.client_config()?));
    in_time(async {
        let stream = connector.connect(name, connect(address).await?).await.map_err(|error| {
            let fault = error.get_ref().and_then(|inner| inner.downcast_ref()).map(tls::explain);
            fault.map_or_else(|| error.into(), |fault| anyhow!(fault))
        })?;
        let (_, session) = stream.get_ref();
        ensure!(session.alpn_protocol().is_some(), "it offers no HTTP/2, which a proxy must");
        let shown = session.peer_certificates().and_then(<[_]>::first);
        let pin = Pin::of(shown.context("it showed no certificate")?);
        Ok((channel(stream, "https", address).await?, pin))
    })
    .await
}

async fn in_time<T>(attempt: impl Future<Output = Result<T>>) -> Result<T> {
    let Ok(outcome) = timeout(KEEP_ALIVE_TIMEOUT, attempt).await else { bail!("it is silent") };
    outcome
}

async fn connect(address: &Address) -> io::Result<TcpStream> {
    let stream = TcpStream::connect((address.host.as_str(), address.port)).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

/// The channel never dials again by itself, so all that it carries goes to the peer that was seen.
async fn channel(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    scheme: &str,
    address: &Address,
) -> Result<Channel> {
    let mut stream = Some(TokioIo::new(stream));
    let once = move |_| ready(stream.take().ok_or_else(|| io::Error::other("it hung up")));
    let endpoint = Endpoint::from_shared(format!("http://{}", address.authority()))?
        .origin(format!("{scheme}://{}", address.authority()).parse()?)
        .http2_keep_alive_interval(KEEP_ALIVE_INTERVAL)
        .keep_alive_timeout(KEEP_ALIVE_TIMEOUT);
    Ok(endpoint.connect_with_connector(tower::service_fn(once)).await?)
}

#[cfg(test)]
mod tests {
    use rustls::sign::{CertifiedKey, SingleCertAndKey};
    use rustls::{ServerConfig, SupportedProtocolVersion};
    use tokio::net::TcpListener;
    use tokio_rustls::TlsAcceptor;

    use super::*;

    /// Whether a board accepts a server that shows the pinned certificate.
    async fn is_accepted(version: &'static SupportedProtocolVersion, has_its_key: bool) -> bool {
        let make = || rcgen::generate_simple_self_signed([PINNED_NAME.to_owned()]).unwrap();
        let pinned = make();
        let key = if has_its_key { pinned.signing_key } else { make().signing_key };
        let trust = Trust::Pinned(Pin::of(pinned.cert.der()));
        let provider = trust.client_config().unwrap().crypto_provider().clone();
        let key = provider.key_provider.load_private_key(key.into()).unwrap();
        let shown = CertifiedKey::new(vec![pinned.cert.der().clone()], key);
        let shown = Arc::new(SingleCertAndKey::from(shown));
        let builder = ServerConfig::builder_with_provider(provider);
        let builder = builder.with_protocol_versions(&[version]).unwrap();
        let mut config = builder.with_no_client_auth().with_cert_resolver(shown);
        config.alpn_protocols = vec![b"h2".into()];

        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap().into();
        let acceptor = TlsAcceptor::from(Arc::new(config));
        let serve = async { acceptor.accept(listener.accept().await.unwrap().0).await };
        tokio::join!(secure(&address, &trust), serve).0.is_ok()
    }

    #[tokio::test]
    async fn a_copy_of_the_pinned_certificate_is_worth_nothing_without_its_key() {
        for version in rustls::ALL_VERSIONS {
            assert!(is_accepted(version, true).await);
            assert!(!is_accepted(version, false).await);
        }
    }
}
