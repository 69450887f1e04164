package dev.spellcourt.api;

import dev.spellcourt.authoring.LiveRules;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.CounterWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.ws.rs.core.Response;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.Supplier;

/** What the server counts, for Prometheus. No label holds anything of a table's. */
final class Metrics {
    private static final Histogram RULINGS = Histogram.builder()
            .name("spellcourt_ruling_seconds")
            .help("Rulings, and the time that they took.")
            .labelNames("where")
            .classicOnly()
            .classicExponentialUpperBounds(0.000_05, 4, 9)
            .withoutExemplars()
            .register();
    private static final Counter REFUSALS = Counter.builder()
            .name("spellcourt_refusals")
            .help("Requests that were answered with a problem.")
            .labelNames("type")
            .withoutExemplars()
            .register();

    private Metrics() {}

    static void watch(LiveRules liveRules) {
        CounterWithCallback.builder()
                .name("spellcourt_reloads")
                .help("Edits of the rule folder.")
                .labelNames("result")
                .callback(count -> {
                    count.call((double) liveRules.reloads(true), "in-force");
                    count.call((double) liveRules.reloads(false), "refused");
                })
                .register();
    }

    static <T> T timed(String where, Supplier<T> ruling) {
        long started = System.nanoTime();
        T ruled = ruling.get();
        ruled(where, started);
        return ruled;
    }

    static void ruled(String where, long startedNanos) {
        RULINGS.labelValues(where).observe((System.nanoTime() - startedNanos) / 1e9);
    }

    static void refused(String type) {
        REFUSALS.labelValues(type).inc();
    }

    static Response scrape() throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrometheusTextFormatWriter.create().write(text, PrometheusRegistry.defaultRegistry.scrape());
        return Response.ok(text.toByteArray())
                .header("Content-Type", PrometheusTextFormatWriter.CONTENT_TYPE)
                .build();
    }
}
