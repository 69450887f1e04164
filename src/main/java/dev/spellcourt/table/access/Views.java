package dev.spellcourt.table.access;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.ruling.Chat;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.OmittedIfFalse;
import dev.spellcourt.table.ActionError;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.LoggedEntry;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.store.TableTransaction;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a {@link TableView} gives. A part that is null is left out. docs/tables.md says who gets which. */
public final class Views {
    private Views() {}

    public record Table(
            String id,
            String name,
            String system,
            String rulesVersion,
            boolean playersThrow,
            boolean trustPlayers,
            @OmittedIfEmpty Map<String, ObjectNode> standingInputs,
            Viewer you,
            @Nullable String status,
            @JsonUnwrapped World world,
            List<Character> characters,
            List<Entry> waiting,
            @Nullable LastChange lastChange,
            @Nullable List<Fault> faults) {
        static Table of(
                TableContext context,
                @Nullable String status,
                World world,
                List<Character> characters,
                List<Entry> waiting,
                @Nullable LastChange lastChange,
                @Nullable List<Fault> faults) {
            TableTransaction table = context.table();
            return new Table(
                    table.id(),
                    table.header().name(),
                    table.system(),
                    context.rules().state().version(),
                    table.header().playersThrow(),
                    table.header().trustPlayers(),
                    context.viewer().isGm() ? table.header().standingInputs() : Map.of(),
                    context.viewer(),
                    status,
                    world,
                    characters,
                    waiting,
                    lastChange,
                    faults);
        }
    }

    public record LastChange(String id, String summary) {}

    @SuppressWarnings("JavaLangClash")
    public record Character(
            String id,
            String name,
            @OmittedIfFalse boolean npc,
            @Nullable Boolean revealed,
            @Nullable ObjectNode sheet,
            @OmittedIfEmpty List<StoredSheet.SetAside> setAside,
            @OmittedIfEmpty List<String> status,
            @OmittedIfEmpty List<String> warnings) {

        static Character of(
                String id,
                String name,
                StoredSheet.@Nullable Npc npc,
                @Nullable ObjectNode sheet,
                List<StoredSheet.SetAside> setAside) {
            return new Character(
                    id,
                    name,
                    npc != null,
                    npc == null ? null : npc == StoredSheet.Npc.REVEALED,
                    sheet,
                    setAside,
                    List.of(),
                    List.of());
        }

        Character with(List<String> newStatus, List<String> newWarnings) {
            return new Character(id, name, npc, revealed, sheet, setAside, newStatus, newWarnings);
        }
    }

    public record World(ObjectNode world, @OmittedIfEmpty List<StoredSheet.SetAside> setAside) {}

    public sealed interface Entry {
        String id();

        /** What it waited for, as far as the viewer is told. */
        Ruling.@Nullable Needs needs();

        /** Null unless it is an action's. */
        @Nullable
        String action();

        boolean refused();
    }

    record WholeEntry(@JsonUnwrapped LoggedEntry logged) implements Entry {
        @Override
        public String id() {
            return logged.entry().head().id();
        }

        @Override
        public Ruling.@Nullable Needs needs() {
            return logged.entry() instanceof LogEntry.OfAction action ? action.needs() : null;
        }

        @Override
        public @Nullable String action() {
            return logged.entry() instanceof LogEntry.OfAction action
                    ? action.play().action()
                    : null;
        }

        @Override
        public boolean refused() {
            return logged.entry() instanceof LogEntry.Ruled ruled
                    && ruled.ruling().status() == Ruling.Status.REFUSED;
        }
    }

    record PlayerEntry(
            String id,
            String at,
            EntryHead.Kind kind,
            Viewer by,
            String rulesVersion,
            @Nullable String about,
            String summary,
            @Nullable PlayerAction play,
            @Nullable PlayerRuling ruling,
            @Nullable ActionError error,
            boolean undone)
            implements Entry {
        @Override
        public Ruling.@Nullable Needs needs() {
            return ruling != null && ruling.needs() instanceof Ruling.Needs needs ? needs : null;
        }

        @Override
        public @Nullable String action() {
            return play == null ? null : play.action();
        }

        @Override
        public boolean refused() {
            return ruling != null && ruling.status() == Ruling.Status.REFUSED;
        }
    }

    record PlayerAction(String action, @Nullable String actor, List<String> byHand) {}

    /**
     * The part of a ruling that a player gets.
     *
     * @param needs the ruling's own, or only that it waits for the GM
     */
    record PlayerRuling(
            Ruling.Status status,
            @Nullable String outcome,
            String summary,
            String rulesVersion,
            List<String> tags,
            @Nullable Object needs,
            List<?> draws,
            @OmittedIfEmpty List<Ruling.Changed> changes,
            @JsonUnwrapped @Nullable Onlooker onlooker,
            @JsonUnwrapped @Nullable Own own) {}

    record WaitsForGm(String who) {}

    /** What all players get of an action that read no secret. Of the checks, each gets their own. */
    record Onlooker(
            @OmittedIfEmpty List<OwnSum> checks,
            List<Ruling.Remark> notes,
            @OmittedIfEmpty List<Ruling.EffectOn> began,
            List<Ruling.EffectOn> ended,
            List<OtherOutcome> others) {}

    record OtherOutcome(String as, @Nullable String outcome, String character) {}

    record OpenDraw(
            String chart,
            String row,
            String key,
            String text,
            @Nullable Integer seat) {}

    /** A {@link Ruling.Sum} whose number to beat may be withheld. */
    record OwnSum(
            @Nullable String roll,
            @Nullable Integer seat,
            @Nullable String by,
            int total,
            @Nullable Integer against,
            @Nullable Boolean under,
            List<Ruling.Addend> terms) {}

    /** What its own player gets besides. */
    record Own(
            @Nullable OwnSum check,
            @OmittedIfEmpty List<Ruling.Rethrow> rethrows,
            ObjectNode values,
            @OmittedIfEmpty Map<String, String> labels,
            @OmittedIfEmpty List<Ruling.Choice> openChoices,
            Map<String, List<Integer>> rolls,
            @OmittedIfEmpty Map<String, String> choices,
            List<String> unusedRolls,
            @OmittedIfEmpty List<Amendment> houseRules,
            List<Ruling.Fired> trace) {}

    record PlayerAnswer(
            @JsonUnwrapped PlayerRuling ruling,
            @Nullable ObjectNode actor,
            @Nullable ObjectNode world) {}

    /** @param ruling a {@link Ruling}, a {@link LogEntry.Wait} or a player's part of either */
    public record ActionAnswer(
            @JsonUnwrapped Object ruling,
            @Nullable ActionError error,
            String entry,
            @JsonIgnore String subject) {
        public String message(boolean markdown) {
            return Chat.of(Json.tree(this), subject, markdown);
        }
    }
}
