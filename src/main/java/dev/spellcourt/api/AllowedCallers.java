package dev.spellcourt.api;

import dev.spellcourt.schema.BadInput;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The host names that the server answers to, and the web pages that may call it. */
final class AllowedCallers {
    private static final List<Origin> FOUNDRY =
            List.of(new Origin("http", "localhost", 30_000), new Origin("http", "127.0.0.1", 30_000));

    private final Set<Origin> pages = new HashSet<>(FOUNDRY);
    private final Set<String> hostNames = new HashSet<>();

    AllowedCallers(String listeningOn, List<Origin> origins) {
        pages.addAll(origins);
        origins.forEach(origin -> hostNames.add(origin.host()));
        Origin.parse("http://" + listeningOn).ifPresent(own -> hostNames.add(own.host()));
    }

    /** Why a request with these Host and Origin headers is refused, if it is. */
    Optional<String> refusal(String host, @Nullable String origin) {
        if (!host.isEmpty() && !answersTo(host)) {
            String shown = BadInput.shorten(host);
            return Optional.of("This server does not answer to the name " + shown
                    + ". Call it by its IP address, or have its owner start it with --origin http://" + shown
                    + " (https:// behind a TLS proxy).");
        }
        if (origin != null && !isListed(origin) && !isOwnPage(origin, host)) {
            return Optional.of("This server does not answer to the web page at " + BadInput.shorten(origin)
                    + ". Its owner can allow a page with --origin.");
        }
        return Optional.empty();
    }

    boolean isListed(String origin) {
        return Origin.parse(origin).filter(pages::contains).isPresent();
    }

    /** A foreign page can point a name of its own at this server and so seem to be ours, so a name must be a known one. */
    private boolean answersTo(String host) {
        return Origin.parse("http://" + host)
                .filter(called -> called.isAddressOrLoopback() || hostNames.contains(called.host()))
                .isPresent();
    }

    private static boolean isOwnPage(String origin, String host) {
        return Origin.parse(origin)
                .flatMap(page -> Origin.parse(page.scheme() + "://" + host).filter(page::equals))
                .isPresent();
    }
}
