//! The owner's login never travels in clear. These tests reach the server by this machine's own
//! address on its network, which is not localhost.

use std::{
    fs,
    io::{Read, Write},
    net::{IpAddr, SocketAddr, TcpStream},
    process::Output,
    sync::Arc,
};

use rustls::{
    ClientConfig, ClientConnection, RootCertStore, StreamOwned,
    pki_types::{CertificateDer, pem::PemObject},
};
use torres_proto::pairing::{PINNED_NAME, Pin};

use super::*;

/// A server on the network. The requests of its `site` are plain.
struct Home {
    site: Site,
    address: SocketAddr,
}

fn own_address() -> Option<IpAddr> {
    let addresses = if_addrs::get_if_addrs().unwrap().into_iter().map(|interface| interface.ip());
    let address = addresses.filter(IpAddr::is_ipv4).find(|address| !address.is_loopback());
    address.or_else(|| (eprintln!("skipped: this machine has no network"), None).1)
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

fn fingerprint(certificate: &[u8]) -> String {
    Pin::of(certificate).0.map(|byte| format!("{byte:02X}")).join(":")
}

fn secret_of(link: &str) -> &str {
    link.rsplit_once("/#/login?secret=").expect(link).1
}

fn cookies(answer: &Answer) -> Vec<&str> {
    answer.headers.get_all("set-cookie").iter().map(|it| it.to_str().unwrap()).collect()
}

impl Home {
    fn new(flags: &[&str]) -> Option<Self> {
        let (ip, folder) = (own_address()?, tempfile::tempdir().unwrap());
        let mut command = torres(&["serve", "--listen", &format!("{ip}:0")], folder.path());
        let server = Torres::spawn(command.args(flags));
        let address = server.url.strip_prefix("http://").unwrap().parse().unwrap();
        Some(Self { site: Site { server, folder }, address })
    }

    fn run(&self, args: &[&str]) -> Output {
        torres(args, self.site.folder.path()).output().unwrap()
    }

    fn link(&self, role: &str) -> String {
        secret_of(&self.site.command(&["login", "--role", role])).to_owned()
    }

    fn token(&self, role: &str) -> String {
        self.site.command(&["token", "script", "--role", role])
    }

    fn certificate(&self) -> CertificateDer<'static> {
        CertificateDer::from_pem_slice(self.site.command(&["certificate"]).as_bytes()).unwrap()
    }

    /// A request by TLS, from a client that trusts only what `torres certificate` prints.
    fn secure(&self, person: &Person, request: &str, body: Value) -> Answer {
        let mut roots = RootCertStore::empty();
        roots.add(self.certificate()).unwrap();
        #[expect(deprecated, reason = "ring is the only provider here")]
        let config = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
        let tls = ClientConnection::new(Arc::new(config), PINNED_NAME.try_into().unwrap()).unwrap();
        let mut stream = StreamOwned::new(tls, TcpStream::connect(self.address).unwrap());

        let body = body.to_string();
        let mut person = person.with("connection", "close");
        person = person.with("content-type", "application/json");
        person = person.with("content-length", &body.len().to_string());
        if person.0.iter().all(|(name, _)| *name != "host") {
            person = person.with("host", &self.address.to_string());
        }
        let head: String = person.0.iter().map(|(name, it)| format!("{name}: {it}\r\n")).collect();
        stream.write_all(format!("{request} HTTP/1.1\r\n{head}\r\n{body}").as_bytes()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();

        let (head, text) = answer.split_once("\r\n\r\n").unwrap();
        let headers = head.lines().filter_map(|line| line.split_once(": "));
        let headers = headers.map(|(name, it)| (name.parse().unwrap(), it.parse().unwrap()));
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Answer { status, headers: headers.collect(), text: text.into() }
    }

    fn secure_me(&self, person: &Person) -> Value {
        self.secure(person, "GET /api/me", Value::Null).json()
    }

    fn secure_login(&self, person: &Person, role: &str) -> Answer {
        self.secure(person, "POST /api/login", json!({"secret": self.link(role)}))
    }

    /// An owner's browser as the first release left it, with a cookie that goes to plain pages too.
    fn former_owner(&self) -> Person {
        let answer = self.secure_login(&Person::default(), "owner");
        let secret = "5".repeat(32);
        let change = "UPDATE logins SET secret_hash = ? WHERE id = ?";
        let values =
            (Pin::of(secret.as_bytes()).0, answer.json()["id"].as_str().unwrap().to_owned());
        assert_eq!(self.database().execute(change, values).unwrap(), 1);
        Person::default().with("cookie", &format!("torres-{}={secret}", self.address.port()))
    }

    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.site.folder.path().join("torres.db")).unwrap()
    }
}

