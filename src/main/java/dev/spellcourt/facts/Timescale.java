package dev.spellcourt.facts;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A system's units of time, and the ladder that its durations climb. */
public final class Timescale {
    private static final long DAY = 86_400;

    public static final Timescale STANDARD = new Timescale(Map.of(), List.of())
            .withUnit(new Unit("second", "seconds", 1), "s", "sec", "secs")
            .withUnit(new Unit("minute", "minutes", 60), "min", "mins")
            .withUnit(new Unit("hour", "hours", 3_600), "h", "hr", "hrs")
            .withUnit(new Unit("day", "days", DAY))
            .withUnit(new Unit("week", "weeks", 7 * DAY), "wk", "wks")
            .withUnit(new Unit("month", "months", 30 * DAY), "mo")
            .withUnit(new Unit("year", "years", 365 * DAY), "y", "yr", "yrs");

    private static final Pattern TIMED =
            Pattern.compile("(?<amount>\\d{1,7}(?:\\.\\d{1,4})?)(?:/(?<under>[2458]))? ?(?<unit>\\p{L}+)\\.?");

    private final Map<String, Unit> units;
    private final List<Span> ladder;
    /** Cache of the few spellings that nearly every request uses. */
    private final Map<String, Span> usual = new HashMap<>();

    public record Unit(String one, String many, long seconds) {}

    private Timescale(Map<String, Unit> units, List<Span> ladder) {
        this.units = units;
        this.ladder = ladder.stream()
                .map(step -> new Span(this, step.amount(), step.unit()))
                .toList();
        this.ladder.forEach(step -> usual.put(step.getText(), step));
    }

    /** Adds a unit, or changes the one of that name along with its abbreviations. */
    public Timescale withUnit(Unit unit, String... abbreviations) {
        Map<String, Unit> more = new HashMap<>(units);
        more.replaceAll((spelling, known) -> known.one().equals(unit.one()) ? unit : known);
        Stream.concat(Stream.of(unit.one(), unit.many()), Stream.of(abbreviations))
                .forEach(spelling -> more.put(Names.key(spelling), unit));
        return new Timescale(more, ladder);
    }

    public Timescale withLadder(List<Span> steps) {
        return new Timescale(
                units,
                steps.stream()
                        .sorted(Comparator.comparingLong(Span::getSeconds))
                        .toList());
    }

    public List<Unit> units() {
        return units.values().stream()
                .distinct()
                .sorted(Comparator.comparingLong(Unit::seconds))
                .toList();
    }

    /** Any text is a span; only a number with a known unit is a timed one. */
    public Span span(String text) {
        Span known = usual.get(text);
        return known != null ? known : parse(text);
    }

    private Span parse(String text) {
        Matcher parts = TIMED.matcher(Names.key(text));
        Unit unit = parts.matches() ? units.get(parts.group("unit")) : null;
        if (unit == null || Figure.isAmbiguous(parts.group("amount"))) {
            return new Span(this, text.strip());
        }
        BigDecimal amount = new BigDecimal(parts.group("amount"));
        String under = parts.group("under");
        return new Span(this, under == null ? amount : amount.divide(new BigDecimal(under)), unit);
    }

    /** The step that lies so many steps above a span, counting the first longer one as 1. It stops at the ladder's top. */
    Span climb(Span from, int steps) {
        Span reached = from;
        int left = steps;
        for (int i = 0; i < ladder.size() && left > 0; i++) {
            if (ladder.get(i).getSeconds() > from.getSeconds()) {
                reached = ladder.get(i);
                left--;
            }
        }
        return reached;
    }

    /** In the two largest units that it has any of. */
    String inWords(long seconds) {
        List<String> parts = new ArrayList<>();
        List<Unit> all = units();
        long left = seconds;
        for (int i = all.size() - 1; i >= 0 && parts.size() < 2; i--) {
            Unit unit = all.get(i);
            if (left >= unit.seconds()) {
                parts.add(new Span(this, BigDecimal.valueOf(left / unit.seconds()), unit).getText());
                left %= unit.seconds();
            }
        }
        return parts.isEmpty() ? "no time" : String.join(" and ", parts);
    }
}
