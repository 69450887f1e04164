package dev.spellcourt.facts;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** A declared type that extends this one has the columns of a chart as its fields. Each row that takes effect brings one. */
public abstract class Columns {
    private @Nullable Row row;

    public void belongTo(Row owner) {
        row = owner;
    }

    public Row getRow() {
        return requireNonNull(row);
    }

    public String getChart() {
        return getRow().getChart();
    }

    public String getKey() {
        return getRow().getKey();
    }
}
