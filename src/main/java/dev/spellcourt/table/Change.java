package dev.spellcourt.table;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import org.jspecify.annotations.Nullable;

/** A document before and after a log entry; null where it does not exist. What a ruling made of it is in the ruling. */
@JsonTypeInfo(
        use = JsonTypeInfo.Id.NAME,
        include = JsonTypeInfo.As.EXISTING_PROPERTY,
        property = "kind",
        visible = true)
@JsonSubTypes({
    @JsonSubTypes.Type(
            value = Change.OfSheet.class,
            names = {"character", "world"}),
    @JsonSubTypes.Type(value = Change.OfRules.class, name = "rules")
})
public sealed interface Change<T> {
    DocumentKind<T> documentKind();

    String id();

    @Nullable
    T before();

    record OfSheet(
            String kind,
            String id,
            @Nullable StoredSheet before,
            @Nullable StoredSheet after) implements Change<StoredSheet> {
        @Override
        public DocumentKind<StoredSheet> documentKind() {
            return kind.equals(DocumentKind.WORLD.name()) ? DocumentKind.WORLD : DocumentKind.CHARACTER;
        }

        public OfSheet withoutAfter() {
            return new OfSheet(kind, id, before, null);
        }
    }

    record OfRules(String kind, String id, RulesState before, RulesState after) implements Change<RulesState> {
        public static OfRules of(RulesState before, RulesState after) {
            return new OfRules(DocumentKind.RULES.name(), DocumentKind.RULES.onlyId(), before, after);
        }

        @Override
        public DocumentKind<RulesState> documentKind() {
            return DocumentKind.RULES;
        }
    }
}
