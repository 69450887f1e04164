package dev.spellcourt.rulebook;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.schema.Struct;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Works out which rules can ever fire in an action: those whose conditions need only facts that the request brings, or
 * that such a rule may insert. It errs towards keeping a rule. Leaving the rest out keeps a ruling's cost independent of
 * how many other actions a system has.
 */
final class Reach {
    private final Declarations declarations;
    private final List<CompiledRule> rules;
    private final IdentityHashMap<CompiledRule, Words> consequences = new IdentityHashMap<>();

    Reach(Declarations declarations, List<CompiledRule> rules) {
        this.declarations = declarations;
        this.rules = rules;
        rules.forEach(rule ->
                consequences.put(rule, declarations.wordsReachedBy(rule.drl().consequence())));
    }

    List<CompiledRule> from(List<Struct> given) {
        Set<String> present = new HashSet<>();
        given.forEach(struct -> struct.parts().forEach(part -> admit(part.type().getSimpleName(), present)));
        Set<CompiledRule> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        int before = -1;
        while (reached.size() > before) {
            before = reached.size();
            for (CompiledRule rule : rules) {
                if (!reached.contains(rule) && rule.drl().needs().stream().allMatch(type -> mayExist(type, present))) {
                    reached.add(rule);
                    requireNonNull(consequences.get(rule)).all().forEach(word -> admit(word, present));
                }
            }
        }
        return rules.stream().filter(reached::contains).toList();
    }

    private boolean mayExist(String type, Set<String> present) {
        return present.contains(type)
                || switch (type) {
                    case "Row", "Landing" -> present.contains("RollOnChart");
                    case "Roll", "Check" -> present.contains("RollDie");
                    case "Answer" -> present.contains("Question");
                    default -> declarations.type(type).isEmpty();
                };
    }

    /** A fact brings its supertypes with it, and whatever its fields hold might be inserted too. */
    private void admit(String word, Set<String> present) {
        if (present.add(word)) {
            declarations.type(word).ifPresent(type -> {
                admit(requireNonNullElse(type.parent(), word), present);
                type.fields().forEach(field -> Words.in(field.type()).all().forEach(held -> admit(held, present)));
            });
        }
    }
}
