package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.facts.Aside;
import dev.spellcourt.facts.Finding;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.NeedsGm;
import dev.spellcourt.facts.Note;
import dev.spellcourt.facts.Tag;
import dev.spellcourt.facts.Term;
import dev.spellcourt.facts.Value;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.io.OutputStream;

/** Keeps a ruling within 2 MB. Text is counted as rules add it, so that the one that goes past the limit is named. */
final class RulingSize {
    private static final int MAX_BYTES = 2 << 20;
    /** The most that JSON makes of a character, and about what it puts around an item. */
    private static final int BYTES_PER_CHARACTER = 6;

    private static final int BYTES_PER_ITEM = 24;

    private long added;

    void add(Finding finding, DrlRule rule) {
        add(textOf(finding), rule);
    }

    /** @throws RuleFailure if the ruling can no longer be within the limit */
    void add(String text, DrlRule rule) {
        added += text.length() + BYTES_PER_ITEM;
        if (added > MAX_BYTES) {
            throw new RuleFailure(
                    rule,
                    "made the ruling larger than " + (MAX_BYTES >> 20) + " MB",
                    "Let it add fewer or shorter texts.");
        }
    }

    private static String textOf(Finding finding) {
        if (finding instanceof Note note) {
            return note.text();
        } else if (finding instanceof Aside aside) {
            return aside.text();
        } else if (finding instanceof NeedsGm need) {
            return need.reason();
        } else if (finding instanceof Tag tag) {
            return tag.name();
        } else if (finding instanceof Term term) {
            return term.reason();
        }
        return finding instanceof Value value && (value.value() instanceof String || value.value() instanceof Names)
                ? value.name() + value.value()
                : "";
    }

    /** Only a ruling that may be near the limit is written out and measured. */
    void requireWithinLimit(Ruling ruling) {
        long estimate = added + estimate(ruling.actor()) + estimate(ruling.world());
        for (Ruling.OtherResult other : ruling.others()) {
            estimate += estimate(other.sheet());
        }
        if (estimate * BYTES_PER_CHARACTER > MAX_BYTES / 2
                || ruling.openChoices().size()
                                + ruling.changes().size()
                                + ruling.began().size()
                                + ruling.ended().size()
                        > 20) {
            try {
                Json.MAPPER.writeValue(new LimitedStream(), ruling);
            } catch (IOException tooLarge) {
                throw new BadInput(
                        "others",
                        "and the sheets would make the ruling larger than %d MB; name fewer characters, or remove effects from their sheets"
                                .formatted(MAX_BYTES >> 20));
            }
        }
    }

    private static long estimate(JsonNode node) {
        long characters =
                (long) BYTES_PER_ITEM + (node.isTextual() ? node.textValue().length() : 0);
        for (JsonNode child : node) {
            characters += estimate(child);
        }
        return characters;
    }

    private static final class LimitedStream extends OutputStream {
        private int bytes;

        @Override
        public void write(int oneByte) throws IOException {
            if (++bytes > MAX_BYTES) {
                throw new IOException("too large");
            }
        }
    }
}
