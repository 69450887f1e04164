package dev.spellcourt.table;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Books;
import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.ruling.Chat;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.access.Credentials;
import dev.spellcourt.table.access.TableAccess;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.access.TableView;
import dev.spellcourt.table.access.Tables;
import dev.spellcourt.table.play.CharacterEdits;
import dev.spellcourt.table.play.Replay;
import dev.spellcourt.table.play.TableActions;
import dev.spellcourt.table.play.TableEdits;
import dev.spellcourt.table.rules.RuleVersions;
import dev.spellcourt.table.store.Batcher;
import dev.spellcourt.table.store.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A table in a database of its own, seen through one key, with no server. Commands are YAML. */
public record LocalTable(Tables tables, String id, Credentials credentials, String character) {
    private static final Tables TABLES = open();

    private static Tables open() {
        try {
            Path data = Files.createTempDirectory(Path.of("target"), "tables");
            Database database = Database.sqlite(data.resolve("test.db"));
            return new Tables(database, new RuleVersions(database, new LiveRules(Books.SHIPPED, Books.LOADER, data)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As its GM sees it. */
    public static LocalTable of(String system) {
        JsonNode made =
                TABLES.create(new Commands.CreateTable("Thursday", system, null, null), Credentials.of("owner"));
        return new LocalTable(
                TABLES,
                made.path("id").asText(),
                Credentials.of(made.path("gmKey").asText()),
                "");
    }

    public static <T> T command(String yaml, Class<T> type) {
        return Json.convert(Books.json(yaml), type);
    }

    public TableAccess access() {
        return tables.access(id, credentials);
    }

    /** Gives the table as the new character's player sees it. */
    public LocalTable add(String sheet) {
        JsonNode made = access().writeAsGm(context ->
                new CharacterEdits(context).add(command("{sheet: " + sheet + "}", Commands.AddCharacter.class)));
        return new LocalTable(
                tables,
                id,
                Credentials.of(made.path("playerKey").asText()),
                made.path("id").asText());
    }

    /** Gives the answer, with the ids of the copies. */
    public JsonNode addNpc(String fields) {
        return access().writeAsGm(context ->
                new CharacterEdits(context).add(command("{npc: true, " + fields + "}", Commands.AddCharacter.class)));
    }

    public void editCharacter(String character, String fields) {
        change(context ->
                new CharacterEdits(context).edit(character, command("{" + fields + "}", Commands.EditCharacter.class)));
    }

    public void settings(String fields) {
        change(context ->
                new TableEdits(context).changeSettings(command("{" + fields + "}", Commands.ChangeSettings.class)));
    }

    public JsonNode odds(String action, String fields) {
        return Json.tree(access().odds(context ->
                        new TableActions(context).odds(action, command("{" + fields + "}", Commands.StartAction.class)))
                .get());
    }

    /** The table, its log, and each ruling as a chat message. */
    public String everything() {
        JsonNode log = view(view -> view.log(Optional.empty(), false, 100).toList());
        return view(TableView::table) + " " + log
                + log.findValues("ruling").stream()
                        .map(ruling -> Chat.of(ruling, "The action", false))
                        .toList();
    }

    public JsonNode act(String action, String fields) {
        return play(context ->
                new TableActions(context).start(action, command("{" + fields + "}", Commands.StartAction.class)));
    }

    public JsonNode act(String action, LocalTable actor, String fields) {
        return act(action, "actor: " + actor.character + ", " + fields);
    }

    public JsonNode resume(String name, String fields) {
        return play(
                context -> new TableActions(context).resume(name, command("{" + fields + "}", Commands.Answers.class)));
    }

    public JsonNode choose(JsonNode ruling, String choices) {
        return play(context -> new Replay(context, ruling.path("entry").asText())
                .choose(command("{choices: {" + choices + "}}", Commands.RecordChoices.class)));
    }

    private JsonNode play(Function<TableContext, LogEntry.OfAction> work) {
        return Json.tree(Batcher.await(access().play(work)));
    }

    public void edit(LocalTable player, String sheet) {
        editCharacter(player.character, "sheet: " + sheet);
    }

    public void editWorld(String world) {
        change(context ->
                new TableEdits(context).editWorld(command("{world: " + world + "}", Commands.EditWorld.class)));
    }

    public void remove(LocalTable player) {
        change(context -> new CharacterEdits(context).remove(player.character));
    }

    public void undo() {
        change(context -> new TableEdits(context).undo(new Commands.Undo(null)));
    }

    public void houseRules(Map<String, String> files) {
        change(context -> context.rules().save(new HouseRules.Edit(null, null, files)));
    }

    public void houseRule(String drl) {
        houseRules(Map.of("house.drl", drl));
    }

    private void change(Consumer<TableContext> work) {
        access().writeAsGm(context -> {
            work.accept(context);
            return true;
        });
    }

    public JsonNode view(Function<TableView, Object> part) {
        return Json.tree(access().view(part));
    }

    public JsonNode sheet(LocalTable player) {
        return view(view -> view.character(player.character)).path("sheet");
    }

    public JsonNode waiting() {
        return view(TableView::table).path("waiting");
    }
}
