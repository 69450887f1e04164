package dev.spellcourt.rulebook.guard;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.spellcourt.rulebook.drl.DrlFile;
import dev.spellcourt.rulebook.drl.DrlReader;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import org.drools.drl.ast.descr.PackageDescr;

/** Reads a DRL file, with the checks on its text that come before compiling. {@link Guard} checks the bytecode after. */
public final class DrlGuard {
    private static final int MAX_CHARACTERS = 200_000;
    private static final Cache<Source, DrlFile> OUTLINES =
            Caffeine.newBuilder().weakValues().build();

    private DrlGuard() {}

    /** @throws BrokenRules if the file is not DRL, or uses a part of DRL that is not allowed */
    public static DrlFile read(Source source) {
        return OUTLINES.get(source, DrlGuard::checkAndOutline);
    }

    private static DrlFile checkAndOutline(Source source) {
        if (source.text().length() > MAX_CHARACTERS) {
            throw source.at(0).broken("The file has more than " + MAX_CHARACTERS + " characters.", "Split it.");
        }
        Typos.check(source);
        TextLimits.check(source);
        PackageDescr parsed = DrlReader.parse(source);
        DrlRestrictions.check(parsed, source);
        return DrlReader.outline(source, parsed);
    }
}
