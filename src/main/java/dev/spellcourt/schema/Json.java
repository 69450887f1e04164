package dev.spellcourt.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import org.apache.commons.lang3.math.NumberUtils;

/** The one JSON configuration, strict enough that no part of a document is silently ignored. */
public final class Json {
    public static final int MAX_DEPTH = 32;

    public static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .maxNumberLength(100)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .build();

    private Json() {}

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    public static ArrayNode array() {
        return JsonNodeFactory.instance.arrayNode();
    }

    public static ArrayNode array(Collection<String> texts) {
        ArrayNode array = array();
        texts.forEach(array::add);
        return array;
    }

    /** A field that is left out and one that is null mean the same. */
    public static boolean isAbsent(JsonNode node) {
        return node instanceof MissingNode || node instanceof NullNode;
    }

    /** @throws BadInput if the bytes are not JSON */
    public static JsonNode parse(byte[] json) {
        try {
            return MAPPER.readTree(json);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String where = at == null ? "" : " at line %d, column %d".formatted(at.getLineNr(), at.getColumnNr());
            String reason = e.getOriginalMessage().replaceAll("(?s)(,? from| \\(|: enable) ?[^(:]*(`|\\[Source).*", "");
            throw new BadInput("is not valid JSON" + where + ": " + reason);
        } catch (IOException e) {
            throw new BadInput("is not JSON in UTF-8");
        }
    }

    public static JsonNode parse(String json) {
        return parse(json.getBytes(UTF_8));
    }

    public static <T> T read(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads one value out of a longer document. */
    public static <T> T next(JsonParser parser, Class<T> type) throws IOException {
        return MAPPER.readerFor(type)
                .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .readValue(parser);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    public static <T extends JsonNode> T tree(Object value) {
        return MAPPER.valueToTree(value);
    }

    /** Sets the field at a dotted path such as {@code input.level}, making the objects on the way. */
    public static void set(ObjectNode root, String path, JsonNode value) {
        String[] names = path.split("\\.", -1);
        JsonNode at = root;
        for (int i = 0; i < names.length - 1; i++) {
            at = at.isArray()
                    ? at.path(NumberUtils.toInt(names[i], -1))
                    : at instanceof ObjectNode object && !at.has(names[i])
                            ? object.putObject(names[i])
                            : at.path(names[i]);
        }
        if (!(at instanceof ObjectNode parent)) {
            throw new BadInput(BadInput.shorten(path), "leads through something that is no object");
        }
        parent.set(names[names.length - 1], value);
    }

    /** The same text whatever the order of an object's fields. */
    public static String canonical(JsonNode node) {
        try {
            return MAPPER.writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED).writeValueAsString(node);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String write(Object value) {
        return new String(bytes(value), UTF_8);
    }

    public static byte[] bytes(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
