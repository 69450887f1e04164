package dev.spellcourt.authoring;

import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One house rule of the cookbook.
 *
 * @param game the name of the game that it is written for
 * @param scenario YAML that proves it
 */
public record Recipe(String title, String game, HouseRules.Edit rules, String scenario) {
    private static final Pattern PRINTED =
            Pattern.compile("(?s)\\n## \\d+\\. ([^\\n]*) \\(([^\\n]*)\\)\\s*```yaml\\n(.*?)```\\s*```yaml\\n(.*?)```");

    public static List<Recipe> readAll(Path cookbook) throws IOException {
        return PRINTED.matcher(Files.readString(cookbook).replace("\r", ""))
                .results()
                .map(recipe -> new Recipe(
                        recipe.group(1),
                        recipe.group(2),
                        Json.convert(
                                YamlFile.read(new Source(cookbook.toString(), recipe.group(3))), HouseRules.Edit.class),
                        recipe.group(4)))
                .toList();
    }
}
