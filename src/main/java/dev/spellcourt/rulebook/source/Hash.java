package dev.spellcourt.rulebook.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/** SHA-256 of the content, for cache keys and versions. */
public final class Hash {
    private Hash() {}

    /** 128 bits of SHA-256, in hex. */
    public static String of(List<String> parts) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        for (String part : parts) {
            digest.update((part.length() + ":" + part).getBytes(UTF_8));
        }
        return HexFormat.of().formatHex(digest.digest(), 0, 16);
    }
}
