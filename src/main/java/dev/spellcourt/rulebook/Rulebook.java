package dev.spellcourt.rulebook;

import dev.spellcourt.dice.Die;
import dev.spellcourt.facts.Timescale;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.compile.Types;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlFile;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.Catalog;
import dev.spellcourt.schema.Struct;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One version of one system, compiled and ready to rule. It never changes; an edit makes a new one. */
public record Rulebook(
        Sources sources,
        String version,
        About about,
        Struct sheet,
        Struct world,
        Struct options,
        Map<String, Action> actions,
        Map<String, Chart> charts,
        Map<String, Catalog> lists,
        Map<String, Die> dice,
        Timescale timescale,
        Code code) {

    /** The DRL behind a rulebook, as read and as compiled. */
    public record Code(List<DrlFile> files, Declarations declarations, Types types, List<CompiledRule> rules) {}

    public String id() {
        return sources.name();
    }

    /** @throws Unknown if the system has no such action */
    public Action action(String name) {
        return Unknown.pick("action", name, actions);
    }

    /** One of the system's own dice, or a plain one such as {@code 2d6}. */
    public Optional<Die> die(String name) {
        return Optional.ofNullable(dice.get(name)).or(() -> Die.plain(name));
    }
}
