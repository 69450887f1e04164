package dev.spellcourt.table.access;

import static java.util.stream.Collectors.toSet;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Sources;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Secrets that are in a system's own files, such as a list's {@code @secret} column. A caller with no key may be a player, so
 * whatever could show one needs the owner's key.
 */
public final class FileSecrets {
    private static final LoadingCache<Rulebook, Set<String>> ACTIONS =
            Caffeine.newBuilder().executor(Runnable::run).weakKeys().build(FileSecrets::actionsThatRead);
    private static final LoadingCache<Rulebook, Boolean> ANY = Caffeine.newBuilder()
            .executor(Runnable::run)
            .weakKeys()
            .build(system -> withVariants(system).anyMatch(Rulebook::hasSecretsInItsFiles));

    /** The mark on a field, or the heading of a chart's column. */
    private static final Pattern SECRET = Pattern.compile("(?i)@secret|(?:^|[,;\\t|])[\" ]?secret[\" ]?(?:[,;\\t|]|$)");

    private FileSecrets() {}

    /** In the system, or in any of its variants. */
    public static boolean existIn(Rulebook system) {
        return ANY.get(system);
    }

    /** Whether a ruling or the odds of the action could show one, under any variant. */
    public static boolean mayShowIn(Rulebook system, String action) {
        return existIn(system) && ACTIONS.get(system).contains(action);
    }

    /** Files that are not in force cannot be compiled, so any new mention of a secret counts. */
    public static boolean mayExistIn(Sources files, @Nullable Rulebook inForce) {
        Map<String, String> known =
                inForce == null ? Map.of() : inForce.sources().files();
        return (inForce != null && existIn(inForce))
                || files.files().entrySet().stream()
                        .anyMatch(file -> !secretLines(known.getOrDefault(file.getKey(), ""))
                                .containsAll(secretLines(file.getValue())));
    }

    private static List<String> secretLines(String text) {
        return text.lines().filter(SECRET.asPredicate()).toList();
    }

    private static Set<String> actionsThatRead(Rulebook system) {
        return withVariants(system)
                .flatMap(book -> book.actions().values().stream()
                        .filter(action -> action.readsSecretsOfTheRules() || drawsSecrets(book, action)))
                .map(Action::name)
                .collect(toSet());
    }

    private static boolean drawsSecrets(Rulebook book, Action action) {
        return action.drawsOnCharts() && book.charts().values().stream().anyMatch(Chart::hasSecrets);
    }

    private static Stream<Rulebook> withVariants(Rulebook system) {
        return Stream.concat(
                Stream.of(system),
                Stream.of(system).filter(book -> book.house().isNone()).flatMap(book -> book.variants().stream()));
    }

    /** What keeps a system's files from being in force. A fault quotes its line, so others than the owner may get only its place. */
    public static List<Fault> faultsOf(String system, LiveRules liveRules, BooleanSupplier isOwner) {
        LiveRules.SystemState state = Unknown.pick("system", system, liveRules.systems());
        if (state.faults().isEmpty() || isOwner.getAsBoolean() || !mayExistOnDisk(system, liveRules, state.book())) {
            return state.faults();
        }
        return state.faults().stream()
                .map(fault -> new Fault(
                        fault.file(),
                        fault.line(),
                        "",
                        "There is a fault here.",
                        "The files hold secrets, so only the server's log, \"check\" and the owner's key tell more."))
                .toList();
    }

    private static boolean mayExistOnDisk(String system, LiveRules liveRules, @Nullable Rulebook inForce) {
        try {
            return mayExistIn(liveRules.filesOnDisk(system), inForce);
        } catch (BrokenRules unreadable) {
            // Such faults are about whole files, and quote nothing.
            return false;
        }
    }
}
