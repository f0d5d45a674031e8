package liege.sheet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A table saved as text.
 *
 * @param separators those that may stand between its cells
 */
record TextTab(String text, String separators) implements Workbook.Tab {
    private static final Pattern ANNOUNCED = Pattern.compile("(?i)\"?sep=([^\\w\"\r\n])\"?[ \\t,;]*\\R");

    /** One way to split the text, and how well it works. */
    private record Guess(char separator, int known, int width, int fitting) {}

    static TextTab of(String whole) throws IOException {
        Matcher announced = ANNOUNCED.matcher(whole);
        TextTab tab = announced.lookingAt()
                ? new TextTab(whole.substring(announced.end()), announced.group(1))
                : new TextTab(whole, ",;\t|");
        if (tab.text
                        .chars()
                        .filter(c -> c == '\n' || c == '\r' || tab.separators.indexOf(c) >= 0)
                        .count()
                > Workbook.MOST_CELLS) {
            throw CellCollector.tooManyCells();
        }
        return tab;
    }

    @Override
    public String name() {
        return "";
    }

    @Override
    public Sheet sheet(SheetKind contents) throws IOException {
        char separator = separator(contents);
        return new SheetHeadings(contents, separator).sheet(DelimitedText.rows(text, separator, Integer.MAX_VALUE));
    }

    @Override
    public List<List<String>> rows() throws IOException {
        return DelimitedText.rows(text, separator(SheetKind.PIECES), Integer.MAX_VALUE);
    }

    private char separator(SheetKind contents) throws IOException {
        List<Guess> guesses = new ArrayList<>();
        IOException failure = new IOException("it is empty");
        for (char separator : separators.toCharArray()) {
            try {
                List<List<String>> rows = DelimitedText.rows(text, separator, SheetHeadings.LOOKED_AT);
                new SheetHeadings(contents, separator).find(rows).map(rows::get).ifPresent(headers -> {
                    int fitting = (int) rows.stream()
                            .filter(row -> row.size() == headers.size())
                            .count();
                    guesses.add(new Guess(separator, contents.rolesOf(headers).size(), headers.size(), fitting));
                });
            } catch (IOException e) {
                if (text.lines()
                        .limit(SheetHeadings.LOOKED_AT)
                        .map(line -> List.of(line.split(Pattern.quote("" + separator), -1)))
                        .anyMatch(row -> contents.isNamedBy(contents.rolesOf(row)))) {
                    throw e;
                }
                failure = e;
            }
        }
        if (guesses.isEmpty()) {
            throw failure;
        }
        return Collections.max(
                        guesses,
                        Comparator.comparingInt(Guess::known)
                                .thenComparing(guess -> guess.width() > 1)
                                .thenComparingInt(Guess::fitting))
                .separator();
    }
}
