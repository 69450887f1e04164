package dev.spellcourt.table.access;

import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.store.TableTransaction;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The keys of a table, which it knows only by their hashes. */
public record Keys(TableTransaction table) {
    private static final SecureRandom RANDOM = new SecureRandom();

    public static String randomHex(int bytes) {
        byte[] secret = new byte[bytes];
        RANDOM.nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }

    public static String fresh() {
        return randomHex(24);
    }

    public static String hash(String key) {
        return Hash.of(List.of(key));
    }

    /** Whose key it is: the GM's, or a character's who is still at the table. */
    Optional<Viewer> holder(String key) {
        return table.get(DocumentKind.KEY_HOLDER, hash(key))
                .filter(holder -> holder.isGm()
                        || table.get(DocumentKind.CHARACTER, holder.id()).isPresent());
    }

    public String issue(Viewer holder) {
        String key = fresh();
        table.put(DocumentKind.KEY_HOLDER, hash(key), holder);
        return key;
    }

    /** A further key for the holder, or with none the end of that key. It ends with the others when they are replaced. */
    void put(String key, @Nullable Viewer holder) {
        table.put(DocumentKind.KEY_HOLDER, hash(key), holder);
    }

    /** The holder's old keys stop working. */
    String replace(Viewer holder) {
        table.all(DocumentKind.KEY_HOLDER).forEach((hash, held) -> {
            if (held.equals(holder)) {
                table.put(DocumentKind.KEY_HOLDER, hash, null);
            }
        });
        return issue(holder);
    }
}
