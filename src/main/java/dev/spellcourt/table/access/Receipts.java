package dev.spellcourt.table.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.Receipt;
import dev.spellcourt.table.store.TableTransaction;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Carries a request out once for each idempotency key, and gives a retry the first answer. Without a key, it just does the work. */
public final class Receipts {
    private static final int IV_BYTES = 12;
    private static final int TAG_BITS = 128;

    private final String caller;
    private final Credentials credentials;

    /** Callers have idempotency keys of their own. */
    Receipts(String caller, Credentials credentials) {
        this.caller = caller;
        this.credentials = credentials;
    }

    public static Receipts ofOwner(Credentials credentials) {
        return new Receipts("owner", credentials);
    }

    /** Empty if the caller sent no idempotency key. */
    public Optional<String> id() {
        return Optional.ofNullable(credentials.idempotencyKey()).map(key -> Hash.of(List.of(caller, key)));
    }

    Optional<Receipt> earlier(TableTransaction table) {
        return id().flatMap(id -> table.get(DocumentKind.RECEIPT, id));
    }

    /** For work whose answer is built from its log entry. */
    LogEntry logOnce(TableContext context, Supplier<? extends LogEntry> work) {
        Optional<Receipt> earlier = earlier(context.table());
        if (earlier.isPresent()) {
            return context.log()
                    .find(requireNonNull(requireSameRequest(earlier.get()).entry()))
                    .entry();
        }
        LogEntry entry = work.get();
        id().ifPresent(id -> context.table()
                .put(
                        DocumentKind.RECEIPT,
                        id,
                        new Receipt(
                                credentials.requestHash().get(), entry.head().id(), null, null)));
        return entry;
    }

    /** Gives the answer as it is sent. */
    JsonNode once(TableTransaction table, Supplier<?> work) {
        return once(() -> earlier(table), (id, receipt) -> table.put(DocumentKind.RECEIPT, id, receipt), work);
    }

    JsonNode once(Supplier<Optional<Receipt>> find, BiConsumer<String, Receipt> keep, Supplier<?> work) {
        return find.get().map(this::answerOf).orElseGet(() -> {
            JsonNode answer = Json.tree(work.get());
            id().ifPresent(id -> keep.accept(id, receiptFor(answer)));
            return answer;
        });
    }

    /** Only the key that the request came with decrypts its answer, so the database holds no key in the clear. */
    public Receipt receiptFor(JsonNode answer) {
        String iv = Keys.randomHex(IV_BYTES);
        byte[] sealed = crypt(Cipher.ENCRYPT_MODE, iv, Json.bytes(answer)).orElseThrow();
        return new Receipt(
                credentials.requestHash().get(),
                null,
                iv + Base64.getEncoder().encodeToString(sealed),
                Instant.now().getEpochSecond());
    }

    JsonNode answerOf(Receipt receipt) {
        return decrypt(requireSameRequest(receipt))
                .orElseThrow(() -> Denied.Reason.CONFLICT.because(
                        "This was already done, with a key that has been replaced since."));
    }

    /** Empty unless the receipt was made with this caller's key. */
    Optional<JsonNode> decrypt(Receipt receipt) {
        return Optional.ofNullable(receipt.answer())
                .flatMap(text -> crypt(
                        Cipher.DECRYPT_MODE,
                        text.substring(0, 2 * IV_BYTES),
                        Base64.getDecoder().decode(text.substring(2 * IV_BYTES))))
                .map(json -> Json.stored(new String(json, UTF_8)));
    }

    private Receipt requireSameRequest(Receipt receipt) {
        if (!receipt.request().equals(credentials.requestHash().get())) {
            throw new Credentials.IdempotencyKeyReused();
        }
        return receipt;
    }

    private Optional<byte[]> crypt(int mode, String iv, byte[] data) {
        byte[] secret = HexFormat.of().parseHex(Hash.of(List.of("receipt", credentials.key(), id().orElseThrow())));
        try {
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(
                    mode,
                    new SecretKeySpec(secret, "AES"),
                    new GCMParameterSpec(TAG_BITS, HexFormat.of().parseHex(iv)));
            return Optional.of(cipher.doFinal(data));
        } catch (AEADBadTagException otherKey) {
            return Optional.empty();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
