package dev.spellcourt.rulebook;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.spellcourt.facts.Figure;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Scores;
import dev.spellcourt.facts.Stored;
import dev.spellcourt.facts.Timescale;
import dev.spellcourt.rulebook.data.TimeFiles;
import dev.spellcourt.rulebook.drl.Annotations;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.Flag;
import dev.spellcourt.schema.ListOf;
import dev.spellcourt.schema.MapOf;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Shape;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.schema.Text;
import dev.spellcourt.schema.WholeNumber;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * How a field looks in JSON, by its Java type and its annotations.
 *
 * @param declared gives the shape of a type that the rules declare
 */
record FieldShapes(Timescale timescale, BiFunction<Class<?>, Annotations, Shape<?>> declared) {

    /** The fields of a built-in type that travel in requests. */
    List<Property> stored(Class<?> builtIn) {
        Annotations none = new Annotations(new Source(builtIn.getSimpleName(), "").at(0), Map.of());
        List<Property> properties = new ArrayList<>();
        for (Field field : builtIn.getDeclaredFields()) {
            Stored stored = field.getAnnotation(Stored.class);
            if (stored != null) {
                Shape<Object> shape =
                        field.getName().equals("text") ? erase(Text.LONG) : shapeOf(field.getGenericType(), none);
                properties.add(Property.of(
                        field,
                        shape,
                        stored.value(),
                        "",
                        MissingNode.getInstance(),
                        stored.required()
                                ? Set.of(Property.Trait.REQUIRED)
                                : stored.quiet() ? Set.of(Property.Trait.QUIET) : Set.of()));
            }
        }
        return properties;
    }

    Shape<Object> shapeOf(Type type, Annotations annotations) {
        if (type instanceof ParameterizedType list) {
            return erase(listOf(shapeOf(list.getActualTypeArguments()[0], annotations), annotations));
        }
        Class<?> plain = (Class<?>) type;
        Optional<WholeNumber> range = annotations.bounds("range");
        return erase(
                switch (plain.getSimpleName()) {
                    case "int", "Integer" -> range.orElse(WholeNumber.SMALL).asInt();
                    case "long", "Long" -> range.orElse(WholeNumber.LARGE);
                    case "boolean", "Boolean" -> new Flag();
                    case "String" -> textOf(annotations);
                    case "Figure" -> Text.SHORT.as(Figure::new, Figure::text);
                    case "Span" -> TimeFiles.spans(timescale, annotations.has("timed"), annotations.texts("timed"));
                    case "Names" -> listOf(textOf(annotations), annotations).as(Names::new, names -> names);
                    case "Scores" -> scoresOf(range.orElse(WholeNumber.SMALL).asInt());
                    case "Effect" -> new Struct(List.of(Struct.Part.of(plain, stored(plain)))).single();
                    default -> declared.apply(plain, annotations);
                });
    }

    private static Shape<String> textOf(Annotations annotations) {
        if (annotations.has("oneOf")) {
            return new OneOf(annotations.texts("oneOf"));
        }
        return annotations.has("lowerCase") ? Text.SHORT.as(Names::key, text -> text) : Text.SHORT;
    }

    private static <T> Shape<List<T>> listOf(Shape<T> item, Annotations annotations) {
        return annotations
                .bounds("size")
                .map(size -> new ListOf<>(item, (int) size.min(), (int) size.max()))
                .orElse(new ListOf<>(item));
    }

    private static Shape<Scores> scoresOf(Shape<Integer> score) {
        return new MapOf<>(score).as(Scores::new, Scores::asMap);
    }

    /** The field's own type is what picked the shape, so the values do fit. */
    @SuppressWarnings("unchecked")
    private static Shape<Object> erase(Shape<?> shape) {
        return (Shape<Object>) shape;
    }
}
