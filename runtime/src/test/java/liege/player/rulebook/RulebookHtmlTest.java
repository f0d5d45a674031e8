package liege.player.rulebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Container;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JEditorPane;
import javax.swing.JLabel;
import liege.Games;
import liege.engine.Refusal;
import liege.load.Resumed;
import liege.seat.RulebookHtml;
import liege.table.Tables;
import liege.yaml.ModuleFiles;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulebookHtmlTest {
    @Test
    void rulesAndHeadingsAreAnchorsAndCitationsAreLinks() throws IOException {
        RulebookHtml text = RulebookHtml.of(
                "## 3. Operations\r\n\r\n**3.2** See §4.1.\r\n\r\n- **3.3.** In a list\r\n\r\n| a |\n|---|\n| b |");
        assertThat(text.html())
                .contains(
                        "<h2 id=\"3\">",
                        "<p id=\"3.2\">",
                        "<li id=\"3.3\">",
                        "<a href=\"#4.1\">§4.1</a>.",
                        "<td>b</td>");
        assertThat(text.sections()).extracting(RulebookHtml.Section::title).containsExactly("3. Operations");
    }

    @Test
    void rawHtmlStaysTextAndALinkOutOfTheBookKeepsOnlyItsWords() throws IOException {
        String html = RulebookHtml.of(
                        "<object classid=x>\n\nA <b>b</b> [site](other.html) <mailto:a@b.invalid> [up](#top)\n# [away](other.html)")
                .html();
        assertThat(html)
                .contains("&lt;object", "&lt;b&gt;", " site ", "<a href=\"#top\">")
                .containsOnlyOnce("href");
    }

    @Test
    void endlessNestingIsCutShort() throws IOException {
        assertThat(RulebookHtml.of(">".repeat(50_000) + " deep").html().split("<blockquote>", -1))
                .hasSizeLessThan(20);
    }

    @Test
    void onlyTheModulesOwnPicturesAreShown(@TempDir Path folder) throws IOException {
        Path outside = folder.resolve("outside.png");
        ImageIO.write(new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB), "png", outside.toFile());
        ModuleFiles files = Tables.files("art/in ñ.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>");
        String html = RulebookHtml.of("![in](../art/in%20n\u0303.svg) ![out](" + outside.toUri() + ")")
                .html();
        List<JLabel> shown = GuiActionRunner.execute(() -> {
            JEditorPane page = new JEditorPane();
            page.setEditorKit(new RulebookPictures(files, "text/rulebook.md"));
            page.setText(html);
            page.getPreferredSize();
            return Stream.of(page.getComponents())
                    .map(holder -> (JLabel) ((Container) holder).getComponent(0))
                    .toList();
        });
        assertThat(shown)
                .extracting(JLabel::getName, JLabel::getText)
                .containsExactlyInAnyOrder(
                        org.assertj.core.api.Assertions.tuple("picture:art/in ñ.svg", ""),
                        org.assertj.core.api.Assertions.tuple(null, "out"));
    }

    @Test
    void theCheckAcceptsARulebookAndASaveCarriesIt(@TempDir Path folder) throws IOException, Refusal {
        String rules = "def game():\n    choose seats[0] \"Go\":\n        option go:\n            pass\n";
        assertThat(Games.load(rules, "text/rulebook.es.md", "**1.1** Ve.").problems())
                .isEqualTo(Games.load(rules).problems());
        Games.start(rules, "text/rulebook.es.md", "**1.1** Ve.").save(folder.resolve("a.game"));
        assertThat(Resumed.from(folder.resolve("a.game")).game().files().read("text/rulebook.es.md"))
                .asString()
                .isEqualTo("**1.1** Ve.");
    }

    @Test
    void aBookOfTooManyPartsIsRefused() {
        assertThat(List.of(
                        "a\n\n".repeat(60_000),
                        "[a]: #" + "x".repeat(400_000) + "\n\n" + "[a] ".repeat(20_000),
                        "|a".repeat(300) + "\n" + "|-".repeat(300) + "\n" + "|b\n".repeat(300)))
                .allSatisfy(
                        book -> assertThatThrownBy(() -> RulebookHtml.of(book)).hasMessageContaining("50000"));
    }

    @Test
    void accentsAreComposedSoThatASearchFindsThem() throws IOException {
        assertThat(RulebookHtml.of("Ca\u0301diz").html()).contains("Cádiz");
    }
}
