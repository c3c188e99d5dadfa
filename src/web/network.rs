//! The addresses at which the server is reached.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// For a browser on this computer.
pub(super) fn own_address(listening: SocketAddr) -> SocketAddr {
    let ip = match listening.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    SocketAddr::new(ip, listening.port())
}

/// For the pupils, the likeliest first. Empty if this computer is on no network.
pub(super) fn class_addresses(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let ips = interfaces.iter().map(if_addrs::Interface::ip);
    let with_port = |ip: Ipv4Addr| SocketAddr::new(ip.into(), listening.port());
    likeliest_first(ips).into_iter().map(with_port).collect()
}

/// Routers and hotspots mostly give out 192.168 and 10. Containers and VPNs use the other ranges.
fn likeliest_first(ips: impl Iterator<Item = IpAddr>) -> Vec<Ipv4Addr> {
    let mut usable = Vec::new();
    for ip in ips {
        if let IpAddr::V4(ip) = ip
            && !ip.is_loopback()
        {
            usable.push(ip);
        }
    }
    usable.sort_by_key(|ip| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_private() => 2,
        _ => 3,
    });
    usable
}

/// What the QR code holds.
pub(super) fn invitation(address: SocketAddr, class_key: &str) -> String {
    format!("http://{address}/?key={class_key}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_routers_address_comes_before_a_containers() {
        let all = [
            "127.0.0.1",
            "169.254.3.3",
            "172.17.0.1",
            "::1",
            "10.0.0.7",
            "192.168.1.5",
        ];
        let sorted = likeliest_first(all.iter().map(|ip| ip.parse().unwrap()));
        let sorted: Vec<_> = sorted.iter().map(Ipv4Addr::to_string).collect();
        assert_eq!(
            sorted,
            ["192.168.1.5", "10.0.0.7", "172.17.0.1", "169.254.3.3"]
        );
    }

    #[test]
    fn the_teacher_stays_on_loopback_when_all_networks_are_served() {
        let own = |address: &str| own_address(address.parse().unwrap()).to_string();
        assert_eq!(own("0.0.0.0:80"), "127.0.0.1:80");
        assert_eq!(own("[::]:80"), "[::1]:80");
        assert_eq!(own("192.168.1.5:80"), "192.168.1.5:80");
    }
}
