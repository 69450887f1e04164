package dev.spellcourt.rulebook.compile;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlFile;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.schema.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The DRL of a stack of layers, compiled.
 *
 * @param below the code without the top layer; held so that other stacks can share it
 * @param files those of the top layer
 * @param rules those in force, of every layer
 */
public record Code(
        String key,
        @Nullable Code below,
        List<DrlFile> files,
        Declarations declarations,
        Types types,
        List<CompiledRule> rules,
        List<Removal> removals) {
    /** A rule that a layer has replaced or switched off. */
    public record Removal(CompiledRule removed, DrlRule by) {}

    /** Puts a layer's rules on top of those below. A replacement fires where the rule that it replaces did. */
    static Code stack(
            String key,
            @Nullable Code below,
            List<DrlFile> files,
            Declarations declarations,
            Types types,
            List<CompiledRule> layer) {
        List<CompiledRule> rules = new ArrayList<>(below == null ? List.of() : below.rules());
        List<Removal> removals = new ArrayList<>(below == null ? List.of() : below.removals());
        for (CompiledRule rule : layer) {
            int at = rule.drl().replaces() == null ? rules.size() : remove(rule.drl(), rules, removals);
            if (!rule.drl().off()) {
                rules.add(at, rule);
            }
        }
        Declarations.requireUnique(
                "rule", rules, rule -> rule.drl().name(), rule -> rule.drl().place());
        return new Code(key, below, files, declarations, types, List.copyOf(rules), List.copyOf(removals));
    }

    /** Takes out the target, or whatever a lower layer has put in its place, and tells where it stood. */
    private static int remove(DrlRule by, List<CompiledRule> rules, List<Removal> removals) {
        String target = requireNonNull(by.replaces());
        int at = IntStream.range(0, rules.size())
                .filter(i -> target.equals(rules.get(i).drl().name())
                        || target.equals(rules.get(i).drl().replaces()))
                .findFirst()
                .orElse(rules.size());
        CompiledRule removed = removals.stream()
                .map(Removal::removed)
                .filter(rule -> rule.drl().name().equals(target))
                .findFirst()
                .or(() -> rules.stream().skip(at).findFirst())
                .orElseThrow(() -> by.place()
                        .broken(
                                noSuchRule(target),
                                Spelling.nearest(
                                                target,
                                                rules.stream()
                                                        .map(rule -> rule.drl().name())
                                                        .toList())
                                        .map(near -> "Did you mean \"" + near + "\"?")
                                        .orElse("It may have been renamed; a ruling's trace gives the names.")));
        Phase phase = removed.drl().phase();
        if (!by.off() && by.phase() == null && phase != null) {
            throw by.place()
                    .broken("The rule that this one replaces has a phase.", "Add @phase(" + phase.word() + ").");
        }
        if (at < rules.size()) {
            rules.remove(at);
        }
        removals.add(new Removal(removed, by));
        return at;
    }

    public static String noSuchRule(String name) {
        return "There is no rule \"" + name + "\" to replace or switch off.";
    }
}
