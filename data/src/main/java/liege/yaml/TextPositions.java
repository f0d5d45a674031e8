package liege.yaml;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import liege.model.Source;

/** Turns the parser's positions, which count code points, into string offsets, lines and columns. */
final class TextPositions {
    private final String path;
    private final String text;
    private final int[] lineStarts;
    /** The code point index of each character that takes two chars. */
    private final int[] wide;

    TextPositions(String path, String text) {
        this.path = path;
        this.text = text;
        IntStream.Builder starts = IntStream.builder().add(0);
        IntStream.Builder pairs = IntStream.builder();
        int index = 0;
        for (int at = 0; at < text.length(); at++, index++) {
            char c = text.charAt(at);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1))) {
                starts.add(at + 1);
            } else if (Character.charCount(text.codePointAt(at)) == 2) {
                pairs.add(index);
                at++;
            }
        }
        lineStarts = starts.build().toArray();
        wide = pairs.build().toArray();
    }

    int offset(int codePointIndex) {
        int found = Arrays.binarySearch(wide, codePointIndex);
        return Math.min(text.length(), codePointIndex + (found < 0 ? -found - 1 : found));
    }

    Source source(int offset) {
        int line = lineOf(offset);
        return new Source(path, line + 1, offset - lineStarts[line] + 1);
    }

    /** The whole line around an offset, without its end. */
    String lineAt(int offset) {
        int line = lineOf(offset);
        int end = line + 1 < lineStarts.length ? lineStarts[line + 1] : text.length();
        return text.substring(lineStarts[line], end).replace("\r", "").replace("\n", "");
    }

    Optional<Source> lineLongerThan(int limit) {
        for (int line = 0; line < lineStarts.length; line++) {
            int end = line + 1 < lineStarts.length ? lineStarts[line + 1] : text.length();
            if (end - lineStarts[line] > limit) {
                return Optional.of(new Source(path, line + 1, 1));
            }
        }
        return Optional.empty();
    }

    private int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found < 0 ? -found - 2 : found;
    }
}
