use super::*;

#[test]
fn the_page_is_served_under_a_strict_policy_and_revalidated() {
    let server = Torres::serve();
    let page = server.get("/");
    assert!(page.text.starts_with("<!doctype html>"));
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
    let script = server.get("/js/main.js");
    assert_eq!(script.headers["content-type"], "text/javascript; charset=utf-8");
    let cached = [("if-none-match", script.headers["etag"].to_str().unwrap())];
    assert_eq!(server.request("GET", "/js/main.js", &cached, ()).status, 304);
    assert_eq!(server.get("/../package.json").status, 404);
}

#[test]
fn only_the_servers_own_names_are_answered() {
    let data = tempfile::tempdir().unwrap();
    let server = Torres::run(&["serve", "--allow-host", "chess.example.org"], data.path());
    let status_as = |host| server.request("GET", "/status", &[("host", host)], ());
    for host in ["localhost:7878", "LOCALHOST", "127.0.0.1", "[::1]:80", "Chess.Example.org"] {
        assert_eq!(status_as(host).status, 200, "{host}");
    }
    for host in ["other.example", "localhost.other.example", "127.0.0.1.other.example", "pi.local"]
    {
        status_as(host).assert_refused(403, "forbidden", &format!("--allow-host {host}"));
    }
    let through_proxy = [("origin", "https://chess.example.org")];
    assert_eq!(server.request("GET", "/status", &through_proxy, ()).status, 200);
}

#[test]
fn another_sites_page_can_link_here_and_do_nothing_else() {
    let server = Torres::serve();
    let start = |header| {
        let headers = [("content-type", "application/json"), header];
        server.request("POST", "/api/games", &headers, seats("browser", "browser").to_string())
    };
    for header in [
        ("origin", "https://other.example"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
    ] {
        start(header).assert_refused(403, "forbidden", "other sites");
    }
    assert_eq!(server.get("/status").json()["games"], json!([]));
    assert_eq!(start(("origin", &server.url)).status, 201);

    let fetch_as = |kind| {
        server.request(
            "GET",
            "/",
            &[("sec-fetch-site", "cross-site"), ("sec-fetch-dest", kind)],
            (),
        )
    };
    assert_eq!([fetch_as("document").status, fetch_as("iframe").status], [200, 403]);
    let grpc =
        server.request("POST", "/torres.v1.BoardService/Connect", &[("origin", &server.url)], "");
    grpc.assert_refused(403, "forbidden", "gRPC");
}
