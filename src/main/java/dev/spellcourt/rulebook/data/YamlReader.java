package dev.spellcourt.rulebook.data;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Unquoted;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/** Builds a JSON tree from YAML events, and notes whatever would otherwise change or drop a value in silence. */
final class YamlReader {
    /** The scanner's time grows with the square of a token's length. */
    private static final int MAX_LINE = 100_000;

    private static final int MAX_REPEATED = 100_000;
    /** A long text counts as several values. */
    private static final int CHARACTERS_PER_VALUE = 50;

    private static final Set<String> NULLS = Set.of("", "~", "null");
    private static final Pattern UNCLEAR_NULL = Pattern.compile("Null|NULL");
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("(?m)(?:^[ -]*+|:)\\xA0");
    private static final String QUOTE_IT = "If it is text, put quotation marks around it.";

    /**
     * What a file holds.
     *
     * @param root a missing node if there is nothing
     * @param itemPlaces where each item starts, if the root is a list
     * @param faults what a file must not have, but does not keep a stored one from being read
     */
    record Document(JsonNode root, SourceLine place, List<SourceLine> itemPlaces, List<Fault> faults) {}

    private record Anchored(JsonNode node, long values, int height) {}

    private final Source source;
    private final Parser parser;
    private final List<Fault> faults = new ArrayList<>();
    private final List<SourceLine> itemPlaces = new ArrayList<>();
    private final Map<String, Anchored> anchors = new HashMap<>();
    private final Map<String, SourceLine> unusedScalarAnchors = new LinkedHashMap<>();
    private long values;
    private long repeated;
    private int deepest;

    private YamlReader(Source source) {
        this.source = source;
        String text = source.text().replace("\r\n", "\n");
        if (text.lines().anyMatch(line -> line.length() > MAX_LINE)) {
            int before = (int)
                    text.lines().takeWhile(line -> line.length() <= MAX_LINE).count();
            note(source.at(before + 1), "This line has more than " + MAX_LINE + " characters.", "Break it up.");
            text = text.lines().map(line -> StringUtils.left(line, MAX_LINE)).collect(joining("\n"));
        }
        parser = new ParserImpl(new StreamReader(text), new LoaderOptions());
    }

    /** @throws BrokenRules if the file is not YAML */
    static Document read(Source source) {
        return new YamlReader(source).document();
    }

    private Document document() {
        JsonNode root = MissingNode.getInstance();
        SourceLine place = source.at(0);
        try {
            next();
            if (next().is(Event.ID.DocumentStart)) {
                Event first = next();
                place = placeOf(first);
                root = node(first, 0);
                noteFurtherDocuments();
            }
        } catch (BrokenRules broken) {
            if (faults.isEmpty() && root.isMissingNode()) {
                throw broken;
            }
            faults.addAll(broken.faults());
        }
        unusedScalarAnchors.forEach(
                (name, at) -> note(at, "\"&" + name + "\" is read as an anchor, which nothing uses.", QUOTE_IT));
        return new Document(root, place, itemPlaces, faults);
    }

    /** A closing {@code ---} with nothing below it loses nothing. */
    private void noteFurtherDocuments() {
        SourceLine start = source.at(0);
        for (Event event = next(); !event.is(Event.ID.StreamEnd); event = next()) {
            if (event.is(Event.ID.DocumentStart)) {
                start = placeOf(event);
            } else if (event instanceof NodeEvent
                    && !(event instanceof ScalarEvent scalar
                            && scalar.getValue().isEmpty())) {
                note(start, "A second document starts here.", "Remove the \"---\" line.");
                return;
            }
        }
    }

