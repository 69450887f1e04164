package dev.spellcourt.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Text;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** The keys of a table, which it knows only by their hashes. */
public final class Keys {
    static final String KIND = "key";
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Sitting table;

    Keys(Sitting table) {
        this.table = table;
    }

    static String random(int bytes) {
        byte[] secret = new byte[bytes];
        RANDOM.nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }

    static String fresh() {
        return random(24);
    }

    static String hash(String key) {
        return Hash.of(List.of(key));
    }

    /** Whose key it is: the GM's, or a character's who is still at the table. */
    Optional<String> holder(String key) {
        return table.get(KIND, hash(key))
                .map(JsonNode::asText)
                .filter(holder -> holder.equals(Visit.GM)
                        || table.get(Characters.KIND, holder).isPresent());
    }

    String issue(String holder) {
        String key = fresh();
        table.put(KIND, hash(key), TextNode.valueOf(holder));
        return key;
    }

    /** Gives the GM or a character's player a new key. The old one stops working. */
    public static ObjectNode replace(Visit visit, JsonNode body) {
        visit.requireGm();
        String holder = Envelope.of(body, List.of("holder")).required("holder", Text.SHORT);
        String name = holder.equals(Visit.GM) ? "the GM" : new Characters(visit).nameOf(holder);
        Sitting table = visit.table();
        table.all(KIND).forEach((hash, held) -> {
            if (held.asText().equals(holder)) {
                table.remove(KIND, hash);
            }
        });
        new Journal(visit).note("key", Visit.GM, "The key of " + name + " is replaced.");
        return Json.object().put("holder", holder).put("key", new Keys(table).issue(holder));
    }
}
