package dev.spellcourt.authoring;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.RulebookLoader;
import dev.spellcourt.rulebook.compile.ClassCache;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.BundledRules;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.rulebook.source.Sources;
import java.util.stream.Stream;

/**
 * The one check for rules that come in, be it from disk, over HTTP or on the command line: they compile, pass the guard,
 * and have no fault that the lint finds. Only a version that is already stored goes to the {@link RulebookLoader} without it.
 */
public final class RuleCheck {
    private static final Cache<Rulebook, Lint> FINDINGS =
            Caffeine.newBuilder().executor(Runnable::run).weakKeys().build();

    private RuleCheck() {}

    /** A loader whose rulebooks check each combination of variants that a request names. */
    public static RulebookLoader loader(ClassCache cache) {
        return new RulebookLoader(cache, book -> findings(book).requireNoFaults());
    }

    /** @throws BrokenRules if the system or any of its variants does not pass */
    public static Rulebook system(RulebookLoader loader, Sources files) {
        Rulebook system = loader.load(files);
        BrokenRules.throwIfAny(Stream.concat(Stream.of(system), system.variants().stream())
                .flatMap(book -> findings(book).faults().stream())
                .toList());
        return system;
    }

    /** The jar's own systems passed the check when it was built, so no command or start waits for that again. */
    public static Rulebook system(RulebookLoader loader, RuleSource source, Sources files) {
        return source instanceof BundledRules ? loader.load(files) : system(loader, files);
    }

    /** @throws BrokenRules if the house rules do not pass on this book's system */
    public static Rulebook houseRules(Rulebook book, HouseRules house) {
        Rulebook amended = book.under(house);
        if (!house.isNone()) {
            findings(amended).requireNoFaults();
        }
        return amended;
    }

    /** For a book with variants or house rules, only what they add to the findings of its system. */
    public static Lint findings(Rulebook book) {
        // Not computed inside the cache, since those of house rules need those of their system.
        Lint known = FINDINGS.getIfPresent(book);
        if (known == null) {
            known = lint(book);
            FINDINGS.put(book, known);
        }
        return known;
    }

    private static Lint lint(Rulebook book) {
        return Budget.uncounted(() -> book.house().isNone() ? Lint.of(book) : Lint.ofHouseRules(book));
    }
}
