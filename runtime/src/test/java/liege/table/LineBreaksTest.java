package liege.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Layout;
import liege.table.TextPainter.Line;
import org.junit.jupiter.api.Test;

class LineBreaksTest {
    private static List<Line> lines(String text, String language, double width) {
        return new LineBreaks(TextPainter.styled(text, 10, false), text, language).within(width, false);
    }

    private static String characters(Line line) {
        return IntStream.range(line.text().getBeginIndex(), line.text().getEndIndex())
                .mapToObj(at -> String.valueOf(line.text().setIndex(at)))
                .collect(Collectors.joining());
    }

    @Test
    void aSoftHyphenShowsOnlyAtABreakAndFitsInTheLine() {
        String word = "Ver|tei|di|gungs|li|ni|en|bruch".replace('|', '\u00ad');
        for (int width = 40; width < 200; width++) {
            int room = width;
            List<Line> lines = lines(word, "de", room);
            assertThat(lines).isNotEmpty().allMatch(line -> line.layout().getAdvance() <= room + 0.5);
            assertThat(lines.subList(0, lines.size() - 1))
                    .allMatch(line -> characters(line).endsWith("-"));
            assertThat(lines.stream()
                            .map(LineBreaksTest::characters)
                            .collect(Collectors.joining())
                            .replace('-', '\u00ad'))
                    .isEqualTo(word);
        }
        assertThat(characters(lines(word, "de", 500).get(0))).doesNotContain("-");
    }

    @Test
    void theLanguageSetsTheDirectionOfMixedTextOnly() {
        assertThat(lines("HQ שלום", "he", 500).get(0).layout().isLeftToRight()).isFalse();
        assertThat(lines("HQ مصر", "ar-EG", 500).get(0).layout().isLeftToRight())
                .isFalse();
        assertThat(lines("שלום is a greeting", "en", 500).get(0).layout().isLeftToRight())
                .isTrue();
        assertThat(lines("+1", "he", 500).get(0).layout().isLeftToRight()).isTrue();
        assertThat(lines("שלום!", "en", 500).get(0).layout().isLeftToRight()).isFalse();
    }

    @Test
    void aTabLeavesAGap() {
        assertThat(inkWidth("a\tb") - inkWidth("ab")).isBetween(18, 22);
    }

    private static int inkWidth(String text) {
        Rectangle2D area = new Rectangle2D.Double(0, 0, 100, 30);
        return Tables.where(
                        Tables.paint(100, 30, g -> {
                            g.setColor(Color.BLACK);
                            TextPainter.fitted(g, text, area, 20, false, Layout.Align.LEFT);
                        }),
                        colour -> colour.getRed() < 128)
                .width;
    }
}
