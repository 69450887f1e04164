package dev.spellcourt.schema;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A JSON object whose fields belong to one or more types, so that a layer of rules can add fields to a sheet without
 * touching the type that the system declared. Reading gives one object for each type.
 */
public final class Struct implements Shape<List<Object>> {
    private final List<Part> parts;
    private final List<Property> secretDefaults;
    private final Map<String, Property> properties = new LinkedHashMap<>();

    /** One type, with the fields that it gives to the whole. */
    public record Part(Constructor<?> constructor, List<Property> properties) {
        public static Part of(Class<?> type, List<Property> properties) {
            try {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                return new Part(constructor, properties);
            } catch (NoSuchMethodException e) {
                throw new LinkageError(type.getName(), e);
            }
        }

        public Class<?> type() {
            return constructor.getDeclaringClass();
        }

        Object read(JsonNode node) {
            try {
                Object object = constructor.newInstance();
                for (Property property : properties) {
                    property.read(node.path(property.name()), object);
                }
                return object;
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(type().getName(), e);
            }
        }
    }

    public Struct(List<Part> parts) {
        this.parts = List.copyOf(parts);
        parts.forEach(part -> part.properties().forEach(property -> properties.put(property.name(), property)));
        secretDefaults = properties.values().stream()
                .filter(field -> !field.fallback().isMissingNode()
                        && (field.is(Property.Trait.SECRET)
                                || !field.shape()
                                        .withoutSecrets(field.fallback())
                                        .equals(field.fallback())))
                .toList();
    }

    public List<Part> parts() {
        return parts;
    }

    public Map<String, Property> properties() {
        return Collections.unmodifiableMap(properties);
    }

    /** False too if a declared field has taken the place of the engine's. */
    public boolean hasBuiltIn(String field) {
        return parts.get(0).properties().stream()
                .anyMatch(property -> property.name().equals(field));
    }

    /** An absent object reads as an empty one. */
    @Override
    public List<Object> read(JsonNode node) {
        if (!Json.isAbsent(node)) {
            Envelope.of(node, properties.keySet());
        }
        List<Object> objects = new ArrayList<>(parts.size());
        for (Part part : parts) {
            objects.add(part.read(node));
        }
        return objects;
    }

    @Override
    public ObjectNode write(List<Object> objects) {
        ObjectNode node = Json.object();
        for (int i = 0; i < parts.size(); i++) {
            for (Property property : parts.get(i).properties()) {
                property.write(objects.get(i), node);
            }
        }
        return node;
    }

    @Override
    public ObjectNode schema() {
        ObjectNode schema = Json.object().put("type", "object").put("additionalProperties", false);
        ObjectNode fields = schema.putObject("properties");
        properties.forEach((name, property) -> {
            fields.set(name, property.schema());
            if (property.is(Property.Trait.REQUIRED)) {
                schema.withArrayProperty("required").add(name);
            }
        });
        return schema;
    }

    /** @throws BadInput unless each field that the object has is known and fits; it may lack required ones */
    public ObjectNode requireFieldsFit(ObjectNode node) {
        Envelope.of(node, properties.keySet());
        node.forEachEntry((name, value) -> BadInput.at(
                name, () -> requireNonNull(properties.get(name)).shape().read(value)));
        return node;
    }

    /** Whether it has the field, and the field takes the value. */
    public boolean takes(String field, JsonNode value) {
        Property property = properties.get(field);
        try {
            return property != null && property.shape().read(value) != null;
        } catch (BadInput unfit) {
            return false;
        }
    }

    /** With the defaults of the fields that it lacks; as it is, if it lacks a required one. */
    public ObjectNode filled(ObjectNode node) {
        try {
            return write(read(node));
        } catch (BadInput incomplete) {
            return node;
        }
    }

    /** @throws BadInput unless each default is a value for one of the fields */
    public Struct withDefaults(JsonNode defaults) {
        if (Json.isAbsent(defaults)) {
            return this;
        }
        read(defaults);
        return new Struct(parts.stream()
                .map(part -> new Part(
                        part.constructor(),
                        part.properties().stream()
                                .map(property -> property.withFallback(defaults.path(property.name())))
                                .toList()))
                .toList());
    }

    @Override
    public ObjectNode withoutSecrets(JsonNode node) {
        ObjectNode open = Json.object();
        node.properties().forEach(field -> {
            Property property = properties.get(field.getKey());
            if (property != null && property.isShownToPlayers()) {
                open.set(field.getKey(), property.shape().withoutSecrets(field.getValue()));
            }
        });
        return open;
    }

    @Override
    public boolean isByName(JsonNode node) {
        return properties.values().stream().allMatch(field -> field.shape().isByName(node.path(field.name())));
    }

    @Override
    public boolean hasPartForGm(JsonNode node) {
        return properties.values().stream().anyMatch(field -> field.isForGm(node.path(field.name())));
    }

    /** Leaves out each field whose default holds a secret, unless the request gave it or the ruling changed it. */
    public ObjectNode withoutSecretDefaults(ObjectNode written, JsonNode given) {
        for (Property property : secretDefaults) {
            JsonNode asDefault = property.shape().write(property.shape().read(property.fallback()));
            if (Json.isAbsent(given.path(property.name())) && asDefault.equals(written.get(property.name()))) {
                written.remove(property.name());
            }
        }
        return written;
    }

    /** For a struct of one part: the object itself. */
    public Shape<Object> single() {
        return as(objects -> objects.get(0), List::of);
    }
}
