import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Unpacks the Maven that the first argument pins into the folder that the second names. */
final class FetchMaven {
    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        Properties pinned = new Properties();
        try (InputStream file = Files.newInputStream(Path.of(arguments[0]))) {
            pinned.load(file);
        }
        Path home = Path.of(arguments[1]);
        byte[] zip = download(pinned.getProperty("url"), pinned.getProperty("sha512"));
        Path draft = Files.createTempDirectory(Files.createDirectories(home.getParent()), "unpacking");
        unpack(zip, draft);
        Files.move(draft.resolve(pinned.getProperty("folder")), home);
        Files.delete(draft);
    }

    private static byte[] download(String url, String sha512) throws IOException, NoSuchAlgorithmException {
        System.err.println("Fetching " + url);
        try (InputStream download = URI.create(url).toURL().openStream()) {
            byte[] zip = download.readAllBytes();
            if (!HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-512").digest(zip))
                    .equals(sha512)) {
                throw new IOException("The download does not have the pinned checksum.");
            }
            return zip;
        }
    }

    private static void unpack(byte[] zip, Path folder) throws IOException {
        try (ZipInputStream entries = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                if (!entry.isDirectory()) {
                    Path file = folder.resolve(entry.getName());
                    Files.createDirectories(file.getParent());
                    Files.copy(entries, file);
                }
            }
        }
    }
}
