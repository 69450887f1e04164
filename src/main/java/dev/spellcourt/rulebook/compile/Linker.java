package dev.spellcourt.rulebook.compile;

import java.util.List;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.model.Rule;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.KieBaseBuilder;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.conf.KieBaseMutabilityOption;

/** Joins compiled rules into a network that can fire. Among equals, an earlier rule fires first. */
public final class Linker {
    private Linker() {}

    public static KieBase link(List<CompiledRule> rules, Types types) {
        return linkModels(rules.stream().map(CompiledRule::model).toList(), types.loader());
    }

    static KieBase linkModels(List<Rule> rules, ClassLoader types) {
        KieBaseConfiguration configuration = RuleBaseFactory.newKnowledgeBaseConfiguration(null, types);
        configuration.setOption(KieBaseMutabilityOption.DISABLED);
        return KieBaseBuilder.createKieBaseFromModel(
                new ModelImpl(DroolsCompiler.PACKAGE).withRules(rules), configuration);
    }
}
