package dev.spellcourt.rulebook;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.facts.Entry;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Struct;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The fields that are declared {@code @secret}, and which rules may read them. */
final class SecretFields {
    private final Declarations declarations;
    private final List<Secret> secrets = new ArrayList<>();

    /** @param inFiles whether the rule files can hold its value */
    private record Secret(DrlType owner, String field, boolean inFiles) {}

    SecretFields(Declarations declarations) {
        this.declarations = declarations;
        Set<String> typesInFiles = typesWithValuesInFiles();
        for (DrlType type : declarations.types()) {
            for (DrlType.DrlField field : type.fields()) {
                if (field.annotations().has("secret")) {
                    secrets.add(
                            new Secret(type, field.name(), typesInFiles.contains(type.name()) || hasDefault(field)));
                }
            }
        }
    }

    /** Lists, options and the types of fields with a default, with all that those inherit or hold. */
    private Set<String> typesWithValuesInFiles() {
        Deque<String> unvisited = new ArrayDeque<>();
        for (DrlType type : declarations.types()) {
            if (type.annotations().has("list") || type.annotations().has("options")) {
                unvisited.add(type.name());
            }
            type.fields().stream()
                    .filter(SecretFields::hasDefault)
                    .forEach(field -> unvisited.addAll(Words.in(field.type()).all()));
        }
        Set<String> found = new HashSet<>();
        while (!unvisited.isEmpty()) {
            declarations
                    .type(unvisited.pop())
                    .filter(type -> found.add(type.name()))
                    .ifPresent(type -> {
                        Optional.ofNullable(type.parent()).ifPresent(unvisited::add);
                        type.fields()
                                .forEach(field ->
                                        unvisited.addAll(Words.in(field.type()).all()));
                    });
        }
        return found;
    }

    private static boolean hasDefault(DrlType.DrlField field) {
        return !field.fallback().isMissingNode();
    }

    boolean anyInFiles() {
        return secrets.stream().anyMatch(Secret::inFiles);
    }

    /** The first phase in which a rule may read a secret. A rule that does not fire has still tested its conditions. */
    Optional<Phase> firstPhaseRead(List<CompiledRule> rules, Struct input) {
        if (secretEntries(input).findAny().isPresent()) {
            return Optional.of(Phase.PREPARE);
        }
        return rules.stream()
                .filter(rule -> secrets.stream().anyMatch(secret -> reads(rule, secret)))
                .map(rule -> requireNonNullElse(rule.drl().phase(), Phase.PREPARE))
                .min(Comparator.naturalOrder());
    }

    /** Whether a rule may read a secret whose value the rule files can hold. */
    boolean anyInFilesRead(List<CompiledRule> rules, Struct input) {
        return secretEntries(input).anyMatch(field -> !field.fallback().isMissingNode())
                || secrets.stream()
                        .filter(Secret::inFiles)
                        .anyMatch(secret -> rules.stream().anyMatch(rule -> reads(rule, secret)));
    }

    private boolean reads(CompiledRule rule, Secret secret) {
        return rule.accesses(secret.owner(), secret.field(), declarations);
    }

    /** An input's list entry is inserted as a fact of its own, so rules match it without the input's accessor. */
    private static Stream<Property> secretEntries(Struct input) {
        return input.properties().values().stream()
                .filter(field -> field.is(Property.Trait.SECRET)
                        && Entry.class.isAssignableFrom(field.field().getType()));
    }
}
