package liege.table;

import java.awt.ComponentOrientation;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.text.AttributedCharacterIterator;
import java.text.AttributedString;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import liege.table.TextPainter.Line;

/** Breaks a paragraph into lines, between words and at soft hyphens, and gives them their direction. */
public final class LineBreaks {
    private static final char SOFT_HYPHEN = '\u00ad';

    private final AttributedString paragraph;
    private final String text;

    /** @param language sets the direction of a paragraph that has letters of both; if empty, its first letter does */
    public LineBreaks(AttributedString paragraph, String text, String language) {
        this.paragraph = paragraph;
        this.text = text;
        boolean fromRight = language.isEmpty() || lettersFromRight(text) == 0 || lettersFromLeft(text) == 0
                ? !new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight()
                : isFromRight(language);
        paragraph.addAttribute(
                TextAttribute.RUN_DIRECTION,
                fromRight ? TextAttribute.RUN_DIRECTION_RTL : TextAttribute.RUN_DIRECTION_LTR);
    }

    static boolean isFromRight(String language) {
        return !ComponentOrientation.getOrientation(Locale.forLanguageTag(language))
                .isLeftToRight();
    }

    static long lettersFromRight(String text) {
        return text.codePoints()
                .map(Character::getDirectionality)
                .filter(way -> way == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                        || way == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC)
                .count();
    }

    static long lettersFromLeft(String text) {
        return text.codePoints()
                .filter(each -> Character.getDirectionality(each) == Character.DIRECTIONALITY_LEFT_TO_RIGHT)
                .count();
    }

    /** None if a word is too wide and may not be split. */
    public List<Line> within(double width, boolean splitWords) {
        LineBreakMeasurer words = new LineBreakMeasurer(paragraph.getIterator(), TextPainter.MEASURE);
        List<Line> lines = new ArrayList<>();
        while (words.getPosition() < text.length()) {
            int start = words.getPosition();
            int end = words.nextOffset((float) width, text.length(), !splitWords);
            if (end > start && isHyphenated(end) && line(start, end).layout().getAdvance() > width) {
                float hyphen = line(end - 1, end).layout().getAdvance();
                end = words.nextOffset((float) width - hyphen, text.length(), !splitWords);
            }
            if (end == start) {
                return List.of();
            }
            lines.add(line(start, end));
            words.setPosition(end);
        }
        return lines;
    }

    private boolean isHyphenated(int end) {
        return end < text.length() && text.charAt(end - 1) == SOFT_HYPHEN;
    }

    /** Without the blanks at its end, which would shift a line that runs from the right. */
    private Line line(int start, int end) {
        int length = Math.max(1, text.substring(start, end).stripTrailing().length());
        AttributedCharacterIterator characters = paragraph.getIterator(null, start, start + length);
        if (isHyphenated(end)) {
            AttributedString shown = new AttributedString(text.substring(start, end - 1) + "-");
            AttributedCharacterIterator styles = characters;
            IntStream.range(0, length).forEach(at -> {
                styles.setIndex(start + at);
                shown.addAttributes(styles.getAttributes(), at, at + 1);
            });
            characters = shown.getIterator();
        }
        return new Line(new TextLayout(characters, TextPainter.MEASURE), characters);
    }
}
