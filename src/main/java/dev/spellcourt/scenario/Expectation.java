package dev.spellcourt.scenario;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Compares a ruling with the part of it that a scenario spells out. An object may hold more than is expected; a list
 * must match item by item, tags in any order; null expects nothing there; {@code has} and {@code lacks} look into a list
 * or a text.
 */
final class Expectation {
    private final List<String> differences = new ArrayList<>();

    private Expectation() {}

    static List<String> differences(JsonNode expected, JsonNode actual) {
        Expectation expectation = new Expectation();
        expectation.compare("", expected, actual);
        return expectation.differences;
    }

    private void compare(String path, JsonNode expected, JsonNode actual) {
        if (expected.isObject() && !actual.isObject() && (expected.has("has") || expected.has("lacks"))) {
            expected.properties().forEach(test -> search(path, test.getKey(), test.getValue(), actual));
        } else if (expected.isObject() && actual.isObject()) {
            expected.properties()
                    .forEach(field -> compare(
                            (path.isEmpty() ? "" : path + ".") + field.getKey(),
                            field.getValue(),
                            actual.path(field.getKey())));
        } else if (expected.isArray() && actual.isArray() && expected.size() == actual.size() && !path.equals("tags")) {
            IntStream.range(0, expected.size())
                    .forEach(i -> compare(path + "[" + i + "]", expected.get(i), actual.get(i)));
        } else if (!same(expected, actual)) {
            differences.add("expected " + path + " to be " + expected + ", but it is " + shown(actual));
        }
    }

    private void search(String path, String test, JsonNode wanted, JsonNode within) {
        boolean found = within.isTextual()
                ? within.asText().contains(wanted.asText())
                : within.valueStream()
                        .anyMatch(item -> differences(wanted, item).isEmpty());
        if (!test.equals(found ? "has" : "lacks")) {
            differences.add("expected that " + path + " " + test + " " + wanted + ", but it is " + shown(within));
        }
    }

    private static boolean same(JsonNode expected, JsonNode actual) {
        if (expected.isArray() && actual.isArray()) {
            return expected.size() == actual.size()
                    && expected.valueStream()
                            .collect(Collectors.toSet())
                            .equals(actual.valueStream().collect(Collectors.toSet()));
        }
        if (expected.isNumber() && actual.isNumber()) {
            return expected.decimalValue().compareTo(actual.decimalValue()) == 0;
        }
        // YAML reads a row such as 17 as a number.
        return expected.isNull()
                ? Json.isAbsent(actual)
                : expected.isValueNode()
                        && actual.isValueNode()
                        && expected.asText().equals(actual.asText());
    }

    private static String shown(JsonNode actual) {
        return actual.isMissingNode() ? "not there" : StringUtils.abbreviate(actual.toString(), 400);
    }
}
