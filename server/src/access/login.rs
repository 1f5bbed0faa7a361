//! A secret that gives its holder a role.

use serde::Serialize;
use utoipa::ToSchema;

use super::Role;
use crate::{
    Code, Refusal,
    date::now_ms,
    secret::{KeyHash, new_secret},
    store::Database,
};

/// Tells a token from a seat's key, which travels in the same header.
pub(crate) const TOKEN_PREFIX: &str = "torres_";
const MAX_NAME_CHARS: usize = 64;
const HOUR_MS: u64 = 3_600_000;

/// Someone whom the owner has let in.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct Login {
    /// Names it in lists and in the log. It is no secret.
    pub(crate) id: String,
    pub(crate) kind: Kind,
    /// Whose it is, in the owner's words.
    pub(crate) name: String,
    pub(crate) role: Role,
    pub(crate) created_at_ms: u64,
    /// To within an hour.
    pub(crate) used_at_ms: Option<u64>,
    /// Use puts a browser's off. A program's does not expire.
    pub(crate) expires_at_ms: Option<u64>,
}

/// Who holds the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = LoginKind)]
pub(crate) enum Kind {
    /// Nobody yet: the first browser to open the link trades it for a cookie.
    Link,
    /// A browser, in a cookie.
    Browser,
    /// A program, as a bearer token.
    Program,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Link, Self::Browser, Self::Program];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Browser => "browser",
            Self::Program => "program",
        }
    }

    fn expiry(self, now_ms: u64) -> Option<u64> {
        match self {
            Self::Link => Some(now_ms + HOUR_MS),
            Self::Browser => Some(now_ms + 90 * 24 * HOUR_MS),
            Self::Program => None,
        }
    }
}

impl Login {
    pub(crate) fn new(kind: Kind, role: Role, name: &str) -> Result<Self, Refusal> {
        let (name, now_ms) = (name.trim().to_owned(), now_ms());
        if name.chars().count() > MAX_NAME_CHARS || name.contains(char::is_control) {
            let limit = format!("A name is one line of {MAX_NAME_CHARS} characters at most.");
            return Err(Code::Invalid.because(limit));
        }
        if role == Role::Stranger {
            return Err(Code::Invalid.because("A stranger needs no login. Choose another role."));
        }
        let id = format!("{:08x}", fastrand::u32(..));
        let expires_at_ms = kind.expiry(now_ms);
        Ok(Self { id, kind, name, role, created_at_ms: now_ms, used_at_ms: None, expires_at_ms })
    }

    /// Stores the login and returns its secret, which cannot be told again.
    pub(crate) fn issue(&self, database: &Database) -> Result<String, Refusal> {
        let prefix = if self.kind == Kind::Program { TOKEN_PREFIX } else { "" };
        let secret = format!("{prefix}{}", new_secret()?);
        database.add_login(self, KeyHash::of(&secret))?;
        Ok(secret)
    }

    /// The login that a secret holds, if it is of this kind and has not expired.
    pub(super) fn of(
        database: &Database,
        kind: Kind,
        secret: KeyHash,
    ) -> Result<Option<Self>, Refusal> {
        let now_ms = now_ms();
        let login = database.login(secret, now_ms)?.filter(|login| login.kind == kind);
        if let Some(login) = &login
            && login.used_at_ms.is_none_or(|used_at_ms| used_at_ms + HOUR_MS < now_ms)
        {
            let expires_at_ms = kind.expiry(now_ms).or(login.expires_at_ms);
            // A full disk must not lock the owner out.
            database.note_login_used(&login.id, now_ms, expires_at_ms).ok();
        }
        Ok(login)
    }

    /// Trades a link's secret for a browser's, once.
    pub(crate) fn redeem(
        database: &Database,
        link: &str,
    ) -> Result<Option<(Self, String)>, Refusal> {
        let (secret, now_ms) = (new_secret()?, now_ms());
        let (old, new) = (KeyHash::of(link.trim()), KeyHash::of(&secret));
        // Anyone may send a wrong link, which must not take the writer from live games.
        if database.login(old, now_ms)?.is_none_or(|login| login.kind != Kind::Link) {
            return Ok(None);
        }
        let login = database.redeem_link(old, new, now_ms, Kind::Browser.expiry(now_ms))?;
        Ok(login.map(|login| (login, secret)))
    }
}
