package dev.spellcourt.rulebook.compile;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toUnmodifiableSet;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A getter or setter that a rule calls.
 *
 * @param type the static type that it is called on, which may only inherit the field
 * @param property its name without "get", "is" or "set"
 */
public record Accessor(String type, String property) {
    /** The accessors of each rule, by the rule's name, as they are cached beside the classes. */
    static byte[] serialize(Map<String, Set<Accessor>> byRule) {
        Properties file = new Properties();
        byRule.forEach((rule, accessors) -> file.setProperty(
                rule,
                accessors.stream()
                        .map(each -> each.type + "." + each.property)
                        .sorted()
                        .collect(joining(" "))));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            file.store(bytes, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static Map<String, Set<Accessor>> deserialize(byte[] bytes) {
        Properties file = new Properties();
        try {
            file.load(new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, Set<Accessor>> byRule = new HashMap<>();
        for (String rule : file.stringPropertyNames()) {
            byRule.put(
                    rule,
                    Stream.of(StringUtils.split(file.getProperty(rule)))
                            .map(each -> new Accessor(
                                    StringUtils.substringBefore(each, '.'), StringUtils.substringAfter(each, '.')))
                            .collect(toUnmodifiableSet()));
        }
        return byRule;
    }
}
