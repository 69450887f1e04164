package dev.spellcourt.rulebook.drl;

import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Refuses the parts of DRL that bring in a clock or outside state, or that run code while being compiled or linked. */
final class PlainDrl {
    private static final Set<String> SWITCHES = Set.of("no-loop", "lock-on-active", "enabled");

    private final Source source;
    private final List<Fault> faults = new ArrayList<>();

    private PlainDrl(Source source) {
        this.source = source;
    }

    static void check(PackageDescr file, Source source) {
        PlainDrl check = new PlainDrl(source);
        check.refuse(file.getGlobals(), "A global", "Declare a field on the world or the options.");
        check.refuse(file.getEnumDeclarations(), "\"declare enum\"", "Use a String field with @oneOf(\"a\", \"b\").");
        check.refuse(file.getEntryPointDeclarations(), "An entry point", "Insert a plain fact.");
        check.refuse(file.getWindowDeclarations(), "A window", "Rules see no clock; game time is on the World.");
        check.refuse(file.getFunctionImports(), "An imported function", "Write a function in DRL.");
        check.refuse(
                file.getAccumulateImports(), "An imported accumulator", "Use sum, min, max, count or collectList.");
        check.refuse(file.getAttributes(), "An attribute for the whole file", "Put it on the rule.");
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
        for (AttributeDescr attribute : rule.getAttributes().values()) {
            if (!isPlain(attribute.getName(), attribute.getValue().strip())) {
                refuse(List.of(attribute), "This \"" + attribute.getName() + "\"", "Order rules with @phase(...).");
            }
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
