package dev.spellcourt.schema;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.ClassUtils;

/** Turns Jackson's failure to read a record into a message that names the field and says what it takes. */
final class MappingErrors {
    private MappingErrors() {}

    static BadInput explain(JsonProcessingException failure, JsonNode root, Class<?> type) {
        List<JsonMappingException.Reference> path =
                failure instanceof JsonMappingException mapping ? mapping.getPath() : List.of();
        JsonNode found = root;
        for (JsonMappingException.Reference step : path) {
            found = step.getFieldName() == null ? found.path(step.getIndex()) : found.path(step.getFieldName());
        }
        if (failure instanceof InvalidNullException && path.size() == 1 && type.isRecord()) {
            // A misspelt field says more than the required one that it was meant to be.
            List<String> known = Json.MAPPER
                    .getDeserializationConfig()
                    .introspect(Json.MAPPER.constructType(type))
                    .findProperties()
                    .stream()
                    .map(BeanPropertyDefinition::getName)
                    .toList();
            Optional<String> misspelt = root.propertyStream()
                    .map(Map.Entry::getKey)
                    .filter(name -> !known.contains(name)
                            && Spelling.nearest(name, known).isPresent())
                    .findFirst();
            if (misspelt.isPresent()) {
                return Envelope.unknownField(misspelt.get(), known);
            }
        }
        BadInput bad = reason(failure, found);
        for (int i = path.size() - 1; i >= 0; i--) {
            bad = path.get(i).getFieldName() == null
                    ? bad.under(path.get(i).getIndex())
                    : bad.under(path.get(i).getFieldName());
        }
        return bad;
    }

    private static BadInput reason(JsonProcessingException failure, JsonNode found) {
        if (failure.getCause() instanceof BadInput own) {
            return own;
        } else if (failure instanceof UnrecognizedPropertyException unknown) {
            return new BadInput("is not a field; "
                    + Spelling.choices(
                            unknown.getPropertyName(),
                            unknown.getKnownPropertyIds().stream()
                                    .map(Object::toString)
                                    .sorted()
                                    .toList()));
        } else if (failure instanceof InvalidNullException) {
            return new BadInput("is required");
        } else if (failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return BadInput.expected(describe(ClassUtils.primitiveToWrapper(mismatch.getTargetType())), found);
        }
        return new BadInput("is not well formed");
    }

    private static String describe(Class<?> type) {
        if (type == Boolean.class) {
            return "true or false";
        } else if (Number.class.isAssignableFrom(type)) {
            return "a whole number";
        } else if (Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        return type.isRecord() || Map.class.isAssignableFrom(type) || JsonNode.class.isAssignableFrom(type)
                ? "an object"
                : type.isEnum() ? "a known word" : "text";
    }
}
