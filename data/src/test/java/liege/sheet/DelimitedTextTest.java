package liege.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DelimitedTextTest {
    @Test
    void pastedCellsSplitAtTabsAndNeverAtCommas() {
        assertThat(DelimitedText.pasted("Spy\tbomb, marshal\r\n\t3\r\n\r\nScout\t\r\n"))
                .containsExactly(List.of("Spy", "bomb, marshal"), List.of("", "3"), List.of(""), List.of("Scout", ""));
    }

    @Test
    void aPastedCellInQuotesMayHoldLinesAndQuotes() {
        assertThat(DelimitedText.pasted("\"Draw two.\r\nSay \"\"hurrah\"\".\"\t2"))
                .containsExactly(List.of("Draw two.\nSay \"hurrah\".", "2"));
    }

    @Test
    void quotesThatDoNotWrapAPastedCellAreItsText() {
        assertThat(DelimitedText.pasted("\"Iron\" Duke\t4\n\"open\t5"))
                .containsExactly(List.of("\"Iron\" Duke", "4"), List.of("\"open", "5"));
    }

    @Test
    void aCellThatStartsLikeAFormulaStaysTextAndComesBackTheSame() {
        List<String> cells =
                List.of("=1+1", "+1 to battle", "-2 morale", "@sum", "'=already", "'tis", "-3.5", "=\"a\"");
        String text = DelimitedText.text(List.of(cells), '\t');
        assertThat(text).contains("'=1+1\t'+1 to battle\t'-2 morale\t'@sum\t''=already\t'tis\t-3.5\t");
        assertThat(DelimitedText.pasted(text)).containsExactly(cells);
    }
}
