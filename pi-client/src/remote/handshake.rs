//! The board's side of `PairingService.Pair`.

use anyhow::{Context, Result, bail};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_stream::wrappers::ReceiverStream;
use tonic::Streaming;
use torres_proto::pairing::{CODE_LIFE, Nonce, PairingCode, commitment, new_nonce};
use torres_proto::v1::pairing_service_client::PairingServiceClient;
use torres_proto::v1::{PairOffer, PairRequest, PairResponse, pair_request, pair_response};
use torres_proto::{KEEP_ALIVE_TIMEOUT, MAX_MESSAGE_BYTES};

use super::{Address, Pairing, Trust, dial};

/// A pairing that waits for the owner.
pub(crate) struct Handshake {
    /// What to show them.
    pub(crate) code: PairingCode,
    server: Address,
    trust: Trust,
    board_id: String,
    replies: Streaming<PairResponse>,
    /// Kept open, since a proxy may take its end for the end of the call.
    _requests: mpsc::Sender<PairRequest>,
}

impl Handshake {
    /// Agrees on a code with whatever answers at `server`.
    pub(crate) async fn begin(server: &Address, trust: &Trust, board_id: &str) -> Result<Self> {
        let (channel, shown) = dial::secure(server, trust).await?;
        let (trust, pin) = match trust {
            Trust::Authorities(_) => (trust.clone(), Vec::new()),
            Trust::FirstSight | Trust::Pinned(_) => (Trust::Pinned(shown), shown.0.into()),
        };
        let nonce = new_nonce().context("the system gives no random numbers")?;
        let offer = PairOffer { board_id: board_id.into(), pin, commitment: commitment(&nonce) };

        let (requests, outgoing) = mpsc::channel(2);
        let send = |step| requests.try_send(PairRequest { step: Some(step) }).ok();
        send(pair_request::Step::Offer(offer.clone()));
        let hear_nonce = async {
            let mut service =
                PairingServiceClient::new(channel).max_decoding_message_size(MAX_MESSAGE_BYTES);
            let mut replies = service.pair(ReceiverStream::new(outgoing)).await?.into_inner();
            let pair_response::Step::Nonce(theirs) = next(&mut replies).await? else {
                bail!("it sent no nonce");
            };
            Ok((replies, Nonce::try_from(theirs).ok().context("its nonce has the wrong length")?))
        };
        let heard = timeout(KEEP_ALIVE_TIMEOUT, hear_nonce).await;
        let (replies, theirs) = heard.ok().context("it is silent")??;
        send(pair_request::Step::Nonce(nonce.into()));

        let code = PairingCode::of(&offer, &nonce, &theirs);
        let (server, board_id) = (server.clone(), offer.board_id);
        Ok(Self { code, server, trust, board_id, replies, _requests: requests })
    }

    /// Waits for the token. The board keeps the time itself: more would help a machine in the middle.
    pub(crate) async fn finish(mut self) -> Result<Pairing> {
        let reply = timeout(CODE_LIFE, next(&mut self.replies)).await;
        let reply = reply.ok().context("nobody typed the code in time")??;
        let pair_response::Step::Token(token) = reply else { bail!("it sent no token") };
        let Self { server, trust, board_id, .. } = self;
        let pairing = Pairing { server, trust, board_id, token };
        pairing.authorization().map(|_| pairing)
    }
}

async fn next(replies: &mut Streaming<PairResponse>) -> Result<pair_response::Step> {
    replies.message().await?.and_then(|reply| reply.step).context("the server closed the stream")
}
