package dev.spellcourt.rulebook.data;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.dice.BadNotation;
import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.facts.Columns;
import dev.spellcourt.facts.Row;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.schema.Text;
import dev.spellcourt.schema.WholeNumber;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The columns that types with {@code @chart} declare for one chart. They check its cells, and turn a row into facts. */
public record ChartColumns(Struct struct, List<DrlType.DrlField> fields) {
    public static final ChartColumns NONE = new ChartColumns(new Struct(List.of()), List.of());

    /** The groups are the number or the dice, and a span's unit. */
    private static final Pattern AMOUNT_AND_UNIT = Pattern.compile("(.*?\\S)(\\s++\\p{L}++)?");

    /** A cell with dice in it, whose result is held between two numbers. */
    public record Rolled(String column, Notation dice, String unit, int least, int most) {
        public String with(int total) {
            return total + unit;
        }

        public int held(int total) {
            return Math.max(least, Math.min(total, most));
        }
    }

    /** As cells are keyed. */
    public static String headingOf(DrlType.DrlField field) {
        return Spreadsheet.key(field.name());
    }

    /** Those that are declared for any chart. */
    public static Set<String> headingsIn(Declarations declarations) {
        return declarations.types().stream()
                .filter(type -> type.annotations().has("chart"))
                .flatMap(type -> declarations.fieldsOf(type).stream())
                .map(ChartColumns::headingOf)
                .collect(Collectors.toSet());
    }

    /** @throws BadNotation if dice are written wrongly */
    public List<Rolled> diceIn(Chart.ChartRow row, DiceSet dice) {
        List<Rolled> rolled = new ArrayList<>(0);
        for (DrlType.DrlField field : fields) {
            String cell = field.annotations().has("dice") ? row.cells().getOrDefault(headingOf(field), "") : "";
            boolean span = field.type().equals("Span");
            Matcher parts = AMOUNT_AND_UNIT.matcher(cell);
            if (cell.length() <= Text.SHORT.maxLength() && parts.matches()) {
                String amount = span ? parts.group(1) : cell;
                WholeNumber range = span
                        ? new WholeNumber(1, WholeNumber.SMALL.max())
                        : field.annotations().bounds("range").orElse(WholeNumber.SMALL);
                (DiceSet.looksLikeDice(amount) ? Optional.of(dice.parse(amount)) : dice.find(amount))
                        .ifPresent(notation -> rolled.add(new Rolled(
                                headingOf(field), notation, cell.substring(amount.length()), (int) range.min(), (int)
                                        range.max())));
            }
        }
        return rolled;
    }

    /** @throws BrokenRules if a cell does not fit its column */
    void check(Chart.ChartRow row, DiceSet dice) {
        try {
            Map<String, String> cells = new HashMap<>(row.cells());
            diceIn(row, dice).forEach(cell -> cells.put(cell.column(), cell.with(cell.least())));
            read(cells);
        } catch (BadNotation e) {
            throw row.place().broken(String.valueOf(e.getMessage()), e.hint());
        } catch (BadInput e) {
            throw row.place()
                    .broken(
                            e.getMessage(),
                            Optional.ofNullable(struct.properties().get(e.field()))
                                    .map(Property::doc)
                                    .orElse(""));
        }
    }

    /** The row's text then quotes each rolled cell as it fell. */
    public List<Object> factsOf(Row row, Map<String, String> cells, Map<String, String> rolled) {
        Map<String, String> all = new HashMap<>(cells);
        all.putAll(rolled);
        List<Object> facts = read(all);
        for (int i = 0; i < facts.size(); i++) {
            ((Columns) facts.get(i)).belongTo(row);
            for (Property property : struct.parts().get(i).properties()) {
                if (rolled.containsKey(Spreadsheet.key(property.name()))) {
                    row.fill(property.name(), requireNonNull(property.valueIn(facts.get(i))));
                }
            }
        }
        return facts;
    }

    private List<Object> read(Map<String, String> cells) {
        ObjectNode json = Json.object();
        struct.properties().forEach((name, property) -> {
            String cell = cells.get(Spreadsheet.key(name));
            if (cell != null && !ListFile.DASHES.contains(cell)) {
                json.set(name, property.shape().fromCell(cell));
            }
        });
        return struct.read(json);
    }
}
