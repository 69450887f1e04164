package dev.spellcourt.rulebook.source;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/**
 * The files of one folder of rules at one moment.
 *
 * @param name what the folder is called in traces and faults
 * @param files text by path within the folder, with forward slashes
 */
public record Sources(String name, Map<String, String> files) {
    private static final Cache<Map<String, String>, String> VERSIONS =
            Caffeine.newBuilder().executor(Runnable::run).weakKeys().build();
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

    public Source fileOrEmpty(String path) {
        return new Source(name + "/" + path, files.getOrDefault(path, ""));
    }

    /** The files below a folder ({@code ""} for all) that have one of the endings. */
    public List<Source> under(String folder, String... endings) {
        return files.keySet().stream()
                .filter(path -> path.startsWith(folder) && Strings.CI.endsWithAny(path, endings))
                .flatMap(path -> file(path).stream())
                .toList();
    }

    /** The length of all the files that have this ending. */
    public long characters(String ending) {
        return under("", ending).stream()
                .mapToLong(file -> file.text().length())
                .sum();
    }

    /** A folder inside this one. */
    public Sources within(String folder) {
        return new Sources(
                name + "/" + folder,
                files.keySet().stream()
                        .filter(path -> path.startsWith(folder + "/"))
                        .collect(Collectors.toMap(path -> path.substring(folder.length() + 1), files::get)));
    }

    public Sources without(String folder) {
        return only(path -> !path.startsWith(folder));
    }

    /** Without the scenarios, which decide nothing. */
    public Sources rules() {
        return only(path -> !isScenario(path));
    }

    public Sources withScenariosOf(Sources other) {
        Map<String, String> all = new HashMap<>(other.only(Sources::isScenario).files);
        all.putAll(files);
        return new Sources(name, all);
    }

    private static boolean isScenario(String path) {
        return path.startsWith("scenarios/") || path.contains("/scenarios/");
    }

    private Sources only(Predicate<String> wanted) {
        return new Sources(
                name, files.keySet().stream().filter(wanted).collect(Collectors.toMap(path -> path, files::get)));
    }

    /** Changes whenever a file does that can change a ruling. */
    public String version() {
        return VERSIONS.get(
                files,
                all -> Hash.of(Stream.concat(
                                Stream.of(name),
                                rules().files.entrySet().stream()
                                        .flatMap(file -> Stream.of(file.getKey(), file.getValue())))
                        .toList()));
    }
}
