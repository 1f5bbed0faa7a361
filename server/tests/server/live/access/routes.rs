//! Every route and call that the server has, by its own account.

use std::collections::BTreeSet;

use prost::Message;
use prost_types::FileDescriptorSet;
use tokio_util::sync::CancellationToken;
use torres::{Config, Server};

use super::{super::remote::block_on, *};

/// As `METHOD /path`, or for a call `gRPC /service/method`.
pub(super) fn all(site: &Site) -> BTreeSet<String> {
    let mut routes = BTreeSet::new();
    for path in paths() {
        if let Some(service) = path.strip_suffix("/{method}") {
            routes
                .extend(methods_of(&service[1..]).map(|method| format!("gRPC {service}/{method}")));
            continue;
        }
        // The router answers a method that no route has with those that this one has.
        let refused = site.server.request("TRACE", &path.replace(['{', '}'], ""), &[], ());
        let methods = refused.headers.get("allow").and_then(|methods| methods.to_str().ok());
        let methods = methods.unwrap_or("ANY").split(',').filter(|method| *method != "HEAD");
        routes.extend(methods.map(|method| format!("{method} {path}")));
    }
    routes
}

fn paths() -> Vec<String> {
    let (data, stop) = (tempfile::tempdir().unwrap(), CancellationToken::new());
    let server = block_on(Server::start(Config::on_loopback(data.path()), &stop)).unwrap();
    let description = format!("{server:?}");
    stop.cancel();
    block_on(server.run()).unwrap();
    let texts = description.split('"').skip(1).step_by(2);
    // The page's files, which anyone may fetch, are the router's fallback.
    let is_route =
        |text: &&str| text.starts_with('/') && *text != "/" && !text.contains("fallback");
    texts.filter(is_route).map(String::from).collect()
}

fn methods_of(name: &str) -> impl Iterator<Item = String> {
    let sets = [
        torres_proto::FILE_DESCRIPTOR_SET,
        tonic_health::pb::FILE_DESCRIPTOR_SET,
        tonic_reflection::pb::v1::FILE_DESCRIPTOR_SET,
        tonic_reflection::pb::v1alpha::FILE_DESCRIPTOR_SET,
    ];
    let mut files = sets.into_iter().flat_map(|set| FileDescriptorSet::decode(set).unwrap().file);
    let service = files.find_map(|file| {
        file.service.iter().find(|it| format!("{}.{}", file.package(), it.name()) == name).cloned()
    });
    let service = service.unwrap_or_else(|| panic!("no descriptor has the service {name}"));
    service.method.into_iter().map(|method| method.name().to_owned())
}
