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
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.LogicalType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;

/** The one JSON configuration. What users send is read strictly, so that no part of it is silently ignored. */
public final class Json {
    public static final int MAX_DEPTH = 32;

    /** What is stored wraps what was sent in further levels. */
    public static final JsonMapper MAPPER = mapper(3 * MAX_DEPTH);

    private static final ObjectReader STRICT =
            mapper(MAX_DEPTH).reader().with(StreamReadFeature.STRICT_DUPLICATE_DETECTION);

    private Json() {}

    private static JsonMapper mapper(int depth) {
        return JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxNestingDepth(depth)
                                .maxNumberLength(100)
                                .build())
                        .build())
                .annotationIntrospector(new NullChecks())
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .withCoercionConfig(
                        LogicalType.Textual, text -> text.setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .build();
    }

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
            return requireWholeCharacters(STRICT.readTree(json));
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String where = at == null ? "" : " at line %d, column %d".formatted(at.getLineNr(), at.getColumnNr());
            String reason = e.getOriginalMessage().replaceAll("(?s)(,? from| \\(|: enable) ?[^(:]*(`|\\[Source).*", "");
            throw new BadInput("is not valid JSON" + where + ": " + reason);
        } catch (IOException e) {
            throw new BadInput("is not JSON in UTF-8");
        }
    }

    /** An escape can spell half of a surrogate pair, which is no character, and which other programs cannot read. */
    private static JsonNode requireWholeCharacters(JsonNode node) {
        if (node.isTextual()) {
            requireWholeCharacters(node.textValue());
        } else if (node.isArray()) {
            for (int i = 0; i < node.size(); i++) {
                try {
                    requireWholeCharacters(node.get(i));
                } catch (BadInput e) {
                    throw e.under(i);
                }
            }
        } else {
            for (Map.Entry<String, JsonNode> field : node.properties()) {
                try {
                    requireWholeCharacters(field.getKey());
                    requireWholeCharacters(field.getValue());
                } catch (BadInput e) {
                    throw e.under(field.getKey());
                }
            }
        }
        return node;
    }

    private static void requireWholeCharacters(String text) {
        int at = 0;
        while (at < text.length()) {
            int character = text.codePointAt(at);
            if (character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE) {
                throw new BadInput("holds half a character (a lone surrogate, U+%X); it may have been cut short"
                        .formatted(character));
            }
            at += Character.charCount(character);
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

    /** @throws BadInput unless the node is such a value, with no field missing or left over */
    public static <T> T convert(JsonNode node, Class<T> type) {
        try {
            T value = MAPPER.treeToValue(node, type);
            if (value == null) {
                throw new BadInput("is required");
            }
            return value;
        } catch (JsonProcessingException e) {
            throw MappingErrors.explain(e, node, type);
        }
    }

    /** For what this program has written itself. */
    public static JsonNode stored(String json) {
        return read(json, JsonNode.class);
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

    /** Exact, with every surrogate escaped. Stored rules versions are hashes of this text, so it must not change. */
    public static String write(Object value) {
        try {
            return new String(MAPPER.writeValueAsBytes(value), UTF_8);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For other programs. Where a text was cut between the halves of a character, the half becomes a question mark. */
    public static byte[] bytes(Object value) {
        try {
            return MAPPER.writeValueAsString(value).getBytes(UTF_8);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same, to go into a larger document. Text takes far less memory than the value that it was written from. */
    public static String text(Object value) {
        return new String(bytes(value), UTF_8);
    }
}
