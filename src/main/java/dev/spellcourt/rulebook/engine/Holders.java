package dev.spellcourt.rulebook.engine;

import dev.spellcourt.rulebook.guard.FieldWrites;
import java.beans.Introspector;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.FieldUtils;

/** Finds the facts that hold another in a field. Drools does not test {@code Casting( spell.dr > 9 )} again when the spell changes. */
final class Holders {
    private static final ClassValue<List<Field>> HOLDING = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            // Only declared types have protected fields.
            return FieldUtils.getAllFieldsList(type).stream()
                    .filter(field -> Modifier.isProtected(field.getModifiers())
                            && !field.getType().isPrimitive()
                            && field.trySetAccessible())
                    .toList();
        }
    };

    private Holders() {}

    /** Each with the field that holds it. */
    @SuppressWarnings("ReferenceEquality")
    static List<FieldWrites.Write> of(Object held, Collection<?> facts) {
        List<FieldWrites.Write> holders = new ArrayList<>(0);
        for (Object fact : facts) {
            for (Field field : HOLDING.get(fact.getClass())) {
                if (field.getType().isInstance(held) && Failable.call(() -> field.get(fact)) == held) {
                    holders.add(new FieldWrites.Write(
                            fact, Introspector.decapitalize(StringUtils.capitalize(field.getName()))));
                }
            }
        }
        return holders;
    }
}
