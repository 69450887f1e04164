package dev.spellcourt.table.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.table.Denied;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;

/** The key that makes tables and edits the rule folder: from the environment, or else from a file. */
public final class OwnerKey {
    private static final String VARIABLE = "SPELLCOURT_OWNER_KEY";

    private final Path file;
    private final SignInLink signInLink;
    private final String given = requireNonNullElse(System.getenv(VARIABLE), "").strip();

    public OwnerKey(Path data) {
        file = data.resolve("owner.key").toAbsolutePath();
        signInLink = new SignInLink(data);
    }

    public boolean isFromEnvironment() {
        return !given.isEmpty();
    }

    public String whereabouts() {
        return isFromEnvironment() ? VARIABLE : file.toString();
    }

    public boolean exists() {
        return isFromEnvironment() || Files.exists(file);
    }

    /** Tells whether it was absent. */
    public boolean createIfAbsent() throws IOException {
        boolean absent = !exists();
        if (absent) {
            reset();
        }
        return absent;
    }

    public void reset() throws IOException {
        // A temporary file is readable by its owner alone from its first moment.
        Path draft = Files.createTempFile(file.getParent(), ".owner", ".tmp");
        Files.move(Files.writeString(draft, Keys.fresh() + "\n"), file, StandardCopyOption.ATOMIC_MOVE);
        signInLink.revoke();
    }

    public SignInLink signInLink() {
        return signInLink;
    }

    /** @throws Denied unless the token is that of a sign-in link */
    public String keyFor(String token) throws IOException {
        signInLink.use(token);
        return read();
    }

    private String read() throws IOException {
        return isFromEnvironment() ? given : Files.readString(file).strip();
    }

    /** The file is read each time, so that a reset needs no restart. */
    public boolean opens(String key) {
        try {
            String owners = read();
            return !owners.isEmpty() && MessageDigest.isEqual(owners.getBytes(UTF_8), key.getBytes(UTF_8));
        } catch (IOException unreadable) {
            return false;
        }
    }

    public void requireForSecrets(String key) {
        if (!opens(key)) {
            throw Denied.Reason.NO_KEY.because(
                    "This could show what the game's files mark @secret, so it needs the owner's key. Players and their tools use a table.");
        }
    }

    public void require(String key) {
        if (!opens(key)) {
            throw Denied.Reason.NO_KEY.because("This needs the owner's key. The server's first lines say where it is.");
        }
    }
}
