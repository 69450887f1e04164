package dev.spellcourt.rulebook.source;

import com.google.errorprone.annotations.concurrent.LazyInit;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One file. */
public final class Source {
    private final String name;
    private final String text;

    @LazyInit
    private volatile int @Nullable [] lineStarts;

    /** @param name as designers see it: {@code amar/casting.drl} */
    public Source(String name, String text) {
        this.name = name;
        this.text = text;
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public SourceLine at(int line) {
        return new SourceLine(this, line);
    }

    public SourceLine atOffset(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return at(found >= 0 ? found + 1 : -found - 1);
    }

    /** The start of a line, counted from 1; empty if there is no such line. */
    public String startOfLine(int line, int maxLength) {
        if (line < 1 || line > lineStarts().length) {
            return "";
        }
        return StringUtils.substringBefore(StringUtils.mid(text, lineStarts()[line - 1], maxLength), '\n');
    }

    /** Found once, so that many faults do not each scan the file. */
    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = IntStream.rangeClosed(0, text.length())
                    .filter(offset -> offset == 0 || text.charAt(offset - 1) == '\n')
                    .toArray();
            lineStarts = starts;
        }
        return starts;
    }

    /** The file's name without folder or ending. */
    public String stem() {
        return name.substring(name.lastIndexOf('/') + 1, name.lastIndexOf('.'));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Source source && name.equals(source.name) && text.equals(source.text);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + text.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
