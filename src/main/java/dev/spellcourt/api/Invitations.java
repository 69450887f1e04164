package dev.spellcourt.api;

import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Text;
import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The links that hold a key, one for each address at which another device may reach the server.
 *
 * @param advice why there are none, or what plain HTTP exposes
 */
record Invitations(List<Invitation> invitations, @Nullable String advice) {
    /** @param page the address at which the caller has the page open */
    record Asked(@Nullable String page) {
        Asked {
            Text.SHORT.require("page", page);
            if (page != null && !page.matches("https?://[^\\s#?]+")) {
                throw new BadInput("page", "must be an address such as https://example.org/");
            }
        }
    }

    /** @param qr its rows, with 1 for a dark square */
    record Invitation(String link, List<String> qr) {
        static Invitation of(String link) {
            QrCode code = QrCode.encodeText(link, QrCode.Ecc.MEDIUM);
            return new Invitation(
                    link,
                    IntStream.range(0, code.size)
                            .mapToObj(y -> IntStream.range(0, code.size)
                                    .mapToObj(x -> code.getModule(x, y) ? "1" : "0")
                                    .collect(Collectors.joining()))
                            .toList());
        }
    }

    /** An address that the caller has reached from elsewhere is known to work, also behind a proxy. */
    static Invitations of(Asked asked, Addresses addresses, String table, String key) {
        List<String> pages = asked.page() != null && !Addresses.isOnlyLocal(asked.page())
                ? List.of(StringUtils.stripEnd(asked.page(), "/"))
                : addresses.forOthers();
        return new Invitations(
                pages.stream()
                        .map(page -> Invitation.of("%s/#/join/%s/%s".formatted(page, table, key)))
                        .toList(),
                pages.isEmpty() ? addresses.whyNone() : pages.get(0).startsWith("http:") ? Addresses.PLAIN_HTTP : null);
    }
}
