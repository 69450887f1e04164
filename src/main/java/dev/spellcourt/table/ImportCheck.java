package dev.spellcourt.table;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Text;
import dev.spellcourt.table.store.RuleStore;
import dev.spellcourt.table.store.TableStore;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** Checks each part of an export as it is read, and at last that the parts fit together, since a file may be edited by hand. */
final class ImportCheck {
    private static final Pattern DOCUMENT_ID = Pattern.compile("(?!(gm|all)$)[\\w-]{1,64}");

    /** For each rules version in the file, its system, or the version that it is laid over. */
    private final Map<String, String> systems = new HashMap<>();

    private final Map<String, String> bases = new HashMap<>();
    private final Set<String> versionsUsed = new TreeSet<>();
    private final Set<String> untouched = new HashSet<>();
    private final Set<String> untouchedUsed = new TreeSet<>();
    private final Set<String> gmEntries = new HashSet<>();
    private long lastEntry;

    private record RulesState(
            String version,
            String base,
            @Nullable String refused,
            @Nullable List<Fault> faults) {}

    /** What is logged in place of a ruling while an input of the GM's is missing. */
    private record InputWanted(Ruling.Status status, String summary, String rulesVersion, ObjectNode needs) {}

    Editions.RuleSet rules(JsonNode part) {
        Editions.RuleSet rules = Json.convert(part, Editions.RuleSet.class);
        if (rules.system() != null && rules.files() != null && rules.base() == null && rules.house() == null) {
            systems.put(rules.version(), rules.system());
        } else if (rules.base() != null
                && rules.house() != null
                && !rules.house().isNone()
                && rules.files() == null) {
            bases.put(rules.version(), rules.base());
        } else {
            throw new BadInput("must hold either system and files, or base and house");
        }
        return rules;
    }

    void document(String kind, String id, JsonNode body) {
        require(DOCUMENT_ID.matcher(id).matches(), "", "cannot be an id");
        switch (kind) {
            case Characters.KIND, Characters.WORLD -> Json.convert(body, Kept.class);
            case Plays.WAITING -> Text.SHORT.read(body);
            case TableRules.KIND -> {
                RulesState state = Json.convert(body, RulesState.class);
                versionsUsed.addAll(List.of(state.version(), state.base()));
            }
            case TableRules.VERSIONS -> {
                if (!id.equals("count")) {
                    RuleStore.Saved save = Json.convert(body, RuleStore.Saved.class);
                    require(id.equals(Long.toString(save.number())), "number", "must be " + id);
                    versionsUsed.add(save.rulesVersion());
                }
            }
            case UntouchedSheets.KIND -> {
                require(body.isObject() && body.valueStream().allMatch(JsonNode::isObject), "", "must hold sheets");
                untouched.add(id);
            }
            default -> throw new BadInput("is of no known kind");
        }
    }

    TableStore.EntryRow entry(JsonNode part) {
        LogEntry entry = Json.convert(part, LogEntry.class);
        String due = LogEntry.idAfter(lastEntry, entry.audience());
        require(entry.id().equals(due), "id", "must be " + due + "; the log may lack an entry");
        require(entry.audience().matches("[\\w-]{1,64}"), "audience", "must be all, gm or a character's id");
        requireEarlier("previous", entry.previous());
        requireEarlier("about", entry.about());
        versionsUsed.add(entry.rulesVersion());
        untouchedUsed.addAll(entry.untouched());
        for (LogEntry.Change change : entry.changes()) {
            boolean rules = change.kind().equals(TableRules.KIND);
            require(
                    rules
                            ? change.before() != null
                            : change.kind().equals(Characters.KIND)
                                    || change.kind().equals(Characters.WORLD),
                    "changes",
                    "must be of a character, the world or the rules");
            try {
                document(
                        change.kind(),
                        change.id(),
                        requireNonNullElse(change.before(), new Kept(Json.object(), List.of()).document()));
            } catch (BadInput e) {
                throw e.under("changes");
            }
        }
        if (ObjectUtils.anyNotNull(entry.play(), entry.seats(), entry.disclosure(), entry.request(), entry.ruling())) {
            ruling(entry);
        }
        lastEntry = LogEntry.position(entry.id());
        if (entry.audience().equals(Visit.GM)) {
            gmEntries.add(entry.id());
        }
        return entry.row();
    }

