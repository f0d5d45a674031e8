package liege.lab.report;

import java.awt.image.BufferedImage;
import java.util.List;
import liege.lab.study.PreparedPlan;
import liege.model.Source;

/**
 * A page of findings. Every string in it is plain text.
 *
 * @param language that of its own words
 * @param lead what comes before the sections
 */
public record Report(String language, String title, String subtitle, List<Text> lead, List<Section> sections) {
    /** A titled part. One that runs on is short, and needs no tab of its own after the one before. */
    public record Section(String title, List<Block> blocks, boolean runsOn) {
        Section(String title, List<Block> blocks) {
            this(title, blocks, false);
        }
    }

    /** Something as wide as the page. */
    public sealed interface Block {}

    /** Something in a table. */
    public sealed interface Cell {}

    /** How a text is set. */
    public enum Style {
        PLAIN,
        QUIET,
        STRONG,
        NUMBER,
        CODE,
        HEADING,
        WARNING
    }

    /** A paragraph, or the words in a cell. */
    public record Text(String text, Style style) implements Block, Cell {
        static Text plain(String text) {
            return new Text(text, Style.PLAIN);
        }

        static Text quiet(String text) {
            return new Text(text, Style.QUIET);
        }

        static Text number(String text) {
            return new Text(text, Style.NUMBER);
        }

        static Text heading(String text) {
            return new Text(text, Style.HEADING);
        }
    }

    /** A column is headed as its first cell is aligned. */
    public record Table(List<String> heads, List<List<Cell>> rows) implements Block {
        public boolean isNumeric(int column) {
            return !rows.isEmpty() && rows.get(0).get(column) instanceof Text text && text.style() == Style.NUMBER;
        }
    }

    /** Charts side by side, as far as there is room. */
    public record Charts(List<Chart> charts) implements Block {}

    /** Maps, likewise. */
    public record Pictures(List<Picture> pictures) implements Block {}

    /** A map with its key. A wide one has too much on it to share the page's width. */
    public record Picture(String title, BufferedImage image, boolean wide, Chart key, String caption) {}

    /** Detail that is shut until it is asked for. */
    public record Fold(String title, List<Block> blocks) implements Block {}

    /** The way to open any of so many games. */
    public record Opener(String text, PreparedPlan trial, int games) implements Block {}

    /** A chart in a cell, which repeats the numbers beside it. */
    public record Drawn(Chart chart) implements Cell {}

    /** A game that opens in the player. */
    public record Link(String text, PreparedPlan trial, int game) implements Cell {}

    /** A line of the module or of a pack. */
    public record Place(Source at) implements Cell {
        public String text() {
            return at.file() + ":" + at.line();
        }
    }
}
