package dev.spellcourt.table.transfer;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Audience;
import dev.spellcourt.table.Change;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.EntryIds;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.RulesSave;
import dev.spellcourt.table.RulesState;
import dev.spellcourt.table.SheetGroup;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.TableHeader;
import dev.spellcourt.table.log.WaitingActions;
import dev.spellcourt.table.rules.RuleVersions;
import dev.spellcourt.table.store.TableTransaction;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

    RuleVersions.RuleSet rules(JsonNode part) {
        RuleVersions.RuleSet rules = Json.convert(part, RuleVersions.RuleSet.class);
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

    /** Gives the document as its own type. */
    Object document(String kindName, String id, JsonNode body) {
        require(DOCUMENT_ID.matcher(id).matches(), "", "cannot be an id");
        DocumentKind<?> kind = TableExport.KINDS.stream()
                .filter(known -> known.name().equals(kindName) && known.hasId(id))
                .findFirst()
                .orElseThrow(() -> new BadInput("is of no known kind"));
        Object document = Json.convert(body, kind.type());
        if (document instanceof RulesState state) {
            noteVersions(state);
        } else if (document instanceof RulesSave save) {
            require(id.equals(Long.toString(save.number())), "number", "must be " + id);
            versionsUsed.add(save.rulesVersion());
        } else if (document instanceof SheetGroup group) {
            require(!group.sheets().containsValue(null), "", "must hold sheets");
            untouched.add(id);
        }
        return document;
    }

    private void noteVersions(RulesState state) {
        versionsUsed.addAll(List.of(state.version(), state.base()));
    }

    LogEntry entry(JsonNode part) {
        LogEntry entry = LogEntry.read(part);
        // Jackson skips unknown fields beside unwrapped ones.
        JsonNode understood = Json.tree(entry);
        part.forEachEntry((field, value) -> require(
                understood.has(field) || value.isNull() || (value.isArray() && value.isEmpty()),
                field,
                "is not a field of this entry"));
        EntryHead head = entry.head();
        String due = EntryIds.after(lastEntry, head.audience());
        require(head.id().equals(due), "id", "must be " + due + "; the log may lack an entry");
        require(head.audience().id().matches("[\\w-]{1,64}"), "audience", "must be all, gm or a character's id");
        requireEarlier("previous", head.previous());
        requireEarlier("about", head.about());
        versionsUsed.add(head.rulesVersion());
        for (Change<?> change : head.changes()) {
            require(
                    DOCUMENT_ID.matcher(change.id()).matches()
                            && change.documentKind().hasId(change.id()),
                    "changes",
                    "must be of a character, the world or the rules");
            if (change instanceof Change.OfRules rules) {
                noteVersions(rules.before());
            }
        }
        if (entry instanceof LogEntry.OfAction action) {
            requireSeats(action);
        }
        lastEntry = EntryIds.position(head.id());
        if (head.audience().equals(Audience.GM_ONLY)) {
            gmEntries.add(head.id());
        }
        return entry;
    }

    private void requireSeats(LogEntry.OfAction entry) {
        int seats = entry.seats().size();
        StoredRequest request = entry.request();
        require(
                request == null || seats == 1 + request.others().size(),
                "seats",
                "must name the actor and each of the others");
        BadInput.at(
                "play.rolls", () -> Request.ROLLS.read(Json.tree(entry.play().rolls())));
        if (request != null) {
            BadInput.at("request", () -> Request.read(Json.tree(request)));
        }
        if (entry instanceof LogEntry.Ruled ruled) {
            untouchedUsed.addAll(ruled.untouched());
            require(seats == 1 + ruled.ruling().others().size(), "seats", "must name the actor and each of the others");
            require(
                    Stream.of(ruled.ruling().ended(), ruled.ruling().began())
                            .flatMap(List::stream)
                            .allMatch(effect -> isSeat(effect.seat(), seats)),
                    "ruling.ended",
                    "or ruling.began names a seat that there is not");
            require(
                    ruled.ruling().changes().stream().allMatch(change -> isSeat(change.seat(), seats)),
                    "ruling.changes",
                    "names a seat that there is not");
            require(
                    ruled.ruling().checks().stream()
                            .allMatch(check -> check.seat() != null && isSeat(check.seat(), seats)),
                    "ruling.checks",
                    "names a seat that there is not");
        }
    }

    private static boolean isSeat(@Nullable Integer seat, int seats) {
        return seat == null || (seat >= 0 && seat < seats);
    }

    /** Call once all parts are stored. */
    void whole(TableTransaction table, Function<String, Rulebook> books) {
        TableHeader header = table.header();
        require(header.position() == lastEntry, "entries", "is cut short");
        requireEarlier("header.lastChange", header.lastChange());
        require(
                header.joined()
                                >= table.all(DocumentKind.CHARACTER).values().stream()
                                        .filter(sheet -> sheet.npc() == null)
                                        .count()
                        && header.joined() < Integer.MAX_VALUE / 2,
                "header.joined",
                "must count every character who has joined");
        require(untouched.containsAll(untouchedUsed), "documents.untouched", "lacks sheets that the log refers to");
        int saves = table.all(DocumentKind.SAVE).size();
        require(
                saves > 0 && table.get(DocumentKind.SAVE_COUNT).orElse(0) == saves,
                "documents.version.count",
                "must be the number of versions");
        for (String version : versionsUsed) {
            String system = systems.get(bases.getOrDefault(version, version));
            require(
                    system != null,
                    "rules",
                    "lacks version " + BadInput.shorten(version) + ", or its files were changed");
            require(
                    table.system().equals(system) && !table.system().contains("\0"),
                    "system",
                    "must be that of the rules");
        }
        String version = table.get(DocumentKind.RULES)
                .orElseThrow(() -> new BadInput("documents.rules.rules", "is required"))
                .version();
        require(
                books.apply(version).version().equals(version),
                "documents.rules.rules.version",
                "must be that of the rules");
        table.all(DocumentKind.WAITING).forEach((slot, entry) -> waiting(table, slot, entry, books));
    }

    private void waiting(TableTransaction table, String slot, String id, Function<String, Rulebook> books) {
        String field = "documents.waiting." + slot;
        requireEarlier(field, id);
        if (!(table.entry(id).orElseThrow().entry() instanceof LogEntry.OfAction entry)
                || entry.needs() == null
                || WaitingActions.slotsOf(entry.play().actor()).noneMatch(slot::equals)) {
            throw new BadInput(field, "must be an entry in which this character waits");
        }
        Action action = books.apply(entry.head().rulesVersion())
                .actions()
                .get(entry.play().action());
        require(
                action != null
                        && entry.play()
                                .input()
                                .propertyStream()
                                .allMatch(given -> action.input().properties().containsKey(given.getKey())),
                field,
                "waits with an action or an input that its rules do not have");
    }

    private void requireEarlier(String field, @Nullable String id) {
        require(
                id == null
                        || gmEntries.contains(id)
                        || (id.matches("[1-9]\\d{0,8}") && EntryIds.position(id) <= lastEntry),
                field,
                "must be the id of an earlier entry");
    }

    private static void require(boolean holds, String field, String otherwise) {
        if (!holds) {
            throw new BadInput(field, otherwise);
        }
    }
}
