package liege.model;

import java.util.Comparator;

/** Where something was written: a path from the module's root with forward slashes, and a line and column from 1. */
public record Source(String file, int line, int column) implements Comparable<Source> {
    private static final Comparator<Source> ORDER =
            Comparator.comparing(Source::file).thenComparingInt(Source::line).thenComparingInt(Source::column);

    /** The start of a file, for what concerns all of it. */
    public static Source of(String file) {
        return new Source(file, 1, 1);
    }

    /** Whether it is in one of the shared packs, and so in none of the module's files. */
    public boolean inSharedPack() {
        return file.startsWith("packs/");
    }

    @Override
    public int compareTo(Source other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
