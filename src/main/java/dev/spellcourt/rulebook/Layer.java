package dev.spellcourt.rulebook;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** One folder of rules in a stack: a system, a variant, or a table's own. All but the first hold only differences. */
public record Layer(Sources sources, String description, JsonNode options, SourceLine optionsPlace) {
    private static final String VARIANTS = "variants/";
    private static final String VARIANT_FILE = "variant.yaml";
    private static final String OPTIONS_FILE = "options.yaml";
    private static final Pattern KNOWN_FILE = Pattern.compile(
            "(?i).*\\.drl|(charts|lists|dice)/.*\\.[ct]sv|time/(units|ladder)\\.csv|scenarios/.*\\.ya?ml|(system|variant|options)\\.yaml");

    public static SortedSet<String> variantsOf(Sources system) {
        return system.files().keySet().stream()
                .filter(path -> path.matches(VARIANTS + "[^/]+/.*"))
                .map(path -> StringUtils.substringBetween(path, "/"))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public static Layer variant(Sources system, String name) {
        if (!variantsOf(system).contains(name)) {
            throw new BadInput(
                    "variants",
                    "names \"%s\", which is no variant of %s; %s"
                            .formatted(name, system.name(), Spelling.choices(name, variantsOf(system))));
        }
        return read(system.within(VARIANTS + name));
    }

    public static List<Layer> stack(Sources system, HouseRules house) {
        List<Layer> layers = new ArrayList<>(List.of(read(system.without(VARIANTS))));
        house.variants().stream().distinct().forEach(name -> layers.add(variant(system, name)));
        Layer own = read(house.folder());
        if (!own.options().isEmpty()) {
            throw own.optionsPlace()
                    .broken("A table's options are not set in a file.", "Give them as \"options\", beside \"files\".");
        }
        layers.add(new Layer(own.sources(), "", house.options(), new Source(HouseRules.FOLDER + "/options", "").at(0)));
        return layers;
    }

    private static Layer read(Sources folder) {
        BrokenRules.throwIfAny(folder.under("", "").stream()
                .filter(file -> !KNOWN_FILE
                        .matcher(file.name().substring(folder.name().length() + 1))
                        .matches())
                .map(
                        file -> file.at(0)
                                .fault(
                                        "Nothing reads a file of this kind in this place.",
                                        "Spreadsheets go in charts/, lists/ or dice/, and scenarios in scenarios/. The other YAML files are system.yaml, variant.yaml and options.yaml."))
                .toList());
        Source file = folder.fileOrEmpty(VARIANT_FILE);
        Source options = folder.fileOrEmpty(OPTIONS_FILE);
        try {
            return new Layer(
                    folder,
                    Envelope.of(YamlFile.readObjectDespiteFaults(file), List.of("description"))
                            .optional("description", Text.LONG)
                            .orElse(""),
                    YamlFile.readObjectDespiteFaults(options),
                    options.at(0));
        } catch (BadInput e) {
            throw file.at(0).broken(e.under(VARIANT_FILE).getMessage(), "");
        }
    }

    /** The YAML files that the loader reads. Only the system's own {@code system.yaml} is one. */
    public Stream<Source> yamlFiles() {
        return Stream.of(About.FILE, VARIANT_FILE, OPTIONS_FILE)
                .flatMap(
                        path -> sources
                                .file(path)
                                .filter(file -> !path.equals(About.FILE) || !Amendment.isInLayer(file.at(0)))
                                .stream());
    }

    /** The files of every layer that lie below a folder, the lowest layer's first. */
    public static List<Source> spreadsheets(List<Layer> layers, String folder) {
        return layers.stream()
                .flatMap(layer -> {
                    List<Source> files = layer.sources().under(folder, ".csv", ".tsv");
                    Declarations.requireUnique("file for", files, Source::stem, file -> file.at(0));
                    return files.stream();
                })
                .toList();
    }
}