#[test]
fn only_the_owners_link_is_by_tls_and_it_comes_with_the_fingerprint() {
    let Some(home) = Home::new(&[]) else { return };
    let Output { stdout, stderr, .. } = home.run(&["login"]);
    let (link, advice) = (text(stdout), text(stderr));
    assert!(link.starts_with(&format!("https://{}/#", home.address)), "{link}");
    assert!(advice.contains(&fingerprint(&home.certificate())), "{advice}");
    let folder = home.site.folder.path().display();
    let command = format!("`torres login --role member --data \"{folder}\"`");
    assert!(advice.contains(&command), "{advice}");

    let Output { stdout, stderr, .. } = home.run(&["login", "--role", "member"]);
    assert!(text(stdout).starts_with(&format!("http://{}/#", home.address)));
    assert!(!text(stderr).contains("fingerprint"));
}

#[test]
fn a_command_that_finds_no_server_names_the_demos_folder() {
    let home = tempfile::tempdir().unwrap();
    let demo = home.path().join("torres/demo");
    std::fs::create_dir_all(&demo).unwrap();
    let advice = format!("For the demo, add --data \"{}\"", demo.display());
    for args in [&["backup", "-"][..], &["login"], &["restore", "-"]] {
        let mut command = torres(args, &home.path().join("torres/server"));
        let error = text(command.env("XDG_DATA_HOME", home.path()).output().unwrap().stderr);
        assert!(error.contains(&advice), "{error}");
    }
}

#[test]
fn the_owners_link_leads_to_tls_wherever_the_public_url_is() {
    // It stands for the server's own address and port.
    const OWN: &str = "own";
    let named = "--proxy=::1";
    for (flags, pages, is_own_certificate) in [
        // As under Docker, or behind a proxy on a port of its own.
        (&["http://192.168.1.20:8080"][..], &["https://192.168.1.20:8080", OWN][..], true),
        // As behind nginx, or with the scheme's own port mapped.
        (&["http://chess.lan"], &[OWN, "https://chess.lan:80"], true),
        (&["https://chess.example.org"], &[OWN, "https://chess.example.org"], true),
        (&[PUBLIC_URL], &[OWN], true),
        (&["http://chess.lan", named], &[OWN], true),
        (&[PUBLIC_URL, named], &[PUBLIC_URL], false),
    ] {
        let Some(home) = Home::new(&[&["--public-url"], flags].concat()) else { return };
        let Output { stdout, stderr, .. } = home.run(&["login"]);
        let (link, advice) = (text(stdout), text(stderr));
        let (own, secret) = (format!("https://{}", home.address), secret_of(link.trim()));
        let expected = pages.iter().map(|&page| if page == OWN { own.as_str() } else { page });
        let expected: Vec<_> = expected.map(|it| format!("{it}/#/login?secret={secret}")).collect();
        let words = link.split_whitespace().chain(advice.split_whitespace());
        assert_eq!(words.filter(|it| it.contains("secret=")).collect::<Vec<_>>(), expected);
        assert_eq!(advice.contains(&fingerprint(&home.certificate())), is_own_certificate);
        assert!(home.site.command(&["login", "--role", "member"]).starts_with(flags[0]));
    }
}

#[test]
fn the_page_leads_the_owner_to_the_address_that_works_and_not_to_a_stale_one() {
    let Some(home) = Home::new(&["--public-url", "http://192.168.1.20:7878"]) else { return };
    let nobody = Person::default();
    let owner_url = |person: &Person| home.site.get(person, "/api/me").json()["owner_url"].take();
    assert_eq!(owner_url(&nobody.with("host", "localhost:7878")), "https://localhost:7878");
    assert_eq!(owner_url(&nobody), format!("https://{}", home.address));
    assert_eq!(owner_url(&nobody.with("via", "1.1 Caddy")), "https://192.168.1.20:7878");
    assert_eq!(home.secure_me(&nobody)["owner_url"], Value::Null);
}

