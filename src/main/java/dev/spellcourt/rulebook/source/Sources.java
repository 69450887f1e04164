package dev.spellcourt.rulebook.source;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/**
 * The files of one folder of rules at one moment.
 *
 * @param name what the folder is called in traces and faults
 * @param files text by path within the folder, with forward slashes
 */
public record Sources(String name, Map<String, String> files) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    public Sources {
        SortedMap<String, String> plain = new TreeMap<>();
        files.forEach((path, text) -> plain.put(
                path,
                Strings.CS
                        .removeStart(text, BYTE_ORDER_MARK)
                        .replace("\r\n", "\n")
                        .replace('\r', '\n')));
        files = Collections.unmodifiableSortedMap(plain);
    }

    public Optional<Source> file(String path) {
        return Optional.ofNullable(files.get(path)).map(text -> new Source(name + "/" + path, text));
    }

    /** The files below a folder ({@code ""} for all) that have one of the endings. */
    public List<Source> under(String folder, String... endings) {
        return files.keySet().stream()
                .filter(path -> path.startsWith(folder) && Strings.CI.endsWithAny(path, endings))
                .flatMap(path -> file(path).stream())
                .toList();
    }

    /** Changes whenever a file does that can change a ruling. */
    public String version() {
        return Hash.of(files.entrySet().stream()
                .filter(file -> !file.getKey().endsWith(".yaml"))
                .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                .toList());
    }
}
