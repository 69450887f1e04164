package dev.spellcourt.rulebook.compile;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.stream.Collectors;
import org.drools.model.Model;
import org.drools.model.Rule;

/** A compiled file, loaded. While a rulebook holds it, the compiler hands it out again instead of loading it twice. */
public record Unit(Map<String, Rule> rulesByName) {
    static Unit load(ClassFiles classes, ClassLoader types) {
        try {
            Model model = classes.loader(types)
                    .loadClass(DroolsCompiler.MODEL_CLASS)
                    .asSubclass(Model.class)
                    .getConstructor()
                    .newInstance();
            return new Unit(model.getRules().stream().collect(Collectors.toMap(Rule::getName, rule -> rule)));
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new Rejected(
                    String.valueOf(requireNonNullElse(e.getCause(), e).getMessage()), "");
        }
    }
}
