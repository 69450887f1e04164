package dev.spellcourt;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.RulebookLoader;
import dev.spellcourt.rulebook.compile.ClassCache;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.source.BundledRules;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import java.util.Map;
import java.util.stream.Stream;

/** Rulebooks for tests. */
public final class Books {
    public static final RuleSource SHIPPED = new BundledRules();
    public static final RulebookLoader LOADER = RuleCheck.loader(ClassCache.shippedOnly());
    public static final Rulebook AMAR = LOADER.load(SHIPPED.read("amar"));
    public static final Rulebook DARK_MAGIC = LOADER.load(SHIPPED.read("dark-magic"));

    /** The least that a system needs. Tests add to it. */
    public static final String COIN = """
            declare Toss @action("toss")
                calls : int
            end
            rule "A toss succeeds" @phase(conclude)
            when
                Toss()
            then
                insert( new Outcome( "success", "done" ) );
            end
            """;

    private Books() {}

    public static Stream<Rulebook> shipped() {
        return Stream.of(AMAR, DARK_MAGIC);
    }

    public static Rulebook coinWith(String path, String text) {
        return LOADER.load(new Sources("coin", Map.of("coin.drl", COIN, path, text)));
    }

    public static HouseRules house(String path, String text) {
        return HouseRules.NONE.amended(new HouseRules.Edit(null, null, Map.of(path, text)));
    }

    /** Reads YAML, which spares tests the quotation marks of JSON. */
    public static JsonNode json(String yaml) {
        return YamlFile.read(new Source("test", yaml));
    }

    public static Ruling rule(Rulebook book, String action, JsonNode request) {
        return Judge.rule(book, action, Request.read(request));
    }

    public static Ruling rule(Rulebook book, String action, String yaml) {
        return rule(book, action, json(yaml));
    }

    public static HouseRules.Edit edit(String yaml) {
        return Json.convert(json(yaml), HouseRules.Edit.class);
    }
}