    private static void ruling(LogEntry entry) {
        List<String> seats = entry.seats();
        JsonNode json = entry.ruling();
        if (entry.play() == null || seats == null || entry.disclosure() == null || json == null) {
            throw new BadInput("must hold play, seats, disclosure and ruling together");
        }
        require(entry.play().input().isObject(), "play.input", "must be an object");
        JsonNode asked = entry.request();
        if (asked == null) {
            BadInput.at("ruling", () -> Json.convert(json, InputWanted.class));
            require(entry.disclosure() == LogEntry.Disclosure.SUMMARY, "request", "is required");
            return;
        }
        Request request = BadInput.at("request", () -> Request.read(asked));
        ObjectNode filled = json.isObject() ? json.deepCopy() : Json.object();
        filled.path("others")
                .valueStream()
                .filter(other -> other.isObject() && !other.has("sheet"))
                .forEach(other -> ((ObjectNode) other).putObject("sheet"));
        Ruling ruling = BadInput.at("ruling", () -> Json.convert(filled, Ruling.class));
        require(request.rolls() != null, "request.rolls", "is required");
        require(
                seats.size() == 1 + request.others().size()
                        && seats.size() == 1 + ruling.others().size(),
                "seats",
                "must name the actor and each of the others");
        require(
                ruling.ended().stream()
                        .allMatch(ended -> ended.seat() == null || (ended.seat() >= 0 && ended.seat() < seats.size())),
                "ruling.ended",
                "names a seat that there is not");
    }

    /** Call once all parts are stored. */
    void whole(Sitting table, Function<String, Rulebook> books) {
        Header header = table.header();
        require(header.position() == lastEntry, "entries", "is cut short");
        requireEarlier("header.lastChange", header.lastChange());
        SortedMap<String, JsonNode> characters = table.all(Characters.KIND);
        require(
                header.joined() >= characters.size() && header.joined() < Integer.MAX_VALUE / 2,
                "header.joined",
                "must count every character who has joined");
        require(
                untouched.containsAll(untouchedUsed),
                "documents." + UntouchedSheets.KIND,
                "lacks sheets that the log refers to");
        SortedMap<String, JsonNode> saves = table.all(TableRules.VERSIONS);
        require(
                saves.size() > 1 && IntNode.valueOf(saves.size() - 1).equals(saves.get("count")),
                "documents.version.count",
                "must be the number of versions");
        for (String version : versionsUsed) {
            String system = systems.get(bases.getOrDefault(version, version));
            require(
                    system != null,
                    "rules",
                    "lacks version " + BadInput.shorten(version) + ", or its files were changed");
            require(
                    table.row().system().equals(system) && !table.row().system().contains("\0"),
                    "system",
                    "must be that of the rules");
        }
        String version = table.get(TableRules.KIND, TableRules.KIND)
                .orElseThrow(() -> new BadInput("documents.rules.rules", "is required"))
                .path("version")
                .asText();
        require(
                books.apply(version).version().equals(version),
                "documents.rules.rules.version",
                "must be that of the rules");
        table.all(Plays.WAITING).forEach((character, entry) -> waiting(table, character, entry.asText(), books));
    }

    private void waiting(Sitting table, String character, String id, Function<String, Rulebook> books) {
        String field = "documents.waiting." + character;
        requireEarlier(field, id);
        LogEntry entry = table.entry(id).orElseThrow();
        Play play = entry.play();
        if (play == null
                || entry.ruling() == null
                || !entry.ruling().has("needs")
                || !Plays.waiter(play).equals(character)) {
            throw new BadInput(field, "must be an entry in which this character waits");
        }
        Action action = books.apply(entry.rulesVersion()).actions().get(play.action());
        require(
                action != null
                        && play.input()
                                .propertyStream()
                                .allMatch(given -> action.input().properties().containsKey(given.getKey())),
                field,
                "waits with an action or an input that its rules do not have");
    }

    private void requireEarlier(String field, @Nullable String id) {
        require(
                id == null
                        || gmEntries.contains(id)
                        || (id.matches("[1-9]\\d{0,8}") && LogEntry.position(id) <= lastEntry),
                field,
                "must be the id of an earlier entry");
    }

    private static void require(boolean holds, String field, String otherwise) {
        if (!holds) {
            throw new BadInput(field, otherwise);
        }
    }
}
