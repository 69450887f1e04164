package dev.spellcourt.mcp;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.authoring.Audit;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.authoring.drafts.Glossary;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.table.access.RulesView;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.rules.TableRules;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks house rules as a save would, and saves nothing. */
record HouseRulesTool(ToolCall call) {
    record Check(
            @Nullable String game,
            @Nullable String table,
            @Nullable List<String> variants,
            @Nullable ObjectNode options,
            @Nullable Map<String, String> files) {}

    private record Passed(boolean saved, List<String> differences, List<Fault> warnings) {}

    private record Present(HouseRules houseRules, List<Glossary.Type> types, List<String> rules) {}

    Object check(Check given) {
        HouseRules.Edit edit = new HouseRules.Edit(given.variants(), given.options(), given.files());
        if (call.isAtTable(given.game(), given.table())) {
            TableRules rules = call.table(given.table()).readAsGm(TableContext::rules);
            return call.slowlyAt(given.table(), () -> verdict(rules.book(), edit, () -> rules.draft(edit)));
        }
        call.systems().owner().require(call.systems().key());
        Rulebook game = call.systems().inForce(requireNonNull(given.game()));
        return call.slowly(() -> verdict(game, edit, () -> RuleCheck.houseRules(game, HouseRules.NONE.amended(edit))));
    }

    private static Object verdict(Rulebook inForce, HouseRules.Edit edit, Supplier<Rulebook> compiled) {
        if (edit.equals(HouseRules.Edit.NONE)) {
            Glossary glossary = Glossary.of(inForce);
            return new Present(
                    inForce.house(),
                    glossary.types(),
                    glossary.rules().stream().map(Glossary.Rule::name).toList());
        }
        Rulebook draft = compiled.get();
        return new Passed(
                false,
                RulesView.whole(draft).differences(),
                Audit.ofHouseRules(draft, inForce).warningsOnSaving());
    }
}
