package dev.spellcourt.table.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spellcourt.schema.BadInput;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.postgresql.PGProperty;

/**
 * Reads a JDBC URL, or the {@code postgresql://user:password@host/name} of libpq, into what the driver takes. No message
 * quotes the URL, since any part of a malformed one may belong to the password.
 */
final class PostgresUrl {
    private static final String HOST = "(?:[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::\\d{1,5})?";
    private static final Pattern URL = Pattern.compile("(?:jdbc:)?postgres(?:ql)?://"
            + "(?:(?<user>[^:@/]*)(?::(?<password>[^@/]*))?@)?"
            + "(?<hosts>" + HOST + "(?:," + HOST + ")*)"
            + "(?:/(?<name>[^/?@#]*))?(?:\\?(?<query>.*))?");
    private static final Pattern PORT = Pattern.compile(":(\\d+)(?:,|$)");

    /** The parameters that libpq and the driver name differently. The driver ignores a name that it does not know. */
    private static final Map<String, PGProperty> LIBPQ_NAMES = Map.of(
            "application_name", PGProperty.APPLICATION_NAME,
            "channel_binding", PGProperty.CHANNEL_BINDING,
            "connect_timeout", PGProperty.CONNECT_TIMEOUT,
            "gssencmode", PGProperty.GSS_ENC_MODE,
            "krbsrvname", PGProperty.KERBEROS_SERVER_NAME,
            "sslnegotiation", PGProperty.SSL_NEGOTIATION,
            "target_session_attrs", PGProperty.TARGET_SERVER_TYPE);

    /** The driver takes these from the URL alone. */
    private static final Set<PGProperty> PARTS_OF_THE_ADDRESS =
            EnumSet.of(PGProperty.PG_HOST, PGProperty.PG_PORT, PGProperty.PG_DBNAME, PGProperty.SERVICE);

    private final String jdbcUrl;
    private final Properties properties = new Properties();

    /** @throws BadInput unless every part of the URL will take effect */
    PostgresUrl(String url) {
        Matcher parts = URL.matcher(url.strip());
        if (!parts.matches()) {
            throw refused("must look like postgresql://user:password@host:5432/name;"
                    + " in a password, write / as %2F, @ as %40 and % as %25");
        }
        if (StringUtils.isEmpty(parts.group("name"))) {
            throw refused("names no database; put /name after the host. In a password, write / as %2F");
        }
        if (PORT.matcher(parts.group("hosts"))
                .results()
                .mapToInt(port -> Integer.parseInt(port.group(1)))
                .anyMatch(port -> port < 1 || port > 65_535)) {
            throw refused("must have a port from 1 to 65535");
        }
        jdbcUrl = "jdbc:postgresql://" + parts.group("hosts") + "/"
                + URLEncoder.encode(decode(parts.group("name")), UTF_8);
        PGProperty.SOCKET_TIMEOUT.set(properties, 30);
        PGProperty.CONNECT_TIMEOUT.set(properties, 3);
        for (String part : List.of("user", "password")) {
            if (parts.group(part) != null) {
                properties.setProperty(part, decode(parts.group(part).replace("+", "%2B")));
            }
        }
        String[] parameters = StringUtils.split(StringUtils.defaultString(parts.group("query")), '&');
        for (int i = 0; i < parameters.length; i++) {
            addParameter(i + 1, parameters[i]);
        }
    }

    /** Holds neither the password nor any parameter, since the driver and the pool quote it in their messages. */
    String jdbcUrl() {
        return jdbcUrl;
    }

    Properties properties() {
        return properties;
    }

    private void addParameter(int position, String parameter) {
        String name = StringUtils.substringBefore(parameter, '=');
        String value = decode(StringUtils.substringAfter(parameter, '='));
        PGProperty property = LIBPQ_NAMES.getOrDefault(name, PGProperty.forName(name));
        if (property == null || PARTS_OF_THE_ADDRESS.contains(property)) {
            throw refused("has a parameter that PostgreSQL's JDBC driver does not take; remove number " + position
                    + " after the ?. In a password, write / as %2F and & as %26");
        }
        if (property == PGProperty.TARGET_SERVER_TYPE && value.equals("read-write")) {
            value = "primary";
        }
        requireUsable(name, property, value);
        property.set(properties, value);
    }

    private static void requireUsable(String name, PGProperty property, String value) {
        String[] choices = property.getChoices();
        if (choices != null && Stream.of(choices).noneMatch(value::equalsIgnoreCase)) {
            throw refused("must give " + name + " one of: " + String.join(", ", choices));
        }
        if (NumberUtils.isDigits(property.getDefaultValue()) && !NumberUtils.isParsable(value)) {
            throw refused("must give " + name + " a number");
        }
        if (property == PGProperty.SSL_ROOT_CERT && value.equals("system")) {
            throw refused("must give sslrootcert a file; to trust Java's own authorities, replace it with"
                    + " sslmode=verify-full&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory");
        }
    }

    private static String decode(String part) {
        try {
            return URLDecoder.decode(part, UTF_8);
        } catch (IllegalArgumentException quotesThePart) {
            throw refused("has a % that starts no escape; write it as %25");
        }
    }

    private static BadInput refused(String reason) {
        return new BadInput("The database URL", reason);
    }
}
