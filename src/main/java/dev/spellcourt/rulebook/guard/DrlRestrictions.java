package dev.spellcourt.rulebook.guard;

import dev.spellcourt.rulebook.drl.Conditions;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Refuses the parts of DRL that bring in a clock or outside state, or that run code while being compiled or linked. */
final class DrlRestrictions {
    private static final Set<String> SWITCHES = Set.of("no-loop", "lock-on-active", "enabled");

    private static final int MAX_BRANCHES = 32;
    private static final int MAX_CONDITIONS = 40;

    private final Source source;
    private final List<Fault> faults = new ArrayList<>();

    private DrlRestrictions(Source source) {
        this.source = source;
    }

    static void check(PackageDescr file, Source source) {
        DrlRestrictions check = new DrlRestrictions(source);
        check.refuse(file.getGlobals(), "A global", "Declare a field on the world or the options.");
        check.refuse(file.getEnumDeclarations(), "\"declare enum\"", "Use a String field with @oneOf(\"a\", \"b\").");
        check.refuse(file.getEntryPointDeclarations(), "An entry point", "Insert a plain fact.");
        check.refuse(file.getWindowDeclarations(), "A window", "Rules see no clock; game time is on the World.");
        check.refuse(file.getFunctionImports(), "An imported function", "Write a function in DRL.");
        check.refuse(
                file.getAccumulateImports(), "An imported accumulator", "Use sum, min, max, count or collectList.");
        check.refuse(
                file.getAttributes().stream()
                        .filter(attribute -> !attribute.getValue().equals("java"))
                        .toList(),
                "An attribute for the whole file",
                "Put it on the rule.");
        check.refuse(
                file.getImports().stream()
                        .filter(line -> !Allowed.IN_RULES.hasClass(line.getTarget()))
                        .toList(),
                "This import",
                Forbidden.HINT);
        file.getRules().forEach(check::rule);
        BrokenRules.throwIfAny(check.faults);
    }

    private void rule(RuleDescr rule) {
        if (rule.isQuery()) {
            refuse(List.of(rule), "A query", "Insert a fact that other rules can match.");
        }
        if (rule.getParentName() != null) {
            refuse(List.of(rule), "A rule that extends another", "Let the first rule insert a fact, and match that.");
        }
        if (!rule.getNamedConsequences().isEmpty()) {
            refuse(List.of(rule), "A second \"then\"", "Split the rule.");
        }
        List<PatternDescr> patterns = Conditions.patterns(rule.getLhs()).toList();
        patterns.forEach(this::pattern);
        if (Conditions.size(rule.getLhs()) > MAX_CONDITIONS || Conditions.branches(rule.getLhs()) > MAX_BRANCHES) {
            refuse(
                    List.of(rule),
                    "Having over %d conditions, or \"or\"s that multiply to over %d cases,"
                            .formatted(MAX_CONDITIONS, MAX_BRANCHES),
                    "Split the rule.");
        }
        for (AttributeDescr attribute : rule.getAttributes().values()) {
            if (!isPlain(attribute.getName(), attribute.getValue().strip())) {
                refuse(List.of(attribute), "This \"" + attribute.getName() + "\"", "Order rules with @phase(...).");
            }
        }
    }

    private void pattern(PatternDescr pattern) {
        if (!pattern.getPositionalConstraints().isEmpty()) {
            refuse(List.of(pattern), "Matching fields by position", "Name each field.");
        }
        if (!pattern.getBehaviors().isEmpty()) {
            refuse(List.of(pattern), "A window", "Rules see no clock; game time is on the World.");
        }
        if (pattern.getSource() instanceof AccumulateDescr accumulate && !accumulate.isExternalFunction()) {
            refuse(List.of(pattern), "An accumulate with code of its own", "Use sum, min, max, count or collectList.");
        }
    }

    private static boolean isPlain(String attribute, String value) {
        return (SWITCHES.contains(attribute) && value.matches("true|false"))
                || (attribute.equals("salience") && value.matches("-?\\d{1,9}"))
                || (attribute.equals("dialect") && value.equals("java"))
                || attribute.equals("activation-group");
    }

    private void refuse(Collection<? extends BaseDescr> parts, String what, String hint) {
        parts.forEach(part -> faults.add(source.at(part.getLine()).fault(what + " is not allowed in rules.", hint)));
    }
}
