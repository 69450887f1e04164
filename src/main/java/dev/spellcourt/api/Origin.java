package dev.spellcourt.api;

import io.netty.util.NetUtil;
import java.net.IDN;
import java.net.InetAddress;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The scheme, host and port of a web page, in one spelling, so that equal origins are equal. */
public record Origin(String scheme, String host, int port) {
    private static final Pattern URL =
            Pattern.compile("(https?)://(\\[[\\p{XDigit}:.]+]|[\\p{L}\\p{M}\\p{N}_.-]+)(?::(\\d{1,5}))?/?");

    /** Empty unless the text is an HTTP address without a path. */
    public static Optional<Origin> parse(String url) {
        Matcher parts = URL.matcher(url.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String scheme = parts.group(1);
        int defaultPort = scheme.equals("https") ? 443 : 80;
        int port = parts.group(3) == null ? defaultPort : Integer.parseInt(parts.group(3));
        return port > 65_535
                ? Optional.empty()
                : normalized(parts.group(2)).map(host -> new Origin(scheme, host, port));
    }

    /** Whether no DNS answer decides where the host is. */
    boolean isAddressOrLoopback() {
        return NetUtil.isValidIpV4Address(host)
                || host.startsWith("[")
                || host.equals("localhost")
                || host.endsWith(".localhost");
    }

    private static Optional<String> normalized(String host) {
        if (host.startsWith("[")) {
            InetAddress address = NetUtil.createInetAddressFromIpAddressString(host);
            return Optional.ofNullable(address).map(valid -> "[" + NetUtil.toAddressString(valid) + "]");
        }
        try {
            return Optional.of(IDN.toASCII(host));
        } catch (IllegalArgumentException noHostName) {
            return Optional.empty();
        }
    }
}