#[test]
fn an_owners_link_in_clear_is_ended_before_anything_else_is_done_with_it() {
    let Some(home) = Home::new(&[]) else { return };
    let (site, nobody) = (&home.site, Person::default());
    let opening = |attempt: &str| json!({"secret": home.link("owner"), "attempt": attempt});
    let (short, repeated) = (opening("a"), opening(&"a".repeat(32)));
    assert_eq!(home.secure(&nobody, "POST /api/login", repeated.clone()).status, 200);
    for body in [short, repeated] {
        let answer = site.ask(&nobody, "POST /api/login", body);
        answer.assert_refused(403, "forbidden", "without encryption");
    }
    assert_eq!(site.command(&["logins"]), "Nobody has a login.");

    let body = opening(&"b".repeat(32));
    let fault = "CREATE TRIGGER fault BEFORE DELETE ON logins BEGIN SELECT RAISE(FAIL, 'no'); END";
    home.database().execute_batch(fault).unwrap();
    assert!(site.ask(&nobody, "POST /api/login", body).status >= 500);
    assert!(!site.command(&["logins"]).contains("browser"));
}

#[test]
fn an_owners_link_or_token_that_arrives_in_clear_is_refused_and_ended() {
    let Some(home) = Home::new(&[]) else { return };
    let (site, nobody) = (&home.site, Person::default());
    // No header makes a plain request count as anything else.
    let claims = [nobody.with("x-forwarded-proto", "https"), nobody.with("host", "localhost")];
    for sender in [&nobody, &claims[0], &claims[1]] {
        let link = home.link("owner");
        let answer = site.open_link(sender, &link);
        answer.assert_refused(403, "forbidden", "without encryption, so it has been ended");
        assert_eq!(cookies(&answer), [""; 0]);
        let again = home.secure(&nobody, "POST /api/login", json!({"secret": link}));
        again.assert_refused(403, "forbidden", "has been used");

        let answer = site.get(&sender.bearing(&home.token("owner")), "/api/logins");
        answer.assert_refused(401, "unauthenticated", "without encryption, so it has been ended");
    }
    for request in ["GET /", "GET /nothing", "PUT /status", "GET /health"] {
        let script = nobody.bearing(&home.token("owner"));
        assert_eq!(home.secure_me(&script)["role"], "owner");
        site.ask(&script, request, Value::Null);
        assert_eq!(home.secure(&script, "GET /api/me", Value::Null).status, 401, "{request}");
    }
    let script = nobody.bearing(&home.token("owner"));
    assert!(!super::walk::call(site, &script, "/torres.v1.EngineService/BestMove"));
    assert_eq!(site.command(&["logins"]), "Nobody has a login.");
}

#[test]
fn other_logins_and_the_owners_commands_work_as_before() {
    let Some(home) = Home::new(&[]) else { return };
    let (site, nobody) = (&home.site, Person::default());
    let phone = Person::given(&site.open_link(&nobody, &home.link("member")));
    assert_eq!(site.role_of(&phone), "member");
    assert_eq!(site.get(&nobody.bearing(&home.token("watcher")), "/metrics").status, 200);
    assert!(site.command(&["boards"]).contains("No board is paired"));
    site.command(&["health"]);
}

