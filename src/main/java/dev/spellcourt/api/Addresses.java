package dev.spellcourt.api;

import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.ConfigProvider;

/** Where the running server is reached, from its own computer and from others. */
record Addresses(Server.Settings settings) {
    static final String PLAIN_HTTP =
            "This is plain HTTP: others on the same network may be able to read or change what is sent, keys and secrets too. Use it only on a network that you trust.";

    /** Containers, virtual machines and tunnels have addresses that a phone on the Wi-Fi seldom reaches. */
    private static final Pattern SELDOM_REACHED = Pattern.compile(
            "(?i)^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale|zt)|virtual|vpn|hyper-v");

    String own() {
        return urlOf(settings.lan() ? "127.0.0.1" : settings.host());
    }

    /** Read each time, since a laptop changes networks. The likeliest comes first. */
    List<String> forOthers() {
        if (!settings.lan()) {
            return isOnlyLocal(own()) ? List.of() : List.of(own());
        }
        try {
            List<NetworkInterface> up = new ArrayList<>();
            for (NetworkInterface each : NetworkInterface.networkInterfaces().toList()) {
                if (each.isUp() && !each.isLoopback()) {
                    up.add(each);
                }
            }
            return up.stream()
                    .sorted(Comparator.comparing(each -> SELDOM_REACHED
                            .matcher(each.getName() + " " + each.getDisplayName())
                            .find()))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                    .map(address -> urlOf(address.getHostAddress()))
                    .toList();
        } catch (SocketException noNetwork) {
            return List.of();
        }
    }

    String whyNone() {
        return settings.lan()
                ? "This computer is on no network. Connect it to the Wi-Fi that the players use."
                : "This link works on this computer only. For players on the same Wi-Fi, start the server with \"serve --lan\". If it has a public address, open the page there.";
    }

    /** Whether the address, opened on another computer, would lead to that one. */
    static boolean isOnlyLocal(String url) {
        return url.matches(
                "(?i)https?://(127(\\.\\d+){3}|0\\.0\\.0\\.0|\\[[0:]+1?]|([^/]*\\.)?localhost)(:\\d+)?(/.*)?");
    }

    private static String urlOf(String host) {
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + ConfigProvider.getConfig().getValue("quarkus.http.port", String.class);
    }
}
