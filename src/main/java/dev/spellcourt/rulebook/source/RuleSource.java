package dev.spellcourt.rulebook.source;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where the files of systems are read from: a directory or the jar. */
public interface RuleSource {
    /** For each system, a value that changes whenever one of its files does. Cheap enough to ask many times a second. */
    Map<String, Object> stamps();

    /** @throws BrokenRules if a file cannot be read */
    Sources read(String system);

    /** The folder that the systems are in, unless they are the jar's own. */
    Optional<Path> folder();
}
