package dev.spellcourt.rulebook.compile;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Compiled classes, by path: {@code rules/Person.class}. */
record ClassFiles(Map<String, byte[]> byPath) {
    static ClassFiles unzip(InputStream zip) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        try (ZipInputStream entries = new ZipInputStream(zip)) {
            for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                classes.put(entry.getName(), entries.readAllBytes());
            }
        }
        return new ClassFiles(classes);
    }

    /** The entry that is written last, so that a file cut short is known as such. */
    static final String SEAL = "complete";

    private static final String ACCESSORS = "accessors.properties";

    /** Adds the result of an {@link AccessorScan}, so that loading from the cache parses no bytecode. */
    ClassFiles withAccessors() {
        Map<String, byte[]> files = new HashMap<>(byPath);
        files.put(ACCESSORS, Accessor.serialize(AccessorScan.of(this)));
        return new ClassFiles(files);
    }

    Map<String, Set<Accessor>> accessorsByRule() {
        return Accessor.deserialize(requireNonNull(byPath.get(ACCESSORS)));
    }

    byte[] zip() throws IOException {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream entries = new ZipOutputStream(zip)) {
            for (Map.Entry<String, byte[]> file : byPath.entrySet()) {
                entries.putNextEntry(new ZipEntry(file.getKey()));
                entries.write(file.getValue());
            }
            entries.putNextEntry(new ZipEntry(SEAL));
        }
        return zip.toByteArray();
    }

    ClassLoader loader(ClassLoader parent) {
        return new Loader(byPath, parent);
    }

    /** Looks at its own classes first, and also serves their bytes, which is how the compiler sees them. */
    private static final class Loader extends ClassLoader {
        private final Map<String, byte[]> byPath;

        Loader(Map<String, byte[]> byPath, ClassLoader parent) {
            super(parent);
            this.byPath = byPath;
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = byPath.get(name.replace('.', '/') + ".class");
            if (bytes == null) {
                return getParent().loadClass(name);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }

        @Override
        public @Nullable InputStream getResourceAsStream(String path) {
            byte[] bytes = byPath.get(path);
            return bytes == null ? getParent().getResourceAsStream(path) : new ByteArrayInputStream(bytes);
        }
    }
}
