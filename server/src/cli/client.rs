//! Asking a running server.

use std::{io::BufReader, time::Duration};

use anyhow::{Result, anyhow, bail, ensure};
use serde_json::Value;
use ureq::{
    Agent,
    http::{Request, StatusCode, header},
};

const TIMEOUT: Duration = Duration::from_secs(10);

/// The flags of a command that asks a server, which may be on another machine.
#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Remote {
    /// The server to ask
    #[arg(long, env = "TORRES_SERVER", value_name = "URL")]
    #[arg(default_value = "http://127.0.0.1:7878")]
    server: String,
    /// A token from `torres token`; other users can see a flag, but not the variable
    #[arg(long, env = "TORRES_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    token: Option<String>,
}

impl Remote {
    pub(super) fn url(&self) -> String {
        let scheme = if self.server.contains("://") { "" } else { "http://" };
        format!("{scheme}{}", self.server.trim_end_matches('/'))
    }

    pub(super) fn request(&self, method: &str, path: &str, body: Option<Value>) -> Result<Value> {
        let token = self.token.as_deref().map(str::trim).filter(|token| !token.is_empty());
        request(method, &self.url(), path, token, body)
    }
}

/// The answer, which is null if it has no body, or else the server's reason for refusing.
pub(super) fn request(
    method: &str,
    server: &str,
    path: &str,
    token: Option<&str>,
    body: Option<Value>,
) -> Result<Value> {
    ensure!(
        !server.starts_with("https:"),
        "This command cannot speak HTTPS. Run it on the server's machine, with its http:// address."
    );
    let mut request = Request::builder().method(method).uri(format!("{server}{path}"));
    if let Some(token) = token {
        request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
    }
    let config = Agent::config_builder().proxy(None).http_status_as_error(false);
    let agent = config.timeout_global(Some(TIMEOUT)).build().new_agent();
    let response = match body {
        Some(body) => request
            .header(header::CONTENT_TYPE, "application/json")
            .body(body.to_string())
            .map(|request| agent.run(request)),
        None => request.body(()).map(|request| agent.run(request)),
    };
    let response = response.map_err(ureq::Error::from).flatten().map_err(|error| {
        let cause = error.into_io();
        anyhow!("Cannot reach {server}: {cause}. Start `torres serve`, or check its address.")
    })?;
    let status = response.status();
    if status == StatusCode::NO_CONTENT {
        return Ok(Value::Null);
    }
    let answer: Value = serde_json::from_reader(BufReader::new(response.into_body().into_reader()))
        .map_err(|_| not_torres(server))?;
    match answer["error"]["message"].as_str() {
        Some(_) if status == StatusCode::UNAUTHORIZED && token.is_none() => bail!(
            "{server} asks for a login. Run `torres token NAME` on its machine, and put the token \
             in TORRES_TOKEN."
        ),
        Some(message) => bail!("{server} refused: {message}"),
        None => Ok(answer),
    }
}

pub(super) fn not_torres(server: &str) -> anyhow::Error {
    anyhow!("What answers at {server} is not a Torres server. Check its address.")
}