#[test]
fn the_owners_cookie_is_only_for_tls_and_lives_beside_a_members() {
    let Some(home) = Home::new(&[]) else { return };
    let site = &home.site;
    let member = Person::given(&site.open_link(&Person::default(), &home.link("member")));
    assert_eq!(home.secure_me(&member)["link_replaces_login"], false);
    let answer = home.secure_login(&member, "owner");
    let [cookie] = cookies(&answer)[..] else { panic!("{answer:?}") };
    assert!(cookie.starts_with("__Host-torres-") && cookie.ends_with("; Secure"), "{cookie}");

    let both = member.with("cookie", cookie.split(';').next().unwrap());
    let (secure, plain) = (home.secure_me(&both), site.get(&member, "/api/me").json());
    assert_eq!([&secure["role"], &plain["role"]], ["owner", "member"]);
    assert_eq!(secure["guest_url"], format!("http://{}", home.address));
    assert_eq!(secure["fingerprint"], fingerprint(&home.certificate()));
    assert_eq!(plain["owner_url"], format!("https://{}", home.address));

    let from_plain_page = both.with("origin", &site.server.url);
    let answer = home.secure(&from_plain_page, "POST /api/logout", Value::Null);
    answer.assert_refused(403, "forbidden", "other sites");
    home.secure(&both, "POST /api/logout", Value::Null);
    assert_eq!(home.secure_me(&both)["role"], "member");
}

#[test]
fn an_owners_cookie_that_arrives_in_clear_is_ended_and_the_page_is_told() {
    let Some(home) = Home::new(&[]) else { return };
    let (site, former) = (&home.site, home.former_owner());
    let page = site.get(&former, "/");
    assert_eq!(page.status, 200);
    let me = site.get(&Person::given(&page), "/api/me").json();
    assert_eq!(json!([me["role"], me["ended_in_clear"]]), json!(["watcher", true]));
    assert_eq!(home.secure_me(&former)["role"], "watcher");

    // No browser sends this one in clear, but a script might.
    let owner = Person::given(&home.secure_login(&Person::default(), "owner"));
    assert_eq!(site.get(&owner, "/api/logins").status, 401);
    assert_eq!(home.secure_me(&owner)["role"], "watcher");
}

#[test]
fn an_owners_cookie_of_the_first_release_is_ended_even_if_it_first_arrives_by_tls() {
    let Some(home) = Home::new(&[]) else { return };
    let told = Person::given(&home.secure(&home.former_owner(), "GET /health", Value::Null));
    assert_eq!(home.site.command(&["logins"]), "Nobody has a login.");
    assert_eq!(home.secure_me(&told)["ended_in_clear"], true);
    let answer = home.secure(&told, "POST /api/logout", Value::Null);
    assert!(cookies(&answer).iter().any(|it| it.starts_with("torres-") && it.contains("=; ")));

    // A copy is of no use under the secure cookie's name either.
    let copy = Person::default().with("cookie", &format!("__Host-{}", home.former_owner().0[0].1));
    assert_eq!(home.secure_me(&copy)["role"], "watcher");
    assert_eq!(home.site.command(&["logins"]), "Nobody has a login.");
}

#[test]
fn an_owners_plain_cookie_that_has_crossed_no_network_becomes_a_secure_one() {
    let Some(home) = Home::new(&[]) else { return };
    // As a link gives it on localhost.
    let cookie = &Person::given(&home.secure_login(&Person::default(), "owner")).0[0].1;
    let owner = Person::default().with("cookie", &cookie.replace("__Host-", ""));
    let answer = home.secure(&owner, "GET /api/me", Value::Null);
    let [secure, plain] = cookies(&answer)[..] else { panic!("{answer:?}") };
    assert!(secure.starts_with("__Host-") && plain.starts_with("torres-"), "{secure} {plain}");
    assert!(plain.contains("=; ") && plain.contains("Max-Age=0"), "{plain}");
    assert_eq!(home.secure_me(&Person::given(&answer))["role"], "owner");
}

#[test]
fn through_dockers_bridge_the_plain_page_on_localhost_does_not_log_the_owner_out() {
    let Some(home) = Home::new(&[]) else { return };
    let at_host = Person::default().with("host", "localhost:7878");
    let owner = Person::given(&home.secure_login(&at_host, "owner")).with("host", "localhost:7878");
    assert_eq!(home.site.role_of(&owner), "watcher");
    assert_eq!(home.secure_me(&owner)["role"], "owner");
}

