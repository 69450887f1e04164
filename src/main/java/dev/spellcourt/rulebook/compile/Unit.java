package dev.spellcourt.rulebook.compile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.drools.model.Model;
import org.drools.model.Rule;

/** A compiled file, loaded. While a rulebook holds it, the compiler hands it out again instead of loading it twice. */
public final class Unit {
    private final Class<? extends Model> modelClass;
    private final Map<String, Set<Accessor>> accessorsByRule;

    private Unit(Class<? extends Model> modelClass, Map<String, Set<Accessor>> accessorsByRule) {
        this.modelClass = modelClass;
        this.accessorsByRule = accessorsByRule;
    }

    /** @throws Rejected if the classes cannot be loaded */
    static Unit load(ClassFiles classes, ClassLoader types) {
        try {
            return new Unit(
                    classes.loader(types).loadClass(DroolsCompiler.MODEL_CLASS).asSubclass(Model.class),
                    classes.accessorsByRule());
        } catch (ClassNotFoundException | LinkageError e) {
            throw rejected(e);
        }
    }

    /**
     * New models of the file's rules, by name. A model can be linked only once, since Drools rewrites it as it links:
     * for one thing, it negates the pattern of a {@code forall} in place.
     *
     * @throws Rejected if they cannot be built
     */
    Map<String, Rule> newModels() {
        try {
            return modelClass.getConstructor().newInstance().getRules().stream()
                    .collect(Collectors.toMap(Rule::getName, rule -> rule));
        } catch (ReflectiveOperationException | LinkageError e) {
            throw rejected(e);
        }
    }

    public Class<? extends Model> modelClass() {
        return modelClass;
    }

    Set<Accessor> accessorsOf(String rule) {
        return requireNonNull(accessorsByRule.get(rule), rule);
    }

    private static Rejected rejected(Throwable e) {
        return new Rejected(String.valueOf(requireNonNullElse(e.getCause(), e).getMessage()), "");
    }
}
