package dev.spellcourt.facts;

import java.text.Normalizer;
import java.util.AbstractList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names that match whatever their letter case, spacing or kind of apostrophe. */
public final class Names extends AbstractList<String> {

    private static final Pattern APOSTROPHES = Pattern.compile("[’‘ʼ`´]");
    private static final Pattern SPACES = Pattern.compile("\\s+", Pattern.UNICODE_CHARACTER_CLASS);

    private final List<String> all;

    public Names(List<String> all) {
        this.all = List.copyOf(all);
    }

    /** The normalized form of a name, for comparing. */
    public static String key(String name) {
        String plain = name;
        if (!isPlainAscii(name)) {
            plain = APOSTROPHES
                    .matcher(Normalizer.normalize(name, Normalizer.Form.NFC))
                    .replaceAll("'");
            plain = SPACES.matcher(plain).replaceAll(" ").strip();
        }
        return plain.toLowerCase(Locale.ROOT);
    }

    /** Fast path: most names are plain ASCII, and need no regular expression. */
    private static boolean isPlainAscii(String name) {
        char before = ' ';
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (letter < ' ' || letter > 'z' || letter == '`' || (letter == ' ' && before == ' ')) {
                return false;
            }
            before = letter;
        }
        return before != ' ';
    }

    public static boolean same(String one, String other) {
        return key(one).equals(key(other));
    }

    public boolean has(String name) {
        String wanted = key(name);
        return all.stream().anyMatch(held -> key(held).equals(wanted));
    }

    public Names plus(String name) {
        return has(name)
                ? this
                : new Names(Stream.concat(all.stream(), Stream.of(name)).toList());
    }

    @Override
    public boolean contains(@Nullable Object name) {
        return name instanceof String text && has(text);
    }

    @Override
    public String get(int index) {
        return all.get(index);
    }

    /** So that rules can write {@code tattoos.size}. */
    public int getSize() {
        return size();
    }

    @Override
    public int size() {
        return all.size();
    }

    @Override
    public String toString() {
        return String.join(", ", all);
    }
}
