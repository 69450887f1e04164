package dev.spellcourt.schema;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import java.lang.reflect.Executable;
import org.jspecify.annotations.Nullable;

/** Makes Jackson refuse a null or a missing value wherever a record does not say {@link Nullable}, in lists and maps too. */
final class NullChecks extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1;

    @Override
    public JsonSetter.Value findSetterInfo(Annotated member) {
        JsonSetter.Value declared = super.findSetterInfo(member);
        if (!(member instanceof AnnotatedParameter parameter
                && parameter.getOwner().getAnnotated() instanceof Executable creator)) {
            return declared;
        }
        boolean optional = declared.nonDefaultValueNulls() != null
                || creator.getAnnotatedParameterTypes()[parameter.getIndex()].isAnnotationPresent(Nullable.class);
        return (optional ? declared : declared.withValueNulls(Nulls.FAIL)).withContentNulls(Nulls.FAIL);
    }
}
