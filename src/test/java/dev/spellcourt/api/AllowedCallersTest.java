package dev.spellcourt.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AllowedCallersTest {
    private final AllowedCallers everywhere = allowing("https://magic.example");

    @ParameterizedTest
    @CsvSource(textBlock = """
            https://magic.example:443, https://magic.example, magic.example
            HTTP://Magic.Example:80/, http://magic.example, MAGIC.example:80
            https://bücher.example, https://xn--bcher-kva.example, xn--bcher-kva.example
            http://[0:0:0:0:0:0:0:1]:0090, http://[::1]:90, [::1]:90
            http://my_service:8080, http://my_service:8080, my_service:8080
            """)
    void anOriginMatchesHoweverItIsSpelled(String given, String sent, String host) {
        assertThat(allowing(given).isListed(sent)).isTrue();
        assertThat(allowing(given).refusal(host, sent)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "magic.example",
                "https://*",
                "https://a/b",
                "https://a:99999",
                "https://u@a",
                "http://[1]",
                "ftp://a"
            })
    void otherTextIsNoOrigin(String text) {
        assertThat(Origin.parse(text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost:8080", "game.localhost", "127.0.0.1", "192.0.2.7:8080", "[2001:db8::1]:8080"})
    void addressesAndLoopbackNamesNeedNoOrigin(String host) {
        assertThat(everywhere.refusal(host, "http://" + host)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"rebound.example", "127.0.0.1.example", "localhost.example", "a b"})
    void anyOtherNameIsRefusedOnEveryAddress(String host) {
        assertThat(everywhere.refusal(host, null).orElseThrow()).contains("--origin http://" + host);
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "http://magic.example", "https://magic.example:444", "http://127.0.0.1:81"})
    void anyOtherPageIsRefused(String origin) {
        assertThat(everywhere.refusal("127.0.0.1:8080", origin).orElseThrow()).contains(origin, "--origin");
    }

    private static AllowedCallers allowing(String origin) {
        return new AllowedCallers("0.0.0.0", List.of(Origin.parse(origin).orElseThrow()));
    }
}
