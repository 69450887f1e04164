package dev.spellcourt.rulebook;

import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.guard.DrlGuard;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Resources;
import dev.spellcourt.rulebook.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The actions that every game gets without writing them. They are DRL too, in {@code built-in/}. */
final class BuiltInActions {
    private static final List<Source> FILES = Stream.of(
                    "end-effect", "hide-effect", "pass-time", "rest", "reveal-effect")
            .map(name -> "built-in/" + name + ".drl")
            .map(path -> new Source(path, Resources.text("/" + path)))
            .toList();

    private BuiltInActions() {}

    /** The DRL files of each layer. The built-in ones join the system's, so that its rules can match their types. */
    static List<List<Source>> addedTo(List<Layer> layers) {
        List<List<Source>> files = new ArrayList<>(
                layers.stream().map(layer -> layer.sources().under("", ".drl")).toList());
        List<Source> system = files.get(0);
        List<DrlType> ofSystem = typesIn(system.stream());
        if (ofSystem.stream().anyMatch(type -> type.annotations().has("action"))) {
            List<DrlType> ofLayers = typesIn(files.stream().skip(1).flatMap(List::stream));
            files.set(
                    0,
                    Stream.concat(system.stream(), FILES.stream().filter(file -> {
                                DrlType builtIn = DrlGuard.read(file).types().get(0);
                                // A layer cannot hide a type that the system's own rules match; it adds inputs to that
                                // action instead.
                                return !hides(ofSystem, builtIn)
                                        && (!hides(ofLayers, builtIn)
                                                || system.stream()
                                                        .anyMatch(own -> Words.in(own.text())
                                                                .has(builtIn.name())));
                            }))
                            .toList());
        }
        return files;
    }

    private static List<DrlType> typesIn(Stream<Source> files) {
        return BrokenRules.mapAll(files.toList().parallelStream(), DrlGuard::read).stream()
                .flatMap(file -> file.types().stream())
                .toList();
    }

    private static boolean hides(List<DrlType> declared, DrlType builtIn) {
        return declared.stream()
                .anyMatch(type -> type.name().equals(builtIn.name())
                        || type.annotations()
                                .text("action")
                                .equals(builtIn.annotations().text("action")));
    }
}