#[test]
fn only_a_named_proxy_with_an_https_url_counts_as_tls() {
    let Some(proxy) = own_address().map(|address| address.to_string()) else { return };
    let passed_on = Person::default().with("x-forwarded-for", "10.0.0.7");
    let [by_tls, in_clear] = ["https", "http"].map(|it| passed_on.with("x-forwarded-proto", it));
    let from_plain_page = passed_on.with("origin", "http://chess.example.org");
    let senders = [&passed_on, &by_tls, &in_clear, &from_plain_page];
    for (url, proxy, statuses) in [
        ("https://chess.example.org", &*proxy, [200, 200, 401, 401]),
        ("http://chess.example.org", &*proxy, [401; 4]),
        ("https://chess.example.org", "::1", [401; 4]),
    ] {
        let home = Home::new(&["--public-url", url, "--proxy", proxy]).unwrap();
        let ask = |sender: &Person| home.site.get(&sender.bearing(&home.token("owner")), "/status");
        assert_eq!(senders.map(|sender| ask(sender).status), statuses, "{url} {proxy}");
    }
}

#[test]
fn a_proxy_that_speaks_tls_to_the_server_must_not_have_been_reached_in_clear() {
    let Some(proxy) = own_address().map(|address| address.to_string()) else { return };
    let (direct, passed_on) = (Person::default(), Person::default().with("via", "1.1 Caddy"));
    let [by_tls, in_clear] = ["https", "http"].map(|it| passed_on.with("x-forwarded-proto", it));
    for (proxy, expected) in
        [(&*proxy, [false, true, false, true]), ("::1", [false, false, false, true])]
    {
        let home = Home::new(&["--proxy", proxy]).unwrap();
        let senders = [&direct, &passed_on, &by_tls, &in_clear];
        assert_eq!(senders.map(|it| home.secure_me(it)["in_clear"] == true), expected, "{proxy}");
    }
}

#[test]
fn a_proxy_on_localhost_that_serves_plain_http_is_in_clear() {
    let site = Site::new("watcher");
    let owner = site.browser("owner");
    assert_eq!(site.role_of(&owner.with("x-forwarded-for", "10.0.0.7")), "owner");
    assert_eq!(site.role_of(&owner.with("x-forwarded-proto", "http")), "watcher");
    assert_eq!(site.role_of(&owner), "watcher");
}

#[test]
fn status_speaks_tls_and_sends_its_token_only_to_a_certificate_that_it_knows() {
    let folder = tempfile::tempdir().unwrap();
    let Some(ip) = own_address() else { return };
    let given = rcgen::generate_simple_self_signed([ip.to_string()]).unwrap();
    let file = folder.path().join("given.pem");
    fs::write(&file, given.cert.pem() + &given.signing_key.serialize_pem()).unwrap();
    let home =
        Home::new(&["--visitors", "stranger", "--tls-cert", file.to_str().unwrap()]).unwrap();
    let [own, given] = [&home.certificate(), given.cert.der()].map(|it| fingerprint(it));
    assert!(text(home.run(&["login"]).stderr).contains(&given));
    let other_authority = folder.path().join("other.pem");
    fs::write(&other_authority, home.site.command(&["certificate"])).unwrap();

    let token = home.token("owner");
    let status = |scheme: &str, flags: &[&str], authority: &Path| {
        let server = format!("{scheme}{}", home.address);
        let mut command = torres(&["status", "--server", &server], folder.path());
        command.env("TORRES_TOKEN", &token).env("SSL_CERT_FILE", authority);
        let Output { stdout, stderr, .. } = command.args(flags).output().unwrap();
        text([stdout, stderr].concat())
    };
    let (as_in_chrome, wrong) = (own.replace(':', "").to_lowercase(), "0".repeat(64));
    for (scheme, flags, authority, expected) in [
        ("https://", &["--fingerprint", &*own][..], &other_authority, "There are no games"),
        ("http://", &["--fingerprint", &as_in_chrome], &other_authority, "There are no games"),
        ("", &["--fingerprint", &given], &other_authority, "There are no games"),
        ("https://", &[], &file, "There are no games"),
        ("https://", &[], &other_authority, "TORRES_FINGERPRINT"),
        ("https://", &["--fingerprint", &wrong], &file, "another fingerprint"),
        ("https://", &["--fingerprint", "3A:F1"], &file, "64 hexadecimal digits"),
        ("http://", &[], &file, "has been ended"),
    ] {
        let said = status(scheme, flags, authority);
        assert!(said.contains(expected), "{scheme} {flags:?}: {said}");
    }
}
