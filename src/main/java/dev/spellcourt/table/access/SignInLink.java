package dev.spellcourt.table.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spellcourt.rulebook.source.AtomicFile;
import dev.spellcourt.table.Denied;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/** A token that stands for the owner's key once, so that it can be printed where the key must not be. Only its hash is stored. */
public final class SignInLink {
    private static final Duration LASTS = Duration.ofHours(1);
    private final Path file;

    public SignInLink(Path data) {
        file = data.resolve("sign-in");
    }

    /** Gives what follows the server's address in the link. An earlier link stops working. */
    public String issue() throws IOException {
        String token = Keys.fresh();
        AtomicFile.write(file, Keys.hash(token).getBytes(UTF_8));
        return "/#/sign-in/" + token;
    }

    public void revoke() throws IOException {
        Files.deleteIfExists(file);
    }

    /** @throws Denied unless it is the latest token, unused and fresh */
    public void use(String token) {
        try {
            // Of two requests at once, only one deletes the file.
            if (Files.readString(file).equals(Keys.hash(token))
                    && Files.getLastModifiedTime(file).toInstant().plus(LASTS).isAfter(Instant.now())
                    && Files.deleteIfExists(file)) {
                return;
            }
        } catch (IOException noLink) {
            // The same answer as for a wrong token.
        }
        throw Denied.Reason.NOT_ALLOWED.because(
                "This link has been used, or is over an hour old. The command \"spellcourt sign-in\" prints a new one.");
    }
}
