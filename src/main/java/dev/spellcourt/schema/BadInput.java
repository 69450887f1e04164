package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;

/** A value that cannot be used. Each enclosing reader adds its part of the path as the exception passes. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int SHOWN = 80;

    private final String field;
    private final String reason;
    private final transient List<String> rules;

    /** The reason continues a sentence that starts with the field's path: "must be a number". */
    public BadInput(String reason) {
        this("", reason);
    }

    public BadInput(String field, String reason) {
        this(field, reason, List.of());
    }

    /** The rules are those that had fired, if one of them found the fault. */
    public BadInput(String field, String reason, List<String> rules) {
        super(null, null, false, false);
        this.field = field;
        this.reason = reason;
        this.rules = rules;
    }

    public static BadInput expected(String what, JsonNode found) {
        return new BadInput(
                "must be " + what + ", not " + shorten(found.isMissingNode() ? "nothing" : found.toString()));
    }

    public static String shorten(String text) {
        return StringUtils.abbreviate(text, SHOWN);
    }

    public BadInput under(String parent) {
        return new BadInput(shorten(parent) + (field.isEmpty() || field.startsWith("[") ? "" : ".") + field, reason);
    }

    public BadInput under(int index) {
        return under("[" + index + "]");
    }

    /** Runs a reader of the named part of a document. */
    public static <T> T at(String field, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BadInput e) {
            throw e.under(field);
        }
    }

    @Override
    public String getMessage() {
        return (field.isEmpty() ? "The request" : field) + " " + reason + (reason.endsWith("?") ? "" : ".");
    }

    public String field() {
        return field;
    }

    public String reason() {
        return reason;
    }

    public List<String> rules() {
        return rules;
    }
}