    private JsonNode node(Event event, int depth) {
        if (event instanceof AliasEvent alias) {
            return alias(alias, depth);
        }
        long valuesBefore = values++;
        int deepestBefore = deepest;
        deepest = depth;
        JsonNode node = event instanceof ScalarEvent scalar
                ? scalar(scalar)
                : collection((CollectionStartEvent) event, depth + 1);
        anchor((NodeEvent) event, new Anchored(node, values - valuesBefore, deepest - depth));
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private void anchor(NodeEvent event, Anchored value) {
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), value);
            if (event instanceof ScalarEvent) {
                unusedScalarAnchors.put(event.getAnchor(), placeOf(event));
            }
        }
    }

    private JsonNode alias(AliasEvent alias, int depth) {
        String name = alias.getAnchor();
        Anchored anchored = anchors.get(name);
        unusedScalarAnchors.remove(name);
        if (anchored == null) {
            note(
                    placeOf(alias),
                    "\"*%s\" is read as an alias, but no \"&%s\" comes before it.".formatted(name, name),
                    QUOTE_IT);
        } else if (repeated + anchored.values() > MAX_REPEATED) {
            note(placeOf(alias), "The aliases repeat more than " + MAX_REPEATED + " values.", "Split the file.");
        } else {
            checkDepth(depth + anchored.height(), alias);
            repeated += anchored.values();
            values += anchored.values();
            return anchored.node();
        }
        return TextNode.valueOf(name);
    }

    private JsonNode scalar(ScalarEvent scalar) {
        String text = scalar.getValue();
        values += text.length() / CHARACTERS_PER_VALUE;
        if (Tag.STR.getValue().equals(scalar.getTag())) {
            return TextNode.valueOf(text);
        }
        noteTag(scalar.getTag(), scalar);
        if (!scalar.isPlain() && scalar.getTag() == null) {
            return TextNode.valueOf(text);
        }
        if (UNCLEAR_NULL.matcher(text).matches()) {
            note(placeOf(scalar), text + " may be text, or no value.", "Write \"" + text + "\", or null.");
            return NullNode.getInstance();
        }
        return NULLS.contains(text) ? NullNode.getInstance() : Unquoted.of(text);
    }

    private JsonNode collection(CollectionStartEvent start, int depth) {
        noteTag(start.getTag(), start);
        checkDepth(depth, start);
        if (start.is(Event.ID.MappingStart)) {
            return object(depth);
        }
        ArrayNode list = Json.array();
        for (Event item = next(); !item.is(Event.ID.SequenceEnd); item = next()) {
            if (depth == 1) {
                itemPlaces.add(placeOf(item));
            }
            list.add(node(item, depth));
        }
        return list;
    }

    private ObjectNode object(int depth) {
        ObjectNode object = Json.object();
        List<ObjectNode> merged = new ArrayList<>();
        for (Event event = next(); !event.is(Event.ID.MappingEnd); event = next()) {
            if (!(event instanceof ScalarEvent key)) {
                throw placeOf(event).broken("The name of a field must be text.", QUOTE_IT);
            }
            String name = key.getValue();
            values += name.length() / CHARACTERS_PER_VALUE;
            anchor(key, new Anchored(TextNode.valueOf(name), 1L + name.length() / CHARACTERS_PER_VALUE, 0));
            if (!Tag.STR.getValue().equals(key.getTag())) {
                noteTag(key.getTag(), key);
            }
            JsonNode value = node(next(), depth);
            if (key.isPlain() && name.equals("<<")) {
                merged.addAll(objectsToMerge(value, key));
            } else if (object.replace(name, value) != null) {
                throw placeOf(key).broken("The field \"" + name + "\" is given twice.", "Rename or delete one.");
            }
        }
        merged.forEach(other -> other.forEachEntry(object::putIfAbsent));
        return object;
    }

    private List<ObjectNode> objectsToMerge(JsonNode value, Event key) {
        List<JsonNode> items = value.isArray() ? value.valueStream().toList() : List.of(value);
        if (!items.stream().allMatch(JsonNode::isObject)) {
            note(placeOf(key), "\"<<\" merges only objects.", "Write <<: *name, or quote \"<<\" if it is a name.");
            return List.of(Json.object().set("<<", value));
        }
        return items.stream().map(ObjectNode.class::cast).toList();
    }

    private void checkDepth(int depth, Event event) {
        deepest = Math.max(deepest, depth);
        if (depth > Json.MAX_DEPTH) {
            note(
                    placeOf(event),
                    "This nests more than " + Json.MAX_DEPTH + " deep.",
                    "Check the brackets and indents.");
            throw new BrokenRules(faults);
        }
    }

    private void noteTag(@Nullable String tag, Event event) {
        if (tag != null) {
            note(
                    placeOf(event),
                    "\"" + tag.replace(Tag.PREFIX, "!!") + "\" is read as a tag, which means nothing here.",
                    QUOTE_IT);
        }
    }

    private void note(SourceLine place, String message, String hint) {
        if (faults.size() < BrokenRules.MOST_REPORTED) {
            faults.add(place.fault(message, hint));
        }
    }

    private Event next() {
        try {
            return parser.getEvent();
        } catch (MarkedYAMLException e) {
            throw notYaml(source.at(e.getProblemMark().getLine() + 1), e.getProblem());
        } catch (ReaderException e) {
            throw notYaml(
                    source.atOffset(Math.max(0, source.text().indexOf(e.getCodePoint()))),
                    "it has the control character U+%04X".formatted(e.getCodePoint()));
        } catch (YAMLException e) {
            throw notYaml(source.at(0), requireNonNullElse(e.getMessage(), "it cannot be read"));
        }
    }

    private static BrokenRules notYaml(SourceLine place, String reason) {
        boolean noBreakSpace = NO_BREAK_SPACE.matcher(place.source().text()).find();
        return place.broken(
                "This is not valid YAML: " + StringUtils.stripEnd(reason, ".") + ".",
                noBreakSpace
                        ? "The file has a no-break space after a colon or in an indent. Type a plain space there."
                        : "Indent with spaces, and quote text that holds a colon or a comma, or starts with a sign.");
    }

    private SourceLine placeOf(Event event) {
        return source.at(event.getStartMark().getLine() + 1);
    }
}
