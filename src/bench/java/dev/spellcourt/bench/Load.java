package dev.spellcourt.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** What wrk measured with 32 connections. */
record Load(double perSecond, double p99Millis) {
    /** Each request is "PATH KEY BODY"; without a body it is a GET. */
    static Load of(String address, List<String> requests, int seconds) throws IOException {
        Path file = Files.write(Bench.WORK.resolve("requests.txt"), requests);
        String[] figures = StringUtils.substringAfterLast(
                        Bench.output(
                                "wrk",
                                "-t1",
                                "-c32",
                                "-d" + seconds + "s",
                                "--timeout",
                                "30s",
                                "-s",
                                "src/bench/peers/requests.lua",
                                address,
                                "--",
                                file.toString()),
                        "\n")
                .split("\\s+");
        assertThat(figures[2]).as("failed requests").isEqualTo("0");
        return new Load(Double.parseDouble(figures[0]), Double.parseDouble(figures[1]));
    }

    static Load median(Turns<Load> turns, String name) {
        return new Load(turns.median(name, Load::perSecond), turns.median(name, Load::p99Millis));
    }
}
