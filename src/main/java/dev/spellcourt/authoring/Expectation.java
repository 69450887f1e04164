package dev.spellcourt.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Unquoted;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
            differences.add("expected " + path + " to be " + shown(expected) + ", but it is " + shown(actual));
        }
    }

    private void search(String path, String test, JsonNode wanted, JsonNode within) {
        boolean found = within.isTextual()
                ? within.asText().contains(wanted.asText())
                : within.valueStream()
                        .anyMatch(item -> differences(wanted, item).isEmpty());
        if (!test.equals(found ? "has" : "lacks")) {
            differences.add(
                    "expected that " + path + " " + test + " " + shown(wanted) + ", but it is " + shown(within));
        }
    }

    private static boolean same(JsonNode expected, JsonNode actual) {
        if (expected.isArray() && actual.isArray()) {
            return expected.size() == actual.size() && texts(expected).equals(texts(actual));
        }
        JsonNode value = actual.isTextual() ? expected : Unquoted.asValue(expected);
        if (value.isNumber() && actual.isNumber()) {
            return value.decimalValue().compareTo(actual.decimalValue()) == 0;
        }
        return value.isNull()
                ? Json.isAbsent(actual)
                : value.isValueNode() && actual.isValueNode() && value.asText().equals(actual.asText());
    }

    private static Set<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).collect(Collectors.toSet());
    }

    private static String shown(JsonNode value) {
        return value.isMissingNode() ? "not there" : StringUtils.abbreviate(value.toString(), 400);
    }
}
