package dev.spellcourt.fuzz;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Damages a valid text in a few seeded ways. Some make it large, to find work that grows faster than its input. */
final class Mutations {
    private static final int LARGE = 150_000;
    private static final List<String> PIECES = List.of(
            " ",
            "\n",
            "\r",
            "\t",
            "\0",
            "\u0085",
            "\u00A0",
            "\u2028",
            "\uFEFF",
            "😀",
            "İ",
            "٣",
            "½",
            "−",
            "\"",
            "'",
            "\\",
            ",",
            ";",
            ":",
            ": ",
            ".",
            "-",
            "- ",
            "+",
            "*",
            "/",
            "#",
            "@",
            "$",
            "%",
            "=",
            "|",
            ">",
            "?",
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            "/*",
            "*/",
            "//",
            "0",
            "1",
            "-1",
            "007",
            "1000",
            "999999",
            "2147483648",
            "99999999999999999999",
            "1e999",
            "0x",
            "1/0",
            ".5",
            "null",
            "No",
            "face",
            "start",
            "edit",
            "remove",
            "{text}",
            "&a ",
            "*a",
            "<<: ",
            "!!int ",
            "! ",
            "\n---\n",
            "\\U",
            "\\x",
            "%YAML ",
            "<b>",
            "<table>",
            "&#",
            " end ",
            " rule ",
            " when ",
            " then ",
            " declare ",
            " function ",
            " query ",
            " import ",
            " extends ",
            " from ",
            " not ",
            " or ",
            " in (",
            "accumulate(",
            "forall(",
            "eval(",
            "salience ",
            "dialect ",
            "enabled ",
            "a . ");

    private final SplittableRandom random;

    Mutations(long seed) {
        random = new SplittableRandom(seed);
    }

    String ofOneOf(List<String> samples) {
        String text = pick(samples);
        for (int left = random.nextInt(3); left > 0; left--) {
            text = edited(text);
        }
        return random.nextInt(8) == 0 ? enlarged(text) : edited(text);
    }

    private String edited(String text) {
        int from = random.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + random.nextInt(12));
        return switch (random.nextInt(6)) {
            case 0 -> StringUtils.overlay(text, "", from, to);
            case 1 -> StringUtils.overlay(text, pick(PIECES), from, to);
            case 2 -> StringUtils.overlay(text, partOf(text), from, from);
            case 3 -> text.substring(0, from) + pick(PIECES);
            default -> StringUtils.overlay(text, pick(PIECES), from, from);
        };
    }

    /** Repeats a piece or a line many times, either as it is or with a running number in it. */
    private String enlarged(String text) {
        int at = random.nextInt(text.length() + 1);
        boolean wholeLine = random.nextBoolean();
        String piece = wholeLine
                ? pick(List.of(text.split("\n", -1))) + "\n"
                : random.nextBoolean() ? pick(PIECES) : partOf(text) + pick(PIECES);
        int numberAt = random.nextBoolean() ? random.nextInt(piece.length()) : -1;
        String repeated = IntStream.range(0, LARGE / (piece.length() + (numberAt < 0 ? 0 : 5)))
                .mapToObj(nth -> numberAt < 0 ? piece : StringUtils.overlay(piece, "" + nth, numberAt, numberAt))
                .collect(Collectors.joining());
        int start = wholeLine ? text.lastIndexOf('\n', at) + 1 : at;
        return StringUtils.overlay(text, repeated, start, start);
    }

    private String partOf(String text) {
        return StringUtils.mid(text, random.nextInt(text.length() + 1), random.nextInt(30));
    }

    private String pick(List<String> texts) {
        return texts.get(random.nextInt(texts.size()));
    }
}
